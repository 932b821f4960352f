//! The trait that every bot implements, and the simplest bot.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt::Display;

use cards_core::chance::Stream;
use cards_core::{ActionList, Game, View, generator};

/// A player of `G`. It sees views and effects, and never the state.
///
/// ```
/// use cards_bots::Agent;
/// use cards_core::{ActionList, Game, View};
///
/// struct First;
///
/// impl<G: Game> Agent<G> for First {
///     fn act(&mut self, view: &G::View) -> G::Action {
///         view.legal_actions().get(0).expect("it is our move")
///     }
/// }
///
/// let game = scoundrel::Scoundrel::new(Default::default(), 42);
/// let mut bot: Box<dyn Agent<scoundrel::Scoundrel>> = Box::new(First);
/// assert_eq!(bot.act(&game.view(cards_core::Player::FIRST)).to_string(), "equip 5D");
/// ```
pub trait Agent<G: Game> {
    /// Chooses the viewer's move. Call it only when the viewer [is to move](View::is_to_move): at any
    /// other time this crate's agents return an arbitrary action, which must not be applied.
    /// [`try_act`](Self::try_act) makes that check.
    fn act(&mut self, view: &G::View) -> G::Action;

    /// Tells the agent what an action did. It is called for every action, the agent's own included.
    fn observe(&mut self, effect: G::Effect) {
        let _ = effect;
    }

    /// Chooses the viewer's move, or says why it can't. Override it for an agent that can fail, such
    /// as one that asks another program. The [arena](crate::arena) calls this, and counts a fault as
    /// a forfeit.
    ///
    /// ```
    /// use cards_bots::{Agent, scout::Heuristic};
    /// use scout::{Game, Player, Rules, Scout};
    ///
    /// let game = Scout::new(Rules::default(), 42);
    /// let fault = Heuristic::default().try_act(&game.view(Player::new(1))).unwrap_err();
    /// assert_eq!(fault.to_string(), "it is seat 0's move, not seat 1's");
    /// ```
    ///
    /// # Errors
    /// If the game is over, the view is a spectator's, or it is another seat's move. An override
    /// replaces these checks, so it should make them too.
    fn try_act(&mut self, view: &G::View) -> Result<G::Action, Fault> {
        let Some(to_move) = view.current_player() else {
            return Err(Fault::new("the game is over"));
        };
        let Some(viewer) = view.player() else {
            return Err(Fault::new("a spectator has no move"));
        };
        if viewer != to_move {
            return Err(Fault::new(format_args!("it is {to_move}'s move, not {viewer}'s")));
        }
        Ok(self.act(view))
    }

    /// [`observe`](Self::observe) for an agent that can fail.
    ///
    /// # Errors
    /// Never, unless it is overridden.
    fn try_observe(&mut self, effect: G::Effect) -> Result<(), Fault> {
        self.observe(effect);
        Ok(())
    }

    /// Shows the agent its seat's last view, which has the [outcome](View::outcome). The
    /// [arena](crate::arena) calls it once a game is over, unless the agent has forfeited.
    fn observe_end(&mut self, view: &G::View) {
        let _ = view;
    }
}

/// Why an agent could not move, or could not take in an effect. It prints as the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    /// Creates a fault. Only the first 200 bytes of `cause` are kept.
    pub fn new(cause: impl Display) -> Self {
        const MAX_BYTES: usize = 200;
        let mut cause = cause.to_string();
        let mut end = cause.len().min(MAX_BYTES);
        while !cause.is_char_boundary(end) {
            end -= 1;
        }
        cause.truncate(end);
        Self(cause)
    }
}

impl<G: Game, A: Agent<G> + ?Sized> Agent<G> for Box<A> {
    fn act(&mut self, view: &G::View) -> G::Action {
        (**self).act(view)
    }

    fn observe(&mut self, effect: G::Effect) {
        (**self).observe(effect);
    }

    fn try_act(&mut self, view: &G::View) -> Result<G::Action, Fault> {
        (**self).try_act(view)
    }

    fn try_observe(&mut self, effect: G::Effect) -> Result<(), Fault> {
        (**self).try_observe(effect)
    }

    fn observe_end(&mut self, view: &G::View) {
        (**self).observe_end(view);
    }
}

/// A factory that makes a fresh agent from a seed.
pub(crate) type Maker<'a, G> = Box<dyn Fn(u64) -> Box<dyn Agent<G> + 'a> + Send + Sync + 'a>;

/// Boxes `make`, so that factories of different agents have one type.
pub(crate) fn maker<'a, G: Game, A: Agent<G> + 'a>(
    make: impl Fn(u64) -> A + Send + Sync + 'a,
) -> Maker<'a, G> {
    Box::new(move |seed| Box::new(make(seed)))
}

/// Plays any game by choosing uniformly among the legal actions.
#[derive(Clone, Debug)]
pub struct Random(Stream);

impl Random {
    /// Creates an agent whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(generator(seed))
    }

    pub(crate) const fn rng_mut(&mut self) -> &mut Stream {
        &mut self.0
    }

    /// The same as [`Agent::act`], but the game's type is inferred from the view.
    pub fn act<V: View>(&mut self, view: &V) -> <V::Game as Game>::Action {
        view.legal_actions().choose(&mut self.0).unwrap_or_else(placeholder_action::<V::Game>)
    }
}

impl<G: Game> Agent<G> for Random {
    fn act(&mut self, view: &G::View) -> G::Action {
        Self::act(self, view)
    }
}

/// The placeholder that [`Agent::act`] returns when the viewer has no move.
pub(crate) fn placeholder_action<G: Game>() -> G::Action {
    let game = G::new(G::Rules::default(), 0);
    game.legal_actions().get(0).expect("a game starts with a move")
}

/// A game to try the viewer's moves on, or `None` if the viewer is not to move. Its hidden cards are
/// arbitrary, so the caller must not look at what the moves turn up.
pub(crate) fn scratch_game<V: View>(view: &V) -> Option<V::Game> {
    view.is_to_move().then(|| view.sample(&mut generator(0)))
}
