//! Whole games through `companion`, as a player at a real table would type them.

use std::fs;

use cards_bots::{Agent, BotGame};
use cards_core::notation::Spaced;
use cards_core::{Follow, Follower, Game, Player};
use scoundrel::Scoundrel;
use scout::{Event, Scout};
use serde::de::DeserializeOwned;
use stonefall::Stonefall;

use crate::{assert_says, run_in, scratch};

/// Types `lines` into the companion, and checks that it ends with the `real` game's outcome, on
/// screens that all fit 80 by 24.
fn assert_follows<G: Follow>(flags: &str, lines: &[String], real: &G)
where
    Follower<G>: DeserializeOwned,
{
    let directory = scratch(&flags.replace(' ', ""));
    let input = lines.join("\n") + "\nsave saved.json\n";
    let output = run_in(&directory, &format!("companion {flags}"), input).unwrap();
    assert!(!output.contains("No: "), "{output}");
    assert_says(&output, &["Game over", "Type `review`"]);

    let saved = fs::read(directory.join("saved.json")).unwrap();
    let follower: Follower<G> = serde_json::from_slice(&saved).unwrap();
    assert_eq!(cards_core::View::outcome(&follower.view().unwrap()), real.outcome());

    assert!(output.lines().all(|line| line.chars().count() <= 80 || line.contains("--resume")));
    for (screen, _) in output.split("\n\n").filter_map(|text| text.split_once("\nYour move")) {
        assert!(screen.lines().count() < 24, "{screen}");
    }
}

fn heuristic<G: BotGame>(game: &G, player: Player) -> G::Action {
    G::Heuristic::default().act(&game.view(player))
}

/// The lines for a solo game, given what its player reports of the `deal` and `after` each move.
/// A follower tells which of those are foregone, and so are not asked for.
fn solo_lines<G: BotGame + Follow>(
    game: &mut G,
    deal: Vec<String>,
    after: impl Fn(G::Effect) -> Vec<String>,
) -> Vec<String> {
    let mut reports = deal;
    while let Some(player) = game.current_player() {
        let action = heuristic(game, player);
        reports.push(action.to_string());
        reports.extend(after(game.apply(action).unwrap()));
    }
    let mut follower = Follower::<G>::new(game.rules(), Player::FIRST);
    reports.retain(|report| {
        let is_asked_for = follower.foregone().is_none();
        follower.report(report.parse().unwrap()).unwrap();
        is_asked_for
    });
    reports
}

#[test]
fn scoundrel_is_followed_to_its_end() {
    let mut game = Scoundrel::new(scoundrel::Rules::ORIGINAL, 5);
    let deal = vec![game.room().to_string()];
    let new_room =
        |effect: scoundrel::Effect| effect.new_room.iter().map(ToString::to_string).collect();
    let lines = solo_lines(&mut game, deal, new_room);
    assert_follows("scoundrel --original", &lines, &game);
}

#[test]
fn stonefall_is_followed_to_its_end() {
    let hard = stonefall::Rules::default().with_difficulty(stonefall::Difficulty::Hard);
    let mut game = Stonefall::new(hard.with_jesters(0).unwrap(), 42);
    let floor = Spaced(game.floor().iter().map(|(_, monster)| monster.card())).to_string();
    let deal = vec![game.hand().to_string(), floor];
    let lines = solo_lines(&mut game, deal, |effect| {
        let mut reports = vec![effect.drawn.to_string()];
        if let stonefall::Event::Played { healed, new_floor, .. } = effect.event {
            reports.insert(0, healed.to_string());
            reports.extend(new_floor.map(|floor| Spaced(floor.iter()).to_string()));
        }
        reports.retain(|cards| cards != "-");
        reports
    });
    assert_follows("stonefall --difficulty hard --jesters 0", &lines, &game);
}

#[test]
fn scout_is_followed_to_its_end() {
    let me = Player::new(3);
    let mut game = Scout::new(scout::Rules::new(5).unwrap().with_rounds(2).unwrap(), 1);
    let short = |cards: String| cards.replace("10", "0").replace('/', "");
    let mut lines = vec![short(game.hand(me).unwrap().to_string())];
    while let Some(player) = game.current_player() {
        let action = heuristic(&game, player);
        let effect = game.apply(action).unwrap();
        match effect.event {
            Event::Showed { set, .. } => lines.push(short(set.to_string())),
            _ if player == me => lines.push(action.to_string()),
            Event::Scouted { card, and_show: false, .. } => lines.push(format!("scout {card}")),
            Event::Scouted { end, .. } => lines.push(format!("sas {end}")),
            _ => {}
        }
        if effect.ending.is_some() && !game.is_over() {
            lines.push(game.hand(me).unwrap().to_string());
        }
    }
    assert_follows("scout --players 5 --rounds 2 --seat 3", &lines, &game);
}
