//! What a front end needs.

pub(crate) mod changes;
pub(crate) mod details;
mod display;
pub(crate) mod pad;
pub(crate) mod preview;
