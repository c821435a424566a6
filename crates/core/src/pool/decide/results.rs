//! Results, as typed or from a table.

use std::collections::{BTreeMap, HashSet};

use super::events::unknown_event;
use super::lineup::find_replaced;
use crate::draw::Entrant;
use crate::name::{Name, excerpt};
use crate::pool::cup::CupError;
use crate::pool::names::{Directory, Mention, Prefer, marks};
use crate::pool::rows::{RankedRow, ResultRow};
use crate::pool::rules::{EventFinder, EventId, Measure};
use crate::pool::{EventResult, Fact, Outcome, Pool, Refusal, Winner};

/// Finishers kept from a table beyond the paid places, in case someone ahead is disqualified.
const RESERVES: usize = 20;
/// In a results file, an event with no winner.
const VOID: &str = "void";

pub(crate) fn decide_void(pool: &Pool, event: &str) -> Result<Fact, Refusal> {
    Ok(results_fact(pool, [(pool.find_event(event)?, Outcome::Void)]))
}

/// One text for each place, from first. `A=B` is a tie.
pub(crate) fn decide_result(pool: &Pool, event: &str, places: &[String]) -> Result<Fact, Refusal> {
    pool.need_dealt()?;
    let (event, directory) = (pool.find_event(event)?, pool.directory());
    let find = |text: &str| winner(pool, &directory, event, &Mention::typed(text));

    // A name typed without quotes arrives as several places.
    let loose = places.len() > 1 && places.iter().all(|word| !word.contains([' ', '=', ':']));
    let joined = places.join(" ");
    if let Some(Ok(winner)) = (loose && joined.contains(char::is_alphabetic)).then(|| find(&joined)) {
        if pool.rules().event(event).places() > 1 {
            return Err(Refusal::WordsOfOneName { text: excerpt(&joined) });
        }
        return Ok(results_fact(pool, [(event, ranking(vec![vec![winner]]))]));
    }
    let groups = places.iter().map(|place| tied_winners(pool, &directory, event, place));
    Ok(results_fact(pool, [(event, ranking(Refusal::all(groups)?))]))
}

/// Whoever is typed for one place.
pub(super) fn tied_winners(
    pool: &Pool,
    directory: &Directory,
    event: EventId,
    place: &str,
) -> Result<Vec<Winner>, Refusal> {
    let find = |text: &str| winner(pool, directory, event, &Mention::typed(text));
    let is_a_name = place.contains('=')
        && pool.happened.lineup.entrants.iter().any(|entrant| {
            entrant.name.as_deref() == Some(place.trim()) || entrant.to_string() == place.trim()
        });
    if is_a_name { Ok(vec![find(place)?]) } else { Refusal::all(place.split('=').map(find)) }
}

/// One event from a ranked table. Only the paid places must be understood.
pub(crate) fn decide_table(pool: &Pool, event: &str, rows: &[RankedRow]) -> Result<Fact, Refusal> {
    pool.need_dealt()?;
    let (id, directory) = (pool.find_event(event)?, pool.directory());
    let event = pool.rules().event(id);
    let mut rows: Vec<&RankedRow> = rows.iter().collect();
    rows.sort_by_key(|row| row.place);
    if event.last_place {
        rows.reverse();
    }
    let mut groups: Vec<Vec<Winner>> = Vec::new();
    let (mut count, mut paid_rows) = (0, Vec::new());
    // A stage may turn out to be a team time trial. Elsewhere, teams mean that the wrong column was read.
    let find = |row: &RankedRow| match winner(pool, &directory, id, &row.row.who)? {
        _ if row.doubtful => Err(Refusal::MayShareAPlace { place: row.place }),
        Winner::Team(team) if !event.stage && !event.teams => {
            Err(Refusal::TableOfTeams { event: event.label.clone(), team })
        }
        winner => Ok(winner),
    };
    for tied in rows.chunk_by(|a, b| a.place == b.place) {
        let follows = event.last_place || tied[0].place as usize <= count + 1;
        if count < event.places() {
            if !follows {
                return Err(Refusal::PlaceMissing { event: event.label.clone(), place: count + 1 });
            }
            check_not_level(tied.iter().copied())?;
            paid_rows.extend(tied.iter().map(|row| (groups.len(), *row)));
            groups.push(Vec::new());
        } else {
            let wanted = follows && count + tied.len() <= event.places() + RESERVES;
            match wanted.then(|| tied.iter().map(|row| find(row)).collect()) {
                Some(Ok(group)) => groups.push(group),
                _ => break,
            }
        }
        count += tied.len();
    }
    Refusal::each_row(
        paid_rows,
        |(_, row)| row.row.line,
        |(group, row)| {
            groups[group].push(find(row)?);
            Ok(())
        },
    )?;
    // A table may list a team once for each of its riders.
    let mut seen = HashSet::new();
    for group in &mut groups {
        group.retain(|winner| !matches!(winner, Winner::Team(_)) || seen.insert(winner.clone()));
    }
    groups.retain(|group| !group.is_empty());
    Ok(results_fact(pool, [(id, ranking(groups))]))
}

