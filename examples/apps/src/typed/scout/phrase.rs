//! The words for a Scout, be it the player's or a rival's.

use scout::{Card, End, Set};

use super::cards::first_card;
use crate::Result;
use crate::typed::{Choice, Key, Reading, Words};

pub(super) const SCOUT_FORM: &str =
    "a Scout is an end and a position, as in `scout left at 0` or `scout right flipped at 7`";

const SCOUT: &[&str] = &["scout", "scouts", "scouted", "take", "takes", "took"];
const SCOUT_AND_SHOW: &[&str] = &["sas", "ss", "sns"];
pub(crate) const SHOW: &[&str] = &["show", "shows", "showed", "play", "plays", "played", "s"];
const LEFT: &[&str] = &["l", "left"];
const RIGHT: &[&str] = &["r", "right"];
const FLIPPED: &[&str] = &["f", "flipped", "flip", "turned", "upside", "inverted"];
const AT: &[&str] = &["at", "@", "to", "into", "position"];
const FILLERS: &[&str] =
    &["and", "&", "+", "-", "then", "from", "the", "end", "card", "down", "it"];

/// Where a scouted card goes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Gap {
    At(usize),
    After(Card),
    Before(Card),
}

/// Who makes a Scout.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scouter {
    pub(crate) hand_size: usize,
    /// Whether it is the player. Nobody sees where a rival's card goes, so in `l 12` that number is
    /// a position for the player, and for a rival the card that is shown.
    pub(crate) is_player: bool,
}

/// All that a line says of a Scout.
#[derive(Debug, Default)]
pub(crate) struct ScoutPhrase {
    /// Whether the line has the verb, and not only an end.
    says_scout: bool,
    /// Whether it says that a Show follows.
    pub(crate) says_show: bool,
    pub(crate) says_flipped: bool,
    /// The end, if the line names it or its card, or if there is no choice.
    pub(crate) end: Option<End>,
    /// The scouted card, the way up that it is named.
    pub(crate) card: Option<Card>,
    /// Whether the line says `left` or `right`.
    pub(crate) says_end: bool,
    /// Whether the card follows `as`, and so is the way up that it goes into the hand.
    says_as: bool,
    /// Whether nothing parts that card from the rest, so that it may be a Show's first too.
    pub(crate) may_begin_show: bool,
    /// Each way in which the line says where the card goes.
    pub(crate) gaps: Vec<Gap>,
    /// The words after the Scout, which are those of a Show.
    pub(crate) rest: Words,
}

impl ScoutPhrase {
    /// Reads the Scout from the `active` set with which `words` begin, or gives `None` if they speak
    /// of no Scout.
    pub(crate) fn read(
        words: &Words,
        active: Option<Set>,
        scouter: Scouter,
    ) -> Result<Option<Self>> {
        let mut phrase = Self { rest: words.clone(), ..Self::default() };
        if let [a, and, b, ..] = words.as_slice()
            && [a, and, b] == ["s", "&", "s"]
        {
            phrase.rest.skip(3);
            phrase.says_scout = true;
            phrase.says_show = true;
        } else if ![SCOUT, SCOUT_AND_SHOW, LEFT, RIGHT].iter().any(|kind| words.has(kind)) {
            return Ok(None);
        } else if phrase.rest.take_first(&["s"]) {
            // In `s left`, the letter is short for `scout`.
            phrase.says_scout = true;
        } else if words.starts_with(SHOW) {
            return Err("in a Scout & Show the Scout comes first".into());
        }

        while phrase.take_part(active, scouter)? {}
        if phrase.rest.has(LEFT) || phrase.rest.has(RIGHT) || phrase.rest.has(SCOUT) {
            phrase.rest.finish(SCOUT_FORM)?;
        }
        if let (Some(set), Some(end), Some(card)) = (active, phrase.end, phrase.card)
            && phrase.says_as
            && phrase.says_flipped
            && set.end(end) == card
        {
            return Err(format!("flipped, that card is {} and not {card}", card.flipped()).into());
        }
        // A lone card is at both ends, and the game calls that the left one.
        if active.is_none_or(|set| set.size() == 1) {
            phrase.end = Some(End::Left);
        }
        Ok(Some(phrase))
    }

