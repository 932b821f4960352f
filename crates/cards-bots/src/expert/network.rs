//! A network with sparse inputs and two hidden layers.
//!
//! The wide layers are in integers, and the last uses only additions and multiplications in a fixed
//! order, so it gives the same bits everywhere.

use alloc::vec::Vec;
use core::{array, fmt};

pub(crate) const WIDE: usize = 192;
pub(crate) const NARROW: usize = 24;
pub(crate) const OUTPUTS: usize = 8;

/// A weight, or a sum of the first layer, is a whole number of these parts of 1.
pub(crate) const PARTS: f32 = 2048.0;
/// A unit of the first layer passes on its sum from 0 up to this.
pub(crate) const CEILING: f32 = 4.0;
/// A unit of the second layer passes on this share of a negative sum.
pub(crate) const LEAK: f32 = 0.125;

/// A position's inputs that aren't 0, each with its amount. Those given twice add up.
#[derive(Clone, Debug, Default)]
pub(crate) struct Inputs(pub(crate) Vec<(u16, i16)>);

impl Inputs {
    /// Adds `amount` to one of `slots`, the last of them if `index` is past the end.
    #[inline]
    pub(crate) fn add(&mut self, slots: Slots, index: impl Into<usize>, amount: impl Into<i16>) {
        self.0.push(((slots.start + index.into().min(slots.len - 1)) as u16, amount.into()));
    }

    /// Adds 1 to one of `slots`.
    #[inline]
    pub(crate) fn mark(&mut self, slots: Slots, index: impl Into<usize>) {
        self.add(slots, index, 1_i16);
    }

    /// Adds each of `amounts` to its slot.
    #[inline]
    pub(crate) fn fill(&mut self, slots: Slots, amounts: &[i16]) {
        for (index, &amount) in amounts.iter().enumerate().filter(|(_, amount)| **amount != 0) {
            self.add(slots, index, amount);
        }
    }

    /// A number that the same inputs give in any order, and others hardly ever.
    #[inline]
    pub(crate) fn key(&self) -> u64 {
        const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;
        self.0.iter().fold(0, |key: u64, &(input, amount)| {
            let mixed = (u64::from(input) << 16 | u64::from(amount as u16)).wrapping_mul(SCRAMBLE);
            key.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(mixed | 1))
        })
    }
}

/// A stretch of inputs that belong together.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    pub(crate) start: usize,
    len: usize,
}

impl Slots {
    pub(crate) const fn first(len: usize) -> Self {
        Self { start: 0, len }
    }

    pub(crate) const fn then(self, len: usize) -> Self {
        Self { start: self.end(), len }
    }

    pub(crate) const fn end(self) -> usize {
        self.start + self.len
    }
}

/// The first layer's sums.
pub(crate) type Sums = [i16; WIDE];

/// The weights of each layer in turn: a row for each of its inputs, and then a row of biases.
pub(crate) const fn weight_count(inputs: usize) -> usize {
    (inputs + 1) * WIDE + (WIDE + 1) * NARROW + (NARROW + 1) * OUTPUTS
}

#[derive(Clone)]
pub(crate) struct Network {
    /// All of them, as they are stored.
    weights: Vec<i16>,
    inputs: usize,
    /// The later layers again, laid out for speed.
    second: Vec<[i16; WIDE]>,
    second_biases: [f32; NARROW],
    third: [[f32; OUTPUTS]; NARROW + 1],
}

impl Network {
    /// The network of [so many](weight_count) `weights`.
    pub(crate) fn new(inputs: usize, weights: Vec<i16>) -> Self {
        let (second, third) = weights[(inputs + 1) * WIDE..].split_at((WIDE + 1) * NARROW);
        let real = |weight: i16| f32::from(weight) / PARTS;
        Self {
            second: (0..NARROW)
                .map(|unit| array::from_fn(|row| second[row * NARROW + unit]))
                .collect(),
            second_biases: array::from_fn(|unit| real(second[WIDE * NARROW + unit])),
            third: array::from_fn(|row| {
                array::from_fn(|output| real(third[row * OUTPUTS + output]))
            }),
            weights,
            inputs,
        }
    }

    pub(crate) fn weights(&self) -> &[i16] {
        &self.weights
    }

    /// The sums before any input.
    pub(crate) fn biases(&self) -> &Sums {
        &self.weights.as_chunks().0[self.inputs]
    }

    /// `sums` with `inputs` added. Trained weights stay far from overflow, and others wrap.
    pub(crate) fn add(&self, sums: &Sums, inputs: &Inputs) -> Sums {
        /// So many sums stay in registers while the inputs go by.
        const BLOCK: usize = WIDE / 2;
        let (rows, mut sums) = (self.weights.as_chunks::<WIDE>().0, *sums);
        for (block, stored) in sums.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = *stored;
            for &(input, amount) in &inputs.0 {
                let row = &rows[usize::from(input)].as_chunks::<BLOCK>().0[block];
                for unit in 0..BLOCK {
                    sums[unit] = sums[unit].wrapping_add(row[unit].wrapping_mul(amount));
                }
            }
            *stored = sums;
        }
        sums
    }

    /// The outputs, given the first layer's sums.
    pub(crate) fn finish(&self, sums: &Sums) -> [f32; OUTPUTS] {
        let mut wide = *sums;
        wide.iter_mut().for_each(|sum| *sum = (*sum).clamp(0, (CEILING * PARTS) as i16));
        let mut outputs = self.third[NARROW];
        for ((weights, bias), row) in self.second.iter().zip(self.second_biases).zip(&self.third) {
            let sum = dot(&wide, weights) as f32 / (PARTS * PARTS) + bias;
            let narrow = leaky(sum);
            outputs.iter_mut().zip(row).for_each(|(output, weight)| *output += narrow * weight);
        }
        outputs
    }
}

#[inline]
pub(crate) fn leaky(sum: f32) -> f32 {
    let leaked = LEAK * sum;
    if sum > leaked { sum } else { leaked }
}

#[inline]
fn dot(a: &[i16; WIDE], b: &[i16; WIDE]) -> i32 {
    use wide::{i16x8, i32x4};
    let products = a
        .as_chunks()
        .0
        .iter()
        .zip(b.as_chunks().0)
        .map(|(&a, &b)| i16x8::new(a).dot(i16x8::new(b)));
    products.fold(i32x4::ZERO, |sum, product| sum + product).reduce_add()
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({} × {WIDE} × {NARROW} × {OUTPUTS})", self.inputs)
    }
}
