//! A match written on one line: `Spain 7-0 Costa Rica`, `Final: Argentina v France 3-3 (4-2 pen)`.

use super::draft::MatchStatus;
use super::header::{MatchPart, SCORE};
use super::rounds::round_name;
use super::row::Cells;
use super::score::{self, DASHES, count};
use super::{open, when};
use crate::text::pasted::without_bullet;
use crate::text::{clipped, date};
use zozketa_core::pool::names::country;

/// How plainly a line is a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Two names, which could be a rider and a team.
    Names,
    Score,
    Versus,
}

pub fn is_versus(word: &str) -> bool {
    ["v", "v.", "vs", "vs.", "Vs", "Vs.", "VS", "versus", "contra", "x", "🆚"].contains(&word)
}

pub fn is_dash(word: &str) -> bool {
    word.strip_prefix(DASHES).is_some_and(str::is_empty)
}

/// Nothing if the line is not a match.
pub fn read(line: &str) -> Option<(Cells, Sign)> {
    let words = clipped(without_bullet(line)).split_whitespace().take(40);
    let words: Vec<&str> = words.take_while(|word| !["@", "#", "##"].contains(word)).collect();
    let mut cells = Cells::default();
    let text = score::with_kicks_after(without_details(&words, &mut cells));
    let (teams, sign, note) = if let Some((at, _)) = score::find_pair(&text) {
        let (before, rest) = text.split_at(at);
        let (written, after) = rest.split_at(score::length(rest));
        let (before, after) = (before.trim_end_matches([' ', ':', ',', '(']), after.trim());
        cells.fill(SCORE, written.trim());
        match (opposed(before, split_note(after).0.is_empty()), split_note(after)) {
            (Some((teams, Sign::Versus)), _) => (teams, Sign::Versus, after),
            (Some((teams, _)), ("", _)) => (teams, Sign::Score, after),
            (_, (away, note)) => ([before, away].map(str::to_owned), Sign::Score, note),
        }
    } else if let Some((teams, [one, other])) = each_with_goals(&text) {
        cells.fill(SCORE, &format!("{one}-{other}"));
        (teams, Sign::Score, "")
    } else {
        let (rest, note) = split_note(&text);
        opposed(rest, true).map(|(teams, sign)| (teams, sign, note))?
    };
    let are_teams = teams.iter().all(|team| team.contains(char::is_alphabetic) || country(team).is_some());
    cells.0.extend([0, 1].map(MatchPart::Team).into_iter().zip(teams));
    cells.fill(MatchPart::Note, note);
    are_teams.then_some((cells, sign))
}

/// Takes the match's number, round, day and time from the start, and a day and time from the end.
fn without_details<'w, 't>(mut words: &'w [&'t str], cells: &mut Cells) -> &'w [&'t str] {
    // The number of "1. FC Köln" is part of its name.
    if let [first, next, ..] = words
        && let Some(number) =
            first.strip_suffix([')', '.']).filter(|it| count(it.trim_start_matches('(')).is_some())
        && !matches!(*next, "FC" | "FSV")
        && round_name(&format!("{first} {next}")).is_none()
    {
        cells.fill(MatchPart::Number, number.strip_prefix('(').unwrap_or_default());
        words = &words[1..];
    }
    let mut take = |part: &[&str], may_be_round: bool| {
        let written = part.join(" ");
        let text = written.trim_matches([':', ',', '[', ']', '(', ')']);
        let is_apart = match round_name(text) {
            // "Liga" and "Pool" may start a team's name, unless a colon parts them from it.
            Some(_) => may_be_round && (part.len() > 1 || text.len() > 4 || written.ends_with(':')),
            // It may come again, by another clock.
            None if when::is_time(text) => return cells.sort(text) || may_be_round,
            None => {
                date::is_day(text) && !when::is_time(part[0]) && !part[1..].iter().any(|it| it.contains(':'))
            }
        };
        is_apart && cells.sort(text)
    };
    let lengths = |words: &[&str]| (1..words.len().min(8)).rev();
    while let Some(length) = lengths(words).find(|length| take(&words[..*length], true)) {
        let is_mark = is_dash(words[length]) || matches!(words[length], "|" | "·" | ":");
        words = &words[length + usize::from(is_mark)..];
    }
    let is_apart = |end: &[&str]| end.len() == 1 || score::pair(end[0]).is_none();
    while let Some((rest, _)) = lengths(words)
        .map(|length| words.split_at(words.len() - length))
        .find(|(_, end)| is_apart(end) && take(end, false))
    {
        words = rest;
    }
    words
}

