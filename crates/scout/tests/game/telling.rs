//! What a player is told: the rules in short.

use cards_testkit::json;
use cards_testkit::presenting::short_rules_text;
use scout::{Capture, Present, Rules, Scout};
use serde_json::json;

#[test]
fn the_short_rules_follow_each_option() {
    let usual = short_rules_text::<Scout>(Rules::default());
    let rules = Rules::new(2).unwrap().with_capture(Capture::Owner);
    let other = short_rules_text::<Scout>(rules.with_turn_limit(50).unwrap());
    for phrase in ["round 4", "You capture", "Scout & Show", "only scouted", "turn 1000"] {
        assert!(usual.contains(phrase) && !other.contains(phrase), "{phrase}");
    }
    for phrase in ["round 2", "Its owner captures", "three chips", "neither Show nor", "turn 50"] {
        assert!(other.contains(phrase) && !usual.contains(phrase), "{phrase}");
    }
}

#[test]
fn a_topic_is_sent_as_its_heading_and_its_text() {
    let topic = &Scout::rules_in_short(Rules::default())[0];
    assert_eq!(json(topic), json!({"heading": "SCOUT", "text": topic.text}));
}
