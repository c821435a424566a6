//! Each match's round: from its name, or else from what the rest of the file shows.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::draft::Draft;
use super::ties;
use crate::error::{Faults, RowFault};
use zozketa_core::name::excerpt;
use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::names::rounds::{RoundName, Said};
use zozketa_core::pool::rows::{MatchRow, TeamRow};

/// The knock-out rounds from the last, with the number of ties in each.
const LADDER: [(CupRound, usize); 6] = [
    (CupRound::Final, 1),
    (CupRound::SemiFinal, 2),
    (CupRound::QuarterFinal, 4),
    (CupRound::RoundOf16, 8),
    (CupRound::RoundOf32, 16),
    (CupRound::RoundOf64, 32),
];

/// Sets the round, group and leg of each draft's row.
pub fn assign(drafts: &[Draft], rows: &mut [MatchRow], faults: &mut Faults) {
    let mut names = HashMap::new();
    let mut numbered: BTreeMap<u32, Vec<usize>> = BTreeMap::new();
    let mut untold = Vec::new();
    for (at, (draft, row)) in drafts.iter().zip(rows.iter_mut()).enumerate() {
        let texts = [&*draft.stage, &*draft.round, &*draft.group];
        if texts.iter().all(|text| text.is_empty()) {
            continue;
        }
        let Some(name) = names.entry(texts).or_insert_with(|| name(texts)) else {
            untold.push(at);
            continue;
        };
        row.round_name = texts.into_iter().take(2).rfind(|text| !text.is_empty()).map(str::to_owned);
        (row.group, row.leg) = (name.group.clone(), row.leg.or(name.leg));
        match name.said {
            Said::Round(round) => row.round = Some(round),
            Said::Nth(number) => numbered.entry(number).or_default().push(at),
            Said::Later => untold.push(at),
        }
    }
    let numbered: Vec<Vec<usize>> = numbered.into_values().collect();
    mark_matchdays(&numbered, rows);
    climb_down(&numbered, rows);
    untold.extend(numbered.into_iter().flatten().filter(|at| rows[*at].round.is_none()));
    // One fault for each name is enough.
    let mut told = HashSet::new();
    for draft in untold.into_iter().map(|at| &drafts[at]) {
        let text = [&draft.round, &draft.stage, &draft.group].into_iter().find(|text| !text.is_empty());
        if let Some(text) = text.filter(|text| told.insert(*text)) {
            faults.add(draft.line, RowFault::RowUnknownRound { text: excerpt(text) });
        }
    }
    mark_second_groups(rows);
    ties::part_finals(rows);
    ties::number_legs(rows);
}

/// What a stage, a round and a group say together.
fn name([stage, round, group]: [&str; 3]) -> Option<RoundName> {
    let is_label = group.chars().count() <= 2 && !matches!(group, "QF" | "SF" | "KO" | "NA");
    let of_group = if is_label { None } else { RoundName::read(group) };
    let label = match &of_group {
        Some(name) => name.group.clone(),
        None => Some(excerpt(group)).filter(|label| {
            label.contains(char::is_alphanumeric)
                && !super::open::is_nobody(label)
                && label != "not applicable"
        }),
    };
    // Beside the round's own name, "Finals" is the whole knock-out.
    let stage = RoundName::read(stage).filter(|name| {
        round.is_empty() || name.said != Said::Round(CupRound::Final) || !stage.ends_with(['s', 'S'])
    });
    let is_unknown = !round.is_empty() && RoundName::read(round).is_none();
    let names: Vec<RoundName> = [RoundName::read(round), stage, of_group].into_iter().flatten().collect();
    let group = label.or_else(|| names.iter().find_map(|name| name.group.clone()));
    let rank = |said: &Said| match said {
        Said::Round(CupRound::PlayOff) => 1,
        Said::Round(CupRound::Group) => 2,
        Said::Round(_) => 0,
        Said::Nth(_) => 3,
        Said::Later => 4,
    };
    let said = names.iter().map(|name| name.said).min_by_key(rank);
    let said = match said {
        Some(Said::Round(round)) if !is_unknown || round == CupRound::Group => Said::Round(round),
        _ if group.is_some() => Said::Round(CupRound::Group),
        _ => said.filter(|_| !is_unknown)?,
    };
    let group = group.filter(|_| matches!(said, Said::Round(round) if !round.is_knock_out()));
    Some(RoundName { said, group, leg: names.iter().find_map(|name| name.leg) })
}

fn teams<'r>(round: &[usize], rows: &'r [MatchRow]) -> HashSet<&'r str> {
    round.iter().flat_map(|at| ties::named(&rows[*at])).collect()
}

