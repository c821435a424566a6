//! Which match someone means, and what they say of it.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::{Ask, Forecast, Predict, Prediction};
use crate::draw::PlayerId;
use crate::games::squads::SquadError;
use crate::games::typed_teams::TypedTeams;
use crate::games::{Choice, ChoiceReader};
use crate::name::excerpt;
use crate::pool::cup::{Match, MatchNumber};
use crate::pool::names::fold;
use crate::pool::rows::PredictionRow;
use crate::pool::{ChoiceError, Pool, Refusal, Slot};

const DRAW: [&str; 6] = ["draw", "tie", "empate", "berdinketa", "remis", "unentschieden"];

/// A position in the agenda, and whether the text has the teams the other way round.
type Meant = (usize, bool);

pub struct PredictionReader<'p> {
    rules: &'p Predict,
    pool: &'p Pool,
    /// A file names each match over and over.
    matches: HashMap<String, Result<Meant, Refusal>>,
    teams: TypedTeams<'p>,
}

impl<'p> PredictionReader<'p> {
    pub fn new(rules: &'p Predict, pool: &'p Pool) -> Self {
        Self { rules, pool, matches: HashMap::new(), teams: TypedTeams::new(pool) }
    }

    /// By its number, or as `A v B`. In `12. A v B` the number may be another site's, so it only tells their matches apart.
    pub fn find(&mut self, text: &str) -> Result<Meant, Refusal> {
        if let Some(found) = self.matches.get(text) {
            return found.clone();
        }
        let found = self.search(text.trim(), None).or_else(|fault| {
            let (number, teams) = text.trim().split_once(' ').ok_or_else(|| fault.clone())?;
            let number = number.trim_matches(['#', '.', ':', ')']).parse().map_err(|_| fault)?;
            self.search(teams.trim(), Some(MatchNumber(number)))
        });
        self.matches.insert(text.to_owned(), found.clone());
        found
    }

    fn search(&mut self, text: &str, hint: Option<MatchNumber>) -> Result<Meant, Refusal> {
        let (cup, unknown) = (&self.pool.happened.cup, || ChoiceError::UnknownMatch { text: excerpt(text) });
        let (games, home): (Vec<&Match>, _) = match text.trim_start_matches('#').parse().map(MatchNumber) {
            Ok(number) => (
                cup.games().chain(cup.to_come()).filter(|it| it.number == Some(number)).take(1).collect(),
                None,
            ),
            Err(_) => {
                let [home, away] = self.teams.pair(text)?.ok_or_else(unknown)?;
                let between = cup.games().filter(|game| home != away && game.has(&home) && game.has(&away));
                let (same, other): (Vec<&Match>, _) =
                    between.partition(|game| game.side_of(&home) == Some(0));
                // A league's return match is another, while at a neutral ground the order means nothing.
                let is_return = |game: &&Match| same.iter().any(|first| first.round == game.round);
                let other: Vec<&Match> = other.into_iter().filter(|game| !is_return(game)).collect();
                ([same, other].concat(), Some(home))
            }
        };
        let position = |game: &Match| self.pool.agenda().position(&Slot::of_match(game)?);
        let mut counted: Vec<(usize, &Match)> =
            games.iter().filter_map(|it| Some((position(it)?, *it))).collect();
        if let Some(meant) = counted.iter().find(|(_, game)| hint.is_some() && game.number == hint) {
            counted = vec![*meant];
        }
        match (counted.as_slice(), games.first()) {
            ([(at, game)], _) => Ok((*at, home.is_some_and(|home| game.side_of(&home) == Some(1)))),
            ([], None) => Err(unknown().into()),
            ([], Some(game)) if game.pair().is_none() => {
                Err(ChoiceError::TeamsNotKnown { text: excerpt(text) }.into())
            }
            ([], Some(_)) => Err(ChoiceError::MatchNotCounted { text: excerpt(text) }.into()),
            (several, _) => {
                let candidates = several.iter().filter_map(|(_, game)| game.number).collect();
                Err(ChoiceError::MatchUnclear { text: excerpt(text), candidates }.into())
            }
        }
    }

    fn forecast(&mut self, text: &str, (at, is_reversed): Meant) -> Result<Forecast, Refusal> {
        let turned = |forecast: Forecast| if is_reversed { forecast.reversed() } else { forecast };
        let written = Forecast::score(text).map(turned);
        if self.rules.ask == Ask::Score {
            return written.ok_or_else(|| ChoiceError::BadScore { text: excerpt(text) }.into());
        }
        if let Some(forecast) = written.or(Forecast::sign(text).map(turned)) {
            return Ok(Forecast::Outcome(forecast.outcome()));
        }
        let Slot::Match(_, teams) = &self.pool.agenda().slots[at].slot else {
            return Err(Refusal::ImpossibleFact);
        };
        if DRAW.contains(&&*fold(text)) {
            return Ok(Forecast::Outcome(Ordering::Equal));
        }
        match self.teams.team(text).ok().and_then(|team| teams.iter().position(|side| *side == team)) {
            Some(side) => Ok(Forecast::Outcome(if side == 0 { Ordering::Greater } else { Ordering::Less })),
            None => {
                let candidates = teams.iter().map(|team| self.pool.happened.label(team)).collect();
                Err(ChoiceError::BadOutcome { text: excerpt(text), candidates }.into())
            }
        }
    }
}

impl ChoiceReader for PredictionReader<'_> {
    fn read(&mut self, _: PlayerId, row: &PredictionRow) -> Result<(usize, Option<Choice>), Refusal> {
        let meant = self.find(&row.subject)?;
        if row.joker && self.rules.joker.is_none() {
            return Err(SquadError::NoJokers.into());
        }
        if row.answer.trim().is_empty() {
            return Ok((meant.0, None));
        }
        let forecast = self.forecast(&row.answer, meant)?;
        Ok((meant.0, Some(Choice::Prediction(Prediction { forecast, joker: row.joker }))))
    }
}
