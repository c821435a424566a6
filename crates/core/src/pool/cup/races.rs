//! The teams ranked for each prize that follows from the matches, and whether that is the last word.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::tables::records;
use super::{Cup, CupRound, Goal, Minute, Played, TeamRecord, scorers};
use crate::name::Name;
use crate::pool::rules::{Event, Measure, Points, Rules};
use crate::pool::{EntryNumber, Winner};

/// Teams from first to last. Those in one group are level.
type Ranking = Vec<Vec<(Winner, RaceFigure)>>;

pub struct Race {
    pub ranking: Ranking,
    /// When the match that ends it got its score. None while it is still on.
    pub ended: Option<EntryNumber>,
    /// Why the matches cannot decide it, even once it has ended.
    pub obstacle: Option<Obstacle>,
}

/// What a team is ranked by.
#[derive(Clone, Debug)]
pub enum RaceFigure {
    Place,
    Group(TeamRecord),
    Scored(u32),
    Conceded(u32),
    Defeat { scored: u8, conceded: u8, by: Winner },
    Scorer { name: Name, goals: usize },
    Goal { scorer: Option<Name>, minute: Minute },
    Points(Points),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum Obstacle {
    ScorersMissing { count: usize },
    MinutesMissing { count: usize },
    ScorersAlike { one: Name, other: Name },
    MatchesHeld,
    ResultHeld,
    LoserGoesOn,
    FinalLevel,
    ThirdPlaceLevel,
    LevelOnPoints,
    LeagueUneven,
    NobodyRanks,
}

/// Greater keys come first, and a team counts once, by its best.
fn rank<'a, Key: Ord>(entries: impl Iterator<Item = (&'a Winner, Key, RaceFigure)>) -> Ranking {
    let mut best: BTreeMap<&Winner, (Key, RaceFigure)> = BTreeMap::new();
    for (team, key, figure) in entries {
        if best.get(team).is_none_or(|(old, _)| key > *old) {
            best.insert(team, (key, figure));
        }
    }
    let mut levels: BTreeMap<Key, Vec<(Winner, RaceFigure)>> = BTreeMap::new();
    best.into_iter()
        .for_each(|(team, (key, figure))| levels.entry(key).or_default().push((team.clone(), figure)));
    levels.into_values().rev().collect()
}

/// The teams that reach the first `places`.
fn leading(ranking: &Ranking, places: usize) -> Vec<Vec<Winner>> {
    let mut ahead = 0;
    let paid = ranking.iter().take_while(|level| {
        ahead += level.len();
        ahead - level.len() < places
    });
    paid.map(|level| level.iter().map(|(team, _)| team.clone()).collect()).collect()
}

impl Cup {
    /// None for an event that does not follow from the matches.
    pub fn race(&self, rules: &Rules, event: &Event) -> Option<Race> {
        let (measure, mut obstacle) = (event.from?, None);
        let totals = || self.records().into_iter().filter(|(_, record)| record.played > 0);
        let ranking = match measure {
            Measure::Finish => {
                obstacle = self.obstacle_to_finish(event.places());
                let placed = |teams: Vec<&Winner>| {
                    teams.into_iter().map(|team| (team.clone(), RaceFigure::Place)).collect()
                };
                self.finish().into_iter().map(placed).collect()
            }
            Measure::WorstGroupRecord => {
                let records = records(self.games().filter(|game| game.round == CupRound::Group)).into_iter();
                let played = records.filter(|(_, record)| record.played > 0);
                rank(played.map(|(team, record)| (team, Reverse(record.merit()), RaceFigure::Group(record))))
            }
            Measure::MostScored => {
                rank(totals().map(|(team, it)| (team, it.scored, RaceFigure::Scored(it.scored))))
            }
            Measure::MostConceded => {
                rank(totals().map(|(team, it)| (team, it.conceded, RaceFigure::Conceded(it.conceded))))
            }
            Measure::BiggestDefeat => self.defeats(),
            Measure::TopScorer => {
                let (ranking, alike) = self.top_scorers(event.places());
                let count = self.lacking(|goal| goal.scorer.is_some());
                obstacle = (count > 0).then_some(Obstacle::ScorersMissing { count }).or(alike);
                ranking
            }
            Measure::FastestGoal => {
                let count = self.lacking(|goal| goal.minute.is_some());
                obstacle = (count > 0).then_some(Obstacle::MinutesMissing { count });
                rank(self.goals().filter_map(|(team, Goal { scorer, minute, .. })| {
                    Some((
                        team,
                        Reverse((*minute)?),
                        RaceFigure::Goal { scorer: scorer.clone(), minute: (*minute)? },
                    ))
                }))
            }
            Measure::Matches => {
                let mut points: BTreeMap<&Winner, Points> =
                    totals().map(|(team, _)| (team, Points::ZERO)).collect();
                for (team, _, gained) in self.gains(rules.matches.as_ref()?) {
                    *points.entry(team).or_default() += gained;
                }
                rank(points.into_iter().map(|(team, points)| (team, points, RaceFigure::Points(points))))
            }
        };
        let ended = self.end_of(measure);
        let is_held = self.depends_on(measure, &self.held);
        let is_level = ended.is_none() && self.ended_level(CupRound::Final);
        let obstacle = (is_held.then_some(Obstacle::MatchesHeld).or(obstacle))
            .or(is_level.then_some(Obstacle::FinalLevel))
            .or((ended.is_some() && ranking.is_empty()).then_some(Obstacle::NobodyRanks));
        Some(Race { ranking, ended, obstacle })
    }

