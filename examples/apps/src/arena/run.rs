//! A match while it is played: counting its seeds in order, and keeping its files up to date.

use std::ops::Range;
use std::path;
use std::time::{Duration, Instant};

use cards_bots::arena::{Arena, ArenaError};
use cards_core::Player;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::causes::Causes;
use super::flags::Flags;
use super::lineup::Lineup;
use super::program::Programs;
use super::records::{Records, Written, line_of};
use super::results::Results;
use super::save::Save;
use super::settings::Settings;
use super::verdict::Question;
use super::workers::Workers;
use crate::files::FromDeal;
use crate::process::note;
use crate::{Playable, Result};

/// The files are brought up to date at least this often.
const LONGEST_UNSTORED: Duration = Duration::from_secs(1);
/// While a run is young, they lag by at most its age divided by this.
const AGE_PER_LAG: u32 = 10;

/// One seed, once it has been played.
pub(super) struct PlayedSeed<G: Playable> {
    results: Results<G>,
    /// Its games as lines, if they are wanted.
    lines: String,
}

/// What a worker makes of a seed.
pub(super) type SeedResult<G> = Result<PlayedSeed<G>, ArenaError>;

pub(super) fn play_seed<G: Playable>(
    arena: &Arena<'_, G>,
    lineup: &Lineup<G>,
    seed: u64,
    wants_lines: bool,
) -> SeedResult<G> {
    let mut causes = Causes::default();
    let mut lines = String::new();
    let tally = arena.play_with(seed..seed + 1, |game| {
        let seats = Player::all(game.entrants().len());
        causes.merge(Causes::of(seats.filter_map(|seat| game.forfeit(seat))));
        if wants_lines {
            lines += &line_of(game, lineup);
        }
    })?;
    Ok(PlayedSeed { results: Results { tally, causes, question: None }, lines })
}

/// A match's results so far, which are always those of its first seeds, and the files that keep them.
pub(super) struct Run<G: Playable> {
    pub(super) results: Results<G>,
    seeds: Range<u64>,
    save: Option<Save>,
    records: Option<Records>,
}

impl<G: FromDeal> Run<G> {
    /// The run that the `flags` ask for, from where it was saved if it was. A file that can't be used
    /// or written is found out here, before any game is played.
    pub(super) fn open(flags: &Flags, lineup: &Lineup<G>, arena: &Arena<'_, G>) -> Result<Self> {
        let seeds = flags.seeds()?;
        let ask = |margin| Question::new(flags.bots.len(), lineup.entrants.len(), margin);
        let question = flags.margin().map(ask).transpose()?;
        let mut results = Results { tally: arena.play(0..0)?, causes: Causes::default(), question };

        if let Some((save, records)) = flags.save.as_ref().zip(flags.records.as_ref()) {
            if path::absolute(save)? == path::absolute(records)? {
                return Err("--save and --records need a file each".into());
            }
            if records.exists() && !records.is_file() {
                return Err("with --save, --records needs a regular file".into());
            }
        }
        let mut save =
            flags.save.as_ref().map(|path| Save::new(path, Settings::new(flags, lineup)));
        let saved_records = match &mut save {
            Some(save) => save.resume(&mut results, &seeds)?,
            None => None,
        };
        let records = match (&flags.records, saved_records) {
            (Some(path), Some(written)) => Some(Records::resume(path, written)?),
            (Some(path), None) => Some(Records::create(path)?),
            (None, _) => None,
        };

        let mut run = Self { results, seeds, save, records };
        if !run.is_finished() {
            run.store()?;
        }
        if saved_records.is_some() {
            let state =
                if run.is_finished() { "The save is complete, with" } else { "Going on after" };
            note(format_args!("{state} {} seeds.", run.results.seed_count()));
        }
        Ok(run)
    }

    /// The seeds that are still to be counted.
    pub(super) fn seeds_left(&self) -> Range<u64> {
        let next = self.seeds.start + self.results.seed_count();
        if self.results.is_settled() { next..next } else { next..self.seeds.end }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.seeds_left().is_empty()
    }

    /// Counts the seeds that the `workers` finish, until the run is finished or they have stopped.
    pub(super) fn count(
        &mut self,
        mut workers: Workers<SeedResult<G>>,
        programs: &Programs,
    ) -> Result {
        let bar = self.progress_bar()?;
        let start = Instant::now();
        let mut unstored_since = None;
        let mut more_may_follow = true;
        while more_may_follow && !self.is_finished() {
            more_may_follow = workers.wait();
            programs.check(more_may_follow)?;
            // The forfeits of a program that may turn out never to start must not get into the files.
            while programs.have_all_moved()
                && !self.is_finished()
                && let Some(played) = workers.take_next()
            {
                self.add(played?)?;
                bar.inc(1);
                unstored_since.get_or_insert_with(Instant::now);
            }
            let longest_lag = LONGEST_UNSTORED.min(start.elapsed() / AGE_PER_LAG);
            if unstored_since.take_if(|since| since.elapsed() >= longest_lag).is_some() {
                self.store()?;
            }
        }
        unstored_since.map_or(Ok(()), |_| self.store())
    }

    fn add(&mut self, played: PlayedSeed<G>) -> Result {
        if let Some(records) = &mut self.records {
            records.add(&played.lines)?;
        }
        self.results.merge(played.results)?;
        self.results.decide();
        Ok(())
    }

    /// Brings the files up to date. The records come first, since the save counts on them.
    fn store(&mut self) -> Result {
        match (&mut self.save, &mut self.records) {
            (Some(save), Some(records)) => save.write(&self.results, records.sync()?),
            (Some(save), None) => save.write(&self.results, Written::default()),
            (None, Some(records)) => records.flush(),
            (None, None) => Ok(()),
        }
    }

    /// Winds up after an error. What has been counted is kept. A save with no seeds is not, since it
    /// would only get in the way of the corrected command.
    pub(super) fn abandon(&mut self) {
        if self.results.seed_count() > 0 {
            // The first error is the one to report.
            let _ = self.store();
        } else if let Some(save) = self.save.take() {
            save.discard();
        }
    }

    /// How to go on after an interruption.
    pub(super) fn advice(&self) -> String {
        let Range { start, end } = self.seeds_left();
        match self.save {
            Some(_) => format!("Interrupted. The same command goes on from seed {start}."),
            None => {
                format!("Interrupted. The rest is --first-seed {start} --games {}", end - start)
            }
        }
    }

    fn progress_bar(&self) -> Result<ProgressBar> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} deals, {eta} left")?;
        let bar = ProgressBar::new(self.seeds.end - self.seeds.start)
            .with_style(style)
            .with_position(self.results.seed_count())
            .with_finish(ProgressFinish::AndClear);
        bar.reset_eta();
        Ok(bar)
    }
}
