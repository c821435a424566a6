//! `zozketa settle`: who should pay whom.

use crate::cli::output::quoted;
use crate::cli::{Context, Failure};
use crate::report::View;
use crate::report::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long, value_name = "PLAYER")]
    banker: Option<String>,
    #[arg(long, conflicts_with = "json")]
    chat: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let pool = context.load(&arguments.pool)?;
    let view = View::new(&pool, context.language);
    let settlement = match &arguments.banker {
        Some(banker) => pool.settlement_through(&view.books, pool.find_player(banker)?),
        None => pool.settlement(&view.books),
    };
    if context.json {
        return context.out.json(&view.settlement_json(&settlement));
    }
    if arguments.chat {
        return context.out.lines([view.settlement_message(&settlement)]);
    }
    context.out.title(&view)?;
    context.out.lines(view.redraws())?;
    context.out.paragraph(view.settlement_lines(&settlement))?;
    context.out.paragraph(view.pot_lines())?;
    let to_pay = !settlement.transfers.is_empty();
    context.out.paragraph(to_pay.then(|| say!(view.language, "next-pay", pool = quoted(&pool.name))))
}
