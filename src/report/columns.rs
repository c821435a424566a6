//! The figures beside each name in the players' table.

use super::chances::ChancesReport;
use super::{Standing, View};
use crate::words::say;

pub struct TableColumn<'a> {
    pub heading: String,
    pub weight: ColumnWeight,
    /// Empty where a row has nothing to show.
    pub cell: Box<dyn Fn(&Standing) -> String + 'a>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ColumnWeight {
    /// On a phone it goes beneath the name, with its heading.
    Minor,
    /// The latest day's part of the main figure.
    Latest,
    Main,
}

impl<'a> TableColumn<'a> {
    pub fn new(heading: String, weight: ColumnWeight, cell: impl Fn(&Standing) -> String + 'a) -> Self {
        Self { heading, weight, cell: Box::new(cell) }
    }

    /// The game's own, and then those that follow from the points and the prizes. None shows a debt.
    pub fn all(view: &'a View<'a>) -> Vec<Self> {
        let (language, books, mut columns) = (view.language, &view.books, view.game().columns(view));
        columns.extend(ChancesReport::telling(view).map(ChancesReport::column));
        let won = |weight| {
            let cell =
                |row: &Standing| if row.won.is_positive() { view.money(row.won) } else { String::new() };
            Self::new(say!(language, "column-won"), weight, cell)
        };
        if !view.has_points() {
            let wins = |row: &Standing| if row.wins > 0 { row.wins.to_string() } else { String::new() };
            if view.pool.rules().stages().next().is_some() || !books.has_money {
                columns.push(Self::new(say!(language, "column-wins"), ColumnWeight::Minor, wins));
            }
            columns.extend(books.has_money.then(|| won(ColumnWeight::Main)));
            return columns;
        }
        // A season's small prizes would crowd its table.
        if books.has_money && (view.pool.agenda().rounds.is_empty() || books.is_finished()) {
            columns.push(won(ColumnWeight::Minor));
        }
        if !view.game().shows_points() {
            columns.sort_by_key(|column| column.weight == ColumnWeight::Main);
            return columns;
        }
        if let Some(day) = latest_day_name(view) {
            columns.push(Self::new(day, ColumnWeight::Latest, |row| view.gain(row.today)));
        }
        let points = |row: &Standing| view.figure(row.points.unwrap_or_default());
        columns.push(Self::new(say!(language, "column-points"), ColumnWeight::Main, points));
        columns
    }

    pub fn of(&self, row: &Standing) -> String {
        (self.cell)(row)
    }
}

/// The day that each row's latest points are from. Questions are answered on no one day.
pub fn latest_day_name(view: &View) -> Option<String> {
    let day = &view.today().filter(|today| today.day.questions().next().is_none())?.day;
    Some(match day.stage.is_some() || view.pool.is_cup() {
        true => view.day_name(day),
        false => say!(view.language, "day-finals-short"),
    })
}
