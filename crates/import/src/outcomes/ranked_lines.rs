//! A ranking whose lines cannot be cut into cells: `1. Ann Lee Reds 4:02:11`.

use std::collections::HashSet;

use super::finishers::Finishers;
use super::places::{self, NumberRun, is_unplaced};
use super::scores::{self, Placings, Verdict};
use crate::error::{ColumnOrList, Faults};
use crate::table::ROWS;
use crate::text::cell::{CellRank, is_figure, rank};
use crate::text::labels::{ColumnMeasure, podium_place};
use crate::text::number::whole;
use crate::text::pasted::{
    are_quantities, glued, heading, is_dated, is_quantity, is_title, items, labelled, numbered,
    without_bullet, without_odds,
};
use crate::text::vocabulary::{self, fold, listed};
use crate::{Columns, Field, ImportError};
use zozketa_core::name::excerpt;
use zozketa_core::pool::names::Mention;
use zozketa_core::pool::rows::{RankedRow, Row};

struct RankedLine<'t> {
    line: usize,
    whole: &'t str,
    /// The leading number or mark, and what follows it.
    ranked: Option<(&'t str, &'t str)>,
}

/// The finishers, and whether only the order of the lines placed them.
pub fn read(
    lines: &[(usize, &str)],
    columns: &Columns,
    faults: &mut Faults,
) -> Result<(Vec<RankedRow>, bool), ImportError> {
    let cuts = match lines {
        // "1. Ann, 2. Bo" on one line.
        [(line, text)]
            if items(text).nth(1).is_some() && items(text).all(|item| numbered(item).is_some()) =>
        {
            cut(&items(text).take(ROWS).map(|item| (*line, item)).collect::<Vec<_>>())
        }
        _ => cut(lines),
    };
    let leads = || cuts.iter().filter_map(|cut| cut.ranked).map(|(lead, _)| lead);
    let listed_off = leads().filter(|lead| lead.ends_with(['.', ')'])).count() * 2 > leads().count();
    let is_ranked = match places::judge(leads()) {
        _ if columns.choice(Field::Place).is_some() => {
            columns.named().any(|(field, _)| field == Field::Place)
        }
        _ if columns.named().any(|(field, _)| field == Field::Number) => false,
        // "1. FC Köln" alone does not make a list of names a ranked one.
        _ if leads().count() == 1 && cuts.len() > 2 => false,
        NumberRun::Places => true,
        _ if listed_off
            && leads().count() * 2 > cuts.len()
            && leads().filter_map(whole).is_sorted()
            && leads().next().and_then(whole) == Some(1) =>
        {
            true
        }
        NumberRun::Either => {
            return Err(ImportError::ColumnRankOrBib {
                column: ColumnOrList::new(0, leads().next().unwrap_or_default()),
            });
        }
        NumberRun::NotPlaces => false,
    };
    let mut placed: Vec<(u32, &RankedLine, &str)> = Vec::new();
    for (index, cut) in cuts.iter().enumerate() {
        let above = placed.last().map(|(place, ..)| *place);
        if is_ranked {
            if let Some((lead, rest)) = cut.ranked
                && let Some(Some(place)) = faults.keep(cut.line, places::read(lead, above))
            {
                placed.push((place, cut, without_times(rest)));
            }
        } else if !(cut.whole.split_whitespace().any(is_unplaced)
            || heading(cut.whole).is_some()
            || index == 0 && is_title(cut.whole))
        {
            let text = cut.ranked.filter(|_| cut.whole.is_empty()).map_or(cut.whole, |(_, name)| name);
            placed.push((above.unwrap_or(0) + 1, cut, without_times(text)));
        }
    }
    strip_points(&mut placed);
    let row = |cut: &RankedLine, name| Row { line: cut.line, who: Mention::typed(name) };
    if !is_ranked
        && columns.choice(Field::Place).is_none()
        && let Some(order) = by_endings(&placed)?
    {
        let ranked = |(at, place, doubtful): (usize, u32, bool)| RankedRow {
            place,
            row: row(placed[at].1, placed[at].2),
            doubtful,
        };
        return Ok((order.into_iter().map(ranked).collect(), true));
    }
    let is_blank = |cut: &&RankedLine| {
        is_ranked
            && cut.ranked.is_none()
            && !is_figure(cut.whole)
            && !cut.whole.split_whitespace().any(is_unplaced)
    };
    let mut blanks = cuts.iter().filter(is_blank).peekable();
    let mut finishers = Finishers::default();
    for (place, cut, name) in placed {
        while let Some(blank) = blanks.next_if(|blank| blank.line < cut.line) {
            finishers.add_blank(row(blank, without_times(blank.whole)));
        }
        finishers.add(place, cut.ranked.map_or("", |(lead, _)| lead), row(cut, name));
    }
    blanks.for_each(|blank| finishers.add_blank(row(blank, without_times(blank.whole))));
    Ok((finishers.finish(), !is_ranked))
}

