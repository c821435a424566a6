//! Who went through and who is out. It comes from results and fixtures, never from sorting a group.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::{Cup, CupRound, Fixture, Match};
use crate::pool::{EntryNumber, Winner};

/// A knock-out tie that is over.
pub struct Decided<'a> {
    pub winner: &'a Winner,
    pub loser: &'a Winner,
    /// When its last match got a score.
    pub since: EntryNumber,
}

impl CupRound {
    /// How many teams it holds, where its name says.
    pub fn size(self) -> Option<usize> {
        match self {
            Self::Group | Self::PlayOff | Self::SecondGroup => None,
            Self::RoundOf64 => Some(64),
            Self::RoundOf32 => Some(32),
            Self::RoundOf16 => Some(16),
            Self::QuarterFinal => Some(8),
            Self::SemiFinal => Some(4),
            Self::ThirdPlace | Self::Final => Some(2),
        }
    }
}

/// By the last match's shoot-out, else by the goals of all its matches, else by the winner that a source
/// names. Away goals are not counted: where they decide, the next round shows it.
fn decide<'a>(legs: &[&'a Fixture]) -> Option<Decided<'a>> {
    let last = legs.iter().max_by_key(|leg| leg.game.earlier)?;
    let teams =
        last.game.pair().filter(|_| !last.game.first_leg && legs.len() > usize::from(last.game.earlier))?;
    let margin = |[ours, theirs]: [u8; 2]| i32::from(ours) - i32::from(theirs);
    let goals = legs.iter().map(|leg| {
        let margin = margin(leg.game.played.as_ref()?.score);
        Some(if leg.game.teams == last.game.teams { margin } else { -margin })
    });
    let (goals, ending) = (goals.sum::<Option<i32>>(), last.game.result()?);
    let named = ending.winner.map(|side| if side == 0 { 1 } else { -1 });
    let lead = goals.and(ending.penalties.map(margin)).or(goals.filter(|goals| *goals != 0)).or(named)?;
    let (won, since) = (usize::from(lead < 0), last.entered?.since);
    (lead != 0).then(|| Decided { winner: teams[won], loser: teams[1 - won], since })
}

