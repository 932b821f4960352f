//! The built-in bots by name. `name` reads and writes a name, `maker` makes the agents or their
//! moves, and `batch` makes their moves in a whole batch.

mod batch;
mod error;
mod maker;
mod memory;
mod name;
#[cfg(feature = "serde")]
mod stored;

pub use batch::BatchPlans;
pub use error::BotNameError;
pub use maker::BotMaker;
pub use name::BotName;
