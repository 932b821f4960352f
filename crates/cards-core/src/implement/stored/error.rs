//! Refusals as messages to a client.

use alloc::string::ToString;

use serde::Serializer;
use serde::ser::SerializeStruct;

use crate::ErrorCode;

/// Writes an error as `{"code":"game_over","message":"the game is over"}`. Call it from the error's
/// `Serialize` implementation.
pub fn write_error<S: Serializer>(
    error: &impl ErrorCode,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Error", 2)?;
    fields.serialize_field("code", error.code())?;
    fields.serialize_field("message", &error.to_string())?;
    fields.end()
}
