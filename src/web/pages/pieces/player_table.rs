//! Some rows of the players' table, with whichever columns the game and the pool's data give it.

use askama::Template;

use crate::report::Standing;
use crate::report::columns::{ColumnWeight, TableColumn};
use crate::web::layout::frame::Frame;
use crate::web::pages::scene::Scene;

#[derive(Template)]
#[template(path = "pool/pieces/table.html")]
pub struct PlayerTable<'a> {
    frame: &'a Frame,
    scene: &'a Scene<'a>,
    rows: &'a [Standing<'a>],
    /// Each column's heading and class, with its cell in each row.
    columns: Vec<(String, &'static str, Vec<String>)>,
}

impl<'a> PlayerTable<'a> {
    pub fn new(frame: &'a Frame, scene: &'a Scene<'a>, rows: &'a [Standing<'a>]) -> Self {
        let filled = |column: TableColumn| {
            let class = match column.weight {
                ColumnWeight::Minor => "soft",
                ColumnWeight::Latest => "today",
                ColumnWeight::Main => "sum",
            };
            let cells = rows.iter().map(|row| column.of(row)).collect();
            (column.heading, class, cells)
        };
        // Every page of a table has the same columns, so that a script can bring a row from another.
        let is_used = |column: &TableColumn| scene.table.iter().any(|row| !column.of(row).is_empty());
        let columns = TableColumn::all(scene.view).into_iter().filter(is_used).map(filled).collect();
        Self { frame, scene, rows, columns }
    }

    fn has_ranks(&self) -> bool {
        self.scene.table.iter().any(|row| row.is_placed)
    }

    fn has_entrants(&self) -> bool {
        self.scene.view.game().lists_entrants()
    }

    fn class_of(&self, row: &Standing) -> &'static str {
        match row.rank {
            _ if row.is_out() => "gone-out",
            1 if row.is_placed => "first",
            _ if row.points.is_none() && row.still_in == 0 && !self.scene.contention.is_over => "gone-out",
            _ => "",
        }
    }
}
