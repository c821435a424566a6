//! How one player is doing: their place, their entrants, their next match and their money.

use askama::Template;

use crate::report::MatchList;
use crate::report::Standing;
use crate::report::columns::latest_day_name;
use crate::report::cup::MatchReport;
use crate::web::layout::frame::Frame;
use crate::web::pages::scene::Scene;
use crate::words::{say, sentence};

#[derive(Template)]
#[template(path = "pool/pieces/own.html")]
pub struct OwnCard<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    row: &'a Standing<'a>,
    /// A personal page has its own part for money.
    pub has_money: bool,
}

impl<'a> OwnCard<'a> {
    pub fn new(frame: &'a Frame, scene: &'a Scene<'a>, row: &'a Standing<'a>) -> Self {
        Self { frame, scene, row, has_money: scene.view.books.has_money }
    }

    /// `3rd of 48`, or whether they are still in.
    fn headline(&self) -> Option<String> {
        let (row, language) = (self.row, self.frame.language);
        Some(match row.still_in {
            _ if let Some(note) = &row.note => sentence(&note.text),
            _ if row.is_placed => {
                let place = say!(language, "place", place = row.rank);
                say!(language, "web-place-of", place = place, players = self.scene.table.len())
            }
            _ if row.held == 0 => return None,
            _ if self.scene.contention.is_over => say!(language, "follow-unplaced"),
            0 => say!(language, "follow-out"),
            count => sentence(&say!(language, "standing-still-in", count = count, held = row.held)),
        })
    }

    /// `873 pts`, `Stage 5: +40 ▲2`, and any prize.
    fn figures(&self) -> Vec<String> {
        let (view, row, language) = (self.scene.view, self.row, self.frame.language);
        let latest = latest_day_name(view).map(|day| {
            format!("{day}: {} {}", view.gain(row.today), self.scene.moved(row)).trim_end().to_owned()
        });
        let shares = view.books.as_it_stands.iter().flat_map(|award| award.shares());
        let prize = shares.filter(|(id, _)| *id == row.id).map(|(_, amount)| amount).reduce(|a, b| a + b);
        let figures = [
            row.points.filter(|_| row.is_placed && row.note.is_none()).map(|points| view.points(points)),
            latest,
            row.won.is_positive().then(|| say!(language, "follow-won", amount = view.money(row.won))),
            prize.map(|amount| say!(language, "web-prize-as-it-stands", amount = view.money(amount))),
        ];
        figures.into_iter().flatten().collect()
    }

    /// Its chance, with the results that would help it most. None once it has none.
    fn chance(&self) -> Option<(String, Vec<String>)> {
        let report = self.scene.chances?;
        let own = Some(report.of_row(self.row)).filter(|own| own.can_win && own.first.is_some())?;
        let needs = own.needs.iter().map(|need| report.need(need)).collect();
        Some((format!("{}: {}", report.heading(), report.figure(&own)), needs))
    }

    fn next_match(&self) -> Vec<MatchReport> {
        self.row
            .seats()
            .filter_map(|seat| MatchList::of(self.scene.view).next_of(seat).into_iter().next())
            .take(2)
            .collect()
    }
}