    /// Whether the line has the verb for a Scout, and no word of a Show.
    pub(crate) const fn says_plain_scout(&self) -> bool {
        self.says_scout && !self.says_show
    }

    /// The ends that the card may be taken from, by what the line says.
    pub(crate) fn possible_ends(&self) -> Vec<End> {
        self.end.map_or(vec![End::Left, End::Right], |end| vec![end])
    }

    /// Takes in the next word or two, and says whether the Scout may go on after them.
    fn take_part(&mut self, active: Option<Set>, scouter: Scouter) -> Result<bool> {
        if self.rest.take_first(SHOW) {
            self.says_show = true;
            // After the Scout's details, `show` begins the Show. Before them it is `scout and show`.
            let has_details = self.end.is_some() || !self.gaps.is_empty();
            self.may_begin_show = false;
            let gap_follows = self.gaps.is_empty() && self.rest.starts_with(AT);
            return Ok(!has_details || gap_follows);
        }
        if self.rest.take_first(SCOUT) {
            self.says_scout = true;
        } else if self.rest.take_first(SCOUT_AND_SHOW) {
            self.says_scout = true;
            self.says_show = true;
        } else if self.rest.take_first(LEFT) {
            self.says_end = true;
            self.name_end(End::Left, active)?;
        } else if self.rest.take_first(RIGHT) {
            self.says_end = true;
            self.name_end(End::Right, active)?;
        } else if self.rest.take_first(FLIPPED) {
            self.says_flipped = true;
        } else if self.rest.take_first(&["as"]) {
            // The card may have been named already, as in `scout 2/7 as 7/2`.
            self.card = None;
            if !self.take_scouted_card(active)? {
                return Err("what follows `as` has to be the scouted card".into());
            }
            self.says_as = true;
            self.may_begin_show = false;
        } else if !self.rest.take_first(FILLERS) {
            // After the end and the position, a card is the Show's, as in `l at 3 83`.
            let is_complete = self.end.is_some() && !self.gaps.is_empty();
            let took_card = !is_complete && self.take_scouted_card(active)?;
            if took_card || self.take_gap(active, scouter)? {
                return Ok(true);
            }
            return self.check_for_wrong_card().map(|()| false);
        }
        Ok(true)
    }

    /// Refuses the next card if it may be a slip for the scouted one. It would be taken for a Show.
    fn check_for_wrong_card(&self) -> Result {
        let Some(next) = first_card(&self.rest) else { return Ok(()) };
        let lacks_details = self.card.is_none() && self.gaps.is_empty();
        let is_last = self.rest.as_slice().len() == next.length;
        if self.says_plain_scout() && lacks_details && (is_last || !self.says_end) {
            let card = next.card;
            let remedy = "put `show` before a Show's cards, and `at` before a position";
            return Err(format!("{card} is not at an end of the Active Set; {remedy}").into());
        }
        Ok(())
    }

    fn name_end(&mut self, end: End, active: Option<Set>) -> Result {
        let is_lone = active.is_none_or(|set| set.size() == 1);
        match (self.end, self.card) {
            (Some(other), Some(card)) if other != end && !is_lone => {
                Err(format!("{card} is at the {other} end, not the {end}").into())
            }
            (Some(other), None) if other != end => Err("a Scout takes from one end only".into()),
            _ => {
                self.end = Some(end);
                Ok(())
            }
        }
    }

    /// Takes in the next card, if it is the one that is scouted.
    fn take_scouted_card(&mut self, active: Option<Set>) -> Result<bool> {
        let (Some(set), Some(next), None) = (active, first_card(&self.rest), self.card) else {
            return Ok(false);
        };
        let has_it = |&end: &End| set.end(end).index() == next.card.index();
        let Some(end) = [End::Left, End::Right].into_iter().find(has_it) else { return Ok(false) };
        self.may_begin_show = true;
        self.card = Some(next.card);
        let named = self.end.replace(end);
        named.map_or(Ok(()), |named| self.name_end(named, active))?;
        self.rest.skip(next.length);
        Ok(true)
    }

