//! A value network with sparse inputs and two hidden layers.
//!
//! It uses only additions and multiplications in a fixed order, and `libm`, so it gives the same
//! bits everywhere.

use alloc::vec::Vec;
use core::{array, fmt};

use cards_core::chance::Stream;
use cards_core::rand::Rng;

const WIDE: usize = 128;
const NARROW: usize = 16;
/// A weight is stored as a little-endian `i16`, in these units.
const UNIT: f32 = 1.0 / 4096.0;

/// Takes a position's inputs. Those that aren't given are 0, and those given twice add up.
pub(crate) trait Inputs {
    fn add(&mut self, input: usize, value: f32);

    /// Sets one of `slots` to 1, the last of them if `index` is past the end.
    #[inline]
    fn mark(&mut self, slots: Slots, index: impl Into<usize>) {
        self.add(slots.at(index.into()), 1.0);
    }

    /// Adds each of `values` that isn't 0 to its slot.
    #[inline]
    fn fill(&mut self, slots: Slots, values: &[f32]) {
        for (index, &value) in values.iter().enumerate().filter(|(_, value)| **value != 0.0) {
            self.add(slots.at(index), value);
        }
    }
}

impl Inputs for Vec<(usize, f32)> {
    fn add(&mut self, input: usize, value: f32) {
        self.push((input, value));
    }
}

/// A stretch of inputs that belong together.
#[derive(Clone, Copy)]
pub(crate) struct Slots {
    start: usize,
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

    #[inline]
    pub(crate) fn at(self, index: usize) -> usize {
        self.start + index.min(self.len - 1)
    }
}

/// What the network's last sum stands for.
#[derive(Clone, Copy)]
pub(crate) enum Output {
    /// The log-odds of a win.
    WinChance,
    /// Points, in tens.
    Points,
}

impl Output {
    pub(crate) fn value(self, sum: f32) -> f32 {
        match self {
            Self::WinChance => 1.0 / (1.0 + libm::expf(-sum)),
            Self::Points => 10.0 * sum,
        }
    }

    /// Which way and how far the sum should move: down the cross-entropy or the squared error.
    fn error(self, sum: f32, target: f32) -> f32 {
        match self {
            Self::WinChance => target - self.value(sum),
            Self::Points => target / 10.0 - sum,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Network {
    /// A row for each input, and then the biases.
    first: Vec<[f32; WIDE]>,
    /// A row for each unit of the first layer, the biases, and the output's weights.
    second: Vec<[f32; NARROW]>,
}

/// The first layer's sums. Lines copy the common ones and add their own inputs.
#[derive(Clone)]
pub(crate) struct Sums<'a> {
    network: &'a Network,
    sums: [f32; WIDE],
}

#[inline]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += scale * weight;
    }
}

#[inline]
fn relu(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

#[inline]
fn dot(a: &[f32; NARROW], b: &[f32; NARROW]) -> f32 {
    let lanes: [f32; 4] =
        array::from_fn(|lane| (0..NARROW / 4).map(|i| a[4 * i + lane] * b[4 * i + lane]).sum());
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

impl Network {
    fn from_fn(inputs: usize, mut weight: impl FnMut() -> f32) -> Self {
        Self {
            first: (0..=inputs).map(|_| array::from_fn(|_| weight())).collect(),
            second: (0..WIDE + 2).map(|_| array::from_fn(|_| weight())).collect(),
        }
    }

    pub(crate) fn random(inputs: usize, rng: &mut Stream) -> Self {
        let mut network =
            Self::from_fn(inputs, || rng.next_u32() as i32 as f32 / i32::MAX as f32 * 0.1);
        network.second[WIDE] = [0.1; NARROW];
        network.second[WIDE + 1] = array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 });
        network
    }

    pub(crate) fn from_bytes(inputs: usize, bytes: &[u8]) -> Self {
        let mut weights =
            bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * UNIT);
        Self::from_fn(inputs, || weights.next().unwrap_or(0.0))
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let weights = self.first.as_flattened().iter().chain(self.second.as_flattened());
        weights.flat_map(|weight| (libm::roundf(weight / UNIT) as i16).to_le_bytes()).collect()
    }

    /// The sums before any input.
    #[inline]
    pub(crate) fn sums(&self) -> Sums<'_> {
        Sums { network: self, sums: self.first[self.first.len() - 1] }
    }

    /// Takes one step of gradient descent towards `target`.
    pub(crate) fn learn(
        &mut self,
        inputs: &[(usize, f32)],
        output: Output,
        target: f32,
        rate: f32,
    ) {
        let mut sums = self.sums();
        inputs.iter().for_each(|&(input, value)| sums.add(input, value));
        let (wide, narrow) = (sums.sums, sums.narrow());
        let last = self.second[WIDE + 1];
        let step = rate * output.error(dot(&narrow, &last), target);

        let narrow_steps: [f32; NARROW] =
            array::from_fn(|unit| step * last[unit] * f32::from(narrow[unit] > 0.0));
        let mut wide_steps = [0.0; WIDE];
        for ((row, sum), wide_step) in self.second.iter_mut().zip(wide).zip(&mut wide_steps) {
            *wide_step = dot(row, &narrow_steps) * f32::from(sum > 0.0);
            add_scaled(row, &narrow_steps, relu(sum));
        }
        add_scaled(&mut self.second[WIDE], &narrow_steps, 1.0);
        add_scaled(&mut self.second[WIDE + 1], &narrow, step);
        let bias = (self.first.len() - 1, 1.0);
        for &(input, value) in inputs.iter().chain([&bias]) {
            add_scaled(&mut self.first[input], &wide_steps, value);
        }
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Network({} × {WIDE} × {NARROW})", self.first.len() - 1)
    }
}

impl Sums<'_> {
    /// The network's last sum.
    #[inline]
    pub(crate) fn finish(&self) -> f32 {
        dot(&self.narrow(), &self.network.second[WIDE + 1])
    }

    #[inline]
    fn narrow(&self) -> [f32; NARROW] {
        // Most units are off. Listing the others without a branch is faster than skipping them.
        let (mut active, mut count) = ([0_u8; WIDE], 0);
        for (unit, &sum) in self.sums.iter().enumerate() {
            active[count % WIDE] = unit as u8;
            count += usize::from(sum > 0.0);
        }
        let mut narrow = self.network.second[WIDE];
        for &unit in &active[..count] {
            let unit = usize::from(unit) % WIDE;
            add_scaled(&mut narrow, &self.network.second[unit], self.sums[unit]);
        }
        narrow.map(relu)
    }
}

impl Inputs for Sums<'_> {
    #[inline]
    fn add(&mut self, input: usize, value: f32) {
        add_scaled(&mut self.sums, &self.network.first[input], value);
    }
}
