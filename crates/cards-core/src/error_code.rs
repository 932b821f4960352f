//! Names for refusals that a program can match on.

use core::error::Error;

/// An error with a short name for its cause, so that a client can react to it, or translate it,
/// without reading its English message.
///
/// A code is in `snake_case`, and keeps its meaning in every release. New codes may be added. An
/// error that only wraps another, such as [`TurnError::Illegal`](crate::TurnError::Illegal), has
/// the code of the error inside.
///
/// With serde, these errors are sent to a client as their code and their message:
///
/// ```
/// use cards_core::{ErrorCode, Game, Player};
/// use scoundrel::{Action, Rules, Scoundrel};
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// let refusal = game.apply_as(Player::new(1), Action::Flee).unwrap_err();
/// assert_eq!(refusal.code(), "not_your_move");
/// assert_eq!(
///     serde_json::to_string(&refusal)?,
///     r#"{"code":"not_your_move","message":"it is seat 0's move, not seat 1's"}"#,
/// );
/// # Ok::<(), serde_json::Error>(())
/// ```
pub trait ErrorCode: Error {
    /// The name of this error's cause, such as `game_over`.
    fn code(&self) -> &'static str;
}
