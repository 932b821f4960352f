//! What levels and challenges share in reading their names.

use cards_core::ParseError;

/// An error repeats at most this many characters of the text, as [`ParseError`] documents.
const EXCERPT_CHARS: usize = 24;

/// The error for a `text` that is none of the `choices`.
pub(crate) fn not_a_choice(text: &str, choices: &'static str) -> ParseError {
    let text = text.trim();
    if text.is_empty() {
        return ParseError::Missing { expected: choices };
    }
    ParseError::Unexpected { expected: choices, found: text.chars().take(EXCERPT_CHARS).collect() }
}
