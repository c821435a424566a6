//! What the benchmarks share: seeded inputs, and programs that are timed in turns.
#![allow(dead_code, reason = "each benchmark compiles this module, and uses only part of it")]

pub mod folder;
pub mod served;
pub mod tables;

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

pub type Outcome<T> = Result<T, Box<dyn Error>>;

/// `cargo test --all-targets` runs a benchmark too, unoptimised and without `--bench`.
pub fn is_benchmark() -> bool {
    std::env::args_os().any(|arg| arg == "--bench")
}

/// A linear congruential generator, so that every version is timed on the same inputs.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// What one run took.
pub struct Run {
    /// Seconds from start to exit.
    pub elapsed: f64,
    /// User and system seconds.
    pub cpu: f64,
    /// On Linux this is never below the parent's, so a benchmark must stay small itself.
    peak_bytes: u64,
}

pub struct Program {
    pub label: String,
    pub runs: Vec<Run>,
    prepare: Box<dyn Fn() -> Outcome<Command>>,
}

impl Program {
    /// `prepare` is called before each run, and is not timed.
    pub fn new(label: &str, prepare: impl Fn() -> Outcome<Command> + 'static) -> Self {
        Self { label: label.to_owned(), runs: Vec::new(), prepare: Box::new(prepare) }
    }

    pub fn command(&self) -> Outcome<Command> {
        (self.prepare)()
    }

    /// Runs to the end. Only success counts, since a refusal is quick.
    pub fn run(&self, output: impl Into<Stdio>) -> Outcome<Run> {
        let mut command = self.command()?;
        let started = Instant::now();
        let used =
            command.stdout(output).spawn().map_err(|error| format!("{command:?}: {error}"))?.wait4()?;
        let elapsed = started.elapsed().as_secs_f64();
        if !used.status.success() {
            return Err(format!("{}: {}", self.label, used.status).into());
        }
        let cpu = (used.rusage.utime + used.rusage.stime).as_secs_f64();
        Ok(Run { elapsed, cpu, peak_bytes: used.rusage.maxrss })
    }

    /// The median, over the turns, of this program's time divided by the other's.
    pub fn ratio(&self, other: &Self, seconds: fn(&Run) -> f64) -> f64 {
        median(self.runs.iter().zip(&other.runs).map(|(own, other)| seconds(own) / seconds(other)))
    }

    pub fn peak_mib(&self) -> f64 {
        self.runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0) as f64 / f64::from(1 << 20)
    }
}

/// The programs take turns, so that a busy spell slows them all alike.
pub fn take_turns(programs: &mut [Program], turns: usize) -> Outcome<()> {
    for _ in 0..turns {
        for program in &mut *programs {
            program.runs.push(program.run(Stdio::null())?);
        }
    }
    Ok(())
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
