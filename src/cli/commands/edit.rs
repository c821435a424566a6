//! `zozketa edit`: corrects the players, the list or the bets before the lock, and the note or the colour at any time.

use std::sync::Arc;

use clap::ArgGroup;

use crate::cli::options::{AppearanceOptions, BetOptions, JoiningOptions, ListOptions, PlayerOptions};
use crate::cli::{Context, Failure, people};
use crate::name::Name;
use crate::pool::{Edit, Fact, Request, Setting};
use crate::report::View;

/// Amounts are stored worked out, so a new stake needs the rules that it scales.
#[derive(clap::Args)]
#[command(group(ArgGroup::new("scales").args(["stake", "buy_in_per", "currency", "stages"]).multiple(true).requires("rules")))]
pub struct Arguments {
    pool: String,
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    add_player: Vec<String>,
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    remove_player: Vec<String>,
    #[command(flatten)]
    field: ListOptions,
    #[command(flatten)]
    players: PlayerOptions,
    #[arg(long, conflicts_with = "top_tiers")]
    all_tiers: bool,
    #[command(flatten)]
    bets: BetOptions,
    #[arg(long, conflicts_with = "banker")]
    no_banker: bool,
    #[command(flatten)]
    joining: JoiningOptions,
    #[arg(long, value_name = "ZONE")]
    zone: Option<String>,
    #[command(flatten)]
    appearance: AppearanceOptions,
    #[arg(long)]
    discard_answers: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let Arguments { pool, field, bets, .. } = &arguments;
    let current = context.with_store(|store| store.load(store.find(pool)?))?;
    let seated = arguments.players.read(field)?;
    let list = field.list()?;
    let appearance = arguments.appearance.edit()?;
    let occasion = appearance.occasion.unwrap_or(current.occasion());
    let edit = Edit {
        players: seated.as_ref().map(|seated| seated.iter().map(|(person, _)| person.clone()).collect()),
        seats: seated.unwrap_or_default(),
        rename_players: Vec::new(),
        discard_answers: arguments.discard_answers,
        appearance,
        joining: arguments.joining.edit()?,
        title: field.title()?,
        remove_players: arguments.remove_player.clone(),
        add_players: people::names(&arguments.add_player)?,
        entrants: list.as_ref().map(|list| Arc::new(list.entrants.clone())),
        fixtures: list.iter().flat_map(|list| &list.fixtures).cloned().collect(),
        list: field.edits(),
        last_tier: Setting::flagged(field.last_tier(), arguments.all_tiers),
        rules: bets.rules.is_some().then(|| bets.rules(Some(current.rules()), Some(occasion))).transpose()?,
        banker: Setting::flagged(bets.banker()?, arguments.no_banker),
        zone: Setting::flagged(arguments.zone.as_deref().map(Name::parse).transpose()?, false),
    };
    let change = context.write(pool, &Request::Edit(Box::new(edit)))?;

    let view = View::new(&change.after, context.language);
    if context.json {
        return context.out.json(&view.understood_json(list.as_ref().map_or(&[], |list| &list.fixtures)));
    }
    context.reply(&change)?;
    if matches!(change.asked, Fact::Appearance(_)) {
        return Ok(());
    }
    context.out.setup(&view, list.as_ref())?;
    context.out.next_step(&view)
}
