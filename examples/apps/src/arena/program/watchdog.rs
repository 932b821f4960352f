//! A second process that ends the programs if the arena can't.
//!
//! Each program runs in a process group of its own, so that Ctrl-C doesn't reach it and look like a
//! crash. Nothing would end those groups if the arena aborted or was killed. So it tells a copy of
//! itself which of them are running, through a pipe, and the copy kills them when the pipe closes.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};

use crate::Result;
use crate::stop::stop_on_signals;

/// The arena's end of the pipe to its watchdog.
pub(super) struct Watchdog(Child);

impl Watchdog {
    pub(super) fn start() -> Result<Self> {
        let spawn = || {
            let mut command = Command::new(std::env::current_exe()?);
            command.arg("--watchdog").stdin(Stdio::piped());
            command.stdout(Stdio::null()).stderr(Stdio::null());
            spawn_in_own_group(&mut command)
        };
        Ok(Self(spawn().map_err(|error| format!("the watchdog could not be started: {error}"))?))
    }

    /// Starts `command` in a process group that is watched.
    pub(super) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let child = spawn_in_own_group(command)?;
        self.send('+', child.id());
        Ok(child)
    }

    /// Kills a `child` that came from [`spawn`](Self::spawn), with all that it has started.
    pub(super) fn kill(&self, child: &mut Child) {
        kill_program(child.id());
        self.send('-', child.id());
        // These fail only if it has ended already.
        let _ = child.kill();
        let _ = child.wait();
    }

    fn send(&self, sign: char, group: u32) {
        if let Some(mut pipe) = self.0.stdin.as_ref() {
            // One write keeps the line whole among threads. Should the watchdog be gone, the match is
            // still worth finishing.
            let _ = pipe.write_all(format!("{sign}{group}\n").as_bytes());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // This closes the pipe first.
        let _ = self.0.wait();
    }
}

/// Runs as the watchdog: reads `+GROUP` and `-GROUP` until the input ends, and kills the groups that
/// are left.
pub(in crate::arena) fn keep_watch() -> Result {
    // `pkill arena` signals the watchdog too, which has to go on until the arena has ended.
    stop_on_signals()?;
    let mut groups: BTreeSet<u32> = BTreeSet::new();
    for line in io::stdin().lines() {
        match line?.split_at_checked(1) {
            Some(("+", group)) => groups.insert(group.parse()?),
            Some(("-", group)) => groups.remove(&group.parse()?),
            _ => return Err("--watchdog is for the arena's own use".into()),
        };
    }
    groups.into_iter().for_each(kill_program);
    Ok(())
}

fn spawn_in_own_group(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command.spawn()
}

/// Kills the process group of this `leader`, and any that a process below it leads. A wrapper such as
/// GNU `timeout` makes a group of its own.
fn kill_program(leader: u32) {
    // Process 1 is above all others, and to the system group 1 means every process.
    if leader <= 1 {
        return;
    }
    let mut family = Vec::new();
    let mut unvisited = vec![leader];
    while let Some(process) = unvisited.pop() {
        family.push(process);
        unvisited.extend(children_of(process));
    }
    family.into_iter().for_each(kill_group);
}

/// The children of a `process`, as Linux lists them for each of its threads. Other systems list none.
fn children_of(process: u32) -> Vec<u32> {
    let Ok(threads) = fs::read_dir(format!("/proc/{process}/task")) else { return Vec::new() };
    let mut children = Vec::new();
    for thread in threads.flatten() {
        let list = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(list.split_whitespace().filter_map(|child| child.parse::<u32>().ok()));
    }
    children
}

#[cfg(unix)]
fn kill_group(group: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(leader) = i32::try_from(group).ok().and_then(Pid::from_raw) {
        // This fails if there is no such group, or no longer.
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

/// Only Unix has process groups.
#[cfg(not(unix))]
fn kill_group(_group: u32) {}
