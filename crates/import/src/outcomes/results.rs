//! A file of several events' results.

use std::collections::{BTreeMap, HashSet};

use super::events::pick_event;
use super::ranking::ranked;
use super::{measures, place_columns, places, podium};
use crate::error::{Faults, RowFault};
use crate::kind::Kind;
use crate::layout::{Content, Layout};
use crate::table::{Line, ROWS};
use crate::text::cell::{is_blank, rank};
use crate::text::clipped;
use crate::text::labels::is_measure_header;
use crate::text::pasted::{heading, is_dated, is_title, items, labelled, numbered, without_bullet};
use crate::text::subject::Subject;
use crate::text::vocabulary::{Word, fold};
use crate::{Columns, Field, ImportError, Read, source};
use zozketa_core::name::{Name, excerpt};
use zozketa_core::pool::names::Mention;
use zozketa_core::pool::rows::{RankedRow, ResultRow, Row};

/// Reads each event's finishers. An event with nobody beside it is still to come, and is left out.
pub fn results(bytes: &[u8], columns: &Columns) -> Result<Read<ResultRow>, ImportError> {
    let lists = source::lists(bytes, columns, Kind::Results, &|_| false)?;
    // A file about one stage gives that stage's result. The standings in it are not yet final.
    if let Some(event) = lists.stage.clone() {
        let columns = columns.for_event(&event);
        let Read { rows, reading } = ranked(&source::choose(lists, &columns, Kind::Ranking)?, &columns)?;
        let rows = rows.into_iter().map(|ranked| ResultRow { event: event.clone(), ranked }).collect();
        return Ok(Read { rows, reading });
    }
    let table = source::choose(lists, columns, Kind::Results)?;
    let mut layout = Layout::new(&table, columns)?;
    let stages = stages_across(&layout);
    if !stages.is_empty() {
        let mut all = Read { rows: Vec::new(), reading: layout.reading() };
        for event in stages {
            let Read { rows, reading } = ranked(&table, &columns.for_event(event))?;
            all.rows.extend(rows.into_iter().map(|ranked| ResultRow { event: event.to_owned(), ranked }));
            let new: Vec<_> =
                reading.columns.into_iter().filter(|used| !all.reading.columns.contains(used)).collect();
            all.reading.columns.extend(new);
        }
        return Ok(all);
    }
    let mut results = Results::default();
    if layout.is_plain_list() && !layout.has_header() {
        results.read_lines(&layout)?;
    } else {
        results.read_columns(&mut layout)?;
    }
    results.faults.check()?;
    let mut reading = layout.reading();
    reading.columns.extend(results.podium.into_iter().map(|header| (Field::Place, header)));
    Ok(Read { rows: results.rows, reading })
}

/// The stages that have a column each, of names or of places, in a table without a column of events.
fn stages_across<'t>(layout: &Layout<'t>) -> Vec<&'t str> {
    let is_stage = |header: &&str| {
        let subject = Subject::of(header);
        subject.is_heading()
            && subject.class.is_none()
            && subject.stage_label().is_some()
            && subject.words.len() > 1
    };
    let has_events = !layout.is_open(Field::Event) || !layout.headed(Word::Event).is_empty();
    let headers = layout.free().filter_map(|column| Some(layout.header?.cell(column)));
    headers.filter(|header| !has_events && is_stage(header)).collect()
}

#[derive(Default)]
struct Results {
    rows: Vec<ResultRow>,
    faults: Faults,
    /// The headers of the columns that each hold one place.
    podium: Vec<String>,
}

impl Results {
    fn add(&mut self, line: usize, event: &Name, place: u32, who: Mention) -> Result<(), ImportError> {
        if self.rows.len() >= ROWS {
            return Err(ImportError::ListTooManyRows { limit: ROWS });
        }
        let ranked = RankedRow { place, row: Row { line, who }, doubtful: false };
        self.rows.push(ResultRow { event: event.to_string(), ranked });
        Ok(())
    }

