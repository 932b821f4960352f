//! Keeping errors short, whatever the document holds.

use alloc::string::{String, ToString};

use serde::de;

/// No word in our documents or messages has more characters than this.
const LONGEST_WORD: usize = 48;
/// A message of more bytes than this loses its middle.
const LONGEST_MESSAGE: usize = 360;
/// Such a message keeps this many characters at each end.
const KEPT_AT_EACH_END: usize = 120;

/// Shortens the error in `result` if it is long. Formats and derived readers repeat the text that
/// they refuse, however much of it there is.
pub fn briefly<T, E: de::Error>(result: Result<T, E>) -> Result<T, E> {
    result.map_err(|error| {
        let message = shorten_words(&error.to_string());
        if let Some((head, tail)) = ends_of_long(&message) {
            E::custom(format_args!("{head}…{tail}"))
        } else if message.contains('…') {
            E::custom(message)
        } else {
            // Nothing was cut. The format's own error may hold more than its message.
            error
        }
    })
}

/// Cuts each overlong word short, so that the words after it survive when the middle is dropped.
fn shorten_words(message: &str) -> String {
    let mut short = String::new();
    for word in message.split_inclusive(' ') {
        match word.char_indices().nth(LONGEST_WORD) {
            Some((end, _)) => {
                short.push_str(&word[..end]);
                short.push_str("… ");
            }
            None => short.push_str(word),
        }
    }
    short
}

/// The start and the end of `message`, if it is too long to keep whole.
fn ends_of_long(message: &str) -> Option<(&str, &str)> {
    if message.len() <= LONGEST_MESSAGE {
        return None;
    }
    let mut characters = message.char_indices();
    let (head_end, _) = characters.nth(KEPT_AT_EACH_END)?;
    let (tail_start, _) = characters.nth_back(KEPT_AT_EACH_END)?;
    Some((&message[..head_end], &message[tail_start..]))
}
