//! A temporary folder with seeded lists and saved pools, in which the built binary runs.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use super::{Dice, Outcome, Program};

const DATABASE: &str = "pools.db";
const TEAM_SIZE: usize = 8;
const EVENTS: [(&str, usize); 6] =
    [("overall", 1), ("overall", 2), ("overall", 3), ("sprints", 1), ("mountains", 1), ("teams", 1)];

/// A word of its own for each index below 64 to the power of `syllables`.
fn word(index: usize, syllables: u32) -> String {
    let mut rest = index.wrapping_mul(0x9e37_79b9);
    let mut word = String::new();
    for _ in 0..syllables {
        let consonant = b"bdfgjklmnprstvxz"[rest % 16];
        word.push(char::from(if word.is_empty() { consonant.to_ascii_uppercase() } else { consonant }));
        word.push(['a', 'e', 'i', 'o'][rest / 16 % 4]);
        rest /= 64;
    }
    word
}

/// A name as race organisers write it. One in five has an accent.
pub fn rider(index: usize) -> String {
    let ending = ["N", "Z", "ÑA", "RT", "S"][index % 5];
    format!("{}{ending} {}l", word(index, 3).to_uppercase(), word(index % 997, 2))
}

pub fn player(index: usize) -> String {
    format!("{}n", word(index, 3))
}

pub struct Folder {
    place: TempDir,
    players: usize,
}

impl Folder {
    /// Writes `list.csv`, `players.txt`, and `results.csv` with every classic prize won by name.
    pub fn new(riders: usize, players: usize, stages: usize) -> Outcome<Self> {
        let folder = Self { place: tempfile::tempdir()?, players };
        let entrant = |index: usize| {
            let (team, seat) = (index / TEAM_SIZE, index % TEAM_SIZE);
            format!("{},{},{}x Racing", team * 10 + seat + 1, rider(index), word(team, 3))
        };
        folder.write("list.csv", ["number,name,team".into()].into_iter().chain((0..riders).map(entrant)))?;
        folder.write("players.txt", (0..players).map(player))?;

        let mut dice = Dice(2022);
        let stages = (1..=stages).map(|stage| format!("{stage},1,{}", rider(dice.below(riders))));
        let others = EVENTS.map(|(event, place)| format!("{event},{place},{}", rider(riders - place)));
        folder.write("results.csv", ["event,place,name".into()].into_iter().chain(stages).chain(others))?;
        Ok(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.place.path().join(name)
    }

    pub fn write(&self, name: &str, mut lines: impl Iterator<Item = String>) -> Outcome<()> {
        let mut file = BufWriter::new(File::create(self.path(name))?);
        lines.try_for_each(|line| writeln!(file, "{line}"))?;
        Ok(file.flush()?)
    }

    /// `zozketa ARGUMENTS`, each time on a fresh copy of a saved database, or else on none.
    pub fn program(&self, label: &str, saved: Option<&str>, arguments: &str) -> Program {
        let (place, saved) = (self.place.path().to_owned(), saved.map(|saved| self.path(saved)));
        let arguments = arguments.to_owned();
        Program::new(label, move || {
            restore(saved.as_deref(), &place.join(DATABASE))?;
            let mut command = Command::new(env!("CARGO_BIN_EXE_zozketa"));
            command.current_dir(&place).env("ZOZKETA_DB", DATABASE).env("ZOZKETA_LANG", "en");
            command.args(shlex::split(&arguments).ok_or("unclosed quotation mark")?);
            Ok(command)
        })
    }

    /// Runs a command once, and keeps what it prints in the file `output`.
    pub fn print(&self, saved: Option<&str>, arguments: &str, output: &str) -> Outcome<()> {
        self.program(arguments, saved, arguments).run(File::create(self.path(output))?).map(drop)
    }

    /// Runs a command once, and saves the database that it leaves.
    pub fn save(&self, saved: Option<&str>, arguments: &str, name: &str) -> Outcome<()> {
        self.print(saved, arguments, "reply.txt")?;
        Ok(fs::rename(self.path(DATABASE), self.path(name))?)
    }

    /// Saves the database that a server is using.
    pub fn keep(&self, name: &str) -> Outcome<()> {
        let database = rusqlite::Connection::open(self.path(DATABASE))?;
        Ok(database.execute("VACUUM INTO ?", [self.path(name).to_string_lossy()]).map(drop)?)
    }

    pub fn add_payments(&self, saved: &str, payments: usize) -> Outcome<()> {
        let mut dice = Dice(86);
        let paid = |_| {
            let from = dice.below(self.players);
            let to = (from + 1 + dice.below(self.players - 1)) % self.players;
            let payment =
                json!({ "from": player(from), "to": player(to), "amount": 1 + dice.below(100_000) });
            json!({ "paid": { "payments": [payment], "plan": null } })
        };
        self.append(saved, (0..payments).map(paid))
    }

    /// Writes an entry for each fact straight into the database. A command for each of thousands
    /// would take longer than the rest of the benchmark.
    pub fn append(&self, saved: &str, facts: impl Iterator<Item = Value>) -> Outcome<()> {
        let mut database = rusqlite::Connection::open(self.path(saved))?;
        let batch = database.transaction()?;
        let mut number: u32 = batch.query_row("SELECT revision FROM pools", [], |row| row.get(0))?;
        for fact in facts {
            number += 1;
            let entry = json!({ "number": number, "at": "2022-07-24T18:00:00Z", "fact": fact }).to_string();
            let row = (number, &entry, hex::encode(Sha256::digest(&entry)));
            batch.execute("INSERT INTO entries SELECT id, ?, ?, ? FROM pools", row)?;
        }
        batch.execute("UPDATE pools SET revision = ?", [number])?;
        Ok(batch.commit()?)
    }
}

/// The copy is flushed, so that the command's own flush does not pay for it.
fn restore(saved: Option<&Path>, database: &Path) -> Outcome<()> {
    if database.exists() {
        fs::remove_file(database)?;
    }
    if let Some(saved) = saved {
        fs::copy(saved, database)?;
        File::options().append(true).open(database)?.sync_all()?;
    }
    Ok(())
}
