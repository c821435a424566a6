//! `zozketa pay-to`: stores how someone likes to be paid.

use crate::actions::SetPayTo;
use crate::cli::{Context, Failure};
use crate::money::PayTo;
use crate::report::View;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    name: String,
    // An IBAN or a phone number is often typed with spaces and no quotes.
    #[arg(required_unless_present = "forget")]
    details: Vec<String>,
    #[arg(long, conflicts_with = "details")]
    forget: bool,
}

pub fn run(
    Arguments { pool, name, details, forget }: Arguments,
    context: &mut Context,
) -> Result<(), Failure> {
    let details = (!forget).then(|| PayTo::parse(&details.join(" "))).transpose()?;
    let ((change, player), language) =
        (context.run(&pool, &SetPayTo { person: name, details: details.clone() })?, context.language);
    let view = View::new(&change.after, language);
    match context.json {
        true => context.out.json(&view.pay_to_json(&player, details.as_ref())),
        false => context.out.lines([view.pay_to_line(&player, details.as_ref())]),
    }
}
