//! The libraries tell of seats, and a person wants to hear "you".

use cards_core::Player;

/// The verbs that effects and outcomes use, each with its form after "you".
const VERBS: [(&str, &str); 19] = [
    ("equips", "equip"),
    ("drinks", "drink"),
    ("heals", "heal"),
    ("fights", "fight"),
    ("takes", "take"),
    ("flees", "flee"),
    ("moves", "move"),
    ("plays", "play"),
    ("defeats", "defeat"),
    ("hits", "hit"),
    ("shields", "shield"),
    ("draws", "draw"),
    ("discards", "discard"),
    ("uses", "use"),
    ("must", "must"),
    ("has", "have"),
    ("shows", "show"),
    ("scouts", "scout"),
    ("wins", "win"),
];

/// `text`, said to the player in `me`. A sentence that starts with its verb is about them too.
pub fn address(text: &str, me: Player) -> String {
    let seat = me.index();
    let text = text
        .replace(&format!("{me}'s"), "your")
        .replace(&me.to_string(), "you")
        .replace(&format!("Seat {seat}"), "You");
    let (mut said, mut is_about_me, mut starts_sentence) = (String::new(), false, true);
    let mut before = String::new();
    for word in text.split_inclusive([' ', '\n']) {
        let letters = word.trim_end_matches(|c: char| !c.is_alphabetic());
        let verb = VERBS
            .iter()
            .find(|(verb, _)| verb.eq_ignore_ascii_case(letters))
            .map(|(_, own)| format!("{own}{}", &word[letters.len()..]));
        let has_me_as_subject =
            before.eq_ignore_ascii_case("you") || is_about_me && before == "and";
        match verb {
            Some(verb) if starts_sentence => (said, is_about_me) = (said + "You " + &verb, true),
            Some(verb) if has_me_as_subject => said += &verb,
            _ => said += word,
        }
        (starts_sentence, before) = (word.trim_end().ends_with('.'), word.trim_end().into());
    }
    said
}
