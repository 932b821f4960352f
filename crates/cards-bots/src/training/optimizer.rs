//! A network in real numbers, and its gradient descent.
//!
//! It uses only the four basic operations in a fixed order, and `libm`, so it gives the same bits
//! everywhere.

use alloc::vec;
use alloc::vec::Vec;
use core::array;

use cards_core::chance::Stream;
use cards_core::rand::Rng;

use crate::expert::model::{Head, Judged, Outlook};
use crate::expert::network::{
    CEILING, Inputs, LEAK, NARROW, Network, OUTPUTS, PARTS, WIDE, leaky, weight_count,
};

/// How fast AdaMax forgets the mean gradient, and the largest.
const MEAN_DECAY: f32 = 0.9;
const PEAK_DECAY: f32 = 0.998;
/// Keeps idle weights' numbers from becoming subnormal, which is slow, and their steps small.
const TRACE: f32 = 1e-12;
const LEAST_PEAK: f32 = 1e-3;
/// No weight grows past this, so that it can be stored.
const LARGEST: f32 = 4.0;
/// The first weights of each layer are uniform up to these, and the wide layer's biases start at
/// a little above 0.
const FIRST_WEIGHTS: [f32; 3] = [0.06, 0.12, 0.15];
const FIRST_BIAS: f32 = 0.1;
/// Beside a chance to win, an amount is only an aid.
const AID: f32 = 0.2;

/// A position, and what the network should have said of it.
#[derive(Clone, Debug)]
pub(super) struct Lesson {
    pub(super) inputs: Inputs,
    pub(super) target: Outlook,
}

/// Every list has the order of the stored weights.
#[derive(Clone)]
pub(super) struct Student {
    pub(super) weights: Vec<f32>,
    pub(super) means: Vec<f32>,
    pub(super) peaks: Vec<f32>,
    gradient: Vec<f32>,
    /// For each input and the biases, 1 over its typical amount. Its weights move in that unit.
    units: Vec<f32>,
    heads: &'static [Head],
}

#[inline]
fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for unit in 0..N {
        sums[unit] += scale * row[unit];
    }
}

#[inline]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        lanes = array::from_fn(|lane| lanes[lane] + a[lane] * b[lane]);
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

impl Student {
    pub(super) fn new<G: Judged>(rng: &mut Stream) -> Self {
        let (zeros, mut units) = (vec![0.0; weight_count(G::INPUTS)], vec![1.0; G::INPUTS + 1]);
        for &(slots, typical) in G::AMOUNTS {
            units[slots.start..slots.end()].fill(1.0 / typical);
        }
        let mut uniform = |most: f32| rng.next_u32() as i32 as f32 / i32::MAX as f32 * most;
        let scales = units[..G::INPUTS].iter().flat_map(|unit| [unit * FIRST_WEIGHTS[0]; WIDE]);
        let mut weights: Vec<f32> = scales.map(&mut uniform).chain([FIRST_BIAS; WIDE]).collect();
        weights.extend((0..(WIDE + 1) * NARROW).map(|_| uniform(FIRST_WEIGHTS[1])));
        weights.extend((0..(NARROW + 1) * OUTPUTS).map(|_| uniform(FIRST_WEIGHTS[2])));
        Self {
            weights,
            means: zeros.clone(),
            peaks: zeros.clone(),
            gradient: zeros,
            units,
            heads: G::HEADS,
        }
    }

    pub(super) fn start_from(&mut self, network: &Network) {
        self.weights = network.weights().iter().map(|&weight| f32::from(weight) / PARTS).collect();
    }

    /// The network that plays, with these weights rounded.
    pub(super) fn network(&self) -> Network {
        /// Adding this rounds a small number to a whole one, which is then the sum's low bits.
        const ROUNDER: f32 = (3 << 22) as f32;
        let rounded = self.weights.iter().map(|weight| (weight * PARTS + ROUNDER).to_bits() as i16);
        Network::new(self.units.len() - 1, rounded.collect())
    }

    /// Takes one step of AdaMax at this `rate`.
    pub(super) fn learn(&mut self, lessons: &[Lesson], rate: f32) {
        // A row that no lesson has used rests, and so keeps the momentum of when it last was.
        let mut is_used = vec![false; self.units.len()];
        for lesson in lessons {
            self.add_gradient(lesson);
            lesson.inputs.0.iter().for_each(|&(input, _)| is_used[usize::from(input)] = true);
        }
        is_used[self.units.len() - 1] = true;
        for row in (0..is_used.len()).filter(|&row| is_used[row]) {
            self.descend(row * WIDE..(row + 1) * WIDE, rate * self.units[row]);
        }
        self.descend(self.units.len() * WIDE..self.weights.len(), rate);
    }

