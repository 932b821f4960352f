//! The sizes of a network's layers, and the order in which its weights are stored.
//!
//! The weights go layer by layer. Each layer has a row for each of its inputs, and then a row of
//! biases.

use core::iter;

use super::kernels::{HIDDEN_2, WIDTH_STEP};

pub(crate) const OUTPUTS: usize = 8;
pub(crate) const OUTPUT_WEIGHT_COUNT: usize = (HIDDEN_2 + 1) * OUTPUTS;
/// The most units in the first hidden layer. It bounds the memory that a file can ask for.
pub(crate) const MAX_WIDTH: usize = 1024;

/// The sizes in which networks differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) inputs: usize,
    /// The number of units in the first hidden layer.
    pub(crate) width: usize,
}

impl Shape {
    /// Whether the first hidden layer can have this many units.
    pub(crate) const fn is_width(width: usize) -> bool {
        width > 0 && width <= MAX_WIDTH && width.is_multiple_of(WIDTH_STEP)
    }

    /// The place of the first layer's first bias.
    pub(crate) const fn first_bias(self) -> usize {
        self.inputs * self.width
    }

    pub(crate) const fn layer_1_weight_count(self) -> usize {
        (self.inputs + 1) * self.width
    }

    pub(crate) const fn layer_2_weight_count(self) -> usize {
        (self.width + 1) * HIDDEN_2
    }

    /// The number of weights, biases included.
    pub(crate) const fn weight_count(self) -> usize {
        self.layer_1_weight_count() + self.layer_2_weight_count() + OUTPUT_WEIGHT_COUNT
    }

    /// Turns `numbers`, one for each weight of this shape, into those of a network with more
    /// `inputs`. The new inputs get rows of zeros, so the network ignores them.
    pub(crate) fn with_zero_rows<T: Copy + Default>(
        self,
        numbers: impl Iterator<Item = T> + Clone,
        inputs: usize,
    ) -> impl Iterator<Item = T> {
        let known_rows = numbers.clone().take(self.first_bias());
        let new_rows = iter::repeat_n(T::default(), (inputs - self.inputs) * self.width);
        known_rows.chain(new_rows).chain(numbers.skip(self.first_bias()))
    }
}
