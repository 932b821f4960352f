//! Files as people save them, and files that are no game at all.

use std::fs;

use serde_json::{Value, json};

use crate::{assert_says, command, crates, run, run_in, scratch};

#[test]
fn replay_reads_files_as_people_save_them() {
    for game in ["scoundrel --original", "stonefall --difficulty hard", "scout --players 2"] {
        let story = run(&format!("selfplay --bot heuristic --game {game}"), "").unwrap();
        let record = run(&format!("selfplay --bot heuristic --json --game {game}"), "").unwrap();
        let sorted =
            serde_json::to_string_pretty(&serde_json::from_str::<Value>(&record).unwrap()).unwrap();
        let windows = format!("\u{FEFF}{}", sorted.to_uppercase().replace('\n', "\r\n"));
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for file in [record.into_bytes(), windows.into_bytes(), utf16] {
            assert_eq!(run("replay -", file).unwrap().trim_end(), story.trim_end());
        }
    }
}

#[test]
fn every_example_says_what_a_wrong_file_is() {
    let crates = crates();
    for (line, message) in [
        ("play --resume scout/tests/golden/view.json", "this is a view, not"),
        ("solve scoundrel/tests/golden/view.json", "this is a view, not"),
        ("companion --resume scout/tests/golden/record.json", "this is a record, not"),
        ("replay cards-bots/tests/golden/tally.json", "this is an arena's tally, not"),
        ("replay cards-bots/weights/scout.bin", "this is a network's weights"),
        ("arena scout expert:scout/tests/golden/position.json", "this is a position, not weights"),
        ("play scout --weights cards-bots/weights/stonefall.bin", "for the game \"stonefall\""),
    ] {
        let error = run_in(&crates, line, "").unwrap_err();
        assert!(error.contains(message), "{line}: {error}");
    }
}

#[test]
#[cfg(unix)]
fn selfplay_reads_its_weights_once_and_before_any_game() {
    let weights = fs::read(crates().join("cards-bots/weights/scoundrel.bin")).unwrap();
    let line = "selfplay --game scoundrel --json --bot network";
    assert_eq!(run(&format!("{line}:/dev/stdin"), weights).unwrap(), run(line, "").unwrap());

    let mut all_games = command("selfplay --bot network:cards-bots/weights/scoundrel.bin");
    let output = all_games.current_dir(crates()).output().unwrap();
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
}

#[test]
fn utf_16_needs_its_byte_order_mark() {
    let record = run("selfplay --bot random --json --game scoundrel", "").unwrap();
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let encoded = |text: &str| text.encode_utf16().flat_map(to_bytes).collect::<Vec<u8>>();
        assert!(run("replay -", encoded(&format!("\u{FEFF}{record}"))).is_ok());
        assert_says(&run("replay -", encoded(&record)).unwrap_err(), &["byte-order mark"]);
    }
    assert_says(&run("replay -", b"{\"game\":\"\xE9\"}").unwrap_err(), &["not UTF-8"]);
}

/// The rules of the game that `play` starts with this `deal` and these `flags`.
fn rules_of_deal(name: &str, deal: &Value, flags: &str) -> Value {
    let directory = scratch(name);
    fs::write(directory.join("deal.json"), deal.to_string()).unwrap();
    run_in(&directory, &format!("play --deal deal.json {flags}"), "save saved.json\n").unwrap();
    let saved: Value =
        serde_json::from_slice(&fs::read(directory.join("saved.json")).unwrap()).unwrap();
    saved["start"]["rules"].clone()
}

#[test]
fn a_flag_changes_only_its_own_rule_of_a_deal() {
    let deal = json!({"deal": scoundrel::DECK, "rules": {"flee_order": "kept", "fourth_card": "optional"}});
    let expected =
        json!({"weapon_limit": "weaker_or_equal", "flee_order": "kept", "fourth_card": "optional"});
    assert_eq!(rules_of_deal("deal-rules", &deal, "--weapon-limit weaker_or_equal"), expected);
    assert_eq!(rules_of_deal("deal-rules", &deal, "--original"), expected);
    assert_eq!(
        rules_of_deal("deal-rules", &deal, "--flee-order shuffled")["flee_order"],
        "shuffled"
    );

    // The number of players follows from the cards, with or without another flag.
    let of_three = json!(scout::Rules::new(3).unwrap().deck());
    let rules = rules_of_deal("deal-rules", &of_three, "--rounds 1");
    assert_eq!([&rules["players"], &rules["rounds"]], [3, 1]);
}

