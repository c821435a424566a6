//! Takes in a batch of matches, each of which replaces what was known of it.

use std::collections::{HashMap, HashSet};

use super::{Cup, CupError, CupRound, Entered, Fixture, KickOff, MATCHES, Match, MatchState};
use crate::pool::{By, EntryNumber, Matches, Refusal};

impl Cup {
    /// What in a batch is not so already.
    pub(crate) fn news(&self, batch: &Matches) -> Option<Matches> {
        let slots = |games: &[Match], round: CupRound| -> Vec<Match> {
            games.iter().filter(|game| game.round == round && game.pair().is_none()).cloned().collect()
        };
        let mut rounds: HashMap<CupRound, bool> = HashMap::new();
        let is_new = |game: &&Match| match game.pair() {
            Some(_) => self.fixture(game).is_none_or(|known| known.game != **game),
            None => *(rounds.entry(game.round))
                .or_insert_with(|| slots(&batch.matches, game.round) != slots(&self.slots, game.round)),
        };
        let matches: Vec<Match> = batch.matches.iter().filter(is_new).cloned().collect();
        // That a name waits is no news, but that it waits no longer may decide a prize.
        let frees =
            batch.feed.as_ref().is_some_and(|held| self.held.iter().any(|round| !held.contains(round)));
        let removed: Vec<Match> =
            batch.removed.iter().filter(|game| self.fixture(game).is_some()).cloned().collect();
        (frees || !matches.is_empty() || !removed.is_empty()).then(|| Matches {
            matches,
            removed,
            feed: batch.feed.clone(),
        })
    }

    /// `entered` is what any new score is to be known by.
    pub(crate) fn take(
        &mut self,
        games: &[Match],
        number: EntryNumber,
        entered: Option<Entered>,
    ) -> Result<(), Refusal> {
        let (slots, known): (Vec<&Match>, Vec<&Match>) = games.iter().partition(|game| game.pair().is_none());
        if self.fixtures.len().max(known.len()) + slots.len() > MATCHES {
            return Err(CupError::TooManyMatches { limit: MATCHES }.into());
        }
        if !games.iter().all(is_sound) {
            return Err(Refusal::ImpossibleFact);
        }
        let relisted: HashSet<CupRound> = slots.iter().map(|slot| slot.round).collect();
        for slot in &slots {
            self.links.extend(slot.follows.into_iter().filter_map(|earlier| earlier.zip(slot.number)));
        }
        self.slots.retain(|old| !relisted.contains(&old.round));
        self.slots.extend(slots.into_iter().cloned());
        self.slots.sort_by_key(|slot| slot.round);
        for game in known {
            self.fixtures.retain(|old| old.entered.is_some() || !old.game.clashes_with(game));
            let at = self.fixtures.iter().position(|old| old.game.is(game));
            let old = at.map(|at| self.fixtures.swap_remove(at));
            self.fixtures.push(Fixture::updated(old, game, entered));
            self.was_scheduled |= game.round == CupRound::Group && !game.is_over();
        }
        self.numbers.extend(games.iter().filter(|game| game.pair().is_some()).filter_map(|game| game.number));
        for game in games {
            for team in game.teams.iter().flatten() {
                self.reached.entry((team.clone(), game.round)).or_insert(number);
            }
        }
        Ok(())
    }

    pub(crate) fn remove(&mut self, games: &[Match]) {
        self.fixtures.retain(|fixture| !games.iter().any(|game| game.is(&fixture.game)));
    }

    pub(crate) fn sort(&mut self) {
        self.fixtures.sort_by_cached_key(|Fixture { game, entered, .. }| {
            let (start, since) = (game.kick_off.map(KickOff::roughly), entered.map(|entered| entered.since));
            (game.round, start.is_none(), start, since.is_none(), since, game.teams.clone(), game.earlier)
        });
    }
}

impl Fixture {
    fn updated(old: Option<Self>, game: &Match, now: Option<Entered>) -> Self {
        let (entry, now) = (now.map(|now| now.since), now.filter(|_| game.is_over()));
        let Some(Self { game: was, entered, first_listed, moves, resumed }) = old else {
            let first_listed = (game.round, game.earlier);
            return Self { game: game.clone(), entered: now, first_listed, moves: 0, resumed: None };
        };
        let was = was.facing_as(game);
        let said = |game: &Match| (game.result(), game.played.as_ref().and_then(|played| played.after_90));
        let entered = match entered.filter(|_| game.is_over()) {
            Some(first) if said(&was) == said(game) => Some(first),
            // A feed that only adds the score after 90 minutes does not make the organiser's result its own.
            Some(first) if was.result() == game.result() && first.by == By::Organiser => Some(first),
            Some(first) => now.map(|now| Entered { since: first.since, at: first.at, ..now }),
            None => now,
        };
        let is_moved = (was.kick_off, was.state) != (game.kick_off, game.state);
        let resumed =
            if was.state == MatchState::Postponed && game.state != was.state { entry } else { resumed };
        Self { game: game.clone(), entered, first_listed, moves: moves + u32::from(is_moved), resumed }
    }
}

fn is_sound(game: &Match) -> bool {
    let [one, other] = &game.teams;
    let has_room = game.played.iter().all(|played| {
        game.pair().is_some()
            && played.goals.iter().zip(played.score).all(|(goals, most)| goals.len() <= most.into())
    });
    has_room
        && game.winner.is_none_or(|side| side < 2 && game.pair().is_some())
        && (one.is_none() || one != other)
}
