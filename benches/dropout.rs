//! Times `zozketa dropout` beside other programs, on the same random games.
//!
//! `cargo bench --bench dropout -- [PEER]`, where PEER is another solution's executable.

use std::error::Error;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use sha2::{Digest, Sha256};
use wait4::Wait4;

#[path = "../examples/dropout_judge.rs"]
mod reference;

const GAMES: usize = 500_000;
const RUNS: usize = 9;
/// Makes this executable act as the reference solution.
const AS_REFERENCE: &str = "--as-reference";

type Outcome<T> = Result<T, Box<dyn Error>>;

struct Program<'a> {
    label: &'static str,
    command: Vec<OsString>,
    input: &'a Path,
    seconds: Vec<f64>,
    peak_bytes: u64,
}

impl<'a> Program<'a> {
    fn new(label: &'static str, path: impl Into<OsString>, args: &[&str], input: &'a Path) -> Self {
        let args = args.iter().map(OsString::from);
        Self {
            label,
            command: [path.into()].into_iter().chain(args).collect(),
            input,
            seconds: Vec::new(),
            peak_bytes: 0,
        }
    }

    /// Runs to the end, and gives the CPU seconds used.
    fn run(&mut self, output: impl Into<Stdio>) -> Outcome<f64> {
        let used = Command::new(&self.command[0])
            .args(&self.command[1..])
            .stdin(File::open(self.input)?)
            .stdout(output)
            .spawn()
            .map_err(|error| format!("{:?}: {error}", self.command[0]))?
            .wait4()?;
        if !used.status.success() {
            return Err(format!("{}: {}", self.label, used.status).into());
        }
        self.peak_bytes = self.peak_bytes.max(used.rusage.maxrss);
        Ok((used.rusage.utime + used.rusage.stime).as_secs_f64())
    }

    /// Hashed in pieces, because on Linux a child's peak memory is never below its parent's.
    fn answers_digest(&mut self, scratch: &Path) -> Outcome<Vec<u8>> {
        self.run(File::create(scratch)?)?;
        let mut hash = Sha256::new();
        io::copy(&mut File::open(scratch)?, &mut hash)?;
        fs::remove_file(scratch)?;
        Ok(hash.finalize().to_vec())
    }
}

/// A linear congruential generator, so that every version is timed on the same games.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    fn name(&mut self) -> String {
        let letters = 1 + self.below(16);
        let letter = |_| char::from([b'A', b'a'][self.below(2)] + self.below(26) as u8);
        (0..letters).map(letter).collect()
    }
}

fn write_games(path: &Path, line_end: &str) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    let mut dice = Dice(1327);
    let mut deck: Vec<String> = (0..52).map(|card| (1 + card % 13).to_string()).collect();
    for _ in 0..GAMES {
        let seats = 2 + dice.below(19);
        let names: Vec<String> = (0..seats).map(|_| dice.name()).collect();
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

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The first program is the one that the others are measured against.
fn report(programs: &[Program]) {
    let base = &programs[0];
    println!("{:<18}{:>10}{:>10}{:>10}", "", "CPU ms", "speed", "peak MiB");
    for program in programs {
        let pairs = base.seconds.iter().zip(&program.seconds);
        println!(
            "{:<18}{:>10.1}{:>9.1}x{:>10.1}",
            program.label,
            1000.0 * median(program.seconds.iter().copied()),
            median(pairs.map(|(base, own)| base / own)),
            program.peak_bytes as f64 / f64::from(1 << 20),
        );
    }
}

fn main() -> Outcome<()> {
    let args: Vec<OsString> = env::args_os().skip(1).collect();
    if args == [AS_REFERENCE] {
        reference::main();
        return Ok(());
    }
    // `cargo test --all-targets` runs this too, unoptimised and without `--bench`.
    if !args.iter().any(|arg| arg == "--bench") {
        return Ok(());
    }
    let peer = args.iter().find(|&arg| arg != "--bench");

    let folder = tempfile::tempdir()?;
    let [lf, crlf, answers] = ["lf", "crlf", "answers"].map(|name| folder.path().join(name));
    write_games(&lf, "\n")?;
    write_games(&crlf, "\r\n")?;

    let zozketa = env!("CARGO_BIN_EXE_zozketa");
    let mut programs = Vec::from_iter(peer.map(|peer| Program::new("peer", peer, &[], &lf)));
    programs.extend([
        Program::new("reference", env::current_exe()?, &[AS_REFERENCE], &lf),
        Program::new("zozketa", zozketa, &["dropout"], &lf),
        Program::new("zozketa --strict", zozketa, &["dropout", "--strict"], &lf),
        Program::new("zozketa, CRLF", zozketa, &["dropout"], &crlf),
    ]);
    let expected = programs[0].answers_digest(&answers)?;
    for other in 1..programs.len() {
        if programs[other].answers_digest(&answers)? != expected {
            let (first, other) = (programs[0].label, programs[other].label);
            return Err(format!("{other} and {first} give different answers").into());
        }
    }

    programs.push(Program::new("wc -l", "wc", &["-l"], &lf));
    // The programs take turns, so that a busy spell slows them all alike.
    for _ in 0..RUNS {
        for program in &mut programs {
            let seconds = program.run(Stdio::null())?;
            program.seconds.push(seconds);
        }
    }
    let megabytes = fs::metadata(&lf)?.len() / 1_000_000;
    println!("{GAMES} games, {megabytes} MB, answers agree; medians of {RUNS} runs");
    report(&programs);
    Ok(())
}
