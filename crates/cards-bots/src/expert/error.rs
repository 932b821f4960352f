//! Why stored weights or a checkpoint can't be read.

use alloc::string::String;

/// The number of the format that this release writes and reads.
pub(super) const FORMAT: u16 = 1;

/// Why bytes are not an Expert's weights, or not a [`Trainer`](crate::Trainer)'s checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// The bytes don't start with a header. Weights without one are for a network that this release
    /// doesn't have.
    #[error(
        "there is no header: these are not weights, or are weights without a header, which have to be trained again"
    )]
    NoHeader,
    /// Weights were given for a checkpoint, or the reverse.
    #[error("this is {found}, not {expected}")]
    #[non_exhaustive]
    WrongKind {
        /// What the bytes are.
        found: &'static str,
        /// What was wanted.
        expected: &'static str,
    },
    /// The bytes are in a later format, which has this number.
    #[error("the weights are of format {0}, from a later release; this one reads format {FORMAT}")]
    LaterFormat(u16),
    /// The weights are for another game.
    #[error("the weights are for the game {found:?}, not {expected:?}")]
    #[non_exhaustive]
    WrongGame {
        /// The game that the header names.
        found: String,
        /// The Expert's game.
        expected: &'static str,
    },
    /// The weights are for a network that this release doesn't have.
    #[error(
        "the weights are for version {version} of the inputs and layers of {layers:?}, which this release doesn't have"
    )]
    #[non_exhaustive]
    UnknownNetwork {
        /// The version of the network's input features.
        version: u16,
        /// The numbers of inputs, of units in each hidden layer, and of outputs.
        layers: [u16; 4],
    },
    /// The bytes end too early.
    #[error("the weights are truncated")]
    Truncated,
    /// The bytes don't match their checksum, or go on after it.
    #[error("the weights are damaged: they don't match their checksum")]
    Damaged,
    /// The checkpoint is of a run with another seed or another number of games.
    #[error("the checkpoint is of another run, with seed {seed} and {games} games")]
    #[non_exhaustive]
    OtherRun {
        /// That run's seed.
        seed: u64,
        /// That run's number of games.
        games: u64,
    },
    /// A trainer was given a [width](crate::Trainer::with_width), and the weights or the checkpoint
    /// have another.
    #[error("the network has a width of {found}, not {expected}")]
    #[non_exhaustive]
    OtherWidth {
        /// The width of the stored network.
        found: usize,
        /// The trainer's width.
        expected: usize,
    },
    /// The checkpoint matches its checksum, but holds a number that training can't have written,
    /// such as a weight that is not finite.
    #[error("the checkpoint holds {number} that training can't have written")]
    #[non_exhaustive]
    ImpossibleNumber {
        /// Which kind of number it is, such as "a weight".
        number: &'static str,
    },
}
