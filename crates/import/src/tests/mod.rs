mod bounds;
mod choices;
mod days;
mod events;
mod formats;
mod guesses;
mod layers;
mod matches;
mod odds;
mod outcomes;
mod people;
mod predictions;
mod seats;
mod start_lists;

use std::fs;
use std::path::PathBuf;

use super::*;
use zozketa_core::pool::names::Mention;
use zozketa_words::Language;

fn path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/lists").join(name)
}

fn fixture(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap()
}

/// Every file of a folder, with its name.
fn fixtures(folder: &str) -> Vec<(String, Vec<u8>)> {
    let read = |file: PathBuf| (file.display().to_string(), fs::read(file).unwrap());
    let files: Vec<_> =
        fs::read_dir(path(folder)).unwrap().map(|entry| read(entry.unwrap().path())).collect();
    assert!(files.len() > 1);
    files
}

fn columns(specs: &str) -> Columns {
    Columns::parse(&specs.split_whitespace().map(str::to_owned).collect::<Vec<_>>()).unwrap()
}

/// The rows joined by ` / `, or else the message after `refused: `.
fn outcome<T>(read: Result<Vec<T>, ImportError>, show: impl Fn(&T) -> String) -> String {
    match read {
        Ok(rows) => rows.iter().map(show).collect::<Vec<_>>().join(" / "),
        Err(error) => {
            let offers = error.offers(&Columns::default());
            let choices = offers.iter().map(|offer| format!(" --column {}", offer.choice()));
            format!("refused: {}{}", Language::English.explain(&error), choices.collect::<String>())
        }
    }
}

/// `#7 Name @Team`, without the parts that are absent.
fn who(mention: &Mention) -> String {
    let number = mention.number.map(|number| format!("#{number}"));
    let team = mention.team.as_ref().map(|team| format!("@{team}"));
    [number, mention.name.clone(), team].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Checks cases of text, `--column` choices and outcome. After `!` comes part of a refusal.
#[track_caller]
fn check(read: fn(&[u8], &Columns) -> String, cases: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for (text, specs, expected) in cases {
        let found = read(text.as_bytes(), &columns(specs));
        let holds = match expected.strip_prefix('!') {
            Some(part) => found.starts_with("refused: ") && found.contains(part),
            None => found == *expected,
        };
        if !holds {
            wrong.push(format!("{text:?} {specs}\n  expected {expected}\n  found    {found}"));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

fn players(bytes: &[u8], columns: &Columns) -> Result<Vec<zozketa_core::name::Name>, ImportError> {
    Ok(seated(bytes, columns)?.into_iter().map(|(name, _)| name).collect())
}
