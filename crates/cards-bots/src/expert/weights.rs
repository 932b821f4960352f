//! A network's weights as bytes.

use alloc::vec::Vec;
use core::iter;

use super::envelope::{self, FileKind};
use super::error::WeightsError;
use super::model::ValueModel;
use super::network::{Network, weight_count};

/// The number of bytes that [`encode`] gives for a network of `G`.
pub(crate) const fn encoded_size<G: ValueModel>() -> usize {
    weight_count(G::FEATURE_COUNT) * size_of::<i16>()
}

/// A network's weights in little-endian order, with no header.
pub(crate) fn encode(network: &Network) -> Vec<u8> {
    network.weights().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// The network whose [encoded](encode) weights `bytes` start with. Any weights that they lack are 0.
pub(crate) fn decode<G: ValueModel>(bytes: &[u8]) -> Network {
    let count = weight_count(G::FEATURE_COUNT);
    let pairs = bytes.as_chunks().0.iter();
    let weights = pairs.map(|&pair| i16::from_le_bytes(pair)).chain(iter::repeat(0));
    Network::new(G::FEATURE_COUNT, weights.take(count))
}

/// A network's weights, with a header and a checksum.
pub(crate) fn save<G: ValueModel>(network: &Network) -> Vec<u8> {
    envelope::wrap::<G>(FileKind::Weights, &encode(network))
}

/// Reads what [`save`] wrote.
pub(crate) fn load<G: ValueModel>(bytes: &[u8]) -> Result<Network, WeightsError> {
    let body = envelope::open::<G>(FileKind::Weights, bytes, encoded_size::<G>())?;
    Ok(decode::<G>(body.rest()))
}

/// [`load`] without the checksum, which every new Expert would pay for. A test checks it instead.
pub(super) fn load_built_in<G: ValueModel>(bytes: &[u8]) -> Network {
    let body = envelope::read_header::<G>(FileKind::Weights, bytes);
    decode::<G>(body.expect("the built-in weights fit this network").rest())
}
