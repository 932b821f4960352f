//! SCOUT's score pad.

use std::io::{self, Write};
use std::process::ExitCode;

use cards_examples::run;
use cards_examples::terminal::ask;
use clap::Parser;
use scout::{PadError, Player, RoundScore, Rules, ScorePad};

const HELP: &str = "For each seat, type its captured cards, its chips and the cards left in its hand, as in
`4 2 6`. Add `unbeaten` for the owner of an unbeaten set: `6 3 3 unbeaten`. `undo` takes back a line.";

/// Keeps the score of a SCOUT match at a real table.
#[derive(Parser)]
#[command(after_help = HELP)]
struct Flags {
    /// 2 to 5
    #[arg(long, default_value_t = 4)]
    players: u8,
    /// 1 to the number of players [default: that number]
    #[arg(long)]
    rounds: Option<u8>,
}

fn main() -> ExitCode {
    let Flags { players, rounds } = Flags::parse();
    run(|out| {
        let (mut pad, mut input) = (
            ScorePad::new(Rules::new(players)?.with_rounds(rounds.unwrap_or(players))?),
            io::stdin().lock(),
        );
        writeln!(out, "{HELP}\n")?;
        loop {
            let entry =
                pad.next_entry().map(|(round, seat)| format!("Round {}, {seat}: ", round + 1));
            let Some(line) =
                ask(entry.as_deref().unwrap_or("Enter to finish, or `undo`: "), &mut input, out)?
            else {
                return Ok(());
            };
            match line.to_lowercase().as_str() {
                "" if entry.is_none() => return Ok(()),
                "" => {}
                "help" | "?" => writeln!(out, "{HELP}")?,
                "undo" => match pad.undo() {
                    Some(score) => writeln!(out, "Took back {score}.")?,
                    None => writeln!(out, "There is nothing to undo.")?,
                },
                line => enter(out, &mut pad, line)?,
            }
        }
    })
}

/// Enters a line's score and shows it, or says why it is refused.
fn enter(out: &mut dyn Write, pad: &mut ScorePad, line: &str) -> io::Result<()> {
    let score: RoundScore = match line.parse() {
        Ok(score) => score,
        Err(reason) => {
            return writeln!(out, "No: {reason}. Type it like `4 2 6`, or `6 3 3 unbeaten`.");
        }
    };
    match pad.enter(score) {
        Ok(()) => show(out, pad, score),
        Err(reason @ PadError::MatchOver) => writeln!(out, "No: {reason}."),
        Err(reason) => {
            writeln!(out, "No: {reason}. If the slip is in an earlier line, `undo` back to it.")
        }
    }
}

/// Shows the last score, and the whole pad if that finished a round.
fn show(out: &mut dyn Write, pad: &ScorePad, last: RoundScore) -> io::Result<()> {
    writeln!(out, "  {last}")?;
    let Some(round) = pad
        .rounds()
        .last()
        .filter(|_| pad.next_entry().is_none_or(|(_, seat)| seat == Player::FIRST))
    else {
        return Ok(());
    };
    let row = |name: &str, cells: Vec<String>| {
        cells.iter().fold(format!("{name:<8}"), |row, cell| format!("{row}{cell:>8}"))
    };
    writeln!(
        out,
        "\n{}",
        row("", Player::all(round.len()).map(|seat| seat.to_string()).collect())
    )?;
    for (number, round) in (1..).zip(pad.rounds()) {
        writeln!(
            out,
            "{}",
            row(
                &format!("Round {number}"),
                round.iter().map(|score| score.total().to_string()).collect()
            )
        )?;
    }
    writeln!(out, "{}\n", row("Total", pad.totals().iter().map(ToString::to_string).collect()))?;
    pad.outcome().map_or(Ok(()), |outcome| writeln!(out, "The match is over: {outcome}."))
}
