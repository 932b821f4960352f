//! The named parts of an observation tensor.

use core::ops::Range;

use super::buffer::BufferError;
use super::part::Part;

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
        let mut size: usize = 0;
        let mut part = 0;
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
    /// assert_eq!(room.name(), "room");
    /// assert_eq!(room.shape(), [4, 52]);
    /// assert_eq!(room.size(), 208);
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
        let mut start: usize = 0;
        for part in self.parts {
            let end = start.saturating_add(part.size());
            if part.name() == name {
                return Some(start..end);
            }
            start = end;
        }
        None
    }

    /// For a game's implementer: zeroes `tensor`, and cuts it into its first `N` parts to be filled
    /// in. If the layout has fewer parts than `N`, the last slices are empty.
    ///
    /// ```
    /// # use cards_core::{Layout, Part};
    /// const LAYOUT: Layout = Layout::new(1, &[Part::new("hand", &[3]), Part::new("pot", &[1])]);
    /// let mut tensor = [9.0; 4];
    /// let [hand, pot] = LAYOUT.split(&mut tensor)?;
    /// hand[1] = 1.0;
    /// pot[0] = 0.5;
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
