//! Games as numbers, for learning agents.

mod buffer;
mod cards;
mod layout;
mod part;

pub use buffer::BufferError;
pub use layout::Layout;
pub use part::{Part, ValueRun};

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
///     let mut tensor = vec![0.0; G::LAYOUT.size()];
///     let mut mask = vec![false; G::ACTION_COUNT];
///     G::write_tensor(view, &mut tensor)?;
///     G::write_mask(&view.legal_actions(), &mut mask)?;
///     Ok((tensor, mask))
/// }
///
/// let view = Scoundrel::new(Rules::default(), 42).view(Player::FIRST);
/// let (tensor, mask) = observe::<Scoundrel>(&view)?;
/// assert_eq!(tensor.len(), 374);
/// assert_eq!(mask.len(), 72);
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
