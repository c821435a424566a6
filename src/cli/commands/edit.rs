//! `zozketa edit`: corrects the players, the list or the bets before the lock.

use std::sync::Arc;

use clap::ArgGroup;

use crate::cli::options::{self, BetOptions, FieldOptions};
use crate::cli::{Context, Failure};
use crate::pool::{Fact, Setup};
use crate::report::View;

/// Amounts are stored worked out, so a new stake needs the rules that it scales.
#[derive(clap::Args)]
#[command(group(ArgGroup::new("scales").args(["stake", "currency", "stages"]).multiple(true).requires("rules")))]
pub struct Arguments {
    pool: String,
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    add_player: Vec<String>,
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    remove_player: Vec<String>,
    #[command(flatten)]
    field: FieldOptions,
    #[arg(long, conflicts_with = "top_tiers")]
    all_tiers: bool,
    #[command(flatten)]
    bets: BetOptions,
    #[arg(long, conflicts_with = "banker")]
    no_banker: bool,
}

pub fn run(arguments: Arguments, context: &mut Context) -> Result<(), Failure> {
    let Arguments { pool, field, bets, .. } = &arguments;
    let current = context.load(pool)?;
    let (list, players, title, banker) = (field.list()?, field.players()?, field.title()?, bets.banker()?);
    let added = options::names(&arguments.add_player)?;
    let rules = bets.rules.is_some().then(|| bets.rules(Some(current.rules()))).transpose()?;

    let change = context.write(pool, |pool, _| {
        pool.need_open()?;
        let old = Setup::clone(&pool.setup);
        let mut entrants = list.as_ref().map_or(&*old.entrants, |list| &list.entrants).clone();
        field.edits().apply(&mut entrants)?;
        let mut setup = Setup {
            title: title.unwrap_or(old.title),
            players: players.unwrap_or(old.players),
            entrants: Arc::new(entrants),
            last_tier: field.last_tier().or(old.last_tier).filter(|_| !arguments.all_tiers),
            rules: rules.unwrap_or_else(|| old.rules.clone()),
        };
        setup.rules.banker =
            banker.or(setup.rules.banker).or(old.rules.banker).filter(|_| !arguments.no_banker);
        arguments.remove_player.iter().try_for_each(|player| setup.remove_player(player))?;
        setup.players.extend(added);
        setup.finished().map(Fact::Edited)
    })?;

    let view = View::new(&change.after, context.language);
    if context.json {
        return context.out.json(&view.json(view.setup_json()));
    }
    context.reply(&change)?;
    context.out.setup(&view, list.as_ref())?;
    context.out.next_step(&view)
}
