//! The rows of a table of matches, once its columns are known.

use super::draft::{Draft, Status, season};
use super::drafts::Drafts;
use super::header::{self, Figure, Part};
use super::headings::Headings;
use super::mapping::MatchColumns;
use super::score::{self, Pair, is_level, played};
use super::when::{self, When};
use super::{remark, sentence};
use crate::ImportError;
use crate::error::RowFault;
use crate::table::{Line, Origin, Table};
use crate::text::number::whole;
use crate::text::pasted::is_total;
use crate::text::{clipped, date};
use zozketa_core::name::excerpt;
use zozketa_core::pool::cup::CupRound;

pub fn read(
    table: &Table,
    mapping: &MatchColumns,
    mut headings: Headings,
    drafts: &mut Drafts,
) -> Result<(), ImportError> {
    for line in mapping.above.iter().filter(|line| !line.is_lone() || !headings.take_known(line.lead())) {
        drafts.skip(line);
    }
    let mut merged: Vec<(Part, &str)> = merged_columns(mapping).map(|part| (part, "")).collect();
    for line in &mapping.body {
        let is_pairing = line.is_lone()
            && !mapping.cell(line, Part::Pairing).is_empty()
            && sentence::read(line.lead()).is_some();
        if line.is_lone() && !is_pairing {
            if !headings.take(line.lead()) {
                drafts.skip(line);
            }
            continue;
        }
        if mapping.header.is_some_and(|header| header.cells().eq(line.cells())) {
            continue;
        }
        if is_total(line.lead()) && mapping.cell(line, Part::Team(1)).is_empty() {
            drafts.skip(line);
            continue;
        }
        // A group does not run on into the knock-out.
        let is_of_groups = |round: &str| round.is_empty() || CupRound::named(round) == Some(CupRound::Group);
        let leaves_groups =
            ![Part::Round, Part::Stage].into_iter().all(|part| is_of_groups(mapping.cell(line, part)));
        for (part, last) in &mut merged {
            if *part == Part::Group && leaves_groups {
                *last = "";
            }
            *last = Some(mapping.cell(line, *part)).filter(|cell| !cell.is_empty()).unwrap_or(last);
        }
        let cell = |part: Part| {
            let above = merged.iter().find(|(merged, _)| *merged == part);
            clipped(above.map_or_else(|| mapping.cell(line, part), |(_, last)| last))
        };
        let has_slipped = table.origin == Origin::Separated
            && mapping.header.is_some_and(|header| line.reach() > header.width);
        let draft = if has_slipped {
            Err(RowFault::RowTooWide { text: line.excerpt() })
        } else {
            row(mapping, line, &cell)
        };
        match draft {
            Ok(draft)
                if draft.teams.iter().all(String::is_empty)
                    && draft.played.is_none()
                    && draft.round.is_empty()
                    && draft.stage.is_empty() =>
            {
                drafts.skip(line);
            }
            draft => drafts.add(line.number, draft.map(|draft| headings.complete(draft)))?,
        }
    }
    drafts.reading.columns = mapping.used();
    Ok(())
}

/// The columns that give a value once for a run of rows, as merged cells do.
fn merged_columns(mapping: &MatchColumns) -> impl Iterator<Item = Part> {
    let has_rounds = mapping.column(Part::Round).or(mapping.column(Part::Stage)).is_some();
    [Part::Stage, Part::Round, Part::Matchday, Part::Group, Part::Date].into_iter().filter(move |part| {
        let cells: Vec<&str> = mapping.body.iter().map(|line| mapping.cell(line, *part)).collect();
        let filled = cells.iter().filter(|cell| !cell.is_empty());
        // Without rounds, the last group would run on into the knock-out.
        (*part != Part::Group || has_rounds)
            && filled.clone().count() * 3 <= cells.len() * 2
            && filled.clone().zip(filled.skip(1)).all(|(one, next)| one != next)
    })
}

