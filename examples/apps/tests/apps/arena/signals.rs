//! How the arena ends on a signal. The program sends it, so that it comes at a known point.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::time::Duration;

use nix::sys::signal::Signal;

use super::json;
use super::script::{ENTRANT, HANG, Script, exit_of, finish, under_shell};
use crate::{command, run, scratch, send};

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
    for earlier_starts in ["", "[ $start = 1 ] && exit 1;"] {
        let script = Script::new("early-signal", &format!("{earlier_starts} kill $PPID; {HANG}"));
        let ended = script.run("scoundrel BOT --json");
        assert_eq!(ended.status.code(), Some(143), "{ended:?}");
        assert!(run("arena --merge -", ended.out).unwrap().contains("\n0 seeds"));
    }
}

#[test]
fn an_interrupted_test_is_to_go_on_by_merging() {
    let ended = in_the_fourth_game("interrupted-test", "kill $PPID")
        .run("scoundrel BOT random --until-decided");
    assert!(ended.out.contains("Undecided"), "{ended:?}");
    assert!(
        ended.errors.contains("--merge what --json prints with shards from --first-seed 3."),
        "{ended:?}"
    );
}

#[test]
fn a_program_that_is_thinking_gets_the_end_of_its_input_and_time_to_exit() {
    // Asking for results gives it more time, for a slow machine's sake.
    let hook =
        r#"echo '{"op":"results"}'; read -r reply; kill $PPID; read -r end; echo > tidied; exit"#;
    let script = Script::new("thinking", hook);
    assert_eq!(script.run("scoundrel BOT").status.code(), Some(143));
    assert!(script.directory.join("tidied").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn gnu_timeout_gets_the_shard_and_does_not_shield_a_program() {
    // The program runs under a `timeout` of its own, which moves it to another process group. It sets
    // off the outer one, as the end of the time would.
    let script = in_the_fourth_game("gnu-timeout", "kill -ALRM $(cat timeout)");
    let mut arena = script.arena("scoundrel --json");
    arena.arg("cmd:timeout 600 sh bot.sh; exit");
    let timeout = r#"echo $$ > timeout; exec timeout --preserve-status 600 "$@""#;
    let ended = finish(&mut under_shell(timeout, &arena));
    assert_eq!(ended.status.code(), Some(143), "{ended:?}");
    assert_eq!(json(&ended.out)["report"]["seeds"], 3);
}

#[test]
fn a_signal_ends_the_wait_for_a_pipe_that_nobody_opens() {
    let directory = scratch("unopened-pipe");
    nix::unistd::mkfifo(&directory.join("pipe"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    for line in ["arena scoundrel random --records pipe", "train scoundrel out --from pipe"] {
        let mut waiting = command(line).current_dir(&directory).spawn().unwrap();
        // On a slow machine the wait may not have begun, and the test then only shows less.
        std::thread::sleep(Duration::from_millis(200));
        send(&waiting, Signal::SIGTERM);
        assert_eq!(exit_of(&mut waiting, |_| {}).signal(), Some(Signal::SIGTERM as i32));
    }
}

#[test]
fn a_signal_ends_the_wait_for_a_lingering_program_and_a_whole_run_is_still_a_success() {
    let asks = r#"case $turn in *'"to_move":null'*) continue;; esac
        [ $moves = 1 ] && echo '{"op":"results"}' && read -r reply"#;
    let script = Script::new("lingering", asks);
    let lingers = format!("{}\nkill $PPID; {HANG}", script.read("bot.sh"));
    std::fs::write(script.directory.join("bot.sh"), lingers).unwrap();
    assert!(script.report("scoundrel BOT --games 1").contains("\n1 seed"));
}

#[test]
fn a_hang_up_under_nohup_changes_nothing() {
    let script = Script::new("nohup", "kill -HUP $PPID");
    let arena = script.arena("scoundrel BOT --games 5");
    let ended = finish(&mut under_shell(r#"exec nohup "$@""#, &arena));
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
    assert_eq!(exit_of(&mut arena, |_| {}).code(), Some(143));
    assert!(io::read_to_string(arena.stdout.unwrap()).unwrap().contains("\n0 seeds"));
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
    let status = exit_of(&mut arena, |arena| send(arena, Signal::SIGINT));
    assert_eq!(status.signal(), Some(Signal::SIGINT as i32));
}
