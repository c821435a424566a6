//! A ranking in columns.

use super::event_columns::keep_event;
use super::finishers::Finishers;
use super::places::{self, NumberRun, is_unplaced};
use super::{measures, place_columns, podium};
use crate::error::{Faults, RowFault};
use crate::layout::{ColumnContent, Layout};
use crate::table::TableRow;
use crate::text::labels::{ColumnMeasure, is_measure_header};
use crate::text::number::whole;
use crate::text::subject::{Class, EventLabel};
use crate::text::vocabulary::HeaderWord;
use crate::{Field, ImportError};
use zozketa_core::pool::rows::{RankedRow, Row};

/// The rows from which a column without a header is told to hold places.
const JUDGED: usize = 1000;

/// The finishers, and whether only the order of the rows placed them.
pub fn read(layout: &mut Layout, faults: &mut Faults) -> Result<(Vec<RankedRow>, bool), ImportError> {
    let other_event = keep_event(layout)?;
    let event = &layout.columns.event;
    let podiums = podium::find(layout);
    let titled = podiums
        .iter()
        .find(|podium| event.class.is_some() && EventLabel::of(&podium.title).class == event.class);
    let podium = titled.or_else(|| podiums.iter().find(|podium| podium.title.is_empty()));
    let podium = podium.zip(layout.body.first().copied()).filter(|_| layout.body.len() == 1);
    let is_named = if podium.is_some() { titled.is_some() } else { pick_columns(layout)? };
    if let Some(found) = other_event.filter(|_| !is_named) {
        return Err(ImportError::ListOfOtherEvent { found, list: None });
    } else if let Some((podium, line)) = podium {
        return Ok((podium.finishers(&line), false));
    }
    layout.check_calculated()?;
    if layout.column(Field::Place).is_some() {
        return Ok((by_places(layout, faults), false));
    }
    let lines = layout.body.clone();
    by_figures(layout, &lines, event, faults)
}

/// Ranks rows that have no places, and says whether only their order did.
pub fn by_figures<'t>(
    layout: &mut Layout<'t>,
    lines: &[TableRow<'t>],
    event: &EventLabel,
    faults: &mut Faults,
) -> Result<(Vec<RankedRow>, bool), ImportError> {
    let (out, rows): (Vec<TableRow>, Vec<TableRow>) =
        lines.iter().partition(|line| is_aside(layout, line) || places::is_out(layout, line));
    layout.skipped.extend(out);
    let order = measures::order(layout, &rows, event)?;
    let by_row_order = order.is_none();
    let order =
        order.unwrap_or_else(|| (0..rows.len()).zip(1..).map(|(at, place)| (at, place, false)).collect());
    let ranked = |(at, place, doubtful): (usize, u32, bool)| {
        Some(RankedRow { place, row: finisher(layout, &rows[at], faults)?, doubtful })
    };
    Ok((order.into_iter().filter_map(ranked).collect(), by_row_order))
}

