//! What a feed may change: whatever is certain, and is not against the organiser's word.

use std::collections::{BTreeMap, BTreeSet};

use crate::name::excerpt;
use crate::pool::cup::{CupError, CupRound, Match};
use crate::pool::names::{LookupError, Mention};
use crate::pool::rows::{FeedRows, MatchRow, ResultRow, TeamRow};
use crate::pool::rules::{EventFinder, EventId};
use crate::pool::{By, EventResult, Fact, Matches, Pool, Refusal};

/// The most that are listed of each kind.
const LISTED: usize = 100;

/// What of a feed did not go in.
#[derive(Clone, Debug, Default)]
pub struct Unsettled {
    pub waiting: Vec<Waiting>,
    /// Where it differs from what the organiser entered or undid.
    pub kept: Vec<Refusal>,
}

#[derive(Clone, Debug)]
pub struct Waiting {
    /// As the feed writes it.
    pub name: String,
    pub cause: Refusal,
    /// Whether [`crate::pool::Request::Means`] would settle it.
    pub unknown_name: bool,
}

impl Unsettled {
    fn wait(&mut self, name: &str, cause: Refusal) {
        let (name, cause, unknown_name) = match cause {
            Refusal::Cup(CupError::UncertainTeam { text, cause }) => (text, cause.into(), true),
            Refusal::Lookup(LookupError::BlankMention) => (name.to_owned(), cause, false),
            Refusal::Lookup(_) => (name.to_owned(), cause, true),
            _ => (excerpt(name), cause, false),
        };
        if self.waiting.len() < LISTED && self.waiting.iter().all(|other| other.name != name) {
            self.waiting.push(Waiting { name, cause, unknown_name });
        }
    }

    fn keep(&mut self, cause: CupError) {
        self.kept.extend((self.kept.len() < LISTED).then(|| cause.into()));
    }
}

/// The text that an answer about a row is remembered by.
pub(super) fn written(who: &Mention) -> String {
    who.name.clone().or(who.number.map(|number| number.to_string())).unwrap_or_default()
}

/// A match that leaves a feed stays, unless the feed shows it to be a slip: one of its teams now has another
/// at the same hour, or its round is full without it.
fn successor<'m>(gone: &Match, listed: &'m [Match]) -> Option<&'m Match> {
    let is_at_once =
        |game: &Match| gone.kick_off.zip(game.kick_off).is_some_and(|(old, new)| old.hours_from(new) == 0);
    listed.iter().find(|game| {
        game.round == gone.round
            && is_at_once(game)
            && game.pair().is_some_and(|pair| pair.iter().any(|team| gone.has(team)))
    })
}

fn is_full(round: CupRound, listed: &[Match]) -> bool {
    let ties = listed.iter().filter(|game| game.round == round && game.pair().is_some() && game.earlier == 0);
    round.size().is_some_and(|teams| 2 * ties.count() >= teams)
}

impl Pool {
    /// Empty before the deal, when nothing can go in.
    pub fn unsettled(&self, rows: &FeedRows) -> Unsettled {
        self.sift(rows).map(|(_, unsettled)| unsettled).unwrap_or_default()
    }

    pub(in crate::pool) fn sift(&self, rows: &FeedRows) -> Result<(Fact, Unsettled), Refusal> {
        self.need_dealt()?;
        let mut unsettled = Unsettled::default();
        let fact = match rows {
            _ if self.abandoned.is_some() => return Err(Refusal::RaceAbandoned),
            FeedRows::Matches(rows) => Fact::Matches(self.sift_matches(rows, &mut unsettled)?),
            FeedRows::Results(rows) => Fact::Results(self.sift_results(rows, &mut unsettled)),
        };
        Ok((fact, unsettled))
    }

    fn undone_facts(&self) -> impl Iterator<Item = &Fact> {
        self.entries.iter().filter(|entry| self.is_undone(entry.number)).map(|entry| &entry.fact)
    }

    fn sift_matches(&self, rows: &[MatchRow], unsettled: &mut Unsettled) -> Result<Matches, Refusal> {
        let struck =
            self.entries.iter().flat_map(|entry| match (&entry.fact, self.is_undone(entry.number)) {
                (Fact::Matches(batch), true) => &batch.matches[..],
                (Fact::Matches(batch), false) if batch.feed.is_none() => &batch.removed,
                _ => &[],
            });
        let undone: Vec<&Match> = struck.collect();
        let (mut matches, mut listed, mut held) = (Vec::new(), Vec::new(), BTreeSet::new());
        for (row, game) in self.matches_of(rows)? {
            match game {
                Ok(game) => {
                    listed.push(game.clone());
                    matches.extend(self.unopposed(game, &undone, unsettled));
                }
                Err(cause) => {
                    let written =
                        row.teams.each_ref().map(|(TeamRow::Named(text) | TeamRow::Open(text))| &**text);
                    let is_about_a_name = matches!(cause, Refusal::Cup(CupError::UncertainTeam { .. }));
                    unsettled.wait(&written.join(" – "), cause);
                    held.insert(row.round.unwrap_or(CupRound::Group));
                    // The other team may be as unknown, and have no other match.
                    if let (true, TeamRow::Named(other)) =
                        (is_about_a_name && unsettled.waiting.len() < LISTED, &row.teams[1])
                        && unsettled.waiting.iter().all(|waiting| waiting.name != *other)
                        && let Some(Err(cause)) = self.teams_called([&**other].into_iter()).remove(&**other)
                    {
                        unsettled.wait(other, cause);
                    }
                }
            }
        }
        // A round's open places are replaced together, so they are undone together.
        let redone = matches.iter().filter(|game| game.pair().is_none() && !undone.contains(game));
        let redone: BTreeSet<CupRound> = redone.map(|game| game.round).collect();
        matches.retain(|game| game.pair().is_some() || redone.contains(&game.round));
        let mut removed = Vec::new();
        for fixture in
            self.cup.fixtures.iter().filter(|known| !listed.iter().any(|game| game.is(&known.game)))
        {
            let (gone, by) = (&fixture.game, fixture.entered.map(|entered| entered.by));
            match (by, successor(gone, &listed)) {
                (None, other)
                    if (other.is_some() || is_full(gone.round, &listed)) && !self.is_typed(gone) =>
                {
                    removed.push(gone.clone())
                }
                (Some(By::Feed), Some(other)) => {
                    let (teams, other) = (self.names_in(gone), self.names_in(other));
                    unsettled.wait(&teams.join(" – "), CupError::MatchLeftFeed { teams, other }.into());
                    held.insert(gone.round);
                }
                _ => {}
            }
        }
        Ok(Matches { matches, removed, feed: Some(held.into_iter().collect()) })
    }

