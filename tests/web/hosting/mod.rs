//! Being reachable. No test runs a real tunnel's program or contacts a real authority.
#![cfg(target_os = "linux")]

mod domain;
mod launch;
mod moving;
mod pebble;
mod sharing;
mod sleep;
mod stand_ins;

use std::fs::{self, File};
use std::process::{Child, Command};

use crate::common::Desk;
use crate::server::eventually;

/// A process whose standard output and error go to one file.
struct Watched {
    process: Child,
    output: tempfile::NamedTempFile,
}

impl Watched {
    fn start(command: &mut Command) -> Self {
        let output = tempfile::NamedTempFile::new().unwrap();
        let file = || File::options().append(true).open(&output).unwrap();
        Self { process: command.stdout(file()).stderr(file()).spawn().unwrap(), output }
    }

    fn said(&self) -> String {
        fs::read_to_string(&self.output).unwrap()
    }

    #[track_caller]
    fn says(&self, words: &str) -> String {
        eventually(words, || self.said().contains(words));
        self.said()
    }
}

impl Drop for Watched {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.said());
        }
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

fn players_link(desk: &Desk, pool: &str) -> String {
    desk.json(&format!("links {pool}"))["players"].as_str().unwrap().to_owned()
}
