//! A team that is not on the list may have the fixtures of one that is, as a play-off's winner does.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::name::excerpt;
use crate::pool::cup::{CupError, Match};
use crate::pool::names::{LookupError, country};
use crate::pool::rows::{MatchRow, TeamRow};
use crate::pool::{Pool, Refusal, Winner};

/// Two kick-offs nearer than this differ only in their time zones.
const SAME_DAY_HOURS: i64 = 12;

type Teams<'t> = HashMap<&'t str, Result<Winner, Refusal>>;

/// Where an unknown team has taken the place of one entrant, that entrant becomes the only suggestion.
pub(super) fn suggest_places(pool: &Pool, rows: &[MatchRow], teams: &mut Teams) {
    let named: HashSet<&Winner> = teams.values().flatten().collect();
    let unknown = teams.iter().filter_map(|(text, team)| match team {
        Err(Refusal::Cup(CupError::UncertainTeam { cause, .. })) => Some((*text, cause)),
        _ => None,
    });
    let taken = unknown.filter_map(|(text, cause)| {
        let mut places = places_taken(pool, &meetings(text, rows, teams));
        places.retain(|place| !named.contains(place));
        let &[Winner::Entrant(id)] = Vec::from_iter(places).as_slice() else { return None };
        let (listed, entrant) = (pool.entrant(*id), pool.entrant(*id).to_string());
        // A slip of the pen, or a country's nickname, is no better than the name on the list.
        let is_nickname = country(text).is_none() && listed.name.as_deref().and_then(country).is_some();
        let renames = !is_nickname && !cause.suggestions().contains(&entrant);
        Some((text, LookupError::TakesPlace { text: excerpt(text), entrant, renames }))
    });
    for (text, cause) in taken.collect::<Vec<_>>() {
        teams.insert(text, Err(CupError::UncertainTeam { text: text.to_owned(), cause }.into()));
    }
}

/// The rows in which a text meets a team that is known, each with that team.
fn meetings<'a>(text: &str, rows: &'a [MatchRow], teams: &'a Teams) -> Vec<(&'a MatchRow, &'a Winner)> {
    let meeting = |row: &'a MatchRow| {
        let [TeamRow::Named(one), TeamRow::Named(other)] = &row.teams else { return None };
        let opponent = if one == text { other } else { Some(one).filter(|_| other == text)? };
        Some((row, teams.get(opponent.as_str())?.as_ref().ok()?))
    };
    rows.iter().filter_map(meeting).collect()
}

/// Whoever meets these opponents in the same matches. With no ids or dates, whoever meets just these.
fn places_taken<'p>(pool: &'p Pool, meetings: &[(&MatchRow, &Winner)]) -> BTreeSet<&'p Winner> {
    let against = |team: &Winner| -> Vec<(&'p Match, &'p Winner)> {
        let other = |game: &'p Match| Some((game, game.pair()?[1 - game.side_of(team)?]));
        pool.happened.cup.games().filter_map(other).collect()
    };
    let mut places = BTreeSet::new();
    for (row, opponent) in meetings {
        let fixtures = against(opponent).into_iter();
        places.extend(fixtures.filter(|(game, _)| is_same_match(row, game)).map(|(_, place)| place));
    }
    let opponents: BTreeSet<&Winner> = meetings.iter().map(|(_, opponent)| *opponent).collect();
    if let Some(first) = opponents.first().filter(|_| places.is_empty() && opponents.len() > 1) {
        let meets_just_these = |place: &&Winner| {
            against(place).into_iter().map(|(_, opponent)| opponent).collect::<BTreeSet<_>>() == opponents
        };
        places.extend(against(first).into_iter().map(|(_, place)| place).filter(meets_just_these));
    }
    places
}

fn is_same_match(row: &MatchRow, game: &Match) -> bool {
    row.source_id.is_some() && row.source_id.as_deref() == game.source_id.as_deref()
        || row.kick_off.zip(game.kick_off).is_some_and(|(one, other)| one.hours_from(other) < SAME_DAY_HOURS)
}