/// The ties of a round, where two legs or a replay are one.
fn size(round: &[usize], rows: &[MatchRow]) -> usize {
    let pairs: HashSet<[&str; 2]> = round.iter().filter_map(|at| ties::pair(&rows[*at])).collect();
    pairs.len() + round.iter().filter(|at| ties::pair(&rows[**at]).is_none()).count()
}

/// Marks the numbered rounds that knock nobody out: a team has several opponents in one, or nearly all
/// play again in the next.
fn mark_matchdays(numbered: &[Vec<usize>], rows: &mut [MatchRow]) {
    let has_groups = rows.iter().any(|row| row.group.is_some());
    let has_knock_out = rows.iter().any(|row| row.round.is_some_and(CupRound::is_knock_out));
    let playing: Vec<HashSet<&str>> = numbered.iter().map(|round| teams(round, rows)).collect();
    let carries_on = |at: usize| match (playing.get(at), playing.get(at.wrapping_add(1))) {
        (Some(one), Some(next)) => !has_groups && one.intersection(next).count() * 4 > one.len() * 3,
        _ => false,
    };
    let mut kinds: Vec<Option<CupRound>> = Vec::new();
    for (at, round) in numbered.iter().enumerate() {
        let pairs: HashSet<[&str; 2]> = round.iter().filter_map(|at| ties::pair(&rows[*at])).collect();
        let is_table = pairs.iter().flatten().collect::<HashSet<_>>().len() < 2 * pairs.len();
        // A league's latest round may be only partly listed.
        let trails = !has_knock_out && at + 1 == numbered.len() && carries_on(at.wrapping_sub(2));
        kinds.push(if carries_on(at) || carries_on(at.wrapping_sub(1)) || trails {
            Some(CupRound::Group)
        } else if is_table {
            let is_second = has_groups || kinds.contains(&Some(CupRound::Group));
            Some(if is_second { CupRound::SecondGroup } else { CupRound::Group })
        } else {
            None
        });
    }
    for (round, kind) in numbered.iter().zip(kinds) {
        round.iter().for_each(|at| rows[*at].round = kind);
    }
}

/// Names the other numbered rounds by their sizes, back from a round that is known.
fn climb_down(numbered: &[Vec<usize>], rows: &mut [MatchRow]) {
    let is_open = |round: &&Vec<usize>| round.iter().all(|at| rows[*at].round.is_none());
    let open: Vec<&Vec<usize>> = numbered.iter().rev().filter(is_open).collect();
    let sizes: Vec<usize> = open.iter().map(|round| size(round, rows)).collect();
    let earliest = LADDER.iter().rposition(|(round, _)| rows.iter().any(|row| row.round == Some(*round)));
    // Without one, only a ladder that reaches the final tells. The third place may share its round or
    // have its own.
    let (finals, mut step) = match (earliest, &sizes[..]) {
        (Some(earliest), _) => (0, earliest + 1),
        (None, [1, 1, 2, ..]) => (2, 1),
        (None, [1, 2, ..] | [2, 2, 4, ..]) => (1, 1),
        _ => return,
    };
    for (at, (round, size)) in open.into_iter().zip(sizes).enumerate() {
        let kind = match LADDER.get(step) {
            _ if at < finals => CupRound::Final,
            Some((kind, ties)) if *ties == size => {
                step += 1;
                *kind
            }
            _ => {
                step = LADDER.len();
                CupRound::PlayOff
            }
        };
        round.iter().for_each(|at| rows[*at].round = Some(kind));
    }
}

/// A group whose teams have all been in other groups before is a second one.
fn mark_second_groups(rows: &mut [MatchRow]) {
    let mut order: Vec<usize> =
        (0..rows.len()).filter(|at| rows[*at].round == Some(CupRound::Group)).collect();
    ties::sort_by_day(&mut order, rows);
    let mut first_group: HashMap<&str, &str> = HashMap::new();
    let mut is_second: HashMap<String, bool> = HashMap::new();
    for row in order.iter().map(|at| &rows[*at]) {
        let Some(group) = row.group.as_deref() else { continue };
        for team in &row.teams {
            if let TeamRow::Named(team) = team {
                let has_moved = *first_group.entry(team).or_insert(group) != group;
                *is_second.entry(group.to_owned()).or_insert(true) &= has_moved;
            }
        }
    }
    for at in order {
        if rows[at].group.as_ref().is_some_and(|group| is_second.get(group) == Some(&true)) {
            rows[at].round = Some(CupRound::SecondGroup);
        }
    }
}