    /// `Stage 1: Ann Lee`, `2. Bo Ek`, or numbered finishers under `Overall:`.
    fn read_lines(&mut self, layout: &Layout) -> Result<(), ImportError> {
        let mut above: Option<Name> = None;
        for (index, line) in layout.body.iter().enumerate() {
            let (number, text) = (line.number, without_bullet(line.lead()));
            if let Some(event) = heading(text) {
                // A title, unlike an event, does not make the numbers below it places.
                let is_title =
                    index == 0 && (is_title(event) || is_dated(event) || fold(event).ends_with("winners"));
                above = self.faults.keep(number, Name::parse(event)).filter(|_| !is_title);
            } else if let (Some(event), Some((place, name))) = (&above, numbered(text)) {
                if let Some(Some(place)) = self.faults.keep(number, places::read(place, None)) {
                    self.add(number, event, place, Mention::typed(name))?;
                }
            } else if let Some((event, list)) =
                labelled(text).or_else(|| numbered(text)).or_else(|| text.split_once(" - "))
            {
                above = None;
                if let Some(event) = self.faults.keep(number, Name::parse(event)) {
                    for (name, place) in items(list).zip(1..).filter(|(name, _)| !is_blank(name)) {
                        self.add(number, &event, place, Mention::typed(name))?;
                    }
                }
            } else if index > 0 && rank(text).is_none() || layout.body.len() == 1 {
                self.faults.add(number, RowFault::RowWithoutEvent { text: line.excerpt() });
            }
        }
        Ok(())
    }

    fn read_columns(&mut self, layout: &mut Layout) -> Result<(), ImportError> {
        let podium = pick_columns(layout)?;
        self.faults = layout.check_widths();
        layout.check_calculated()?;
        let heading = |(_, column): &(u32, usize)| Some(excerpt(layout.header?.cell(*column)));
        self.podium = podium.iter().filter_map(heading).collect();
        let has_places = layout.column(Field::Place).is_some();
        let is_measured = layout.header.is_some_and(|header| header.cells().any(is_measure_header))
            || layout.is_ranked_by_choice();
        let has_repeats =
            layout.column(Field::Event).is_some_and(|events| !layout.profile(events).is_unique());
        if !has_places
            && podium.is_empty()
            && has_repeats
            && is_measured
            && layout.column(Field::Name).and_then(|names| layout.word(names)) != Some(Word::Winner)
        {
            return self.read_measured(layout);
        }
        let column = places::PlaceColumn::of(layout.body.iter().map(|line| layout.get(line, Field::Place)));
        let wins = |line: &&_| places::read(layout.get(line, Field::Place), None) == Ok(Some(1));
        let won: HashSet<&str> =
            layout.body.iter().filter(wins).map(|line| layout.get(line, Field::Event)).collect();
        let mut event = "";
        for line in &layout.body {
            let own = clipped(layout.get(line, Field::Event));
            let above = self.rows.last().map(|row| row.ranked.place);
            let is_merged = has_places
                && own.is_empty()
                && (!wins(&line) || self.rows.last().is_none_or(|row| row.event != event));
            event = if is_merged { event } else { own };
            let mut finishers = Vec::new();
            for (place, column) in podium.iter().filter(|(_, column)| !is_blank(line.cell(*column))) {
                finishers.push((*place, podium::finisher(line.cell(*column))));
            }
            if let Some(Some(who)) = self.faults.keep(line.number, layout.mention(line)) {
                let written = layout.get(line, Field::Place);
                if !has_places {
                    finishers.insert(0, (1, who));
                } else if written.is_empty() && !won.contains(event) {
                    self.faults.add(line.number, RowFault::RowWithoutPlace { text: line.excerpt() });
                } else if let Some(Some(place)) = self.faults.keep(line.number, column.read(written, above)) {
                    finishers.push((place, who));
                }
            }
            finishers.retain(|(_, who)| !matches!(who.name.as_deref(), Some("TBD" | "TBC" | "TBA")));
            if finishers.is_empty() {
                continue;
            }
            if event.is_empty() {
                self.faults.add(line.number, RowFault::RowWithoutEvent { text: line.excerpt() });
            } else if let Some(event) = self.faults.keep(line.number, Name::parse(event)) {
                finishers
                    .into_iter()
                    .try_for_each(|(place, who)| self.add(line.number, &event, place, who))?;
            }
        }
        Ok(())
    }

