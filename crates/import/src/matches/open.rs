//! What stands in a fixture until its team is known.

use std::collections::{HashMap, HashSet};

use super::ties::named;
use crate::text::vocabulary::{self, listed};
use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::names::fold;
use zozketa_core::pool::rows::{MatchRow, TeamRow};

const NOBODY: &str = "nn tbd tba tbc na null none unknown tobeannounced tobedecided tobedetermined tobeconfirmed \
    pordefinir pordeterminar pordecidir porconfirmar adefinir pendiente zehazteke zehaztekeago erabakitzeke";
/// Words that point at the outcome of a match or a group.
const OUTCOMES: &str = "winner winners loser losers runner runners runnerup ganador ganadora vencedor perdedor \
    perdedora irabazlea irabazle galtzailea galtzaile finalist finalista semifinalist semifinalista";
const PLACES: &str = "first second third best primero segundo tercero mejor primer tercer lehena bigarrena \
    hirugarrena onena";
/// What such words are said of.
const SOURCES: &str = "group groups grupo grupos multzoko multzoa multzoetako match game partido partidako \
    partida semi semifinal semifinals quarter quarterfinal final finals round play playoff path sf qf r m \
    cuartos octavos finalerdiko place placed up";

/// Corrects what a name alone suggested, by the rest of the file.
///
/// A place in a first group, such as "Path A winner", is dealt like any team. So is one with several
/// matches where no round is given. In a later round, "Spain/Italy" is whichever goes through.
pub fn settle(rows: &mut [MatchRow]) {
    let have_played: HashSet<String> =
        rows.iter().filter(|row| row.played.is_some()).flat_map(named).map(str::to_owned).collect();
    let teams: HashSet<String> = rows.iter().flat_map(named).map(str::to_owned).collect();
    let mut unplaced: HashMap<String, usize> = HashMap::new();
    for team in rows.iter().filter(|row| row.round.is_none()).flat_map(|row| &row.teams) {
        if let TeamRow::Open(text) = team {
            *unplaced.entry(text.clone()).or_default() += 1;
        }
    }
    for row in rows {
        let is_in_group = |text: &String| match row.round {
            Some(round) => round == CupRound::Group,
            None => unplaced.get(text).is_some_and(|matches| *matches > 2),
        };
        let is_later = row.played.is_none() && row.round.is_some_and(|round| round != CupRound::Group);
        let is_either =
            |text: &str| text.contains('/') && text.split('/').all(|team| teams.contains(team.trim()));
        for team in &mut row.teams {
            match team {
                TeamRow::Open(text)
                    if !is_nobody(text) && (is_in_group(text) || have_played.contains(text)) =>
                {
                    *team = TeamRow::Named(std::mem::take(text));
                }
                TeamRow::Named(text) if is_later && is_either(text) => {
                    *team = TeamRow::Open(std::mem::take(text))
                }
                _ => {}
            }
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
        || has("group grupo grupos multzoko multzoa multzoetako") && (has(PLACES) || has_number)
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