/// A team, and the remark after it. The brackets of `Chelsea (ENG)` are part of the name.
fn split_note(text: &str) -> (&str, &str) {
    let is_note = |at: usize| {
        let rest = text[at..].trim_start();
        let first = rest.split(' ').next().unwrap_or_default();
        let inside = rest.trim_matches(['(', ')']);
        rest.starts_with([',', ';', '[', '|'])
            || score::pair(rest).is_some()
            || score::ends_score(first) && first.starts_with(char::is_alphabetic)
            || MatchStatus::named(inside).is_some()
                && (rest.starts_with('(') || inside.len() > 3 || matches!(inside, "HT" | "FT"))
                && at > 0
            || rest.starts_with('(')
                && (rest.contains(|c: char| c.is_ascii_digit())
                    || score::is_of_score(first)
                    || round_name(inside).is_some())
            || first.ends_with(['\'', '’']) && first.starts_with(|c: char| c.is_ascii_digit())
    };
    let starts = text.match_indices([' ', ',', ';']).map(|(at, _)| at);
    let at = [0].into_iter().chain(starts).find(|at| is_note(*at));
    let (team, note) = text.split_at(at.unwrap_or(text.len()));
    (team.trim(), note)
}

/// The two sides of `A v B` or `A - B` and, where there must be two, of `A-B`.
fn opposed(text: &str, are_two: bool) -> Option<([String; 2], Sign)> {
    let words: Vec<&str> = text.split(' ').collect();
    let around = |test: fn(&str) -> bool| {
        let at = words.iter().skip(1).position(|word| test(word))? + 1;
        Some([words[..at].join(" "), words[at + 1..].join(" ")])
    };
    let hyphenated = || {
        let cuts = text.match_indices(DASHES).map(|(at, dash)| [&text[..at], &text[at + dash.len()..]]);
        let are_known =
            |teams: &[&str; 2]| teams.iter().all(|team| country(team).is_some() || open::is_place(team));
        let cuts: Vec<[&str; 2]> = cuts.collect();
        let only = cuts.first().filter(|_| cuts.len() == 1 && country(text).is_none());
        cuts.iter()
            .find(|teams| are_known(teams))
            .or(only)
            .map(|teams| teams.map(|team| team.trim().to_owned()))
    };
    let versus = around(is_versus).map(|teams| (teams, Sign::Versus));
    versus.or_else(|| Some((around(is_dash).or_else(|| are_two.then(hyphenated)?)?, Sign::Names)))
}

/// `Spain 7, Costa Rica 0`. The numbers of `Schalke 04` and of `Team 1 v Team 2` are not goals.
fn each_with_goals(text: &str) -> Option<([String; 2], score::Pair)> {
    let goals = |word: &str| {
        count(word.trim_end_matches([',', ';']))
            .filter(|goals| *goals < 20 && (word.len() < 2 || !word.starts_with('0') || word.ends_with(',')))
    };
    let words: Vec<&str> = text.split(' ').filter(|word| !is_dash(word)).collect();
    let counts: Vec<(usize, u8)> =
        words.iter().enumerate().filter_map(|(at, word)| Some((at, goals(word)?))).collect();
    let [(at, one), (end, other)] = counts[..] else { return None };
    let teams = [words[..at].join(" "), words[at + 1..end].join(" ")];
    let is_name = |at: usize, end: usize| open::is_place(&words[at..=end].join(" "));
    (end + 1 == words.len()
        && teams[0] != teams[1]
        && !words.iter().any(|word| is_versus(word))
        && !is_name(0, at))
    .then_some((teams, [one, other]))
}
