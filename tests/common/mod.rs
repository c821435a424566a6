//! Runs the real binary in a folder of its own, where it can reach no pool and no relay but the test's.
#![allow(dead_code, reason = "each test binary compiles this module, and uses only part of it")]

pub mod feeds;
pub mod golf;
pub mod relay;

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use relay::{Relay, Reply};

pub const BINARY: &str = env!("CARGO_BIN_EXE_zozketa");

const LIST: &str = "number,name,team
1,Ibai Zubeldi,Sagardo
2,Unax Goiburu,Sagardo
11,Enzo Carrafa,Veloce
12,Pau Ferrerols,Veloce
21,Joris Dekkerman,Polder
22,Sem Dekkerman,Polder
";
const HAT: &str = "Ane: 1, 12\nJon: 11, 22\nMiren: 21, 2\n";

/// An organiser's folder, with a start list in `list.csv` and hands for it in `hat.txt`.
pub struct Desk {
    folder: TempDir,
    pub relay: Relay,
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Desk {
    /// Its relay is out of order.
    pub fn new() -> Self {
        Self::with_relay(Reply::Status(503))
    }

    pub fn with_relay(reply: Reply) -> Self {
        let desk = Self { folder: TempDir::new().unwrap(), relay: Relay::start(reply) };
        desk.write("list.csv", LIST);
        desk.write("hat.txt", HAT);
        desk
    }

    /// With the pool `tour`: Ane, Jon and Miren, two stages and the classic bets in euros.
    pub fn open_tour(self) -> Self {
        self.ok("new tour list.csv --players Ane,Jon,Miren --stages 2");
        self
    }

    /// The same, dealt as in `hat.txt`.
    pub fn dealt_tour(self) -> Self {
        let desk = self.open_tour();
        desk.ok("deal tour --hat hat.txt");
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn db(&self) -> PathBuf {
        self.path("pools.db")
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Any program, with the environment that zozketa is given.
    pub fn program(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        for (key, _) in std::env::vars_os() {
            let name = key.to_string_lossy().to_uppercase();
            if name.starts_with("ZOZKETA_") || name.ends_with("_PROXY") || name.contains("COLOR") {
                command.env_remove(key);
            }
        }
        command.current_dir(self.folder.path()).stdin(Stdio::null());
        command.env("ZOZKETA_DB", self.db()).env("ZOZKETA_RELAY", self.relay.url());
        command.env("ZOZKETA_LANG", "en").env("TZ", "UTC");
        command
    }

    /// `line` is split as a shell would split it.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(line).unwrap());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    /// The output of a command that must succeed, with nothing on standard error.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{line}");
        ran.out
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }

    /// The command must exit with `status`, give `cause`, print nothing and leave the database as it was.
    #[track_caller]
    pub fn fails(&self, status: i32, line: &str, cause: &str) -> String {
        let before = fs::read(self.db()).ok();
        let ran = self.run(line);
        assert_eq!((ran.status, ran.out.as_str()), (Some(status), ""), "{line}: {}", ran.err);
        assert!(ran.err.starts_with("zozketa: ") && ran.err.contains(cause), "{line}: {}", ran.err);
        assert!(before == fs::read(self.db()).ok(), "{line} changed the database");
        ran.err
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, cause: &str) -> String {
        self.fails(1, line, cause)
    }

    /// In minor units, in the order of the players.
    #[track_caller]
    pub fn balances(&self, pool: &str) -> Vec<i64> {
        let shown = self.json(&format!("show {pool}"));
        items(&shown["balances"]).map(|line| line["amount"].as_i64().unwrap()).collect()
    }
}

#[track_caller]
pub fn items(array: &Value) -> std::slice::Iter<'_, Value> {
    array.as_array().unwrap().iter()
}

/// Each hand's numbers, ascending.
pub fn bibs(report: &Value) -> Vec<Vec<u64>> {
    let hand = |hand: &Value| {
        let mut bibs: Vec<u64> =
            items(&hand["entrants"]).map(|card| card["number"].as_u64().unwrap()).collect();
        bibs.sort_unstable();
        bibs
    };
    items(&report["hands"]).map(hand).collect()
}
