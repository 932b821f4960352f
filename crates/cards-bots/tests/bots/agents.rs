//! The built-in agents. Tests use low seeds: those from 1,000,000 on are kept for published figures.

mod off_turn;

use cards_bots::arena::Arena;
use cards_bots::scout::fewest_sets;
use cards_bots::{Agent, BotGame, Expert, Ismcts, Random};
use cards_core::{ActionList, Game, Player};
use scoundrel::{FleeOrder, FourthCard, Scoundrel, WeaponLimit};
use scout::{Capture, Hand, Position, Scout};
use stonefall::{Difficulty, Shield, Stonefall};

/// Every combination of Scoundrel's options.
pub(crate) fn scoundrel_rules() -> impl Iterator<Item = scoundrel::Rules> + Clone {
    let mut all = Vec::new();
    for fourth_card in [FourthCard::CarriesOver, FourthCard::Optional] {
        for flee_order in [FleeOrder::Shuffled, FleeOrder::Kept] {
            for weapon_limit in [WeaponLimit::Weaker, WeaponLimit::WeakerOrEqual] {
                let rules = scoundrel::Rules::default()
                    .with_weapon_limit(weapon_limit)
                    .with_flee_order(flee_order)
                    .with_fourth_card(fourth_card);
                all.push(rules);
            }
        }
    }
    all.into_iter()
}

/// Asserts that each of the first `entrants` outscores the next on `seeds` seeds, with 95% confidence.
pub(crate) fn assert_in_order<G: Game>(arena: &Arena<'_, G>, seeds: u64, entrants: usize) {
    let report = arena.play(0..seeds).unwrap().report();
    for baseline in 1..entrants {
        let mut pairs = report.differences.iter();
        let pair = pairs.find(|pair| pair.entrant == baseline - 1 && pair.baseline == baseline);
        assert!(pair.unwrap().score.low > 0.0, "{report}");
    }
}

/// Plays one game, and checks every bot's move and `ranker`'s ranking in every position.
fn assert_legal_play<G: BotGame>(rules: G::Rules, ranker: &mut Expert<G>) {
    let mut game = G::new(rules, 3);
    let mut expert = ranker.clone();
    let mut heuristic = G::Heuristic::default();
    let mut search = Ismcts::new(0, 3);
    let mut random = Random::new(0);
    for turn in 0.. {
        let view = game.view(game.current_player().unwrap_or(Player::FIRST));
        let legal = game.legal_actions();

        let ranking = ranker.rank(&view);
        assert_eq!(ranking.len(), legal.len());
        assert!(legal.iter().all(|action| ranking.iter().any(|hint| hint.action == action)));
        assert!(ranking.is_sorted_by(|a, b| a.value >= b.value));
        assert!(ranker.rank(&game.view(Player::SPECTATOR)).is_empty());

        // They are asked even when the game is over, which must not make them panic.
        let expert_move = expert.act(&view);
        let heuristic_move = heuristic.act(&view);
        let search_move = search.act(&view);
        let random_move = random.act(&view);
        if game.is_over() {
            return;
        }
        for action in [expert_move, heuristic_move, search_move, random_move] {
            assert!(legal.contains(action), "{action}");
        }

        // An occasional random move leads to positions that good play avoids.
        let action = if turn % 16 == 15 {
            random_move
        } else if turn % 2 == 0 {
            expert_move
        } else {
            heuristic_move
        };
        game.apply(action).unwrap();
    }
}

#[test]
fn scoundrel_bots_play_and_rank_legally_under_every_option() {
    let mut expert = Expert::<Scoundrel>::new(0).with_samples(24);
    for rules in scoundrel_rules() {
        assert_legal_play(rules, &mut expert);
    }
}

#[test]
fn stonefall_bots_play_and_rank_legally_under_every_option() {
    let mut expert = Expert::<Stonefall>::new(0).with_samples(6);
    for jesters in 0..=2 {
        for shield in [Shield::Target, Shield::Floor] {
            for difficulty in [Difficulty::Normal, Difficulty::Hard] {
                let rules = stonefall::Rules::default()
                    .with_difficulty(difficulty)
                    .with_shield(shield)
                    .with_jesters(jesters);
                assert_legal_play(rules.unwrap(), &mut expert);
            }
        }
    }
}

#[test]
fn scout_bots_play_and_rank_legally_under_every_option() {
    let mut expert = Expert::<Scout>::new(0).with_samples(6);
    for players in 2..=5 {
        let usual = scout::Rules::new(players).unwrap().with_rounds(2).unwrap();
        let unusual = usual.with_capture(Capture::Owner).with_turn_limit(9).unwrap();
        assert_legal_play(usual, &mut expert);
        assert_legal_play(unusual, &mut expert);
    }
}

