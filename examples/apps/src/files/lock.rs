//! Keeping a second run away from a file that one is writing.

use std::fs::File;
use std::path::Path;

use crate::Result;

/// A lock on a file, which lasts until it is dropped or the process ends. Only Unix has one, and
/// only on a file system that can lock.
pub(crate) struct Lock {
    #[cfg(unix)]
    _file: File,
}

impl Lock {
    /// Locks the `file` that was opened at `path`, unless another run has it.
    #[cfg(unix)]
    pub(crate) fn take(file: &File, path: &Path) -> Result<Self> {
        use std::os::unix::fs::{FileTypeExt, MetadataExt};

        use rustix::fs::{FlockOperation, flock};
        use rustix::io::Errno;

        let opened = file.metadata()?;
        // Any number of runs can write to a device such as /dev/null.
        let is_locked = !opened.file_type().is_char_device()
            && flock(file, FlockOperation::NonBlockingLockExclusive) == Err(Errno::WOULDBLOCK);
        // The other run may have let go of this file only because it has just replaced it.
        let is_replaced = opened.is_file() && opened.ino() != path.metadata()?.ino();
        if is_locked || is_replaced {
            return Err("another run is using this file".into());
        }
        Ok(Self { _file: file.try_clone()? })
    }

    #[cfg(not(unix))]
    pub(crate) fn take(_file: &File, _path: &Path) -> Result<Self> {
        Ok(Self {})
    }
}