fn row<'t>(mapping: &MatchColumns, line: &Line, cell: &dyn Fn(Part) -> &'t str) -> Result<Draft, RowFault> {
    let mut draft = match cell(Part::Pairing) {
        "" => Draft { teams: [0, 1].map(|side| cell(Part::Team(side)).to_owned()), ..Draft::default() },
        text => sentence::read(text).unwrap_or_else(|| Err(RowFault::RowNotMatch { text: excerpt(text) }))?.0,
    };
    let zones = [
        cell(Part::Zone),
        header::zone(mapping.heading(Part::Time)),
        header::zone(mapping.heading(Part::Date)),
    ];
    let zone = zones.into_iter().find(|zone| !zone.is_empty()).unwrap_or_default().to_owned();
    // A column of times may hold the days as well.
    let day =
        [cell(Part::Date), cell(Part::Time)].into_iter().find(|text| date::is_day(text)).unwrap_or_default();
    draft.when = When {
        day: when::from_serial(cell(Part::Date)).unwrap_or_else(|| day.to_owned()),
        time: cell(Part::Time).to_owned(),
        zone,
    };
    draft.round = match (cell(Part::Round), cell(Part::Matchday)) {
        ("", day) if score::count(day).is_some() => format!("Matchday {}", day.trim_end_matches(".0")),
        ("", round) | (round, _) => round.trim_end_matches(".0").to_owned(),
    };
    (draft.stage, draft.group) = (cell(Part::Stage).to_owned(), cell(Part::Group).to_owned());
    draft.leg = score::count(cell(Part::Leg)).filter(|leg| matches!(leg, 1 | 2));
    result(&mut draft, line, cell)?;
    remark::apply(&mut draft, cell(Part::Note))?;
    if mapping.column(Part::Status).is_some() && (draft.status.is_none() || !cell(Part::Status).is_empty()) {
        draft.status = Some(Status::read(cell(Part::Status), draft.played.as_ref())?);
    }
    (draft.number, draft.season) = (whole(cell(Part::Number)), season(cell(Part::Season)));
    draft.winner = draft.teams.iter().position(|team| !team.is_empty() && team == cell(Part::Winner));
    Ok(draft)
}

fn result<'t>(draft: &mut Draft, line: &Line, cell: &dyn Fn(Part) -> &'t str) -> Result<(), RowFault> {
    let both = cell(Part::Score(Figure::Full));
    if let Some((goals, kicks)) = sides(Figure::Full, line, cell)? {
        draft.played = Some(played(goals, kicks));
    } else if when::is_time(both) {
        draft.when.time = both.to_owned();
    } else if let Some(status) =
        Status::named(both).filter(|status| *status != Status::Over || both.is_empty())
    {
        draft.status = Some(status).filter(|_| !both.is_empty());
    } else {
        draft.played = Some(score::read(both)?);
    }
    let pair = |figure: Figure| match (sides(figure, line, cell)?, cell(Part::Score(figure))) {
        (Some((pair, _)), _) => Ok(Some(pair)),
        (None, "") => Ok(None),
        (None, text) if when::is_converted(text) => Err(RowFault::RowScoreIsDate { text: excerpt(text) }),
        (None, text) => score::find_pair(text)
            .map(|(_, pair)| Some(pair))
            .ok_or(RowFault::RowBadScore { text: excerpt(text) }),
    };
    // Some tables fill these with zeros for every match.
    let [extra, kicks] =
        [pair(Figure::Extra)?, pair(Figure::Kicks)?].map(|pair| pair.filter(|pair| *pair != [0, 0]));
    if kicks.is_some_and(is_level) {
        return Err(RowFault::RowLevelShootOut { text: line.excerpt() });
    }
    let full = draft.played.as_ref().map(|played| played.score);
    if let Some(score) = score::after_extra_time(full, extra) {
        let played = draft.played.get_or_insert(played(score, None));
        played.after_90 = pair(Figure::After90)?.or(extra.and(full)).or(played.after_90);
        played.extra_time |= extra.is_some() || played.after_90.is_some_and(|earlier| earlier != score);
        (played.score, played.penalties) = (score, kicks.or(played.penalties));
    }
    Ok(())
}

/// A figure that has a column for each side, and any kicks in brackets there.
fn sides<'t>(
    figure: Figure,
    line: &Line,
    cell: &dyn Fn(Part) -> &'t str,
) -> Result<Option<(Pair, Option<Pair>)>, RowFault> {
    let texts = [0, 1].map(|side| cell(Part::Goals(figure, side)));
    match texts.map(score::side) {
        _ if texts == ["", ""] => Ok(None),
        [Some((one, None)), Some((other, None))] => Ok(Some(([one, other], None))),
        [Some((one, Some(ours))), Some((other, Some(theirs)))] if ours != theirs => {
            Ok(Some(([one, other], Some([ours, theirs]))))
        }
        _ => Err(RowFault::RowBadScore { text: line.excerpt() }),
    }
}
