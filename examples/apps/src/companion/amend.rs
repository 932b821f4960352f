//! Changing an earlier line, and replaying the game from there.

use cards_core::follow::ReportError;

use super::game::Accompany;
use super::journal::{Journal, Line};
use crate::Result;
use crate::typed::Words;

const FORM: &str = "give the wrong card and then the right one, as in `fix QS QC` or `fix 37 38`";
/// Without a line's number, the slip is looked for in this many of the lines that name the card.
const MOST_SUSPECTS: usize = 16;

/// What follows `fix`.
struct Fix<G: Accompany> {
    /// The number of the line with the slip, if the player gave it.
    line: Option<usize>,
    wrong: G::Card,
    right: G::Card,
}

/// The `journal` with one card corrected, as `typed` after `fix`.
///
/// A card may be named in several lines, and rightly in some. So each is tried as the place of the
/// slip, and the fix is made only if just one of them gives a possible game.
pub(super) fn fix<G: Accompany>(journal: &Journal<G>, typed: &str) -> Result<Journal<G>> {
    let fix = Fix::<G>::read(typed)?;
    if fix.line.is_none()
        && let Some(follower) = G::corrected_start(journal.follower(), fix.wrong, fix.right)?
    {
        return replay_onto(Journal::new(follower), journal.lines(), |_| None);
    }
    let mut fixed = Vec::new();
    let mut first_refusal = None;
    for line in fix.suspects(journal)? {
        for attempt in fix.attempts(journal, line) {
            match attempt {
                Ok(journal) => fixed.push((line.number, journal)),
                Err(refusal) => first_refusal = first_refusal.or(Some(refusal)),
            }
        }
    }

    let Fix { wrong, right, .. } = fix;
    match &fixed[..] {
        [] => Err(first_refusal.unwrap_or(FORM.into())),
        [_] => Ok(fixed.remove(0).1),
        [(first, _), .., (last, _)] if first == last => {
            Err(format!("line {first} has {wrong} twice, so `undo` back to it").into())
        }
        [(first, _), .., (last, _)] => Err(format!(
            "that could be the {wrong} in line {first} or in line {last}: say which, as in \
             `fix {first} {wrong} {right}`"
        )
        .into()),
    }
}

/// The `journal` with the cards of the player's last move in the opposite order.
pub(super) fn reverse<G: Accompany>(journal: &Journal<G>) -> Result<Journal<G>> {
    const NOTHING: &str =
        "`reverse` is for your last move, if that was a `flip`, or a `flee` in a kept order";
    let line = journal.since_own_move().first().ok_or(NOTHING)?;
    let view = line.view_before.as_ref().ok_or(NOTHING)?;
    let reversed = G::reversed(view, &line.typed).ok_or(NOTHING)?;
    replay(journal, line, &reversed, |_| None)
}

/// The `journal` with these `reports` in place of those of the line `changed`, and then the later lines.
fn replay<G: Accompany>(
    journal: &Journal<G>,
    changed: &Line<G>,
    reports: &[G::Report],
    mend: impl Fn(&Line<G>) -> Option<Vec<G::Report>>,
) -> Result<Journal<G>> {
    let mut replayed = journal.clone();
    replayed.truncate(changed.number - 1);
    replayed.record(reports).map_err(|error| impossible(&replayed, changed, &error))?;
    replay_onto(replayed, &journal.lines()[changed.number..], mend)
}

/// What has been `replayed`, and then these `lines`.
///
/// A line stays as it is if it can. If not, it is tried as `mend` gives it.
fn replay_onto<G: Accompany>(
    mut replayed: Journal<G>,
    lines: &[Line<G>],
    mend: impl Fn(&Line<G>) -> Option<Vec<G::Report>>,
) -> Result<Journal<G>> {
    for line in lines {
        let recorded = replayed.record(&line.typed).or_else(|error| match mend(line) {
            Some(mended) if mended != line.typed => replayed.record(&mended),
            _ => Err(error),
        });
        recorded.map_err(|error| impossible(&replayed, line, &error))?;
    }
    Ok(replayed)
}

