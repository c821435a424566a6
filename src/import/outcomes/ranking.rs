//! One event's ranked table.

use std::collections::{BTreeSet, HashMap};

use super::finishers::Finishers;
use super::places::{self, Run, is_unplaced};
use super::ranked_lines;
use crate::import::cell::{rank, whole};
use crate::import::error::{Faults, RowFault};
use crate::import::layout::{Content, Layout};
use crate::import::mentions::is_run_of_mentions;
use crate::import::pasted::numbered;
use crate::import::table::{Line, ROWS};
use crate::import::vocabulary::Word;
use crate::import::{Columns, Field, ImportError, Kind, source};
use crate::name::excerpt;
use crate::pool::rows::{RankedRow, Row};

/// The rows from which a column without a header is told to hold places.
const JUDGED: usize = 1000;

/// Reads the finishers of one event in the file's order. Those without a place are left out.
pub fn ranking(bytes: &[u8], columns: &Columns) -> Result<Vec<RankedRow>, ImportError> {
    let table = source::read(bytes, columns, Kind::Ranking)?;
    let mut layout = Layout::new(&table, columns)?;
    let mut faults = Faults::default();
    let is_sentence = (layout.body.len() == 1 || layout.takes_every_cell())
        && is_run_of_mentions(&layout)
        && !starts_ranked(&layout);
    let rows = if is_sentence || layout.is_plain_list() {
        let cells = layout.body.iter().flat_map(|line| line.filled().map(|cell| (line.number, cell)));
        let lines: Vec<_> = cells.take(ROWS + 1).collect();
        if lines.len() > ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
        }
        ranked_lines::read(&lines, columns, &mut faults)?
    } else if has_ranks_inline(&layout) {
        let lines: Vec<_> = layout.body.iter().map(|line| (line.number, line.lead())).collect();
        ranked_lines::read(&lines, columns, &mut faults)?
    } else {
        pick_columns(&mut layout)?;
        faults = layout.check_widths();
        from_columns(&layout, &mut faults)
    };
    // A place that comes back later belongs to a second table, and must not pass for a tie.
    let mut seen = HashMap::new();
    for tied in rows.chunk_by(|one, next| one.place == next.place) {
        if let Some(RankedRow { place, row, .. }) = tied.first()
            && let Some(first) = seen.insert(*place, row.line)
        {
            faults.add(row.line, RowFault::RowRepeatsPlace { place: *place, first });
        }
    }
    faults.finish(rows)
}

/// Whether a single row is a winner's place and details, rather than finishers in order.
fn starts_ranked(layout: &Layout) -> bool {
    !layout.takes_every_cell()
        && layout.body.iter().all(|line| {
            places::read(line.lead(), None) == Ok(Some(1)) && line.filled().any(|cell| rank(cell).is_none())
        })
}

/// Whether the first cell holds both the place and the name.
fn has_ranks_inline(layout: &Layout) -> bool {
    let inline = |line: &&Line| numbered(line.lead()).is_some() && rank(line.lead()).is_none();
    !layout.has_header()
        && !layout.has_name()
        && layout.body.iter().filter(inline).count() * 2 > layout.body.len()
}

fn pick_columns(layout: &mut Layout) -> Result<(), ImportError> {
    layout.pick_headed(Field::Event, &[Word::Event])?;
    let events: BTreeSet<&str> = layout
        .body
        .iter()
        .filter(|line| !line.is_lone())
        .map(|line| layout.get(line, Field::Event))
        .filter(|event| !event.is_empty())
        .collect();
    if events.len() > 1 {
        return Err(ImportError::ListOfSeveralEvents {
            events: events.into_iter().take(3).map(excerpt).collect(),
        });
    }
    let run = |layout: &Layout, column: usize| {
        places::judge(
            layout.body.iter().take(JUDGED).filter(|line| !line.is_lone()).map(|line| line.cell(column)),
        )
    };
    places::pick_headed(layout)?;
    let mut numbers = vec![Word::Bib, Word::Number, Word::Counter];
    if layout.is_open(Field::Place) {
        let unexplained: Vec<usize> = layout
            .free()
            .filter(|column| matches!(layout.word(*column), None | Some(Word::Counter)))
            .collect();
        let with = |wanted| unexplained.iter().copied().find(|column| run(layout, *column) == wanted);
        match (with(Run::Places), with(Run::Either)) {
            (Some(column), _) => layout.pick(Field::Place, column),
            (None, Some(column)) => {
                return Err(ImportError::ColumnRankOrBib {
                    column: layout.describe([column]).concat(),
                    position: column + 1,
                });
            }
            _ => {}
        }
    } else if layout.headed(Word::Counter).iter().any(|column| run(layout, *column) == Run::Places) {
        numbers.pop();
    }
    layout.pick_mention(&numbers)?;
    // Beside a name, an unexplained number could be an age or points, and is not needed.
    if !layout.has_header() && !layout.has_name() {
        layout.pick_only(Field::Number, layout.unknown(Content::Whole))?;
    }
    // Teams that come twice are those of riders whose names are missing.
    let teams = layout.column(Field::Name).filter(|column| layout.word(*column) == Some(Word::Team));
    if layout.columns.choice(Field::Name).is_none()
        && teams.is_some_and(|column| !layout.profile(column).is_unique())
    {
        return Err(layout.missing(Field::Name));
    }
    layout.require_someone()
}

fn from_columns(layout: &Layout, faults: &mut Faults) -> Vec<RankedRow> {
    let mut finishers = Finishers::default();
    for line in &layout.body {
        let above = finishers.last_place();
        let written = layout.column(Field::Place).map(|column| line.cell(column));
        let is_aside = line.is_lone() && layout.name(line).is_empty() && whole(line.lead()).is_none();
        let place = match written {
            _ if is_aside => None,
            Some(cell) => faults.keep(line.number, places::read(cell, above)).flatten(),
            None if line.cells().any(is_unplaced) => None,
            None => Some(above.unwrap_or(0) + 1),
        };
        let Some(place) = place else {
            if written == Some("")
                && !is_aside
                && !line.cells().any(is_unplaced)
                && let Ok(Some(who)) = layout.mention(line)
            {
                finishers.add_blank(Row { line: line.number, who });
            }
            continue;
        };
        match faults.keep(line.number, layout.mention(line)) {
            // A team alone, in a table of riders, is a row that lost its name.
            Some(Some(who))
                if who.number.is_some() || !layout.has_name() || !layout.name(line).is_empty() =>
            {
                finishers.add(place, written.unwrap_or_default(), Row { line: line.number, who });
            }
            Some(_) => faults.add(line.number, RowFault::RowWithoutName { text: line.excerpt() }),
            None => {}
        }
    }
    finishers.finish()
}
