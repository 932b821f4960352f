//! Checking the length of a caller's buffer.

/// A caller's buffer has the wrong length.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the buffer must hold exactly {expected} values, but holds {found}")]
#[non_exhaustive]
pub struct BufferError {
    /// The length that is needed.
    pub expected: usize,
    /// The buffer's length.
    pub found: usize,
}

impl BufferError {
    pub(crate) fn check(expected: usize, found: usize) -> Result<(), Self> {
        if expected == found { Ok(()) } else { Err(Self { expected, found }) }
    }

    /// For a game's implementer: fills `buffer` with default values, and returns it as an array of
    /// `N`. That is the first step of writing a mask.
    ///
    /// # Errors
    /// If it doesn't hold exactly `N` values.
    #[inline]
    pub fn cleared<T: Copy + Default, const N: usize>(
        buffer: &mut [T],
    ) -> Result<&mut [T; N], Self> {
        let found = buffer.len();
        let array: &mut [T; N] = buffer.try_into().map_err(|_| Self { expected: N, found })?;
        *array = [T::default(); N];
        Ok(array)
    }
}
