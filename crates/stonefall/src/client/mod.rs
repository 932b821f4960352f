pub(crate) mod details;
mod display;
pub(crate) mod preview;
