//! A game as a line of `--records`.

use std::borrow::Cow;
use std::io::{self, BufRead, Read};

use cards_bots::arena::PlayedGame;
use cards_core::{Player, Record};
use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use crate::Playable;
use crate::files::{LARGEST_FILE, SeatForfeit, SeatResult};

/// What every line starts with.
const LINE_START: &[u8] = br#"{"seats":["#;

#[derive(Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
struct Line<'a, G: Playable> {
    seats: Vec<SeatResult>,
    record: Cow<'a, Record<G>>,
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
    let line = Line { seats, record: Cow::Borrowed(record) };
    serde_json::to_string(&line).expect("a record can be written as JSON") + "\n"
}

/// The games that a run has still to play.
pub(super) struct UnplayedGames<'a, G: Playable> {
    pub(super) lineup: &'a Lineup<G>,
    pub(super) rules: G::Rules,
    pub(super) first_seed: u64,
}

impl<G: Playable> UnplayedGames<'_, G> {
    /// Whether `lines` has nothing but the first of these games. A kill may have cut the last short.
    pub(super) fn begin_with(&self, mut lines: impl BufRead) -> io::Result<bool> {
        let mut expected_seeds = self.first_seed..=self.first_seed;
        loop {
            let mut line = Vec::new();
            lines.by_ref().take(LARGEST_FILE).read_until(b'\n', &mut line)?;
            if !line.ends_with(b"\n") {
                let is_ours = line.starts_with(LINE_START) || LINE_START.starts_with(&line);
                return Ok(is_ours && lines.fill_buf()?.is_empty());
            }
            let Some(seed) = self.seed_of(&line).filter(|seed| expected_seeds.contains(seed))
            else {
                return Ok(false);
            };
            // A seed has several games.
            expected_seeds = seed..=seed.saturating_add(1);
        }
    }

    /// The seed of the game in `line`, if it has this run's rules and entrants.
    fn seed_of(&self, line: &[u8]) -> Option<u64> {
        let Line::<G> { seats, record } = serde_json::from_slice(line).ok()?;
        let is_entered = |seat: &SeatResult| {
            let entrant = match seat.entrant {
                Some(number) => self.lineup.entrants.get(number),
                None => self.lineup.field.as_ref(),
            };
            entrant.is_some_and(|entrant| entrant.name() == seat.name)
        };
        let is_ours = record.game().rules() == self.rules && seats.iter().all(is_entered);
        record.seed().filter(|_| is_ours)
    }
}