    /// Whether further matches in these rounds could change a measure's winner.
    pub(crate) fn depends_on(&self, measure: Measure, rounds: &[CupRound]) -> bool {
        match measure {
            _ if rounds.is_empty() => false,
            Measure::Finish if !self.is_league() => rounds.contains(&CupRound::Final),
            Measure::WorstGroupRecord => rounds.contains(&CupRound::Group),
            _ => true,
        }
    }

    pub fn end_of(&self, measure: Measure) -> Option<EntryNumber> {
        match measure {
            Measure::WorstGroupRecord if self.games().any(|game| game.round == CupRound::Group) => {
                self.end_of_groups()
            }
            _ => self.end(),
        }
    }

    fn obstacle_to_finish(&self, paid: usize) -> Option<Obstacle> {
        let Some(league) = self.league() else {
            return (!self.beaten_but_in().is_empty()).then_some(Obstacle::LoserGoesOn);
        };
        let is_level = league.places.iter().take(paid).any(|place| place.len() > 1);
        (!league.is_plain).then_some(Obstacle::LeagueUneven).or(is_level.then_some(Obstacle::LevelOnPoints))
    }

    /// Why the places after the finalists are still open, though the cup is over.
    pub fn obstacle_to_third_place(&self) -> Option<Obstacle> {
        let is_held = self.held.contains(&CupRound::ThirdPlace);
        (self.ended_level(CupRound::ThirdPlace).then_some(Obstacle::ThirdPlaceLevel))
            .or(is_held.then_some(Obstacle::MatchesHeld))
    }

    fn defeats(&self) -> Ranking {
        rank(self.played().filter_map(|(game, played)| {
            let (teams, lost) = (game.pair()?, usize::from(played.score[1] < played.score[0]));
            let (scored, conceded) = (played.score[lost], played.score[1 - lost]);
            let figure = RaceFigure::Defeat { scored, conceded, by: teams[1 - lost].clone() };
            (conceded > scored).then(|| (teams[lost], (conceded - scored, conceded), figure))
        }))
    }

    /// Own goals apart.
    fn goals(&self) -> impl Iterator<Item = (&Winner, &Goal)> {
        let sides =
            self.played().flat_map(|(game, played)| game.pair().into_iter().flatten().zip(&played.goals));
        sides.flat_map(|(team, goals)| goals.iter().filter(|goal| !goal.own).map(move |goal| (team, goal)))
    }

    /// How many matches do not tell something about every goal.
    fn lacking(&self, is_told: fn(&Goal) -> bool) -> usize {
        let tells = |played: &Played| {
            played.has_all_goals() && played.goals.iter().flatten().all(|goal| goal.own || is_told(goal))
        };
        let raced = self.games().filter(|game| game.is_over() && !game.is_cancelled());
        raced.filter(|game| !game.played.as_ref().is_some_and(tells)).count()
    }

    /// With a pair of spellings that would change a paid place if they were one person.
    fn top_scorers(&self, places: usize) -> (Ranking, Option<Obstacle>) {
        let mut teams: BTreeMap<&Winner, BTreeMap<&Name, usize>> = BTreeMap::new();
        for (team, name) in self.goals().filter_map(|(team, goal)| Some((team, goal.scorer.as_ref()?))) {
            *teams.entry(team).or_default().entry(name).or_default() += 1;
        }
        let (mut certain, mut possible) = (Vec::new(), Vec::new());
        for (team, tallies) in teams {
            let names: Vec<&Name> = tallies.keys().copied().collect();
            let people = scorers::people(&names.iter().map(|name| &***name).collect::<Vec<&str>>());
            let mut goals = vec![0; names.len()];
            people.of.iter().zip(tallies.values()).for_each(|(person, count)| goals[*person] += count);
            certain.extend(names.iter().zip(&goals).map(|(name, goals)| (team, *name, *goals)));
            let pairs = people.doubtful.into_iter();
            possible.extend(
                pairs.map(|(one, other)| (team, [names[one], names[other]], goals[one] + goals[other])),
            );
        }
        let ranked =
            |more: Option<(_, _, usize)>| {
                rank(certain.iter().copied().chain(more).map(|(team, name, goals)| {
                    (team, goals, RaceFigure::Scorer { name: name.clone(), goals })
                }))
            };
        let ranking = ranked(None);
        let paid = leading(&ranking, places);
        let matters = |(team, [name, _], goals): &(_, [_; 2], _)| {
            leading(&ranked(Some((*team, *name, *goals))), places) != paid
        };
        let alike = possible.into_iter().find(matters);
        (
            ranking,
            alike.map(|(_, [one, other], _)| Obstacle::ScorersAlike {
                one: one.clone(),
                other: other.clone(),
            }),
        )
    }
}
