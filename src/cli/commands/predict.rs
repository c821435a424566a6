//! `zozketa predict`: one player's prediction or answers.

use crate::actions::Predict;
use crate::cli::{Context, Failure};
use crate::report::View;
use crate::report::predicted::typed_prediction;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    player: String,
    #[arg(value_name = "MATCH")]
    subject: String,
    #[arg(required = true, allow_negative_numbers = true)]
    prediction: Vec<String>,
    #[arg(long)]
    joker: bool,
    #[arg(long)]
    late: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let Arguments { pool, player, subject, prediction, joker, late } = arguments;
    let rows = typed_prediction(&player, &subject, &prediction, joker);
    let saved = context.run(&pool, &Predict { rows: &rows, is_late: late, known: None })?;
    let view = View::new(&saved.change.after, context.language);
    let lines = view.predicted().echo(&saved.change, &saved.saves);
    if context.json {
        return context.out.json(&view.change_json_with(&saved.change, serde_json::json!({ "text": lines })));
    }
    context.out.paragraph(lines)
}
