//! Games as numbers, for learning agents.

use core::ops::Range;

use crate::Game;

/// Fixed action indices and observation tensors.
///
/// Indices, and the meaning of each value in a layout's version, are the same in every release. A
/// game's implementation documents both.
///
/// ```
/// use cards_core::{BufferError, Encode, Game, Player, View};
/// use scoundrel::{Rules, Scoundrel};
///
/// fn observe<G: Encode>(view: &G::View) -> Result<(Vec<f32>, Vec<bool>), BufferError> {
///     let (mut tensor, mut mask) = (vec![0.0; G::LAYOUT.size()], vec![false; G::ACTION_COUNT]);
///     G::write_tensor(view, &mut tensor)?;
///     G::write_mask(&view.legal_actions(), &mut mask)?;
///     Ok((tensor, mask))
/// }
///
/// let view = Scoundrel::new(Rules::default(), 42).view(Player::FIRST);
/// let (tensor, mask) = observe::<Scoundrel>(&view)?;
/// assert_eq!((tensor.len(), mask.len()), (374, 72));
/// # Ok::<(), BufferError>(())
/// ```
pub trait Encode: Game {
    /// How many action indices there are.
    const ACTION_COUNT: usize;

    /// The parts of the observation tensor.
    const LAYOUT: Layout;

    /// The index of `action`, or `None` if it is of a form that no position allows.
    ///
    /// ```
    /// # use cards_core::Encode;
    /// # use scoundrel::Scoundrel;
    /// assert_eq!(Scoundrel::action_index("flee".parse()?), Some(70));
    /// assert_eq!(Scoundrel::action_index("equip 5H".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn action_index(action: Self::Action) -> Option<usize>;

    /// The action at `index`, or `None` from [`ACTION_COUNT`](Self::ACTION_COUNT) on.
    ///
    /// ```
    /// # use cards_core::Encode;
    /// # use scoundrel::Scoundrel;
    /// assert_eq!(Scoundrel::action_at(70), Some("flee".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn action_at(index: usize) -> Option<Self::Action>;

    /// Overwrites `mask` so that it is true exactly at the indices of `actions`.
    ///
    /// ```
    /// # use cards_core::{Encode, Game};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let mut mask = [false; Scoundrel::ACTION_COUNT];
    /// Scoundrel::write_mask(&game.legal_actions(), &mut mask)?;
    /// assert_eq!(mask.iter().filter(|&&legal| legal).count(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mask` is not [`ACTION_COUNT`](Self::ACTION_COUNT) long. It is then unchanged.
    fn write_mask(actions: &Self::Actions, mask: &mut [bool]) -> Result<(), BufferError> {
        BufferError::check(Self::ACTION_COUNT, mask.len())?;
        mask.fill(false);
        for index in actions.clone().into_iter().filter_map(Self::action_index) {
            mask[index] = true;
        }
        Ok(())
    }

    /// Overwrites `tensor` with `view`, laid out as [`LAYOUT`](Self::LAYOUT) says.
    ///
    /// ```
    /// # use cards_core::{Encode, Game, Player};
    /// # use scoundrel::{Rules, Scoundrel};
    /// let game = Scoundrel::new(Rules::default(), 42);
    /// let mut tensor = [0.0; Scoundrel::LAYOUT.size()];
    /// Scoundrel::write_tensor(&game.view(Player::FIRST), &mut tensor)?;
    /// assert_eq!(tensor[Scoundrel::LAYOUT.range("health").unwrap()], [1.0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `tensor` is not of the layout's [`size`](Layout::size). It is then unchanged.
    fn write_tensor(view: &Self::View, tensor: &mut [f32]) -> Result<(), BufferError>;
}

/// A caller's buffer has the wrong length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the buffer must hold exactly {expected} values, but holds {found}")]
#[non_exhaustive]
pub struct BufferError {
    /// The length that is needed.
    pub expected: usize,
    /// The buffer's length.
    pub found: usize,
}

impl BufferError {
    pub(crate) fn check(expected: usize, found: usize) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self { expected, found }) }
    }

    /// `buffer` as an array of zeros, for a game that writes its own masks.
    ///
    /// # Errors
    /// If it doesn't hold exactly `N` values.
    #[inline]
    pub fn cleared<T: Copy + Default, const N: usize>(
        buffer: &mut [T],
    ) -> Result<&mut [T; N], Self> {
        let found = buffer.len();
        let array: &mut [T; N] = buffer.try_into().map_err(|_| Self { expected: N, found })?;
        *array = [T::default(); N];
        Ok(array)
    }
}