    /// Several rows for each event, with times or scores and no places.
    fn read_measured(&mut self, layout: &mut Layout) -> Result<(), ImportError> {
        let mut events: BTreeMap<&str, Vec<Line>> = BTreeMap::new();
        for line in layout.body.iter().filter(|line| !line.is_lone() && !places::is_out(layout, line)) {
            events.entry(clipped(layout.get(line, Field::Event))).or_default().push(*line);
        }
        let mut used = Vec::new();
        for (event, rows) in events {
            let order = measures::order(layout, &rows, &Subject::of_event(event))?;
            // Each event is judged afresh.
            for field in [Field::Lowest, Field::Highest]
                .into_iter()
                .filter(|field| layout.columns.choice(*field).is_none())
            {
                used.extend(layout.unpick(field).map(|column| (field, column)));
            }
            for (at, place, doubtful) in order.unwrap_or_else(|| measures::as_listed(rows.len())) {
                let line = rows[at].number;
                if event.is_empty() {
                    self.faults.add(line, RowFault::RowWithoutEvent { text: rows[at].excerpt() });
                } else if let Some(Some(who)) = self.faults.keep(line, layout.mention(&rows[at])) {
                    let ranked = RankedRow { place, row: Row { line, who }, doubtful };
                    self.rows.push(ResultRow { event: event.to_owned(), ranked });
                }
            }
        }
        used.into_iter().for_each(|(field, column)| layout.pick(field, column));
        Ok(())
    }
}

/// Picks the columns, and returns those headed by a place, as in `Stage, 1st, 2nd, 3rd`.
fn pick_columns(layout: &mut Layout) -> Result<Vec<(u32, usize)>, ImportError> {
    pick_event(layout)?;
    if !layout.headed(Word::Winner).is_empty() && layout.headed(Word::Place).is_empty() {
        layout.pick_headed(Field::Event, &[Word::Counter])?;
    }
    if !layout.has_header() {
        let first = layout.free().next();
        layout.pick_only(Field::Event, first.into_iter().collect())?;
    }
    if layout.column(Field::Event).is_none() {
        return Err(layout.missing(Field::Event));
    }
    let podium = podium::columns(layout);
    if podium.iter().any(|(place, _)| *place == 1) {
        return Ok(podium);
    }
    // Beside a column of stages, "GC Pos" is not the place in each.
    place_columns::pick_headed(layout, &Subject::of("stage"))?;
    if layout.is_open(Field::Place) && !layout.is_ranked_by_choice() {
        guess_place(layout)?;
    }
    layout.pick_mention(&[Word::Bib, Word::Number, Word::Counter])?;
    if !layout.has_header() && !layout.has_name() {
        layout.pick_only(Field::Number, layout.unknown(Content::Whole))?;
    }
    match layout.require_someone() {
        Ok(()) | Err(ImportError::ListHasNoRows) => Ok(podium),
        Err(error) => Err(error),
    }
}

/// An unexplained column holds places if it counts up from 1 within every event.
fn guess_place(layout: &mut Layout) -> Result<(), ImportError> {
    let rows: Vec<_> = layout.body.iter().filter(|line| !line.is_lone()).collect();
    let events =
        || rows.chunk_by(|one, next| layout.get(one, Field::Event) == layout.get(next, Field::Event));
    let unexplained: Vec<usize> = layout
        .free()
        .filter(|column| matches!(layout.word(*column), None | Some(Word::Counter)))
        .filter(|column| layout.header.is_none_or(|header| !is_measure_header(header.cell(*column))))
        .collect();
    let counts_up = |column: &usize| {
        layout.profile(*column).content != Content::Text
            && events().all(|event| {
                event.iter().all(|line| is_blank(line.cell(*column)))
                    || places::judge(event.iter().map(|line| line.cell(*column))) == places::Run::Places
            })
    };
    let numbers =
        unexplained.iter().copied().find(|column| layout.profile(*column).content == Content::Whole);
    let has_repeats = layout.column(Field::Event).is_some_and(|events| !layout.profile(events).is_unique());
    match (unexplained.iter().copied().find(counts_up), numbers) {
        (Some(column), _) if layout.free().count() > 1 => layout.pick(Field::Place, column),
        // Without places, an event's several rows would all be winners.
        (_, Some(column)) if has_repeats && layout.free().count() > 1 => {
            return Err(ImportError::ColumnRankOrBib { column: layout.candidate(column) });
        }
        _ => {}
    }
    Ok(())
}
