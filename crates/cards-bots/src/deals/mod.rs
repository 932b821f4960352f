//! How hard a deal is for a player who can't see the deck, and a fair deal for each day.

mod challenge;

use alloc::vec::Vec;

use cards_core::rand::Rng;
use cards_core::{Player, generator};
use scoundrel::Scoundrel;
use stonefall::Stonefall;

pub use challenge::Challenge;

use crate::{Agent, BotGame, Expert, Level, LevelBot};

/// The levels whose plays make a deal's win rate.
const RATING_LEVELS: [Level; 4] = [Level::Beginner, Level::Casual, Level::Skilled, Level::Strong];
/// How many times each of those levels plays the deal.
const PLAYS_PER_LEVEL: usize = 8;
/// A day's deals are chosen from the first fifteen fair deals among that day's seeds.
const FAIR_DEALS_PER_DAY: usize = 15;
const SEEDS_PER_DAY: u64 = 256;

/// Scoundrel or Stonefall. It is sealed, as [`BotGame`] is.
pub trait SoloGame: BotGame {}

impl SoloGame for Scoundrel {}
impl SoloGame for Stonefall {}

/// How a deal went for bots that saw only what a player sees.
///
/// With serde, it is sent to a client as its fields:
///
/// ```
/// use scoundrel::{Scoundrel, Setup};
///
/// // The only card is a monster of 5, and the player has 20 health.
/// let mut setup = Setup::default();
/// setup.room = vec!["5C".parse()?];
/// let rating = cards_bots::rate_deal(&Scoundrel::try_from(setup)?);
/// assert_eq!(serde_json::to_string(&rating)?, r#"{"win_rate":1.0,"is_fair":true}"#);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Rating {
    /// The share of 32 plays that were won, eight at each [`Level`] but the highest.
    pub win_rate: f32,
    /// Whether the deal rewards good play: the Expert's network wins it, and so do most plays at
    /// level 4.
    pub is_fair: bool,
}

/// Rates a deal, or any position, by letting bots that can't see the deck play it 32 times.
///
/// ```
/// use scoundrel::{Game, Rules, Scoundrel};
///
/// let rate = |seed| cards_bots::rate_deal(&Scoundrel::new(Rules::default(), seed));
/// assert!((0..20).any(|seed| rate(seed).win_rate > 0.6));
/// assert!((0..20).any(|seed| !rate(seed).is_fair));
/// ```
pub fn rate_deal<G: SoloGame>(game: &G) -> Rating {
    // One bot makes every play, so that each play gets new random choices from its generator.
    let network_only = Expert::new(0).with_samples(0);
    let mut bot = LevelBot::from_expert(Level::Beginner, network_only);
    let mut total_wins = 0;
    let mut strong_wins = 0;
    for level in RATING_LEVELS {
        bot.set_level(level);
        let wins = (0..PLAYS_PER_LEVEL).filter(|_| is_won_by(game, &mut bot)).count();
        total_wins += wins;
        if level == Level::Strong {
            strong_wins = wins;
        }
    }
    let total_plays = RATING_LEVELS.len() * PLAYS_PER_LEVEL;

    bot.set_level(Level::Expert);
    let strong_mostly_wins = 2 * strong_wins > PLAYS_PER_LEVEL;
    Rating {
        win_rate: total_wins as f32 / total_plays as f32,
        is_fair: strong_mostly_wins && is_won_by(game, &mut bot),
    }
}

fn is_won_by<G: SoloGame>(start: &G, bot: &mut impl Agent<G>) -> bool {
    let mut game = start.clone();
    while !game.is_over() {
        let action = bot.act(&game.view(Player::FIRST));
        if game.apply(action).is_err() {
            return false;
        }
    }
    game.outcome().is_some_and(|outcome| outcome.is_winner(Player::FIRST))
}

struct RatedSeed {
    seed: u64,
    rating: Rating,
}

/// The seed of a [fair](Rating::is_fair) deal for a `day`, which is any number that the app counts up.
///
/// No two days share a seed. This rates some dozens of deals, so ask once and keep the answer. A
/// later release, with stronger bots, may choose another seed for the same day.
///
/// It tries at most 256 seeds for a day. If none of them is fair, it returns the first.
///
/// ```
/// use cards_bots::{Challenge, daily_seed, rate_deal};
/// use scoundrel::{Game, Rules, Scoundrel};
///
/// let rules = Rules::default();
/// let deal = |challenge| Scoundrel::new(rules, daily_seed::<Scoundrel>(rules, challenge, 20_812));
/// let easy = rate_deal(&deal(Challenge::Easy));
/// let hard = rate_deal(&deal(Challenge::Hard));
/// assert!(easy.win_rate > hard.win_rate);
/// assert!(hard.is_fair);
/// ```
pub fn daily_seed<G: SoloGame>(rules: G::Rules, challenge: Challenge, day: u32) -> u64 {
    // The days' seeds start far from the small ones that people type, and far from overflow.
    let first_seed_of_day_0 = generator(0).next_u64() / 2;
    let first_seed = first_seed_of_day_0 + u64::from(day) * SEEDS_PER_DAY;
    let mut fair_deals: Vec<RatedSeed> = (first_seed..first_seed + SEEDS_PER_DAY)
        .map(|seed| RatedSeed { seed, rating: rate_deal(&G::new(rules.clone(), seed)) })
        .filter(|deal| deal.rating.is_fair)
        .take(FAIR_DEALS_PER_DAY)
        .collect();
    // The easiest comes first.
    fair_deals.sort_by(|a, b| b.rating.win_rate.total_cmp(&a.rating.win_rate));
    let chosen = match challenge {
        Challenge::Easy => fair_deals.first(),
        Challenge::Medium => fair_deals.get(fair_deals.len() / 2),
        Challenge::Hard => fair_deals.last(),
    };
    chosen.map_or(first_seed, |deal| deal.seed)
}
