//! A report as a table of text.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::interval::Interval;
use super::report::Report;

const MIN_LABEL_WIDTH: usize = 26;
const WINS_WIDTH: usize = 25;

/// The row of an entrant, or of the difference between two.
struct Row {
    label: String,
    win_rate: Interval,
    score: Interval,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} seeds, {} games each, 95% intervals", self.seeds, self.games)?;
        if let Some(field) = &self.field {
            write!(f, ", each alone in a field of {}", field.name)?;
        }
        write_rows(f, &rows(self))?;
        if self.ranking.len() > 2 {
            let labels: Vec<String> =
                self.ranking.iter().map(|&entrant| label(self, entrant)).collect();
            write!(f, "\nRanking: {}", labels.join(", "))?;
        }
        write_forfeits(f, self)
    }
}

/// An entrant's number and name.
fn label(report: &Report, entrant: usize) -> String {
    let name = report.standings.get(entrant).map_or("", |standing| &standing.name);
    format!("{entrant} {name}")
}

/// A row for each entrant, and then one for each pair.
fn rows(report: &Report) -> Vec<Row> {
    let mut rows = Vec::new();
    for (entrant, standing) in report.standings.iter().enumerate() {
        let label = label(report, entrant);
        rows.push(Row { label, win_rate: standing.win_rate, score: standing.score });
    }
    for pair in &report.differences {
        let label = format!("{} - {}", label(report, pair.entrant), label(report, pair.baseline));
        rows.push(Row { label, win_rate: pair.win_rate, score: pair.score });
    }
    rows
}

fn write_rows(f: &mut fmt::Formatter<'_>, rows: &[Row]) -> fmt::Result {
    let longest_label = rows.iter().map(|row| row.label.chars().count()).max().unwrap_or(0);
    let label_width = longest_label.max(MIN_LABEL_WIDTH);
    write!(f, "\n\n{:<label_width$} {:<WINS_WIDTH$} score", "", "wins")?;
    for row in rows {
        let wins = describe(row.win_rate, 100.0, "%");
        let score = describe(row.score, 1.0, "");
        write!(f, "\n{:<label_width$} {wins:<WINS_WIDTH$} {score}", row.label)?;
    }
    Ok(())
}

/// An interval as text, with its numbers multiplied by `scale`.
fn describe(interval: Interval, scale: f64, unit: &str) -> String {
    let mean = scale * interval.mean;
    if !interval.is_bounded() {
        return format!("{mean:.1}{unit} (too little to go on)");
    }
    let low = scale * interval.low;
    let high = scale * interval.high;
    format!("{mean:.1}{unit} ({low:.1} to {high:.1})")
}

fn write_forfeits(f: &mut fmt::Formatter<'_>, report: &Report) -> fmt::Result {
    for (entrant, standing) in report.standings.iter().enumerate() {
        if standing.forfeits > 0 {
            write!(f, "\nForfeits by {}: {}", label(report, entrant), standing.forfeits)?;
        }
    }
    if let Some(field) = &report.field
        && field.forfeits > 0
    {
        write!(f, "\nForfeits by the field: {}", field.forfeits)?;
    }
    Ok(())
}