/// Finds the lines that are level on their final scores, and refuses an order that their times or scores contradict.
fn by_endings(placed: &[(u32, &RankedLine, &str)]) -> Result<Option<Placings>, ImportError> {
    let endings: Vec<&str> = placed
        .iter()
        .map(|(_, cut, name)| {
            cut.whole.split_once(name).map_or("", |(_, rest)| rest.trim_matches([' ', ',', '(', ')']))
        })
        .collect();
    let has_points =
        endings.iter().any(|ending| ending.split(' ').any(|word| listed(vocabulary::POINTS, word)));
    match scores::judge(&endings, if has_points { ColumnMeasure::Points } else { ColumnMeasure::Unknown }) {
        Verdict::Silent | Verdict::Agrees => Ok(None),
        Verdict::Ranks { values, .. }
            if values.iter().any(Option::is_none) && values.iter().flatten().is_sorted() =>
        {
            Ok(None)
        }
        Verdict::Ranks { values, .. } if values.iter().flatten().is_sorted() => {
            Ok(Some(scores::places(&values)))
        }
        _ => Err(ImportError::ListOrderUnclear { line: placed[0].1.line, text: excerpt(placed[0].1.whole) }),
    }
}

fn cut<'t>(lines: &[(usize, &'t str)]) -> Vec<RankedLine<'t>> {
    let is_number = |text: &str| matches!(rank(text), Some(CellRank::Plain(_) | CellRank::Marked(_)));
    let is_name = |text: &str| !is_figure(text) && !is_number(text);
    // Some pages put every cell on a line of its own.
    let stacked =
        lines.windows(2).filter(|pair| is_number(pair[0].1) && is_name(pair[1].1)).map(|pair| pair[0].1);
    let is_stacked = stacked.clone().count() > 1 && places::judge(stacked) == NumberRun::Places;
    let are_glued = lines.iter().filter(|(_, text)| glued(text).is_some()).count() * 2 > lines.len();
    let are_guesses = are_quantities(lines.iter().map(|(_, text)| without_bullet(text)));
    let mut cuts = Vec::new();
    let mut rest = lines.iter().peekable();
    while let Some(&(line, text)) = rest.next() {
        let text = without_bullet(text);
        if is_stacked
            && is_number(text)
            && let Some((_, name)) = rest.next_if(|(_, next)| is_name(next))
        {
            cuts.push(RankedLine { line, whole: "", ranked: Some((text, name)) });
            continue;
        }
        let first_word = text
            .split_once(char::is_whitespace)
            .filter(|(word, _)| is_number(word) || *word == "=" || is_unplaced(word));
        let ranked = first_word
            .map(|(lead, rest)| (lead, rest.trim_start_matches([' ', '\t', '-', '–', ':', '.'])))
            .or_else(|| numbered(text))
            .or_else(|| glued(text).filter(|_| are_glued))
            .or_else(|| on_the_podium(text))
            .filter(|(lead, _)| !is_dated(lead) || lines.len() > 1000)
            .filter(|_| !(are_guesses && is_quantity(text)));
        cuts.push(RankedLine { line, whole: text, ranked });
    }
    cuts
}

/// The place and the name in `Runner-up: Ann Lee`.
fn on_the_podium(text: &str) -> Option<(&str, &str)> {
    let (label, name) = labelled(text).filter(|(_, name)| !name.is_empty())?;
    let places = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th", "10th"];
    Some((places.get(podium_place(label)? as usize - 1)?, name))
}

/// A line without the times, gaps, odds and counted points at its end.
fn without_times(mut text: &str) -> &str {
    text = text.strip_suffix(" same time").unwrap_or(text);
    text = without_odds(text).unwrap_or(text);
    let mut counted = false;
    while let Some((rest, last)) = text.rsplit_once(char::is_whitespace) {
        let is_unit = last.len() <= 8 && listed(vocabulary::POINTS, &fold(last));
        let is_number = last.bytes().all(|b| b.is_ascii_digit());
        let after_sign = rest.ends_with(['+', 'h', '\'']) && rest.rsplit(' ').next().is_some_and(is_figure);
        if !(is_unit || is_figure(last) && (!is_number || counted || after_sign)) {
            break;
        }
        counted = is_unit;
        text = rest.strip_suffix(" at").unwrap_or(rest).trim_end();
    }
    text.trim_end_matches([',', ';'])
}

/// A final number is points only if every line has one and the names differ without it, which
/// spares "Schalke 04" and "Rider 7".
fn strip_points(placed: &mut [(u32, &RankedLine, &str)]) {
    for _ in 0..12 {
        let shorter: Option<Vec<&str>> = placed
            .iter()
            .map(|(.., text)| text.rsplit_once(char::is_whitespace).filter(|(_, last)| whole(last).is_some()))
            .map(|cut| cut.map(|(name, _)| without_times(name.trim_end())))
            .collect();
        match shorter {
            Some(names) if names.len() > 1 && names.iter().collect::<HashSet<_>>().len() == names.len() => {
                placed.iter_mut().zip(names).for_each(|((.., text), name)| *text = name);
            }
            _ => return,
        }
    }
}
