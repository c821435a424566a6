//! What was understood of the form, to be read before it is saved.

use super::{Understood, link};
use crate::draw::Entrant;
use crate::name::Name;
use crate::pool::{Pool, Slot, TimedSlot};
use crate::report::{MatchProvider, View, edits};
use crate::system;
use crate::web::forms::data::FormData;
use crate::words::{Language, say};

/// Entrants, and players, shown for checking.
const PREVIEW: usize = 500;

pub struct Review<'a> {
    pub warnings: Vec<String>,
    pub list: Vec<String>,
    pub entrants: &'a [Entrant],
    pub players: &'a [Name],
    pub bets: Vec<String>,
    /// Whether the list is dealt or picked from, and has numbers, teams or tiers that matter.
    pub has_columns: bool,
    /// Saving goes ahead only while the form still says this.
    pub digest: &'a str,
    /// Whether a save was stopped, because the form had changed since its last review.
    pub again: bool,
}

impl<'a> Review<'a> {
    /// `before` is None for a new pool.
    pub fn new(
        understood: &'a Understood,
        before: Option<&Pool>,
        typed: &FormData,
        language: Language,
    ) -> Self {
        let Understood { pool, read, edit, digest } = understood;
        let (view, entrants, players) =
            (View::for_page(pool, language), &pool.setup.entrants, &pool.setup.players);
        let changes = before.filter(|before| before.setup != pool.setup).into_iter();
        let address = link::address(typed);
        let provider = address.as_deref().and_then(|address| MatchProvider::at(&address.parse().ok()?));
        let is_plain = |it: &Entrant| it.number.is_none() && it.team.is_none() && it.tier == entrants[0].tier;
        let mut understood = view.understood(read.as_ref());
        // The page lists the players one by one, in place of this last line.
        understood.pop_if(|_| !players.is_empty() && !pool.is_picked());
        Self {
            warnings: warnings(before, pool, language),
            list: changes
                .flat_map(|before| edits(&before.setup, &pool.setup, &edit.rename_players, &view))
                .chain(understood)
                .chain(view.joining_lines(system::now()))
                .chain(address.map(|_| say!(language, "cup-results-will-come")))
                .chain(provider.map(|provider| provider.freshness(language)))
                .collect(),
            entrants: &entrants[..entrants.len().min(PREVIEW)],
            players: &players[..players.len().min(PREVIEW)],
            bets: view.bets(),
            has_columns: !pool.starts_at_once() && !entrants.iter().all(is_plain),
            digest,
            again: typed.text("step") == "save",
        }
    }
}

/// What is allowed, and probably not meant.
fn warnings(before: Option<&Pool>, after: &Pool, language: Language) -> Vec<String> {
    let (agenda, now) = (after.agenda(), system::now());
    let has_no_matches = after.rules().game().is_on_matches() && agenda.rounds.is_empty();
    // Unless it has a time of its own, a question that is added in mid-season closed with the first kick-off.
    let is_born_closed = |timed: &&TimedSlot| {
        let is_new = before.is_none_or(|before| before.agenda().position(&timed.slot).is_none());
        matches!(timed.slot, Slot::Question(_)) && is_new && !after.state().is_open(timed, now)
    };
    let closed = language
        .some(agenda.slots.iter().filter(is_born_closed).map(|it| language.entrant(after.subject(&it.slot))));
    let warnings = [
        has_no_matches.then(|| say!(language, "asking-no-fixtures")),
        (!closed.is_empty()).then(|| say!(language, "asking-closed-at-once", questions = closed)),
    ];
    warnings.into_iter().flatten().collect()
}
