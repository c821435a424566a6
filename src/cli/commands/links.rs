//! `zozketa links`: a pool's addresses on the server.

use crate::actions::{ReplaceLinks, SharedLink, Viewer};
use crate::cli::grid::columns;
use crate::cli::{Context, Failure};
use crate::pool::Phase;
use crate::report::View;
use crate::system;
pub use crate::web::api::Links;
use crate::words::say;

use crate::web::{self, Site};

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[arg(long, value_name = "URL", env = "ZOZKETA_URL")]
    url: Option<String>,
    #[arg(long)]
    personal: bool,
    #[arg(long, conflicts_with_all = ["json", "personal"])]
    chat: bool,
    #[arg(long, value_name = "organiser|players|join", hide_possible_values = true)]
    replace: Vec<SharedLink>,
    #[arg(long, value_name = "NAME")]
    replace_personal: Vec<String>,
}

pub fn site(url: &str) -> Result<Site, Failure> {
    Site::parse(url).ok_or_else(|| Failure::BadPublicUrl { text: url.to_owned() })
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let served = || context.with_store(|store| store.address());
    let url = arguments.url.filter(|url| !url.trim().is_empty()).map_or_else(served, |url| Ok(Some(url)))?;
    let site = url.map_or(Ok(Site::listening_on(web::USUAL_ADDRESS)), |url| site(&url))?;
    let language = context.language;
    let replace = ReplaceLinks { shared: arguments.replace, people: arguments.replace_personal, next: None };
    if !(replace.shared.is_empty() && replace.people.is_empty()) {
        context.run(&arguments.pool, &replace)?;
    }
    let (pool, links) = context.with_store(|mut store| {
        let key = store.find(&arguments.pool)?;
        let pool = store.load(key)?;
        Links::of(&mut store, key, &Viewer::Owner, &pool, &site).map(|links| (pool, links))
    })?;
    if context.json {
        return context.out.json(&links);
    }
    if arguments.chat {
        pool.need_joining(system::now())?;
        return context.out.lines([View::new(&pool, language).invitation(&links.join, system::now())]);
    }
    context.out.lines([links.text(language)])?;
    context
        .out
        .lines((pool.phase() == Phase::Open).then(|| say!(language, "links-join", join = links.join)))?;
    if arguments.personal || !replace.people.is_empty() {
        let rows = links.personal.into_iter().map(|own| vec![format!("  {}", own.player), own.link]);
        context
            .out
            .lines([say!(language, "links-personal")].into_iter().chain(columns(rows.collect(), &[0, 1])))?;
    }
    Ok(())
}
