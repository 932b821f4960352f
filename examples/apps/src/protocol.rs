//! The words that the referee and the arena share with programs in other languages.

use cards_core::{ActionList, ErrorCode, View};
use serde_json::{Value, json};

use crate::{Playable, Result};

/// An action that was refused, with the code by which a program can tell why.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct CodedError {
    pub(crate) code: &'static str,
    message: String,
}

impl CodedError {
    /// The refusal for one of the libraries' errors.
    pub(crate) fn of(error: impl ErrorCode) -> Self {
        Self { code: error.code(), message: error.to_string() }
    }
}

/// What a program can ask about a view.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ViewQuery {
    View,
    Details,
    Legal,
    Mask,
    Tensor,
    Layout,
}

impl ViewQuery {
    /// The query whose `op` this is.
    pub(crate) fn named(op: &str) -> Result<Self> {
        match op {
            "view" => Ok(Self::View),
            "details" => Ok(Self::Details),
            "legal" => Ok(Self::Legal),
            "mask" => Ok(Self::Mask),
            "tensor" => Ok(Self::Tensor),
            "layout" => Ok(Self::Layout),
            _ => Err(format!("there is no question `{op:.24}`").into()),
        }
    }

    /// An object with the fields that answer the query.
    pub(crate) fn answer<G: Playable>(self, view: &G::View) -> Result<Value> {
        Ok(match self {
            Self::View => json!({"view": view}),
            Self::Details => json!({"details": G::details(view)}),
            Self::Legal => {
                let actions: Vec<G::Action> = view.legal_actions().iter().collect();
                let indices: Vec<usize> =
                    actions.iter().copied().filter_map(G::action_index).collect();
                json!({"actions": actions, "indices": indices})
            }
            Self::Mask => {
                let mut mask = vec![false; G::ACTION_COUNT];
                G::write_mask(&view.legal_actions(), &mut mask)?;
                let mask: Vec<u8> = mask.into_iter().map(u8::from).collect();
                json!({"mask": mask})
            }
            Self::Tensor => {
                let mut tensor = vec![0.0; G::LAYOUT.size()];
                G::write_tensor(view, &mut tensor)?;
                json!({"tensor": tensor})
            }
            Self::Layout => json!({"layout": G::LAYOUT, "action_count": G::ACTION_COUNT}),
        })
    }
}

/// Adds the fields of the object `answer` to the object `reply`.
pub(crate) fn add_fields(reply: &mut Value, answer: Value) {
    if let (Value::Object(reply), Value::Object(answer)) = (reply, answer) {
        reply.extend(answer);
    }
}

/// An action given as its notation or its index.
pub(crate) fn read_action<G: Playable>(action: &Value) -> Result<G::Action> {
    if let Some(notation) = action.as_str() {
        return Ok(notation.parse().map_err(CodedError::of)?);
    }
    let index = action.as_u64().and_then(|index| usize::try_from(index).ok());
    let Some(action) = index.and_then(G::action_at) else {
        let message = format!("an action is notation, or an index below {}", G::ACTION_COUNT);
        return Err(CodedError { code: "no_such_index", message }.into());
    };
    Ok(action)
}
