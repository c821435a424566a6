//! Matches without a header: pasted lines or bare rows, under their headings.

use std::collections::{HashMap, HashSet};

use super::cells::CELLS;
use super::drafts::Drafts;
use super::headings::Headings;
use super::row::Cells;
use super::sentence::{self, Sign, is_versus};
use super::{cells, score};
use crate::error::RowFault;
use crate::layout::Layout;
use crate::table::{Origin, Table, TableRow};
use crate::text::clipped;
use crate::text::number::whole;
use crate::text::pasted::{is_dated, is_note};
use crate::text::vocabulary::HeaderWord;
use crate::{Columns, ImportError};
use zozketa_core::pool::names::country;

/// The lines that tell whether a list could be of matches.
const SAMPLE: usize = 160;
/// The lines that may be passed over, beyond a few for each match, before a file is given up.
const UNREAD: usize = 300;

/// How likely it is that some lines are matches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum MatchLikeness {
    Little,
    /// They all have a score or a "v". But so has a race card: `Red Rum 10-5 Fletcher`.
    Likely,
    Plain,
}

/// Judges by the first lines. A header that names someone is another kind of list's.
pub fn likeness(table: &Table, columns: &Columns) -> MatchLikeness {
    if !has_sign(table) {
        return MatchLikeness::Little;
    }
    let (mut headings, mut drafts) = (Headings::default(), Drafts::default());
    let (signs, asides) = read_lines(table, SAMPLE, &mut headings, &mut drafts).unwrap_or_default();
    let is_most = signs.len() + asides > drafts.reading.skipped.len() + drafts.faulty();
    let count = |sign: Sign| signs.iter().filter(|it| **it == sign).count();
    let side = |side: usize| drafts.all.iter().map(|draft| &*draft.teams[side]).collect::<HashSet<&str>>();
    let (home, away) = (side(0), side(1));
    let on_both = home.intersection(&away).count();
    let is_circle = on_both > 1 && on_both * 4 >= home.len().max(away.len());
    let texts = table.lines().take(SAMPLE).map(|line| joined(&line, " "));
    let at_grounds = texts
        .filter(|text| {
            has_ground(text) && (score::find_pair(text).is_some() || text.split(' ').any(is_versus))
        })
        .count();
    // Whatever else it holds, the lines of a file of matches must not be dealt.
    if is_circle && count(Sign::Names) + 2 < signs.len() || at_grounds > 3 {
        MatchLikeness::Plain
    } else if !is_most
        || Layout::new(table, columns).is_ok_and(|layout| layout.has_word(HeaderWord::names_someone))
        || count(Sign::Names) > 0 && !is_circle
    {
        MatchLikeness::Little
    } else if is_circle
        || headings.has_round()
        || drafts.all.iter().all(|draft| !draft.round.is_empty())
        || count(Sign::Versus) * 2 > signs.len()
        || home.iter().chain(&away).all(|team| country(team).is_some())
    {
        MatchLikeness::Plain
    } else {
        MatchLikeness::Likely
    }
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

/// Gives each match's sign, and the number of asides among the lines that it skipped.
fn read_lines(
    table: &Table,
    most: usize,
    headings: &mut Headings,
    drafts: &mut Drafts,
) -> Result<(Vec<Sign>, usize), ImportError> {
    let has_score = |column: &usize| {
        table.lines().take(SAMPLE).any(|line| line.reach() > 2 && score::read(line.cell(*column)).is_ok())
    };
    let scores: Vec<usize> = (0..CELLS).filter(has_score).collect();
    let rows = || table.lines().take(SAMPLE).filter(|line| !line.is_lone());
    let is_numbered = table.origin == Origin::Separated
        || 2 * rows().filter(|line| whole(line.lead()).is_some()).count() > rows().count();
    let (mut signs, mut asides) = (Vec::new(), 0);
    for line in table.lines().take(most) {
        if drafts.reading.skipped.len() > UNREAD + 4 * signs.len() {
            return Err(ImportError::FileWithoutMatches);
        }
        let [text, spaced] = [", ", " "].map(|gap| joined(&line, gap));
        let found = several(&text).unwrap_or_else(|| {
            Vec::from_iter(if line.is_lone() || has_ground(&text) {
                sentence::read(&spaced)
            } else {
                cells::read(line, &scores, is_numbered)
            })
        });
        // "Quarter-finals" is not two teams, and nor is a scorer with a hyphen.
        let is_sure = found.iter().any(|(_, sign)| *sign != Sign::Names) && !text.starts_with(['#', '=']);
        let may_head = (found.is_empty() || line.is_lone()) && !text.starts_with(['(', '=']);
        if !is_sure && (headings.take_known(&text) || may_head && headings.take(&text)) {
            continue;
        } else if !is_sure && is_aside(&text) {
            asides += 1;
            drafts.skip(&line);
            continue;
        }
        let has_figure = text.contains(|c: char| c.is_ascii_digit());
        let is_missed =
            score::find_pair(&text).is_some() || !signs.is_empty() && (!line.is_lone() || has_figure);
        if found.is_empty() && is_missed && !(is_note(&text) || is_dated(&text)) {
            drafts.add(line.number, Err(RowFault::RowNotMatch { text: line.excerpt() }))?;
        } else if found.is_empty() {
            drafts.skip(&line);
        }
        for (cells, sign) in found {
            signs.push(sign);
            drafts.add(line.number, headings.complete(cells).draft())?;
        }
    }
    Ok((signs, asides))
}

fn joined(line: &TableRow, gap: &str) -> String {
    line.filled().take(CELLS).map(clipped).collect::<Vec<_>>().join(gap)
}

fn has_ground(text: &str) -> bool {
    text.contains(" @ ")
}

/// A comment, or scorers in brackets or with their minutes.
fn is_aside(text: &str) -> bool {
    let is_minute = |(at, _)| text[..at].ends_with(|c: char| c.is_ascii_digit());
    text.starts_with(['#', '=', '(', '['])
        || text.matches('(').count() != text.matches(')').count()
        || text.match_indices(['\'', '’']).any(is_minute)
}

/// The matches of a line such as `Spain 7-0 Peru, Mali 1-2 Japan`.
fn several(text: &str) -> Option<Vec<(Cells, Sign)>> {
    let parts: Vec<&str> = text.split([',', ';']).take(CELLS).collect();
    let read = |part: &&str| sentence::read(part.trim()).filter(|(_, sign)| *sign != Sign::Names);
    (parts.len() > 1).then(|| parts.iter().map(read).collect())?
}
