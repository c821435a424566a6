//! Columns that each hold one place: `2nd`, `runner_up`, or any word that is numbered from 1.

use crate::Field;
use crate::layout::Layout;
use crate::table::TableRow;
use crate::text::cell::is_blank;
use crate::text::labels::{is_measure_header, named_place, numbered_label};
use crate::text::number::whole;
use crate::text::subject::EventLabel;
use crate::text::vocabulary::{HeaderWord, word};
use zozketa_core::pool::names::Mention;
use zozketa_core::pool::rows::{RankedRow, Row};

/// The columns of one result's places.
pub struct Podium {
    /// The classification in `Yellow 1`, `Yellow 2`. Empty if the headers name none.
    pub title: String,
    /// Each place and its column, in order.
    pub columns: Vec<(u32, usize)>,
}

impl Podium {
    pub fn finishers(&self, line: &TableRow) -> Vec<RankedRow> {
        let finisher = |&(place, column): &(u32, usize)| {
            let cell = Some(line.cell(column)).filter(|cell| !is_blank(cell))?;
            // A spreadsheet may write a bib as `12.0`.
            let who = Mention::typed(&whole(cell).map_or_else(|| cell.to_owned(), |bib| bib.to_string()));
            Some(RankedRow { place, row: Row { line: line.number, who }, doubtful: false })
        };
        self.columns.iter().filter_map(finisher).collect()
    }
}

/// Only the finish has no title. If several podiums could be it, the choice of a name column settles it.
pub fn find(layout: &Layout) -> Vec<Podium> {
    let Some(header) = layout.header else { return Vec::new() };
    // Beside a column of names, `R1` and `1` are rounds.
    let has_names = layout.has_word(|word| {
        word.names_someone()
            && !matches!(
                word,
                HeaderWord::Winner | HeaderWord::FirstName | HeaderWord::Country | HeaderWord::Team
            )
    });
    let place = |label| match numbered_label(label) {
        Some(("", _)) if has_names => None,
        _ if let Some(place) = named_place(label) => Some(("", place)),
        Some((stem, place)) if !has_names && EventLabel::of(label).stage.is_none() => (stem.len() == 1
            || !is_measure_header(stem) && !EventLabel::of(stem).is_aside())
        .then_some((stem, place)),
        _ => None,
    };
    let mut places: Vec<(&str, u32, usize)> = (0..layout.width)
        .filter_map(|at| place(header.cell(at)).map(|(stem, place)| (stem, place, at)))
        .collect();
    places.sort_unstable();
    let winner = layout.headed(HeaderWord::Winner).first().map(|column| (1, *column));
    let mut podiums: Vec<Podium> = Vec::new();
    for series in places.chunk_by(|one, next| one.0 == next.0) {
        let (title, first, _) = series[0];
        let own = series.iter().map(|(_, place, column)| (*place, *column));
        let columns: Vec<_> = winner.filter(|_| first == 2).into_iter().chain(own).collect();
        if matches!(columns[..], [(1, _), .., (2.., _)]) {
            podiums.push(Podium { title: title.to_owned(), columns });
        }
    }
    let (mut titled, mut plain): (Vec<_>, Vec<_>) =
        podiums.into_iter().partition(|podium| EventLabel::of(&podium.title).class.is_some());
    if let Some(chosen) = layout.column(Field::Name).or(layout.column(Field::Number)) {
        plain.retain(|podium| podium.columns.iter().any(|(_, column)| *column == chosen));
    } else if plain.len() > 1 {
        plain.retain(|podium| {
            podium.title.is_empty() || word(&podium.title).is_some_and(HeaderWord::names_someone)
        });
    }
    if let [only] = &mut plain[..] {
        // The finish comes first. After the classifications stands one more, under a word that is not known.
        if titled.iter().all(|other| other.columns[0].1 > only.columns[0].1) {
            only.title.clear();
        }
        titled.append(&mut plain);
    }
    titled
}