/// One named part of a tensor: an array in row-major order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Part {
    name: &'static str,
    shape: &'static [usize],
}

impl Part {
    /// A part with this name and these dimensions.
    pub const fn new(name: &'static str, shape: &'static [usize]) -> Self {
        Self { name, shape }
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
        let (mut size, mut axis) = (1_usize, 0);
        while axis < self.shape.len() {
            size = size.saturating_mul(self.shape[axis]);
            axis += 1;
        }
        size
    }
}

/// The parts of an observation tensor, which lie one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Layout {
    version: u32,
    size: usize,
    parts: &'static [Part],
}

impl Layout {
    /// The layout of these parts.
    pub const fn new(version: u32, parts: &'static [Part]) -> Self {
        let (mut size, mut part) = (0_usize, 0);
        while part < parts.len() {
            size = size.saturating_add(parts[part].size());
            part += 1;
        }
        Self { version, size, parts }
    }

    /// The version, to store with whatever is trained on the layout.
    pub const fn version(&self) -> u32 {
        self.version
    }

    /// How many values the whole tensor has.
    pub const fn size(&self) -> usize {
        self.size
    }

    /// The parts, in order.
    ///
    /// ```
    /// # use cards_core::Encode;
    /// # use scoundrel::Scoundrel;
    /// let room = Scoundrel::LAYOUT.parts()[0];
    /// assert_eq!((room.name(), room.shape(), room.size()), ("room", &[4, 52][..], 208));
    /// ```
    pub const fn parts(&self) -> &'static [Part] {
        self.parts
    }

    /// Where the part called `name` lies in the tensor.
    ///
    /// ```
    /// # use cards_core::Encode;
    /// # use scoundrel::Scoundrel;
    /// assert_eq!(Scoundrel::LAYOUT.range("dungeon"), Some(208..364));
    /// ```
    pub fn range(&self, name: &str) -> Option<Range<usize>> {
        let place = self.parts.iter().position(|part| part.name == name)?;
        let end = |parts: usize| Self::new(self.version, &self.parts[..parts]).size;
        Some(end(place)..end(place + 1))
    }

    /// Zeroes `tensor` and cuts it into its first `N` parts, for an implementation to fill in.
    ///
    /// ```
    /// # use cards_core::{Layout, Part};
    /// const LAYOUT: Layout = Layout::new(1, &[Part::new("hand", &[3]), Part::new("pot", &[1])]);
    /// let mut tensor = [9.0; 4];
    /// let [hand, pot] = LAYOUT.split(&mut tensor)?;
    /// (hand[1], pot[0]) = (1.0, 0.5);
    /// assert_eq!(tensor, [0.0, 1.0, 0.0, 0.5]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `tensor` is not of the layout's [`size`](Self::size). It is then unchanged.
    #[inline]
    pub fn split<'a, const N: usize>(
        &self,
        mut tensor: &'a mut [f32],
    ) -> Result<[&'a mut [f32]; N], BufferError> {
        BufferError::check(self.size, tensor.len())?;
        tensor.fill(0.0);
        Ok(core::array::from_fn(|place| {
            let size = self.parts.get(place).map_or(0, Part::size);
            tensor.split_off_mut(..size).unwrap_or_default()
        }))
    }
}

impl<C: crate::Indexed> crate::CardSet<C> {
    /// Writes `value` at each card's index in `row`, and 0 in its other places.
    ///
    /// ```
    /// let mut row = [9.0; 5];
    /// "AD 2C".parse::<cards_core::CardSet>()?.write_row(&mut row, 1.0);
    /// assert_eq!(row, [0.0, 1.0, 0.0, 0.0, 1.0]);
    /// # Ok::<(), cards_core::ParseError>(())
    /// ```
    #[inline]
    pub fn write_row(self, row: &mut [f32], value: f32) {
        /// Each four bits as numbers, so that four places are written at once.
        const SPREAD: [[f32; 4]; 16] = {
            let (mut spread, mut place) = ([[0.0; 4]; 16], 0);
            while place < 64 {
                spread[place / 4][place % 4] = (place >> 2 >> (place % 4) & 1) as f32;
                place += 1;
            }
            spread
        };
        let ((fours, rest), mut bits) = (row.as_chunks_mut::<4>(), self.bits());
        for four in fours {
            *four = SPREAD[bits as usize % 16].map(|flag| flag * value);
            bits >>= 4;
        }
        rest.iter_mut()
            .zip(SPREAD[bits as usize % 16])
            .for_each(|(place, flag)| *place = flag * value);
    }
}
