//! Moves as people type them.

use cards_apps::typed::{Reading, Typing};
use cards_core::chance::below;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use scoundrel::{Game, Scoundrel};
use scout::Scout;
use stonefall::Stonefall;

/// What `line` comes to: its moves with `; ` between them, a question, or `No: ` and a refusal.
/// Answers to its questions follow ` >> `.
fn meaning<G: Typing>(game: &G, line: &str) -> String {
    let mut parts = line.split(" >> ");
    let view = game.view(game.current_player().unwrap());
    let mut reading = match G::read_move(&view, parts.next().unwrap()) {
        Ok(reading) => reading,
        Err(refusal) => return format!("No: {refusal}"),
    };
    for answer in parts {
        let Reading::Unsure(question) = reading else { panic!("{line}: nothing is asked") };
        let Some(answered) = question.answer(answer) else { return "No: no answer".into() };
        reading = answered;
    }
    match reading {
        Reading::Sure(moves) => {
            moves.iter().map(ToString::to_string).collect::<Vec<_>>().join("; ")
        }
        Reading::Unsure(question) => question.text().into(),
    }
}

/// Each case is lines with `|` between them, and what they all come to: the moves, the end of a
/// question, or `No: ` and a part of the refusal.
#[track_caller]
fn assert_read<G: Typing>(game: &G, cases: &[(&str, &str)]) {
    let mut failures = Vec::new();
    for (lines, expected) in cases {
        for line in lines.split('|') {
            let found = meaning(game, line);
            let is_right = match expected.strip_prefix("No: ") {
                Some(cause) => found.starts_with("No: ") && found.contains(cause),
                None if expected.ends_with('?') => found.ends_with(expected),
                None => found == *expected,
            };
            if !is_right {
                failures.push(format!("`{line}` should be `{expected}`, not `{found}`"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

/// Makes the `moves`, which are in notation with commas between them.
fn make_moves<G: Typing>(game: &mut G, moves: &str) {
    for action in moves.split(',') {
        game.apply(action.parse().unwrap()).unwrap();
    }
}

fn cards(text: &str) -> Vec<scoundrel::Card> {
    text.split(' ').map(|card| card.parse().unwrap()).collect()
}

fn room(room: &str, weapon: Option<&str>) -> Scoundrel {
    let mut setup = scoundrel::Setup::default();
    setup.room = cards(room);
    setup.dungeon = cards("2C");
    setup.weapon = weapon.map(|weapon| weapon.parse().unwrap());
    setup.try_into().unwrap()
}

#[test]
fn scoundrel_moves_are_read_as_people_type_them() {
    let cases = [
        ("avoid|Run away|skip this room|escape|scoop|FLEE!|leave the room", "flee"),
        ("fight 8S|8s|8♠|♠8|attack the 8 of spades|fight 8|８Ｓ|8 ♤\u{FE0F}", "fight 8S bare"),
        ("5D|take 5♦️|equip|wield 5◆|take the weapon|weapon 5D", "equip 5D"),
        ("drink|th|10❤️|use 10H|heal", "drink 10H"),
        ("fight", "8S or KC?"),
        ("fight >> k|fight >> clubs|fight >> KC", "fight KC bare"),
        ("dance|fight dragons|b|8S?", "No: `fight 8S bare`"),
        ("flee 8S|don't flee|next 5D", "No: a room is left whole"),
        ("leave", "No: `quit`"),
        ("8S KC", "No: one at a time"),
        ("drink and fight 10H|equip 5D bare", "No: speaks of both"),
        ("Q", "No: no card of rank Q"),
        (
            "fight a monster|fight a club|drink a potion|take a weapon|fight a 8",
            "No: could be an Ace",
        ),
    ];
    assert_read(&room("8S KC 5D 10H", None), &cases);

    let cases = [
        ("fight 8S|8S", "with the weapon (w)?"),
        (
            "8S w|fight 8S with 7D|fight 8S, with my weapon|8 weapon|8S >> w|8S >> with the weapon",
            "fight 8S armed",
        ),
        ("kc b|fight king bare-handed|KC without weapon|KC >> bare-handed", "fight KC bare"),
        ("8S bare with weapon|8S b w", "No: either bare-handed or with the weapon"),
        ("8S no|8S without", "No: doesn't fit"),
        ("fight 8S with 5D|8S bare 7D", "No: one at a time"),
        ("8S >> 1|8S >> b w|8S >> 5D", "No: no answer"),
    ];
    assert_read(&room("8S KC 5D 10H", Some("7D")), &cases);
    let cases = [
        ("weapon 9", "9D or 9C?"),
        ("weapon 9 >> d", "equip 9D"),
        ("weapon 9 >> c|fight 9 with weapon", "fight 9C armed"),
        ("a w|ace weapon", "fight AS armed"),
    ];
    assert_read(&room("9D 9C 4H AS", Some("5D")), &cases);
    assert_read(&room("9H 9C 4H QC", None), &[("9", "9H or 9C?"), ("9 >> 9", "No: no answer")]);
}

#[test]
fn stonefall_moves_are_read_as_people_type_them() {
    let floor = cards("2C 3C 9S");
    let others = stonefall::MONSTERS - floor.iter().copied().collect();
    let hand = "AC 2H 2S 3S 4D 9H 10S 10H".parse().unwrap();
    let monsters = floor.into_iter().chain(others).chain([stonefall::STONE]);
    let deal: Vec<_> = monsters.chain(hand).chain(stonefall::TAVERN - hand).collect();
    let mut game = Stonefall::from_deal(Default::default(), &deal, 0).unwrap();
    let cases = [
        ("play 9H|9h|9H at", "At which slot?"),
        ("9H 2|9 at 2|play 9♡ on 9S|9H -> slot 2|9H@2|9H at 2 (9S)|hit 9S with 9H", "play 9H at 2"),
        ("9H >> 2|9H >> slot 2|9H >> 9S|9H >> 9", "play 9H at 2"),
        ("AC, 4D at 0|ac+4d 0|play ace and 4 against 2C|AC 4D at 2 of clubs", "play AC 4D at 0"),
        ("2H 2S 1|2 2 at 1", "play 2H 2S at 1"),
        ("2H 2|AC 2|AC with 2", "No: a card or a slot"),
        ("play a 9H at 2|9H on a monster|9H on a spade", "No: could be an Ace"),
        ("a + 9H at 2|ace 9H at 2|play 9H with AC at 2", "play AC 9H at 2"),
        ("9H on 9|hit 9 with 9H|on slot 2 with 9H|9H on 2 >> 2", "play 9H at 2"),
        ("9H on 2|hit 2 with 9H", "At which slot?"),
        ("9H on 2 >> 2C", "play 9H at 0"),
        ("2 at 0|10 at 0", "No: You hold"),
        ("9H 9H at 0", "No: appears twice"),
        ("joker|j|use j|play a jester", "jester"),
        ("jester 9H|no jester", "No: a Jester is used alone"),
        ("play|play 9H at 7|9H at 0 1|9H at 0 (9S)|9H at KS|9H at 0 please", "No: at 0`"),
        ("play discard 9H", "No: one at a time"),
    ];
    assert_read(&game, &cases);

    make_moves(&mut game, "play 10S at 2");
    let cases = [
        ("discard 3S 4D|4D,3S|drop 3 and 4", "discard 3S; discard 4D"),
        ("discard|3S at 0", "No: `discard 3S 4D`"),
    ];
    assert_read(&game, &cases);
    make_moves(&mut game, "discard 2H,discard 3S,play 2S at 0,discard 4D");
    assert_read(&game, &[("play 9H|9H", "play 9H at 1")]);
}

/// Three players, of whom the first holds `hand`, and the others the rest of the deck in order.
fn dealt(hand: &str) -> Scout {
    let rules = scout::Rules::new(3).unwrap();
    let hand: scout::Hand = hand.parse().unwrap();
    let deal: Vec<_> = hand.iter().chain(rules.deck() - hand.cards()).collect();
    Scout::from_deal(rules, &deal, 0).unwrap()
}

#[test]
fn scout_shows_are_read_as_people_type_them() {
    let mut game = dealt("1/9 9/6 1/4 7/1 5/6 5/8 2/5 5/1 2/9 3/2 8/2 7/2");
    let cases = [
        ("K|keep it", "keep"),
        ("f|flip my hand|turn it over", "flip"),
        ("what|keep flip|don't flip|flip 3|flip reversed", "No: `keep` or `flip`"),
    ];
    assert_read(&game, &cases);

    make_moves(&mut game, "keep,keep,keep");
    let cases = [
        ("14|1/4|show 14|show 1/4|show 2|s 2|show 2 (1/4)", "show 2"),
        (
            "show 4 5|show 4,5|show 4–5|show 5—4|show 4..5|show 4 to 5|56 58|play 5/8, 5/6",
            "show 4-5",
        ),
        ("7|4-5|4 5", "No: for that position"),
        ("show|show x|show 2 please", "No: `show 2-4`"),
        ("show 6 6|56 56", "No: twice"),
        ("show 4 6|56 51", "No: neighbours"),
        ("41|show 4/1", "No: 1/4 in your hand"),
        ("13|show 13", "No: 1/3 is not in your hand"),
        ("show 3 (1/4)", "No: not at those positions"),
        ("show 5 5|show 3 2", "No: may be the numbers on"),
        ("show 11-12", "No: positions 0 to 11"),
    ];
    assert_read(&game, &cases);
}

#[test]
fn a_number_that_is_both_a_position_and_a_card_is_asked_about() {
    let mut setup = scout::Setup::from(&Scout::new(Default::default(), 0));
    for (seat, hand) in setup.seats.iter_mut().zip([
        "1/10 1/2 1/3 1/4 1/5 1/6 1/7 1/8 1/9 2/3 7/4",
        "2/4",
        "2/5",
        "2/6",
    ]) {
        seat.hand = hand.parse::<scout::Hand>().unwrap().iter().collect();
    }
    setup.phase = scout::Phase::Turn;
    let cases = [
        ("show 10", "By position that is 7/4 (p), and as cards 1/10 (c). Which?"),
        ("show 10 >> p|show 7/4", "show 10"),
        ("show 10 >> c|10", "show 0"),
    ];
    let mut game = Scout::try_from(setup.clone()).unwrap();
    assert_read(&game, &cases);

    // It is asked about even where only the position makes a legal Show.
    setup.to_move = Some(scout::Player::new(3));
    setup.seats[3].hand.push("3/4".parse().unwrap());
    game = setup.try_into().unwrap();
    make_moves(&mut game, "show 0");
    assert_read(&game, &[("show 10", "Which?")]);
}

#[test]
fn scouts_are_read_as_people_type_them() {
    let mut game = dealt("1/9 9/6 1/4 7/1 5/6 5/8 2/5 5/1 2/9 3/2 8/2 7/2");
    make_moves(&mut game, "keep,keep,keep,show 4-5");
    let hand = game.hand(scout::Player::new(1)).unwrap().to_string();
    assert!(hand.starts_with("1/2 1/3 2/4 3/4 3/5 4/5"), "{hand}");
    let cases = [
        (
            "scout l 3|left at 3|scout 5/6 at 3|scout 56 3|l after 24|s l before 3/4",
            "scout left at 3",
        ),
        (
            "l between 24 and 34|scout left at 3 (as 5/6 after 2/4)|scout >> l 3|l >> 3",
            "scout left at 3",
        ),
        ("scout right flipped 0|r f 0|scout 8/5 0|scout right 85 at 0", "scout right flipped at 0"),
        (
            "scout and show left at 3|scout & show l 3|s&s l 3|Scout‑and‑Show left 3",
            "scout-and-show left at 3",
        ),
        ("sas >> l >> 3|sas >> left 3|l at 3 and show", "scout-and-show left at 3"),
        (
            "l at 3 12 13|sas l 3 show 0-1|scout left at 3, then show 1/2 1/3",
            "scout-and-show left at 3; show 0-1",
        ),
        ("scout left and show at 3", "scout-and-show left at 3"),
        ("scout 56 as 65 at 3|l f at 3 as 6/5|scout 5/6 flipped at 3", "scout left flipped at 3"),
        ("l flipped at 3 as 5/6", "No: is 6/5 and not 5/6"),
        ("scout 8|scout 8 at 1|r 8", "No: say `8/5` for that card, or `at 8`"),
        ("l 56 12", "scout left at 12"),
        ("l 56 45|scout 56 45", "No: may be the scouted card, or shown as well"),
        ("scout 12|scout left 45", "No: not at an end"),
        ("l 12", "scout left at 12"),
        ("scout left|scout 56", "does 5/6 go (0-12)?"),
        ("scout|scout at 2", "right (r)?"),
        ("scout left right at 2", "No: one end only"),
        ("scout left 58 at 2|scout 5/8 left", "No: 5/8 is at the right end"),
        ("scout 1/9", "No: not at an end"),
        ("l at 13", "No: 0 to 12"),
        ("l at 3 4|l at 3 please", "No: doesn't fit"),
        ("l at 3 after 12", "No: two different places"),
        ("show 0 scout left", "No: the Scout comes first"),
        ("l >> 13|scout >> 3", "No: no answer"),
    ];
    assert_read(&game, &cases);
}

#[test]
fn notation_is_read_as_itself_and_no_extra_word_is_passed_over() {
    fn check<G: Typing>(rules: G::Rules) {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        for seed in 0..3 {
            let mut game = G::new(rules, seed);
            while let Some(action) = cards_core::ActionList::choose(&game.legal_actions(), &mut rng)
            {
                let found = meaning(&game, &action.to_string());
                assert!(
                    found == action.to_string() || found.starts_with("By position"),
                    "{action}: {found}"
                );
                for line in
                    [format!("{action} xyzzy"), format!("not {action}"), format!("{action} 99")]
                {
                    assert!(meaning(&game, &line).starts_with("No: "), "{line}");
                }
                game.apply(action).unwrap();
            }
        }
    }
    check::<Scoundrel>(
        scoundrel::Rules::default().with_fourth_card(scoundrel::FourthCard::Optional),
    );
    check::<Stonefall>(Default::default());
    check::<Scout>(scout::Rules::new(3).unwrap().with_turn_limit(40).unwrap());
}

/// Lines of up to five words that mean something in one game or another.
pub(crate) fn jumbles(count: usize) -> Vec<String> {
    let words: Vec<&str> =
        "show scout sas l r s & - / 0 1 2 10 255 999 3/7 37 12 at after as ♠ é ß K ks 8 \
                            fight flee play discard with w flip reversed , @"
            .split(' ')
            .collect();
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut jumble = |length: usize| {
        let picked: Vec<&str> = (0..length).map(|_| words[below(&mut rng, words.len())]).collect();
        picked.join(if length == 3 { "" } else { " " })
    };
    (1..6).cycle().take(count).map(&mut jumble).collect()
}

#[test]
fn no_jumble_of_words_makes_a_reader_panic() {
    fn check<G: Typing>(game: &G) {
        let understood =
            jumbles(5000).iter().filter(|line| !meaning(game, line).starts_with("No: ")).count();
        assert!(understood > 20, "{understood}");
    }
    let mut game = Scout::new(Default::default(), 1);
    check(&game);
    make_moves(&mut game, "keep,keep,keep,keep,show 0");
    check(&game);
    check(&Scoundrel::new(Default::default(), 1));
    check(&Stonefall::new(Default::default(), 1));
}
