//! A deal that somebody has shared as a list of cards.

use std::path::Path;

use serde_json::{Map, Value};

use crate::typed::{read_playing_cards, read_scout_cards};
use crate::{GameName, Kind, Playable, Result, RuleFlags, SavedFile};

/// More cards than this make a deal of Stonefall, which has two packs.
const PACK: usize = 52;
/// What a JSON object may call the list, or its parts in order.
const LISTS: [&str; 6] = ["deal", "deck", "cards", "dungeon", "monsters", "tavern"];

/// The cards of a deal, top first, and the rules if it came with any.
#[derive(Clone, Debug)]
pub struct Deal {
    /// The game that it looks like.
    pub game: GameName,
    cards: String,
    rules: Option<Value>,
}

impl Deal {
    /// Reads cards with spaces or commas between them, or a JSON list of them, or an object with
    /// little but such a list. Comments and a Markdown fence are passed over.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let lines: Vec<&str> = text
            .lines()
            .filter(|line| {
                !["#", "//", "```"].iter().any(|sign| line.trim_start().starts_with(sign))
            })
            .collect();
        let text = &lines.join("\n");
        let (cards, rules) = match serde_json::from_str::<Map<String, Value>>(&text.to_lowercase())
        {
            Ok(mut fields) => {
                let lists: Vec<String> = LISTS
                    .iter()
                    .filter_map(|&name| Some(fields.remove(name)?.to_string()))
                    .collect();
                let is_bare =
                    fields.keys().all(|key| ["game", "format", "rules"].contains(&key.as_str()));
                (is_bare.then(|| lists.join(" "))?, fields.remove("rules"))
            }
            Err(_) => (
                serde_json::from_str::<Vec<String>>(text)
                    .map_or(text.clone(), |cards| cards.join(" ")),
                None,
            ),
        };
        let cards = cards.replace(['[', ']', '"', '\''], " ");
        let first = cards.split([',', ';']).flat_map(str::split_whitespace).next()?;
        let game = if first.contains('/') {
            read_scout_cards(first).ok().map(|_| GameName::Scout)?
        } else {
            let all = read_playing_cards(&cards);
            let count = all.or_else(|_| read_playing_cards(first)).ok()?.len();
            if count > PACK { GameName::Stonefall } else { GameName::Scoundrel }
        };
        Some(Self { game, cards, rules })
    }

    /// Reads a file, or failing that, `source` itself as the cards.
    pub fn open(source: &str) -> Result<Self> {
        if let Some(deal) = Self::parse(source).filter(|_| !Path::new(source).exists()) {
            return Ok(deal);
        }
        let file = SavedFile::open(Path::new(source))?;
        file.deal.clone().ok_or_else(|| file.is_not(Kind::Deal))
    }

    /// The game that starts with it. `seed` decides all later chance.
    pub fn game<G: Playable>(&self, flags: Option<&RuleFlags>, seed: u64) -> Result<G> {
        let flagged =
            flags.filter(|flags| flags.is_any()).map(RuleFlags::rules::<G>).transpose()?;
        G::deal(
            flagged.or(self.rules.clone().map(serde_json::from_value).transpose()?),
            &self.cards,
            seed,
        )
    }
}
