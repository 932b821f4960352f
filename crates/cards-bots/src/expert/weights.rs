//! A network's weights as bytes.

use alloc::vec::Vec;

use super::envelope::{self, FileKind};
use super::error::WeightsError;
use super::model::ValueModel;
use super::network::{Network, Shape};

/// The number of bytes that [`encode`] gives for a network of this `shape`.
pub(crate) const fn encoded_size(shape: Shape) -> usize {
    shape.weight_count() * size_of::<i16>()
}

/// A network's weights in little-endian order, with no header.
pub(crate) fn encode(network: &Network) -> Vec<u8> {
    network.weights().iter().flat_map(|weight| weight.to_le_bytes()).collect()
}

/// The network whose [encoded](encode) weights `bytes` start with. They have the `stored` shape, and
/// the network ignores any inputs that `G` has gained since.
pub(crate) fn decode<G: ValueModel>(stored: Shape, bytes: &[u8]) -> Network {
    let weights = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
    let weights = weights.take(stored.weight_count());
    Network::new(G::shape(stored.width), stored.with_zero_rows(weights, G::INPUT_COUNT))
}

/// A network's weights, with a header and a checksum.
pub(crate) fn save<G: ValueModel>(network: &Network) -> Vec<u8> {
    envelope::wrap::<G>(FileKind::Weights, network.shape(), &encode(network))
}

/// Reads what [`save`] wrote.
pub(crate) fn load<G: ValueModel>(bytes: &[u8]) -> Result<Network, WeightsError> {
    let (stored, body) = envelope::open::<G>(FileKind::Weights, bytes, encoded_size)?;
    Ok(decode::<G>(stored, body.rest()))
}

/// [`load`] without the checksum, which every new Expert would pay for. A test checks it instead.
pub(super) fn load_built_in<G: ValueModel>(bytes: &[u8]) -> Network {
    let header = envelope::read_header::<G>(FileKind::Weights, bytes);
    let (stored, body) = header.expect("the built-in weights fit this network");
    decode::<G>(stored, body.rest())
}
