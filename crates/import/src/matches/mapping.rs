//! Which column of a table holds each part of its matches.

use std::collections::HashMap;

use super::header::{self, CHOSEN, MatchPart, ScoreFigure};
use super::{score, sentence, when};
use crate::columns::ColumnChoice;
use crate::error::Candidate;
use crate::layout::header::{HeaderCandidate, find, named_column};
use crate::table::{COLUMNS, Table, TableRow};
use crate::text::cell::is_blank;
use crate::text::date;
use crate::text::vocabulary::{HeaderWord, fold, word};
use crate::{Columns, Field, ImportError};
use zozketa_core::name::excerpt;
use zozketa_core::pool::names::rounds::RoundName;

pub struct MatchColumns<'t> {
    pub header: Option<TableRow<'t>>,
    pub body: Vec<TableRow<'t>>,
    /// Titles above the header.
    pub above: Vec<TableRow<'t>>,
    picks: HashMap<MatchPart, usize>,
    width: usize,
}

impl<'t> MatchColumns<'t> {
    /// Nothing unless a header or the user says where the teams are.
    pub fn new(table: &'t Table, columns: &Columns) -> Result<Option<Self>, ImportError> {
        let is_named = columns.named().any(|(field, _)| field.is_of_matches());
        let parts = |line: &TableRow| header::parts(&line.cells().take(COLUMNS).collect::<Vec<_>>());
        let score = |row: &HeaderCandidate| {
            let parts = (!row.line.is_lone()).then(|| parts(&row.line))?;
            let has = |part: MatchPart| parts.contains(&Some(part));
            let has_teams = has(MatchPart::Team(0)) && has(MatchPart::Team(1))
                || has(MatchPart::Pairing) && parts.iter().flatten().count() > 1;
            if has_teams || is_named && row.named > 0 {
                return Some(1);
            }
            // Columns may be chosen by position under headers that are not known. Those have no figures.
            let has_figures =
                |line: &TableRow| line.cells().any(|cell| cell.contains(|c: char| c.is_ascii_digit()));
            (is_named
                && row.above.is_empty()
                && !has_figures(&row.line)
                && row.below.first().is_some_and(has_figures))
            .then_some(0)
        };
        let found = find(table, columns, score);
        if found.is_none() && !is_named {
            return Ok(None);
        }
        let mut above: Vec<TableRow> = table.lines().collect();
        let body = above.split_off(found.map_or(0, |at| at + 1));
        let header = above.pop();
        let width = body.iter().chain(&header).map(TableRow::reach).max().unwrap_or(0).min(COLUMNS);
        let mut mapping = Self { header, body, above, picks: HashMap::new(), width };
        mapping.pick(&header.map(|header| parts(&header)).unwrap_or_default(), columns)?;
        match [0, 1].map(|side| mapping.column(MatchPart::Team(side)).is_some()) {
            [true, true] => mapping.picks.retain(|part, _| *part != MatchPart::Pairing),
            _ if mapping.column(MatchPart::Pairing).is_some() => {}
            _ if !is_named => return Ok(None),
            [has_home, _] => return Err(mapping.missing(if has_home { Field::Away } else { Field::Home })),
        }
        Ok(Some(mapping))
    }

    pub fn column(&self, part: MatchPart) -> Option<usize> {
        self.picks.get(&part).copied()
    }

    pub fn parts(&self) -> impl Iterator<Item = MatchPart> {
        self.picks.keys().copied()
    }

    /// A cell, which is empty if it holds only a dash or the like.
    pub fn cell(&self, line: &TableRow<'t>, part: MatchPart) -> &'t str {
        let cell = self.column(part).map_or("", |column| line.cell(column));
        if is_blank(cell) || cell == "NA" { "" } else { cell }
    }

    pub fn heading(&self, part: MatchPart) -> &'t str {
        self.header.zip(self.column(part)).map_or("", |(header, column)| header.cell(column))
    }

    pub fn used(&self) -> Vec<(Field, String)> {
        let label = |(field, part): (Field, MatchPart)| {
            let position = (self.column(part)? + 1).to_string();
            Some((field, if self.heading(part).is_empty() { position } else { excerpt(self.heading(part)) }))
        };
        CHOSEN.into_iter().filter_map(label).collect()
    }

    /// Whether the table could be nothing else, such as two teams' squads or a list with two telephones.
    pub fn is_plain(&self) -> bool {
        let is_of_people = |column: usize| {
            let word = self.header.and_then(|header| word(header.cell(column)));
            word.is_some_and(|word| {
                word.names_someone() && !matches!(word, HeaderWord::Country | HeaderWord::Winner)
            })
        };
        let is_of_teams =
            |part: &MatchPart| matches!(part, MatchPart::Team(_) | MatchPart::Number | MatchPart::Season);
        let at_home = |name: &str| self.body.iter().any(|line| self.cell(line, MatchPart::Team(0)) == name);
        let away = || self.body.iter().take(50).map(|line| self.cell(line, MatchPart::Team(1)));
        !self.free().any(is_of_people)
            && (!self.picks.keys().all(is_of_teams) || away().any(|name| !name.is_empty() && at_home(name)))
    }

