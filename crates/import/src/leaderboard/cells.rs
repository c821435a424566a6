//! What one cell of a leaderboard says.

use crate::text::labels::numbered_label;
use crate::text::vocabulary::{fold, listed};
use zozketa_core::games::strokes::{Exit, RoundCell};

pub const ROUNDS: u32 = 8;
const ROUND_WORDS: &str = "r rd rnd round rounds roundscore day ronda vuelta v jornada itzulia";

/// The 2 of `R2`, `Round 2`, `round_2_score` or `2`.
pub fn round_of(header: &str) -> Option<usize> {
    let key = fold(header);
    let (stem, number) = numbered_label(key.trim_end_matches("score").trim_end_matches("strokes"))?;
    let is_round = listed(ROUND_WORDS, stem) || stem.is_empty() && header.len() == 1;
    (is_round && (1..=ROUNDS).contains(&number)).then_some(number as usize)
}

/// `68`, `-4`, `+1` or `E`, with any mark for a playoff, a footnote or a start at the tenth.
pub fn figure(cell: &str) -> Option<RoundCell> {
    let text = cell.split(['(', '[']).next()?.trim().trim_end_matches(['*', '†']).replace(['−', '–'], "-");
    match text.strip_suffix(".0").unwrap_or(&text) {
        "E" | "e" | "Even" | "EVEN" | "Par" | "PAR" => Some(RoundCell::ToPar(0)),
        text if text.starts_with(['+', '-']) => {
            text.parse().ok().filter(|by: &i8| (-50..=60).contains(by)).map(RoundCell::ToPar)
        }
        text => text.parse().ok().map(RoundCell::Unsigned),
    }
}

pub fn to_par(cell: &str) -> Option<i8> {
    match figure(cell)? {
        RoundCell::ToPar(by) => Some(by),
        RoundCell::Unsigned(by) => i8::try_from(by).ok().filter(|by| *by < 50),
    }
}

/// A tee time is none.
pub fn holes(cell: &str) -> Option<u8> {
    let text = cell.trim_matches(['*', ' ']);
    if listed("f final finished", &fold(text)) { Some(18) } else { text.trim_end_matches(".0").parse().ok() }
}

/// The rounds of `67-65-73=205`.
pub fn summed(cell: &str) -> Option<Vec<Option<RoundCell>>> {
    let parts = cell.split('=').next()?.split(['-', '–', '−']).take(ROUNDS as usize);
    let strokes = |part: &str| match part.trim().parse() {
        Ok(strokes @ 50..) => Some(Some(RoundCell::Unsigned(strokes))),
        _ => Exit::parse(part).map(|_| None),
    };
    parts.map(strokes).collect()
}

/// Without the marks for an amateur, a former champion or a playoff.
pub fn bare(mut name: &str) -> &str {
    loop {
        let trimmed = name.trim_matches(['*', '#', '†', ' ']);
        let is_mark = |mark: &str| listed("a am amateur c p x", &fold(mark)) || Exit::parse(mark).is_some();
        match trimmed.strip_suffix(')').and_then(|rest| rest.rsplit_once('(')) {
            Some((rest, mark)) if is_mark(mark) => name = rest,
            _ => return trimmed.strip_prefix("a-").unwrap_or(trimmed),
        }
    }
}

/// `Projected cut: +3`, or `The following players failed to make the cut`.
pub fn is_banner(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic())
        .any(|word| listed("cut cutline corte playoff advertisement", &fold(word)))
        && !text.ends_with(')')
}
