//! The built-in agents. Seeds from 1,000,000 on are kept for the published figures.

use cards_bots::arena::Arena;
use cards_bots::scout::fewest_sets;
use cards_bots::{Agent, Estimate, Ismcts, Random};
use cards_core::{ActionList, Game, Player};
use scoundrel::{FleeOrder, FourthCard, Scoundrel, WeaponLimit};
use scout::{Capture, Hand, Position, Scout};
use stonefall::{Difficulty, Shield, Stonefall};

pub(crate) fn scoundrel_rules() -> impl Iterator<Item = scoundrel::Rules> {
    (0..8).map(|bits: usize| {
        scoundrel::Rules::default()
            .with_weapon_limit([WeaponLimit::Weaker, WeaponLimit::WeakerOrEqual][bits & 1])
            .with_flee_order([FleeOrder::Shuffled, FleeOrder::Kept][bits >> 1 & 1])
            .with_fourth_card([FourthCard::CarriesOver, FourthCard::Optional][bits >> 2])
    })
}

/// Lets each of `agents` try every position of a game that they take turns to play.
fn play_legally<G: Game>(
    rules: G::Rules,
    mut agents: [Box<dyn Agent<G>>; 2],
    mut rank: impl FnMut(&G::View) -> Vec<Estimate<G::Action>>,
) {
    let (mut game, mut search, mut random) = (G::new(rules, 3), Ismcts::new(0, 3), Random::new(0));
    for turn in 0.. {
        let view = game.view(game.current_player().unwrap_or(Player::FIRST));
        let (legal, ranking) = (game.legal_actions(), rank(&view));
        assert!(
            ranking.len() == legal.len()
                && legal.iter().all(|action| ranking.iter().any(|hint| hint.action == action))
        );
        assert!(
            ranking.is_sorted_by(|a, b| a.value >= b.value)
                && rank(&game.view(Player::SPECTATOR)).is_empty()
        );
        // A finished game must not make them panic either.
        let actions =
            [agents[0].act(&view), agents[1].act(&view), search.act(&view), random.act(&view)];
        if legal.is_empty() {
            return;
        }
        assert!(actions.iter().all(|&action| legal.contains(action)));
        game.apply(actions[if turn % 16 == 15 { 3 } else { turn % 2 }]).unwrap();
    }
}

#[test]
fn scoundrel_bots_play_and_rank_legally_under_every_option() {
    use cards_bots::scoundrel::{Expert, Heuristic};
    let mut expert = Expert::new(0).with_samples(24);
    for rules in scoundrel_rules() {
        play_legally::<Scoundrel>(
            rules,
            [Box::new(expert.clone()), Box::new(Heuristic::default())],
            |view| expert.rank(view),
        );
    }
}

#[test]
fn stonefall_bots_play_and_rank_legally_under_every_option() {
    use cards_bots::stonefall::{Expert, Heuristic};
    let mut expert = Expert::new(0).with_samples(6);
    for n in 0..12 {
        let rules = stonefall::Rules::default()
            .with_difficulty([Difficulty::Normal, Difficulty::Hard][n % 2])
            .with_shield([Shield::Target, Shield::Floor][n / 2 % 2])
            .with_jesters(n as u8 / 4);
        play_legally::<Stonefall>(
            rules.unwrap(),
            [Box::new(expert.clone()), Box::new(Heuristic::default())],
            |view| expert.rank(view),
        );
    }
}

#[test]
fn scout_bots_play_and_rank_legally_under_every_option() {
    use cards_bots::scout::{Expert, Heuristic};
    let mut expert = Expert::new(0).with_samples(6);
    for rules in (2..=5).map(|players| scout::Rules::new(players).unwrap().with_rounds(2).unwrap())
    {
        for rules in [rules, rules.with_capture(Capture::Owner).with_turn_limit(9).unwrap()] {
            play_legally::<Scout>(
                rules,
                [Box::new(expert.clone()), Box::new(Heuristic::default())],
                |view| expert.rank(view),
            );
        }
    }
}

#[test]
fn scout_bots_cope_with_a_hand_of_41() {
    let mut setup = scout::Setup::from(&Scout::new(scout::Rules::new(5).unwrap(), 1));
    let cards: Vec<_> =
        setup.seats[1..].iter_mut().flat_map(|seat| seat.hand.split_off(1)).collect();
    setup.seats[0].hand.extend(cards);
    let mut game = Scout::try_from(setup).unwrap();
    let mut expert = cards_bots::scout::Expert::new(0).with_samples(0);
    for _ in 0..12 {
        let Some(player) = game.current_player() else { break };
        game.clone()
            .apply(cards_bots::scout::Heuristic::default().act(&game.view(player)))
            .unwrap();
        game.apply(expert.act(&game.view(player))).unwrap();
    }
}

