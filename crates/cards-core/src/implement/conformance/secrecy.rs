//! Whether views and effects keep the hidden cards hidden.

use alloc::collections::BTreeMap;
use alloc::collections::btree_map::Entry;
use alloc::format;
use alloc::vec::Vec;

use super::{Checked, Law, Violation, check_view, hashed, viewers, walk};
use crate::chance::Stream;
use crate::{ActionList, Game, Player, View};

/// With this many samples, a card that can lie in two ways looks fixed once in 2⁶⁴ checks.
const SAMPLES: usize = 64;
/// How many moves are tried in a position at first, and at most while effects seldom repeat.
const FEWEST_MOVES: usize = 2 * SAMPLES;
const MOST_MOVES: usize = 8192;
/// A place that was the same in this many repeats of an effect is worth a longer look.
const SUSPICIOUS: usize = 8;

/// Plays a random game from each seed, and checks [`Law::HidesCards`] in every position.
///
/// `hidden(game, player)` lists what lies in each place that `player` can't see. It is asked in
/// every position, so it must leave out what has been turned up, and what anyone could work out,
/// such as a deck's last card. Each place that it lists must vary
/// - among the samples of that player's view, and
/// - among the games that one move with the same effect makes of those samples.
///
/// The second needs effects to repeat. It catches one that names up to three hidden cards of a
/// pack, and can miss one that names a whole deck.
///
/// ```
/// use cards_core::conformance::{Law, check_secrecy};
/// use scoundrel::{Rules, Scoundrel};
///
/// // The room lies face up, so it can't pass for a secret.
/// let room = |game: &Scoundrel, _| game.room().iter().collect();
/// assert_eq!(check_secrecy(&Rules::default(), 0..1, room).unwrap_err().law, Law::HidesCards);
/// ```
///
/// # Errors
/// The first position in which a view, or the effect of a move from it, gives a place away.
pub fn check_secrecy<G: Game, H: PartialEq>(
    rules: &G::Rules,
    seeds: impl IntoIterator<Item = u64>,
    hidden: impl Fn(&G, Player) -> Vec<H>,
) -> Result<(), Violation> {
    walk(rules, seeds, |game: &G, _, rng| {
        viewers(game).try_for_each(|player| {
            check_hidden(game, player, &hidden, rng)?;
            check_view(game, player, rng)?;
            check_effects(game, player, &hidden, rng)
        })
    })
}

pub(super) fn check_hidden<G: Game, H: PartialEq>(
    game: &G,
    player: Player,
    hidden: impl Fn(&G, Player) -> Vec<H>,
    rng: &mut Stream,
) -> Checked {
    let (view, mut places) = (game.view(player), Places::new(hidden(game, player)));
    for _ in 0..SAMPLES {
        if places.fixed.is_empty() {
            break;
        }
        places.compare(&hidden(&view.sample(rng), player));
    }
    match places.fixed.first() {
        Some(place) => {
            Err((Law::HidesCards, format!("{player}'s view knows hidden place {place}")))
        }
        None => Ok(()),
    }
}

/// The hidden places of one game, and those of them that no other game has differed in.
struct Places<H> {
    first: Vec<H>,
    fixed: Vec<usize>,
    repeats: usize,
}

impl<H: PartialEq> Places<H> {
    fn new(first: Vec<H>) -> Self {
        Self { fixed: (0..first.len()).collect(), first, repeats: 0 }
    }

    fn compare(&mut self, other: &[H]) {
        self.fixed.retain(|&place| other.get(place) == self.first.get(place));
        self.repeats += 1;
    }
}

fn check_effects<G: Game, H: PartialEq>(
    game: &G,
    player: Player,
    hidden: impl Fn(&G, Player) -> Vec<H>,
    rng: &mut Stream,
) -> Checked {
    // The viewer knows their own action. Of anyone else's they learn only the effect.
    let view = game.view(player);
    let own_action = view.legal_actions().choose(rng);
    let (mut firsts, mut repeated) = (BTreeMap::new(), BTreeMap::new());
    for moves in 1..=MOST_MOVES {
        let mut next = view.sample(rng);
        let action = own_action.or_else(|| next.legal_actions().choose(rng));
        let Some(effect) = action.and_then(|action| next.apply(action).ok()) else { return Ok(()) };
        match firsts.entry(hashed(&effect)) {
            Entry::Vacant(entry) => drop(entry.insert(next)),
            Entry::Occupied(first) => repeated
                .entry(first.key().clone())
                .or_insert_with(|| Places::new(hidden(first.get(), player)))
                .compare(&hidden(&next, player)),
        }
        if moves < FEWEST_MOVES || !moves.is_power_of_two() {
            continue;
        }
        let (effects, repeats) = (repeated.values(), moves - firsts.len());
        let places = 0..effects.clone().map(|effect| effect.first.len()).max().unwrap_or(0);
        if let Some(place) = places.clone().find(|&place| is_told(place, effects.clone())) {
            let detail = format!("the next move's effect tells {player} hidden place {place}");
            return Err((Law::HidesCards, detail));
        }
        let is_cleared =
            |place: usize| fixed_repeats(place, effects.clone()).sum::<usize>() < SUSPICIOUS;
        if repeats >= SUSPICIOUS && places.into_iter().all(is_cleared) {
            break;
        }
    }
    Ok(())
}

/// For each effect under which `place` has always been the same, how often it was repeated.
fn fixed_repeats<'a, H: 'a>(
    place: usize,
    effects: impl Iterator<Item = &'a Places<H>> + Clone,
) -> impl Iterator<Item = usize> + Clone {
    effects.filter(move |effect| effect.fixed.contains(&place)).map(|effect| effect.repeats)
}

/// Whether `place` has stayed the same too often for chance, under one effect or under all of them.
fn is_told<'a, H: 'a>(place: usize, effects: impl Iterator<Item = &'a Places<H>> + Clone) -> bool {
    let mut fixed = fixed_repeats(place, effects.clone());
    let all: usize =
        effects.filter(|effect| place < effect.first.len()).map(|effect| effect.repeats).sum();
    all >= SAMPLES && fixed.clone().sum::<usize>() == all || fixed.any(|repeats| repeats >= SAMPLES)
}
