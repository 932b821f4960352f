//! Writing notation.

use alloc::string::ToString;
use core::fmt;

/// Displays the items of an iterator with spaces between them, or `-` if there are none.
#[derive(Clone, Debug)]
pub struct Spaced<I>(pub I);

impl<I: Iterator<Item: fmt::Display> + Clone> fmt::Display for Spaced<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut items = self.0.clone();
        let Some(first) = items.next() else { return f.write_str("-") };
        write!(f, "{first}")?;
        items.try_for_each(|item| write!(f, " {item}"))
    }
}

/// Writes `text` as one piece, so that a width as in `{:>4}` applies to the whole of it.
pub fn pad(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    if f.width().is_some() { f.pad(&text.to_string()) } else { f.write_fmt(text) }
}
