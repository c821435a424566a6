//! `zozketa demo`: plays an invented race or league, and never opens the user's database.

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
    #[arg(long, conflicts_with = "picks")]
    predict: bool,
    #[command(flatten)]
    server: ServerOptions,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let language = context.language;
    let mut store = Store::in_memory().map_err(Failure::Store)?;
    let key = match arguments.predict {
        true => demo::league(&mut store, Failure::Store)?,
        false => store.create(&demo::play::<Failure>(arguments.picks)?, None).map_err(Failure::Store)?,
    };
    if arguments.serve {
        return arguments.server.serve(store, Some(key), context);
    }
    let pool = store.load(key).map_err(Failure::Store)?;
    let view = View::new(&pool, language);
    if context.json {
        return context.out.json(&view.show_json());
    }
    let out = &mut context.out;
    let intro = match (arguments.picks, arguments.predict) {
        (true, _) => say!(language, "demo-picks-intro"),
        (_, true) => say!(language, "demo-predict-intro"),
        _ => say!(language, "demo-intro"),
    };
    out.section(&pool.setup.title, [intro])?;
    out.section(&say!(language, "heading-bets"), view.bets())?;
    match view.hands() {
        _ if arguments.predict => out.predictions(&view)?,
        Some(hands) if !arguments.picks => {
            out.section(&say!(language, "heading-draw"), view.draw_lines())?;
            out.hands(&hands, language)?;
        }
        _ => out.squads(&view)?,
    }
    out.results(&view)?;
    out.standings(&view)?;
    if view.books.is_finished() {
        out.section(&say!(language, "heading-settle"), view.settlement_lines(&pool.settlement(&view.books)))?;
    }
    out.section(&say!(language, "heading-your-turn"), [say!(language, "demo-next")])
}
