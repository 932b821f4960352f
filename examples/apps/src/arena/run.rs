//! A match while it is played: counting its seeds in order, and keeping its files up to date.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path;
use std::thread::Scope;
use std::time::{Duration, Instant};

use cards_bots::arena::{Arena, PlayedGame};
use cards_core::Player;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::causes::Causes;
use super::flags::Flags;
use super::game_line::{UnplayedGames, line_of};
use super::lineup::Lineup;
use super::program::{Programs, TRIES};
use super::records::{Records, Written};
use super::results::Results;
use super::save::Save;
use super::settings::Settings;
use super::verdict::Question;
use super::workers::Workers;
use crate::files::FromDeal;
use crate::process::note;
use crate::stop::is_stopping;
use crate::{Playable, Result};

/// The files are brought up to date at least this often.
const LONGEST_UNSTORED: Duration = Duration::from_secs(1);
/// In its first seconds a run stores more often, so that a kill loses at most this share of its work.
const MOST_UNSTORED_SHARE: f64 = 0.1;

/// One seed, once it has been played.
pub(super) struct PlayedSeed<G: Playable> {
    results: Results<G>,
    /// Its games as lines, if they are wanted.
    lines: String,
}

/// What a worker makes of a seed.
type SeedResult<G> = Result<PlayedSeed<G>, String>;
/// What plays one seed.
type PlaySeed<'a, G> = dyn Fn(u64) -> SeedResult<G> + Sync + 'a;

