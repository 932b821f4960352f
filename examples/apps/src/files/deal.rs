//! A deal that somebody has shared as a list of cards.

use std::path::Path;

use scoundrel::Scoundrel;
use scout::Scout;
use serde_json::Value;
use stonefall::Stonefall;

use super::outline::{Outline, read_game};
use super::{Document, in_file};
use crate::flags::{RuleFields, RuleFlags};
use crate::game::GameName;
use crate::typed::{read_playing_cards, read_scout_cards};
use crate::{Playable, Result};

/// A longer text is no deal, however many comments it has.
const LONGEST_DEAL: usize = 64 << 10;
pub(super) const DEAL_LIMIT: &str = "of at most 64 KiB";
/// More cards than this make a deal of Stonefall, which has two packs.
const PACK_SIZE: usize = 52;

/// What a JSON object may call the whole list.
const WHOLE_LISTS: [&str; 3] = ["deal", "deck", "cards"];
/// What it may call the list's parts, in their order. A position has these fields too.
const PARTS: [&str; 3] = ["dungeon", "monsters", "tavern"];
/// The only parts that go together.
const STONEFALLS_PARTS: [&str; 2] = ["monsters", "tavern"];
/// What else it may hold.
const OTHER_FIELDS: [&str; 3] = ["game", "format", "rules"];
/// A line that starts with one of these is a comment, or a Markdown fence.
const COMMENT_SIGNS: [&str; 3] = ["#", "//", "```"];

/// The cards of a deal, top first, and the rules that came with them.
#[derive(Clone, Debug)]
pub(crate) struct Deal {
    /// The game that it names, or else the one that its cards look like.
    pub(crate) game: GameName,
    names_its_game: bool,
    cards: String,
    rules: RuleFields,
    /// The name of the file that it is from, if it is from one.
    file: Option<String>,
}

impl Deal {
    /// Reads the file that `source` names or, if there is none, `source` itself as the cards.
    pub(crate) fn open(source: &str) -> Result<Self> {
        if !Path::new(source).exists()
            && let Some(deal) = Self::parse(source)
        {
            return deal;
        }
        Document::open(Path::new(source))?.deal()
    }

    /// This deal, with the `name` of its file for its errors.
    pub(super) fn in_file(self, name: &str) -> Self {
        Self { file: Some(name.into()), ..self }
    }

    /// Reads cards with spaces or commas between them, a JSON list of them, or an object with such
    /// a list. It is `None` if `text` isn't even meant as a deal.
    pub(super) fn parse(text: &str) -> Option<Result<Self>> {
        if text.len() > LONGEST_DEAL {
            return None;
        }
        let is_comment = |line: &str| COMMENT_SIGNS.iter().any(|sign| line.starts_with(sign));
        // A comment leaves an empty line, so that an error's line number is that of the file.
        let lines = text.lines().map(|line| if is_comment(line.trim_start()) { "" } else { line });
        let uncommented = lines.collect::<Vec<&str>>().join("\n");
        let has_comment = text.lines().any(|line| is_comment(line.trim_start()));
        match Outline::of(&uncommented) {
            Ok(object) => is_deal(&object).then(|| Self::from_object(&object)),
            // No other kind of file has comments.
            Err(error) if has_comment && uncommented.trim_start().starts_with('{') => {
                Some(Err(error.into()))
            }
            Err(_) => Self::from_cards(cards_in(&uncommented)).map(Ok),
        }
    }

    fn from_cards(cards: String) -> Option<Self> {
        let game = game_of_cards(&cards)?;
        Some(Self { game, names_its_game: false, cards, rules: RuleFields::new(), file: None })
    }

    fn from_object(object: &Outline<'_>) -> Result<Self> {
        object.check_fields(&[WHOLE_LISTS, PARTS, OTHER_FIELDS].concat())?;
        let all_names = WHOLE_LISTS.into_iter().chain(PARTS);
        let names: Vec<&str> = all_names.filter(|name| object.get(name).is_some()).collect();
        if names.len() > 1 && names != STONEFALLS_PARTS {
            return Err(format!("a deal has one list, not `{}`", names.join("` and `")).into());
        }
        let lists = names.iter().filter_map(|name| object.get(name));
        let cards: Vec<String> = lists.map(cards_in).collect();
        let mut deal = Self::from_cards(cards.join(" ")).ok_or("the deal is no list of cards")?;

        if object.has_any(&STONEFALLS_PARTS) {
            deal.game = GameName::Stonefall;
        }
        if let Some(game) = object.get("game") {
            deal.game = read_game(game)?;
            deal.names_its_game = true;
        }
        if let Some(format) = object.get("format").filter(|&format| format != "1") {
            return Err(format!("a deal's format is 1, not {format:.24}").into());
        }
        if let Some(rules) = object.get("rules") {
            Outline::of(rules).map_err(|error| format!("in `rules`: {error}"))?;
            deal.rules = serde_json::from_str(&rules.to_ascii_lowercase())?;
        }
        Ok(deal)
    }