    /// Whether the organiser has entered a match, or undone its removal.
    fn is_typed(&self, game: &Match) -> bool {
        self.entries.iter().any(|entry| match (&entry.fact, self.is_undone(entry.number)) {
            (Fact::Matches(batch), true) => batch.removed.iter().any(|it| it.is(game)),
            (Fact::Matches(batch), false) => {
                batch.feed.is_none() && batch.matches.iter().any(|it| it.is(game))
            }
            _ => false,
        })
    }

    /// A feed may still add the goals, or the time, to a score that the organiser gave.
    fn unopposed(&self, mut game: Match, undone: &[&Match], unsettled: &mut Unsettled) -> Option<Match> {
        let known = self.cup.fixture(&game);
        let old = known.and_then(|known| known.game.played.as_ref());
        let is_theirs =
            known.and_then(|known| known.entered).is_some_and(|entered| entered.by == By::Organiser);
        let is_changed =
            game.played.is_some() && known.is_none_or(|known| known.game.result() != game.result());
        let (teams, offered) = (self.names_in(&game), game.score());
        let was_undone =
            |it: &&Match| it.is(&game) && (*it).clone().facing_as(&game).result() == game.result();
        if let Some(known) = known.filter(|_| is_changed && is_theirs) {
            unsettled.keep(CupError::ScoreKept { teams, kept: known.game.score(), offered });
            return None;
        }
        if is_changed && undone.iter().any(was_undone) {
            unsettled.keep(CupError::ScoreUndone { teams, offered });
            return None;
        }
        if is_theirs && old.is_some_and(|old| old.has_all_goals()) {
            game.played = old.cloned();
        }
        (game.pair().is_none() || !undone.contains(&&game)).then_some(game)
    }

    fn sift_results(&self, rows: &[ResultRow], unsettled: &mut Unsettled) -> Vec<EventResult> {
        let (finder, directory) = (EventFinder::new(self.rules()), self.directory());
        let mut events: BTreeMap<EventId, Vec<ResultRow>> = BTreeMap::new();
        for row in rows {
            match finder.find(&row.event) {
                Some(id) => events.entry(id).or_default().push(row.clone()),
                None if unsettled.waiting.len() < LISTED => {
                    unsettled.wait(&row.event, self.unknown_event(&row.event))
                }
                None => {}
            }
        }
        let undone =
            self.undone_facts().flat_map(|fact| if let Fact::Results(it) = fact { &it[..] } else { &[] });
        let (undone, mut results): (Vec<&EventResult>, _) = (undone.collect(), Vec::new());
        for (id, mut rows) in events {
            let standing = self.results.get(&id).filter(|result| result.by != By::Matches);
            let (is_theirs, event) =
                (standing.is_some_and(|it| it.by == By::Organiser), &self.rules().event(id).label);
            let mut outcome = self.outcomes_of(&finder, &directory, &rows);
            if let Err(Refusal::RefusedRows { rows: faults, .. }) =
                outcome.as_ref().map(drop).map_err(Clone::clone)
            {
                let mut first = u32::MAX;
                for fault in faults.into_iter().filter(|_| !is_theirs) {
                    let Refusal::RefusedRow { line, cause } = fault else { continue };
                    let is_about_a_name = matches!(*cause, Refusal::Lookup(_));
                    let is_at_fault = |row: &&ResultRow| {
                        row.ranked.row.line == line
                            && self.winner(&directory, id, &row.ranked.row.who).is_err()
                    };
                    let row =
                        rows.iter().find(is_at_fault).filter(|_| is_about_a_name).map(|row| &row.ranked);
                    first = first.min(row.map_or(0, |row| row.place));
                    unsettled
                        .wait(&row.map_or_else(|| event.to_string(), |row| written(&row.row.who)), *cause);
                }
                // The places ahead of a name that waits can go in, but must not cut short a result that stands.
                rows.retain(|row| {
                    row.ranked.place < first && standing.is_none() && !self.rules().event(id).last_place
                });
                outcome = self.outcomes_of(&finder, &directory, &rows);
            }
            for (_, outcome) in outcome.unwrap_or_default() {
                let result = EventResult { event: event.clone(), outcome, complete: false, feed: true };
                if self.already_has(&result) {
                    continue;
                } else if is_theirs {
                    let agrees = standing.is_some_and(|it| {
                        result.outcome.extends(&it.outcome) || it.outcome.extends(&result.outcome)
                    });
                    (!agrees).then(|| unsettled.keep(CupError::ResultKept { event: event.clone() }));
                } else if undone.iter().any(|it| {
                    it.event == *event
                        && (it.outcome == result.outcome || result.outcome.extends(&it.outcome))
                }) {
                    unsettled.keep(CupError::ResultUndone { event: event.clone() });
                } else {
                    results.push(result);
                }
            }
        }
        results
    }
}