/// Several events from one file, whole or not at all.
pub(crate) fn decide_results(pool: &Pool, rows: &[ResultRow]) -> Result<Fact, Refusal> {
    pool.need_dealt()?;
    let results = outcomes_of(pool, &EventFinder::new(pool.rules()), &pool.directory(), rows)?;
    if results.is_empty() { Err(Refusal::NoFinishers) } else { Ok(results_fact(pool, results)) }
}

pub(super) fn outcomes_of(
    pool: &Pool,
    finder: &EventFinder,
    directory: &Directory,
    rows: &[ResultRow],
) -> Result<Vec<(EventId, Outcome)>, Refusal> {
    let mut events: BTreeMap<EventId, Vec<(&RankedRow, Option<Winner>)>> = BTreeMap::new();
    // Only the paid places must be understood. Each event's result ends before the first that is not.
    let mut ends: BTreeMap<EventId, u32> = BTreeMap::new();
    Refusal::each_row(
        rows,
        |row| row.ranked.row.line,
        |ResultRow { event, ranked }| {
            let id = finder.find(event).ok_or_else(|| unknown_event(pool, event))?;
            let who = &ranked.row.who;
            let void =
                who.number.is_none() && who.name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(VOID));
            let event = pool.rules().event(id);
            let is_paid = event.last_place || ranked.place as usize <= event.places();
            let winner = match (!void).then(|| winner(pool, directory, id, who)).transpose() {
                Err(fault) if is_paid => return Err(fault),
                Ok(winner) if is_paid || !ranked.doubtful => winner,
                _ => {
                    let end = ends.entry(id).or_insert(ranked.place);
                    *end = ranked.place.min(*end);
                    None
                }
            };
            events.entry(id).or_default().push((ranked, winner));
            Ok(())
        },
    )?;
    let mut results = Vec::new();
    Refusal::each_row(
        events,
        |(_, rows)| rows[0].0.row.line,
        |(id, mut rows)| {
            rows.retain(|(row, _)| ends.get(&id).is_none_or(|end| row.place < *end));
            if rows.is_empty() {
                return Err(Refusal::PlaceMissing { event: pool.rules().event(id).label.clone(), place: 1 });
            }
            results.push((id, outcome_of_rows(pool, id, rows)?));
            Ok(())
        },
    )?;
    Ok(results)
}

