//! Five strengths of opponent.

mod bot;
mod level;
pub(crate) mod names;

pub use bot::LevelBot;
pub use level::Level;
