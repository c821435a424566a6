//! What each entrant has brought a hand, every point of it, and who picked whom.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::View;
use super::words::say;
use crate::draw::{Entrant, EntrantId, PlayerId};
use crate::name::Name;
use crate::pool::Winner;
use crate::pool::books::Credit;
use crate::pool::rules::Points;

/// One entrant in one hand.
pub struct Member<'a> {
    pub id: EntrantId,
    pub entrant: &'a Entrant,
    /// With the joker, and only while they counted for this hand.
    pub points: Points,
    /// False once swapped away, or replaced by a substitute whom nobody holds.
    pub held: bool,
    /// A reserve, out, or swapped away.
    pub note: String,
}

pub struct PointsRow {
    pub credit: Credit,
    pub text: String,
}

/// One entrant across all the hands.
pub struct Popularity<'a> {
    pub id: EntrantId,
    pub entrant: &'a Entrant,
    /// Without any joker.
    pub points: Points,
    pub out: bool,
    /// In the order of the players, with those who have them as a reserve.
    pub holders: Vec<PlayerId>,
}

impl<'a> View<'a> {
    pub fn credits(&self, player: PlayerId) -> Vec<Credit> {
        self.books.tally.iter().flat_map(|tally| tally.credits(self.pool, player)).collect()
    }

    /// Rows that add up to the player's points.
    pub fn points_statement(&self, player: PlayerId) -> Vec<PointsRow> {
        let language = self.language;
        let row = |credit: Credit| {
            let score = credit.score;
            let event = self.reason_for(&score);
            let mut who = self.winner(score.event, &Winner::Entrant(score.entrant));
            if let Some(team) = self.pool.entrant(score.entrant).team.as_ref().filter(|_| score.with_team) {
                who = say!(language, "points-with-team", who = who, team = team);
            }
            if credit.points != score.points {
                who = say!(
                    language,
                    "points-joker",
                    who = who,
                    points = score.points.0,
                    factor = credit.points.0 / score.points.0
                );
            }
            PointsRow { credit, text: format!("{event}: {who}") }
        };
        self.credits(player).into_iter().map(row).collect()
    }

