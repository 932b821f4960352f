//! A kit that checks any [`Game`] against the traits' laws, by seeded playouts.
//!
//! Run [`check`] and [`check_secrecy`] under each of your game's options, and [`check_encoding`] if
//! it implements [`Encode`].
//!
//! ```
//! use cards_core::conformance::{check, check_encoding, check_secrecy};
//! use scoundrel::{Card, Player, Rules, Scoundrel};
//!
//! /// The top of the dungeon, while more than the fled rooms is left of it.
//! fn hidden(game: &Scoundrel, _: Player) -> Vec<Card> {
//!     if game.dungeon().len() > 30 { game.dungeon()[..3].to_vec() } else { Vec::new() }
//! }
//!
//! check(&Rules::default(), 0..5, hidden)?;
//! check_secrecy(&Rules::default(), 0..2, hidden)?;
//! check_encoding::<Scoundrel>(&Rules::default(), 0..5)?;
//! # Ok::<(), cards_core::conformance::Violation>(())
//! ```

mod secrecy;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

pub use secrecy::check_secrecy;

use self::secrecy::check_hidden;
use crate::chance::{Stream, below};
use crate::{ActionList, Chance, Encode, Game, Player, View};

/// How many actions from earlier positions are tried in each position.
const STRANGERS: usize = 8;

/// A law of [`Game`], [`ActionList`], [`View`] or [`Encode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Law {
    /// The same rules, seed and actions give the same states, hashes and effects.
    Deterministic,
    /// A list holds each action once, and its methods agree.
    ListedOnce,
    /// `apply` takes the listed actions and no others, and `apply_as` only from the current player.
    AppliesWhatIsListed,
    /// A refused action leaves the game as it was.
    RefusalChangesNothing,
    /// An action's notation parses back to it.
    NotationRoundTrips,
    /// A game ends within `MAX_LENGTH`; exactly then it has an outcome, no player and no actions.
    Ends,
    /// A view agrees with its game on the rules, the seats, the turn, the actions and the outcome.
    ViewAgrees,
    /// A sample has the view that it came from, and can be played on.
    SampleFitsView,
    /// No view or effect gives away a hidden card, and a view's samples don't depend on any.
    HidesCards,
    /// Indices and actions map to each other, masks match lists, and tensors depend on views alone.
    Encodes,
}

/// A broken law, with the way to the position that shows it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{law:?} is broken at seed {seed} after {actions:?}: {detail}")]
#[non_exhaustive]
pub struct Violation {
    /// The law.
    pub law: Law,
    /// What was seen.
    pub detail: String,
    /// The game's seed.
    pub seed: u64,
    /// The actions from the deal to the position, in notation.
    pub actions: Vec<String>,
}

type Checked = Result<(), (Law, String)>;

/// Plays a random game from each seed, and checks the laws in every position.
///
/// Only you know what your game should hide, so `hidden(game, player)` lists what lies in each
/// place that `player` can't see at the deal: the deck's cards in order, say. Each of those places
/// must vary among the samples of that player's view. [`check_secrecy`] asks the same later in the
/// game, and of effects.
///
/// # Errors
/// The first broken law.
pub fn check<G: Game, H: PartialEq>(
    rules: &G::Rules,
    seeds: impl IntoIterator<Item = u64>,
    hidden: impl Fn(&G, Player) -> Vec<H>,
) -> Result<(), Violation> {
    let mut seen = Vec::new();
    walk(rules, seeds, |game: &G, moves, rng| {
        check_list(game)?;
        check_ending(game)?;
        check_apply(game, &mut seen, rng)?;
        for player in viewers(game) {
            check_view(game, player, rng)?;
            if moves == 0 {
                check_hidden(game, player, &hidden, rng)?;
            }
        }
        Ok(())
    })
}

