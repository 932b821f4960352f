//! Each game's settings for training. The built-in weights follow from all of them.

use cards_core::chance::{Stream, below};
use scoundrel::{FleeOrder, FourthCard, Scoundrel, WeaponLimit};
use scout::{Capture, Scout};
use stonefall::{Difficulty, STONE, Shield, Stonefall};

use super::model::ValueModel;

/// How one game's network is trained.
pub(crate) trait TrainingConfig: ValueModel {
    /// The number of games that made the built-in weights.
    const BUILT_IN_GAMES: u64;
    /// The number of units in the first hidden layer, unless the user chooses another.
    const WIDTH: usize;
    /// The number of games in a step. Their positions are shuffled together before learning, since
    /// those of one game are much alike.
    const GAMES_PER_STEP: u64;
    /// The learning rate at the start of a run.
    const LEARNING_RATE: f32;
    /// The λ of TD(λ): 0 learns from the next prediction alone, and 1 from the result alone.
    const TD_LAMBDA: f32;

    /// Random rules to train on. Every option comes up, but those that matter most come up most.
    fn random_rules(rng: &mut Stream) -> Self::Rules;

    /// The rules under which a run's progress is measured, unless the user chose the rules.
    fn test_rules() -> Self::Rules {
        Self::Rules::default()
    }

    /// A shorter version of this game, for a new network that would never win a whole one.
    fn shortened(self, _rng: &mut Stream) -> Self {
        self
    }
}

fn pick<T: Copy>(rng: &mut Stream, choices: &[T]) -> T {
    choices[below(rng, choices.len())]
}

/// Is true one time in `times`.
pub(crate) fn one_in(rng: &mut Stream, times: usize) -> bool {
    below(rng, times) == 0
}

impl TrainingConfig for Scoundrel {
    const BUILT_IN_GAMES: u64 = 16_000_000;
    const WIDTH: usize = 320;
    const GAMES_PER_STEP: u64 = 128;
    const LEARNING_RATE: f32 = 0.003;
    const TD_LAMBDA: f32 = 0.2;

    fn random_rules(rng: &mut Stream) -> scoundrel::Rules {
        let rules = scoundrel::Rules::default();
        if !one_in(rng, 10) {
            return rules;
        }
        rules
            .with_weapon_limit(pick(rng, &[WeaponLimit::Weaker, WeaponLimit::WeakerOrEqual]))
            .with_flee_order(pick(rng, &[FleeOrder::Shuffled, FleeOrder::Kept]))
            .with_fourth_card(pick(rng, &[FourthCard::CarriesOver, FourthCard::Optional]))
    }

    fn shortened(self, rng: &mut Stream) -> Self {
        /// A whole dungeon deals three cards to each of 13 rooms, and one card to the last room.
        const MIDDLE_ROOMS: usize = 13;
        const CARDS_PER_ROOM: usize = 3;
        let middle_rooms = below(rng, MIDDLE_ROOMS + 1);
        let mut setup = scoundrel::Setup::from(&self);
        setup.dungeon.truncate(CARDS_PER_ROOM * middle_rooms + 1);
        setup.try_into().unwrap_or(self)
    }
}

impl TrainingConfig for Stonefall {
    const BUILT_IN_GAMES: u64 = 5_000_000;
    const WIDTH: usize = 384;
    const GAMES_PER_STEP: u64 = 32;
    const LEARNING_RATE: f32 = 0.004;
    const TD_LAMBDA: f32 = 0.15;

    fn random_rules(rng: &mut Stream) -> stonefall::Rules {
        // The easier games are nearly all won, and teach little.
        let difficulty = if one_in(rng, 8) { Difficulty::Normal } else { Difficulty::Hard };
        let shield = if one_in(rng, 16) { Shield::Floor } else { Shield::Target };
        let jesters = pick(rng, &[0, 0, 0, 0, 0, 1, 2, 2]);
        let rules = stonefall::Rules::default().with_difficulty(difficulty).with_shield(shield);
        rules.with_jesters(jesters).unwrap_or(rules)
    }

    fn test_rules() -> stonefall::Rules {
        let rules = stonefall::Rules::default().with_difficulty(Difficulty::Hard);
        rules.with_jesters(0).unwrap_or(rules)
    }

    fn shortened(self, rng: &mut Stream) -> Self {
        /// A whole game has this many floors after the first.
        const LATER_FLOORS: usize = 8;
        const CARDS_PER_FLOOR: usize = 3;
        let later_floors = below(rng, LATER_FLOORS + 1);
        let mut setup = stonefall::Setup::from(&self);
        setup.monsters.truncate(CARDS_PER_FLOOR * later_floors);
        setup.stone = !setup.monsters.contains(&STONE);
        setup.try_into().unwrap_or(self)
    }
}

impl TrainingConfig for Scout {
    const BUILT_IN_GAMES: u64 = 2_400_000;
    const WIDTH: usize = 256;
    const GAMES_PER_STEP: u64 = 32;
    const LEARNING_RATE: f32 = 0.003;
    const TD_LAMBDA: f32 = 0.6;

    fn random_rules(rng: &mut Stream) -> scout::Rules {
        /// A low turn limit cuts short the loops that a new network falls into.
        const TURN_LIMIT: u16 = 150;
        // A two-player match is short, so it takes more of them to teach as much.
        let players = pick(rng, &[2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5]);
        let capture = if one_in(rng, 24) { Capture::Owner } else { Capture::Beater };
        scout::Rules::new(players)
            .and_then(|rules| rules.with_turn_limit(TURN_LIMIT))
            .unwrap_or_default()
            .with_capture(capture)
    }
}
