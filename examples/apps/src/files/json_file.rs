//! Reading parts of a file as JSON, with errors that say where in the whole file they are.

use std::ops::Range;
use std::path::Path;

use cards_core::stored::briefly;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::in_file;
use super::outline::Outline;
use super::text::read_text;
use crate::Result;

/// A file's name and its text, which is not blank.
pub(super) struct JsonFile {
    pub(super) name: String,
    pub(super) text: String,
}

impl JsonFile {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let text = read_text(path)?;
        if text.trim().is_empty() {
            return Err(in_file(path.display(), "the file is empty"));
        }
        Ok(Self { name: path.display().to_string(), text })
    }

    /// Where `part`, which is a slice of the text, lies in it.
    pub(super) fn span_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    /// Where the JSON value that begins at `start` ends.
    pub(super) fn end_of_value(&self, start: usize) -> Result<usize> {
        let length = self.parse(start..self.text.len(), |json| {
            let mut values = serde_json::Deserializer::from_str(json).into_iter::<IgnoredAny>();
            values.next().transpose()?;
            Ok(values.byte_offset())
        })?;
        Ok(start + length)
    }

    /// The outline of the object at `span`.
    pub(super) fn outline(&self, span: Range<usize>) -> Result<Outline<'_>> {
        match Outline::of(&self.text[span.clone()]) {
            Ok(outline) => Ok(outline),
            Err(error) => Err(Outline::of(&self.in_place(span)).err().unwrap_or(error).into()),
        }
    }

    /// The value of the field with this `name` in `object`, which is in this file.
    pub(super) fn field<T: DeserializeOwned>(
        &self,
        object: &Outline<'_>,
        name: &str,
    ) -> Result<Option<T>> {
        let Some(json) = object.get(name) else { return Ok(None) };
        let value = self.parse(self.span_of(json), |json| serde_json::from_str(json));
        value.map_err(|error| format!("in `{name}`: {error}").into())
    }

    /// Reads the text at `span` with `read`.
    pub(super) fn parse<T>(
        &self,
        span: Range<usize>,
        read: impl Fn(&str) -> serde_json::Result<T>,
    ) -> Result<T> {
        let result = match read(&self.text[span.clone()]) {
            Err(_) if span.start > 0 => read(&self.in_place(span)),
            result => result,
        };
        Ok(briefly(result)?)
    }

    /// The text at `span`, after blanks in place of all that is before it. An error in this has the
    /// line and the column that it has in the file.
    fn in_place(&self, span: Range<usize>) -> String {
        let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
        let before: String = self.text[..span.start].bytes().map(blank).collect();
        before + &self.text[span]
    }
}
