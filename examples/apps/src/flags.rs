//! The games' options as flags.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::{Playable, Result};

/// The options that `--original` sets.
const SET_BY_ORIGINAL: [&str; 2] = ["weapon_limit", "flee_order"];

/// Some or all of a game's options, by the names that they have in its stored rules.
pub(crate) type RuleFields = Map<String, Value>;

/// Each flag is named after the field that it sets in a game's stored rules.
#[derive(Debug, Default, clap::Args, Serialize)]
#[command(about = None, long_about = None)]
pub(crate) struct RuleFlags {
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
    #[arg(long, help_heading = "Scoundrel", conflicts_with_all = SET_BY_ORIGINAL)]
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

impl RuleFlags {
    /// Whether any flag was given.
    pub(crate) fn is_any(&self) -> bool {
        self.fields().is_ok_and(|fields| !fields.is_empty())
    }

    /// `G`'s rules. A flag of another game is an error.
    pub(crate) fn rules<G: Playable>(&self) -> Result<G::Rules> {
        self.rules_over::<G>(RuleFields::new())
    }

    /// `G`'s rules as in `base`, but for those that a flag changes. A flag of another game is an error.
    pub(crate) fn rules_over<G: Playable>(&self, mut base: RuleFields) -> Result<G::Rules> {
        let options = fields_of(G::Rules::default())?;
        for (name, value) in self.fields()? {
            if !options.contains_key(&name) {
                let flag = self.flag_that_sets(&name);
                return Err(format!("--{flag} is not an option of {}", G::TITLE).into());
            }
            base.insert(name, value);
        }
        Ok(serde_json::from_value(base.into())?)
    }

    /// `G`'s rules, where the flags are for all the games at once.
    pub(crate) fn own_rules<G: Playable>(&self) -> Result<G::Rules> {
        let options = fields_of(G::Rules::default())?;
        let mut fields = self.fields()?;
        fields.retain(|name, _| options.contains_key(name));
        Ok(serde_json::from_value(fields.into())?)
    }

    /// The options that the flags set.
    fn fields(&self) -> Result<RuleFields> {
        let mut fields = fields_of(self)?;
        if self.original {
            let mut original = fields_of(scoundrel::Rules::ORIGINAL)?;
            original.retain(|name, _| SET_BY_ORIGINAL.contains(&name.as_str()));
            fields.extend(original);
        }
        Ok(fields)
    }

    fn flag_that_sets(&self, option: &str) -> String {
        if self.original && SET_BY_ORIGINAL.contains(&option) {
            "original".into()
        } else {
            flag_name(option)
        }
    }
}

/// The name of the flag for an `option` of a game's stored rules, without its leading dashes.
pub(crate) fn flag_name(option: &str) -> String {
    option.replace('_', "-")
}

/// The fields of a struct that are not `None`.
fn fields_of(value: impl Serialize) -> Result<RuleFields> {
    let mut fields: RuleFields = serde_json::from_value(serde_json::to_value(value)?)?;
    fields.retain(|_, value| !value.is_null());
    Ok(fields)
}