#[test]
fn scout_bots_cope_with_a_hand_of_41() {
    // The first seat takes all but one card from each of the others.
    let mut setup = scout::Setup::from(&Scout::new(scout::Rules::new(5).unwrap(), 1));
    for seat in 1..5 {
        let cards = setup.seats[seat].hand.split_off(1);
        setup.seats[0].hand.extend(cards);
    }
    let mut game = Scout::try_from(setup).unwrap();
    let mut heuristic = cards_bots::scout::Heuristic::default();
    let mut expert = Expert::<Scout>::new(0).with_samples(0);
    for _ in 0..12 {
        let Some(player) = game.current_player() else { break };
        let view = game.view(player);
        game.clone().apply(heuristic.act(&view)).unwrap();
        game.apply(expert.act(&view)).unwrap();
    }
}

/// An arena for the Expert's network without search, and then the Heuristic.
fn expert_and_heuristic<G: BotGame>(rules: G::Rules) -> Arena<'static, G> {
    Arena::new(rules)
        .with_entrant("expert", |seed| Expert::<G>::new(seed).with_samples(0))
        .with_entrant("heuristic", |_| G::Heuristic::default())
}

fn hard_mode() -> stonefall::Rules {
    stonefall::Rules::default().with_difficulty(Difficulty::Hard)
}

#[test]
fn scoundrels_expert_beats_its_heuristic_and_that_beats_random() {
    let arena = expert_and_heuristic::<Scoundrel>(scoundrel::Rules::default())
        .with_entrant("random", Random::new);
    assert_in_order(&arena, 150, 3);
}

#[test]
fn stonefalls_expert_beats_its_heuristic_and_that_beats_random() {
    let arena = expert_and_heuristic::<Stonefall>(hard_mode()).with_entrant("random", Random::new);
    assert_in_order(&arena, 60, 3);
}

#[test]
fn scouts_expert_beats_its_heuristic_and_that_beats_random() {
    let rules = scout::Rules::new(3).unwrap();
    let against_heuristics = expert_and_heuristic::<Scout>(rules)
        .with_entrant("heuristic", |_| cards_bots::scout::Heuristic::default());
    assert_in_order(&against_heuristics, 20, 2);

    let with_random = expert_and_heuristic::<Scout>(rules).with_entrant("random", Random::new);
    let report = with_random.play(0..4).unwrap().report();
    let heuristic_less_random = &report.differences[2];
    assert!(heuristic_less_random.score.low > 0.0, "{report}");
}

#[test]
fn an_expert_replays_exactly() {
    let rankings = |seed: u64| -> Vec<_> {
        let views = (0..4).map(|deal| Stonefall::new(hard_mode(), deal).view(Player::FIRST));
        views.map(|view| Expert::<Stonefall>::new(seed).rank(&view)).collect()
    };
    assert_eq!(rankings(1), rankings(1));
    assert_ne!(rankings(1), rankings(2));
}

#[test]
fn an_expert_takes_the_best_score_among_wins() {
    let mut setup = scoundrel::Setup::default();
    setup.room = vec!["9H".parse().unwrap(), "5C".parse().unwrap()];
    let view = Scoundrel::try_from(setup).unwrap().view(Player::FIRST);
    assert_eq!(Expert::<Scoundrel>::new(0).act(&view).to_string(), "fight 5C bare");
}

/// The fewest sets that empty `hand`, found by trying every Show in every order.
fn fewest_sets_by_brute_force(hand: Hand) -> usize {
    let len = hand.len() as u8;
    let mut counts = Vec::new();
    for first in 0..len {
        for last in first..len {
            if let Ok((rest, _)) = hand.show(Position::new(first), Position::new(last)) {
                counts.push(1 + fewest_sets_by_brute_force(rest));
            }
        }
    }
    counts.into_iter().min().unwrap_or(0)
}

#[test]
fn fewest_sets_matches_trying_every_order() {
    for seed in 0..120 {
        let dealt = Scout::new(scout::Rules::new(3).unwrap(), seed).hand(Player::FIRST).unwrap();
        let cards: Vec<_> = dealt.iter().take(seed as usize % 8).collect();
        let hand = Hand::new(&cards).unwrap();
        assert_eq!(fewest_sets(&hand), fewest_sets_by_brute_force(hand), "{cards:?}");
    }
}

#[test]
fn fewest_sets_counts_a_hand_of_two_long_runs() {
    let rising = "1/10 2/10 3/10 4/10 5/10 6/10 7/10 8/10 9/10";
    let falling = "9/1 8/9 7/8 6/7 5/6 4/5 3/4 2/3 1/2";
    let hand: Hand = format!("{rising} {falling}").parse().unwrap();
    assert_eq!(fewest_sets(&hand), 2);
}
