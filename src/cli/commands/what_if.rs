//! `zozketa show --if`: the table that would follow a match's score.

use crate::cli::grid::TextGrid;
use crate::cli::{Context, Failure};
use crate::report::View;
use crate::report::games::what_if::what_if_typed;
use crate::report::table::moved;
use crate::words::say;

pub fn run(view: &View, subject: &str, score: &str, context: &mut Context) -> Result<(), Failure> {
    let (supposed, language) = (what_if_typed(view, subject, score)?, view.language);
    if context.json {
        return context.out.json(&supposed.json(view));
    }
    let header = [
        String::new(),
        String::new(),
        say!(language, "column-player"),
        say!(language, "column-points"),
        say!(language, "what-if-this-match"),
        say!(language, "column-prediction"),
    ];
    let mut grid = TextGrid::new(header.len(), &[1, 2, 5]);
    header.iter().for_each(|heading| grid.push(heading));
    for row in &supposed.rows {
        grid.push(row.rank);
        grid.push(moved(row.gained));
        grid.push(&row.player);
        grid.push(row.points);
        grid.push(format_args!("{:+}", row.added.0));
        grid.push(supposed.prediction_of(view, row));
    }
    context.out.title(view)?;
    context.out.section(&supposed.heading, grid.lines())
}
