//! The header and the checksum round stored weights and checkpoints.
//!
//! The form is frozen, and [`Expert::from_weights`](crate::Expert::from_weights) documents it.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::{FORMAT, WeightsError};
use super::model::ValueModel;
use super::network::{HIDDEN_2, OUTPUTS, Shape};

const SIGNATURE_SIZE: usize = 8;
/// The game's name is padded with zeros to this many bytes.
const NAME_SIZE: usize = 16;

/// What a file holds, which its first bytes tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileKind {
    Weights,
    Checkpoint,
}

impl FileKind {
    const fn signature(self) -> &'static [u8; SIGNATURE_SIZE] {
        match self {
            Self::Weights => b"CARDSNET",
            Self::Checkpoint => b"CARDSRUN",
        }
    }

    const fn description(self) -> &'static str {
        match self {
            Self::Weights => "a network's weights",
            Self::Checkpoint => "a trainer's checkpoint",
        }
    }

    const fn other(self) -> Self {
        match self {
            Self::Weights => Self::Checkpoint,
            Self::Checkpoint => Self::Weights,
        }
    }

    /// Whether `bytes` start with this kind's signature, or are cut off in the middle of it.
    fn matches(self, bytes: &[u8]) -> bool {
        let start = &bytes[..bytes.len().min(SIGNATURE_SIZE)];
        !start.is_empty() && self.signature().starts_with(start)
    }
}

/// Reads little-endian numbers from the front of a slice. Running out is [`WeightsError::Truncated`].
pub(crate) struct Reader<'a> {
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    pub(crate) fn bytes(&mut self, count: usize) -> Result<&'a [u8], WeightsError> {
        self.rest.split_off(..count).ok_or(WeightsError::Truncated)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], WeightsError> {
        let (first, rest) = self.rest.split_first_chunk().ok_or(WeightsError::Truncated)?;
        self.rest = rest;
        Ok(*first)
    }

    fn u16(&mut self) -> Result<u16, WeightsError> {
        self.array().map(u16::from_le_bytes)
    }

    pub(crate) fn u64(&mut self) -> Result<u64, WeightsError> {
        self.array().map(u64::from_le_bytes)
    }

    pub(crate) fn f32s(
        &mut self,
        count: usize,
    ) -> Result<impl Iterator<Item = f32> + Clone + use<'a>, WeightsError> {
        let bytes = self.bytes(count * size_of::<f32>())?;
        Ok(bytes.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number)))
    }

    pub(crate) fn f64(&mut self) -> Result<f64, WeightsError> {
        self.array().map(f64::from_le_bytes)
    }

    pub(super) const fn rest(&self) -> &'a [u8] {
        self.rest
    }
}

/// The 64-bit FNV-1a hash.
fn checksum(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xCBF2_9CE4_8422_2325;
    const PRIME: u64 = 0x100_0000_01B3;
    let mut hash = OFFSET_BASIS;
    for &byte in bytes {
        hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    }
    hash
}

const fn layer_sizes(shape: Shape) -> [u16; 4] {
    [shape.inputs as u16, shape.width as u16, HIDDEN_2 as u16, OUTPUTS as u16]
}

/// The shape that a header describes, if `G` has or has had such a network.
fn known_shape<G: ValueModel>(version: u16, layers: [u16; 4]) -> Option<Shape> {
    let inputs = *G::INPUT_COUNTS.get(usize::from(version).checked_sub(1)?)?;
    let shape = Shape { inputs, width: layers[1].into() };
    (Shape::is_width(shape.width) && layers == layer_sizes(shape)).then_some(shape)
}

/// Returns `body` between a header and a checksum. The `shape` has the latest inputs.
pub(crate) fn wrap<G: ValueModel>(kind: FileKind, shape: Shape, body: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::from(kind.signature());
    bytes.extend(FORMAT.to_le_bytes());
    let name_end = bytes.len() + NAME_SIZE;
    bytes.extend(G::NAME.bytes());
    bytes.resize(name_end, 0);
    let latest_version = G::INPUT_COUNTS.len() as u16;
    bytes.extend(latest_version.to_le_bytes());
    for size in layer_sizes(shape) {
        bytes.extend(size.to_le_bytes());
    }
    bytes.extend_from_slice(body);
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

/// Checks the header and the checksum of what [`wrap`] wrote, and returns the stored shape and a
/// reader of the body.
pub(crate) fn open<G: ValueModel>(
    kind: FileKind,
    bytes: &[u8],
    body_size: fn(Shape) -> usize,
) -> Result<(Shape, Reader<'_>), WeightsError> {
    let (shape, mut reader) = read_header::<G>(kind, bytes)?;
    let body = reader.bytes(body_size(shape))?;
    let header_and_body = &bytes[..bytes.len() - reader.rest.len()];
    if reader.u64()? != checksum(header_and_body) || !reader.rest.is_empty() {
        return Err(WeightsError::Damaged);
    }
    Ok((shape, Reader { rest: body }))
}

/// Checks the header, and returns the stored shape and a reader of what follows.
pub(super) fn read_header<G: ValueModel>(
    kind: FileKind,
    bytes: &[u8],
) -> Result<(Shape, Reader<'_>), WeightsError> {
    if !kind.matches(bytes) {
        let other = kind.other();
        return Err(if other.matches(bytes) {
            WeightsError::WrongKind { found: other.description(), expected: kind.description() }
        } else {
            WeightsError::NoHeader
        });
    }
    let mut reader = Reader { rest: bytes };
    reader.bytes(SIGNATURE_SIZE)?;

    match reader.u16()? {
        0 => return Err(WeightsError::Damaged),
        FORMAT => {}
        later => return Err(WeightsError::LaterFormat(later)),
    }

    let padded_name = String::from_utf8_lossy(reader.bytes(NAME_SIZE)?);
    let name = padded_name.trim_end_matches('\0');
    if name != G::NAME {
        return Err(WeightsError::WrongGame { found: name.into(), expected: G::NAME });
    }

    let version = reader.u16()?;
    let layers = [reader.u16()?, reader.u16()?, reader.u16()?, reader.u16()?];
    match known_shape::<G>(version, layers) {
        Some(shape) => Ok((shape, reader)),
        None => Err(WeightsError::UnknownNetwork { version, layers }),
    }
}
