//! `zozketa pay`: records that money changed hands.

use crate::cli::output::quoted;
use crate::cli::{Context, Failure};
use crate::pool::Request;
use crate::report::View;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    from: String,
    to: String,
    #[arg(allow_negative_numbers = true)]
    amount: String,
}

pub fn run(Arguments { pool, from, to, amount }: Arguments, context: &mut Context) -> Result<(), Failure> {
    let change = context.write(&pool, &Request::Pay { from, to, amount })?;
    if context.json {
        return context.out.json(&View::new(&change.after, context.language).payment_json(&change));
    }
    let repeat = change.entry().filter(|_| change.repeats_payment());
    context.reply(&change)?;
    let (language, pool) = (context.language, quoted(&change.after.name));
    context
        .out
        .paragraph(repeat.map(|entry| say!(language, "next-undo", pool = pool, entry = entry.number.0)))
}