    /// Takes in the next words, if they say where the card goes.
    fn take_gap(&mut self, active: Option<Set>, scouter: Scouter) -> Result<bool> {
        let hand_size = scouter.hand_size;
        if self.rest.take_first(&["after"]) {
            self.gaps.push(Gap::After(take_neighbour(&mut self.rest)?));
        } else if self.rest.take_first(&["before"]) {
            self.gaps.push(Gap::Before(take_neighbour(&mut self.rest)?));
        } else if self.rest.take_first(&["between"]) {
            self.gaps.push(Gap::After(take_neighbour(&mut self.rest)?));
            self.rest.take_first(&["and", "&"]);
            self.gaps.push(Gap::Before(take_neighbour(&mut self.rest)?));
        } else if self.rest.take_first(AT) {
            while self.rest.take_first(AT) {}
            // With nothing after `at`, the position is still open.
            if !self.rest.is_empty() {
                self.gaps.push(Gap::At(take_position(&mut self.rest, hand_size)?));
            }
        } else if self.gaps.is_empty() && self.is_position_next(scouter) {
            self.check_for_cards_number(active)?;
            self.gaps.push(Gap::At(take_position(&mut self.rest, hand_size)?));
        } else {
            return Ok(false);
        }
        self.may_begin_show = false;
        Ok(true)
    }

    /// Refuses the next number if it is on a card that may be the scouted one, as in `scout 8`.
    fn check_for_cards_number(&self, active: Option<Set>) -> Result {
        let (Some(set), Some(number), None) = (active, self.rest.clone().take_number(), self.card)
        else {
            return Ok(());
        };
        let ends = self.possible_ends();
        let mut faces = ends.iter().flat_map(|&end| [set.end(end), set.end(end).flipped()]);
        match faces.find(|card| usize::from(card.top()) == number) {
            Some(card) => {
                Err(format!("say `{card}` for that card, or `at {number}` for that position")
                    .into())
            }
            None => Ok(()),
        }
    }

    /// Whether a position comes next without an `at`, as in `l 3`.
    fn is_position_next(&self, scouter: Scouter) -> bool {
        let Some(word) = self.rest.first().filter(|_| scouter.is_player) else { return false };
        match (word.parse::<usize>(), first_card(&self.rest)) {
            (Err(_), _) => false,
            (Ok(_), None) => true,
            // Until the end is known, a number that is also a card may be meant as the scouted one.
            (Ok(number), Some(next)) => {
                let could_be_position = !next.has_slash() && !word.starts_with('0');
                self.end.is_some() && could_be_position && number <= scouter.hand_size
            }
        }
    }
}

/// Asks for the end, if there is a choice between the `readings`.
pub(crate) fn ask_for_end<T>(readings: Vec<(End, Reading<T>)>) -> Reading<T> {
    let choice = |(end, reading)| {
        let key = Key::Word(if end == End::Left { LEFT } else { RIGHT });
        Choice { keys: vec![key], reading }
    };
    let choices = readings.into_iter().map(choice).collect();
    Reading::among("From the left (l) or the right (r)?".into(), choices)
}

fn take_position(words: &mut Words, hand_size: usize) -> Result<usize> {
    if first_card(words).is_some_and(|next| next.has_slash()) {
        return Err(SCOUT_FORM.into());
    }
    let position = words.take_number().ok_or(SCOUT_FORM)?;
    if position > hand_size {
        let error =
            format!("a scouted card goes at 0 to {hand_size} in this hand, not at {position}");
        return Err(error.into());
    }
    Ok(position)
}

fn take_neighbour(words: &mut Words) -> Result<Card> {
    let next = first_card(words).ok_or("name the card beside it, as in `scout left after 3/7`")?;
    words.skip(next.length);
    Ok(next.card)
}
