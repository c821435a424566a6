//! The form that starts a pool, or corrects it before the lock.

mod bets;
mod cup;
pub mod edit;
mod link;
mod list;
pub mod new;
mod page;
mod players;
mod points;
mod present;

use std::collections::HashSet;

use super::Fault;
use super::typed::Typed;
use crate::draw::sha256;
use crate::import::StartList;
use crate::name::{Name, NameError};
use crate::pool::{Edit, People, Pool, Request, Setting, Setup};
use crate::system;
use players::Players;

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
    /// What makes an existing pool so.
    edit: Edit,
}

impl Understood {
    fn digest(&self) -> String {
        sha256(serde_json::to_vec(&self.pool.setup).unwrap_or_default())
    }

    /// Whether the form now says something else than its review showed. A script's has had no review.
    fn differs_from_review(&self, typed: &Typed) -> bool {
        typed.given("reviewed").is_some_and(|reviewed| reviewed != self.digest())
    }
}

/// A change of language keeps the form as it is, with its review if it had one.
fn is_only_redrawn(typed: &Typed) -> bool {
    typed.goes_back() && typed.given("reviewed").is_none()
}

/// Every part is tried, so that all that is wrong shows at once. Whatever the form leaves empty
/// stays as in `current`.
fn understand(typed: &Typed, pool: Option<&Pool>) -> Result<Understood, Vec<(Part, Fault)>> {
    let current = pool.map(|pool| &*pool.setup);
    let title = Name::parse(typed.text("title")).map_err(|fault| match fault {
        NameError::BlankName => Fault::FormNeedsTitle,
        other => other.into(),
    });
    let rules = bets::read(typed, current);
    // Rules that were refused may have been meant for picks, and then nobody is missing.
    let is_picked = match &rules {
        Ok(rules) => rules.picks.is_some(),
        Err(_) => typed.text("bets") == "porra" && points::are_picked(typed),
    };
    match (title, list::read(typed, current), players::read(typed, current, is_picked), rules) {
        (Ok(title), Ok(list), Ok(Players { seats, joining }), Ok(rules)) => {
            let players: Vec<Name> = seats.iter().map(|(person, _)| person.clone()).collect();
            let edit = Edit {
                title: Some(title.clone()),
                players: Some(players.clone()),
                seats: seats.clone(),
                entrants: list.given,
                fixtures: list.read.iter().flat_map(|read| &read.fixtures).cloned().collect(),
                list: list.edits,
                last_tier: Setting::exactly(list.last_tier),
                rules: (typed.text("bets") != "keep").then(|| rules.clone()),
                banker: bets::banker(typed, &rules),
                ..Edit::default()
            };
            let mut setup = Setup {
                title: title.clone(),
                players,
                entrants: list.entrants,
                last_tier: list.last_tier,
                rules,
                fixtures: Setup::fixtures_of(&edit.fixtures)
                    .map_err(|fault| vec![(Part::List, fault.into())])?,
                people: People { joining, ..People::default() },
            };
            let after = match pool {
                Some(pool) => pool.clone().granting(&Request::Edit(Box::new(edit.clone())), system::now()),
                None => (setup.seat(&seats).and_then(|()| setup.finished()))
                    .and_then(|setup| Pool::create(title, setup, system::now())),
            };
            let after = after.map_err(|fault| vec![(Part::Bets, fault.into())])?;
            if let Some(before) = pool.filter(|_| typed.given("drop-picks").is_none()) {
                check_picks_kept(before, &after).map_err(|fault| vec![(Part::Whole, fault)])?;
            }
            Ok(Understood { pool: after, read: list.read, edit })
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

/// It looks only at who has picked, so its answer gives no pick away.
fn check_picks_kept(before: &Pool, after: &Pool) -> Result<(), Fault> {
    const NAMED: usize = 20;
    let staying: HashSet<String> =
        after.setup.players.iter().filter(|_| after.is_picked()).map(Name::caseless).collect();
    let picked = before.players().filter(|id| before.squad(*id).is_some()).map(|id| before.player(id));
    let lost: Vec<&Name> = picked.filter(|player| !staying.contains(&player.caseless())).collect();
    match lost.len() {
        0 => Ok(()),
        count => {
            Err(Fault::FormLosesPicks { count, players: lost.into_iter().take(NAMED).cloned().collect() })
        }
    }
}
