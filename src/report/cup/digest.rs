//! The day's message for the chat.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::history::LISTED;
use crate::pool::cup::Match;
use crate::pool::rules::EventId;
use crate::pool::{EntryNumber, Pool};
use crate::report::View;
use crate::words::say;

impl View<'_> {
    /// All that was played and recorded after an entry, for any kind of pool. None if nothing was.
    pub fn digest(&self, since: EntryNumber, now: Timestamp, zone: &TimeZone) -> Option<String> {
        let pool = self.pool;
        let is_new = |id: &EventId| pool.happened.results.get(id).is_some_and(|result| result.latest > since);
        let events: Vec<EventId> = pool.rules().event_ids().filter(is_new).collect();
        let fixtures = pool
            .happened
            .cup
            .fixtures
            .iter()
            .filter(|it| it.entered.is_some_and(|entered| entered.latest > since));
        let games: Vec<&Match> = fixtures.map(|fixture| &fixture.game).collect();
        match pool.is_cup() {
            _ if events.is_empty() && games.is_empty() => None,
            true => Some(self.cup_message(&games, &self.as_it_was(since), Some(now), zone)),
            false => Some(self.day_message(&events)),
        }
    }

    /// The latest day's matches, whenever they were recorded.
    pub fn latest_digest(&self) -> String {
        let games = self.latest_games();
        let entries =
            games.iter().filter_map(|game| Some(self.pool.happened.cup.fixture(game)?.entered?.since));
        let since = entries.min().map_or(self.pool.entries().len(), |first| first.0) - 1;
        self.cup_message(&games, &self.as_it_was(EntryNumber(since)), None, &TimeZone::system())
    }

    fn as_it_was(&self, entry: EntryNumber) -> Pool {
        let entries = &self.pool.entries()[..entry.0.clamp(1, self.pool.entries().len())];
        Pool::replay(self.pool.name.clone(), entries).unwrap_or_else(|_| self.pool.clone())
    }

    /// With `now`, a match that must be over, though it has no score, is not announced.
    fn cup_message(
        &self,
        games: &[&Match],
        before: &Pool,
        now: Option<Timestamp>,
        zone: &TimeZone,
    ) -> String {
        let (language, left_out) = (self.language, games.len().saturating_sub(LISTED));
        let mut scores = Vec::new();
        for round in games[left_out..].chunk_by(|one, next| one.round == next.round) {
            scores.push(language.round(round[0].round));
            scores.extend(round.iter().map(|game| self.match_report(game).line));
        }
        scores.extend((left_out > 0).then(|| say!(language, "cup-earlier-matches", count = left_out)));
        let is_ahead = |game: &&Match| {
            now.zip(game.kick_off)
                .is_none_or(|(now, start)| now.duration_since(start.roughly()).as_hours() < 12)
        };
        let coming = self.next_games().into_iter().filter(is_ahead).take(LISTED).map(|game| {
            let (line, start) =
                (self.match_report(game).line, game.kick_off.map(|start| self.kick_off_in(start, zone)));
            start.map_or_else(|| line.clone(), |start| format!("{start}: {line}"))
        });
        let mut coming: Vec<String> = coming.collect();
        if !coming.is_empty() {
            coming.insert(0, say!(language, "cup-next"));
        }
        let open = self.pool.rules().event_ids().filter(|id| {
            self.pool.rules().event(*id).pays()
                && !self.pool.happened.results.contains_key(id)
                && self.race(*id).is_some_and(|race| !race.ranking.is_empty() && race.ended.is_none())
        });
        let leaders = open.filter_map(|id| self.event(id).lines().into_iter().next()).collect();
        self.with_standings(vec![
            scores,
            self.exits(before).into_iter().collect(),
            self.prize_news(before),
            leaders,
            coming,
        ])
    }
}
