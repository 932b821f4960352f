//! The words that the referee and the arena share with programs in other languages.

use std::fmt;

use cards_core::{ActionList, ErrorCode, View};
use serde_json::{Value, json};

use crate::{Playable, Result};

/// An action that was refused, with the code by which a program can tell why.
#[derive(Debug)]
pub struct CodedError {
    /// The [code](ErrorCode) of the cause.
    pub code: &'static str,
    message: String,
}

impl CodedError {
    /// The refusal for one of the libraries' errors.
    pub fn of(error: impl ErrorCode) -> Self {
        Self { code: error.code(), message: error.to_string() }
    }
}

impl fmt::Display for CodedError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for CodedError {}

/// An action given as its notation or its index.
pub fn read_action<G: Playable>(action: &Value) -> Result<G::Action> {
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

/// The fields that answer the question `op` about a view, if it is one.
pub fn describe<G: Playable>(op: &str, view: &G::View) -> Result<Value> {
    Ok(match op {
        "view" => json!({"view": view}),
        "details" => json!({"details": G::details(view)}),
        "legal" => {
            let actions: Vec<G::Action> = view.legal_actions().iter().collect();
            let indices: Vec<usize> = actions.iter().copied().filter_map(G::action_index).collect();
            json!({"actions": actions, "indices": indices})
        }
        "mask" => {
            let mut mask = vec![false; G::ACTION_COUNT];
            G::write_mask(&view.legal_actions(), &mut mask)?;
            json!({"mask": mask.into_iter().map(u8::from).collect::<Vec<u8>>()})
        }
        "tensor" => {
            let mut tensor = vec![0.0; G::LAYOUT.size()];
            G::write_tensor(view, &mut tensor)?;
            json!({"tensor": tensor})
        }
        "layout" => json!({"layout": G::LAYOUT, "action_count": G::ACTION_COUNT}),
        _ => return Err(format!("there is no question `{op:.24}`").into()),
    })
}

/// `reply` with the answers to the questions `ops` about a view.
pub fn with_answers<G: Playable>(
    mut reply: Value,
    ops: &[impl AsRef<str>],
    view: &G::View,
) -> Result<Value> {
    for op in ops {
        if let (Some(reply), Value::Object(answer)) =
            (reply.as_object_mut(), describe::<G>(op.as_ref(), view)?)
        {
            reply.extend(answer);
        }
    }
    Ok(reply)
}