    fn descend(&mut self, range: core::ops::Range<usize>, rate: f32) {
        let greater = |a: f32, b: f32| if a > b { a } else { b };
        let moments = self.means[range.clone()].iter_mut().zip(&mut self.peaks[range.clone()]);
        let weights = self.weights[range.clone()].iter_mut().zip(&mut self.gradient[range]);
        for ((weight, gradient), (mean, peak)) in weights.zip(moments) {
            *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * *gradient + TRACE;
            *peak = greater(greater(PEAK_DECAY * *peak, gradient.abs()), LEAST_PEAK);
            *weight = -greater(-greater(*weight + rate * *mean / *peak, -LARGEST), -LARGEST);
            *gradient = 0.0;
        }
    }

    /// Which way each output should move: down the cross-entropy, or the squared error.
    fn errors(&self, outputs: [f32; OUTPUTS], target: &Outlook) -> [f32; OUTPUTS] {
        let weight = if matches!(self.heads[0], Head::Chance) { AID } else { 1.0 };
        array::from_fn(|place| match self.heads.get(place) {
            Some(Head::Chance) => target[place] - Head::Chance.read(outputs[place]),
            Some(Head::Amount(unit)) => weight * (target[place] / unit - outputs[place]),
            None => 0.0,
        })
    }

    fn add_gradient(&mut self, Lesson { inputs, target }: &Lesson) {
        /// So many sums stay in registers while the inputs go by.
        const BLOCK: usize = 48;
        const BLOCKS: usize = WIDE / BLOCK;
        let (bias, split) = (self.units.len() - 1, self.units.len() * WIDE);
        let (first, later) = self.weights.split_at(split);
        let (second, third) = later.split_at((WIDE + 1) * NARROW);
        let (first, second, third) = (
            first.as_chunks::<BLOCK>().0,
            second.as_chunks::<NARROW>().0,
            third.as_chunks::<OUTPUTS>().0,
        );

        let mut wide = [0.0; WIDE];
        for (block, stored) in wide.as_chunks_mut::<BLOCK>().0.iter_mut().enumerate() {
            let mut sums = first[bias * BLOCKS + block];
            for &(input, amount) in &inputs.0 {
                add_scaled(&mut sums, &first[usize::from(input) * BLOCKS + block], amount.into());
            }
            *stored = sums;
        }
        // Most units are off. Listing the others without a branch is faster than skipping them.
        let (mut active, mut count) = ([0; WIDE + 1], 0);
        for (unit, &sum) in wide.iter().enumerate() {
            active[count] = unit;
            count += usize::from(sum > 0.0);
        }
        let mut sums = second[WIDE];
        for &unit in &active[..count] {
            add_scaled(&mut sums, &second[unit], wide[unit].min(CEILING));
        }
        let (narrow, mut outputs) = (sums.map(leaky), third[NARROW]);
        (0..NARROW).for_each(|unit| add_scaled(&mut outputs, &third[unit], narrow[unit]));

        let errors = self.errors(outputs, target);
        let (to_first, later) = self.gradient.split_at_mut(split);
        let (to_second, to_third) = later.split_at_mut((WIDE + 1) * NARROW);
        let (to_second, to_third) =
            (to_second.as_chunks_mut::<NARROW>().0, to_third.as_chunks_mut::<OUTPUTS>().0);
        to_third
            .iter_mut()
            .zip(narrow.into_iter().chain([1.0]))
            .for_each(|(row, unit)| add_scaled(row, &errors, unit));
        let narrow_errors: [f32; NARROW] = array::from_fn(|unit| {
            dot(&third[unit], &errors) * if sums[unit] > 0.0 { 1.0 } else { LEAK }
        });
        add_scaled(&mut to_second[WIDE], &narrow_errors, 1.0);
        let mut wide_errors = [0.0; WIDE];
        for &unit in &active[..count] {
            add_scaled(&mut to_second[unit], &narrow_errors, wide[unit].min(CEILING));
            wide_errors[unit] =
                if wide[unit] < CEILING { dot(&second[unit], &narrow_errors) } else { 0.0 };
        }
        let to_first = to_first.as_chunks_mut::<BLOCK>().0;
        for (block, &errors) in wide_errors.as_chunks::<BLOCK>().0.iter().enumerate() {
            for &(input, amount) in inputs.0.iter().chain([&(bias as u16, 1)]) {
                add_scaled(
                    &mut to_first[usize::from(input) * BLOCKS + block],
                    &errors,
                    amount.into(),
                );
            }
        }
    }
}
