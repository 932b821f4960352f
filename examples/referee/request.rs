//! What a client may say.

use cards_core::Player;
use cards_examples::{Bot, GameName, Result};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Request {
    New(New),
    Act {
        action: Value,
        #[serde(default)]
        with: Vec<Question>,
    },
    Undo {
        #[serde(default)]
        with: Vec<Question>,
    },
    View(About),
    Legal(About),
    Mask(About),
    Tensor(About),
    Details(About),
    Hint(About),
    Layout(About),
    Scores(About),
    // With braces, so that stray fields are refused.
    Record {},
}

/// What can be asked about one of the client's seats.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Question {
    View,
    Legal,
    Mask,
    Tensor,
    Details,
    Hint,
    Layout,
    Scores,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct About {
    pub(crate) seat: Option<Player>,
}

#[derive(Deserialize)]
pub(crate) struct Seed(#[serde(with = "cards_core::stored::seed")] pub(crate) u64);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct New {
    game: Option<GameName>,
    pub(crate) rules: Option<Value>,
    pub(crate) seed: Option<Seed>,
    #[serde(alias = "start")]
    pub(crate) position: Option<Value>,
    pub(crate) record: Option<Value>,
    pub(crate) bots: Option<Vec<Option<Bot>>>,
    #[serde(default)]
    pub(crate) with: Vec<Question>,
}

impl New {
    pub(crate) fn game(&self) -> Result<GameName> {
        let named = self
            .position
            .as_ref()
            .or(self.record.as_ref())
            .and_then(|document| GameName::deserialize(&document["game"]).ok());
        Ok(self.game.or(named).ok_or("missing field `game`")?)
    }
}
