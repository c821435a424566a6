//! What each team has won, drawn and lost. A shoot-out is a draw here.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use serde::Serialize;

use super::{Cup, CupRound, Ending, Match};
use crate::name::Name;
use crate::pool::Winner;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TeamRecord {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub scored: u32,
    pub conceded: u32,
}

type Rows<'a> = Vec<(&'a Winner, TeamRecord)>;

pub struct GroupTable<'a> {
    pub round: CupRound,
    /// None where no source names the groups.
    pub name: Option<&'a Name>,
    /// By points, goal difference and goals, and no further tie-break.
    pub rows: Rows<'a>,
}

impl TeamRecord {
    pub fn points(&self) -> u32 {
        3 * self.won + self.drawn
    }

    pub fn difference(&self) -> i64 {
        i64::from(self.scored) - i64::from(self.conceded)
    }

    /// Greater is better.
    pub fn merit(&self) -> (u32, i64, u32) {
        (self.points(), self.difference(), self.scored)
    }

    fn add(&mut self, ending: Ending, side: usize) {
        let Some(outcome) = ending.outcome(false) else { return };
        self.played += 1;
        *match if side == 0 { outcome } else { outcome.reverse() } {
            Ordering::Greater => &mut self.won,
            Ordering::Equal => &mut self.drawn,
            Ordering::Less => &mut self.lost,
        } += 1;
        let score = ending.score.unwrap_or_default();
        self.scored += u32::from(score[side]);
        self.conceded += u32::from(score[1 - side]);
    }
}

pub(super) fn records<'a>(games: impl Iterator<Item = &'a Match>) -> BTreeMap<&'a Winner, TeamRecord> {
    let mut records: BTreeMap<&Winner, TeamRecord> = BTreeMap::new();
    for game in games {
        for (side, team) in game.pair().into_iter().flatten().enumerate() {
            let record = records.entry(team).or_default();
            game.result().into_iter().for_each(|ending| record.add(ending, side));
        }
    }
    records
}

impl Cup {
    /// Over the whole cup, for every team that has a match.
    pub fn records(&self) -> BTreeMap<&Winner, TeamRecord> {
        records(self.games())
    }

    /// The group that a team's fixtures name.
    pub fn group_of(&self, team: &Winner, round: CupRound) -> Option<&Name> {
        self.games().filter(|game| game.round == round && game.has(team)).find_map(|game| game.group.as_ref())
    }

    /// Teams whose group has no name share a table with those that they are linked to by matches.
    pub fn group_tables(&self) -> Vec<GroupTable<'_>> {
        let mut tables = Vec::new();
        for round in [CupRound::Group, CupRound::SecondGroup] {
            let games = self.games().filter(|game| game.round == round);
            let links = linked(games.clone());
            let mut groups: BTreeMap<(Option<&Name>, usize), Rows> = BTreeMap::new();
            for (team, record) in records(games) {
                let name = self.group_of(team, round);
                let link = links.get(team).copied().filter(|_| name.is_none()).unwrap_or_default();
                groups.entry((name, link)).or_default().push((team, record));
            }
            for ((name, _), mut rows) in groups {
                rows.sort_by_key(|(_, record)| Reverse(record.merit()));
                tables.push(GroupTable { round, name, rows });
            }
        }
        tables
    }
}

/// A number for each team, which it shares with all whom a chain of matches leads to.
fn linked<'a>(games: impl Iterator<Item = &'a Match>) -> BTreeMap<&'a Winner, usize> {
    let mut links: BTreeMap<&Winner, usize> = BTreeMap::new();
    for (at, pair) in games.filter_map(Match::pair).enumerate() {
        let [one, other] = pair.map(|team| *links.entry(team).or_insert(at));
        if one != other {
            links
                .values_mut()
                .filter(|link| **link == one.max(other))
                .for_each(|link| *link = one.min(other));
        }
    }
    links
}
