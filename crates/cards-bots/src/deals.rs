//! How hard a deal is for a player who can't see the deck.

use alloc::vec::Vec;

use cards_core::rand::Rng;
use cards_core::{Player, generator};
use scoundrel::Scoundrel;
use stonefall::Stonefall;

use crate::{Agent, BotGame, Level, LevelBot};

/// How many times each of the four weaker levels plays a deal.
const PLAYS: usize = 8;
/// A day's deals are chosen from so many fair ones, out of at most so many seeds.
const CANDIDATES: usize = 15;
const SEEDS_A_DAY: u64 = 256;

/// Scoundrel or Stonefall. It is sealed, as [`BotGame`] is.
pub trait SoloGame: BotGame {}

impl SoloGame for Scoundrel {}
impl SoloGame for Stonefall {}

/// How hard a deal is, beside others under the same rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Challenge {
    /// The easiest of fifteen fair deals.
    Easy,
    /// The middle one.
    Medium,
    /// The hardest.
    Hard,
}

/// How a deal went for bots that saw only what a player sees.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The share of 32 plays that were won, eight at each [`Level`] but the highest.
    pub win_rate: f32,
    /// Whether it rewards good play: the Expert's network wins it, and so do most plays at level 4.
    pub is_fair: bool,
}

/// Rates a deal, or any position, by playing it blind many times.
///
/// ```
/// use scoundrel::{Game, Rules, Scoundrel};
///
/// let rate = |seed| cards_bots::rate_deal(&Scoundrel::new(Rules::default(), seed));
/// assert!((0..20).any(|seed| rate(seed).win_rate > 0.6) && (0..20).any(|seed| !rate(seed).is_fair));
/// ```
pub fn rate_deal<G: SoloGame>(game: &G) -> Rating {
    let mut bot = LevelBot::new(Level::Expert, 0);
    bot.expert.samples = Some(0);
    let mut wins = |level: Level, plays: usize| {
        bot.level = level;
        (0..plays).filter(|_| is_won_by(game.clone(), &mut bot)).count()
    };
    let [beginner, casual, skilled, strong] =
        [Level::Beginner, Level::Casual, Level::Skilled, Level::Strong]
            .map(|level| wins(level, PLAYS));
    let win_rate = (beginner + casual + skilled + strong) as f32 / (4 * PLAYS) as f32;
    Rating { win_rate, is_fair: 2 * strong > PLAYS && wins(Level::Expert, 1) == 1 }
}

fn is_won_by<G: SoloGame>(mut game: G, bot: &mut impl Agent<G>) -> bool {
    while !game.is_over() && game.apply(bot.act(&game.view(Player::FIRST))).is_ok() {}
    game.outcome().is_some_and(|outcome| outcome.is_winner(Player::FIRST))
}

/// The seed of a [fair](Rating::is_fair) deal for a `day`, which is any number that the app counts up.
///
/// No two days share a seed. It rates some dozens of deals, so ask once and keep the answer: a later
/// release, with stronger bots, may choose another seed for the same day.
///
/// ```
/// use cards_bots::{Challenge, daily_seed, rate_deal};
/// use scoundrel::{Game, Rules, Scoundrel};
///
/// let rules = Rules::default();
/// let deal = |challenge| Scoundrel::new(rules, daily_seed::<Scoundrel>(rules, challenge, 20_812));
/// let (easy, hard) = (rate_deal(&deal(Challenge::Easy)), rate_deal(&deal(Challenge::Hard)));
/// assert!(easy.win_rate > hard.win_rate && hard.is_fair);
/// ```
pub fn daily_seed<G: SoloGame>(rules: G::Rules, challenge: Challenge, day: u32) -> u64 {
    // Each day has its own stretch of seeds, far from the small ones that people type.
    let first = generator(0).next_u64() / 2 + u64::from(day) * SEEDS_A_DAY;
    let rated =
        (first..first + SEEDS_A_DAY).map(|seed| (rate_deal(&G::new(rules.clone(), seed)), seed));
    let mut fair: Vec<(Rating, u64)> =
        rated.filter(|(rating, _)| rating.is_fair).take(CANDIDATES).collect();
    fair.sort_by(|a, b| b.0.win_rate.total_cmp(&a.0.win_rate));
    let place = match challenge {
        Challenge::Easy => 0,
        Challenge::Medium => fair.len() / 2,
        Challenge::Hard => fair.len().saturating_sub(1),
    };
    fair.get(place).map_or(first, |&(_, seed)| seed)
}
