//! Who pays whom, and why.

use std::collections::HashSet;

use askama::Template;

use super::{PoolTab, panel};
use crate::report::{Standing, StatementRow};
use crate::web::layout::frame::Frame;
use crate::web::pages::pieces::Chart;
use crate::web::pages::scene::Scene;
use crate::words::say;

pub const MONEY: PoolTab = PoolTab {
    name: "money",
    label: |view| say!(view.language, "web-money"),
    icon: "M2 6h20v12H2zM12 15a3 3 0 1 0 0-6 3 3 0 0 0 0 6M6 12h.01M18 12h.01",
    holds: "paid payments more-transfers",
    draw: |frame, scene| panel(&MoneyPanel { frame, scene }),
};

#[derive(Template)]
#[template(path = "pool/tabs/money.html")]
struct MoneyPanel<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
}

impl<'a> MoneyPanel<'a> {
    /// One row for each person, however many seats they have.
    fn accounts(&self) -> Vec<&'a Standing<'a>> {
        let (pool, mut seen) = (self.scene.view.pool, HashSet::new());
        let rows = self.scene.table.iter().take(self.scene.extent.players);
        rows.filter(|row| seen.insert(pool.person(row.id))).collect()
    }

    /// A line for each seat of the row's person.
    fn seats_of(&self, row: &Standing) -> String {
        let pool = self.scene.view.pool;
        let seats = pool.seats(pool.person(row.id)).into_iter().map(|seat| &**pool.player(seat));
        seats.collect::<Vec<&str>>().join("\n")
    }

    fn statement_of(&self, row: &Standing) -> Vec<StatementRow> {
        if self.scene.extent.itemised { self.scene.statement(row) } else { Vec::new() }
    }

    fn chart(&self) -> Option<Chart> {
        Chart::of_winnings(self.scene)
    }
}