/// Plays a random game from each seed, and checks [`Law::Encodes`] in every position.
///
/// # Errors
/// The first position that breaks it.
pub fn check_encoding<G: Encode>(
    rules: &G::Rules,
    seeds: impl IntoIterator<Item = u64>,
) -> Result<(), Violation> {
    let require = |holds: bool, detail: &str| require(holds, Law::Encodes, detail);
    walk(rules, seeds, |game: &G, moves, rng| {
        if moves == 0 {
            let maps_back = |index| G::action_at(index).and_then(G::action_index) == Some(index);
            require((0..G::ACTION_COUNT).all(maps_back), "an index doesn't map back")?;
            require(G::action_at(G::ACTION_COUNT).is_none(), "there is an index too many")?;
        }
        let (actions, mut mask) = (game.legal_actions(), alloc::vec![true; G::ACTION_COUNT]);
        require(G::write_mask(&actions, &mut mask).is_ok(), "the mask is refused")?;
        let masked: Vec<G::Action> =
            (0..mask.len()).filter(|&i| mask[i]).filter_map(G::action_at).collect();
        let same =
            masked.len() == actions.len() && actions.iter().all(|action| masked.contains(&action));
        require(same, "the mask differs from the list")?;
        for player in viewers(game) {
            let tensor = |game: &G, filler: f32| {
                let mut tensor = alloc::vec![filler; G::LAYOUT.size()];
                G::write_tensor(&game.view(player), &mut tensor).ok().map(|()| tensor)
            };
            let (real, sampled) =
                (tensor(game, f32::NAN), tensor(&game.view(player).sample(rng), 7.0));
            require(real.is_some() && real == sampled, "equal views give different tensors")?;
        }
        Ok(())
    })
}

/// Every seat, and a spectator.
fn viewers(game: &impl Game) -> impl Iterator<Item = Player> {
    Player::all(game.player_count()).chain([Player::SPECTATOR])
}

fn require(holds: bool, law: Law, detail: &str) -> Checked {
    if holds { Ok(()) } else { Err((law, detail.into())) }
}

fn require_of(action: impl ToString, holds: bool, law: Law, detail: &str) -> Checked {
    require(holds, law, detail).map_err(|_| (law, format!("`{}` {detail}", action.to_string())))
}

/// Calls `visit` in every position of a random game from each seed, with the moves made so far.
fn walk<G: Game>(
    rules: &G::Rules,
    seeds: impl IntoIterator<Item = u64>,
    mut visit: impl FnMut(&G, usize, &mut Stream) -> Checked,
) -> Result<(), Violation> {
    seeds.into_iter().try_for_each(|seed| {
        let mut made = Vec::new();
        play(rules, seed, &mut made, &mut visit).map_err(|(law, detail)| Violation {
            law,
            detail,
            seed,
            actions: made.iter().map(ToString::to_string).collect(),
        })
    })
}

fn play<G: Game>(
    rules: &G::Rules,
    seed: u64,
    made: &mut Vec<G::Action>,
    visit: &mut impl FnMut(&G, usize, &mut Stream) -> Checked,
) -> Checked {
    let mut rng = Chance::new(!seed).next_event();
    let (mut game, mut twin) = (G::new(rules.clone(), seed), G::new(rules.clone(), seed));
    loop {
        let same = game == twin && hashed(&game) == hashed(&twin) && game.rules() == *rules;
        require(same, Law::Deterministic, "the same seed and actions give different states")?;
        visit(&game, made.len(), &mut rng)?;
        let Some(action) = game.legal_actions().choose(&mut rng) else { return Ok(()) };
        require(made.len() < G::MAX_LENGTH, Law::Ends, "the game outlasts MAX_LENGTH")?;
        let same = game.apply(action).ok() == twin.apply(action).ok();
        require_of(action, same, Law::Deterministic, "has different effects in equal states")?;
        made.push(action);
    }
}

fn check_list<G: Game>(game: &G) -> Checked {
    let list = game.legal_actions();
    let actions: Vec<G::Action> = list.iter().collect();
    let agrees = actions.len() == list.len()
        && list.is_empty() == actions.is_empty()
        && (0..=actions.len()).all(|index| list.get(index) == actions.get(index).copied())
        && game.legal_actions().into_iter().eq(actions.iter().copied());
    require(agrees, Law::ListedOnce, "len, get and the iterators disagree")?;
    for (index, &action) in actions.iter().enumerate() {
        require_of(
            action,
            !actions[..index].contains(&action),
            Law::ListedOnce,
            "is listed twice",
        )?;
        let parses = action.to_string().parse().ok() == Some(action);
        require_of(action, parses, Law::NotationRoundTrips, "doesn't parse back")?;
    }
    Ok(())
}

