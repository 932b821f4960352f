//! What each game's network is trained on. The built-in weights follow from all of it.

use cards_core::Game;
use cards_core::chance::{Stream, below};
use scoundrel::{FleeOrder, FourthCard, Scoundrel, WeaponLimit};
use scout::{Capture, Scout};
use stonefall::{Difficulty, STONE, Shield, Stonefall};

use crate::expert::model::Judged;

pub(crate) trait Course: Judged {
    /// How many games made the built-in weights.
    const GAMES: u64;
    /// Positions of one game are much alike, so those of this many are mixed before they are learned.
    const GAMES_PER_STEP: u64;
    const RATE: f32;
    const LAMBDA: f32;

    /// Rules to train on: every option, but mostly those that matter most.
    fn any_rules(rng: &mut Stream) -> Self::Rules;

    /// A short version of this game, for a beginner who would never win a whole one.
    fn shortened(self, _rng: &mut Stream) -> Self {
        self
    }
}

fn pick<T: Copy>(rng: &mut Stream, choices: &[T]) -> T {
    choices[below(rng, choices.len())]
}

impl Course for Scoundrel {
    const GAMES: u64 = 4_500_000;
    const GAMES_PER_STEP: u64 = 128;
    const RATE: f32 = 0.002;
    const LAMBDA: f32 = 0.4;

    fn any_rules(rng: &mut Stream) -> scoundrel::Rules {
        let rules = scoundrel::Rules::default();
        if below(rng, 10) > 0 {
            return rules;
        }
        rules
            .with_weapon_limit(pick(rng, &[WeaponLimit::Weaker, WeaponLimit::WeakerOrEqual]))
            .with_flee_order(pick(rng, &[FleeOrder::Shuffled, FleeOrder::Kept]))
            .with_fourth_card(pick(rng, &[FourthCard::CarriesOver, FourthCard::Optional]))
    }

    fn shortened(self, rng: &mut Stream) -> Self {
        let mut setup = scoundrel::Setup::from(&self);
        setup.dungeon.truncate(1 + 3 * below(rng, 14));
        setup.try_into().unwrap_or(self)
    }
}

impl Course for Stonefall {
    const GAMES: u64 = 1_500_000;
    const GAMES_PER_STEP: u64 = 32;
    const RATE: f32 = 0.002;
    const LAMBDA: f32 = 0.6;

    fn any_rules(rng: &mut Stream) -> stonefall::Rules {
        // The easier games are nearly all won, and teach little.
        let difficulty = if below(rng, 6) == 0 { Difficulty::Normal } else { Difficulty::Hard };
        let shield = if below(rng, 16) == 0 { Shield::Floor } else { Shield::Target };
        let rules = stonefall::Rules::default().with_difficulty(difficulty).with_shield(shield);
        rules.with_jesters(pick(rng, &[0, 0, 0, 1, 2, 2])).unwrap_or(rules)
    }

    fn shortened(self, rng: &mut Stream) -> Self {
        let mut setup = stonefall::Setup::from(&self);
        setup.monsters.truncate(3 * below(rng, 9));
        setup.stone = !setup.monsters.contains(&STONE);
        setup.try_into().unwrap_or(self)
    }
}

impl Course for Scout {
    const GAMES: u64 = 700_000;
    const GAMES_PER_STEP: u64 = 32;
    const RATE: f32 = 0.0015;
    const LAMBDA: f32 = 0.6;

    fn any_rules(rng: &mut Stream) -> scout::Rules {
        /// It cuts short a beginner's loops.
        const TURN_LIMIT: u16 = 150;
        // A match of two is short, so it takes many to teach as much.
        let players = pick(rng, &[2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 5]);
        let capture = if below(rng, 24) == 0 { Capture::Owner } else { Capture::Beater };
        scout::Rules::new(players)
            .and_then(|rules| rules.with_turn_limit(TURN_LIMIT))
            .unwrap_or_default()
            .with_capture(capture)
    }
}

/// A game to train on, under the trainer's own `rules` if it has any.
pub(crate) fn deal<G: Course>(rules: &[G::Rules], is_beginner: bool, rng: &mut Stream) -> G {
    let rules = rules.get(below(rng, rules.len())).cloned().unwrap_or_else(|| G::any_rules(rng));
    let game: G = Game::new(rules, cards_core::rand::Rng::next_u64(rng));
    if is_beginner { game.shortened(rng) } else { game }
}
