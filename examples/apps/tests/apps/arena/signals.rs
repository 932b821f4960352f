//! How the arena ends on a signal. The program sends it, so that it comes at a known point.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::time::Duration;

use nix::sys::signal::Signal;

use super::json;
use super::script::{ENTRANT, HANG, Script, finish};
use crate::{command, run, send};

/// A script that runs `command` in its fourth game, and then hangs.
fn in_the_fourth_game(name: &str, command: &str) -> Script {
    Script::new(name, &format!("if [ $games = 4 ]; then {command}; {HANG}; fi"))
}

/// Whether the tests themselves ignore `signal`, as under `nohup`. The arena then does too.
fn is_ignored(signal: &str) -> bool {
    let script = format!("ulimit -c 0; kill -{signal} $$");
    Command::new("sh").args(["-c", &script]).status().unwrap().success()
}

#[test]
fn a_signal_gives_a_shard_of_the_finished_seeds_and_a_failing_status() {
    use Signal::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU};

    let first_three = Script::new("unbroken", "").report("scoundrel BOT --games 3 --json");
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU] {
        let name = signal.as_str().trim_start_matches("SIG");
        if signal != SIGINT && is_ignored(name) {
            continue;
        }
        let script =
            in_the_fourth_game("signals", &format!("kill -{name} $PPID; kill -{name} $PPID"));
        let ended = script.run("scoundrel BOT --games 99 --json");
        assert_eq!(ended.out, first_three, "{signal}");
        assert!(ended.errors.ends_with("The rest is --first-seed 3 --games 96\n"), "{ended:?}");
        match signal {
            SIGINT => assert_eq!(ended.status.signal(), Some(SIGINT as i32)),
            _ => assert_eq!(ended.status.code(), Some(128 + signal as i32)),
        }
    }
}

#[test]
fn a_signal_before_the_first_move_gives_an_empty_shard_and_blames_no_program() {
    let script = Script::new("early-signal", &format!("kill -TERM $PPID; {HANG}"));
    let ended = script.run("scoundrel BOT --json");
    assert_eq!(ended.status.code(), Some(143), "{ended:?}");
    assert!(run("arena --merge -", ended.out).unwrap().contains("0 seeds"));
}

#[test]
fn a_hang_up_under_nohup_changes_nothing() {
    let script = Script::new("nohup", "kill -HUP $PPID");
    let arena = script.arena("scoundrel BOT --games 5");
    let mut nohup = Command::new("nohup");
    nohup.arg(arena.get_program()).args(arena.get_args()).current_dir(&script.directory);
    let ended = finish(&mut nohup);
    assert!(ended.status.success() && ended.out.contains("\n5 seeds"), "{ended:?}");
}

#[test]
fn no_program_outlives_an_arena_that_crashes_or_is_killed() {
    for signal in [Signal::SIGKILL, Signal::SIGVTALRM] {
        let script = in_the_fourth_game("killed", &format!("kill -{} $PPID", signal as i32));
        assert_eq!(script.run("scoundrel BOT").status.signal(), Some(signal as i32));
    }
}

#[test]
fn a_program_that_gets_the_jobs_signal_first_does_not_forfeit() {
    // Its helper signals the arena as soon as the arena has collected the dead program.
    let helper = "(while kill -0 $$ 2>/dev/null; do :; done; kill -TERM $PPID) >&- &";
    let script = in_the_fourth_game("whole-job", &format!("{helper} kill -TERM $$"));
    let ended = script.run("scoundrel BOT --games 5 --json");
    assert_eq!(json(&ended.out)["report"]["seeds"], 3, "{ended:?}");
}

#[test]
fn a_signal_does_not_wait_for_a_long_move() {
    let script = Script::new("long-move", "[ $moves = 1 ] && echo moving >&2");
    let mut arena = script.arena("scout BOT rollout:10000000 --players 2").spawn().unwrap();
    let mut errors = BufReader::new(arena.stderr.take().unwrap());
    errors.read_line(&mut String::new()).unwrap();
    // On a slow machine the long move may not have begun, and the test then only shows less.
    std::thread::sleep(Duration::from_millis(200));
    send(&arena, Signal::SIGTERM);
    let output = arena.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(143));
    assert!(String::from_utf8(output.stdout).unwrap().contains("0 seeds"));
}

#[test]
fn a_closed_pipe_does_not_hide_an_interruption() {
    let script = in_the_fourth_game("closed-pipe", "kill -TERM $PPID");
    let (_, closed) = io::pipe().unwrap();
    let ended = finish(script.arena("scoundrel BOT").stdout(closed));
    assert_eq!(ended.status.code(), Some(143));
    // Another test's child may hold the pipe open for a moment, so either message may come.
    assert!(ended.errors.contains("Interrupted"), "{ended:?}");
}

/// An arena that has taken a SIGTERM after three seeds, and is waiting to print them. It goes on when
/// the stream is read.
fn arena_that_cannot_print(name: &str) -> (Child, UnixStream) {
    let (reader, mut writer) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    while writer.write(b" ").is_ok() {}
    writer.set_nonblocking(false).unwrap();

    let script = in_the_fourth_game(name, "echo $$ >&2; kill -TERM $PPID");
    let mut arena = command("arena scoundrel --json --timeout 600");
    arena.arg(ENTRANT).current_dir(&script.directory).env("RAYON_NUM_THREADS", "1");
    let mut arena = arena.stdout(OwnedFd::from(writer)).spawn().unwrap();
    let mut program = String::new();
    BufReader::new(arena.stderr.as_mut().unwrap()).read_line(&mut program).unwrap();
    let program = nix::unistd::Pid::from_raw(program.trim().parse().unwrap());
    // The arena ends the program only once it has taken the signal.
    while nix::sys::signal::kill(program, None).is_ok() {
        std::thread::sleep(Duration::from_millis(10));
    }
    (arena, reader)
}

#[test]
fn a_second_signal_does_not_cut_off_the_shard() {
    let (mut arena, mut out) = arena_that_cannot_print("twice");
    send(&arena, Signal::SIGTERM);
    let mut shard = String::new();
    out.read_to_string(&mut shard).unwrap();
    assert_eq!(json(&shard)["report"]["seeds"], 3);
    assert_eq!(arena.wait().unwrap().code(), Some(143));
}

#[test]
fn a_later_ctrl_c_ends_an_arena_that_is_stuck() {
    let (mut arena, _unread) = arena_that_cannot_print("stuck");
    // Only a test that fails gets through all the tries.
    for _ in 0..1200 {
        if arena.try_wait().unwrap().is_none() {
            send(&arena, Signal::SIGINT);
            std::thread::sleep(Duration::from_millis(100));
        }
    }
    let _ = arena.kill();
    assert_eq!(arena.wait().unwrap().signal(), Some(Signal::SIGINT as i32));
}
