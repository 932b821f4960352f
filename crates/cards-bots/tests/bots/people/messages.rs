//! Levels and challenges as text, and what a client is sent.

use cards_bots::{Challenge, Level};

const LEVELS: &str = "a level from 1 to 5, or beginner, casual, skilled, strong or expert";

#[test]
fn every_level_parses_from_its_name_and_its_number() {
    for level in Level::ALL {
        assert_eq!(level.to_string().parse(), Ok(level));
        assert_eq!(level.number().to_string().parse(), Ok(level));
    }
}

#[test]
fn a_level_parses_in_any_case_with_stray_spaces_and_a_prefix() {
    for text in ["SKILLED", " Skilled\n", " 3 ", "+3", "03", "level:3", "Level 3", "LEVEL-skilled"]
    {
        assert_eq!(text.parse(), Ok(Level::Skilled), "{text:?}");
    }
}

#[test]
fn a_text_that_is_no_level_is_told_the_choices() {
    for text in ["0", "6", "259", "-3", "3.0", "level", "casual 2", "leveé"] {
        let error = text.parse::<Level>().unwrap_err();
        assert_eq!(error.to_string(), format!("expected {LEVELS}, but found {text:?}"));
    }
    let error = " ".parse::<Level>().unwrap_err();
    assert_eq!(error.to_string(), format!("expected {LEVELS}, but the text ends"));
}

#[test]
fn a_challenge_prints_and_parses_as_its_name() {
    let names =
        [(Challenge::Easy, "easy"), (Challenge::Medium, "medium"), (Challenge::Hard, "hard")];
    for (challenge, name) in names {
        assert_eq!(challenge.to_string(), name);
        assert_eq!(format!(" {} ", name.to_uppercase()).parse(), Ok(challenge));
    }
}

#[test]
fn an_error_repeats_only_the_start_of_a_long_text() {
    let error = "é".repeat(10_000).parse::<Challenge>().unwrap_err();
    let excerpt = "é".repeat(24);
    assert_eq!(error.to_string(), format!("expected easy, medium or hard, but found {excerpt:?}"));
}

#[cfg(feature = "serde")]
mod with_serde {
    use cards_bots::scoundrel::Expert;
    use cards_bots::{Challenge, Level, rate_deal};
    use scoundrel::{Player, Record, Scoundrel, Setup};
    use serde_json::{from_value, json, to_value};

    #[test]
    fn levels_and_challenges_are_stored_as_their_names() {
        assert_eq!(to_value(Level::Strong).unwrap(), "strong");
        assert_eq!(to_value(Challenge::Medium).unwrap(), "medium");
        assert_eq!(from_value::<Level>(json!("strong")).unwrap(), Level::Strong);
        assert_eq!(from_value::<Challenge>(json!("medium")).unwrap(), Challenge::Medium);
        assert!(from_value::<Level>(json!("medium")).is_err());

        let choice = (Level::Strong, Challenge::Medium);
        let bytes = postcard::to_allocvec(&choice).unwrap();
        assert_eq!(postcard::from_bytes(&bytes), Ok(choice));
    }

    #[test]
    fn remarks_forecasts_and_ratings_are_sent_as_their_fields() {
        // With 5 health, the player has to drink before fighting.
        let mut setup = Setup::default();
        setup.health = 5;
        setup.room = vec!["9H".parse().unwrap(), "8C".parse().unwrap()];
        let game = Scoundrel::try_from(setup).unwrap();
        let forecasts = Expert::new(0).values(&game);
        assert_eq!(to_value(forecasts).unwrap(), json!([{"win_chance": 1.0, "margin": 6.0}]));
        assert_eq!(to_value(rate_deal(&game)).unwrap(), json!({"win_rate": 1.0, "is_fair": true}));

        let mut record = Record::from_position(game);
        record.apply("fight 8C bare".parse().unwrap()).unwrap();
        let remarks = Expert::new(0).review(&record, Player::FIRST);
        let expected = json!([{
            "index": 0,
            "played": "fight 8C bare",
            "best": "drink 9H",
            "win_chance": 1.0,
            "loss": 1.0,
            "uncertainty": 0.0,
            "margin_loss": 9.0,
        }]);
        assert_eq!(to_value(remarks).unwrap(), expected);
    }
}
