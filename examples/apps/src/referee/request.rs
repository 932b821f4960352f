//! What a client may say.

use cards_bots::BotName;
use cards_core::Player;
use serde::Deserialize;
use serde_json::Value;

use crate::Result;
use crate::game::GameName;

/// A line from the client, by its `op`.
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

/// The seat that a question is about, if it names one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct About {
    pub(crate) seat: Option<Player>,
}

/// A seed, as a string or a number.
#[derive(Deserialize)]
pub(crate) struct Seed(#[serde(with = "cards_core::stored::seed")] pub(crate) u64);

/// The request that starts a match.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct New {
    game: Option<GameName>,
    pub(crate) rules: Option<Value>,
    pub(crate) seed: Option<Seed>,
    #[serde(alias = "start")]
    pub(crate) position: Option<Value>,
    pub(crate) record: Option<Value>,
    pub(crate) bots: Option<Vec<Option<BotName>>>,
    #[serde(default)]
    pub(crate) with: Vec<Question>,
}

impl New {
    /// The game that the request names, or else the one that its position or record does.
    pub(crate) fn game(&self) -> Result<GameName> {
        let document = self.position.as_ref().or(self.record.as_ref());
        let of_document =
            document.and_then(|document| GameName::deserialize(&document["game"]).ok());
        Ok(self.game.or(of_document).ok_or("missing field `game`")?)
    }
}
