//! One table of several events: a row for each finisher or event, or a column for each stage.

use std::collections::{BTreeMap, HashSet};

use super::event_columns::{self, pick_event};
use super::places;
use super::podium::{self, Podium};
use super::ranked_table::by_figures;
use super::ranking::ranked;
use crate::error::{Faults, RowFault};
use crate::layout::Layout;
use crate::table::{ROWS, Table, TableRow};
use crate::text::cell::{is_blank, rank};
use crate::text::clipped;
use crate::text::labels::is_measure_header;
use crate::text::pasted::{heading, is_dated, is_title, items, labelled, numbered, without_bullet};
use crate::text::subject::EventLabel;
use crate::text::vocabulary::{HeaderWord, fold};
use crate::{Columns, Field, ImportError, Read};
use zozketa_core::name::{Name, excerpt};
use zozketa_core::pool::names::Mention;
use zozketa_core::pool::rows::{RankedRow, ResultRow, Row};

pub fn read(table: &Table, columns: &Columns) -> Result<Read<ResultRow>, ImportError> {
    let mut layout = Layout::new(table, columns)?;
    let stages = stages_across(&layout);
    if !stages.is_empty() {
        let mut all = Read { rows: Vec::new(), reading: layout.reading() };
        for event in stages {
            all.append(of_event(event, ranked(table, &columns.for_event(event))?));
        }
        return Ok(all);
    }
    let mut results = EventRows::default();
    let podiums = podium::find(&layout);
    if layout.is_plain_list() && !layout.has_header() {
        results.read_lines(&layout)?;
    } else if podiums.is_empty() {
        results.read_columns(&mut layout)?;
    } else {
        results.read_podiums(&mut layout, &podiums)?;
    }
    results.faults.check()?;
    let mut reading = layout.reading();
    let places = podiums.iter().flat_map(|podium| &podium.columns);
    reading.columns.extend(places.map(|(_, column)| (Field::Place, excerpt(layout.heading(*column)))));
    Ok(Read { rows: results.rows, reading })
}

pub fn of_event(event: &str, Read { rows, reading }: Read<RankedRow>) -> Read<ResultRow> {
    Read {
        rows: rows.into_iter().map(|ranked| ResultRow { event: event.to_owned(), ranked }).collect(),
        reading,
    }
}

/// The stages that have a column each, of names or of places, in a table without a column of events.
fn stages_across<'t>(layout: &Layout<'t>) -> Vec<&'t str> {
    let is_stage = |header: &&str| {
        let subject = EventLabel::of(header);
        subject.is_heading()
            && subject.class.is_none()
            && subject.stage_label().is_some()
            && subject.words.len() > 1
    };
    let has_events = !layout.is_open(Field::Event) || !layout.headed(HeaderWord::Event).is_empty();
    let headers = layout.free().filter_map(|column| Some(layout.header?.cell(column)));
    headers.filter(|header| !has_events && is_stage(header)).collect()
}

#[derive(Default)]
struct EventRows {
    rows: Vec<ResultRow>,
    faults: Faults,
}

impl EventRows {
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

    /// A row for each event, and a column for each place.
    fn read_podiums(&mut self, layout: &mut Layout, podiums: &[Podium]) -> Result<(), ImportError> {
        pick_event(layout)?;
        let is_one_day = layout.body.len() == 1 && podiums.iter().all(|podium| !podium.title.is_empty());
        if layout.column(Field::Event).is_none() && !is_one_day {
            return Err(layout.missing(Field::Event));
        }
        self.faults = layout.check_widths();
        layout.check_calculated()?;
        for line in &layout.body {
            for podium in podiums {
                let event = [clipped(layout.get(line, Field::Event)), &podium.title].join("/");
                for RankedRow { place, row, .. } in podium.finishers(line) {
                    self.add_in(line, event.trim_matches('/'), place, row.who)?;
                }
            }
        }
        Ok(())
    }

    fn add_in(&mut self, line: &TableRow, event: &str, place: u32, who: Mention) -> Result<(), ImportError> {
        if matches!(who.name.as_deref(), Some("TBD" | "TBC" | "TBA")) {
            return Ok(());
        } else if event.is_empty() {
            self.faults.add(line.number, RowFault::RowWithoutEvent { text: line.excerpt() });
        } else if let Some(event) = self.faults.keep(line.number, Name::parse(event)) {
            self.add(line.number, &event, place, who)?;
        }
        Ok(())
    }

    fn read_columns(&mut self, layout: &mut Layout) -> Result<(), ImportError> {
        event_columns::pick(layout)?;
        self.faults = layout.check_widths();
        layout.check_calculated()?;
        let has_places = layout.column(Field::Place).is_some();
        let is_measured = layout.header.is_some_and(|header| header.cells().any(is_measure_header))
            || layout.is_ranked_by_choice();
        let has_repeats =
            layout.column(Field::Event).is_some_and(|events| !layout.profile(events).is_unique());
        if !has_places
            && has_repeats
            && is_measured
            && layout.column(Field::Name).and_then(|names| layout.word(names)) != Some(HeaderWord::Winner)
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
            let Some(Some(who)) = self.faults.keep(line.number, layout.mention(line)) else { continue };
            let written = if has_places { layout.get(line, Field::Place) } else { "1" };
            if written.is_empty() && !won.contains(event) {
                self.faults.add(line.number, RowFault::RowWithoutPlace { text: line.excerpt() });
            } else if let Some(Some(place)) = self.faults.keep(line.number, column.read(written, above)) {
                self.add_in(line, event, place, who)?;
            }
        }
        Ok(())
    }

    /// Several rows for each event, with times or scores and no places.
    fn read_measured(&mut self, layout: &mut Layout) -> Result<(), ImportError> {
        let mut events: BTreeMap<&str, Vec<TableRow>> = BTreeMap::new();
        for line in layout.body.iter().filter(|line| !line.is_lone()) {
            events.entry(clipped(layout.get(line, Field::Event))).or_default().push(*line);
        }
        let mut used = Vec::new();
        for (event, rows) in events {
            let (ranked, _) = by_figures(layout, &rows, &EventLabel::of_event(event), &mut self.faults)?;
            self.rows.extend(ranked.into_iter().map(|ranked| ResultRow { event: event.to_owned(), ranked }));
            for line in rows.iter().filter(|_| event.is_empty()) {
                self.faults.add(line.number, RowFault::RowWithoutEvent { text: line.excerpt() });
            }
            // Each event is judged afresh.
            for field in [Field::Lowest, Field::Highest]
                .into_iter()
                .filter(|field| layout.columns.choice(*field).is_none())
            {
                used.extend(layout.unpick(field).map(|column| (field, column)));
            }
        }
        used.into_iter().for_each(|(field, column)| layout.pick(field, column));
        Ok(())
    }
}
