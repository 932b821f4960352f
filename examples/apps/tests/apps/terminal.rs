//! What only happens at a terminal: line editing, and the question before quitting.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use nix::pty::{Winsize, openpty};

use crate::{command, scratch};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(120);
const QUESTION: &str = "(y/n)? ";

/// An application in a terminal of 80 by 24.
struct Terminal {
    child: Child,
    keyboard: File,
    screen: Receiver<u8>,
}

impl Terminal {
    fn start(line: &str) -> Self {
        let size = Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        let pty = openpty(&size, None).unwrap();
        let child = command(line)
            .current_dir(scratch(&line.replace(' ', "")))
            .env("TERM", "xterm")
            .stdin(pty.slave.try_clone().unwrap())
            .stdout(pty.slave)
            .spawn()
            .unwrap();
        let keyboard = File::from(pty.master);
        let mut output = keyboard.try_clone().unwrap();
        let (sender, screen) = mpsc::channel();
        std::thread::spawn(move || {
            let mut byte = [0];
            while output.read_exact(&mut byte).is_ok() && sender.send(byte[0]).is_ok() {}
        });
        Self { child, keyboard, screen }
    }

    /// Waits until `prompt` is printed, and then presses `keys`.
    #[track_caller]
    fn at(&mut self, prompt: &str, keys: &str) -> &mut Self {
        let mut seen = Vec::new();
        while !seen.ends_with(prompt.as_bytes()) {
            let byte = self.screen.recv_timeout(PATIENCE);
            seen.push(
                byte.unwrap_or_else(|_| {
                    panic!("no `{prompt}` in {}", String::from_utf8_lossy(&seen))
                }),
            );
        }
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn assert_exits(&mut self) {
        for _ in 0..PATIENCE.as_millis() / 10 {
            if let Some(status) = self.child.try_wait().unwrap() {
                return assert!(status.success());
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("it is still running");
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[test]
fn the_arrow_keys_edit_a_line_and_recall_the_last() {
    let mut play = Terminal::start("play scoundrel --seed 3");
    play.at("> ", "C\x1b[D9\r").at("You fight 9C", "");
    play.at("> ", "\x1b[A\x7fH\r").at("You drink 9H", "");
}

#[test]
fn leaving_an_unsaved_game_is_asked_about() {
    let mut play = Terminal::start("play scoundrel --seed 4");
    for leave in ["quit\r", "\x03", "\x04"] {
        play.at("> ", leave).at(QUESTION, "\r").at("The game goes on", "");
    }
    play.at("> ", "quit\r").at(QUESTION, "y\r").assert_exits();

    let mut companion = Terminal::start("companion stonefall");
    companion.at("): ", "2C 4C 4H 5S 7S 8C 10C 10D\r").at("You draw", "");
    companion.at("): ", "exit\r").at(QUESTION, "\x03").assert_exits();

    let mut score = Terminal::start("score Ann Bo");
    score.at("Ann: ", "3\r").at("Bo: ", "quit\r").at(QUESTION, "yes\r").assert_exits();
}

#[test]
fn leaving_with_nothing_to_lose_is_not() {
    let mut play = Terminal::start("play scoundrel --seed 5");
    play.at("> ", "save\r").at("Saved", "").at("> ", "quit\r").assert_exits();
    Terminal::start("companion scout").at("): ", "quit\r").assert_exits();
}