    fn pick(&mut self, parts: &[Option<MatchPart>], columns: &Columns) -> Result<(), ImportError> {
        for (field, part) in CHOSEN {
            if let Some(ColumnChoice::Column(wanted)) = columns.choice(field) {
                let cell = |column| self.header.map_or("", |header| header.cell(column));
                let column = named_column(field, wanted, self.width, cell, |among| self.describe(among))?;
                self.picks.insert(part, column);
            }
        }
        let is_score = |part: MatchPart| {
            matches!(part, MatchPart::Score(ScoreFigure::Full) | MatchPart::Goals(ScoreFigure::Full, _))
        };
        let is_chosen = |part: MatchPart| {
            let same = |chosen: MatchPart| chosen == part || is_score(chosen) && is_score(part);
            CHOSEN.iter().any(|(field, chosen)| same(*chosen) && columns.choice(*field).is_some())
        };
        let headed = || parts.iter().enumerate().filter_map(|(column, part)| Some((column, (*part)?)));
        for (column, part) in headed().filter(|(_, part)| !is_chosen(*part)) {
            // A "Match" may be its number.
            let part = if part == MatchPart::Pairing && !self.could_hold(column, part) {
                MatchPart::Number
            } else {
                part
            };
            if self.free().any(|free| free == column) && self.could_hold(column, part) {
                self.picks.entry(part).or_insert(column);
            }
        }
        let goals = [0, 1].map(|side| self.column(MatchPart::Goals(ScoreFigure::Full, side)).is_some());
        let has_score = self.column(MatchPart::Score(ScoreFigure::Full)).is_some();
        // A column that is headed as the score is read even if all of it is wrong, so that this is said.
        let misfits: Vec<(usize, MatchPart)> =
            headed().filter(|(_, part)| is_score(*part) && self.column(*part).is_none()).collect();
        match goals {
            [true, true] => _ = self.picks.remove(&MatchPart::Score(ScoreFigure::Full)),
            [false, false] if has_score || is_chosen(MatchPart::Score(ScoreFigure::Full)) => {}
            _ if !misfits.is_empty() && !has_score => {
                self.picks.extend(misfits.into_iter().map(|(column, part)| (part, column)))
            }
            [false, false] => self.pick_unheaded_score()?,
            [has_home, _] => {
                return Err(self.missing(if has_home { Field::AwayScore } else { Field::HomeScore }));
            }
        }
        Ok(())
    }

    /// One column of scores is the score, whatever its header. Of goals, only two between the teams are plain.
    fn pick_unheaded_score(&mut self) -> Result<(), ImportError> {
        let holding = |test: fn(&str) -> bool| -> Vec<usize> {
            let is_result =
                |column: &usize| self.header.is_none_or(|it| !is_about_half_time(it.cell(*column)));
            self.free().filter(is_result).filter(|column| self.filled(*column).any(test)).collect()
        };
        let [home, away] = [0, 1].map(|side| self.column(MatchPart::Team(side)).unwrap_or(0));
        let scores = holding(|cell| score::read(cell, true).is_ok());
        let mut counts = holding(|cell| score::side(cell).is_some());
        counts.retain(|column| *column > home.min(away));
        match (&scores[..], &counts[..]) {
            ([only], _) => _ = self.picks.insert(MatchPart::Score(ScoreFigure::Full), *only),
            ([_, _, ..], _) => return Err(self.unclear(Field::Score, scores)),
            (_, [one, other]) if *other < away => {
                self.picks.extend(
                    [0, 1]
                        .map(|side| MatchPart::Goals(ScoreFigure::Full, side))
                        .into_iter()
                        .zip([*one, *other]),
                );
            }
            (_, [_, _, ..]) => return Err(self.unclear(Field::HomeScore, counts)),
            _ => {}
        }
        Ok(())
    }

    fn filled(&self, column: usize) -> impl Iterator<Item = &'t str> {
        let cells = self.body.iter().filter(|line| !line.is_lone()).map(move |line| line.cell(column));
        cells.filter(|cell| !is_blank(cell) && *cell != "NA")
    }

    /// A "Result" may be `H` or `A`, a "Penalties" `yes` or `no`, and a "Match" a number.
    fn could_hold(&self, column: usize, part: MatchPart) -> bool {
        let test: fn(&str) -> bool = match part {
            MatchPart::Goals(..) => |cell| score::side(cell).is_some(),
            MatchPart::Score(_) => |cell| score::find_pair(cell).is_some() || date::is_day(cell),
            MatchPart::Pairing => |cell| sentence::read(cell).is_some(),
            MatchPart::Stage => |cell| RoundName::read(cell).is_some(),
            MatchPart::Date => |cell| date::is_day(cell) || when::from_serial(cell).is_some(),
            _ => return true,
        };
        let mut cells = self.filled(column).peekable();
        cells.peek().is_none() && part != MatchPart::Pairing || cells.any(test)
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        (0..self.width).filter(|column| !self.picks.values().any(|picked| picked == column))
    }

    fn missing(&self, field: Field) -> ImportError {
        ImportError::ColumnMissing { field: field.key(), columns: self.describe(0..self.width) }
    }

    fn unclear(&self, field: Field, among: Vec<usize>) -> ImportError {
        ImportError::ColumnUnclear { field: field.key(), candidates: self.describe(among) }
    }

    fn describe(&self, columns: impl IntoIterator<Item = usize>) -> Vec<Candidate> {
        let first = self.header.or(self.body.first().copied());
        let candidate = |column| Candidate::new(column, first.map_or("", |line| line.cell(column)));
        columns.into_iter().take(30).map(candidate).collect()
    }
}

/// Such a column has scores, but never the result.
fn is_about_half_time(header: &str) -> bool {
    let key = fold(header);
    ["ht", "half", "descanso", "atseden", "agg", "predic", "pronos"].iter().any(|stem| key.starts_with(stem))
}
