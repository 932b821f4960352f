//! Format numbers.

use serde::de;

/// The format of rules, positions, views and records that this release writes, and the latest that
/// it reads.
pub const FORMAT: u32 = 1;

/// Checks that a stored `format` number is from 1 to `latest`.
pub(super) fn check_format<E: de::Error>(format: u64, latest: u32) -> Result<u32, E> {
    match u32::try_from(format) {
        Ok(0) => Err(E::custom("there is no format 0")),
        Ok(format) if format <= latest => Ok(format),
        _ => Err(E::custom(format_args!(
            "format {format} is from a later release; this one reads format {latest}"
        ))),
    }
}
