//! Runs the applications as a user would. `cargo test` builds them first.

mod arena;
mod companion;
mod files;
mod flags;
mod play;
mod real_table;
mod referee;
mod score;
#[cfg(unix)]
mod terminal;
mod tools;
#[cfg(unix)]
mod train;
mod typed;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

fn scratch(name: &str) -> PathBuf {
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&directory);
    fs::create_dir_all(&directory).unwrap();
    directory
}

fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let examples = std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples");
    let mut command = Command::new(examples.join(words.next().unwrap()));
    command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Standard output after a success, and standard error after a failure.
fn run_in(directory: &Path, line: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let mut child = command(line)
        .current_dir(directory)
        .spawn()
        .expect("`cargo build --examples` has been run");
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(!error.contains("panicked"), "{error}");
    if output.status.success() { Ok(out) } else { Err(error) }
}

fn run(line: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    run_in(Path::new(env!("CARGO_TARGET_TMPDIR")), line, input)
}

#[cfg(unix)]
fn send(child: &std::process::Child, signal: nix::sys::signal::Signal) {
    nix::sys::signal::kill(nix::unistd::Pid::from_raw(child.id() as i32), signal).unwrap();
}

/// The directory of the libraries, whose golden files make good input.
fn crates() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../crates")
}

/// `text` on one line, however it was wrapped.
fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Asserts that `output` has each of `parts`, in that order.
#[track_caller]
fn assert_says(output: &str, parts: &[&str]) {
    let text = unwrapped(output);
    let mut rest = text.as_str();
    for part in parts {
        let Some((_, after)) = rest.split_once(&unwrapped(part)) else {
            panic!("`{part}` doesn't come where it should in:\n{output}");
        };
        rest = after;
    }
}

/// What `play` printed before each prompt.
fn screens(output: &str) -> Vec<&str> {
    output.split("\n> \n").map(|screen| screen.trim_start_matches('\n')).collect()
}
