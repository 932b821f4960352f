//! Whether views and effects keep the hidden cards hidden.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::vec::Vec;

use super::hashed::hashed_bytes;
use super::law::{Breach, Law, Violation};
use super::views::{check_view, viewers};
use super::walk::walk;
use crate::chance::Stream;
use crate::{ActionList, Game, Player, View};

/// A hidden place counts as given away once it has held the same card in this many games. If it
/// can hold either of two cards, that happens by chance once in 2⁶⁴ checks.
const CONCLUSIVE_REPEATS: usize = 64;
/// A place that has held the same card in this many games is worth more trials.
const SUSPICIOUS_REPEATS: usize = 8;
/// In each position, the effects of at least and at most this many sampled moves are compared.
const FEWEST_TRIALS: usize = 2 * CONCLUSIVE_REPEATS;
const MAX_TRIALS: usize = 8192;

/// Plays a random game from each seed, and checks [`Law::HidesCards`] in every position.
///
/// `hidden(game, player)` lists what lies in each place that `player` can't see. It is asked in
/// every position, so it must leave out what has been turned up, and what anyone could work out,
/// such as a deck's last card. Each place that it lists must vary
/// - among the samples of that player's view, and
/// - after one more move, among those samples in which that move had the same effect.
///
/// The second check needs effects to repeat. It catches an effect that names up to three hidden cards of a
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
        for player in viewers(game) {
            check_hidden(game, player, &hidden, rng)?;
            check_view(game, player, rng)?;
            check_effects(game, player, &hidden, rng)?;
        }
        Ok(())
    })
}

/// Checks that each hidden place varies among the samples of `player`'s view.
pub(super) fn check_hidden<G: Game, H: PartialEq>(
    game: &G,
    player: Player,
    hidden: impl Fn(&G, Player) -> Vec<H>,
    rng: &mut Stream,
) -> Result<(), Breach> {
    let view = game.view(player);
    let mut comparison = Comparison::new(hidden(game, player));
    while !comparison.constant_places.is_empty() && comparison.repeats < CONCLUSIVE_REPEATS {
        comparison.add(&hidden(&view.sample(rng), player));
    }
    match comparison.constant_places.first() {
        Some(place) => Err(Breach {
            law: Law::HidesCards,
            detail: format!("{player}'s view knows hidden place {place}"),
        }),
        None => Ok(()),
    }
}

/// Makes one move in many samples of `player`'s view, and groups the results by the move's effect.
/// If a hidden place never varies within a group, the effect gives it away.
fn check_effects<G: Game, H: PartialEq>(
    game: &G,
    player: Player,
    hidden: impl Fn(&G, Player) -> Vec<H>,
    rng: &mut Stream,
) -> Result<(), Breach> {
    let view = game.view(player);
    // The viewer knows their own action. Of anyone else's they learn only the effect.
    let own_action = view.legal_actions().choose(rng);
    let mut groups = EffectGroups { first_games: BTreeMap::new(), comparisons: BTreeMap::new() };

    for trials in 1..=MAX_TRIALS {
        let mut sample = view.sample(rng);
        let Some(action) = own_action.or_else(|| sample.legal_actions().choose(rng)) else {
            return Ok(());
        };
        // A listed action that is refused breaks another law, which `check` reports.
        let Ok(effect) = sample.apply(action) else { return Ok(()) };
        groups.add(hashed_bytes(&effect), sample, |game| hidden(game, player));

        // The evidence is weighed each time that the number of trials has doubled.
        if trials < FEWEST_TRIALS || !trials.is_power_of_two() {
            continue;
        }
        if let Some(place) = (0..groups.place_count()).find(|&place| groups.gives_away(place)) {
            let detail = format!("the next move's effect tells {player} hidden place {place}");
            return Err(Breach { law: Law::HidesCards, detail });
        }
        if groups.clears_every_place() {
            break;
        }
    }
    Ok(())
}

/// The hidden places of some games, compared with those of the first of them.
struct Comparison<H> {
    first: Vec<H>,
    /// The places that have held the same card in every game.
    constant_places: Vec<usize>,
    /// How many games there have been after the first.
    repeats: usize,
}

impl<H: PartialEq> Comparison<H> {
    fn new(first: Vec<H>) -> Self {
        Self { constant_places: (0..first.len()).collect(), first, repeats: 0 }
    }

    fn add(&mut self, other: &[H]) {
        self.constant_places.retain(|&place| other.get(place) == self.first.get(place));
        self.repeats += 1;
    }

    /// For how many repeats `place` has held the same card, or 0 if it has ever varied.
    fn constant_repeats(&self, place: usize) -> usize {
        if self.constant_places.contains(&place) { self.repeats } else { 0 }
    }
}

/// Games after one move, grouped by that move's effect. The key is the effect's hashed bytes.
struct EffectGroups<G, H> {
    /// The first game with each effect. Most effects never come again, so its hidden places are
    /// only listed once one does.
    first_games: BTreeMap<Vec<u8>, G>,
    /// A comparison for each effect that has come more than once.
    comparisons: BTreeMap<Vec<u8>, Comparison<H>>,
}

impl<G, H: PartialEq> EffectGroups<G, H> {
    fn add(&mut self, effect: Vec<u8>, game: G, hidden: impl Fn(&G) -> Vec<H>) {
        let Some(first_game) = self.first_games.get(&effect) else {
            self.first_games.insert(effect, game);
            return;
        };
        let comparison =
            self.comparisons.entry(effect).or_insert_with(|| Comparison::new(hidden(first_game)));
        comparison.add(&hidden(&game));
    }

    /// The most hidden places that any compared game has.
    fn place_count(&self) -> usize {
        self.comparisons.values().map(|group| group.first.len()).max().unwrap_or(0)
    }

    /// The repeats of all the groups in which `place` has never varied.
    fn constant_repeats(&self, place: usize) -> usize {
        self.comparisons.values().map(|group| group.constant_repeats(place)).sum()
    }

    /// Whether `place` has stayed the same too often for chance: within one large group, or within
    /// every group, however small each is.
    fn gives_away(&self, place: usize) -> bool {
        let mut groups = self.comparisons.values();
        let with_place = groups.clone().filter(|group| place < group.first.len());
        let repeats: usize = with_place.map(|group| group.repeats).sum();
        let never_varies = repeats >= CONCLUSIVE_REPEATS && self.constant_repeats(place) == repeats;
        never_varies || groups.any(|group| group.constant_repeats(place) >= CONCLUSIVE_REPEATS)
    }

    /// Whether effects have repeated often enough to tell, and no place looks suspicious.
    fn clears_every_place(&self) -> bool {
        let repeats: usize = self.comparisons.values().map(|group| group.repeats).sum();
        let is_suspicious = |place| self.constant_repeats(place) >= SUSPICIOUS_REPEATS;
        repeats >= SUSPICIOUS_REPEATS && !(0..self.place_count()).any(is_suspicious)
    }
}
