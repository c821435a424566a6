//! The form that starts a pool, or corrects it for as long as it can change.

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
mod predict;
mod present;
mod questions;
pub mod successor;
mod warnings;
pub mod zone;

pub use link::{HeldKeys, KEY as FEED_KEY};

use super::Fault;
use super::forms::data::FormData;
use crate::draw::sha256;
use crate::import::StartList;
use crate::name::{Name, NameError};
use crate::pool::rules::Rules;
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
    /// By its number in the form.
    Question(usize),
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

/// The bets with their questions. A rules file brings its own.
fn read_rules(
    typed: &FormData,
    present: Option<&Rules>,
    shown: Option<&Setup>,
) -> Result<Rules, Vec<(Part, Fault)>> {
    let bets = match present.zip(shown) {
        Some((now, shown)) => bets::read(&changes::with_present_bets(typed, &shown.rules, now), present),
        None => bets::read(typed, None),
    };
    let bets = bets.map_err(|fault| vec![(Part::Bets, fault)]);
    if typed.text("bets") == "file" {
        return bets;
    }
    match (bets, questions::read(typed, shown, present)) {
        (Ok(_), Ok(questions)) if questions.is_empty() && typed.text("bets") == "questions" => {
            Err(vec![(Part::Question(1), Fault::FormNeedsQuestion)])
        }
        (Ok(bets), Ok(questions)) => Ok(questions::added_to(bets, questions)),
        (bets, questions) => Err(bets.err().into_iter().chain(questions.err()).flatten().collect()),
    }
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
    let rules = read_rules(typed, pool.map(Pool::rules), current);
    // Rules that were refused may have been meant for a game that needs no players yet, or no list.
    let (may_be_few, needs_list) = match (&rules, typed.text("bets")) {
        (Ok(rules), _) => (rules.game().is_picked() || rules.game().starts_at_once(), rules.needs_list()),
        (Err(_), "porra") => (points::are_picked(typed), true),
        (Err(_), kind) => (["predict", "questions"].contains(&kind), kind != "questions"),
    };
    match (
        title,
        list::read(typed, pool.map(|pool| &*pool.setup), needs_list),
        players::read(typed, current, may_be_few),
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
                zone: zone::read(typed, &rules, current).map_err(|fault| vec![(Part::Bets, fault)])?,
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
                        appearance: Default::default(),
                        title: title.clone(),
                        players,
                        entrants,
                        last_tier,
                        rules,
                        fixtures,
                        people,
                        zone: whole.zone.applied(None),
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
            let faults =
                [(Part::Title, title.err()), (Part::List, list.err()), (Part::Players, players.err())];
            let faults = faults.into_iter().filter_map(|(part, fault)| Some((part, fault?)));
            Err(faults.chain(bets.err().into_iter().flatten()).collect())
        }
    }
}
