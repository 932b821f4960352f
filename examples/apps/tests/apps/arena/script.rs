//! A program for the arena, as a shell script that each test bends to its needs.

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::thread;
use std::time::Duration;

use crate::{command, scratch};

/// The script as an entrant. It runs in the shell that the arena starts, so `$PPID` is the arena.
pub(super) const ENTRANT: &str = "cmd:. ./bot.sh";

/// Waits, in two processes. Both hold the arena's standard error, and say so there if they outlive it.
pub(super) const HANG: &str = "(sleep 120; echo survived >&2) & sleep 120; echo survived >&2";

/// A directory with a program that makes its first legal move.
pub(super) struct Script {
    pub(super) directory: PathBuf,
}

/// How a run of the arena ended.
#[derive(Debug)]
pub(super) struct Ended {
    pub(super) status: ExitStatus,
    pub(super) out: String,
    pub(super) errors: String,
}

impl Script {
    pub(super) fn new(name: &str, hook: &str) -> Self {
        let script = Self { directory: scratch(name) };
        script.rewrite(hook);
        script
    }

    /// `hook` runs before each answer. It has the `$turn`, the `$answer`, the number of the process's
    /// `$start`, and the process's count of `$games` and `$moves`, with this one.
    pub(super) fn rewrite(&self, hook: &str) {
        let text = format!(
            r#"echo >> starts
start=$(($(wc -l < starts))) games=0 moves=0
while read -r turn; do
    case $turn in *'"new":true'*) games=$((games + 1));; esac
    moves=$((moves + 1))
    actions=${{turn#*'"actions":["'}}
    answer='{{"op":"act","action":"'${{actions%%\"*}}'"}}'
    {hook}
    echo "$answer"
done"#
        );
        fs::write(self.directory.join("bot.sh"), text).unwrap();
    }

    /// The arena on one thread, with the script wherever `line` has `BOT`. Unless `line` says otherwise,
    /// no machine is slow enough for a move to time out.
    pub(super) fn arena(&self, line: &str) -> Command {
        let mut arena = command("arena");
        arena.args(line.split_whitespace().map(|word| if word == "BOT" { ENTRANT } else { word }));
        if !line.contains("--timeout") {
            arena.args(["--timeout", "600"]);
        }
        arena.current_dir(&self.directory).env("RAYON_NUM_THREADS", "1");
        arena
    }

    pub(super) fn run(&self, line: &str) -> Ended {
        finish(&mut self.arena(line))
    }

    /// The report of a run that has to succeed.
    #[track_caller]
    pub(super) fn report(&self, line: &str) -> String {
        let ended = self.run(line);
        assert!(ended.status.success(), "{ended:?}");
        ended.out
    }

    /// How many processes have been started since this was last asked.
    pub(super) fn take_starts(&self) -> usize {
        let count = self.read("starts").lines().count();
        fs::remove_file(self.directory.join("starts")).unwrap();
        count
    }

    pub(super) fn read(&self, file: &str) -> String {
        fs::read_to_string(self.directory.join(file)).unwrap()
    }
}

/// The `arena` as the arguments, `"$@"`, of a `line` for the shell.
pub(super) fn under_shell(line: &str, arena: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line, "sh"]).arg(arena.get_program()).args(arena.get_args());
    shell.current_dir(arena.get_current_dir().unwrap()).env("RAYON_NUM_THREADS", "1");
    shell
}

/// Runs `arena` until it and all its programs have ended, and asserts that none had to [`HANG`] on.
pub(super) fn finish(arena: &mut Command) -> Ended {
    let output = arena.output().unwrap();
    let out = String::from_utf8(output.stdout).unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(!errors.contains("survived") && !errors.contains("panicked"), "{errors}");
    Ended { status: output.status, out, errors }
}

/// Waits for `arena` to exit, and calls `meanwhile` now and then. One that takes minutes is killed.
pub(super) fn exit_of(arena: &mut Child, meanwhile: impl Fn(&Child)) -> ExitStatus {
    for _ in 0..1000 {
        if let Some(status) = arena.try_wait().unwrap() {
            return status;
        }
        meanwhile(arena);
        thread::sleep(Duration::from_millis(100));
    }
    arena.kill().unwrap();
    panic!("the arena doesn't exit");
}
