//! Why a name gives no bot.

use alloc::string::String;

use cards_core::ParseError;

use super::BotName;
use crate::WeightsError;

/// Why a text is no [`BotName`], or why its bot can't be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BotNameError {
    /// No bot has this name, which is cut to 24 characters.
    #[error(
        "there is no bot `{0}`: there are random, heuristic, beginner, casual, skilled, strong, \
         expert, scorer, network, ismcts, rollout and guided"
    )]
    Unknown(String),
    /// What follows `level` is no level.
    #[error(transparent)]
    Level(ParseError),
    /// This bot was given a budget, but doesn't search.
    #[error("`{0}` has no budget")]
    NoBudget(&'static str),
    /// This bot's budget is no whole number.
    #[error("a budget is a whole number, as in `{0}:200`")]
    BadBudget(&'static str),
    /// The budget is above [`BotName::MAX_BUDGET`].
    #[error("a budget is at most {}", BotName::MAX_BUDGET)]
    BudgetTooLarge,
    /// This bot was given weights, but can't use any.
    #[error("`{0}` has no weights")]
    NoWeights(&'static str),
    /// The name has a colon with nothing after it, where a weights file belongs.
    #[error("the name of the weights file is empty")]
    EmptyFileName,
    /// The name has a weights file, but its bytes were not given.
    #[error("the bot's weights file has not been read")]
    WeightsMissing,
    /// The bytes are no weights for this game.
    #[error(transparent)]
    Weights(WeightsError),
}
