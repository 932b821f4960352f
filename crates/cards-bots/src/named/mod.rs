//! The built-in bots by name. `name` reads and writes a name, and `maker` makes the agents.

mod error;
mod maker;
mod name;

pub use error::BotNameError;
pub use maker::BotMaker;
pub use name::BotName;
