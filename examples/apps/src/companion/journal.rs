//! A follower, with its reports grouped into the lines that the player typed.

use std::error::Error;
use std::fmt::{self, Display};

use cards_core::Follower;
use cards_core::follow::ReportError;

use super::game::{Accompany, Moment};

/// A follower and its lines.
#[derive(Clone)]
pub(super) struct Journal<G: Accompany> {
    follower: Follower<G>,
    lines: Vec<Line<G>>,
}

/// A typed line, and the reports that followed it without being asked for.
#[derive(Clone)]
pub(super) struct Line<G: Accompany> {
    /// Its place in the journal, from 1.
    pub(super) number: usize,
    /// How many reports the follower had before it.
    reports_before: usize,
    /// What the player knew before it, unless cards were still to be reported.
    pub(super) view_before: Option<G::View>,
    /// What it answered.
    question: Option<G::Question>,
    pub(super) typed: Vec<G::Report>,
    /// What it recorded, in cards.
    pub(super) text: String,
    /// The scores, if it finished a round.
    pub(super) round_report: Option<String>,
}

/// A report that a follower has taken in.
struct RecordedReport<G: Accompany> {
    report: G::Report,
    is_typed: bool,
    view_before: Option<G::View>,
    question: Option<G::Question>,
    text: String,
    round_report: Option<String>,
}

impl<G: Accompany> RecordedReport<G> {
    fn new(before: &Moment<G>, report: G::Report, after: &Moment<G>, is_typed: bool) -> Self {
        Self {
            text: G::tell(before, &report, after),
            round_report: G::round_report(before, after),
            view_before: before.view.clone(),
            question: before.question,
            report,
            is_typed,
        }
    }
}

impl<G: Accompany> Journal<G> {
    /// The journal of a `follower` that is new, or that has been loaded.
    pub(super) fn new(mut follower: Follower<G>) -> Self {
        while let Some(report) = G::automatic_report(&follower)
            && follower.report(report).is_ok()
        {}

        // Loading takes a few reports that `report` refuses, such as a hand that can't be the one
        // that a stuck rival held. So go back through them, rather than make them again.
        let mut rewound = follower.clone();
        let mut all_recorded = Vec::new();
        let mut after = Moment::of(&rewound);
        while let Some(report) = rewound.undo() {
            let is_typed = G::automatic_report(&rewound).is_none();
            let before = Moment::of(&rewound);
            all_recorded.push(RecordedReport::new(&before, report, &after, is_typed));
            after = before;
        }

        let mut journal = Self { follower, lines: Vec::new() };
        for (index, recorded) in all_recorded.into_iter().rev().enumerate() {
            let previous = journal.lines.last().and_then(|line| line.typed.last());
            let goes_on = previous.is_some_and(|previous| G::goes_with(previous, &recorded.report));
            if recorded.is_typed && !goes_on {
                journal.begin_line(index);
            }
            journal.add(recorded);
        }
        journal
    }

    pub(super) const fn follower(&self) -> &Follower<G> {
        &self.follower
    }

    pub(super) fn lines(&self) -> &[Line<G>] {
        &self.lines
    }

    /// Records a line's `reports`, all of them or none, and then any that need not be asked for.
    pub(super) fn record(&mut self, reports: &[G::Report]) -> Result<(), ReportError<G>> {
        let line_count = self.lines.len();
        self.begin_line(self.follower.reports().len());
        let recorded = self.record_in_last_line(reports);
        if recorded.is_err() {
            self.truncate(line_count);
        }
        recorded
    }

    /// Takes back all but the first `count` lines.
    pub(super) fn truncate(&mut self, count: usize) {
        if let Some(first_dropped) = self.lines.get(count) {
            self.follower.truncate(first_dropped.reports_before);
            self.lines.truncate(count);
        }
    }

    /// The latest line on which `refusal` rests. One that speaks of the same pack comes first.
    pub(super) fn conflict(&self, refusal: &(dyn Error + 'static)) -> Option<&Line<G>> {
        let view = self.follower.view();
        let is_cause = |report: &G::Report| G::rests_on(refusal, view.as_ref(), report);
        let question = self.follower.question();
        let causes = self.lines.iter().filter(|line| line.typed.iter().any(is_cause));
        causes.max_by_key(|line| (G::share_a_pack(question, line.question), line.number))
    }

    /// The player's last move, and the lines since.
    pub(super) fn since_own_move(&self) -> &[Line<G>] {
        let start = self.lines.iter().rposition(|line| !line.own_actions().is_empty());
        &self.lines[start.unwrap_or(0)..]
    }

    fn record_in_last_line(&mut self, reports: &[G::Report]) -> Result<(), ReportError<G>> {
        for report in reports {
            self.report(report.clone(), true)?;
        }
        while let Some(report) = G::automatic_report(&self.follower) {
            self.report(report, false)?;
        }
        Ok(())
    }

    fn report(&mut self, report: G::Report, is_typed: bool) -> Result<(), ReportError<G>> {
        let before = Moment::of(&self.follower);
        self.follower.report(report.clone())?;
        self.add(RecordedReport::new(&before, report, &Moment::of(&self.follower), is_typed));
        Ok(())
    }

    fn begin_line(&mut self, reports_before: usize) {
        self.lines.push(Line {
            number: self.lines.len() + 1,
            reports_before,
            view_before: None,
            question: None,
            typed: Vec::new(),
            text: String::new(),
            round_report: None,
        });
    }

    /// Adds `recorded` to the last line. What was foregone before the first line belongs to none.
    fn add(&mut self, recorded: RecordedReport<G>) {
        let Some(line) = self.lines.last_mut() else { return };
        if line.typed.is_empty() {
            line.view_before = recorded.view_before;
            line.question = recorded.question;
        }
        if recorded.is_typed {
            line.typed.push(recorded.report);
        }
        if !line.text.is_empty() && !recorded.text.is_empty() {
            line.text.push(' ');
        }
        line.text += &recorded.text;
        line.round_report = line.round_report.take().or(recorded.round_report);
    }
}

impl<G: Accompany> Line<G> {
    /// The player's own moves in this line.
    pub(super) fn own_actions(&self) -> Vec<G::Action> {
        self.typed.iter().filter_map(G::own_action).collect()
    }
}

impl<G: Accompany> Display for Line<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:>3}. {}", self.number, self.text)?;
        self.round_report.iter().try_for_each(|report| write!(f, "\n{report}"))
    }
}

/// `lines`, one under the other.
pub(super) fn listing<'a, G: Accompany>(lines: impl IntoIterator<Item = &'a Line<G>>) -> String {
    let lines: Vec<String> = lines.into_iter().map(Line::to_string).collect();
    lines.join("\n")
}
