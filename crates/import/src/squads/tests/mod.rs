mod cells;
mod forms;
mod shapes;

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::start_list;
use zozketa_core::pool::names::{Found, Mention, Prefer};
use zozketa_core::pool::rows::SquadRow;
use zozketa_words::Language;

const THREE: Expected = Expected { count: 3, reserves: 0, joker: false };
const TWO_AND_MORE: Expected = Expected { count: 2, reserves: 2, joker: true };

fn fixture(name: &str) -> Vec<u8> {
    fs::read(PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/picks").join(name)).unwrap()
}

/// The squads as `Ane: 1 11 + 21 *3` with `?text` for a pick that fits nobody, and the notes; or
/// else the message after `refused: `.
fn outcome(bytes: &[u8], specs: &str, expected: Expected) -> (String, String) {
    let entrants = start_list(&fixture("start-list.csv"), &Columns::default()).unwrap().entrants;
    let directory = Directory::new(&entrants);
    let columns = Columns::parse(&specs.split_whitespace().map(str::to_owned).collect::<Vec<_>>()).unwrap();
    let bib = |pick: &Mention| match directory.find(pick, Prefer::Entrant) {
        Ok(Found::Entrant(id)) => format!(" {}", entrants[id.0].number.unwrap()),
        _ => format!(" ?{}", pick.name.as_deref().unwrap_or_default()),
    };
    let show = |row: &SquadRow| {
        let [picks, reserves] =
            [&row.picks, &row.reserves].map(|part| part.iter().map(bib).collect::<String>());
        let plus = if reserves.is_empty() { "" } else { " +" };
        let joker = row.joker.as_ref().map(|stage| format!(" *{stage}")).unwrap_or_default();
        format!("{}:{picks}{plus}{reserves}{joker}", row.player)
    };
    match squads(bytes, &columns, &directory, expected) {
        Ok(Squads { rows, notes }) => {
            (rows.iter().map(show).collect::<Vec<_>>().join(" / "), Language::English.explain(&notes))
        }
        Err(error) => (format!("refused: {}", Language::English.explain(&error)), String::new()),
    }
}

/// Checks cases of a file and its outcome. After `!` comes part of a refusal.
#[track_caller]
fn check(expected: Expected, cases: &[(impl AsRef<str>, &str)]) {
    let mut wrong = Vec::new();
    for (text, wanted) in cases {
        let (found, notes) = outcome(text.as_ref().as_bytes(), "", expected);
        let holds = match wanted.strip_prefix('!') {
            Some(part) => found.starts_with("refused: ") && found.contains(part),
            None => found == *wanted,
        };
        if !holds {
            wrong.push(format!("{:?}\n  expected {wanted}\n  found    {found}\n  {notes:?}", text.as_ref()));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// Checks that every file gives the same squads.
#[track_caller]
fn check_all(expected: Expected, wanted: &str, files: &[&str]) {
    check(expected, &files.iter().map(|file| (*file, wanted)).collect::<Vec<_>>());
}
