//! Names that the list does not settle, and what the organiser says that they mean.

use std::collections::{HashMap, HashSet};

use crate::name::{Name, excerpt};
use crate::pool::cup::{CupError, Match};
use crate::pool::names::{Directory, LookupError, Mention, Prefer, country, fold, marks};
use crate::pool::{Fact, Pool, Refusal, Winner};

impl Pool {
    pub(crate) fn meant(&self, text: &str) -> Option<&Winner> {
        self.happened.lineup.meanings.get(text)
    }
}

/// With no `who`, the text stands for itself.
pub(super) fn meaning_of(pool: &Pool, text: &str, who: Option<&str>) -> Result<Winner, Refusal> {
    Ok(match who {
        Some(who) => pool.directory().find(&Mention::typed(who), Prefer::Entrant)?.into(),
        None => Winner::Outsider(Name::parse(text)?),
    })
}

pub(crate) fn decide_meaning(pool: &Pool, text: &str, who: Option<&str>) -> Result<Fact, Refusal> {
    let (text, who) = (Name::parse(text)?, meaning_of(pool, text, who)?);
    let names = pool.happened.lineup.entrants.iter().filter_map(|entrant| entrant.name.as_ref());
    let (key, mut bearers) = (fold(&text), names.map(|name| fold(name)));
    // Namesakes do need an answer.
    let is_one_bearers = bearers.any(|name| name == key) && !bearers.any(|name| name == key);
    if key.is_empty() || is_one_bearers {
        return Err(CupError::NameIsListed { text }.into());
    }
    let withdrawn = taken_as(pool, &key, &who)?;
    Ok(Fact::Named { text, who, withdrawn })
}

/// The matches that may have gone to another team by an earlier answer about a text. A feed brings back
/// those that were really that team's. A file does not, so its entry must be undone first.
fn taken_as(pool: &Pool, key: &str, who: &Winner) -> Result<Vec<Match>, Refusal> {
    let Some(old) = pool.happened.lineup.meanings.remembered.get(key).filter(|old| *old != who) else {
        return Ok(Vec::new());
    };
    let is_the_answer = |fact: &Fact| matches!(fact, Fact::Named { text, .. } if fold(text) == key);
    let standing = pool.entries.iter().rev().filter(|entry| !pool.is_undone(entry.number));
    let mut taken: Vec<&Match> = Vec::new();
    for entry in standing.take_while(|entry| !is_the_answer(&entry.fact)) {
        let Fact::Matches(batch) = &entry.fact else { continue };
        let count = taken.len();
        taken.extend(batch.matches.iter().filter(|game| game.has(old)));
        if batch.feed.is_none() && taken.len() > count {
            return Err(
                CupError::AnswerInUse { team: pool.happened.label(old), entry: entry.number.0 }.into()
            );
        }
    }
    Ok(pool.happened.cup.games().filter(|game| taken.iter().any(|it| it.is(game))).cloned().collect())
}

/// The team that each text means. Where a file has both "Inter" and "Inter Miami", the longer is not
/// a fuller name for the shorter. No team that one text names is suggested for another.
pub(super) fn teams_called<'t>(
    pool: &Pool,
    texts: impl Iterator<Item = &'t str>,
) -> HashMap<&'t str, Result<Winner, Refusal>> {
    let (directory, mut teams) = (pool.directory(), HashMap::new());
    for text in texts {
        teams.entry(text).or_insert_with(|| team_called(pool, &directory, text));
    }
    let folded: Vec<String> = teams.keys().map(|text| fold(text)).collect();
    for (text, team) in
        teams.iter_mut().filter(|(text, _)| pool.meant(text).is_none() && country(text).is_none())
    {
        let Ok(label) = team.as_ref().map(|team| pool.happened.label(team)) else { continue };
        let (longer, listed) = (fold(text), fold(&label));
        if longer != listed && longer.contains(&listed) && folded.contains(&listed) {
            *team =
                Err(uncertain(text, LookupError::NearName { text: excerpt(text), candidates: vec![label] }));
        }
    }
    let named: HashSet<Winner> = teams.values().flatten().cloned().collect();
    let is_named = |label: &str| {
        directory.identify(&Mention::typed(label), Prefer::Entrant).is_ok_and(|team| named.contains(&team))
    };
    for team in teams.values_mut() {
        if let Err(Refusal::Cup(CupError::UncertainTeam { cause, .. })) = team {
            *cause = cause.clone().without(is_named);
        }
    }
    teams
}

pub(super) fn team_called(pool: &Pool, directory: &Directory, text: &str) -> Result<Winner, Refusal> {
    if let Some(name) = marks::outsider(text) {
        return Ok(Winner::Outsider(Name::parse(name)?));
    }
    let is_outsider =
        |team: &&Winner| matches!(team, Winner::Outsider(name) if name.to_lowercase() == text.to_lowercase());
    let known = pool.happened.cup.games().flat_map(|game| game.teams.iter().flatten()).find(is_outsider);
    match pool.meant(text).or(known) {
        Some(team) => Ok(team.clone()),
        None => {
            directory.identify(&Mention::typed(text), Prefer::Entrant).map_err(|cause| uncertain(text, cause))
        }
    }
}

fn uncertain(text: &str, cause: LookupError) -> Refusal {
    CupError::UncertainTeam { text: text.to_owned(), cause }.into()
}