#[test]
fn nothing_in_a_file_is_passed_over() {
    let record =
        json!({"game": "scout", "format": 1, "rules": {"players": 3}, "seed": 1, "actions": []});
    let deck = scoundrel::DECK;
    for (file, cause) in [
        (json!({"seat": 3, "record": record}).to_string(), "there is no seat 3"),
        (json!({"seat": "me", "record": record}).to_string(), "in `seat`"),
        (json!({"bot": "clever", "record": record}).to_string(), "no bot `clever`"),
        (json!({"level": 2, "record": record}).to_string(), "unknown field `level`"),
        (format!(r#"{{"seat":1,"SEAT":2,"record":{record}}}"#), "duplicate field `seat`"),
        (json!({"deal": deck, "seed": 5}).to_string(), "unknown field `seed`"),
        (json!({"deal": deck, "format": 2}).to_string(), "format is 1, not 2"),
        (json!({"deal": deck, "rules": {"jesters": 1}}).to_string(), "unknown field `jesters`"),
        (json!({"deal": deck, "game": "chess"}).to_string(), "the game is \"chess\""),
        (json!({"deal": deck, "cards": deck}).to_string(), "one list, not `deal` and `cards`"),
        (format!("# Mine\n{{\"deal\":{},}}", json!(deck)), "at line 2"),
        (json!({"tally": record}).to_string(), "a record in the place of an arena's tally"),
        (
            json!({"seat": 1, "record": {"game": "scout", "player": 0}}).to_string(),
            "a view in the place of",
        ),
        (format!("{record} {record}"), "several documents"),
        (format!("{record} thanks"), "other text follows the JSON: \"thanks\""),
    ] {
        assert_says(&run("play --resume -", &file).unwrap_err(), &[cause]);
    }
    let bogus = json!({"deal": deck, "rules": {"flee_order": "bogus"}}).to_string();
    let refusal = run("play --deal - --flee-order kept", bogus).unwrap_err();
    assert_says(&refusal, &["-: in `rules`: unknown variant `bogus`"]);
    let named = json!({"deal": deck, "game": "scoundrel"}).to_string();
    assert_says(
        &run("play stonefall --deal -", named).unwrap_err(),
        &["for Scoundrel, not Stonefall"],
    );
}

#[test]
fn an_error_gives_its_line_in_the_whole_file() {
    let record = r#"{"game":"scoundrel","format":1,"seed":1,"actions":[]}"#;
    let bad = "{\"game\":\"scoundrel\",\"format\":1,\n\"seed\":true}";
    let wrapped = format!("{{\"seat\":0,\n\n\"record\":{bad}}}");
    assert_says(&run("replay -", wrapped).unwrap_err(), &["at line 4 column 11"]);
    assert_says(
        &run("replay -", format!("{record}\n{bad}")).unwrap_err(),
        &["at line 3 column 11"],
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_large_file_of_junk_is_refused_in_little_memory() {
    const SIZE: usize = 15 << 20;
    let filled =
        |start: &str, item: &str, end: &str| [start, &item.repeat(SIZE / item.len()), end].concat();
    let many_keys: String = (0..SIZE / 12).map(|key| format!("\"{key:07}\":0,")).collect();
    let record = r#"{"game":"scout","format":1,"#;
    let file = scratch("junk").join("junk.json");
    for (junk, cause) in [
        (filled(r#"{"junk":["#, "{},", "0]}"), "no `game` field"),
        (filled(r#"{"deal":["#, r#""KS","#, "0]}"), "of at most 64 KiB"),
        (format!("{{{many_keys}\"end\":0}}"), "more than 40 fields"),
        (filled("[", "0,", "0]"), "not a JSON object"),
        (filled("", "KS\n", ""), "not a JSON object"),
        (filled("", "{}", ""), "no `game` field"),
        (filled(&format!(r#"{record}"seed":""#), "\x7f", "\"}"), "a string is longer"),
    ] {
        fs::write(&file, junk).unwrap();
        let mut capped = std::process::Command::new("sh");
        capped.args(["-c", r#"ulimit -v 300000 && exec "$0" "$1""#]);
        let output = capped.arg(command("replay").get_program()).arg(&file).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{cause}");
        assert_says(&String::from_utf8_lossy(&output.stderr), &[cause]);
    }
}
