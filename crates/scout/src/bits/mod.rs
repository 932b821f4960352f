//! The packed forms under cards, hands and sets.

pub(crate) mod bounds;
pub(crate) mod numbers;
pub(crate) mod places;
pub(crate) mod planes;
