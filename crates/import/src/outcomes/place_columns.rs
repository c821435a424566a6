//! Which column holds the places, where a table may have several: `Pos`, `GC Pos`, `Grid position`.

use super::scores::{self, Verdict};
use super::{measures, places};
use crate::layout::Layout;
use crate::text::labels::{ColumnMeasure, is_place_header, is_place_word};
use crate::text::subject::{Class, EventLabel};
use crate::text::vocabulary::{HeaderWord, listed, word};
use crate::{Field, ImportError};

/// What a header says of the places under it, the likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PlaceClaim {
    /// They are this event's.
    Event(std::cmp::Reverse<u8>),
    Plain,
    /// `Final position`, `positionText`.
    Worded,
    /// `Result`, which could as well be a time or a score.
    Loose,
    /// `Cat Pos`: of something that is not known.
    Qualified,
    OtherEvent,
}

const PLAIN: &str = "final finish finishing fin end result results text order display current official race number no num rider driver horse player athlete de del la llegada arrivee orden ordre";

fn claim(layout: &Layout, column: usize, event: &EventLabel) -> Option<PlaceClaim> {
    let header = layout.header?.cell(column);
    let subject = EventLabel::of(header);
    let holds_places =
        || layout.body.iter().any(|line| matches!(places::read(line.cell(column), None), Ok(Some(_))));
    // "GC" or "Stage 2" alone heads places too, but "Points" and "Team" do not.
    let is_bare = subject.is_heading()
        && !subject.has("points pts time")
        && (matches!(subject.class, Some(Class::Overall | Class::Youth))
            || subject.class.is_none() && subject.stage_label().is_some() && subject.words.len() > 1);
    match word(header) {
        _ if (word(header) != Some(HeaderWord::Place) && !is_place_header(header) && !is_bare)
            || !holds_places() =>
        {
            None
        }
        Some(HeaderWord::Place) if !subject.is_known() && !subject.is_aside() => Some(PlaceClaim::Plain),
        _ if !is_place_header(header) && !is_bare => None,
        _ if subject.contradicts(event) => Some(PlaceClaim::OtherEvent),
        _ if let Some(sure) = subject.names(event) => Some(PlaceClaim::Event(std::cmp::Reverse(sure))),
        Some(HeaderWord::LoosePlace) => Some(PlaceClaim::Loose),
        _ if subject.words.iter().all(|word| is_place_word(word) || listed(PLAIN, word)) => {
            Some(PlaceClaim::Worded)
        }
        _ => Some(PlaceClaim::Qualified),
    }
}

/// Picks the column of places by its header, and says whether that header names the event.
pub fn pick_headed(layout: &mut Layout, event: &EventLabel) -> Result<bool, ImportError> {
    if !layout.is_open(Field::Place) || layout.is_ranked_by_choice() {
        return Ok(false);
    }
    let claims: Vec<(PlaceClaim, usize)> =
        layout.free().filter_map(|column| Some((claim(layout, column, event)?, column))).collect();
    let with = |wanted: PlaceClaim| {
        claims.iter().filter(move |(claim, _)| *claim == wanted).map(|(_, column)| *column)
    };
    let Some(best) = claims.iter().map(|(claim, _)| *claim).min() else {
        // In a team sport "Position" says where someone plays, and its rows are then refused.
        let any = (0..layout.width).find(|column| {
            layout.word(*column) == Some(HeaderWord::Place) && is_place_header(layout.title(*column))
        });
        return layout.pick_only(Field::Place, any.into_iter().collect()).map(|()| false);
    };
    let mut found: Vec<usize> = with(best).collect();
    let is_ranking =
        |column: &usize| places::is_whole_ranking(layout.body.iter().map(|line| line.cell(*column)));
    match best {
        PlaceClaim::OtherEvent if !measures::of_points(layout, event).is_empty() => return Ok(false),
        PlaceClaim::OtherEvent => {
            return Err(ImportError::ColumnOfOtherEvent { candidates: layout.describe(found) });
        }
        // "Rank" may be a seeding where "Finish" is the result.
        PlaceClaim::Plain => {
            let is_finish =
                |column: &usize| EventLabel::of(layout.title(*column)).has("final finish finishing");
            found.extend(
                with(PlaceClaim::Loose).chain(with(PlaceClaim::Worded).filter(is_finish)).filter(is_ranking),
            );
        }
        // "Overall" may as well be a total of points.
        PlaceClaim::Event(_)
            if !found.iter().any(|column| is_ranking(column) || is_place_header(layout.title(*column))) =>
        {
            found.extend(with(PlaceClaim::Plain));
            return Err(layout.unclear(Field::Place, found));
        }
        _ => {}
    }
    layout.pick_only(Field::Place, found)?;
    if !matches!(best, PlaceClaim::Event(_)) {
        // A stage's table may show the points that were won in it. Its places are then not those of the points.
        check_against(layout, measures::of_points(layout, event), ColumnMeasure::Points)?;
    }
    Ok(matches!(best, PlaceClaim::Event(_)))
}

/// Refuses the places if these columns give an order, and none gives theirs.
pub fn check_against(
    layout: &Layout,
    columns: Vec<usize>,
    measure: ColumnMeasure,
) -> Result<(), ImportError> {
    if columns.is_empty() {
        return Ok(());
    }
    let placed = |line| Some((places::read(layout.get(line, Field::Place), None).ok()??, line));
    let mut rows: Vec<_> =
        layout.body.iter().filter(|line| !places::is_out(layout, line)).filter_map(placed).collect();
    rows.sort_by_key(|(place, _)| *place);
    let agrees = |column: &usize| {
        let cells: Vec<&str> = rows.iter().map(|(_, line)| line.cell(*column)).collect();
        match scores::judge(&cells, measure) {
            Verdict::Silent => None,
            Verdict::Ranks { values, .. } => Some(values.iter().flatten().is_sorted()),
            verdict => Some(verdict == Verdict::Agrees),
        }
    };
    if columns.iter().filter_map(agrees).max() != Some(false) {
        return Ok(());
    }
    let candidates = layout.describe(columns.into_iter().chain(layout.column(Field::Place)));
    Err(ImportError::ColumnMayRank { candidates })
}