/// Why `line` can't follow what has been `replayed`.
fn impossible<G: Accompany>(
    replayed: &Journal<G>,
    line: &Line<G>,
    error: &ReportError<G>,
) -> Box<dyn std::error::Error> {
    let number = line.number;
    let reason = G::explain(error, replayed.follower().player());
    let conflict = match replayed.conflict(error) {
        Some(earlier) => format!(" (see line {})", earlier.number),
        None => String::new(),
    };
    format!("line {number} would be impossible, since {reason}{conflict}. Nothing is changed")
        .into()
}

impl<G: Accompany> Fix<G> {
    /// Reads `QS QC`, or with a line's number in front, `3 QS QC`.
    fn read(typed: &str) -> Result<Self> {
        let mut words = Words::new(typed);
        // An arrow is read as `at`.
        words.take(&["to", "at", ">", "=", ":", "is", "was", "should", "be"]);
        let has_two_cards = G::read_cards(words.clone()).is_ok_and(|cards| cards.len() == 2);
        let line =
            if words.take_first(&["line"]) || !has_two_cards { words.take_number() } else { None };
        match G::read_cards(words).as_deref() {
            Ok(&[wrong, right]) if wrong != right => Ok(Self { line, wrong, right }),
            _ => Err(FORM.into()),
        }
    }

    /// The lines that may have the slip, earliest first. They are all of one round.
    fn suspects<'a>(&self, journal: &'a Journal<G>) -> Result<Vec<&'a Line<G>>> {
        let mut suspects = Vec::new();
        let mut views_since: Vec<G::View> = journal.follower().view().into_iter().collect();
        for line in journal.lines().iter().rev() {
            if line.round_report.is_some() {
                if !suspects.is_empty() {
                    break;
                }
                views_since.clear();
            }
            let is_wanted = self.line.is_none_or(|number| number == line.number);
            if is_wanted && suspects.len() < MOST_SUSPECTS && self.is_named_in(line, &views_since) {
                suspects.insert(0, line);
            }
            views_since.extend(line.view_before.clone());
        }
        let wrong = self.wrong;
        match self.line {
            _ if !suspects.is_empty() => Ok(suspects),
            Some(number) => Err(format!(
                "line {number} turns up no {wrong}; to change a move, `undo` back to it"
            )
            .into()),
            None => Err(format!(
                "no line turns up {wrong}; the wrong card comes first, as `history` has it"
            )
            .into()),
        }
    }

    fn is_named_in(&self, line: &Line<G>, views_since: &[G::View]) -> bool {
        line.typed.iter().any(|report| {
            let corrections = G::corrections(report, self.wrong, self.right);
            let lacks_it = corrections.is_ok_and(|all| all.is_empty());
            !lacks_it && G::is_known_as(self.wrong, report, views_since)
        })
    }

    /// The game as it would be with each mention of the wrong card in `line` corrected.
    fn attempts(&self, journal: &Journal<G>, line: &Line<G>) -> Vec<Result<Journal<G>>> {
        let mut attempts = Vec::new();
        for (index, report) in line.typed.iter().enumerate() {
            let corrections =
                G::corrections(report, self.wrong, self.right).unwrap_or_else(|error| {
                    attempts.push(Err(format!("in line {}, {error}", line.number).into()));
                    Vec::new()
                });
            for corrected in corrections {
                let mut reports = line.typed.clone();
                reports[index] = corrected;
                attempts.push(replay(journal, line, &reports, |later| self.mended(later)));
            }
        }
        attempts
    }

    /// The reports of a later `line` that went on with the wrong card, with the right one.
    fn mended(&self, line: &Line<G>) -> Option<Vec<G::Report>> {
        let mend = |report: &G::Report| {
            let corrections = G::corrections(report, self.wrong, self.right).ok()?;
            Some(corrections.first().unwrap_or(report).clone())
        };
        line.typed.iter().map(mend).collect()
    }
}
