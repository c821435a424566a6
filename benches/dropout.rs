//! Times `zozketa dropout` beside other programs, on the same random games.
//!
//! `cargo bench --bench dropout -- [PEER]`, where PEER is another solution's executable.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use sha2::{Digest, Sha256};

use support::{Dice, Outcome, Program, is_benchmark, median, take_turns};

#[path = "../examples/dropout_judge.rs"]
mod reference;
mod support;

const GAMES: usize = 500_000;
const RUNS: usize = 9;
/// Makes this executable act as the reference solution.
const AS_REFERENCE: &str = "--as-reference";

fn reading(label: &str, path: impl AsRef<OsStr>, args: &[&str], input: &Path) -> Program {
    let (path, input) = (path.as_ref().to_owned(), input.to_owned());
    let args: Vec<String> = args.iter().map(ToString::to_string).collect();
    Program::new(label, move || {
        let mut command = Command::new(&path);
        command.args(&args).stdin(File::open(&input)?);
        Ok(command)
    })
}

/// Hashed in pieces, to keep this process small.
fn answers_digest(program: &Program, scratch: &Path) -> Outcome<Vec<u8>> {
    program.run(File::create(scratch)?)?;
    let mut hash = Sha256::new();
    io::copy(&mut File::open(scratch)?, &mut hash)?;
    fs::remove_file(scratch)?;
    Ok(hash.finalize().to_vec())
}

fn name(dice: &mut Dice) -> String {
    let letters = 1 + dice.below(16);
    let letter = |_| char::from([b'A', b'a'][dice.below(2)] + dice.below(26) as u8);
    (0..letters).map(letter).collect()
}

fn write_games(path: &Path, line_end: &str) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let mut dice = Dice(1327);
    let mut deck: Vec<String> = (0..52).map(|card| (1 + card % 13).to_string()).collect();
    for _ in 0..GAMES {
        let seats = 2 + dice.below(19);
        let names: Vec<String> = (0..seats).map(|_| name(&mut dice)).collect();
        write!(file, "{seats}{line_end}{}{line_end}", names.join(" "))?;
        for card in 1..deck.len() {
            deck.swap(card, dice.below(card + 1));
        }
        for row in deck.chunks(13) {
            write!(file, "{}{line_end}", row.join(" "))?;
        }
    }
    write!(file, "0{line_end}")?;
    file.flush()
}

/// The first program is the one that the others are measured against.
fn report(programs: &[Program]) {
    let base = &programs[0];
    println!("{:<18}{:>10}{:>10}{:>10}", "", "CPU ms", "speed", "peak MiB");
    for program in programs {
        println!(
            "{:<18}{:>10.1}{:>9.1}x{:>10.1}",
            program.label,
            1000.0 * median(program.runs.iter().map(|run| run.cpu)),
            base.ratio(program, |run| run.cpu),
            program.peak_mib(),
        );
    }
}

fn main() -> Outcome<()> {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    if args == [AS_REFERENCE] {
        reference::main();
        return Ok(());
    }
    if !is_benchmark() {
        return Ok(());
    }
    let peer = args.iter().find(|&arg| arg != "--bench");

    let folder = tempfile::tempdir()?;
    let [lf, crlf, answers] = ["lf", "crlf", "answers"].map(|name| folder.path().join(name));
    write_games(&lf, "\n")?;
    write_games(&crlf, "\r\n")?;

    let zozketa = env!("CARGO_BIN_EXE_zozketa");
    let mut programs = Vec::from_iter(peer.map(|peer| reading("peer", peer, &[], &lf)));
    programs.extend([
        reading("reference", env::current_exe()?, &[AS_REFERENCE], &lf),
        reading("zozketa", zozketa, &["dropout"], &lf),
        reading("zozketa --strict", zozketa, &["dropout", "--strict"], &lf),
        reading("zozketa, CRLF", zozketa, &["dropout"], &crlf),
    ]);
    let expected = answers_digest(&programs[0], &answers)?;
    for other in 1..programs.len() {
        if answers_digest(&programs[other], &answers)? != expected {
            let (first, other) = (&programs[0].label, &programs[other].label);
            return Err(format!("{other} and {first} give different answers").into());
        }
    }

    programs.push(reading("wc -l", "wc", &["-l"], &lf));
    take_turns(&mut programs, RUNS)?;
    let megabytes = fs::metadata(&lf)?.len() / 1_000_000;
    println!("{GAMES} games, {megabytes} MB, answers agree; medians of {RUNS} runs");
    report(&programs);
    Ok(())
}
