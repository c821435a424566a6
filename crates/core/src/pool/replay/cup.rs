//! Applies matches, and works out the results and the exits that follow from them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::draw::EntrantId;
use crate::limits;
use crate::name::Name;
use crate::pool::cup::{Cup, CupError, CupRound, Entered, Fixture, KickOff, MATCHES, Match, Race};
use crate::pool::rules::{EventId, Measure};
use crate::pool::{By, Entry, EntryNumber, Matches, Outcome, Pool, Recorded, Refusal, Winner};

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
    fn take(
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
        self.slots.retain(|old| !relisted.contains(&old.round));
        self.slots.extend(slots.into_iter().cloned());
        self.slots.sort_by_key(|slot| slot.round);
        for game in known {
            self.fixtures.retain(|old| old.entered.is_some() || !old.game.clashes_with(game));
            let old = self
                .fixtures
                .iter()
                .position(|old| old.game.is(game))
                .map(|at| self.fixtures.swap_remove(at));
            let entered = match old.and_then(|old| Some((old.entered?, old.game.facing_as(game).result()))) {
                Some((first, result)) if result == game.result() => Some(first),
                Some((first, _)) => entered.map(|now| Entered { since: first.since, at: first.at, ..now }),
                None => entered,
            };
            self.fixtures
                .push(Fixture { game: game.clone(), entered: entered.filter(|_| game.played.is_some()) });
        }
        for game in games {
            for team in game.teams.iter().flatten() {
                self.reached.entry((team.clone(), game.round)).or_insert(number);
            }
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, games: &[Match]) {
        self.fixtures.retain(|fixture| !games.iter().any(|game| game.is(&fixture.game)));
    }

    fn sort(&mut self) {
        self.fixtures.sort_by_cached_key(|Fixture { game, entered }| {
            let (start, since) = (game.kick_off.map(KickOff::roughly), entered.map(|entered| entered.since));
            (game.round, start.is_none(), start, since.is_none(), since, game.teams.clone(), game.earlier)
        });
    }
}

fn is_sound(game: &Match) -> bool {
    let [one, other] = &game.teams;
    let has_room = game.played.iter().all(|played| {
        game.pair().is_some()
            && played.goals.iter().zip(played.score).all(|(goals, most)| goals.len() <= most.into())
    });
    has_room && (one.is_none() || one != other)
}

impl Pool {
    /// The list's fixtures, with its entrants in them.
    pub(crate) fn listed_fixtures(&self) -> impl Iterator<Item = Match> {
        let entrants = self.setup.entrants.iter().enumerate().filter(|_| !self.setup.fixtures.is_empty());
        let ids: HashMap<&Name, usize> =
            entrants.filter_map(|(id, it)| Some((it.name.as_ref()?, id))).collect();
        self.setup.fixtures.iter().map(move |game| {
            let listed = |team: Winner| match &team {
                Winner::Outsider(name) => {
                    Some(ids.get(name).map_or(team.clone(), |id| Winner::Entrant(EntrantId(*id))))
                }
                Winner::Entrant(_) | Winner::Team(_) => None,
            };
            Match { teams: game.teams.clone().map(|team| listed(team?)), played: None, ..game.clone() }
        })
    }

    /// Who meets whom after the opening round is a result, so a list's file does not get to say it.
    pub(super) fn schedule(&mut self) -> Result<(), Refusal> {
        let opening = self.setup.fixtures.iter().map(|game| game.round).min();
        let is_planned = |game: &Match| Some(game.round) == opening || game.teams == [None, None];
        let (games, mut cup): (Vec<Match>, Cup) =
            (self.listed_fixtures().filter(is_planned).collect(), Cup::default());
        cup.take(&games, EntryNumber(1), None)?;
        self.happened.cup = Arc::new(cup);
        Ok(())
    }

    pub(super) fn apply_matches(&mut self, batch: &Matches, entry: &Entry) -> Result<(), Refusal> {
        self.need_dealt()?;
        for game in &batch.matches {
            game.teams.iter().flatten().try_for_each(|team| self.check_winner(team))?;
            if self.happened.abandoned.is_some()
                && self.happened.cup.fixture(game).is_none_or(|known| known.entered.is_none())
            {
                return Err(Refusal::RaceAbandoned);
            }
        }
        let (cup, number) = (Arc::make_mut(&mut self.happened.cup), entry.number);
        let by = By::sender(batch.feed.is_some());
        cup.remove(&batch.removed);
        cup.take(&batch.matches, number, Some(Entered { since: number, at: entry.at, latest: number, by }))?;
        cup.held = batch.feed.clone().unwrap_or(std::mem::take(&mut cup.held));
        Ok(())
    }

    /// Runs once the last entry is applied, and not after each, since no fact depends on it.
    pub(super) fn conclude(&mut self) {
        if self.happened.cup.is_empty() {
            return;
        }
        Arc::make_mut(&mut self.happened.cup).sort();
        if !self.has_hands() {
            return;
        }
        let (cup, entrants) = (self.happened.cup.clone(), self.happened.lineup.entrants.clone());
        let (is_out, teams) = (cup.eliminated(), cup.records());
        let team_of = |id: &EntrantId| {
            let team = entrants[id.0].team.clone().map(Winner::Team).filter(|team| teams.contains_key(team));
            team.unwrap_or(Winner::Entrant(*id))
        };
        self.happened.lineup.knocked_out =
            (0..entrants.len()).map(EntrantId).filter(|id| is_out(&team_of(id))).collect();
        let open = self.rules().event_ids().filter(|id| !self.happened.results.contains_key(id));
        let derived: Vec<(EventId, Recorded)> = open.filter_map(|id| Some((id, self.derive(id)?))).collect();
        self.happened.results.extend(derived);
    }

    fn derive(&self, id: EventId) -> Option<Recorded> {
        let event = self.rules().event(id);
        let latest =
            self.happened.cup.fixtures.iter().filter_map(|fixture| Some(fixture.entered?.latest)).max()?;
        // The points of a cup that is called off stand, as a race's do.
        let is_cut_short = event.from? == Measure::Matches && self.happened.abandoned.is_some();
        let since = self.happened.cup.end_of(event.from?).or(is_cut_short.then_some(latest))?;
        let race = self.happened.cup.race(self.rules(), event).filter(|race| race.obstacle.is_none())?;
        let outcome = race.outcome()?;
        let complete = event.from != Some(Measure::Finish) && outcome.groups().len() == race.ranking.len();
        Some(Recorded { outcome, since, latest: since, overturned: None, complete, by: By::Matches })
    }
}

impl Race {
    /// The ranking, as far as a result can hold it. None if that is nobody.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        let levels = self.ranking.iter().take_while(|level| level.len() <= limits::SEATS);
        let groups: Vec<Vec<Winner>> =
            levels.map(|level| level.iter().map(|(team, _)| team.clone()).collect()).collect();
        (!groups.is_empty()).then_some(Outcome::Ranking(groups))
    }
}
