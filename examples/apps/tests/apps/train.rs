//! `train`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Child;

use nix::sys::signal::Signal;

use crate::{command, run_in, scratch, send};

const TRAIN: &str = "train scoundrel a.bin --games 3000";

/// A run that is suspended after its first report. That comes early, which leaves the signal ample time.
fn suspended_run(directory: &Path, line: &str) -> Child {
    let mut train = command(line);
    let mut run = train.current_dir(directory).env("RAYON_NUM_THREADS", "1").spawn().unwrap();
    BufReader::new(run.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    send(&run, Signal::SIGSTOP);
    run
}

fn files_in(directory: &Path) -> Vec<String> {
    let names = fs::read_dir(directory).unwrap().map(|entry| entry.unwrap().file_name());
    let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn training_survives_a_signal_and_makes_weights_for_the_arena() {
    let directory = scratch("training");
    let mut first = suspended_run(&directory, TRAIN);
    assert!(run_in(&directory, TRAIN, "").unwrap_err().contains("another run is using this file"));
    send(&first, Signal::SIGTERM);
    send(&first, Signal::SIGCONT);
    assert_eq!(first.wait().unwrap().code(), Some(143));
    assert_eq!(files_in(&directory), ["a.bin.checkpoint"]);
    let other_flags = run_in(&directory, &format!("{TRAIN} --original"), "");
    assert!(other_flags.unwrap_err().contains("other flags"));

    // A file that has appeared since the run began doesn't keep it from going on.
    fs::write(directory.join("a.bin"), "mine").unwrap();
    let resumed = run_in(&directory, TRAIN, "").unwrap();
    assert!(resumed.starts_with("Going on after"), "{resumed}");
    assert!(!resumed.starts_with("Going on after 0 games"), "{resumed}");
    run_in(&directory, &TRAIN.replace("a.bin", "b.bin"), "").unwrap();
    assert_eq!(files_in(&directory), ["a-2.bin", "a.bin", "b.bin"]);
    assert!(
        fs::read(directory.join("a-2.bin")).unwrap() == fs::read(directory.join("b.bin")).unwrap()
    );

    let line = "arena scoundrel network:b.bin expert:4:b.bin level:2 --games 2";
    assert!(run_in(&directory, line, "").unwrap().contains("casual"));
}

#[test]
fn files_that_appear_during_the_run_survive_and_the_weights_take_the_next_free_name() {
    let directory = scratch("appearing-files");
    let run = suspended_run(&directory, TRAIN);
    let files = [
        ("a.bin", ""),
        ("a-2.bin", "mine"),
        ("a.bin.partial", "too"),
        ("a.bin.checkpoint.partial", "and"),
    ];
    for (name, text) in files {
        fs::write(directory.join(name), text).unwrap();
    }
    send(&run, Signal::SIGCONT);
    let output = run.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.ends_with(b"the weights are in a-3.bin\n"),
        "{output:?}"
    );
    for (name, text) in files {
        assert_eq!(fs::read_to_string(directory.join(name)).unwrap(), text);
    }
    assert_eq!(files_in(&directory).len(), files.len() + 1);
    assert!(
        cards_bots::scoundrel::Expert::from_weights(
            0,
            &fs::read(directory.join("a-3.bin")).unwrap()
        )
        .is_ok()
    );
}

#[test]
fn an_empty_file_that_was_there_first_takes_the_weights_and_any_other_is_refused() {
    let directory = scratch("placeholder");
    fs::write(directory.join("empty"), "").unwrap();
    fs::set_permissions(directory.join("empty"), PermissionsExt::from_mode(0o640)).unwrap();
    std::os::unix::fs::symlink("empty", directory.join("link")).unwrap();
    run_in(&directory, "train scoundrel link --games 0", "").unwrap();
    assert!(directory.join("link").is_symlink());
    assert!(fs::read(directory.join("empty")).unwrap().starts_with(b"CARDSNET"));
    assert_eq!(directory.join("empty").metadata().unwrap().permissions().mode() & 0o777, 0o640);

    // A pipe has no length either, but is not ours to replace.
    nix::unistd::mkfifo(&directory.join("pipe"), nix::sys::stat::Mode::S_IRWXU).unwrap();
    for name in ["empty", "pipe"] {
        let error =
            run_in(&directory, &format!("train scoundrel {name} --games 0"), "").unwrap_err();
        assert!(error.contains("already exists"), "{error}");
    }
    assert_eq!(files_in(&directory), ["empty", "link", "pipe"]);
}

#[test]
fn the_width_and_the_learning_rate_are_the_trainers_and_the_wins_are_shown() {
    let directory = scratch("settings");
    let line = "train scoundrel a.bin --games 256 --width 64 --learning-rate 0.01";
    let report = run_in(&directory, line, "").unwrap();
    assert!(report.ends_with("% of 32 test games\n"), "{report}");

    let trainer = cards_bots::Trainer::<scoundrel::Scoundrel>::new(0, 256).with_width(64).unwrap();
    let mut trainer = trainer.with_learning_rate(0.01).unwrap();
    while !trainer.is_finished() {
        trainer.step();
    }
    assert!(fs::read(directory.join("a.bin")).unwrap() == trainer.weights());

    for (flags, cause) in [
        ("--width 100", "a width must be a multiple of 64 from 64 to 1024, not 100"),
        ("--learning-rate -1", "a learning rate must be above 0 and at most 1, not -1"),
        ("--learning-rate -1e-3", "not -0.001"),
        ("--width 128 --from a.bin", "the network has a width of 64, not 128"),
    ] {
        let error = run_in(&directory, &format!("train scoundrel b.bin {flags}"), "").unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(files_in(&directory), ["a.bin"]);
}

#[test]
fn a_run_goes_on_with_its_own_length_but_not_with_another_learning_rate() {
    let directory = scratch("own-length");
    let mut run = suspended_run(&directory, TRAIN);
    send(&run, Signal::SIGKILL);
    run.wait().unwrap();
    for flags in ["--learning-rate 0.01", "--games 4000", "--seed 1", "--width 64"] {
        let error = run_in(&directory, &format!("train scoundrel a.bin {flags}"), "").unwrap_err();
        assert!(error.contains("give the flags that its run had"), "{flags}: {error}");
    }
    let error = run_in(&directory, &format!("{TRAIN} --from built-in"), "").unwrap_err();
    assert!(error.contains("its run had other flags (none)"), "{error}");
    let resumed = run_in(&directory, "train scoundrel a.bin", "").unwrap();
    assert!(resumed.lines().last().unwrap().trim().starts_with("3000 games"), "{resumed}");
}

#[test]
fn a_refused_checkpoint_lists_the_flags_that_it_needs_or_names_its_damage() {
    let directory = scratch("changed-flags");
    let line = "train scout a.bin --games 3000 --width 64";
    let first_line = format!("{line} --players 2 --against random --learning-rate 0.01");
    let mut run = suspended_run(&directory, &first_line);
    send(&run, Signal::SIGKILL);
    run.wait().unwrap();

    let path = directory.join("a.bin.checkpoint");
    let whole = fs::read(&path).unwrap();
    let middle = whole.len() / 2;
    let mut flipped = whole.clone();
    flipped[middle] ^= 1;
    for damaged in [&whole[..middle], &flipped] {
        fs::write(&path, damaged).unwrap();
        let error = run_in(&directory, &first_line, "").unwrap_err();
        assert!(error.contains("damaged") && !error.contains("flags"), "{error}");
    }

    fs::write(&path, whole).unwrap();
    let flags = "--capture beater --players 2 --rounds 2 --turn-limit 1000 --against random --learning-rate 0.01";
    let error = run_in(&directory, line, "").unwrap_err();
    assert!(error.contains(&format!("its run had other flags ({flags})")), "{error}");
    let resumed = run_in(&directory, &format!("{line} {flags}"), "").unwrap();
    assert!(resumed.starts_with("Going on after"), "{resumed}");
}
