//! Each match's round, from its name. The rest of the file can show that a name is not what it seems.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::draft::Draft;
use super::{open, ties};
use crate::Columns;
use zozketa_core::name::excerpt;
use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::names::rounds::{RoundName, Said, parts};
use zozketa_core::pool::rows::MatchRow;

const GROUPS: Said = Said::Round(CupRound::Group);

/// Sets the round, its name, the group and the leg of each draft's row.
pub fn assign(drafts: &[Draft], rows: &mut [MatchRow], columns: &Columns) {
    let mut numbered: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    for (at, (draft, row)) in drafts.iter().zip(rows.iter_mut()).enumerate() {
        let (name, text) = name(draft);
        (row.round_name, row.group, row.leg) = (text, name.group, row.leg.or(name.leg));
        match name.said {
            Said::Round(round) => row.round = Some(round),
            Said::Qualifying => row.round = Some(CupRound::PlayOff),
            Said::Nth(number) => numbered.entry(number).or_default().push(at),
            Said::Vague => {}
        }
    }
    let numbered: Vec<Vec<usize>> = numbered.into_values().collect();
    for at in numbered.iter().take(matchdays(&numbered, rows)).flatten() {
        rows[*at].round = Some(CupRound::Group);
    }
    ties::part_finals(rows);
    let mut names = HashMap::new();
    for row in rows.iter_mut() {
        // "Semi-final 1" and "Semi-final 2" are one round.
        if row.round.is_some_and(|round| round.size().is_some()) {
            row.round_name = names.entry(row.round).or_insert(row.round_name.take()).clone();
        }
        row.round = row.round.or_else(|| columns.round(row.round_name.as_deref()?));
        row.group.take_if(|_| row.round.is_some_and(CupRound::is_knock_out));
    }
    mark_second_groups(rows);
    ties::number_legs(rows);
}

/// A round's name in a text that might as well be a team's or a number.
pub fn round_name(text: &str) -> Option<RoundName> {
    (text.len() > 1 && text.contains(char::is_alphabetic)).then(|| RoundName::read(text)).flatten()
}

/// What a stage, a round and a group say together, and the name without any group or leg.
fn name(Draft { stage, round, group, .. }: &Draft) -> (RoundName, Option<String>) {
    let is_short = group.chars().count() <= 2 && !matches!(&**group, "QF" | "SF" | "KO");
    let is_label = is_short || RoundName::read(group).is_none();
    let label =
        Some(excerpt(group)).filter(|label| is_label && !open::is_nobody(label) && label != "not applicable");
    // A word that is not known, in the only column that there is, may as well be a round.
    let names_round = !is_label || !is_short && label.is_some() && stage.is_empty() && round.is_empty();
    let text = [stage.as_str(), round, if names_round { group } else { "" }].join(", ");
    let mut pieces: Vec<(&str, Option<RoundName>)> =
        parts(&text).map(|part| (part, RoundName::read(part))).collect();
    let known = || pieces.iter().filter_map(|(_, name)| name.as_ref());
    let whole = RoundName::read(&text).map(|name| name.said);
    let is_knock_out = |name: &RoundName| matches!(name.said, Said::Round(round) if round.size().is_some());
    // "Championship, Matchday 34" is a matchday, whatever its first word means.
    let is_in_group = label.is_some() && !names_round || known().any(|name| name.said == GROUPS);
    let said = match whole {
        None | Some(Said::Nth(_) | Said::Vague) if is_in_group && !known().any(is_knock_out) => GROUPS,
        said => said.unwrap_or(Said::Vague),
    };
    let group = label.or_else(|| known().find_map(|name| name.group.clone()));
    let name = RoundName { said, group, leg: known().find_map(|name| name.leg) };
    let is_label = |part: &str, name: &RoundName| name.group.is_some() && part.split(' ').count() <= 2;
    let is_leg = |name: &RoundName| name.leg.is_some() && (name.said == Said::Vague || is_knock_out(name));
    let is_needed = |own: &RoundName| !is_knock_out(&name) || own.said == said;
    let keeps = |part: &str, own: &RoundName| !is_label(part, own) && !is_leg(own) && is_needed(own);
    if said != Said::Vague {
        pieces.retain(|(part, own)| own.as_ref().is_none_or(|own| keeps(part, own)));
    }
    // The last part of "League, Matchday 1" is enough.
    let is_plain = whole.is_some() && (said == GROUPS || is_knock_out(&name));
    let pieces = pieces.iter().skip(if is_plain { pieces.len().saturating_sub(1) } else { 0 });
    let written = pieces.map(|(part, _)| readable(part)).collect::<Vec<_>>().join(", ");
    (name, Some(written).filter(|written| !written.is_empty()))
}

/// `7` is `Round 7`, and `QUARTER_FINALS` is `Quarter finals`.
fn readable(part: &str) -> String {
    let is_code =
        part.len() > 4 && part.chars().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_');
    match part.split_at_checked(1) {
        _ if part.parse::<u32>().is_ok() => format!("Round {part}"),
        Some((first, rest)) if is_code => first.to_owned() + &rest.replace('_', " ").to_lowercase(),
        _ => part.to_owned(),
    }
}

/// How many of the numbered rounds are matchdays: those up to the first whose teams do not play on.
fn matchdays(numbered: &[Vec<usize>], rows: &[MatchRow]) -> usize {
    let pairs = |at: usize| numbered[at].iter().filter_map(|at| ties::pair(&rows[*at]));
    let last_round: HashMap<&str, usize> =
        (0..numbered.len()).flat_map(|at| pairs(at).flatten().map(move |team| (team, at))).collect();
    let plays_on = |at: usize| {
        let (pairs, stays) = (pairs(at).collect::<HashSet<_>>(), |team: &&str| last_round[team] > at);
        let teams: HashSet<&str> = pairs.iter().flatten().copied().collect();
        // Only part of the second matchday may be listed.
        teams.iter().copied().filter(stays).count() * 4 > teams.len() * 3
            || at == 0 && numbered.len() == 2 && pairs.iter().any(|pair| pair.iter().all(stays))
    };
    let has_knock_out = rows.iter().any(|row| row.round.is_some_and(CupRound::is_knock_out));
    match (0..numbered.len()).find(|at| !plays_on(*at)) {
        // Where the groups' matches say so, these are not theirs.
        _ if rows.iter().any(|row| row.round.is_some() && row.group.is_some()) => 0,
        Some(0) => {
            let pairs: HashSet<[&str; 2]> = pairs(0).collect();
            let is_table = pairs.iter().flatten().collect::<HashSet<_>>().len() < 2 * pairs.len();
            usize::from(is_table || numbered.len() == 1 && !has_knock_out)
        }
        // So may a league's latest.
        Some(last) if last + 2 == numbered.len() && !has_knock_out => numbered.len(),
        last => last.map_or(0, |last| last + 1),
    }
}

/// A group whose teams have all been in other groups before is a second one.
fn mark_second_groups(rows: &mut [MatchRow]) {
    let order = ties::in_order(rows, CupRound::Group);
    let mut first_group: HashMap<&str, &Option<String>> = HashMap::new();
    let mut is_first = HashSet::from([None]);
    for row in order.iter().map(|at| &rows[*at]).filter(|row| row.group.is_some()) {
        let moved =
            ties::named(row).filter(|team| *first_group.entry(team).or_insert(&row.group) != &row.group);
        if moved.count() < 2 {
            is_first.insert(row.group.clone());
        }
    }
    for at in order {
        if !is_first.contains(&rows[at].group) {
            rows[at].round = Some(CupRound::SecondGroup);
        }
    }
}
