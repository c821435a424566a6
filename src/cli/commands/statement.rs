//! `zozketa statement`: explains players' balances line by line.

use crate::cli::grid::columns;
use crate::cli::{Context, Failure};
use crate::report::Credits;
use crate::report::{StatementRow, Statements, View};
use crate::words::{isolated, say};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(value_name = "PLAYER")]
    players: Vec<String>,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let pool = context.load(&arguments.pool)?;
    let view = View::new(&pool, context.language);
    let players = Statements::named(&view, &arguments.players)?;
    if context.json {
        return context.out.json(&view.statements_json(&players));
    }
    context.out.title(&view)?;
    context.out.lines(view.redraws())?;
    for player in players.seats {
        let mut lines = Vec::new();
        if !view.game().shows_points() {
            lines = view.game().choices(&view, player);
        } else if let Some(tally) = &view.books.tally {
            let rows = Credits::of(&view)
                .statement(player)
                .into_iter()
                .map(|row| vec![view.figure(row.credit.points), row.text]);
            lines = columns(rows.collect(), &[1]);
            lines.push(say!(
                view.language,
                "statement-points",
                player = pool.player(player),
                points = tally.totals[player.0].0,
                figure = view.figure(tally.totals[player.0])
            ));
        }
        let has_account = pool.person(player) == player;
        if has_account && (!view.has_points() || view.books.has_money || !pool.payments.is_empty()) {
            lines.extend(view.has_points().then(String::new));
            lines.extend(money_lines(&view, view.statement(player)));
            lines.push(view.balance(player));
            lines.extend(view.keeping(player));
        }
        context.out.section(pool.player(player), lines)?;
    }
    for name in players.former {
        let lines = [money_lines(&view, view.former_statement(name)), vec![view.balance_of(name)]].concat();
        context
            .out
            .section(&format!("{} ({})", isolated(name), say!(view.language, "roster-former")), lines)?;
    }
    Ok(())
}

fn money_lines(view: &View, rows: Vec<StatementRow>) -> Vec<String> {
    let rows = rows.into_iter().flat_map(|row| {
        let notes = row.notes.into_iter().map(|note| vec![String::new(), note]);
        std::iter::once(vec![view.signed(row.amount), row.text]).chain(notes)
    });
    columns(rows.collect(), &[1])
}
