//! Ranks a table that has no places. Its rows' order counts only if no time or score says otherwise.

use std::cmp::Reverse;

use super::scores::{self, Placings, Verdict};
use crate::layout::Layout;
use crate::table::TableRow;
use crate::text::cell::UNCALCULATED;
use crate::text::labels::{BESIDE, ColumnMeasure, measure_of};
use crate::text::number::whole;
use crate::text::subject::{Class, EventLabel};
use crate::text::vocabulary::{self, fold, listed};
use crate::{Field, ImportError};

fn has_golf_rounds(layout: &Layout) -> bool {
    let is_round = |column: &usize| listed("r1 rd1 round1", &fold(layout.title(*column)));
    let is_card =
        |column: usize| layout.cells(column).filter_map(whole).all(|strokes| (58..=110).contains(&strokes));
    layout.free().find(is_round).is_some_and(is_card)
}

/// The columns of points, in a table that is wanted for the points or the mountains.
pub fn of_points(layout: &Layout, event: &EventLabel) -> Vec<usize> {
    let counts = |column: &usize| {
        matches!(measure(layout, *column, event), Some((Reverse(3..), ColumnMeasure::Points)))
    };
    layout
        .free()
        .filter(|column| matches!(event.class, Some(Class::Mountains | Class::Points)) && counts(column))
        .collect()
}

/// What a column measures, and how surely its header names the event.
fn measure(layout: &Layout, column: usize, event: &EventLabel) -> Option<(Reverse<u8>, ColumnMeasure)> {
    let Some(header) = layout.header.map(|header| EventLabel::of(header.cell(column))) else {
        return Some((Reverse(0), ColumnMeasure::Unknown));
    };
    if header.is_aside() || header.has(BESIDE) {
        return None;
    }
    let measure = match measure_of(&header) {
        Some(ColumnMeasure::Total) if has_golf_rounds(layout) => ColumnMeasure::Strokes,
        Some(ColumnMeasure::Total) if header.has(vocabulary::POINTS) => ColumnMeasure::Points,
        Some(measure) => measure,
        None if matches!(header.class, Some(Class::Mountains | Class::Points)) => ColumnMeasure::Points,
        None if layout.word(column).is_none() => ColumnMeasure::Unknown,
        None => return None,
    };
    let is_for_points = matches!(event.class, Some(Class::Mountains | Class::Points));
    // "Points" alone may be those of any classification.
    let is_plain =
        header.class == Some(Class::Points) && header.stage.is_none() && !header.has("sprint sprints green");
    let sureness = match header.names(event) {
        _ if is_plain => 2 + u8::from(is_for_points),
        Some(sure) => 3 + sure,
        None if header.contradicts(event) => 1,
        None if measure == ColumnMeasure::Unknown => 0,
        None => 2,
    };
    Some((Reverse(sureness), measure))
}

/// The finishers' order, unless the rows' own order stands.
/// A column that gives the order is picked, so that it is reported.
pub fn order(
    layout: &mut Layout,
    rows: &[TableRow],
    event: &EventLabel,
) -> Result<Option<Placings>, ImportError> {
    let cells = |column: usize| rows.iter().map(|line| line.cell(column)).collect::<Vec<_>>();
    for (field, lowest_wins) in [(Field::Lowest, true), (Field::Highest, false)] {
        if let Some(Verdict::Ranks { values, .. }) =
            layout.column(field).map(|column| scores::chosen(&cells(column), lowest_wins))
        {
            return Ok(Some(scores::places(&values)));
        }
    }
    if layout.columns.choice(Field::Place).is_some() {
        return Ok(None);
    }
    let mut judged = Vec::new();
    for column in layout.free() {
        let Some((sureness, measure)) = measure(layout, column, event) else { continue };
        let cells = cells(column);
        if measure != ColumnMeasure::Unknown && cells.contains(&UNCALCULATED) {
            return Err(layout.uncalculated(Field::Place, column));
        }
        match scores::judge(&cells, measure) {
            Verdict::Silent => {}
            // Under a header that is not known, figures that happen to be in order prove nothing.
            Verdict::Ranks { .. }
                if measure == ColumnMeasure::Unknown && layout.has_header() && !layout.table.is_unordered => {
            }
            verdict => judged.push(((sureness, measure), column, verdict)),
        }
    }
    let Some(best) = judged.iter().map(|(claim, ..)| *claim).min() else {
        return if layout.table.is_unordered && rows.len() > 1 {
            Err(layout.missing(Field::Place))
        } else {
            Ok(None)
        };
    };
    let all = layout.describe(judged.iter().map(|(_, column, _)| *column));
    judged.retain(|(claim, ..)| *claim == best);
    let places = |verdict: &Verdict| match verdict {
        Verdict::Ranks { values, .. } => Some(scores::places(values)),
        _ => None,
    };
    let (_, column, verdict) = &judged[0];
    let order = places(verdict);
    let moves_rows = order.as_ref().is_some_and(|order| !order.is_sorted_by_key(|(at, ..)| *at));
    let is_unclear = judged.iter().any(|(.., other)| *other == Verdict::Disagrees || places(other) != order);
    match verdict {
        // Another result's figures cannot give this one, and can only cast doubt on the rows' order.
        _ if is_unclear || best.0 == Reverse(1) && (moves_rows || event.class.is_some()) => {
            Err(ImportError::ColumnMayRank { candidates: all })
        }
        Verdict::Ranks { lowest_wins, .. } if best.0 != Reverse(1) => {
            layout.pick(if *lowest_wins { Field::Lowest } else { Field::Highest }, *column);
            Ok(order)
        }
        _ => Ok(None),
    }
}
