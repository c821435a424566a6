//! Which match a row is. Two teams can meet more than once, and a row need not name its round.

use crate::pool::cup::{CupRound, Match};

/// A row whose teams are known. Its round is a stand-in unless the row gave it.
#[derive(Clone, Debug)]
pub(super) struct Asked {
    pub game: Match,
    pub round: Option<CupRound>,
    pub leg: Option<u8>,
}

/// Two kick-offs further apart than this are no slip of a time zone, nor a match put back.
const OTHER_MATCH_HOURS: i64 = 72;

impl Asked {
    fn hours_from(&self, other: &Match) -> Option<i64> {
        Some(self.game.kick_off?.hours_from(other.kick_off?))
    }

    fn has_result_of(&self, other: &Match) -> bool {
        other.played.is_some() && self.game.clone().facing_as(other).result() == other.result()
    }

    fn could_be(&self, known: &Match) -> bool {
        let is_return = self.game.teams != known.teams || self.round.is_none();
        let is_far =
            known.played.is_some() && self.hours_from(known).is_some_and(|hours| hours > OTHER_MATCH_HOURS);
        let has_shoot_out = |game: &Match| game.result().is_some_and(|(_, kicks)| kicks.is_some());
        let suits_round = !has_shoot_out(&self.game) || known.round.is_knock_out() || has_shoot_out(known);
        self.round.map_or(suits_round, |round| round == known.round)
            && match self.leg {
                Some(leg) => leg == known.earlier.saturating_add(1),
                None => !(is_return && is_far),
            }
    }

    /// Whether this row, in the same file as `other`, says again what that one does.
    pub fn repeats(&self, other: &Self) -> bool {
        (self.round, self.leg) == (other.round, other.leg)
            && self.hours_from(&other.game).is_none_or(|hours| hours == 0)
            && self.game.teams == other.game.teams
            && self.game.result() == other.game.result()
    }

    /// Whether anything shows this to be another match than `other`, between the same teams in one round.
    pub fn is_apart_from(&self, other: &Match) -> bool {
        self.leg.is_some()
            || match self.hours_from(other) {
                Some(hours) => hours > 12,
                None => other.kick_off.is_none() && self.game.teams != other.teams,
            }
    }
}

pub(super) enum Meeting {
    /// A position among the known ones.
    Known(usize),
    New,
    Unclear,
}

/// For rows and known matches that are all between the same two teams. No two rows get the same match.
pub(super) fn assign(rows: &[&Asked], known: &[&Match]) -> Vec<Meeting> {
    let signs: [fn(&Asked, &Match) -> bool; 6] = [
        |row, known| row.hours_from(known).is_some_and(|hours| hours < 12),
        |row, known| row.has_result_of(known) && row.game.teams == known.teams,
        |row, known| row.has_result_of(known) && known.earlier == 0 && row.round.is_none(),
        |row, known| row.round.is_some() && row.game.teams == known.teams && known.played.is_none(),
        |row, known| row.round.is_some() && row.game.teams == known.teams,
        |_, known| known.played.is_none(),
    ];
    let mut taken: Vec<Option<usize>> = vec![None; rows.len()];
    let free = |taken: &[Option<usize>], row: &Asked| -> Vec<usize> {
        (0..known.len()).filter(|at| !taken.contains(&Some(*at)) && row.could_be(known[*at])).collect()
    };
    for sign in signs {
        for (at, row) in rows.iter().enumerate() {
            taken[at] = taken[at].or_else(|| free(&taken, row).into_iter().find(|it| sign(row, known[*it])));
        }
    }
    let last_resort = |(at, row): (usize, &&Asked)| match (taken[at], free(&taken, row).as_slice()) {
        (Some(known), _) | (None, &[known]) => {
            taken[at] = Some(known);
            Meeting::Known(known)
        }
        (None, []) => Meeting::New,
        (None, _) => Meeting::Unclear,
    };
    rows.iter().enumerate().map(last_resort).collect()
}
