//! The rows of a table of matches, once its columns are known.

use super::drafts::Drafts;
use super::header::{self, MatchPart, SCORE, ScoreFigure};
use super::headings::Headings;
use super::mapping::MatchColumns;
use super::row::Cells;
use super::sentence;
use crate::ImportError;
use crate::error::RowFault;
use crate::layout::Layout;
use crate::table::{Origin, TableRow};
use zozketa_core::pool::cup::CupRound;

pub fn read(mapping: &MatchColumns, mut headings: Headings, drafts: &mut Drafts) -> Result<(), ImportError> {
    let Layout { header, body, skipped, table, .. } = &mapping.layout;
    let is_title =
        |line: &TableRow| line.is_lone() && header.is_some_and(|header| line.number < header.number);
    for line in skipped.iter().filter(|line| !is_title(line) || !headings.take_known(line.lead())) {
        drafts.skip(line);
    }
    let zones = [MatchPart::Time, MatchPart::Date].map(|part| header::zone(mapping.heading(part)));
    let (merged, mut above): (Vec<MatchPart>, _) = (merged_columns(mapping).collect(), Cells::default());
    for line in body {
        let (mut cells, pairing) = (Cells::default(), sentence::read(mapping.cell(line, MatchPart::Pairing)));
        mapping.parts().for_each(|part| _ = cells.fill(part, mapping.cell(line, part)));
        let is_empty = |parts: &[MatchPart]| parts.iter().all(|part| cells.get(*part).is_empty());
        if line.is_lone() && pairing.is_none() && headings.take(line.lead()) {
            continue;
        } else if line.is_lone() && pairing.is_none()
            || is_empty(&[MatchPart::Team(0), MatchPart::Team(1), MatchPart::Pairing, SCORE])
                && is_empty(&[MatchPart::Stage, MatchPart::Round, MatchPart::Group])
        {
            drafts.skip(line);
            continue;
        }
        // A group does not run on into the knock-out.
        let is_of_groups = |round: &str| round.is_empty() || CupRound::named(round) == Some(CupRound::Group);
        if !(is_of_groups(cells.get(MatchPart::Round)) && is_of_groups(cells.get(MatchPart::Stage))) {
            above.0.remove(&MatchPart::Group);
        }
        cells = cells.or(&above);
        above = Cells(merged.iter().map(|part| (*part, cells.get(*part).to_owned())).collect());
        zones.iter().for_each(|zone| _ = cells.fill(MatchPart::Zone, zone));
        let draft = match pairing {
            _ if table.origin == Origin::Separated && header.is_some_and(|it| line.reach() > it.width) => {
                Err(RowFault::RowTooWide { text: line.excerpt() })
            }
            Some((written, _)) => headings.complete(cells.or(&written)).draft(),
            None if cells.get(MatchPart::Pairing).is_empty() => headings.complete(cells).draft(),
            None => Err(RowFault::RowNotMatch { text: line.excerpt() }),
        };
        drafts.add(line.number, draft)?;
    }
    let is_apart = |part| match part {
        MatchPart::Score(it) | MatchPart::Goals(it, _) => {
            matches!(it, ScoreFigure::After90 | ScoreFigure::Extra)
        }
        _ => false,
    };
    drafts.hides_extra_time &= !mapping.parts().any(is_apart);
    drafts.reading.columns = mapping.layout.reading().columns;
    drafts.reading.skipped.sort();
    Ok(())
}

/// The columns that give a value once for a run of rows, as merged cells do.
fn merged_columns(mapping: &MatchColumns) -> impl Iterator<Item = MatchPart> {
    let has_rounds = mapping.column(MatchPart::Round).or(mapping.column(MatchPart::Stage)).is_some();
    [MatchPart::Stage, MatchPart::Round, MatchPart::Matchday, MatchPart::Group, MatchPart::Date]
        .into_iter()
        .filter(move |part| {
            let cells: Vec<&str> = mapping.layout.body.iter().map(|line| mapping.cell(line, *part)).collect();
            let filled = cells.iter().filter(|cell| !cell.is_empty());
            // Without rounds, the last group would run on into the knock-out.
            (*part != MatchPart::Group || has_rounds)
                && filled.clone().count() * 3 <= cells.len() * 2
                && filled.clone().zip(filled.skip(1)).all(|(one, next)| one != next)
        })
}
