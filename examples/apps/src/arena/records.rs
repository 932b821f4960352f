//! `--records`: a file with a line for each game.

use std::error::Error;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::game_line::UnplayedGames;
use crate::files::{Lock, in_file, is_empty_file};
use crate::{Playable, Result};

/// How much of a file of records a run has written. A save holds one, to recognise the file by.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    bytes: u64,
    crc32: u32,
}

impl Written {
    fn all_of(mut reader: impl BufRead) -> io::Result<Self> {
        let mut written = Self::default();
        while let chunk @ [_, ..] = reader.fill_buf()? {
            let length = chunk.len();
            written.add(chunk);
            reader.consume(length);
        }
        Ok(written)
    }

    fn add(&mut self, bytes: &[u8]) {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.crc32);
        hasher.update(bytes);
        self.crc32 = hasher.finalize();
        self.bytes += bytes.len() as u64;
    }
}

/// A file of records that is open for more.
pub(super) struct Records {
    path: PathBuf,
    file: BufWriter<File>,
    written: Written,
    /// Whether it is a regular file, and no pipe or device.
    is_regular: bool,
    _lock: Lock,
}

impl Records {
    /// Starts the records at `path`, which may be a pipe, but no file with anything in it.
    pub(super) fn create(path: &Path) -> Result<Self> {
        Self::open(path, Written::default(), |file| {
            if file.metadata()?.len() > 0 {
                return Err("the file already exists".into());
            }
            Ok(())
        })
    }

    /// Goes on with the records at `path`, after those that a save says were `written`.
    ///
    /// A run that was killed may have written games that it had not saved. They are removed, if they
    /// are the first of the `unplayed` games, and so will be played again.
    pub(super) fn resume<G: Playable>(
        path: &Path,
        written: Written,
        unplayed: &UnplayedGames<'_, G>,
    ) -> Result<Self> {
        if written.bytes > 0 && !path.is_file() {
            return Err(in_file(path.display(), "the saved run's records are missing"));
        }
        Self::open(path, written, |file| {
            let mut reader = BufReader::new(File::open(path)?);
            let start = Written::all_of(reader.by_ref().take(written.bytes))?;
            if start != written || !unplayed.begin_with(reader)? {
                return Err("these are not the records that the saved run has written".into());
            }
            Ok(file.set_len(written.bytes)?)
        })
    }

    /// Opens the file to add to it, once it is locked and `prepare` has accepted it.
    fn open(path: &Path, written: Written, prepare: impl Fn(&File) -> Result) -> Result<Self> {
        let open = || -> Result<Self> {
            let file = File::options().append(true).create(true).open(path)?;
            let _lock = Lock::take(&file, path)?;
            let is_regular = file.metadata()?.is_file();
            prepare(&file)?;
            Ok(Self { path: path.into(), file: BufWriter::new(file), written, is_regular, _lock })
        };
        open().map_err(|error| in_file(path.display(), error))
    }

    pub(super) fn add(&mut self, lines: &str) -> Result {
        self.file.write_all(lines.as_bytes()).map_err(|error| self.error(error))?;
        self.written.add(lines.as_bytes());
        Ok(())
    }

    /// Whether nothing has reached the file, not even a part of a line.
    pub(super) fn is_empty(&self) -> bool {
        is_empty_file(&self.path)
    }

    /// Hands all the lines to the system, and checks that they are in the file of that name. An editor
    /// that saves the file puts another in its place, and all later lines would be lost.
    pub(super) fn flush(&mut self) -> Result {
        self.file.flush().map_err(|error| self.error(error))?;
        let has_all = || self.path.metadata().is_ok_and(|file| file.len() == self.written.bytes);
        if self.is_regular && !has_all() {
            return Err(self.error("the file has been changed, moved or removed during the run"));
        }
        Ok(())
    }

    /// Puts all the lines on the disk, so that a save can count on them.
    pub(super) fn sync(&mut self) -> Result<Written> {
        self.flush()?;
        self.file.get_ref().sync_data().map_err(|error| self.error(error))?;
        Ok(self.written)
    }

    fn error(&self, error: impl Display) -> Box<dyn Error> {
        in_file(self.path.display(), error)
    }
}
