//! `zozketa new`: starts a pool, and says what it understood.

use std::sync::Arc;

use crate::actions::{SetFeed, Viewer};
use crate::cli::options::{BetOptions, JoiningOptions, ListOptions, PlayerOptions};
use crate::cli::{Context, Failure};
use crate::import::StartList;
use crate::name::Name;
use crate::pool::{People, Pool, Setup};
use crate::report::View;
use crate::system;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[command(flatten)]
    field: ListOptions,
    #[command(flatten)]
    players: PlayerOptions,
    #[command(flatten)]
    bets: BetOptions,
    #[command(flatten)]
    joining: JoiningOptions,
    #[arg(long, value_name = "ZONE")]
    zone: Option<String>,
}

pub fn run(
    Arguments { pool, field, players, bets, joining, zone }: Arguments,
    context: &mut Context,
) -> Result<(), Failure> {
    let name = Name::parse(&pool)?;
    let seated = players.read(&field)?.unwrap_or_default();
    let list = field.list()?;
    let is_cup = list.as_ref().is_some_and(|list| !list.fixtures.is_empty());
    let rules = bets.rules(None, if is_cup { "cup" } else { "classic" })?;
    let mut list =
        list.or_else(|| (!rules.needs_list()).then(StartList::default)).ok_or(Failure::NeedsList)?;
    field.edits().apply(&mut list.entrants)?;
    let has_deadlines = rules.game().is_on_matches() || !rules.questions.is_empty();
    let mut setup = Setup {
        appearance: Default::default(),
        zone: zone
            .as_deref()
            .map(Name::parse)
            .transpose()?
            .or_else(|| system::zone().filter(|_| has_deadlines)),
        title: field.title()?.unwrap_or_else(|| name.clone()),
        players: seated.iter().map(|(person, _)| person.clone()).collect(),
        entrants: Arc::new(std::mem::take(&mut list.entrants)),
        last_tier: field.last_tier(),
        fixtures: Setup::fixtures_of(&list.fixtures)?,
        rules,
        people: People { joining: joining.edit()?.applied(None, system::now())?, ..People::default() },
    };
    setup.seat(&seated)?;
    let pool = Pool::create(name, setup.finished()?, system::now())?;
    let feed = field.source()?.filter(|_| !list.fixtures.is_empty());
    context.with_new_store(|mut store| {
        let key = store.create(&pool, None)?;
        feed.iter().try_for_each(|source| Viewer::Owner.run(&mut store, key, &SetFeed(Some(source.clone()))))
    })?;

    let view = View::new(&pool, context.language);
    if context.json {
        return context.out.json(&view.understood_json(&list.fixtures));
    }
    context.out.title(&view)?;
    context.out.setup(&view, Some(&list))?;
    context.out.paragraph(feed.map(|_| say!(view.language, "cup-results-will-come")))?;
    context.out.next_step(&view)
}
