//! Corrections to the set-up, before the lock.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::people::need_prizes_kept;
use crate::draw::{Entrant, Tier};
use crate::name::Name;
use crate::pool::cup::Match;
use crate::pool::rows::MatchRow;
use crate::pool::rules::Rules;
use crate::pool::{
    AppearanceEdit, ChoiceError, Fact, JoiningEdit, ListEdits, People, Pool, Refusal, Request, Setup,
};

/// Whatever an edit does not mention stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Edit {
    pub title: Option<Name>,
    /// Old names and new. The rest of the edit uses the new ones.
    pub rename_players: Vec<(Name, Name)>,
    pub players: Option<Vec<Name>>,
    pub remove_players: Vec<String>,
    pub add_players: Vec<Name>,
    /// How many seats these people have. Anyone else keeps those that are still listed.
    pub seats: Vec<(Name, usize)>,
    pub joining: JoiningEdit,
    pub entrants: Option<Arc<Vec<Entrant>>>,
    /// Those of the new list.
    pub fixtures: Vec<MatchRow>,
    pub list: ListEdits,
    pub last_tier: Setting<Tier>,
    /// New rules that name no banker keep the present one.
    pub rules: Option<Rules>,
    pub banker: Setting<Name>,
    pub zone: Setting<Name>,
    /// The sender knows that saved predictions or answers may go with it.
    pub discard_answers: bool,
    /// By itself, it is granted whenever it comes.
    pub appearance: AppearanceEdit,
}

/// What becomes of something that a pool may lack.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting<T> {
    #[default]
    Keep,
    Clear,
    Set(T),
}

impl<T: Clone> Setting<T> {
    /// For a form, where an empty box means none.
    pub fn exactly(value: Option<T>) -> Self {
        value.map_or(Self::Clear, Self::Set)
    }

    /// For a pair of flags, where neither means no change.
    pub fn flagged(value: Option<T>, clear: bool) -> Self {
        if clear { Self::Clear } else { value.map_or(Self::Keep, Self::Set) }
    }

    pub fn applied(&self, present: Option<T>) -> Option<T> {
        match self {
            Self::Keep => present,
            Self::Clear => None,
            Self::Set(value) => Some(value.clone()),
        }
    }
}

pub(crate) fn decide_edit(pool: &Pool, edit: &Edit, now: Timestamp) -> Result<Fact, Refusal> {
    let appearance = edit.appearance.applied(&pool.setup.appearance);
    let alone = Edit {
        appearance: edit.appearance.clone(),
        discard_answers: edit.discard_answers,
        ..Edit::default()
    };
    if edit.appearance != AppearanceEdit::default() && *edit == alone {
        return Ok(Fact::Appearance(appearance));
    }
    pool.need_people_open()?;
    let mut named = Cow::Borrowed(pool);
    for (old, new) in &edit.rename_players {
        named = Cow::Owned(
            named
                .into_owned()
                .granting(&Request::RenamePerson { old: old.to_string(), new: new.to_string() }, now)?,
        );
    }
    let (old, renamed) = (&*named.setup, edit.rename_players.clone());
    let mut entrants = edit.entrants.as_ref().unwrap_or(&old.entrants).to_vec();
    edit.list.apply(&mut entrants)?;
    let mut setup = Setup {
        title: edit.title.as_ref().unwrap_or(&old.title).clone(),
        players: edit.players.as_ref().unwrap_or(&old.players).clone(),
        entrants: Arc::new(entrants),
        last_tier: edit.last_tier.applied(old.last_tier),
        rules: edit.rules.as_ref().unwrap_or(&old.rules).clone(),
        fixtures: if edit.entrants.is_some() {
            Setup::fixtures_of(&edit.fixtures)?
        } else {
            old.fixtures.clone()
        },
        zone: edit.zone.applied(old.zone.clone()),
        appearance,
        people: People {
            seats: old.people.seats.clone(),
            joining: edit.joining.applied(old.people.joining, now)?,
        },
    };
    setup.drop_loose_seats();
    setup.rules.banker = edit.banker.applied(setup.rules.banker.or_else(|| old.rules.banker.clone()));
    edit.remove_players.iter().try_for_each(|player| setup.remove_player(player))?;
    setup.players.extend_from_slice(&edit.add_players);
    setup.seat(&edit.seats)?;
    let setup = setup.finished()?;
    let staying: HashSet<&Name> = setup.players.iter().collect();
    need_prizes_kept(&named, |seat| !staying.contains(named.player(seat)))?;
    // Which matches count can change only for those that are still open.
    if let Some((was, is)) = old.rules.game().play().asking().zip(setup.rules.game().play().asking()) {
        let has_begun = |game: &&Match| {
            game.is_over() || game.kick_off.and_then(|start| old.start_of(start)).is_some_and(|at| at <= now)
        };
        let is_changed = |game: &Match| was.counts(old, game) != is.counts(&setup, game);
        if pool.state().has_revealed() && pool.happened.cup.games().filter(has_begun).any(is_changed) {
            return Err(ChoiceError::RulesStand.into());
        }
    }
    let but_for_joining = Setup {
        people: People { joining: old.people.joining, ..setup.people.clone() },
        ..Setup::clone(&setup)
    };
    Ok(match setup.people.joining {
        _ if !renamed.is_empty() || pool.has_answers() && setup.entrants != old.entrants => {
            Fact::Relisted { places: pool.places_in(&setup.entrants), setup, renamed }
        }
        Some(joining) if but_for_joining == *old && *setup != *old => Fact::Joining(joining),
        _ => Fact::Edited(setup),
    })
}
