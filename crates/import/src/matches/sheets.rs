//! The matches among a file's tables. A cup may have a sheet or a table for each group and round.

use std::collections::HashSet;

use super::drafts::{Drafts, MATCHES};
use super::headings::Headings;
use super::lines::MatchLikeness;
use super::mapping::MatchColumns;
use super::{lines, table};
use crate::format::{NamedList, NamedLists};
use crate::kind::FileKind;
use crate::{Columns, ImportError, source};
use zozketa_core::name::excerpt;

/// The most matches, with room for headings between them.
const LINES: usize = 2 * MATCHES;

/// How sure it must be that a table is of matches.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Proof {
    /// The user says that the file is.
    Told,
    /// The file could be of something else, and only some of its tables need be of matches.
    Some,
    /// Every table must be, or another one is the list that is wanted.
    All,
}

/// Nothing if the tables are not of matches.
pub fn read(lists: &mut NamedLists, columns: &Columns, proof: Proof) -> Result<Option<Drafts>, ImportError> {
    let mut shown: Vec<usize> = match &columns.sheet {
        Some(wanted) => vec![lists.find(wanted)?],
        None => {
            (0..lists.all.len()).filter(|at| !lists.all[*at].hidden && !lists.all[*at].is_empty()).collect()
        }
    };
    if let Some(fault) =
        shown.iter().find_map(|at| lists.all[*at].fault.clone()).filter(|_| proof == Proof::Told)
    {
        return Err(fault);
    }
    let is_told = proof == Proof::Told || columns.named().any(|(field, _)| field.is_of_matches());
    let mut headed = Vec::new();
    for at in &shown {
        let mapping = MatchColumns::new(&lists.all[*at].table, columns)?;
        match mapping.filter(|mapping| is_told || mapping.is_plain()) {
            Some(_) => headed.push(*at),
            None if proof == Proof::All => break,
            None => {}
        }
    }
    if proof == Proof::All && !headed.is_empty() && headed.len() < shown.len() {
        return Ok(None);
    }
    if headed.is_empty() {
        let least = if proof == Proof::All { MatchLikeness::Plain } else { MatchLikeness::Likely };
        let is_likely = |at: &usize| lines::likeness(&lists.all[*at].table, columns) >= least;
        if !is_told && !shown.iter().all(is_likely) {
            return Ok(None);
        }
    } else {
        shown.clone_from(&headed);
        // A filter may hide a score, while fixtures are what their owner sees.
        let kind = if proof == Proof::All { FileKind::Entrants } else { FileKind::Results };
        for at in &shown {
            let table = &mut lists.all[*at].table;
            *table = source::visible(std::mem::take(table), columns, kind)?;
        }
    }
    if shown.iter().map(|at| lists.all[*at].table.lines().len()).sum::<usize>() > LINES {
        return Err(ImportError::ListTooManyRows { limit: MATCHES });
    }
    let mut drafts = Drafts::default();
    drafts.hides_extra_time = true;
    let mut seen = HashSet::new();
    for at in &shown {
        let NamedList { name, table, .. } = &lists.all[*at];
        let (first, mut headings) = (drafts.all.len(), Headings::default());
        headings.take_known(name);
        match MatchColumns::new(table, columns)?.filter(|_| !headed.is_empty()) {
            Some(mapping) => table::read(&mapping, headings, &mut drafts)?,
            None => lines::read(table, headings, &mut drafts)?,
        }
        drafts.reading.hidden.extend_from_slice(&table.hidden);
        // Sheets with the same matches are each someone's forecast.
        let own: HashSet<[String; 2]> = drafts.all[first..].iter().map(|draft| draft.teams.clone()).collect();
        if own.len() > 2 && own.intersection(&seen).count() * 2 > own.len() {
            return Err(lists.unclear(shown));
        }
        seen.extend(own);
    }
    if let [only] = shown[..] {
        drafts.reading.list = Some(excerpt(&lists.all[only].name)).filter(|name| !name.is_empty());
    }
    // Lines that are plainly matches are never dealt, even if none of them names a team.
    let is_plain = proof == Proof::All && !is_told;
    Ok((is_plain || !headed.is_empty() || !drafts.all.is_empty() || drafts.faulty() > 0).then_some(drafts))
}
