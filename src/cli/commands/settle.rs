//! `zozketa settle`: who should pay whom.

use std::collections::HashSet;

use crate::actions::{self, Viewer};
use crate::cli::output::quoted;
use crate::cli::{Context, Failure};
use crate::pool::Party;
use crate::store::payees;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long, value_name = "PLAYER")]
    banker: Option<String>,
    #[arg(long, conflicts_with = "json")]
    chat: bool,
    #[arg(long, conflicts_with_all = ["json", "chat"])]
    remind: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let pool = context.load(&arguments.pool)?;
    let view = context.fed_view(&pool)?;
    let settlement = match &arguments.banker {
        Some(banker) => pool.settlement_through(&view.books, pool.find_person(banker)?),
        None => pool.settlement(&view.books),
    };
    if context.json {
        return context.out.json(&view.settlement_json(&settlement));
    }
    if arguments.chat {
        return context.chat(&pool, view.settlement_message(&settlement));
    }
    if arguments.remind {
        return context.chat(&pool, view.reminder(&settlement));
    }
    context.out.title(&view)?;
    context.out.lines(view.redraws())?;
    context.out.lines(view.stale_line())?;
    context.out.paragraph(view.settlement_lines(&settlement))?;
    let details = context.with_store(|store| {
        actions::pay_details(&store, store.find(&arguments.pool)?, &Viewer::Owner, &pool, &[])
    })?;
    let paid: HashSet<&Party> = settlement.transfers.iter().map(|line| &line.to).collect();
    context.out.paragraph(payees(&pool).filter(|(party, _)| paid.contains(party)).filter_map(
        |(party, _)| {
            Some(say!(
                view.language,
                "pay-to-line",
                player = view.party(&party),
                details = details.get(&party)?.to_string()
            ))
        },
    ))?;
    context.out.paragraph(pool.claims.iter().map(|claim| {
        say!(
            view.language,
            "claim-to-confirm",
            claim = view.claim(claim),
            pool = quoted(&pool.name),
            entry = claim.entry.0
        )
    }))?;
    let cash = view.cash_line().filter(|_| !pool.payments.is_empty());
    context.out.paragraph(view.pot_lines().into_iter().chain(cash))?;
    if view.needs_organiser() {
        context.out.next_step(&view)?;
    }
    let to_pay = !settlement.transfers.is_empty();
    context.out.paragraph(to_pay.then(|| say!(view.language, "next-pay", pool = quoted(&pool.name))))
}
