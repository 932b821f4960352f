//! One named part of an observation tensor, and what its values mean.

use core::iter;
use core::ops::RangeInclusive;

/// One named part of a tensor: an array in row-major order.
///
/// Its name and shape are all that is compared or serialised. The rest describes them.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Part {
    name: &'static str,
    shape: &'static [usize],
    #[cfg_attr(feature = "serde", serde(skip))]
    meaning: &'static str,
    #[cfg_attr(feature = "serde", serde(skip))]
    runs: &'static [ValueRun],
}

impl Part {
    /// A part with this name and these dimensions.
    pub const fn new(name: &'static str, shape: &'static [usize]) -> Self {
        Self { name, shape, meaning: "", runs: &[] }
    }

    /// For a game's implementer: says what the part's values are, in words and as `runs`. The runs
    /// follow each other, and repeat until the part is full.
    #[must_use]
    pub const fn described(self, meaning: &'static str, runs: &'static [ValueRun]) -> Self {
        Self { meaning, runs, ..self }
    }

    /// The part's name.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The part's dimensions.
    pub const fn shape(&self) -> &'static [usize] {
        self.shape
    }

    /// How many values the part has.
    pub const fn size(&self) -> usize {
        let mut size: usize = 1;
        let mut axis = 0;
        while axis < self.shape.len() {
            size = size.saturating_mul(self.shape[axis]);
            axis += 1;
        }
        size
    }

    /// What the values are, in words. It is empty if the game doesn't say.
    pub const fn meaning(&self) -> &'static str {
        self.meaning
    }

    /// For each value, what to multiply it by to get the number that the [meaning](Self::meaning)
    /// names. Round the product where that is a count.
    ///
    /// ```
    /// # use cards_core::Encode;
    /// # use scoundrel::Scoundrel;
    /// let weapon = Scoundrel::LAYOUT.parts()[3];
    /// assert_eq!(weapon.meaning(), "the weapon's value ÷ 10; its reach ÷ 14");
    /// assert!(weapon.scales().eq([10.0, 14.0]));
    /// assert!(weapon.bounds().eq([0.0..=1.0, 0.0..=1.0]));
    /// ```
    pub fn scales(&self) -> impl Iterator<Item = f32> + use<> {
        self.run_of_each_value().map(|run| run.scale)
    }

    /// For each value, the range that it keeps to in any game that is dealt from a seed, under any
    /// rules. It is infinite if the game doesn't say.
    pub fn bounds(&self) -> impl Iterator<Item = RangeInclusive<f32>> + use<> {
        self.run_of_each_value().map(|run| run.low..=run.high)
    }

    fn run_of_each_value(&self) -> impl Iterator<Item = ValueRun> + use<> {
        let undescribed = ValueRun::FLAG.with_bounds(f32::NEG_INFINITY, f32::INFINITY);
        let described = self.runs.iter().flat_map(|&run| iter::repeat_n(run, run.count)).cycle();
        described.chain(iter::repeat(undescribed)).take(self.size())
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.shape == other.shape
    }
}

impl Eq for Part {}

/// For a game's implementer: neighbouring values of a [`Part`] that have one scale and one range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ValueRun {
    count: usize,
    scale: f32,
    low: f32,
    high: f32,
}

impl ValueRun {
    /// A value from 0 to 1 that is not scaled. Alone, it describes a whole part of such values.
    pub const FLAG: Self = Self::scaled(1.0);

    /// A value from 0 to 1: the game's number divided by `scale`.
    pub const fn scaled(scale: f32) -> Self {
        Self { count: 1, scale, low: 0.0, high: 1.0 }
    }

    /// A run of `count` such values.
    #[must_use]
    pub const fn times(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// This run, with values from `low` to `high` after they have been divided.
    #[must_use]
    pub const fn with_bounds(self, low: f32, high: f32) -> Self {
        Self { low, high, ..self }
    }
}
