//! Following a game that somebody else deals.

use cards_testkit::following::{assert_impossible, the_view_is_the_real_one, told};
use cards_testkit::for_all_dealt_games;
use stonefall::{Card, CardSet, Effect, Event, Follower, Game, Player, Report, Rules, Stonefall};

use crate::positions::{cards, first_floor};

const FIRST_HAND: &str = "2H 2D 3D 4S 5S 6S 7S 8S";

/// A follower that has been told [`FIRST_HAND`] and then `reports`, with commas between them.
fn follower(reports: &str) -> Follower<Stonefall> {
    told(Rules::default(), 0, &format!("{FIRST_HAND},{reports}"))
}

/// `follower` after more `reports`, with commas between them.
#[track_caller]
fn after(follower: &Follower<Stonefall>, reports: &str) -> Follower<Stonefall> {
    let mut follower = follower.clone();
    for report in reports.split(',') {
        follower.report(report.parse().unwrap()).unwrap();
    }
    follower
}

fn question(follower: &Follower<Stonefall>) -> String {
    follower.question().unwrap().to_string()
}

/// A follower whose last move heals `4S 5S`, draws two cards and clears the floor.
fn waiting_for_all_three() -> Follower<Stonefall> {
    let reports = "AH AD 3D 4S 5S 6S 7S 8S,2C 3C AD,\
                   play 4S at 1,discard 5S,play AH AD at 0";
    told(Rules::default(), 0, reports)
}

/// A follower whose Tavern is the groups `(9D 10C 10D 10H 10S) (AC AD AH AS 2C)`. The hand is
/// `7D 8D 8H 8S`, and the monsters in slots 0 and 1 have 7 and 8 health left.
fn near_the_end_of_the_tavern() -> Follower<Stonefall> {
    let reports = "AC AD AH AS 2C 2D 2H 2S,KC KS 2C,\
                   jester,3C 3D 3H 3S 4C 4D 4H 4S,\
                   jester,5C 5D 5H 5S 6C 6D 6H 6S,\
                   play 5H at 2,AC AD AH AS 2C,\
                   discard 5C,discard 5S,discard 6C,discard 6H,discard 6S,\
                   play 6D at 0,7C 7H 7S 8C 8H 8S,\
                   discard 7C,discard 7H,discard 7S,discard 8C,\
                   play 5D at 1,7D 8D 9C 9H 9S,\
                   discard 9C,discard 9H,discard 9S";
    told(Rules::default(), 0, reports)
}

/// The cards that a player sees after a move.
struct Seen {
    healed: Vec<Card>,
    drawn: Vec<Card>,
    floor: Vec<Card>,
}

impl Seen {
    fn in_effect(effect: Effect) -> Self {
        let drawn = effect.drawn.iter().collect();
        let mut seen = Self { healed: Vec::new(), drawn, floor: Vec::new() };
        if let Event::Played { healed, new_floor, .. } = effect.event {
            seen.healed.extend(healed);
            seen.floor.extend(new_floor.into_iter().flatten());
        }
        seen
    }
}

/// The hand and the first floor of a new game, as one report.
fn opening(game: &Stonefall) -> Report {
    Report::Cards(game.hand().iter().chain(first_floor(game)).collect())
}

#[test]
fn a_follower_has_the_real_view_at_every_step() {
    the_view_is_the_real_one::<Stonefall>(
        |game, _| vec![opening(game)],
        |_, _, step| {
            let seen = Seen::in_effect(step.effect);
            let mut reports = vec![Report::Move(step.action)];
            for cards in [seen.healed, seen.drawn, seen.floor] {
                if !cards.is_empty() {
                    reports.push(Report::Cards(cards));
                }
            }
            reports
        },
    );
}

#[test]
fn a_card_is_accepted_exactly_where_it_could_have_come() {
    for_all_dealt_games::<Stonefall>(20, |record| {
        let mut before = record.start().view(Player::FIRST);
        let mut follower = Follower::new(before.rules(), Player::FIRST);
        follower.report(opening(record.start())).unwrap();
        for step in record.steps() {
            let seen = Seen::in_effect(step.effect);
            let mut tavern_groups: Vec<CardSet> = before.tavern().groups().collect();
            tavern_groups.push(seen.healed.iter().copied().collect());

            follower.report(step.action.into()).unwrap();
            check_and_report(&mut follower, seen.healed, &[before.discard()]);
            check_and_report(&mut follower, seen.drawn, &tavern_groups);
            check_and_report(&mut follower, seen.floor, &[before.monsters().cards()]);
            before = step.game.view(Player::FIRST);
        }
    });
}