/// Asserts that each entrant outscores the next, beyond doubt.
pub(crate) fn assert_in_order<G: Game>(arena: &Arena<'_, G>, seeds: u64, entrants: usize) {
    let report = arena.play(0..seeds).unwrap().report();
    let neighbours = report
        .differences
        .iter()
        .filter(|pair| pair.baseline == pair.entrant + 1 && pair.baseline < entrants);
    assert!(
        neighbours.clone().count() == entrants - 1
            && neighbours.clone().all(|pair| pair.score.low > 0.0),
        "{report}"
    );
}

#[test]
fn scoundrels_expert_beats_its_heuristic_and_that_beats_random() {
    let arena = Arena::<Scoundrel>::new(Default::default())
        .with_entrant("expert", |seed| cards_bots::scoundrel::Expert::new(seed).with_samples(0))
        .with_entrant("heuristic", |_| cards_bots::scoundrel::Heuristic::default());
    assert_in_order(&arena.with_entrant("random", Random::new), 150, 3);
}

#[test]
fn stonefalls_expert_beats_its_heuristic_and_that_beats_random() {
    let arena =
        Arena::<Stonefall>::new(stonefall::Rules::default().with_difficulty(Difficulty::Hard))
            .with_entrant("expert", |seed| cards_bots::stonefall::Expert::new(seed).with_samples(0))
            .with_entrant("heuristic", |_| cards_bots::stonefall::Heuristic::default());
    assert_in_order(&arena.with_entrant("random", Random::new), 60, 3);
}

#[test]
fn scouts_expert_beats_its_heuristic_and_that_beats_random() {
    let arena = || {
        Arena::<Scout>::new(scout::Rules::new(3).unwrap())
            .with_entrant("expert", |seed| cards_bots::scout::Expert::new(seed).with_samples(0))
            .with_entrant("heuristic", |_| cards_bots::scout::Heuristic::default())
    };
    assert_in_order(
        &arena().with_entrant("heuristic", |_| cards_bots::scout::Heuristic::default()),
        20,
        2,
    );
    let report = arena().with_entrant("random", Random::new).play(0..4).unwrap().report();
    assert!(report.differences[2].score.low > 0.0, "{report}");
}

#[test]
fn an_expert_replays_exactly() {
    let views = [0, 1, 2, 3].map(|deal| {
        Stonefall::new(stonefall::Rules::default().with_difficulty(Difficulty::Hard), deal)
            .view(Player::FIRST)
    });
    let rank =
        |seed| views.each_ref().map(|view| cards_bots::stonefall::Expert::new(seed).rank(view));
    assert!(rank(1) == rank(1) && rank(1) != rank(2));
}

#[test]
fn fewest_sets_matches_trying_every_order() {
    fn plain(hand: Hand) -> usize {
        let spans = (0..hand.len() as u8)
            .flat_map(|first| (first..hand.len() as u8).map(move |last| (first, last)));
        let rests = spans
            .filter_map(|(first, last)| hand.show(Position::new(first), Position::new(last)).ok());
        rests.map(|(rest, _)| 1 + plain(rest)).min().unwrap_or(0)
    }
    for seed in 0..120 {
        let dealt = Scout::new(scout::Rules::new(3).unwrap(), seed).hand(Player::FIRST).unwrap();
        let cards: Vec<_> = dealt.iter().take(seed as usize % 8).collect();
        assert_eq!(
            fewest_sets(&Hand::new(&cards).unwrap()),
            plain(Hand::new(&cards).unwrap()),
            "{cards:?}"
        );
    }
    let nested = (1..=9)
        .chain((1..=9).rev())
        .enumerate()
        .map(|(place, top)| {
            scout::Card::new(top, if place < 9 { 10 } else { top % 9 + 1 }).unwrap()
        })
        .collect::<Vec<_>>();
    assert_eq!(fewest_sets(&Hand::new(&nested).unwrap()), 2);
}

#[test]
fn an_expert_takes_the_best_score_among_wins() {
    let mut setup = scoundrel::Setup::default();
    setup.room = ["9H", "5C"].map(|card| card.parse().unwrap()).into();
    let view = Scoundrel::try_from(setup).unwrap().view(Player::FIRST);
    assert_eq!(cards_bots::scoundrel::Expert::new(0).act(&view).to_string(), "fight 5C bare");
}
