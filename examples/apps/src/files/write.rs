//! Writing a file whole or not at all, and over no file but the one that is meant.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::{Lock, in_file};
use crate::Result;

/// A name that is taken gets a number, up to this one.
const HIGHEST_NUMBER: u32 = 9999;

/// Whether `path` is an empty file, such as `mktemp` makes. It holds nothing that could be lost.
pub(crate) fn is_empty_file(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0)
}

/// Writes `bytes` to `path`, in place of any file that is there, and with its permissions.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> Result {
    replace_and_lock(path, bytes).map(drop).map_err(|error| in_file(path.display(), error))
}

/// The same as [`replace`]. The new file is locked before it takes the place of the old.
fn replace_and_lock(path: &Path, bytes: &[u8]) -> Result<Lock> {
    let target = behind_links(path);
    let draft = draft_for(&target, bytes)?;
    if let Ok(old) = target.metadata() {
        // Some file systems have no permissions to set.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    let lock = Lock::take(draft.as_file(), draft.path())?;
    draft.persist(target).map_err(|refusal| refusal.error)?;
    Ok(lock)
}

/// The file that `path` leads to. A symbolic link is the user's, and is never replaced or removed.
fn behind_links(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.into())
}

/// A file that one run has to itself, and replaces from time to time.
pub(crate) struct LockedFile {
    path: PathBuf,
    /// Whether it was made only to be locked. It is then removed again if it ends up empty.
    is_new: bool,
    _lock: Lock,
}

impl LockedFile {
    /// Locks the regular file at `path`, or an empty one if there is none yet.
    pub(crate) fn open(path: &Path) -> Result<Self> {
        let is_new = !path.exists();
        let lock = || {
            if !is_new && !path.is_file() {
                return Err("this is not a regular file".into());
            }
            let file = File::options().read(true).append(is_new).create(is_new).open(path)?;
            Lock::take(&file, path)
        };
        let _lock = lock().map_err(|error| in_file(path.display(), error))?;
        Ok(Self { path: path.into(), is_new, _lock })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn replace(&mut self, bytes: &[u8]) -> Result {
        let lock = replace_and_lock(&self.path, bytes);
        self._lock = lock.map_err(|error| in_file(self.path.display(), error))?;
        Ok(())
    }
}

impl Drop for LockedFile {
    fn drop(&mut self) {
        if self.is_new && is_empty_file(&self.path) {
            // An empty file that stays is in nobody's way.
            let _ = fs::remove_file(behind_links(&self.path));
        }
    }
}

/// Writes `bytes` to `wanted` or, if that name is taken, to the same with a number added. Returns the
/// name that was used.
pub(crate) fn create_under_free_name(wanted: &Path, bytes: &[u8]) -> Result<PathBuf> {
    let mut draft = draft_for(wanted, bytes).map_err(|error| in_file(wanted.display(), error))?;
    for number in 1..=HIGHEST_NUMBER {
        let path = if number == 1 { wanted.to_owned() } else { numbered(wanted, number) };
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => {
                draft = refusal.file
            }
            Err(refusal) => return Err(in_file(path.display(), refusal.error)),
        }
    }
    Err(format!("{} and all its numbered names are taken", wanted.display()).into())
}

/// A temporary file beside `path`, with all of `bytes` on the disk.
fn draft_for(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let directory = path.parent().unwrap_or(path);
    // `tempfile`'s own way to create it would let only the owner read it.
    let mut draft = tempfile::Builder::new().make_in(directory, |name| File::create_new(name))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Such as `scout-2.json` for `scout.json`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
