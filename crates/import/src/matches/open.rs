//! What stands in a fixture until its team is known.

use std::collections::{HashMap, HashSet};

use super::ties::named;
use crate::text::vocabulary::{self, listed};
use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::names::{country, fold};
use zozketa_core::pool::rows::{MatchRow, TeamRow};

const NOBODY: &str = "nn tbd tba tbc na null none unknown tobeannounced tobedecided tobedetermined tobeconfirmed \
    pordefinir pordeterminar pordecidir porconfirmar adefinir pendiente zehazteke zehaztekeago erabakitzeke";
/// Words that point at the outcome of a match or a group.
const OUTCOMES: &str = "winner winners loser losers runner runners runnerup ganador ganadora vencedor perdedor \
    perdedora irabazlea irabazle galtzailea galtzaile finalist finalista semifinalist semifinalista \
    sieger verlierer vainqueur perdant vincente perdente winnaar verliezer";
const PLACES: &str = "first second third best primero segundo tercero mejor primer tercer lehena bigarrena \
    hirugarrena onena";
const GROUPS: &str = "group grupo grupos multzoko multzoa multzoetako gruppe groupe girone groep";
/// What such words are said of.
const SOURCES: &str = "group groups grupo grupos multzoko multzoa multzoetako match game partido partidako \
    partida semi semifinal semifinals quarter quarterfinal final finals round play playoff path sf qf r m \
    cuartos octavos finalerdiko place placed up spiel halbfinale viertelfinale";

/// Tells the teams from the places that are still to be filled.
///
/// A place in a first group, such as "Path A winner", is dealt like any team. So is one with several matches
/// where no round is given. In a later round a name needs no known words to be a place: it is one if it stands
/// where only a team from an unfinished round can, and is in no other round.
pub fn settle(rows: &mut [MatchRow]) {
    let is_over = |row: &MatchRow| row.played.is_some() || row.winner.is_some();
    // Whoever has played is a team, even a class called 2B.
    let mut teams: HashSet<&str> = HashSet::new();
    let (mut rounds, mut ties): (HashMap<&str, Vec<_>>, HashMap<CupRound, usize>) = Default::default();
    for row in rows.iter() {
        teams.extend(named(row).filter(|_| is_over(row) || row.round == Some(CupRound::Group)));
        named(row).for_each(|name| rounds.entry(name).or_default().push((row.round, &row.round_name)));
        row.round
            .into_iter()
            .for_each(|round| *ties.entry(round).or_default() += usize::from(row.leg != Some(2)));
    }
    let is_full = |round: &CupRound| round.size().is_none_or(|size| 2 * ties[round] >= size);
    let unfinished = rows.iter().filter(|row| !is_over(row)).filter_map(|row| row.round);
    let unfinished = unfinished.filter(|round| *round != CupRound::PlayOff).filter(is_full).min();
    let is_open = |name: &str, seen: &[(Option<CupRound>, &Option<String>)]| {
        let is_stranger = seen.iter().all(|(round, _)| *round == seen[0].0 && *round > unfinished)
            && unfinished.is_some()
            && seen[0].0 != Some(CupRound::PlayOff)
            && country(name).is_none();
        let is_either = name.contains('/') && name.split('/').all(|team| rounds.contains_key(team.trim()));
        is_stranger || is_either || is_place(name) && !(seen.len() > 2 && seen[0] == (None, &None))
    };
    let open = rounds.iter().filter(|(name, seen)| !teams.contains(*name) && is_open(name, seen));
    let open: HashSet<String> = open.map(|(name, _)| (*name).to_owned()).collect();
    for team in rows.iter_mut().flat_map(|row| &mut row.teams) {
        if let TeamRow::Named(name) = team
            && open.contains(name)
        {
            *team = TeamRow::Open(std::mem::take(name));
        }
    }
}

/// Whether a text names no team at all, as `TBD` does.
pub fn is_nobody(text: &str) -> bool {
    !text.chars().any(|c| c.is_alphanumeric() || c > '\u{2100}') || listed(NOBODY, &vocabulary::fold(text))
}

/// Whether a text is a place to be won, as `W101`, `1A`, `3A/B/C` and `Winner Group A` are.
pub fn is_place(text: &str) -> bool {
    if text.len() > 80 {
        return false;
    }
    let folded = fold(&text.replace(['º', 'ª', '°'], " "));
    let words: Vec<&str> =
        folded.split(|c: char| c == ' ' || c.is_ascii_digit()).filter(|word| !word.is_empty()).collect();
    let has = |list: &str| words.iter().any(|word| listed(list, word));
    let has_number = folded.contains(|c: char| c.is_ascii_digit());
    let has_label = has_number || words.iter().any(|word| word.len() == 1);
    is_code(&folded.replace(' ', ""))
        || has(OUTCOMES) && (has_label || has(SOURCES))
        || has(GROUPS) && (has(PLACES) || has_number || words.len() > 2 && has_label)
        || has("best mejor onena") && (has("third tercero hirugarrena") || has_number)
}

fn is_code(code: &str) -> bool {
    let is_number =
        |digits: &str| (1..=3).contains(&digits.len()) && digits.bytes().all(|b| b.is_ascii_digit());
    let are_groups = |letters: &str| {
        !letters.is_empty()
            && letters.bytes().all(|b| (b'a'..=b'p').contains(&b))
            && letters.bytes().is_sorted_by(|one, next| one < next)
    };
    let of_match = ["w", "l", "ru", "wm", "lm", "g", "p", "wqf", "wsf", "lsf", "qf", "sf"]
        .into_iter()
        .any(|mark| code.strip_prefix(mark).is_some_and(is_number));
    let placed = ["1st", "2nd", "3rd", "1", "2", "3", "4"]
        .into_iter()
        .filter_map(|place| code.strip_prefix(place))
        .any(|groups| are_groups(groups) && (groups.len() == 1 || code.starts_with('3')));
    of_match || placed || matches!(code.as_bytes(), [b'a'..=b'p', b'1'..=b'4'])
}
