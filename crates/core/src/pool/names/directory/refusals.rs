//! Puts candidates and suggestions into refusals.

use std::cmp::Reverse;

use super::Directory;
use crate::name::excerpt;
use crate::pool::names::phrase::Phrase;
use crate::pool::names::suggest::near;
use crate::pool::names::{LookupError, fold};

const MOST_CANDIDATES: usize = 6;
const MOST_SUGGESTIONS: usize = 4;

impl Directory<'_> {
    pub(super) fn ambiguous(&self, text: &str, entrants: &[usize], teams: &[usize]) -> LookupError {
        let team_labels = teams.iter().map(|team| self.team_label(*team));
        let shown = &entrants[..entrants.len().min(MOST_CANDIDATES + 1)];
        let labels = shown.iter().map(|owner| self.label(*owner, shown));
        let candidates: Vec<String> = team_labels.chain(labels).take(MOST_CANDIDATES).collect();
        let (text, more) = (excerpt(text), entrants.len() + teams.len() - candidates.len());
        if teams.is_empty() && entrants.iter().all(|owner| self.entrants[*owner].number.is_some()) {
            LookupError::AmbiguousEntrant { text, candidates, more }
        } else {
            LookupError::AmbiguousName { text, candidates, more }
        }
    }

    /// `weak` are the entrants that the text fits too loosely to be accepted.
    pub(super) fn unknown(&self, text: &str, weak: &[usize]) -> LookupError {
        if weak.len() > 1 {
            return self.ambiguous(text, weak, &[]);
        }
        let names = self.names();
        let typed = Phrase::new(text);
        let mut scored = self.near_teams(&typed);
        let entrants = near(&names.entrant_index, &typed).into_iter().take(2 * MOST_SUGGESTIONS);
        scored.extend(entrants.map(|(owner, score)| (self.label(owner, &[]), score)));
        let first = weak.iter().map(|owner| self.label(*owner, &[])).collect();
        let (text, candidates) = (excerpt(text), nearest(first, scored));
        if !candidates.is_empty() {
            LookupError::NearName { text, candidates }
        } else if names.entrant_index.entries.is_empty() {
            LookupError::ListHasNoNames { text }
        } else {
            LookupError::UnknownEntrant { text }
        }
    }

    pub(super) fn unknown_team(&self, text: &str) -> LookupError {
        let candidates = nearest(Vec::new(), self.near_teams(&Phrase::new(text)));
        let text = excerpt(text);
        if candidates.is_empty() {
            LookupError::UnknownTeam { text }
        } else {
            LookupError::NearName { text, candidates }
        }
    }

    pub(super) fn in_other_team(&self, owner: usize, given: usize) -> LookupError {
        let entrant = &self.entrants[owner];
        LookupError::EntrantInOtherTeam {
            entrant: entrant.to_string(),
            team: entrant.team.as_deref().unwrap_or_default().to_owned(),
            given: self.names().teams[given].to_string(),
        }
    }

    fn near_teams(&self, typed: &Phrase) -> Vec<(String, usize)> {
        let teams = near(&self.names().team_index, typed).into_iter().take(MOST_SUGGESTIONS);
        teams.map(|(team, score)| (self.team_label(team), score)).collect()
    }

    /// An entrant, with the team if one of `others` has the same name.
    fn label(&self, owner: usize, others: &[usize]) -> String {
        let name = |owner: usize| self.entrants[owner].name.as_deref().map(fold);
        let has_namesake = others.iter().any(|other| *other != owner && name(*other) == name(owner));
        let entrant = &self.entrants[owner];
        match &entrant.team {
            Some(team) if has_namesake => format!("{entrant} ({team})"),
            _ => entrant.to_string(),
        }
    }

    fn team_label(&self, team: usize) -> String {
        format!("team:{}", self.names().teams[team])
    }
}

/// `labels`, then those of `scored` that are nearly as good as the best.
fn nearest(mut labels: Vec<String>, mut scored: Vec<(String, usize)>) -> Vec<String> {
    scored.sort_by_key(|(_, score)| Reverse(*score));
    let best = scored.first().map_or(0, |(_, score)| *score);
    for (label, score) in scored {
        if labels.len() < MOST_SUGGESTIONS && score * 4 >= best * 3 && !labels.contains(&label) {
            labels.push(label);
        }
    }
    labels
}
