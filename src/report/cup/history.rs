//! What a batch of matches changed.

use crate::pool::books::Contest;
use crate::pool::cup::Match;
use crate::pool::rules::{EventId, Measure};
use crate::pool::{Change, Fact, Matches, Pool, Winner};
use crate::report::MatchList;
use crate::report::{EventReport, View};
use crate::words::{Language, say};

/// The most matches that are listed one by one.
pub(super) const LISTED: usize = 12;

/// `Spain 2-0 Japan`, under the names that the teams had then.
fn as_named(before: &Pool, game: &Match, language: Language) -> String {
    let teams: Vec<String> =
        game.teams.iter().flatten().map(|team| language.winner(team, &before.happened.label(team))).collect();
    teams.join(&if game.is_over() { format!(" {} ", game.score()) } else { " – ".to_owned() })
}

impl View<'_> {
    /// Each new score and correction, then how many fixtures and other details there were.
    pub(in crate::report) fn matches_lines(&self, before: &Pool, batch: &Matches) -> Vec<String> {
        let language = self.language;
        let old =
            |game: &Match| before.happened.cup.fixture(game).map(|old| old.game.clone().facing_as(game));
        let (mut lines, mut fixtures, mut details) = (Vec::new(), 0_usize, 0_usize);
        for game in &batch.matches {
            let (round, score, result) =
                (self.round_of(game), game.score(), as_named(before, game, self.language));
            match old(game).map(|old| old.score()).filter(|was| !was.is_empty()) {
                _ if score.is_empty() => fixtures += 1,
                Some(was) if was == score => details += 1,
                Some(was) => {
                    lines.push(say!(language, "history-corrected", event = round, result = result, was = was))
                }
                None => lines.push(format!("{round}: {result}")),
            }
        }
        lines.extend(self.removals(before, &batch.removed));
        lines.extend((fixtures > 0).then(|| say!(language, "cup-fixtures-changed", count = fixtures)));
        lines.extend((details > 0).then(|| say!(language, "cup-details-changed", count = details)));
        lines.extend(batch.feed.as_ref().map(|_| say!(language, "cup-from-feed")));
        lines
    }

    pub(in crate::report) fn removals(&self, before: &Pool, games: &[Match]) -> Vec<String> {
        let line = |game: &Match| {
            say!(
                self.language,
                "cup-removed",
                round = self.round_of(game),
                game = as_named(before, game, self.language)
            )
        };
        games.iter().map(line).collect()
    }

    /// For a view of the pool after the change.
    pub(in crate::report) fn matches_reply(&self, change: &Change, batch: &Matches) -> Vec<String> {
        let (before, language) = (&change.before, self.language);
        let mut lines = match batch.matches.as_slice() {
            games if games.len() <= LISTED && batch.feed.is_none() && batch.removed.is_empty() => {
                let line = |game: &Match| {
                    let (report, old) = (MatchList::of(self).report(game), before.happened.cup.fixture(game));
                    match old
                        .map(|old| old.game.score())
                        .filter(|was| !was.is_empty() && *was != game.score())
                    {
                        Some(was) => say!(
                            language,
                            "history-corrected",
                            event = report.round,
                            result = report.line,
                            was = was
                        ),
                        None => format!("{}: {}", report.round, report.line),
                    }
                };
                games.iter().map(line).collect()
            }
            _ => self.matches_lines(before, batch),
        };
        if lines.len() > LISTED + 3 {
            let (played, coming): (Vec<&Match>, Vec<&Match>) =
                batch.matches.iter().partition(|game| game.is_over());
            let is_new = |game: &&Match| {
                before.happened.cup.fixture(game).is_none_or(|old| old.game.result() != game.result())
            };
            let (count, fixtures) = (played.into_iter().filter(is_new).count(), coming.len());
            let from = lines.len() - usize::from(batch.feed.is_some());
            lines.splice(..from, [say!(language, "cup-scores-taken", count = count, fixtures = fixtures)]);
        }
        lines.extend(self.match_doubts(change));
        lines.extend(self.exits(before));
        lines.extend(self.prize_news(before));
        lines.extend(self.waiting_lines());
        lines
    }

    /// The teams that are out now, and were not before. After the final, that is no news.
    pub(super) fn exits(&self, before: &Pool) -> Option<String> {
        if self.pool.happened.cup.end().is_some() || self.pool.starts_at_once() {
            return None;
        }
        let (was_out, is_out) = (before.happened.cup.eliminated(), self.pool.happened.cup.eliminated());
        let teams =
            self.pool.happened.cup.records().into_keys().filter(|team| is_out(team) && !was_out(team));
        let named = |team: &Winner| {
            self.held(self.team(team), self.pool.state().team_holders(team, None).into_iter())
        };
        let who = self.language.some(teams.map(named));
        (!who.is_empty()).then(|| say!(self.language, "history-out", who = who))
    }

    /// The events whose result is not what it was before.
    pub(in crate::report) fn events_changed(&self, before: &Pool) -> Vec<EventId> {
        let rules = self.pool.rules();
        let paid = |pool: &Pool, id: EventId| {
            let result = pool.happened.results.get(&id)?;
            Some(result.outcome.groups().iter().take(rules.event(id).places()).cloned().collect::<Vec<_>>())
        };
        let prizes = rules.event_ids().filter(|id| rules.event(*id).from != Some(Measure::Matches));
        prizes.filter(|id| paid(self.pool, *id) != paid(before, *id)).collect()
    }

    /// The prizes that have been won since, and those that no match decides, once the matches are over.
    pub(in crate::report) fn prize_news(&self, before: &Pool) -> Vec<String> {
        let mut events = self.events_changed(before);
        if self.pool.happened.cup.end().is_some() {
            events.extend(self.stuck_events());
            events.sort_unstable();
            events.dedup();
        }
        // What holds up a prize has a line of its own.
        events.retain(|id| {
            self.pool.happened.results.contains_key(id) || self.hold_up(Contest::Event(*id)).is_none()
        });
        let mut lines: Vec<String> = events.into_iter().flat_map(|id| self.event(id).lines()).collect();
        lines.extend(self.round_news(before));
        lines.extend(self.question_news(before));
        lines.extend(self.final_prizes().iter().flat_map(EventReport::lines));
        lines
    }

    /// What in a change is probably a slip: a group match that the fixtures do not have, or a loser who goes on.
    pub fn match_doubts(&self, change: &Change) -> Vec<String> {
        let Some(Fact::Matches(batch)) = change.entry().map(|entry| &entry.fact) else { return Vec::new() };
        let stranger = |game: &Match| {
            say!(self.language, "cup-not-scheduled", game = MatchList::of(self).report(game).line)
        };
        let known = change.before.happened.cup.beaten_but_in();
        let losers = self.pool.happened.cup.beaten_but_in().into_iter().filter(|team| !known.contains(team));
        let losers = losers.map(|team| say!(self.language, "cup-loser-goes-on", team = self.team(team)));
        strangers(&change.before, batch).map(stranger).chain(losers).collect()
    }
}

/// Typed matches between teams whose groups are known, and that were not to be played.
fn strangers<'b>(before: &'b Pool, batch: &'b Matches) -> impl Iterator<Item = &'b Match> {
    let is_strange = |game: &&Match| {
        let has_group = |team: &Winner| before.happened.cup.group_of(team, game.round).is_some();
        game.group.is_none()
            && before.happened.cup.fixture(game).is_none()
            && game.teams.iter().flatten().all(has_group)
    };
    batch.matches.iter().filter(|game| batch.feed.is_none() && game.is_over()).filter(is_strange)
}
