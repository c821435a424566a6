//! The form that starts a pool, or corrects it before the lock.

mod bets;
mod changes;
mod cup;
pub mod edit;
mod link;
mod list;
pub mod new;
mod page;
mod players;
mod points;
mod present;
pub mod successor;

pub use link::{HeldKeys, KEY as FEED_KEY};

use super::Fault;
use super::forms::data::FormData;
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
    /// All that the form says of a new pool, or what it changes of one that exists.
    edit: Edit,
    /// Of what the form says, which nobody else's entry changes.
    digest: String,
}

impl Understood {
    /// Nothing is saved that was not reviewed.
    fn differs_from_review(&self, typed: &FormData) -> bool {
        typed.text("reviewed") != self.digest
    }
}

/// A change of language keeps the form as it is, with its review if it had one.
fn is_only_redrawn(typed: &FormData) -> bool {
    typed.goes_back() && typed.given("reviewed").is_none()
}

/// Every part is tried, so that all that is wrong shows at once. Whatever the sender left as it was shown
/// stays as it now is in `pool`.
fn understand(typed: &FormData, pool: Option<&Pool>) -> Result<Understood, Vec<(Part, Fault)>> {
    let shown = pool.map(|pool| typed.shown(pool));
    let current = shown.as_ref().map(|shown| &*shown.setup);
    let title = Name::parse(typed.text("title")).map_err(|fault| match fault {
        NameError::BlankName => Fault::FormNeedsTitle,
        other => other.into(),
    });
    let rules = match pool.zip(current) {
        Some((pool, shown)) => {
            bets::read(&changes::with_present_bets(typed, &shown.rules, pool.rules()), current)
        }
        None => bets::read(typed, None),
    };
    // Rules that were refused may have been meant for picks, and then nobody is missing.
    let has_choices = match &rules {
        Ok(rules) => rules.game().has_choices(),
        Err(_) => typed.text("bets") == "porra" && points::are_picked(typed),
    };
    match (
        title,
        list::read(typed, pool.map(|pool| &*pool.setup)),
        players::read(typed, current, has_choices),
        rules,
    ) {
        (Ok(title), Ok(list), Ok(Players { seats, joining }), Ok(rules)) => {
            let players: Vec<Name> = seats.iter().map(|(person, _)| person.clone()).collect();
            let whole = Edit {
                title: Some(title.clone()),
                players: Some(players.clone()),
                seats,
                entrants: list.given,
                fixtures: list.read.iter().flat_map(|read| &read.fixtures).cloned().collect(),
                list: list.edits,
                last_tier: Setting::exactly(list.last_tier),
                banker: bets::banker(typed, &rules),
                rules: Some(rules.clone()),

                ..Edit::default()
            };
            let fixtures =
                Setup::fixtures_of(&whole.fixtures).map_err(|fault| vec![(Part::List, fault.into())])?;
            let (edit, after) = match pool.zip(shown.as_deref()) {
                Some((pool, shown)) => {
                    let edit = changes::only(whole, shown, pool);
                    (edit.clone(), pool.clone().granting(&Request::Edit(Box::new(edit)), system::now()))
                }
                None => {
                    let (entrants, last_tier, people) =
                        (list.entrants, list.last_tier, People { joining, ..People::default() });
                    let mut setup = Setup {
                        title: title.clone(),
                        players,
                        entrants,
                        last_tier,
                        rules,
                        fixtures,
                        people,
                        zone: None,
                    };
                    let setup = setup.seat(&whole.seats).and_then(|()| setup.finished());
                    (whole, setup.and_then(|setup| Pool::create(title, setup, system::now())))
                }
            };
            let after = after.map_err(|fault| vec![(Part::Bets, fault.into())])?;
            if let Some(before) = pool.filter(|_| typed.given("drop-picks").is_none()) {
                changes::check_picks_kept(before, &after).map_err(|fault| vec![(Part::Whole, fault)])?;
            }
            let digest = sha256(serde_json::to_vec(&(&edit, joining)).unwrap_or_default());
            Ok(Understood { pool: after, read: list.read, edit, digest })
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
