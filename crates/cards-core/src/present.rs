//! What a front end needs of a game.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{Debug, Display};

use crate::{ErrorCode, Game, Outcome};

/// A game that a front end can show without knowing its rules.
///
/// Everything here is worked out from views and effects, so it gives no hidden card away. With
/// serde, the previews, details and changes of this project's games implement `Serialize`; ask for
/// that with a bound such as `G: Present<Details: Serialize>`. They are messages rather than stored
/// forms, and may gain fields.
///
/// ```
/// use cards_core::{Game, MovePreview, Player, Present, View};
/// use scoundrel::{Rules, Scoundrel};
///
/// /// The moves that don't lose on the spot, each with what it is sure to do.
/// fn safe_moves<G: Present>(view: &G::View) -> Result<Vec<String>, G::Error> {
///     let mut menu = Vec::new();
///     for action in view.legal_actions() {
///         let preview = G::preview(view, action)?;
///         if !preview.loses() {
///             menu.push(format!("{action} ({preview})"));
///         }
///     }
///     Ok(menu)
/// }
///
/// let mut game = Scoundrel::new(Rules::default(), 42);
/// for action in ["fight JS bare", "fight 5C bare", "equip 5D"] {
///     game.apply(action.parse()?)?;
/// }
/// let menu = safe_moves::<Scoundrel>(&game.view(Player::FIRST))?;
/// assert!(!menu.iter().any(|line| line.starts_with("fight KC")));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Present: Game<Error: ErrorCode> {
    /// What a move is sure to do. It prints as a few words for a menu, and may be empty.
    type Preview: MovePreview + Clone + Debug + Display + Eq + Send + Sync + 'static;

    /// A view spelled out for a client: what the cards are, and each legal move with its preview.
    type Details: Clone + Debug + Eq + Send + Sync + 'static;

    /// What a move changed besides what its effect says, for a front end to animate.
    type Changes: Clone + Debug + Eq + Send + Sync + 'static;

    /// The part of `action`'s result that doesn't depend on the hidden cards.
    ///
    /// # Errors
    /// Exactly when `action` is not among the view's [legal actions](crate::View::legal_actions).
    /// If the game goes on and it isn't the viewer's move, the error's [code](ErrorCode) is
    /// `not_your_move`. Otherwise the error is the one that [`Game::apply`] would give.
    fn preview(view: &Self::View, action: Self::Action) -> Result<Self::Preview, Self::Error>;

    /// The view spelled out for a client. It lists no moves unless the viewer is to move.
    fn details(view: &Self::View) -> Self::Details;

    /// What the move with this `effect` changed, given the views from just before and just after it.
    ///
    /// The whole table sees these changes, so every seat's views give the same answer, and so do
    /// a spectator's. For views that don't belong to `effect`, the answer means nothing.
    fn changes(before: &Self::View, effect: Self::Effect, after: &Self::View) -> Self::Changes;

    /// Whether the move with this `effect` ended a round that is scored by itself, which a front
    /// end will want to show. It is never true in a game without rounds, such as the solo games.
    fn ends_round(effect: &Self::Effect) -> bool {
        let _ = effect;
        false
    }

    /// The rules in short, for a player, with these options in force. They are a few paragraphs.
    /// Unless it is overridden, there are no topics.
    ///
    /// ```
    /// use cards_core::Present;
    /// use scoundrel::{Rules, Scoundrel};
    ///
    /// let topics = Scoundrel::rules_in_short(Rules::ORIGINAL);
    /// let fleeing = topics.iter().find(|topic| topic.heading == "Fleeing").unwrap();
    /// assert!(fleeing.text.contains("in their order"));
    /// ```
    fn rules_in_short(rules: Self::Rules) -> Vec<Topic> {
        let _ = rules;
        Vec::new()
    }
}

/// One paragraph of a game's [rules in short](Present::rules_in_short).
///
/// It is plain English with no markup, and its wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Topic {
    /// What the paragraph is about, in a word or two.
    pub heading: &'static str,
    /// A few whole sentences.
    pub text: String,
}

impl Topic {
    /// Creates a topic, for a game of your own.
    pub fn new(heading: &'static str, text: impl Into<String>) -> Self {
        Self { heading, text: text.into() }
    }
}

/// What every game's [preview](Present::preview) tells.
pub trait MovePreview {
    /// Whether the move is sure to end the game, with the mover not among the winners.
    fn loses(&self) -> bool;

    /// How the game ends, if the move is sure to end it in just this way.
    fn outcome(&self) -> Option<Outcome>;
}