/// Puts every card of the pack in place of each of the `real` ones. The follower must accept just
/// those from the real card's group that aren't in the report already. Then reports the real cards.
fn check_and_report(follower: &mut Follower<Stonefall>, real: Vec<Card>, groups: &[CardSet]) {
    for (place, &real_card) in real.iter().enumerate() {
        let group = groups.iter().find(|group| group.contains(real_card)).unwrap();
        for substitute in CardSet::ALL {
            let is_new = substitute == real_card || !real.contains(&substitute);
            let mut cards = real.clone();
            cards[place] = substitute;
            let report = Report::Cards(cards);
            let is_accepted = follower.clone().report(report.clone()).is_ok();
            assert_eq!(is_accepted, is_new && group.contains(substitute), "{report}");
        }
    }
    if !real.is_empty() {
        follower.report(Report::Cards(real)).unwrap();
    }
}

#[test]
fn each_question_says_what_to_report() {
    assert_eq!(question(&told(Rules::default(), 0, "")), "the 8 cards drawn");
    assert_eq!(question(&follower("")), "the floor's 3 cards");
    assert_eq!(question(&follower("2S 3C AD")), "your move");
    assert_eq!(question(&follower("2S 3C AD,play 4S at 0")), "your move");
    assert_eq!(question(&follower("2S 3C AD,play 2D at 0")), "the card drawn");
    assert_eq!(question(&follower("2S 3C AD,jester")), "the 8 cards drawn");

    let heals_one = "AH 3H 4S 5S 6S 7S 8S 9S,2S 3C AD,play 4S at 0,discard 3H,play AH at 1";
    assert_eq!(question(&told(Rules::default(), 0, heals_one)), "the card healed");
}

#[test]
fn the_questions_are_the_heal_then_the_draw_then_the_floor() {
    let waiting = waiting_for_all_three();
    assert_eq!(question(&waiting), "the 2 cards healed");
    assert_eq!(question(&after(&waiting, "4S 5S")), "the 2 cards drawn");
    assert_eq!(question(&after(&waiting, "4S 5S,9C 10C")), "the floor's 3 cards");
    assert_eq!(question(&after(&waiting, "4S 5S,9C 10C,KS QS JS")), "your move");
}

#[test]
fn there_is_no_view_until_all_the_new_cards_are_reported() {
    let waiting = waiting_for_all_three();
    assert_eq!(waiting.view(), None);
    assert_eq!(after(&waiting, "4S 5S,9C 10C").view(), None);

    let view = after(&waiting, "4S 5S,9C 10C,KS QS JS").view().unwrap();
    assert_eq!(view.hand().to_string(), "3D 6S 7S 8S 9C 10C");
    assert_eq!(view.floor().attack(), 13 + 12 + 11);
}

#[test]
fn one_report_may_answer_several_questions_but_each_in_full() {
    let waiting = waiting_for_all_three();
    let expected = after(&waiting, "4S 5S,9C 10C,KS QS JS").view();
    for reports in ["4S 5S 9C 10C KS QS JS", "4S 5S 9C 10C,KS QS JS", "4S 5S,9C 10C KS QS JS"] {
        assert_eq!(after(&waiting, reports).view(), expected);
    }
    assert_impossible(
        &waiting,
        &[
            ("-", "that should be 2 cards, not 0"),
            ("4S", "that should be 2 cards, not 1"),
            ("4S 5S 9C", "that should be 2 cards, not 3"),
            ("4S 5S 9C 10C KS", "that should be 2 cards, not 5"),
            ("4S 5S 9C 10C KS QS", "that should be 2 cards, not 6"),
            ("4S 5S 9C 10C KS QS JS 9S", "that should be 2 cards, not 8"),
        ],
    );
}

#[test]
fn a_lost_game_ends_the_questions() {
    let rules = Rules::default().with_jesters(0).unwrap();
    let lost = told::<Stonefall>(rules, 0, "AC AD AH AS 2C 2D 2H 2S,KC KS QC,play 2C at 0");
    assert_eq!(lost.question(), None);
    assert_eq!(lost.foregone(), None);
    assert_impossible(&lost, &[("discard AC", "the game is over"), ("9C", "the game is over")]);
}

#[test]
fn an_impossible_move_is_refused_with_the_cause() {
    assert_impossible(
        &follower("2S 3C AD"),
        &[("9C", "what comes next is your move"), ("play 4S at 2", "no monster in slot 2")],
    );
}

