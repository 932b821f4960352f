//! What a bot is.

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use core::fmt::Display;

use cards_core::chance::Stream;
use cards_core::rand::Rng;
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
    /// Chooses a move. It is called only when it is the viewer's; at any other time this crate's
    /// agents answer with an action that means nothing.
    fn act(&mut self, view: &G::View) -> G::Action;

    /// Is told what each action did, the agent's own included.
    fn observe(&mut self, effect: G::Effect) {
        let _ = effect;
    }

    /// [`act`](Self::act) for an agent that can fail, such as one that asks another program. The
    /// [arena](crate::arena) calls this, and counts a fault as a forfeit.
    ///
    /// # Errors
    /// Never, unless it is overridden.
    fn try_act(&mut self, view: &G::View) -> Result<G::Action, Fault> {
        Ok(self.act(view))
    }

    /// The same for [`observe`](Self::observe).
    ///
    /// # Errors
    /// Never, unless it is overridden.
    fn try_observe(&mut self, effect: G::Effect) -> Result<(), Fault> {
        self.observe(effect);
        Ok(())
    }
}

/// Why an agent could not go on, in its own words.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Fault(String);

impl Fault {
    /// A fault with this cause, of which it keeps the first 200 bytes.
    pub fn new(cause: impl Display) -> Self {
        const LONGEST: usize = 200;
        let mut cause = cause.to_string();
        cause.truncate((0..=LONGEST).rfind(|&end| cause.is_char_boundary(end)).unwrap_or(0));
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
}

/// Makes a fresh agent from a seed.
pub(crate) type Maker<'a, G> = Box<dyn Fn(u64) -> Box<dyn Agent<G> + 'a> + Send + Sync + 'a>;

pub(crate) fn maker<'a, G: Game, A: Agent<G> + 'a>(
    make: impl Fn(u64) -> A + Send + Sync + 'a,
) -> Maker<'a, G> {
    Box::new(move |seed| Box::new(make(seed)))
}

/// Plays any game by choosing uniformly among the legal actions.
#[derive(Clone, Debug)]
pub struct Random(Stream);

impl Random {
    /// An agent whose choices follow from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(generator(seed))
    }

    /// [`Agent::act`], in a form that tells the game from the view.
    pub fn act<V: View>(&mut self, view: &V) -> <V::Game as Game>::Action {
        view.legal_actions().choose(&mut self.0).unwrap_or_else(any_action::<V::Game>)
    }
}

impl<G: Game> Agent<G> for Random {
    fn act(&mut self, view: &G::View) -> G::Action {
        Self::act(self, view)
    }
}

/// Gumbel noise. With it added to each of some log-odds, the highest is a draw at those odds.
pub(crate) fn gumbel(rng: &mut Stream) -> f32 {
    const STEPS: u32 = 1 << 22;
    let uniform = ((rng.next_u32() % STEPS) as f32 + 0.5) / STEPS as f32;
    -libm::logf(-libm::logf(uniform))
}

/// The answer of an agent that is asked to move when it can't.
pub(crate) fn any_action<G: Game>() -> G::Action {
    G::new(G::Rules::default(), 0).legal_actions().get(0).expect("a game starts with a move")
}

/// A game to try the viewer's moves on, for a bot that doesn't look at what they turn up.
pub(crate) fn scratch_game<V: View>(view: &V) -> Option<V::Game> {
    view.is_to_move().then(|| view.sample(&mut generator(0)))
}
