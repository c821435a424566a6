//! What the pairings of a knock-out show: its legs, and which of two "finals" is for third place.

use std::collections::HashMap;

use super::score::leader;
use zozketa_core::pool::cup::{CupRound, KickOff};
use zozketa_core::pool::rows::{MatchRow, TeamRow};

pub fn named(row: &MatchRow) -> impl Iterator<Item = &str> {
    row.teams.iter().filter_map(|team| if let TeamRow::Named(name) = team { Some(&**name) } else { None })
}

/// Both teams, whichever is at home.
pub fn pair(row: &MatchRow) -> Option<[&str; 2]> {
    let [TeamRow::Named(one), TeamRow::Named(other)] = &row.teams else { return None };
    Some(if one < other { [one, other] } else { [other, one] })
}

/// The positions of a round's matches: by their kick-offs if all have one, and else as they are listed.
pub fn in_order(rows: &[MatchRow], round: CupRound) -> Vec<usize> {
    let mut order: Vec<usize> = (0..rows.len()).filter(|at| rows[*at].round == Some(round)).collect();
    if order.iter().all(|at| rows[*at].kick_off.is_some()) {
        order.sort_by_key(|at| rows[*at].kick_off.map(KickOff::roughly));
    }
    order
}

/// Some files call the last two matches "Finals". The earlier is for third place, unless a winner of a
/// semi-final is in it.
pub fn part_finals(rows: &mut [MatchRow]) {
    let [finals, semis, thirds] =
        [CupRound::Final, CupRound::SemiFinal, CupRound::ThirdPlace].map(|round| in_order(rows, round));
    let ([earlier, later], [_, _], []) = (&finals[..], &semis[..], &thirds[..]) else { return };
    let is_one_tie = named(&rows[*earlier]).any(|team| named(&rows[*later]).any(|other| other == team));
    if !is_one_tie && rows[*later].leg.is_none() {
        let has_winner =
            semis.iter().filter_map(|at| winner(&rows[*at])).any(|it| rows[*earlier].teams.contains(it));
        let third = &mut rows[if has_winner { *later } else { *earlier }];
        (third.round, third.round_name) = (Some(CupRound::ThirdPlace), None);
    }
}

fn winner(row: &MatchRow) -> Option<&TeamRow> {
    let by_score = row.played.as_ref().and_then(|played| leader(played.penalties.unwrap_or(played.score)));
    row.teams.get(by_score.or(row.winner)?)
}

/// Two teams that meet twice in a round, on two days or at each one's ground, play two legs or a replay.
pub fn number_legs(rows: &mut [MatchRow]) {
    let mut ties: HashMap<_, Vec<usize>> = HashMap::new();
    for round in CupRound::ALL.into_iter().filter(|round| round.is_knock_out()) {
        for at in in_order(rows, round) {
            pair(&rows[at]).into_iter().for_each(|pair| ties.entry((round, pair)).or_default().push(at));
        }
    }
    for legs in ties.into_values().collect::<Vec<_>>() {
        if let [first, second] = legs[..]
            && (rows[first].kick_off != rows[second].kick_off || rows[first].teams != rows[second].teams)
            && rows[first].leg.or(rows[second].leg).is_none()
        {
            (rows[first].leg, rows[second].leg) = (Some(1), Some(2));
        }
    }
}
