//! `zozketa new`: starts a pool, and says what it understood.

use std::sync::Arc;

use super::feed::has_key;
use crate::actions::{SetFeed, Viewer};
use crate::cli::options::{AppearanceOptions, BetOptions, JoiningOptions, ListOptions, PlayerOptions};
use crate::cli::output::quoted;
use crate::cli::{Context, Failure};
use crate::feed::{self, CompetitionEdition};
use crate::import::StartList;
use crate::name::Name;
use crate::occasion::Occasion;
use crate::pool::{Appearance, People, Pool, Setup};
use crate::report::{MatchProvider, View};
use crate::system;
use crate::words::say;

#[derive(clap::Args)]
pub struct Arguments {
    pool: String,
    #[command(flatten)]
    field: ListOptions,
    #[arg(long, value_name = "NAME", conflicts_with_all = ["list", "riders"])]
    competition: Option<String>,
    #[command(flatten)]
    appearance: AppearanceOptions,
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
    Arguments { pool, mut field, competition, appearance, players, bets, joining, zone }: Arguments,
    context: &mut Context,
) -> Result<(), Failure> {
    let name = Name::parse(&pool)?;
    let seated = players.read(&field)?.unwrap_or_default();
    let edition = competition.map(|name| CompetitionEdition::find(&name, feed::today())).transpose()?;
    let mut appearance = appearance.edit()?.applied(&Appearance::default());
    if let Some(edition) = edition {
        field = field.fetched_from(edition.address(has_key()));
        appearance.occasion.get_or_insert(edition.occasion());
    }
    let list = field.list().map_err(|failure| match (failure, edition) {
        (Failure::Feed(cause), Some(edition)) => edition.failed(cause, context.language).into(),
        (failure, _) => failure,
    })?;
    let is_cup = list.as_ref().is_some_and(|list| !list.fixtures.is_empty());
    let occasion = appearance.occasion.or(is_cup.then_some(Occasion::FootballCup));
    let rules = bets.rules(None, occasion)?;
    let usual_title = edition.map(|edition| Name::parse(&edition.name(context.language))).transpose()?;
    let mut list =
        list.or_else(|| (!rules.needs_list()).then(StartList::default)).ok_or(Failure::NeedsList)?;
    field.edits().apply(&mut list.entrants)?;
    let has_deadlines = rules.game().is_on_matches() || !rules.questions.is_empty();
    let mut setup = Setup {
        appearance,
        zone: zone
            .as_deref()
            .or(edition.map(|edition| edition.zone))
            .map(Name::parse)
            .transpose()?
            .or_else(|| system::zone().filter(|_| has_deadlines)),
        title: field.title()?.or(usual_title).unwrap_or_else(|| name.clone()),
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
    let notice = (bets.rules.is_none() && occasion.is_none()).then(|| {
        let stake = quoted(bets.stake.as_deref().unwrap_or("5"));
        say!(view.language, "new-is-classic", pool = quoted(&pool.name), stake = stake)
    });
    if context.json {
        let mut json = view.understood_json(&list.fixtures);
        notice.into_iter().for_each(|notice| json["notice"] = notice.into());
        return context.out.json(&json);
    }
    context.out.title(&view)?;
    context.out.setup(&view, Some(&list))?;
    context.out.paragraph(notice)?;
    let provider = feed.as_ref().and_then(|feed| MatchProvider::at(&feed.address));
    let about_source =
        provider.into_iter().flat_map(|it| [it.freshness(view.language), it.credit(view.language)]);
    context.out.paragraph(
        feed.map(|_| say!(view.language, "cup-results-will-come")).into_iter().chain(about_source),
    )?;
    context.out.next_step(&view)
}