impl Cup {
    pub fn ties(&self, round: CupRound) -> Vec<Decided<'_>> {
        let mut ties: BTreeMap<[&Winner; 2], Vec<&Fixture>> = BTreeMap::new();
        for fixture in self.fixtures.iter().filter(|it| it.game.round == round && !it.game.is_cancelled()) {
            if let Some(mut pair) = fixture.game.pair() {
                pair.sort();
                ties.entry(pair).or_default().push(fixture);
            }
        }
        ties.values().filter_map(|legs| decide(legs)).collect()
    }

    /// Those who came through a knock-out round. Where no score shows it, the next round does.
    pub fn winners_in(&self, round: CupRound) -> HashSet<&Winner> {
        let ties = self.ties(round);
        let mut winners: HashSet<&Winner> = ties.iter().map(|tie| tie.winner).collect();
        let later = self.games().filter(|game| game.round > round && game.round != CupRound::ThirdPlace);
        for game in self.games().filter(|game| game.round == round && !game.first_leg) {
            if !ties.iter().any(|tie| game.has(tie.winner)) {
                let goes_on = |team: &&Winner| {
                    later.clone().any(|next| next.has(team) && (game.is_over() || next.is_over()))
                };
                winners.extend(game.teams.iter().flatten().find(goes_on));
            }
        }
        winners
    }

    pub fn the_final(&self) -> Option<Decided<'_>> {
        self.ties(CupRound::Final).pop()
    }

    /// When it ended, with its final or with a league's last match.
    pub fn end(&self) -> Option<EntryNumber> {
        self.the_final().map(|last| last.since).or_else(|| Some(self.league()?.since))
    }

    /// Whether it has groups, a league phase or knock-out rounds, and no final that has been played.
    pub fn awaits_final(&self) -> bool {
        let mut all = self.games().chain(&self.slots);
        (all.any(|game| game.round.size().is_some() || game.group.is_some()) || self.has_league_phase())
            && !self.games().any(|game| game.round == CupRound::Final && game.is_over() && !game.first_leg)
    }

    /// None until a knock-out round has all its teams.
    pub fn all_teams_in(&self, round: CupRound) -> Option<BTreeSet<Winner>> {
        let games = self.games().chain(self.open_slots()).filter(|game| game.round == round);
        let teams: BTreeSet<&Winner> = games.flat_map(|game| game.teams.iter().flatten()).collect();
        (teams.len() >= round.size()?).then(|| teams.into_iter().cloned().collect())
    }

    /// Whether all of a round's matches have been played, and nothing says who won.
    pub fn ended_level(&self, round: CupRound) -> bool {
        let games = self.games().filter(|game| game.round == round && !game.is_cancelled());
        games.clone().any(|game| !game.first_leg)
            && games.clone().all(Match::is_over)
            && self.ties(round).is_empty()
    }

    /// The rounds that each team is known to be in. The match for third place is no step forward.
    pub(super) fn rounds(&self) -> BTreeMap<CupRound, HashSet<&Winner>> {
        let mut rounds: BTreeMap<CupRound, HashSet<&Winner>> = BTreeMap::new();
        for game in self.games().chain(self.open_slots()).filter(|game| game.round != CupRound::ThirdPlace) {
            rounds.entry(game.round).or_default().extend(game.teams.iter().flatten());
        }
        rounds
    }

    /// A test of whether a team is out: it lost a knock-out tie, or a later round is full without it.
    pub fn eliminated(&self) -> impl Fn(&Winner) -> bool {
        let rounds = self.rounds();
        let furthest: HashMap<&Winner, CupRound> =
            rounds.iter().flat_map(|(round, teams)| teams.iter().map(|team| (*team, *round))).collect();
        let full = rounds.iter().rfind(|(round, teams)| round.size().is_some_and(|size| teams.len() >= size));
        let full = full.map(|(round, _)| *round);
        let mut beaten: HashSet<&Winner> =
            self.third_place().flat_map(|game| game.teams.iter().flatten()).collect();
        for round in rounds.keys().filter(|round| round.is_knock_out()) {
            let losers = self.ties(*round).into_iter().map(|tie| tie.loser);
            beaten.extend(losers.filter(|loser| furthest.get(loser) == Some(round)));
        }
        move |team| beaten.contains(team) || furthest.get(team).copied() < full
    }

    /// The teams that lost a knock-out tie and yet are in a later round, so that some score is wrong.
    pub fn beaten_but_in(&self) -> Vec<&Winner> {
        let rounds = self.rounds();
        let losers = rounds
            .keys()
            .filter(|round| round.size().is_some())
            .flat_map(|round| self.ties(*round).into_iter().map(|tie| (*round, tie.loser)));
        let goes_on = |(lost, team): &(CupRound, &Winner)| {
            rounds.iter().any(|(round, teams)| round > lost && teams.contains(team))
        };
        losers.filter(goes_on).map(|(_, team)| team).collect()
    }

    fn third_place(&self) -> impl Iterator<Item = &Match> {
        let games = self.games().chain(self.open_slots());
        games.filter(|game| game.round == CupRound::ThirdPlace && !game.is_cancelled())
    }

    /// A league's table, or up to four places of a cup, as far as they are known. Empty before the end.
    pub(super) fn finish(&self) -> Vec<Vec<&Winner>> {
        if let Some(league) = self.league() {
            return league.places;
        }
        let Some(last) = self.the_final() else { return Vec::new() };
        let mut places = vec![vec![last.winner], vec![last.loser]];
        let is_finalist = |team: &Winner| [last.winner, last.loser].contains(&team);
        let mut beaten: Vec<&Winner> =
            self.rounds().remove(&CupRound::SemiFinal).into_iter().flatten().collect();
        beaten.retain(|team| !is_finalist(team));
        beaten.sort();
        let is_awaited = self.third_place().next().is_some() || self.held.contains(&CupRound::ThirdPlace);
        match self.ties(CupRound::ThirdPlace).pop() {
            Some(tie) if !is_finalist(tie.winner) && !is_finalist(tie.loser) => {
                places.extend([vec![tie.winner], vec![tie.loser]]);
            }
            None if !is_awaited && beaten.len() == 2 => places.push(beaten),
            _ => {}
        }
        places
    }

    /// When the groups ended: all their known matches are played, and a later one is known.
    pub(super) fn end_of_groups(&self) -> Option<EntryNumber> {
        let has_later = self.games().chain(&self.slots).any(|game| game.round != CupRound::Group);
        let groups = self.fixtures.iter().filter(|fixture| fixture.game.round == CupRound::Group);
        let entries: Option<Vec<EntryNumber>> = groups.map(|fixture| Some(fixture.entered?.since)).collect();
        entries?.into_iter().max().filter(|_| has_later || self.league().is_some())
    }
}
