//! The form that starts a pool, or corrects it before the lock.

mod bets;
pub mod edit;
mod list;
pub mod new;
mod page;
mod present;

use std::sync::Arc;

use super::Fault;
use super::typed::Typed;
use crate::import::{self, Columns, StartList};
use crate::name::{Name, NameError};
use crate::pool::{Pool, Setup};
use crate::system;

/// The parts of the form, each of which shows its own refusal.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Title,
    List,
    Players,
    Bets,
    Whole,
}

/// What the form was understood to say.
struct Understood {
    /// Not yet stored.
    pool: Pool,
    /// None where the list is kept as it was.
    read: Option<StartList>,
}

/// Every part is tried, so that all that is wrong shows at once. Whatever the form leaves empty
/// stays as in `current`.
fn understand(typed: &Typed, current: Option<&Setup>) -> Result<Understood, Vec<(Part, Fault)>> {
    let title = Name::parse(typed.text("title")).map_err(|fault| match fault {
        NameError::BlankName => Fault::FormNeedsTitle,
        other => other.into(),
    });
    match (title, list::read(typed, current), players(typed, current), bets::read(typed, current)) {
        (Ok(title), Ok(list), Ok(players), Ok(rules)) => {
            let setup = Setup {
                title: title.clone(),
                players,
                entrants: Arc::new(list.entrants),
                last_tier: list.last_tier,
                rules,
            };
            let pool = setup.finished().and_then(|setup| Pool::create(title, setup, system::now()));
            pool.map(|pool| Understood { pool, read: list.read })
                .map_err(|fault| vec![(Part::Bets, fault.into())])
        }
        (title, list, players, bets) => {
            let faults = [
                (Part::Title, title.err()),
                (Part::List, list.err()),
                (Part::Players, players.err()),
                (Part::Bets, bets.err()),
            ];
            Err(faults.into_iter().filter_map(|(part, fault)| Some((part, fault?))).collect())
        }
    }
}

fn players(typed: &Typed, current: Option<&Setup>) -> Result<Vec<Name>, Fault> {
    // A name that is already in the pool is never read again as a header or a list.
    let lines = typed.lines("players");
    let known = |line: &String| current?.players.iter().find(|player| ***player == **line).cloned();
    let mut players: Vec<Name> = lines.iter().filter_map(known).collect();
    let rest: Vec<String> = lines.into_iter().filter(|line| known(line).is_none()).collect();
    if !rest.is_empty() {
        players.extend(import::players(rest.join("\n").as_bytes(), &Columns::default())?);
    }
    crate::pool::check_players(&players)?;
    Ok(players)
}
