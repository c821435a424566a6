//! `zozketa demo`: plays an invented race, and never opens the user's database.

use super::serve::ServerOptions;
use crate::cli::{Context, Failure};
use crate::demo;
use crate::report::View;
use crate::store::Store;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(long)]
    serve: bool,
    #[arg(long)]
    picks: bool,
    #[command(flatten)]
    server: ServerOptions,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let language = context.language;
    let pool = demo::play::<Failure>(arguments.picks)?;
    if arguments.serve {
        let mut store = Store::in_memory().map_err(Failure::Store)?;
        let key = store.create(&pool, None).map_err(Failure::Store)?;
        return arguments.server.serve(store, Some(key), context);
    }
    let view = View::new(&pool, language);
    if context.json {
        return context.out.json(&view.show_json());
    }
    let out = &mut context.out;
    let intro =
        if arguments.picks { say!(language, "demo-picks-intro") } else { say!(language, "demo-intro") };
    out.section(&pool.setup.title, [intro])?;
    out.section(&say!(language, "heading-bets"), view.bets())?;
    if !arguments.picks {
        out.section(&say!(language, "heading-draw"), view.draw_lines())?;
    }
    match view.hands() {
        Some(hands) if !arguments.picks => out.hands(&hands, language)?,
        _ => out.squads(&view)?,
    }
    out.results(&view)?;
    out.standings(&view)?;
    out.section(&say!(language, "heading-settle"), view.settlement_lines(&pool.settlement(&view.books)))?;
    out.section(&say!(language, "heading-your-turn"), [say!(language, "demo-next")])
}
