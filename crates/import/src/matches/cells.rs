//! A match in a row without a header, whose cells must each tell what they are.

use super::draft::{Draft, Status};
use super::headings::round_name;
use super::score::{self, played};
use super::sentence::{self, Found, Sign, is_dash, is_versus};
use super::{remark, when};
use crate::table::Line;
use crate::text::cell::is_blank;
use crate::text::pasted::is_dated;
use crate::text::{clipped, date};

/// How many of a row's cells are read.
pub const CELLS: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum MatchCell<'t> {
    Text(&'t str),
    Goals(u8),
    Score(&'t str),
    Versus(Sign),
}

/// `scores` are the columns in which other rows have their score.
pub fn read(line: Line, scores: &[usize]) -> Found {
    use MatchCell::{Goals, Score, Text, Versus};
    let (mut draft, mut cells) = (Draft::default(), Vec::new());
    let names = line.filled().filter(|cell| cell.len() > 1 && cell.starts_with(char::is_alphabetic)).count();
    for (column, cell) in line.cells().take(CELLS).map(clipped).enumerate() {
        let name = round_name(cell);
        match cell {
            _ if is_versus(cell) => cells.push(Versus(Sign::Versus)),
            _ if is_dash(cell) => cells.push(Versus(Sign::Names)),
            _ if is_blank(cell) => {}
            _ if let Some(goals) = score::count(cell) => cells.push(Goals(goals)),
            _ if when::is_time(cell) => cell.clone_into(&mut draft.when.time),
            _ if date::is_day(cell)
                && !scores.contains(&column)
                && (cells.len() != 1 || !matches!(cells[0], Text(_))) =>
            {
                if is_dated(cell) || cells.len() < 2 {
                    cell.clone_into(&mut draft.when.day);
                } else {
                    cells.push(Score(cell));
                }
            }
            _ if date::is_day(cell)
                || cell.split_whitespace().all(score::is_of_score) && score::find_pair(cell).is_some() =>
            {
                cells.push(Score(cell))
            }
            _ if name.as_ref().is_some_and(|name| name.group.is_some()) || cell.len() == 1 && names > 1 => {
                cell.clone_into(&mut draft.group)
            }
            _ if name.is_some() && draft.round.is_empty() => cell.clone_into(&mut draft.round),
            _ if cell.len() > 3
                && let Some(status) = Status::named(cell) =>
            {
                draft.status = Some(status)
            }
            _ => cells.push(Text(cell)),
        }
    }
    let written = |cell: &MatchCell| match *cell {
        Text(text) | Score(text) => text.to_owned(),
        Goals(goals) => goals.to_string(),
        Versus(_) => "-".to_owned(),
    };
    // The cells may be one sentence, cut at its commas or its gaps.
    let has_match = |cell: &MatchCell| matches!(cell, Text(text) if score::find_pair(text).is_some() || text.split(' ').any(is_versus));
    let start = cells.iter().position(|cell| matches!(cell, Text(_)))?;
    let texts: Vec<String> = cells[start..].iter().map(written).collect();
    let is_prose = cells[start..].iter().take(2).any(has_match);
    let as_sentence = |gap: &str| {
        let read = sentence::read(&texts.join(gap))?;
        Some(read.map(|(own, sign)| (own.or(&draft), sign)))
    };
    if is_prose {
        return as_sentence(if has_match(&cells[start]) { ", " } else { " " });
    }
    let shape = |at: usize| match cells[at..] {
        [Text(home), Score(score), Text(away), ..] | [Text(home), Text(away), Score(score), ..] => {
            Some(([home, away], score::read(score), at + 3))
        }
        [Text(home), Versus(_), Text(away), Score(score), ..] => {
            Some(([home, away], score::read(score), at + 4))
        }
        [Text(home), Goals(one), Goals(other), Text(away), ..]
        | [Text(home), Goals(one), Text(away), Goals(other), ..]
        | [Text(home), Text(away), Goals(one), Goals(other), ..] => {
            Some(([home, away], Ok(played([one, other], None)), at + 4))
        }
        [Text(home), Goals(one), Versus(_), Goals(other), Text(away), ..]
        | [Text(home), Versus(_), Text(away), Goals(one), Goals(other), ..]
        | [Text(home), Text(away), Goals(one), Versus(_), Goals(other), ..] => {
            Some(([home, away], Ok(played([one, other], None)), at + 5))
        }
        _ => None,
    };
    if let Some((teams, result, end)) = (start..cells.len()).find_map(shape) {
        let sign =
            if cells[..end].iter().any(|cell| matches!(cell, Score(_))) { Sign::Score } else { Sign::Names };
        return Some(result.and_then(|played| {
            let mut draft = Draft { teams: teams.map(str::to_owned), played: Some(played), ..draft };
            match cells[end..] {
                // Two more numbers may be a shoot-out, or the score at half-time.
                [Goals(one), Goals(other), ..] => remark::apply(&mut draft, &format!("{one}-{other}"))?,
                ref notes => notes.iter().try_for_each(|note| remark::apply(&mut draft, &written(note)))?,
            }
            Ok((draft, sign))
        }));
    }
    let (teams, sign) = match cells[start..] {
        [Text(_), Text(_)] if let Some(Ok(found @ (_, Sign::Score))) = as_sentence(", ") => {
            return Some(Ok(found));
        }
        [Text(home), Text(away)] | [Text(home), Text(away), Versus(Sign::Names)] => {
            ([home, away], Sign::Names)
        }
        [Text(home), Versus(sign), Text(away)] | [Text(home), Versus(sign), Text(away), Text(_), ..] => {
            ([home, away], sign)
        }
        [Text(_)] | [Text(_), Score(_), ..] => return as_sentence(" "),
        _ => return None,
    };
    Some(Ok((Draft { teams: teams.map(str::to_owned), ..draft }, sign)))
}
