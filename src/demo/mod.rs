//! An invented race, played through the same code as a real one.

mod league;

use std::sync::Arc;

pub use league::league;

use crate::draw::sha256;
use crate::games::sweepstake::Opening;
use crate::import::{self, Columns, ImportError, SquadsError};
use crate::name::{Name, NameError};
use crate::pool::rules::{Preset, RawValue, RulesDraft, RulesError};
use crate::pool::{Pool, Refusal, Request, Setup};
use crate::system;

const START_LIST: &[u8] = include_bytes!("../../examples/startlist.csv");
const WINNERS: &[u8] = include_bytes!("../../examples/results.csv");
const PORRA: &str = include_str!("../../examples/rules/porra.toml");
const PICKS: &[u8] = include_bytes!("../../examples/picks.csv");
const TOP_FIVE: &[u8] = include_bytes!("../../examples/top-five.csv");
const PLAYERS: [&str; 5] = ["Ane", "Jon", "Miren", "Koldo", "Maite"];
/// They abandon before this stage.
const OUT: ([&str; 2], &str) = (["Lars Østergård", "44"], "3");

/// The pool after the last result, before anyone has paid: dealt under the original bets, or else picked.
pub fn play<E>(picked: bool) -> Result<Pool, E>
where
    E: From<Refusal> + From<ImportError> + From<SquadsError> + From<RulesError> + From<NameError>,
{
    let setup = Setup {
        appearance: Default::default(),
        zone: None,
        title: Name::parse("Itzuli Txikia")?,
        players: PLAYERS.into_iter().filter(|_| !picked).map(Name::parse).collect::<Result<_, _>>()?,
        entrants: Arc::new(import::start_list(START_LIST, &Columns::default())?.entrants),
        fixtures: Arc::default(),
        last_tier: None,
        people: Default::default(),
        rules: if picked { RulesDraft::parse(PORRA)? } else { original_bets()? }.resolve()?,
    };
    let pool = Pool::create(Name::parse("demo")?, setup.finished()?, system::now())?;
    let mut requests = match &pool.rules().picks {
        Some(picks) => {
            let rows = import::squads(PICKS, &Columns::default(), &pool.directory(), picks.into())?.rows;
            vec![Request::Picks { rows }, Request::Close]
        }
        None => vec![Request::Deal(Opening::Local(sha256("demo")))],
    };
    let results = import::results(if picked { TOP_FIVE } else { WINNERS }, &Columns::default())?.rows;
    for rows in results.chunk_by(|a, b| a.event == b.event) {
        if rows[0].event == OUT.1 {
            requests.push(Request::Out {
                who: OUT.0.map(str::to_owned).into(),
                rows: Vec::new(),
                from: None,
            });
        }
        requests.push(Request::Results { rows: rows.to_vec() });
    }
    Ok(requests.iter().try_fold(pool, |pool, request| pool.granting(request, system::now()))?)
}

fn original_bets() -> Result<RulesDraft, RulesError> {
    let mut draft = Preset::Classic.draft()?;
    draft.set_stake("5")?;
    Ok(RulesDraft { currency: Some(RawValue::typed("ESP")), stages: Some(RawValue::typed("5")), ..draft })
}
