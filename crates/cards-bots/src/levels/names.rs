//! What levels, challenges and bots share in reading their names.

use alloc::string::String;

use cards_core::ParseError;

/// An error repeats at most this many characters of the text, as [`ParseError`] documents.
const EXCERPT_CHARS: usize = 24;

/// The error for a `text` that is none of the `choices`.
pub(crate) fn not_a_choice(text: &str, choices: &'static str) -> ParseError {
    let text = text.trim();
    if text.is_empty() {
        return ParseError::Missing { expected: choices };
    }
    ParseError::Unexpected { expected: choices, found: excerpt(text) }
}

/// The start of an untrusted name: as much of it as an error should repeat.
pub(crate) fn excerpt(name: &str) -> String {
    name.trim().chars().take(EXCERPT_CHARS).collect()
}