fn outcome_of_rows(
    pool: &Pool,
    id: EventId,
    mut rows: Vec<(&RankedRow, Option<Winner>)>,
) -> Result<Outcome, Refusal> {
    let event = pool.rules().event(id).label.clone();
    if rows.iter().all(|(_, winner)| winner.is_none()) {
        return Ok(Outcome::Void);
    }
    // A row that is repeated whole says nothing new.
    rows.sort_by(|(a, one), (b, other)| (a.place, one).cmp(&(b.place, other)));
    rows.dedup_by(|(a, one), (b, other)| a.place == b.place && one == other);
    let (mut groups, mut count) = (Vec::new(), 0);
    for tied in rows.chunk_by(|(a, _), (b, _)| a.place == b.place) {
        if tied[0].0.place as usize > count + 1 {
            if count >= pool.rules().event(id).places() && !pool.rules().event(id).last_place {
                break;
            }
            return Err(Refusal::PlaceMissing { event, place: count + 1 });
        }
        check_not_level(tied.iter().map(|(row, _)| *row))?;
        if let Some((row, _)) = tied.iter().find(|(row, _)| row.doubtful) {
            return Err(Refusal::MayShareAPlace { place: row.place });
        }
        let group: Option<Vec<Winner>> = tied.iter().map(|(_, winner)| winner.clone()).collect();
        groups.push(group.ok_or_else(|| Refusal::VoidWithFinishers { event: event.clone() })?);
        count += tied.len();
    }
    let outcome = ranking(groups);
    pool.check_outcome(&outcome).map(|()| outcome)
}

pub(super) fn winner(
    pool: &Pool,
    directory: &Directory,
    event: EventId,
    who: &Mention,
) -> Result<Winner, Refusal> {
    let text = who.name.as_deref().unwrap_or_default().trim();
    if let Some(name) = marks::outsider(text) {
        return Ok(Winner::Outsider(Name::parse(name)?));
    }
    if pool.rules().event(event).from == Some(Measure::Matches) {
        return Err(CupError::MatchesHaveNoPlaces.into());
    }
    let teams = pool.rules().event(event).teams;
    match directory.identify(who, if teams { Prefer::Team } else { Prefer::Entrant }) {
        // A team's prize can be given by any of its riders.
        Ok(Winner::Entrant(id)) if teams => {
            let entrant = pool.entrant(id);
            let is_a_team =
                |other: &Entrant| other.team.as_deref() == Some(text) && other.team != entrant.team;
            if pool.happened.lineup.entrants.iter().any(is_a_team) {
                return Err(Refusal::BibOrTeam { text: excerpt(text), entrant: entrant.to_string() });
            }
            Ok(entrant.team.clone().map_or(Winner::Entrant(id), Winner::Team))
        }
        Ok(winner) => Ok(winner),
        Err(fault) => replaced_winner(pool, event, who).unwrap_or(Err(fault.into())),
    }
}

/// Someone who has since given way to a substitute can be named only in a result that they had.
fn replaced_winner(pool: &Pool, event: EventId, who: &Mention) -> Option<Result<Winner, Refusal>> {
    let (place, old) = find_replaced(pool, who)?;
    let winner = Winner::Entrant(place);
    if pool.happened.lineup.predecessor(&winner, event) == Some(old) {
        return Some(Ok(winner));
    }
    Some(Err(Refusal::WasReplaced { old: old.to_string(), new: pool.happened.label(&winner) }))
}

fn results_fact(pool: &Pool, results: impl IntoIterator<Item = (EventId, Outcome)>) -> Fact {
    let labelled = |(id, outcome)| EventResult {
        event: pool.rules().event(id).label.clone(),
        outcome,
        complete: false,
        feed: false,
    };
    Fact::Results(results.into_iter().map(labelled).collect())
}

/// A tie is the same result in whatever order it is written.
fn ranking(mut groups: Vec<Vec<Winner>>) -> Outcome {
    groups.iter_mut().for_each(|group| group.sort());
    Outcome::Ranking(groups)
}

/// Rows that are only level on their score may have been parted by a play-off that the file does not show.
fn check_not_level<'r>(mut tied: impl Iterator<Item = &'r RankedRow> + Clone) -> Result<(), Refusal> {
    let named = |row: &RankedRow| excerpt(&row.row.who.written());
    let names: Vec<String> = tied.clone().take(20).map(named).collect();
    match tied.clone().next() {
        Some(first) if names.len() > 1 && tied.all(|row| row.doubtful) => {
            Err(Refusal::LevelScores { names, place: first.place })
        }
        _ => Ok(()),
    }
}