fn check_ending<G: Game>(game: &G) -> Checked {
    let fits = match (game.current_player(), game.outcome(), game.legal_actions().is_empty()) {
        (Some(player), None, false) => player.index() < game.player_count(),
        (None, Some(outcome), true) => {
            let bounds = G::score_bounds(&game.rules());
            outcome.scores().len() == game.player_count()
                && outcome.scores().iter().all(|score| bounds.contains(score))
        }
        _ => false,
    };
    require(fits, Law::Ends, "the current player, the list, the outcome and its bounds disagree")
}

/// Tries every listed action, and some that were legal in other positions.
fn check_apply<G: Game>(game: &G, seen: &mut Vec<G::Action>, rng: &mut Stream) -> Checked {
    let list = game.legal_actions();
    let mover = game.current_player().unwrap_or(Player::FIRST);
    for action in list.iter() {
        let applies = game.clone().apply_as(mover, action).is_ok();
        require_of(action, applies, Law::AppliesWhatIsListed, "is listed but refused")?;
    }
    if let Some(action) = list.choose(rng) {
        let refused = game.clone().apply_as(Player::SPECTATOR, action).is_err();
        require_of(action, refused, Law::AppliesWhatIsListed, "is taken out of turn")?;
        seen.push(action);
    }
    for &action in (0..STRANGERS).filter_map(|_| seen.get(below(rng, seen.len()))) {
        let (mut after, listed) = (game.clone(), list.iter().any(|listed| listed == action));
        require_of(action, list.contains(action) == listed, Law::ListedOnce, "fools `contains`")?;
        let taken = after.apply(action).is_ok();
        require_of(action, taken == listed, Law::AppliesWhatIsListed, "is taken but not listed")?;
        require_of(
            action,
            taken || after == *game,
            Law::RefusalChangesNothing,
            "changes the game",
        )?;
    }
    Ok(())
}

fn check_view<G: Game>(game: &G, player: Player, rng: &mut Stream) -> Checked {
    let view = game.view(player);
    let actions =
        game.legal_actions().into_iter().filter(|_| game.current_player() == Some(player));
    let agrees = view.player() == (player.index() < game.player_count()).then_some(player)
        && view.rules() == game.rules()
        && [view.player_count(), G::player_count_under(&game.rules())] == [game.player_count(); 2]
        && [view.is_over(), game.is_over()] == [game.outcome().is_some(); 2]
        && view.current_player() == game.current_player()
        && view.outcome() == game.outcome()
        && view.legal_actions().into_iter().eq(actions);
    require(agrees, Law::ViewAgrees, "a view disagrees with its game")?;

    let sample = view.sample(rng);
    let again = sample.view(player);
    require(again == view, Law::SampleFitsView, "a sample has another view")?;
    require(check_ending(&sample).is_ok(), Law::SampleFitsView, "a sample can't be played on")?;
    // What `Eq` overlooks can still get out through these.
    let same = hashed(&again) == hashed(&view)
        && format!("{again:?}") == format!("{view:?}")
        && again.sample(&mut rng.clone()) == view.sample(rng);
    require(same, Law::HidesCards, "equal views hash, print or sample differently")
}

/// Everything that `value` feeds to a hasher.
fn hashed(value: &impl Hash) -> Vec<u8> {
    struct Tape(Vec<u8>);

    impl Hasher for Tape {
        fn write(&mut self, bytes: &[u8]) {
            self.0.extend_from_slice(bytes);
        }

        fn finish(&self) -> u64 {
            self.0.len() as u64
        }
    }

    let mut tape = Tape(Vec::new());
    value.hash(&mut tape);
    tape.0
}