#[test]
fn an_impossible_floor_is_refused_with_the_cause() {
    assert_impossible(
        &follower(""),
        &[
            ("2C 3C 4H", "4H is not in this deck"),
            ("2C 3C 2C", "2C appears twice"),
            ("2C 3C", "that should be 3 cards, not 2"),
            ("-", "that should be 3 cards, not 0"),
            ("jester", "what comes next is the floor's 3 cards"),
        ],
    );
    assert_impossible(
        &after(&waiting_for_all_three(), "4S 5S,9C 10C"),
        &[("KS QS 2C", "2C has already been seen"), ("KS QS AD", "AD has already been seen")],
    );
}

#[test]
fn an_impossible_draw_is_refused_with_the_cause() {
    assert_impossible(
        &follower("2S 3C AD,play 2D at 0"),
        &[
            ("2H", "2H has already been seen"),
            ("KH", "KH is not in this deck"),
            ("9C 10C", "that should be 1 card, not 2"),
        ],
    );
    assert_impossible(
        &follower("2S 3C AD,play 4S at 0,discard 5S,play 2H at 1,4S 5S,discard 6S,play 2D at 1"),
        &[("4S 9C", "4S can't come yet"), ("9C 9C", "9C appears twice")],
    );
}

#[test]
fn an_impossible_heal_is_refused_with_the_cause() {
    assert_impossible(
        &follower("2S 3C AD,play 4S at 0,discard 5S,play 2H at 1"),
        &[
            ("4S 6S", "6S is not in the discard pile"),
            ("4S 2H", "2H is not in the discard pile"),
            ("4S 4S", "4S appears twice"),
        ],
    );
}

#[test]
fn a_draw_may_be_named_in_any_order_but_empties_the_upper_group_first() {
    let drawing_seven = after(
        &near_the_end_of_the_tavern(),
        "play 8H at 1,3C 3D 3H 3S 4C 4D 4H 4S,discard 8D,discard 8S,play 7D at 0",
    );
    assert_eq!(drawing_seven.foregone(), None);
    assert_impossible(&drawing_seven, &[("AC AD AH 9D 10C 10D 10H", "AC can't come yet")]);

    let view = after(&drawing_seven, "AC 10S AD 9D 10C 10D 10H,3C 4C 5C").view().unwrap();
    assert_eq!(view.hand().to_string(), "AC AD 9D 10C 10D 10H 10S");
}

#[test]
fn a_heal_is_foregone_only_if_it_takes_the_whole_discard_pile() {
    let whole_pile = follower("2S 3C AD,play 4S at 0,discard 5S,play 2H at 1");
    assert_eq!(whole_pile.foregone(), Some(Report::Cards(cards("4S 5S"))));

    let part_of_the_pile = after(&near_the_end_of_the_tavern(), "play 8H at 1");
    assert_eq!(part_of_the_pile.foregone(), None);
}

#[test]
fn a_draw_is_foregone_only_if_it_takes_whole_groups() {
    let whole_group = after(&near_the_end_of_the_tavern(), "play 7D at 0");
    assert_eq!(whole_group.foregone(), Some(Report::Cards(cards("9D 10C 10D 10H 10S"))));

    assert_eq!(follower("2S 3C AD,play 2D at 0").foregone(), None);
}

#[test]
fn a_move_and_a_floor_are_never_foregone() {
    assert_eq!(follower("2S 3C AD").foregone(), None);
    assert_eq!(follower("").foregone(), None);
}

#[test]
fn a_stored_follower_keeps_its_form() {
    let text = concat!(
        r#"{"game":"stonefall","format":1,"#,
        r#""rules":{"difficulty":"normal","jesters":2,"shield":"target"},"#,
        r#""player":0,"reports":["2H 2D 3D 4S 5S 6S 7S 8S","2S 3C AD","jester"]}"#,
    );
    let loaded: Follower<Stonefall> = serde_json::from_str(text).unwrap();
    assert_eq!(loaded, follower("2S 3C AD,jester"));
    assert_eq!(serde_json::to_string(&loaded).unwrap(), text);

    let with_an_illegal_move = text.replace(r#""jester""#, r#""discard 2H""#);
    let error = serde_json::from_str::<Follower<Stonefall>>(&with_an_illegal_move).unwrap_err();
    assert!(error.to_string().contains("index 2 is impossible"));
}

#[test]
fn a_follower_in_format_2_keeps_its_meaning() {
    cards_testkit::golden::assert_format_2_follower::<Stonefall>(
        Rules::default(),
        "play 4C at 2,discard 2C",
    );
}

#[test]
fn cards_have_no_order_to_report() {
    let opening = "2C 4C 4H 5S 7S 8C 10C 10D,5C 6C 7C";
    let follower = told::<Stonefall>(Rules::default(), 0, opening);
    assert_impossible(&follower, &[("order 7C 6C 5C", "your move")]);
}
