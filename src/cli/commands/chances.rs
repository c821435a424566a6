//! `zozketa chances`: who can still win, and what helps each most.

use crate::cli::grid::TextGrid;
use crate::cli::{Context, Failure};
use crate::games::chances::Chances;
use crate::report::View;
use crate::report::chances::ChancesReport;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long = "if", value_name = "TEAM")]
    supposed: Vec<String>,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let (pool, language) = (context.load(&arguments.pool)?, context.language);
    let view = View::new(&pool, language);
    let chances = Chances::of(&pool, &view.books, &arguments.supposed)?;
    let report = ChancesReport { view: &view, chances: &chances };
    if context.json {
        return context.out.json(&report.json());
    }
    let has_points = chances.seats.iter().any(|seat| seat.most.is_some());
    let has_needs = chances.seats.iter().any(|seat| !seat.needs.is_empty());
    let header = [
        Some(say!(language, "column-player")),
        Some(say!(language, "column-chance")),
        has_points.then(|| say!(language, "column-points")),
        has_points.then(|| say!(language, "chances-column-most")),
        has_needs.then(|| say!(language, "chances-column-need")),
    ];
    let columns = header.iter().flatten().count();
    let text_columns = [0, if has_needs { columns - 1 } else { 0 }];
    let mut grid = TextGrid::new(columns, &text_columns);
    header.iter().flatten().for_each(|heading| grid.push(heading));
    for (id, seat) in report.seats() {
        grid.push(pool.player(id));
        grid.push(report.figure(seat));
        if has_points {
            [seat.points, seat.most].into_iter().for_each(|points| grid.push(points.unwrap_or_default()));
        }
        if has_needs {
            grid.push(seat.needs.first().map(|need| report.need(need)).unwrap_or_default());
        }
    }
    context.out.title(&view)?;
    context.out.section(&report.heading(), grid.lines())?;
    context.out.paragraph(report.assumptions())
}
