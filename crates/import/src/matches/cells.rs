//! A row without a header, whose cells must each tell what they are.

use super::header::{MatchPart, SCORE, ScoreFigure};
use super::row::Cells;
use super::score::{self, count};
use super::sentence::{self, Sign, is_dash, is_versus};
use crate::table::TableRow;
use crate::text::cell::is_blank;
use crate::text::{clipped, date};
use zozketa_core::pool::cup::CupRound;

/// How many of a row's cells are read.
pub const CELLS: usize = 24;

/// `scores` are the columns in which other rows have their score.
pub fn read(line: TableRow, scores: &[usize], is_numbered: bool) -> Option<(Cells, Sign)> {
    let is_figure = |cell: &str| {
        let is_score = cell.split_whitespace().all(score::is_of_score) && score::find_pair(cell).is_some();
        is_score || count(cell).is_some() || date::is_day(cell)
    };
    let has_names =
        line.filled().filter(|cell| cell.len() > 1 && cell.starts_with(char::is_alphabetic)).count() > 1;
    let (mut cells, mut rest) = (Cells::default(), Vec::new());
    let mut written: Vec<&str> = line.cells().take(CELLS).map(clipped).collect();
    // Text that is lined up with spaces has lost its first number, even that of `9 June` or `1899 Hoffenheim`.
    let start = line.filled().take(2).map(clipped).collect::<Vec<_>>().join(" ");
    if line.lead().trim_end_matches('.').parse::<u32>().is_ok() && (!is_numbered || date::is_day(&start)) {
        let mut filled = written.iter_mut().filter(|cell| !cell.is_empty());
        [&*start, ""].into_iter().zip(&mut filled).for_each(|(text, cell)| *cell = text);
    }
    for (column, cell) in written.into_iter().enumerate() {
        // A spreadsheet makes a date of a score.
        let may_be_score = date::is_day(cell) && (scores.contains(&column) || rest.len() == 1);
        let is_sorted = match cell.len() {
            _ if is_versus(cell) || is_dash(cell) || may_be_score => false,
            _ if is_blank(cell) => true,
            _ if count(cell).is_some() => rest.is_empty(),
            1 => has_names && cells.fill(MatchPart::Group, cell),
            length => (length > 3 || CupRound::named(cell).is_some()) && cells.sort(cell),
        };
        rest.extend((!is_sorted).then_some(cell));
    }
    // The cells may be one sentence, cut at its commas or its gaps.
    let is_prose = |cell: &&str| {
        !is_figure(cell)
            && !is_versus(cell)
            && (score::find_pair(cell).is_some() || cell.split(' ').any(is_versus))
    };
    let gap = if rest.first().is_some_and(is_prose) { ", " } else { " " };
    let is_name = |cell: &&str| !is_figure(cell) && !is_versus(cell) && !is_dash(cell);
    let names: Vec<usize> = (0..rest.len()).filter(|at| is_name(&rest[*at])).collect();
    let (Some(([home, away], others)), false) =
        (names.split_first_chunk(), rest.iter().take(2).any(is_prose))
    else {
        return sentence::read(&rest.join(gap)).map(|(own, sign)| (own.or(&cells), sign));
    };
    let (row, notes) = rest.split_at(others.first().copied().unwrap_or(rest.len()));
    let figures: Vec<&str> = row.iter().copied().filter(|cell| is_figure(cell)).collect();
    let (sign, more) = match figures[..] {
        [] if let Some((own, Sign::Score)) = sentence::read(&rest.join(", ")) => {
            return Some((own.or(&cells), Sign::Score));
        }
        [] if row.iter().any(|cell| is_versus(cell)) => (Sign::Versus, String::new()),
        [] if notes.is_empty() => (Sign::Names, String::new()),
        [written, ref more @ ..] if count(written).is_none() && cells.fill(SCORE, written) => {
            (Sign::Score, more.join("-"))
        }
        [one, other, ref more @ ..] => {
            cells.0.extend(
                [(0, one), (1, other)]
                    .map(|(side, goals)| (MatchPart::Goals(ScoreFigure::Full, side), goals.to_owned())),
            );
            (Sign::Names, more.join("-"))
        }
        _ => return None,
    };
    cells.0.extend([(0, home), (1, away)].map(|(side, at)| (MatchPart::Team(side), rest[*at].to_owned())));
    cells.fill(MatchPart::Note, &if more.is_empty() { notes.join(", ") } else { more });
    Some((cells, sign))
}