pub(super) fn play_seed<G: Playable>(
    arena: &Arena<'_, G>,
    lineup: &Lineup<G>,
    seed: u64,
    wants_lines: bool,
) -> SeedResult<G> {
    let mut causes = Causes::default();
    let mut lines = String::new();
    let on_game = |game: &PlayedGame<G>| {
        let seats = Player::all(game.entrants().len());
        causes.merge(Causes::of(seats.filter_map(|seat| game.forfeit(seat))));
        if wants_lines {
            lines += &line_of(game, lineup);
        }
    };
    // An agent's panic is a forfeit. Any other would leave the run waiting for this seed for ever.
    match catch_unwind(AssertUnwindSafe(|| arena.play_with(seed..seed + 1, on_game))) {
        Ok(Ok(tally)) => Ok(PlayedSeed { results: Results::new(tally, causes), lines }),
        Ok(Err(error)) => Err(error.to_string()),
        Err(_) => Err(format!("the arena itself has failed on seed {seed}")),
    }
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
    /// is found out here, and left alone.
    pub(super) fn open(flags: &Flags, lineup: &Lineup<G>, arena: &Arena<'_, G>) -> Result<Self> {
        let seeds = flags.seeds()?;
        let ask = |margin| Question::new(flags.bots.len(), lineup.entrants.len(), margin);
        let question = flags.margin().map(ask).transpose()?;
        let mut results = Results {
            question,
            weights: lineup.weights.clone(),
            ..Results::new(arena.play(0..0)?, Causes::default())
        };

        if let Some((save, records)) = flags.save.as_ref().zip(flags.records.as_ref()) {
            if path::absolute(save)? == path::absolute(records)? {
                return Err("--save and --records need a file each".into());
            }
            if records.exists() && !records.is_file() {
                return Err("with --save, --records needs a regular file".into());
            }
        }
        let open_save = |path| Save::open(path, Settings::new(flags));
        let save = flags.save.as_deref().map(open_save).transpose()?;
        let resumed = match &save {
            Some(save) => save.resume(&mut results, &seeds)?,
            None => None,
        };
        let mut run = Self { results, seeds, save, records: None };
        if run.is_finished() {
            // Its records are the user's by now, to move or compress.
            note(format_args!("The save is complete, with {} seeds.", run.results.seed_count()));
            return Ok(run);
        }

        let rules = run.results.tally.rules();
        let unplayed = UnplayedGames { lineup, rules, first_seed: run.seeds_left().start };
        run.records = match (&flags.records, &resumed) {
            (Some(path), Some(saved)) => Some(Records::resume(path, saved.records, &unplayed)?),
            (Some(path), None) => Some(Records::create(path)?),
            (None, _) => None,
        };
        if resumed.is_some() {
            note(format_args!("Going on after {} seeds.", run.results.seed_count()));
        }
        Ok(run)
    }

    /// The seeds that are still to be counted.
    fn seeds_left(&self) -> Range<u64> {
        let next = self.seeds.start + self.results.seed_count();
        if self.results.is_settled() { next..next } else { next..self.seeds.end }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.seeds_left().is_empty()
    }

    /// Plays and counts seeds, on threads in `scope`, until the run is finished or stopping.
    pub(super) fn play<'scope>(
        &mut self,
        scope: &'scope Scope<'scope, '_>,
        play_seed: &'scope PlaySeed<'_, G>,
        programs: &Programs,
    ) -> Result {
        if self.is_finished() {
            return Ok(());
        }
        // This finds out at once if the save can't be written, and ties the records to it.
        self.store()?;

        let mut workers = Workers::start(scope, self.seeds_left(), play_seed);
        let bar = self.progress_bar()?;
        let start = Instant::now();
        let mut unstored_since = None;
        let mut more_may_follow = true;
        while more_may_follow && !self.is_finished() {
            more_may_follow = workers.wait();
            let check_programs = || {
                // A run that is stopping cuts starts short, so it blames no program.
                if is_stopping() { Ok(()) } else { programs.check(!more_may_follow) }
            };
            if check_programs().is_err() {
                self.retry_on_saved_seeds(programs, play_seed)?;
                check_programs()?;
            }
            // The forfeits of a program that may turn out never to start must not get into the files.
            while programs.have_all_moved()
                && !self.is_finished()
                && let Some(played) = workers.take_next()
            {
                self.add(played?)?;
                bar.inc(1);
                unstored_since.get_or_insert_with(Instant::now);
            }
            let longest_lag = LONGEST_UNSTORED.min(start.elapsed().mul_f64(MOST_UNSTORED_SHARE));
            if unstored_since.is_some_and(|since| since.elapsed() >= longest_lag) {
                self.store()?;
                unstored_since = None;
            }
        }
        if unstored_since.is_some() {
            self.store()?;
        }
        Ok(())
    }

    /// Plays the first seeds of a saved run again, without counting them, until all `programs` have
    /// moved. The run may have gone on at just the seeds that a program crashes on, and an unbroken run
    /// would count those as forfeits.
    fn retry_on_saved_seeds(&self, programs: &Programs, play_seed: &PlaySeed<'_, G>) -> Result {
        let saved_seeds = self.seeds.start..self.seeds_left().start;
        for seed in saved_seeds.take(TRIES) {
            programs.allow_retry();
            if !programs.have_all_moved() {
                play_seed(seed)?;
            }
        }
        Ok(())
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
    /// would only get in the way of the corrected command, unless it has records to account for.
    pub(super) fn abandon(&mut self) {
        if self.results.seed_count() > 0 {
            // The first error is the one to report.
            let _ = self.store();
        } else if self.records.as_ref().is_none_or(Records::is_empty)
            && let Some(save) = self.save.take()
        {
            save.discard();
        }
    }

    /// How to go on after an interruption.
    pub(super) fn advice(&self) -> String {
        let Range { start, end } = self.seeds_left();
        if self.save.is_some() {
            format!("Interrupted. The same command goes on from seed {start}.")
        } else if self.results.question.is_some() {
            // The rest alone, with --until-decided, would be a test of its own.
            format!(
                "Interrupted. For a verdict, --merge what --json prints with shards from \
                 --first-seed {start}. With --save, the same command would go on."
            )
        } else {
            format!("Interrupted. The rest is --first-seed {start} --games {}", end - start)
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
