//! The day's message for the chat.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::history::LISTED;
use crate::pool::cup::{CupRound, Match};
use crate::pool::rules::EventId;
use crate::pool::{EntryNumber, Pool};
use crate::report::MatchList;
use crate::report::View;
use crate::report::deadlines::zone_of;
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
        let late = self.late_news(since);
        let is_quiet = events.is_empty() && pool.happened.leaderboard.latest <= Some(since);
        if is_quiet && games.is_empty() && late.is_empty() && !self.has_answers_since(since) {
            return None;
        }
        let before = as_it_was(self, since);
        let mut news = match pool.is_cup() {
            true => cup_news(self, &games, &before, Some(now), zone),
            false if is_quiet => vec![self.prize_news(&before)],
            false => [self.day_news(&events), vec![self.question_news(&before)]].concat(),
        };
        news.push(late);
        Some(self.with_standings(news))
    }

    /// The latest day's matches, whenever they were recorded.
    pub fn latest_digest(&self) -> String {
        let games = MatchList::of(self).latest();
        let entries =
            games.iter().filter_map(|game| Some(self.pool.happened.cup.fixture(game)?.entered?.since));
        let since = entries.min().map_or(self.pool.entries().len(), |first| first.0) - 1;
        self.with_standings(cup_news(
            self,
            &games,
            &as_it_was(self, EntryNumber(since)),
            None,
            &zone_of(self.pool),
        ))
    }
}

fn as_it_was(view: &View, entry: EntryNumber) -> Pool {
    let entries = &view.pool.entries()[..entry.0.clamp(1, view.pool.entries().len())];
    Pool::replay(view.pool.name.clone(), entries).unwrap_or_else(|_| view.pool.clone())
}

/// With `now`, a match that must be over, though it has no score, is not announced.
fn cup_news(
    view: &View,
    games: &[&Match],
    before: &Pool,
    now: Option<Timestamp>,
    zone: &TimeZone,
) -> Vec<Vec<String>> {
    let (language, left_out) = (view.language, games.len().saturating_sub(LISTED));
    let heading = |game: &Match| match game.group {
        None if game.round == CupRound::Group => view.round_of(game),
        _ => language.round(game.round),
    };
    let mut scores = Vec::new();
    for round in games[left_out..].chunk_by(|one, next| heading(one) == heading(next)) {
        scores.push(heading(round[0]));
        scores.extend(round.iter().map(|game| MatchList::of(view).report(game).line));
    }
    scores.extend((left_out > 0).then(|| say!(language, "cup-earlier-matches", count = left_out)));
    let is_ahead = |game: &&Match| {
        now.zip(game.kick_off).is_none_or(|(now, start)| now.duration_since(start.roughly()).as_hours() < 12)
    };
    let coming = MatchList::of(view).next_day().into_iter().filter(is_ahead).take(LISTED).map(|game| {
        let (line, start) = (
            MatchList::of(view).report(game).line,
            game.kick_off.map(|start| MatchList::of(view).kick_off_in(start, zone)),
        );
        start.map_or_else(|| line.clone(), |start| format!("{start}: {line}"))
    });
    let mut coming: Vec<String> = coming.collect();
    if !coming.is_empty() {
        coming.insert(0, say!(language, "cup-next"));
    }
    let open = view.pool.rules().event_ids().filter(|id| {
        view.pool.rules().event(*id).pays()
            && !view.pool.happened.results.contains_key(id)
            && view.race(*id).is_some_and(|race| !race.ranking.is_empty() && race.ended.is_none())
    });
    let leaders = open.filter_map(|id| view.event(id).lines().into_iter().next()).collect();
    vec![scores, view.exits(before).into_iter().collect(), view.prize_news(before), leaders, coming]
}
