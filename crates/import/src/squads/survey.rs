//! What each column's header says, and what a sample of its cells holds.

use super::items::{is_bib, plain};
use super::lookup::{Lookup, Seen};
use super::markers::{self, SquadPart};
use crate::layout::Layout;
use crate::table::COLUMNS;
use crate::text::cell::{is_address, is_blank};
use crate::text::number::whole;
use crate::text::questions::{HeaderQuestion, is_reserve_mark, label, stem, ticked};
use crate::text::stamps::is_stamp;
use HeaderQuestion::*;
use zozketa_core::pool::rows::SquadRow;

/// The cells of a column that are looked up.
const SAMPLE: usize = 24;

/// One column. Its counts are of the cells of `sample`.
pub struct SurveyedColumn<'t> {
    pub at: usize,
    pub heading: &'t str,
    pub label: HeaderQuestion,
    pub sample: Vec<&'t str>,
    /// The rows in which it holds something.
    pub filled: usize,
    /// How many picks a cell usually holds.
    pub per_cell: usize,
    entrants: usize,
    teams: usize,
}

impl SurveyedColumn<'_> {
    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        self.sample.iter().filter(|cell| test(cell)).count() * 2 > self.sample.len()
    }

    pub fn has_entrants(&self) -> bool {
        self.entrants > 0 && self.entrants * 2 >= self.sample.len()
    }

    pub fn has_no_entrant(&self) -> bool {
        self.entrants == 0
    }

    /// Whether it names entrants more often than friends' names would by chance.
    pub fn has_named_entrants(&self) -> bool {
        self.entrants * 3 >= self.sample.len() * 2 && self.entrants > 0 && !self.has_numbers()
    }

    pub fn has_teams(&self) -> bool {
        self.teams * 2 > self.sample.len()
    }

    pub fn has_numbers(&self) -> bool {
        self.mostly(|cell| is_bib(cell) || whole(cell).is_some())
    }

    pub fn has_marks(&self) -> bool {
        self.sample.iter().all(|cell| ticked(cell).is_some() || is_reserve_mark(cell))
    }

    pub fn is_numbered(&self) -> bool {
        self.heading.contains(|c: char| c.is_ascii_digit())
    }

    /// Whether its bibs and another column's names mostly mean the same entrants.
    pub fn agrees_with(&self, names: &SurveyedColumn, sheet: &Layout, lookup: &Lookup) -> bool {
        let cells = sheet.body.iter().map(|line| (line.cell(self.at), line.cell(names.at)));
        let both: Vec<_> =
            cells.filter(|(bib, name)| !is_blank(bib) && !is_blank(name)).take(SAMPLE).collect();
        let agree = |(bib, name): &&(&str, &str)| lookup.see(&format!("{} {name}", plain(bib))).is_found();
        !both.is_empty() && both.iter().filter(agree).count() * 2 >= both.len()
    }

    /// Whether it starts 1, 2, 3.
    pub fn counts_rows(&self, sheet: &Layout) -> bool {
        let cells = sheet.body.iter().map(|line| line.cell(self.at)).filter(|cell| label(cell) == Unknown);
        let numbers = cells
            .filter(|cell| !cell.is_empty())
            .take(3)
            .map(|cell| whole(cell.trim_end_matches(['.', ')', 'º'])));
        self.mostly(|cell| cell.starts_with(char::is_numeric))
            && numbers.zip(1..).all(|(number, count)| number == Some(count))
    }
}

/// The columns that hold something, and those with a header that may be a player's name.
pub fn columns<'t>(sheet: &Layout<'t>, lookup: &Lookup) -> Vec<SurveyedColumn<'t>> {
    let mut cells: Vec<Vec<&str>> = vec![Vec::new(); sheet.width];
    for line in &sheet.body {
        for (at, cell) in line.cells().enumerate().filter(|(_, cell)| !is_blank(cell)) {
            cells[at].push(cell);
        }
    }
    // `R1` is a reserve, unless there are so many that it must be a rider.
    let is_lettered = |heading: &str| stem(heading) == "r";
    let lettered = (0..sheet.width).filter(|at| is_lettered(sheet.title(*at))).count();
    let mut columns = Vec::new();
    for (at, cells) in cells.iter().enumerate() {
        let heading = sheet.title(at);
        if cells.is_empty() && heading.is_empty() {
            continue;
        }
        let size = if sheet.width > COLUMNS { 4 } else { SAMPLE };
        let sample = cells.iter().copied().step_by(cells.len().div_ceil(size).max(1)).collect();
        let mut column = SurveyedColumn {
            at,
            heading,
            label: label(heading),
            sample,
            filled: cells.len(),
            per_cell: 1,
            entrants: 0,
            teams: 0,
        };
        column.label = match column.label {
            Reserve if lettered > lookup.expected.reserves && is_lettered(heading) => Pick,
            Unknown if column.mostly(|cell| cell.contains(':') && is_stamp(cell)) => Time,
            _ if column.mostly(is_address) => Email,
            label => label,
        };
        if !matches!(column.label, Time | StartTime | Email) {
            look_up(&mut column, lookup);
        }
        columns.push(column);
    }
    columns
}

fn look_up(column: &mut SurveyedColumn, lookup: &Lookup) {
    let mut sizes = Vec::new();
    for cell in column.sample.iter().filter(|cell| !is_stamp(cell)) {
        let mut squad = SquadRow::default();
        markers::add(&mut squad, SquadPart::Picks, cell, false, lookup);
        let texts = squad.picks.iter().chain(&squad.reserves).filter_map(|pick| pick.name.as_deref());
        let seen: Vec<Seen> = texts.take(SAMPLE).map(|text| lookup.see(text)).collect();
        let entrants = seen.iter().filter(|seen| seen.is_entrant()).count();
        column.entrants += usize::from(entrants > 0 && entrants * 2 >= seen.len());
        column.teams += usize::from(lookup.see(cell) == Seen::Team);
        sizes.push(if entrants > 1 { squad.picks.len() + squad.reserves.len() } else { 1 });
    }
    sizes.sort_unstable();
    column.per_cell = sizes.get(sizes.len() / 2).copied().unwrap_or(1);
}
