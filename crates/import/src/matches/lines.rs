//! Matches without a header: pasted lines or bare rows, under their headings.

use std::collections::{HashMap, HashSet};

use super::cells::CELLS;
use super::draft::Draft;
use super::drafts::Drafts;
use super::headings::Headings;
use super::row::Cells;
use super::sentence::{self, Sign, is_versus};
use super::{cells, score};
use crate::error::RowFault;
use crate::layout::Layout;
use crate::table::Table;
use crate::text::clipped;
use crate::text::pasted::{heading, is_dated, is_note};
use crate::text::vocabulary::Word;
use crate::{Columns, ImportError};
use zozketa_core::pool::names::country;

/// The lines that tell whether a list could be of matches.
const SAMPLE: usize = 80;
/// The lines that may be passed over, beyond a few for each match, before a file is given up.
const UNREAD: usize = 300;

/// How likely it is that some lines are matches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Little,
    /// They all have a score or a "v". But so has a race card: `Red Rum 10-5 Fletcher`.
    Likely,
    Plain,
}

/// Judges by the first lines. A header that names someone is another kind of list's.
pub fn likeness(table: &Table, columns: &Columns) -> Likeness {
    let names_someone =
        |layout: Layout| (0..layout.width).filter_map(|column| layout.word(column)).any(Word::names_someone);
    if !has_sign(table) || Layout::new(table, columns).is_ok_and(names_someone) {
        return Likeness::Little;
    }
    let (mut headings, mut drafts) = (Headings::default(), Drafts::default());
    let signs = read_lines(table, SAMPLE, &mut headings, &mut drafts).unwrap_or_default();
    let is_most = signs.len() > drafts.reading.skipped.len() + drafts.faulty();
    if is_most { judge(&drafts.all, &signs, headings.has_round()) } else { Likeness::Little }
}

/// Spares other lists the reading: matches have a score, a "v", or one name in two columns.
fn has_sign(table: &Table) -> bool {
    let mut columns: HashMap<&str, usize> = HashMap::new();
    table.lines().take(SAMPLE).any(|line| {
        let parts = line.cells().take(CELLS).flat_map(|cell| cell.split(" - ")).enumerate();
        parts.filter(|(_, part)| !part.is_empty()).any(|(column, part)| {
            part.split(' ').any(is_versus)
                || score::find_pair(part).is_some()
                || part.starts_with(char::is_alphabetic) && *columns.entry(part).or_insert(column) != column
        })
    })
}

pub fn read(table: &Table, mut headings: Headings, drafts: &mut Drafts) -> Result<(), ImportError> {
    read_lines(table, usize::MAX, &mut headings, drafts).map(drop)
}

fn read_lines(
    table: &Table,
    most: usize,
    headings: &mut Headings,
    drafts: &mut Drafts,
) -> Result<Vec<Sign>, ImportError> {
    let has_score = |column: &usize| {
        table
            .lines()
            .take(SAMPLE)
            .any(|line| line.reach() > 2 && score::read(line.cell(*column), true).is_ok())
    };
    let scores: Vec<usize> = (0..CELLS).filter(has_score).collect();
    let mut signs = Vec::new();
    for line in table.lines().take(most) {
        if drafts.reading.skipped.len() > UNREAD + 4 * signs.len() {
            return Err(ImportError::FileWithoutMatches);
        }
        let text = line.filled().take(CELLS).map(clipped).collect::<Vec<_>>().join(", ");
        let found = several(&text).unwrap_or_else(|| {
            Vec::from_iter(if line.is_lone() { sentence::read(&text) } else { cells::read(line, &scores) })
        });
        // "Quarter-finals" is not two teams, and nor is a scorer with a hyphen.
        let is_sure = found.iter().any(|(_, sign)| *sign != Sign::Names) && !text.starts_with(['#', '=']);
        let has_score = score::find_pair(&text).is_some();
        if !is_sure && is_aside(&text) && !headings.take_known(&text) {
            continue;
        }
        let may_head = found.is_empty() || line.is_lone();
        if !is_sure && (headings.take_known(&text) || may_head && headings.take(&text)) {
            continue;
        }
        let has_figure = text.contains(|c: char| c.is_ascii_digit());
        let is_missed = has_score || !signs.is_empty() && (!line.is_lone() || has_figure);
        if found.is_empty()
            && is_missed
            && !(is_note(&text) || is_dated(&text) || text.starts_with(['(', '[']))
        {
            drafts.add(line.number, Err(RowFault::RowNotMatch { text: line.excerpt() }))?;
        } else if found.is_empty() {
            drafts.skip(&line);
        }
        for (cells, sign) in found {
            signs.push(sign);
            drafts.add(line.number, headings.complete(cells).draft())?;
        }
    }
    Ok(signs)
}

/// A comment, or a line of scorers with their minutes.
fn is_aside(text: &str) -> bool {
    let is_minute = |(at, _)| text[..at].ends_with(|c: char| c.is_ascii_digit());
    text.starts_with(['#', '=']) && heading(text).is_none_or(|it| it.contains(char::is_numeric))
        || text.match_indices(['\'', '’']).any(is_minute)
}

/// The matches of a line such as `Spain 7-0 Peru, Mali 1-2 Japan`.
fn several(text: &str) -> Option<Vec<(Cells, Sign)>> {
    let parts: Vec<&str> = text.split([',', ';']).take(CELLS).collect();
    let read = |part: &&str| sentence::read(part.trim()).filter(|(_, sign)| *sign != Sign::Names);
    (parts.len() > 1).then(|| parts.iter().map(read).collect())?
}

fn judge(drafts: &[Draft], signs: &[Sign], has_round: bool) -> Likeness {
    let side = |side: usize| drafts.iter().map(|draft| &*draft.teams[side]).collect::<HashSet<&str>>();
    let (home, away) = (side(0), side(1));
    let on_both = home.intersection(&away).count();
    if on_both > 1 && on_both * 4 >= home.len().max(away.len()) {
        Likeness::Plain
    } else if signs.contains(&Sign::Names) {
        Likeness::Little
    } else if has_round
        || drafts.iter().all(|draft| !draft.round.is_empty())
        || signs.iter().filter(|sign| **sign == Sign::Versus).count() * 2 > signs.len()
        || home.iter().chain(&away).all(|team| country(team).is_some())
    {
        Likeness::Plain
    } else {
        Likeness::Likely
    }
}
