//! `--records`: a file with a line for each game.

use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use cards_bots::arena::PlayedGame;
use cards_core::{Player, Record};
use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use crate::files::{SeatForfeit, SeatResult, in_file};
use crate::{Playable, Result};

/// What every line starts with.
const LINE_START: &[u8] = br#"{"seats":["#;

#[derive(Serialize)]
#[serde(bound = "")]
struct Line<'a, G: Playable> {
    seats: Vec<SeatResult>,
    record: &'a Record<G>,
}

/// The line for a `game` among the `lineup`, with its line break.
pub(super) fn line_of<G: Playable>(game: &PlayedGame<G>, lineup: &Lineup<G>) -> String {
    let record = game.record();
    let names: Vec<&str> = lineup.everyone().map(|entrant| entrant.name()).collect();
    let mut seats = Vec::new();
    for (seat, &entrant) in Player::all(game.entrants().len()).zip(game.entrants()) {
        let forfeit = game.forfeit(seat).map(|forfeit| SeatForfeit {
            after: forfeit.record.actions().len(),
            cause: forfeit.to_string(),
        });
        seats.push(SeatResult {
            entrant: (entrant < lineup.entrants.len()).then_some(entrant),
            won: game.has_won(seat),
            name: names[entrant].into(),
            score: record.game().outcome().map_or(0, |outcome| outcome.scores()[seat.index()]),
            forfeit,
        });
    }
    serde_json::to_string(&Line { seats, record }).expect("a record can be written as JSON") + "\n"
}

/// How much of a file of records a run has written. A save holds one, to recognise the file by.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    bytes: u64,
    crc32: u32,
}

impl Written {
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
    pub(super) fn resume(path: &Path, written: Written) -> Result<Self> {
        const NOT_AS_SAVED: &str = "these are not the records that the saved run has written";
        if written.bytes > 0 && !path.is_file() {
            return Err(in_file(path.display(), "the saved run's records are missing"));
        }
        Self::open(path, written, |file| {
            if !holds(path, written)? {
                return Err(NOT_AS_SAVED.into());
            }
            // A run that was killed may have written games that it had not saved. They are played again.
            Ok(file.set_len(written.bytes)?)
        })
    }

    /// Opens the file to add to it, once it is locked and `prepare` has accepted it.
    fn open(path: &Path, written: Written, prepare: impl Fn(&File) -> Result) -> Result<Self> {
        let open = || -> Result<File> {
            let file = File::options().append(true).create(true).open(path)?;
            if !try_lock(&file) {
                return Err("another run is writing these records".into());
            }
            prepare(&file)?;
            Ok(file)
        };
        let file = open().map_err(|error| in_file(path.display(), error))?;
        Ok(Self { path: path.into(), file: BufWriter::new(file), written })
    }

    pub(super) fn add(&mut self, lines: &str) -> Result {
        let added = self.file.write_all(lines.as_bytes());
        added.map_err(|error| in_file(self.path.display(), error))?;
        self.written.add(lines.as_bytes());
        Ok(())
    }

    /// Hands all the lines to the system.
    pub(super) fn flush(&mut self) -> Result {
        self.file.flush().map_err(|error| in_file(self.path.display(), error))
    }

    /// Puts all the lines on the disk, so that a save can count on them.
    pub(super) fn sync(&mut self) -> Result<Written> {
        self.flush()?;
        self.file.get_ref().sync_data().map_err(|error| in_file(self.path.display(), error))?;
        Ok(self.written)
    }
}

/// Whether the file starts with what was `written`, and goes on with more of our lines if at all.
fn holds(path: &Path, written: Written) -> io::Result<bool> {
    let mut reader = BufReader::new(File::open(path)?).take(written.bytes);
    let mut found = Written::default();
    while let chunk @ [_, ..] = reader.fill_buf()? {
        let length = chunk.len();
        found.add(chunk);
        reader.consume(length);
    }
    let mut next = Vec::new();
    reader.into_inner().take(LINE_START.len() as u64).read_to_end(&mut next)?;
    Ok(found == written && LINE_START.starts_with(&next))
}

/// Locks `file` until it is closed, unless another process has it. Where the file system has no locks,
/// it counts as locked.
#[cfg(unix)]
fn try_lock(file: &File) -> bool {
    use rustix::fs::{FlockOperation, flock};

    flock(file, FlockOperation::NonBlockingLockExclusive) != Err(rustix::io::Errno::WOULDBLOCK)
}

#[cfg(not(unix))]
fn try_lock(_file: &File) -> bool {
    true
}