/// Picks the columns, and says whether the header of the places names the event.
fn pick_columns(layout: &mut Layout) -> Result<bool, ImportError> {
    let event = &layout.columns.event;
    // A row for each place, and a column of names for each event.
    let heads_event = |column: &usize| {
        let subject = EventLabel::of(layout.title(*column));
        subject.names(event).is_some()
            && subject.is_heading()
            && layout.word(*column) != Some(HeaderWord::Team)
            && layout.profile(*column).content == ColumnContent::Text
    };
    if !layout.has_word(HeaderWord::names_someone) {
        let names = layout.free().filter(heads_event).collect();
        layout.pick_only(Field::Name, names)?;
    }
    let run = |layout: &Layout, column: usize| {
        places::judge(
            layout.body.iter().take(JUDGED).filter(|line| !line.is_lone()).map(|line| line.cell(column)),
        )
    };
    let is_named = place_columns::pick_headed(layout, event)?;
    let mut numbers = vec![HeaderWord::Bib, HeaderWord::Number, HeaderWord::Counter];
    if layout.is_open(Field::Place)
        && !layout.is_ranked_by_choice()
        && layout.body.len() + usize::from(!layout.has_header()) > 1
    {
        let unexplained: Vec<usize> = layout
            .free()
            .filter(|column| matches!(layout.word(*column), None | Some(HeaderWord::Counter)))
            .filter(|column| !is_measure_header(layout.title(*column)))
            .filter(|column| !EventLabel::of(layout.title(*column)).is_aside())
            .collect();
        let with = |wanted| unexplained.iter().copied().find(|column| run(layout, *column) == wanted);
        // Under a header that is not known, different numbers from 1 may be places with some missing.
        let is_sparse = |column: &usize| {
            let profile = layout.profile(*column);
            layout.has_header()
                && layout.word(*column).is_none()
                && profile.content == ColumnContent::Whole
                && profile.is_unique()
                && layout.body.iter().skip(1).any(|line| line.cell(*column) == "1")
        };
        match (
            with(NumberRun::Places),
            with(NumberRun::Either).or_else(|| unexplained.iter().copied().find(is_sparse)),
        ) {
            // The keys of `{"1": "Ann", "2": "Bo"}` may be stages as well as places.
            (Some(0), _)
                if layout.table.is_unordered
                    && !layout.has_header()
                    && event.stage.is_some()
                    && layout.is_open(Field::Event)
                    && layout.reading().list.is_none() =>
            {
                return Err(layout.unclear(Field::Event, vec![0]));
            }
            (Some(column), _) => {
                layout.pick(Field::Place, column);
                // Under `No.`, 1, 2, 3 may be a start list's numbers, with the result in the times beside them.
                let is_measure = |other: &usize| is_measure_header(layout.title(*other));
                place_columns::check_against(
                    layout,
                    layout.free().filter(is_measure).collect(),
                    ColumnMeasure::Score,
                )?;
            }
            (None, Some(column)) => {
                return Err(ImportError::ColumnRankOrBib { column: layout.candidate(column) });
            }
            _ => {}
        }
    } else if layout
        .headed(HeaderWord::Counter)
        .iter()
        .any(|column| run(layout, *column) == NumberRun::Places)
    {
        numbers.pop();
    }
    // A table of teams may name each one's leader or country too.
    if event.class == Some(Class::Teams)
        && layout.needs_name()
        && let [teams] = layout.headed(HeaderWord::Team)[..]
        && layout.profile(teams).is_unique()
        && layout.headed(HeaderWord::Bib).is_empty()
    {
        layout.pick(Field::Name, teams);
    }
    layout.pick_mention(&numbers)?;
    // Teams that come twice are those of riders whose names are missing.
    let teams = layout.column(Field::Name).filter(|column| layout.word(*column) == Some(HeaderWord::Team));
    if layout.columns.choice(Field::Name).is_none()
        && teams.is_some_and(|column| !layout.profile(column).is_unique())
    {
        return Err(layout.missing(Field::Name));
    }
    layout.require_someone().map(|()| is_named)
}

fn is_aside(layout: &Layout, line: &TableRow) -> bool {
    line.is_lone() && layout.name(line).is_empty() && whole(line.lead()).is_none()
}

fn finisher(layout: &Layout, line: &TableRow, faults: &mut Faults) -> Option<Row> {
    match faults.keep(line.number, layout.mention(line))? {
        // A team alone, in a table of riders, is a row that lost its name.
        Some(who) if who.number.is_some() || !layout.has_name() || !layout.name(line).is_empty() => {
            Some(Row { line: line.number, who })
        }
        _ => {
            faults.add(line.number, RowFault::RowWithoutName { text: line.excerpt() });
            None
        }
    }
}

fn by_places(layout: &mut Layout, faults: &mut Faults) -> Vec<RankedRow> {
    let Some(column) = layout.column(Field::Place) else { return Vec::new() };
    let places = places::PlaceColumn::of(layout.body.iter().map(|line| line.cell(column)));
    let (mut finishers, mut unplaced) = (Finishers::default(), Vec::new());
    for line in layout.body.iter().filter(|line| !is_aside(layout, line)) {
        let written = line.cell(column);
        match faults.keep(line.number, places.read(written, finishers.last_place())) {
            Some(Some(place)) => {
                if let Some(row) = finisher(layout, line, faults) {
                    finishers.add(place, written, row);
                }
            }
            Some(None) if written.is_empty() && !line.cells().any(is_unplaced) => {
                if let Ok(Some(who)) = layout.mention(line) {
                    finishers.add_blank(Row { line: line.number, who });
                }
            }
            Some(None) => unplaced.push(*line),
            None => {}
        }
    }
    layout.skipped.extend(unplaced);
    finishers.finish()
}
