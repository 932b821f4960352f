//! Weights as they are stored. The form is frozen, and [`Expert::from_weights`](crate::Expert::from_weights) documents it.

use alloc::string::String;
use alloc::vec::Vec;

use super::model::Judged;
use super::network::{NARROW, Network, OUTPUTS, WIDE, weight_count};

const FORMAT: u16 = 1;
const NAME_SIZE: usize = 16;

/// What kind of file it is, by its first bytes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Weights,
    Checkpoint,
}

impl Kind {
    const fn signature(self) -> &'static [u8; 8] {
        match self {
            Self::Weights => b"CARDSNET",
            Self::Checkpoint => b"CARDSRUN",
        }
    }
}

/// Why bytes are not an Expert's weights, or not a [`Trainer`](crate::Trainer)'s checkpoint.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They don't start with the header. The first release's weights had none.
    #[error(
        "there is no header: these are not weights, or are the first release's, which have to be trained again"
    )]
    NoHeader,
    /// Weights were given for a checkpoint, or the reverse.
    #[error("this is {found}, not {expected}")]
    #[non_exhaustive]
    WrongKind {
        /// What they are.
        found: &'static str,
        /// What was wanted.
        expected: &'static str,
    },
    /// They are of this later format.
    #[error("the weights are of format {0}, from a later release; this one reads format {FORMAT}")]
    LaterFormat(u16),
    /// They are of another game.
    #[error("the weights are for the game {found:?}, not {expected:?}")]
    #[non_exhaustive]
    WrongGame {
        /// The game that they name.
        found: String,
        /// The Expert's game.
        expected: &'static str,
    },
    /// They are for a network that this release doesn't have.
    #[error(
        "the weights are for version {version} of the inputs and layers of {layers:?}, which this release doesn't have"
    )]
    #[non_exhaustive]
    UnknownNetwork {
        /// The version of the inputs.
        version: u16,
        /// How many inputs, units in each hidden layer, and outputs there are.
        layers: [u16; 4],
    },
    /// They end too early.
    #[error("the weights are truncated")]
    Truncated,
    /// They don't match their checksum, or go on after it.
    #[error("the weights are damaged: they don't match their checksum")]
    Damaged,
    /// The checkpoint is of a run with this seed and number of games.
    #[error("the checkpoint is of another run, with seed {seed} and {games} games")]
    #[non_exhaustive]
    OtherRun {
        /// That run's seed.
        seed: u64,
        /// Its length.
        games: u64,
    },
}

/// FNV-1a, in 64 bits.
fn checksum(bytes: &[u8]) -> u64 {
    const OFFSET: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x100_0000_01B3;
    bytes.iter().fold(OFFSET, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}

const fn layers<G: Judged>() -> [u16; 4] {
    [G::INPUTS as u16, WIDE as u16, NARROW as u16, OUTPUTS as u16]
}

/// `body` between a header and a checksum.
pub(crate) fn seal<G: Judged>(kind: Kind, body: impl IntoIterator<Item = u8>) -> Vec<u8> {
    let mut bytes = Vec::from(kind.signature());
    bytes.extend(FORMAT.to_le_bytes());
    bytes.extend(G::NAME.bytes().chain(core::iter::repeat(0)).take(NAME_SIZE));
    bytes.extend([G::VERSION].into_iter().chain(layers::<G>()).flat_map(u16::to_le_bytes));
    bytes.extend(body);
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

/// Takes the first `N` of `bytes`.
pub(crate) fn take<const N: usize>(bytes: &mut &[u8]) -> Result<[u8; N], WeightsError> {
    let (first, rest) = bytes.split_first_chunk().ok_or(WeightsError::Truncated)?;
    *bytes = rest;
    Ok(*first)
}

/// What follows the header, once that has been checked.
fn after_header<G: Judged>(kind: Kind, mut bytes: &[u8]) -> Result<&[u8], WeightsError> {
    let describe = |kind: Kind| {
        if kind == Kind::Weights { "a network's weights" } else { "a trainer's checkpoint" }
    };
    let starts =
        |kind: &Kind| !bytes.is_empty() && bytes.iter().zip(kind.signature()).all(|(a, b)| a == b);
    let found = [kind, Kind::Weights, Kind::Checkpoint]
        .into_iter()
        .find(starts)
        .ok_or(WeightsError::NoHeader)?;
    if found != kind {
        return Err(WeightsError::WrongKind { found: describe(found), expected: describe(kind) });
    }
    take::<8>(&mut bytes)?;
    let number = |bytes: &mut &[u8]| take(bytes).map(u16::from_le_bytes);
    match number(&mut bytes)? {
        0 => return Err(WeightsError::Damaged),
        FORMAT => {}
        later => return Err(WeightsError::LaterFormat(later)),
    }
    let found: String =
        String::from_utf8_lossy(&take::<NAME_SIZE>(&mut bytes)?).trim_end_matches('\0').into();
    if found != G::NAME {
        return Err(WeightsError::WrongGame { found, expected: G::NAME });
    }
    let version = number(&mut bytes)?;
    let layers =
        [number(&mut bytes)?, number(&mut bytes)?, number(&mut bytes)?, number(&mut bytes)?];
    if (version, layers) != (G::VERSION, self::layers::<G>()) {
        return Err(WeightsError::UnknownNetwork { version, layers });
    }
    Ok(bytes)
}

/// The body of `size` bytes that was [sealed](seal).
pub(crate) fn open<G: Judged>(
    kind: Kind,
    bytes: &[u8],
    size: usize,
) -> Result<&[u8], WeightsError> {
    let (body, mut rest) =
        after_header::<G>(kind, bytes)?.split_at_checked(size).ok_or(WeightsError::Truncated)?;
    let summed = &bytes[..bytes.len() - rest.len()];
    let is_sound = u64::from_le_bytes(take(&mut rest)?) == checksum(summed) && rest.is_empty();
    if is_sound { Ok(body) } else { Err(WeightsError::Damaged) }
}

impl Network {
    pub(crate) fn body(&self) -> impl Iterator<Item = u8> {
        self.weights().iter().flat_map(|weight| weight.to_le_bytes())
    }

    /// The network whose weights `body` starts with. Any that it lacks are 0.
    pub(crate) fn from_body(inputs: usize, body: &[u8]) -> Self {
        let mut weights: Vec<i16> = body
            .as_chunks()
            .0
            .iter()
            .take(weight_count(inputs))
            .map(|&pair| i16::from_le_bytes(pair))
            .collect();
        weights.resize(weight_count(inputs), 0);
        Self::new(inputs, weights)
    }

    pub(crate) fn load<G: Judged>(bytes: &[u8]) -> Result<Self, WeightsError> {
        open::<G>(Kind::Weights, bytes, 2 * weight_count(G::INPUTS))
            .map(|body| Self::from_body(G::INPUTS, body))
    }

    /// The same without the checksum, which a test has checked and every new Expert would pay for.
    pub(crate) fn load_built_in<G: Judged>(bytes: &[u8]) -> Self {
        Self::from_body(G::INPUTS, after_header::<G>(Kind::Weights, bytes).unwrap_or_default())
    }
}
