//! Following a match, keeping its score, and starting one from a list of cards.

use cards_testkit::following::{assert_impossible, the_view_is_the_real_one, told};
use cards_testkit::{for_all, playout, starts};
use scout::{Card, Ending, Event, Game, PadError, Player, Report, Rules, ScorePad, Scout};

#[test]
fn a_follower_has_the_real_view_at_every_step() {
    let dealt =
        |game: &Scout, player| game.hand(player).filter(|_| !game.is_over()).map(Report::Hand);
    the_view_is_the_real_one::<Scout>(
        |game, player| dealt(game, player).into_iter().collect(),
        |follower, _, step| {
            let me = follower.player();
            let mut reports = vec![match step.effect.event {
                _ if step.effect.player == me => step.action.into(),
                Event::Showed { set, .. } => Report::Show(set),
                Event::Scouted { end, and_show: true, .. } => Report::ScoutAndShow(end),
                Event::Scouted { end, .. } => Report::Scout(end),
                _ => Report::Oriented,
            }];
            if let Some(round) = step.effect.ending.and(step.game.last_round()) {
                // It has to be told only where it can't know.
                let mut ahead = follower.clone();
                ahead.report(reports[0]).unwrap();
                if let Some(scout::Question::RivalsMove(_)) = ahead.question().filter(|_| {
                    ahead.view().map(|view| view.round())
                        == follower.view().map(|view| view.round())
                }) {
                    assert!(matches!(round.ending(), Ending::Unbeaten(_)));
                    reports.push(Report::Stuck);
                }
                let hands = Player::all(5)
                    .zip(round.hands())
                    .filter(|(seat, hand)| *seat != me && !hand.is_empty());
                reports
                    .extend(hands.map(|(_, hand)| Report::Hand(hand)).chain(dealt(&step.game, me)));
            }
            reports
        },
    );
}

const OF_THREE: &str =
    "1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3 2/4 2/5 2/6,keep,oriented,oriented,show 0";

#[test]
fn impossible_reports_name_their_cause() {
    let told =
        |reports: &str| told::<Scout>(Rules::new(3).unwrap(), 0, &format!("{OF_THREE},{reports}"));
    let cases = [
        ("show 3/1", "3/1 is in seat 0's hand"),
        ("show 2/1", "2/1 has already been seen"),
        ("show 10/2", "not in this deck"),
        ("scout right", "one card"),
        ("show 1", "next is seat 1's move"),
        ("stuck", "seat 1 has a move"),
    ];
    assert_impossible(&told(""), &cases);
    assert_impossible(&told("show 8/3 8/4"), &[("show 7/3 7/4", "lowest number must be higher")]);
    assert_impossible(
        &told("scout left"),
        &[("show 2/1", "2/1 is in seat 1's hand"), ("scout left", "no Active Set")],
    );
    assert_impossible(
        &told("show 9/2 9/3 9/4 9/5 9/6 9/7 9/8,scout left,scout left at 0"),
        &[("3/4", "5 cards, not 1")],
    );
    let scouted = told("show 9/2 9/3 9/4 9/5 9/6 9/7 9/8,scout left,scout left at 0,skip");
    assert_impossible(
        &scouted,
        &[("3/4 3/5 3/6 3/7 3/8 4/5 4/6 4/7 4/8 5/6 5/7 5/8 6/7", "2/9 is in seat 2's hand")],
    );
}

#[test]
fn skipping_the_hands_keeps_the_scores_except_where_two_players_need_them() {
    let reports = format!(
        "{OF_THREE},show 9/2 9/3 9/4,scout left,scout left at 0,skip,skip,{}",
        OF_THREE.split(',').next().unwrap()
    );
    let view = told::<Scout>(Rules::new(3).unwrap(), 0, &reports).view().unwrap();
    assert!(view.seats().iter().map(|seat| seat.total()).eq([-12, 3, -13]));

    // A hand that was skipped is made up, and claims no card.
    for hand in [
        "2/9 3/4 3/5 3/6 3/7 3/8 4/5 4/6 4/7 4/8 5/6 5/7 5/8",
        "2/9 8/9 7/9 6/9 5/9 7/8 6/8 5/8 4/8 6/7 5/7 4/7 3/7",
    ] {
        told::<Scout>(
            Rules::new(3).unwrap(),
            0,
            &format!("{OF_THREE},show 9/2 9/3 9/4,scout left,scout left at 0,skip,{hand}"),
        );
    }

    let spent = "1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3 2/4 9/8,keep,oriented,show 0-3,scout left,scout left,scout left,stuck";
    let two = told::<Scout>(Rules::new(2).unwrap(), 0, spent);
    let hand = "1/2 1/3 1/4 3/4 3/5 3/6 3/7 3/8 3/9 4/5 4/6 4/7 4/8 4/9";
    assert_impossible(
        &two,
        &[("skip", "next is the 14 cards that seat 1 has left"), (hand, "isn't stuck")],
    );
}

#[test]
fn the_pad_adds_up_what_a_real_match_does() {
    for_all(100, starts::<Scout>(), |(start, seed)| {
        let (mut pad, games) =
            (ScorePad::new(start.rules()), playout(Scout::new(start.rules(), seed), seed));
        for game in games
            .windows(2)
            .filter(|pair| pair[0].seats()[0].scores() != pair[1].seats()[0].scores())
            .map(|pair| &pair[1])
        {
            game.last_round().unwrap().scores().for_each(|score| pad.enter(score).unwrap());
            assert!(
                pad.totals().into_iter().eq(game.seats().iter().map(|seat| seat.total()))
                    && pad.outcome() == game.outcome()
            );
        }
        assert_eq!(pad.enter("0 0 1".parse().unwrap()), Err(PadError::MatchOver));
    });
}

#[test]
fn the_pad_refuses_a_slip_and_keeps_the_rest() {
    let mut pad = ScorePad::new(Rules::new(2).unwrap());
    pad.enter("6, 3, 3 UNBEATEN".parse().unwrap()).unwrap();
    let before = pad.clone();
    for (line, error) in [
        ("1 1 0", PadError::AlreadyEnded(Player::FIRST)),
        ("44 2 6", PadError::TooManyCards(22)),
        ("1 4 6", PadError::TooManyChips),
    ] {
        assert!(pad.enter(line.parse().unwrap()) == Err(error) && pad == before);
    }
    assert!(
        ["4 2", "4 2 6 7", "4 -2 6", "999 0 0"]
            .iter()
            .all(|line| line.parse::<scout::RoundScore>().is_err())
    );
    assert_eq!(pad.undo().map(|score| score.total()), Some(9));
}

#[test]
fn a_list_of_cards_starts_the_match_that_dealt_them() {
    for rules in (2..=5).map(|players| Rules::new(players).unwrap()) {
        let game = Scout::new(rules, 7);
        let cards: Vec<Card> = Player::all(5)
            .filter_map(|seat| game.hand(seat))
            .chain([game.reserve()])
            .flatten()
            .collect();
        assert_eq!(Scout::from_deal(rules, &cards, 7), Ok(game));
        assert!(
            Scout::from_deal(rules, &cards[1..], 7).unwrap_err().to_string().contains("is missing")
        );
    }
}
