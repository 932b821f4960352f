//! The games' options as flags.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{Playable, Result};

/// Each flag is named after the field that it sets in a game's stored rules.
#[derive(Debug, clap::Args, Serialize)]
#[command(about = None, long_about = None)]
pub struct RuleFlags {
    /// Which monsters a used weapon can fight [default: weaker]
    #[arg(long, help_heading = "Scoundrel", value_parser = ["weaker", "weaker_or_equal"])]
    weapon_limit: Option<String>,
    /// How a fled room goes under the dungeon [default: shuffled]
    #[arg(long, help_heading = "Scoundrel", value_parser = ["shuffled", "kept"])]
    flee_order: Option<String>,
    /// What becomes of a room's fourth card [default: carries_over]
    #[arg(long, help_heading = "Scoundrel", value_parser = ["carries_over", "optional"])]
    fourth_card: Option<String>,
    /// The 2011 rules: weaker_or_equal and kept
    #[arg(long, help_heading = "Scoundrel", conflicts_with_all = ["weapon_limit", "flee_order"])]
    #[serde(skip)]
    original: bool,

    /// How strong face cards and Aces are [default: normal]
    #[arg(long, help_heading = "Stonefall", value_parser = ["normal", "hard"])]
    difficulty: Option<String>,
    /// 0 to 2 [default: 2]
    #[arg(long, help_heading = "Stonefall")]
    jesters: Option<u8>,
    /// What spades shield against [default: target]
    #[arg(long, help_heading = "Stonefall", value_parser = ["target", "floor"])]
    shield: Option<String>,

    /// 2 to 5 [default: 4]
    #[arg(long, help_heading = "SCOUT")]
    players: Option<u8>,
    /// 1 to the number of players [default: that number]
    #[arg(long, help_heading = "SCOUT")]
    rounds: Option<u8>,
    /// Who takes a beaten set [default: beater]
    #[arg(long, help_heading = "SCOUT", value_parser = ["beater", "owner"])]
    capture: Option<String>,
    /// Turns in a round, 1 to 10000 [default: 1000]
    #[arg(long, help_heading = "SCOUT")]
    turn_limit: Option<u16>,
}

fn fields(value: impl Serialize) -> Result<Map<String, Value>> {
    let mut fields: Map<String, Value> = serde_json::from_value(serde_json::to_value(value)?)?;
    fields.retain(|_, value| !value.is_null());
    Ok(fields)
}

impl RuleFlags {
    /// Whether any flag was given.
    pub fn is_any(&self) -> bool {
        self.original || fields(self).is_ok_and(|fields| !fields.is_empty())
    }

    /// `G`'s rules. A flag of another game is an error.
    pub fn rules<G: Playable>(&self) -> Result<G::Rules> {
        let known = fields(G::Rules::default())?;
        if self.original && !known.contains_key("flee_order") {
            return Err(format!("--original is not an option of {}", G::TITLE).into());
        }
        match fields(self)?.keys().find(|name| !known.contains_key(*name)) {
            Some(name) => {
                Err(format!("--{} is not an option of {}", name.replace('_', "-"), G::TITLE).into())
            }
            None => self.own_rules::<G>(),
        }
    }

    /// `G`'s rules, passing over the other games' flags.
    pub fn own_rules<G: Playable>(&self) -> Result<G::Rules> {
        let known = fields(G::Rules::default())?;
        let mut given =
            if self.original { fields(scoundrel::Rules::ORIGINAL)? } else { Map::new() };
        given.extend(fields(self)?);
        given.retain(|name, _| known.contains_key(name));
        Ok(serde_json::from_value(given.into())?)
    }
}