    /// A picked hand in its player's order, and a dealt one in the list's. Empty while picks are secret.
    pub fn members(&self, player: PlayerId) -> Vec<Member<'a>> {
        let (pool, language, stints) = (self.pool, self.language, self.pool.stints(player));
        let mut brought: HashMap<EntrantId, Points> = HashMap::new();
        for credit in self.credits(player) {
            *brought.entry(credit.score.entrant).or_default() += credit.points;
        }
        let ids = match pool.squad(player).filter(|_| pool.has_hands()) {
            Some(squad) => squad.entrants.clone(),
            None => stints.iter().map(|stint| stint.entrant).collect(),
        };
        let member = |id: EntrantId| {
            let stint = stints.iter().find(|stint| stint.entrant == id);
            let holders = pool.holders(id);
            let held = if pool.is_picked() { !holders.is_empty() } else { holders.contains(&player) };
            let joined = match stint.map(|stint| (stint.replaces, stint.events.start)) {
                None => Some(say!(language, "member-reserve")),
                Some((Some(old), from)) => Some(say!(
                    language,
                    "member-stepped-in",
                    old = pool.entrant(old).to_string(),
                    event = self.event_name(from)
                )),
                Some((None, _)) => None,
            };
            let until = stint.map(|stint| stint.events.end).filter(|end| end.0 < pool.rules().events.len());
            let left = match until.or(pool.field.out_from(id)) {
                _ if !held => Some(say!(language, "member-gone")),
                Some(from) => Some(say!(language, "member-out-from", event = self.event_name(from))),
                None => pool.field.is_out(id).then(|| say!(language, "mark-out")),
            };
            Member {
                id,
                held,
                entrant: pool.entrant(id),
                points: brought.get(&id).copied().unwrap_or_default(),
                note: joined.into_iter().chain(left).collect::<Vec<String>>().join("; "),
            }
        };
        // Someone who was swapped away and back has two stints.
        let mut listed = HashSet::new();
        ids.into_iter().filter(|id| listed.insert(*id)).map(member).collect()
    }

    /// The joker and the cost of a squad that is no longer secret.
    pub fn squad_notes(&self, player: PlayerId) -> Vec<String> {
        if self.pool.has_hands() { self.joker_and_cost(player) } else { Vec::new() }
    }

    fn joker_and_cost(&self, player: PlayerId) -> Vec<String> {
        let (pool, language) = (self.pool, self.language);
        let joker =
            pool.joker(player).map(|stage| say!(language, "squad-joker", event = self.event_name(stage)));
        joker.into_iter().chain(self.cost(player)).collect()
    }

    /// What a squad that is no longer secret cost, where there is a budget.
    pub fn squad_cost(&self, player: PlayerId) -> Option<String> {
        self.cost(player).filter(|_| self.pool.has_hands())
    }

    fn cost(&self, player: PlayerId) -> Option<String> {
        let (budget, cost) =
            (self.pool.rules().picks.as_ref()?.budget?, self.pool.cost(self.pool.squad(player)?));
        Some(say!(self.language, "squad-cost", cost = cost.to_string(), budget = budget.to_string()))
    }

    /// What an entrant has scored, event by event, without any joker.
    pub fn entrant_scores(&self, entrant: EntrantId) -> Vec<(String, Points)> {
        let scores = self.books.tally.iter().flat_map(|tally| tally.scores_of(self.pool, entrant));
        scores.map(|score| (self.reason_for(score), score.points)).collect()
    }

    /// Everyone who is held or has scored, the most held first.
    pub fn popularity(&self) -> Vec<Popularity<'a>> {
        let pool = self.pool;
        let row = |id: EntrantId| {
            let scores = self.books.tally.iter().flat_map(|tally| tally.scores_of(pool, id));
            let mut holders = pool.holders(id).to_vec();
            holders.sort_unstable();
            let points = scores.map(|score| score.points).sum();
            Popularity { id, entrant: pool.entrant(id), points, out: pool.field.is_out(id), holders }
        };
        let rows = (0..pool.field.entrants.len()).map(EntrantId).map(row);
        let mut rows: Vec<Popularity> =
            rows.filter(|row| !row.holders.is_empty() || row.points != Points::ZERO).collect();
        rows.sort_by_key(|row| Reverse((row.holders.len(), row.points)));
        rows
    }

    /// Who has picked and who has not, which is all that anyone may know before the close.
    pub fn picking_lines(&self) -> Vec<String> {
        let (pool, language) = (self.pool, self.language);
        let picked = self.players_who(|id| pool.has_picked(id));
        let missing = self.players_who(|id| pool.squad(id).is_none());
        let mut lines = vec![picked.map_or_else(
            || say!(language, "picking-nobody"),
            |(count, players)| say!(language, "picking-done", count = count, players = players),
        )];
        lines.extend(missing.map(|(_, players)| say!(language, "picking-missing", players = players)));
        lines.extend(self.picking_again());
        lines
    }

    /// Whose picks an edit of the list or the rules has spoilt.
    pub(super) fn picking_again(&self) -> Option<String> {
        let (_, players) =
            self.players_who(|id| self.pool.squad(id).is_some() && !self.pool.has_picked(id))?;
        Some(say!(self.language, "picking-again", players = players))
    }

    fn players_who(&self, wanted: impl Fn(PlayerId) -> bool) -> Option<(usize, String)> {
        let players: Vec<&Name> =
            self.pool.players().filter(|id| wanted(*id)).map(|id| self.pool.player(id)).collect();
        (!players.is_empty()).then(|| (players.len(), self.language.some(players)))
    }

    /// How one player's picks were understood, for whoever has just typed them and nobody else.
    pub fn own_picks(&self, player: PlayerId) -> Vec<String> {
        let (pool, language) = (self.pool, self.language);
        let Some((picks, squad)) = pool.rules().picks.as_ref().zip(pool.squad(player)) else {
            return Vec::new();
        };
        let (starters, reserves) = squad.entrants.split_at(picks.count.min(squad.entrants.len()));
        let named = |ids: &[EntrantId]| language.and(ids.iter().map(|id| pool.entrant(*id)));
        let mut lines =
            vec![say!(language, "squad-of", player = pool.player(player), entrants = named(starters))];
        lines.extend(
            (!reserves.is_empty()).then(|| say!(language, "squad-reserves", entrants = named(reserves))),
        );
        lines.extend(self.joker_and_cost(player));
        lines
    }
}
