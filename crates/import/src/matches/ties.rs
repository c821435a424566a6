//! What the pairings of a knock-out show: its legs, and which of two "finals" is for third place.

use std::collections::HashMap;

use jiff::civil::Date;
use jiff::tz::Offset;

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

fn day(row: &MatchRow) -> Option<Date> {
    Some(match row.kick_off? {
        KickOff::Day(day) | KickOff::Local(day, _) => day,
        KickOff::At(instant) => Offset::UTC.to_datetime(instant).date(),
    })
}

/// Leaves the file's order unless every row has a day.
pub fn sort_by_day(order: &mut [usize], rows: &[MatchRow]) {
    if order.iter().all(|at| rows[*at].kick_off.is_some()) {
        order.sort_by_key(|at| day(&rows[*at]));
    }
}

/// Some files call the last two matches "Finals". The earlier is for third place, unless a winner of a
/// semi-final is in it.
pub fn part_finals(rows: &mut [MatchRow]) {
    let of =
        |round: CupRound| (0..rows.len()).filter(|at| rows[*at].round == Some(round)).collect::<Vec<_>>();
    let (mut finals, semis) = (of(CupRound::Final), of(CupRound::SemiFinal));
    sort_by_day(&mut finals, rows);
    let [earlier, later] = finals[..] else { return };
    let is_one_tie = named(&rows[earlier]).any(|team| named(&rows[later]).any(|other| other == team));
    if is_one_tie || semis.len() > 2 || rows[later].leg.is_some() || !of(CupRound::ThirdPlace).is_empty() {
        return;
    }
    let has_winner =
        semis.iter().filter_map(|at| winner(&rows[*at])).any(|team| rows[earlier].teams.contains(team));
    rows[if has_winner { later } else { earlier }].round = Some(CupRound::ThirdPlace);
}

fn winner(row: &MatchRow) -> Option<&TeamRow> {
    let played = row.played.as_ref()?;
    let [one, other] = played.penalties.unwrap_or(played.score);
    row.teams.get(usize::from(other > one)).filter(|_| one != other)
}

/// Two teams that meet twice in a round, on two days or at each one's ground, play two legs or a replay.
pub fn number_legs(rows: &mut [MatchRow]) {
    let mut ties: HashMap<_, Vec<usize>> = HashMap::new();
    for (at, row) in rows.iter().enumerate() {
        if let (Some(round), Some(pair)) = (row.round.filter(|round| round.is_knock_out()), pair(row)) {
            ties.entry((round, pair)).or_default().push(at);
        }
    }
    for mut legs in ties.into_values().collect::<Vec<_>>() {
        sort_by_day(&mut legs, rows);
        if let [first, second] = legs[..]
            && (day(&rows[first]) != day(&rows[second]) || rows[first].teams != rows[second].teams)
            && rows[first].leg.or(rows[second].leg).is_none()
        {
            (rows[first].leg, rows[second].leg) = (Some(1), Some(2));
        }
    }
}