    /// The game that starts with this deal. Each of the `flags` changes its own rule and no other.
    /// `seed` decides all later chance.
    pub(crate) fn start<G: FromDeal>(&self, flags: &RuleFlags, seed: u64) -> Result<G> {
        self.dealt(flags, seed).map_err(|error| match &self.file {
            Some(file) => in_file(file, error),
            None => error,
        })
    }

    fn dealt<G: FromDeal>(&self, flags: &RuleFlags, seed: u64) -> Result<G> {
        if self.names_its_game && self.game != G::GAME_NAME {
            return Err(format!("the deal is for {}, not {}", self.game, G::TITLE).into());
        }
        let mut rules = G::rules_implied_by(&self.cards);
        rules.extend(self.rules.clone());
        // A flag must not hide a slip in the rule that it changes.
        let own_rules = RuleFlags::default().rules_over::<G>(rules.clone());
        own_rules.map_err(|error| format!("in `rules`: {error}"))?;
        G::from_typed_deal(flags.rules_over::<G>(rules)?, &self.cards, seed)
    }
}

/// Whether an object is a deal, and not a position.
fn is_deal(object: &Outline<'_>) -> bool {
    let has_only_parts = object.check_fields(&[PARTS, OTHER_FIELDS].concat()).is_ok();
    has_whole_list(object) || (object.has_any(&PARTS) && has_only_parts)
}

/// Whether an object has a field that only a deal has.
pub(super) fn has_whole_list(object: &Outline<'_>) -> bool {
    object.has_any(&WHOLE_LISTS)
}

/// The cards in `text`, without the brackets and quotes of a list.
fn cards_in(text: &str) -> String {
    // Reading JSON and writing it again turns escapes such as `\u2660` into their characters.
    let unescaped = serde_json::from_str::<Value>(text).map(|json| json.to_string());
    unescaped.as_deref().unwrap_or(text).replace(['[', ']', '"', '\''], " ")
}

/// The game that some `cards` look like, or `None` if not even the first of them is a card.
fn game_of_cards(cards: &str) -> Option<GameName> {
    let first = cards.split([',', ';']).flat_map(str::split_whitespace).next()?;
    if first.contains('/') {
        return read_scout_cards(first).is_ok().then_some(GameName::Scout);
    }
    let count = match read_playing_cards(cards) {
        // A dash may stand between cards, but alone it names standard input.
        Ok(all) if all.is_empty() => return None,
        Ok(all) => all.len(),
        // The slip is reported when the game is dealt.
        Err(_) => read_playing_cards(first).ok()?.len(),
    };
    Some(if count > PACK_SIZE { GameName::Stonefall } else { GameName::Scoundrel })
}

/// A game that can start from cards as a person types them.
pub(crate) trait FromDeal: Playable {
    const GAME_NAME: GameName;

    /// The options that follow from the `cards` alone.
    fn rules_implied_by(_cards: &str) -> RuleFields {
        RuleFields::new()
    }

    fn from_typed_deal(rules: Self::Rules, cards: &str, seed: u64) -> Result<Self>;
}

impl FromDeal for Scoundrel {
    const GAME_NAME: GameName = GameName::Scoundrel;

    fn from_typed_deal(rules: scoundrel::Rules, cards: &str, seed: u64) -> Result<Self> {
        Ok(Self::from_deal(rules, &read_playing_cards(cards)?, seed)?)
    }
}

impl FromDeal for Stonefall {
    const GAME_NAME: GameName = GameName::Stonefall;

    fn from_typed_deal(rules: stonefall::Rules, cards: &str, seed: u64) -> Result<Self> {
        Ok(Self::from_deal(rules, &read_playing_cards(cards)?, seed)?)
    }
}

impl FromDeal for Scout {
    const GAME_NAME: GameName = GameName::Scout;

    /// The number of cards tells the number of players. Two use the same cards as four.
    fn rules_implied_by(cards: &str) -> RuleFields {
        let count = read_scout_cards(cards).map_or(0, |cards| cards.len());
        let uses_that_many = |&players: &u8| {
            scout::Rules::new(players).is_ok_and(|rules| rules.deck().len() == count)
        };
        let players = (3..=5).find(uses_that_many);
        players.map(|players| ("players".to_owned(), players.into())).into_iter().collect()
    }

    fn from_typed_deal(rules: scout::Rules, cards: &str, seed: u64) -> Result<Self> {
        Ok(Self::from_deal(rules, &read_scout_cards(cards)?, seed)?)
    }
}
