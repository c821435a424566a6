//! The whole `chances` command beside `show`, for a thousand brackets with sixteen teams left.

mod support;

use support::folder::{Folder, player};
use support::tables::beside;
use support::{Dice, Outcome, is_benchmark};

const PLAYERS: usize = 1000;
const TEAMS: usize = 64;
const ROUNDS: [&str; 6] =
    ["Round of 64", "Round of 32", "Round of 16", "Quarter-final", "Semi-final", "Final"];

/// Each match's round, teams and winner, at random.
fn played(seed: usize) -> Vec<(&'static str, [String; 2], String)> {
    let mut dice = Dice((seed as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let (mut left, mut matches): (Vec<String>, _) =
        ((0..TEAMS).map(|it| player(PLAYERS + it)).collect(), Vec::new());
    for round in ROUNDS {
        let (pairs, first) = (left.as_chunks::<2>().0.iter(), matches.len());
        matches.extend(pairs.map(|pair| (round, pair.clone(), pair[dice.below(2)].clone())));
        left = matches[first..].iter().map(|(.., winner)| winner.clone()).collect();
    }
    matches
}

fn main() -> Outcome<()> {
    if !is_benchmark() {
        return Ok(());
    }
    let folder = Folder::new(TEAMS, 0, 0)?;
    let rows = |count: usize| {
        let real = played(PLAYERS).into_iter().take(count).zip(1..);
        let real =
            real.map(|((round, [home, away], winner), at)| format!("{at},{round},{home},{away},{winner}"));
        ["match,round,home,away,winner".to_owned()].into_iter().chain(real)
    };
    folder.write("first.csv", rows(32))?;
    folder.write("played.csv", rows(48))?;
    let picks = (0..PLAYERS).flat_map(|seat| {
        played(seat)
            .into_iter()
            .zip(1..)
            .map(move |((.., winner), at)| format!("{},{at},{winner}", player(seat)))
    });
    folder.write("picks.csv", ["player,match,prediction".to_owned()].into_iter().chain(picks))?;
    folder.save(None, "new p first.csv --rules bracket", "pool.db")?;
    for step in ["predict p --file picks.csv", "match p --file played.csv", "show p"] {
        folder.save(Some("pool.db"), step, "pool.db")?;
    }
    let programs = ["show p", "chances p"].map(|command| folder.program(command, Some("pool.db"), command));
    beside("1,000 brackets, sixteen teams left", programs.into(), 21)
}
