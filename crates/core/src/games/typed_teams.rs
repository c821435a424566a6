//! The teams that rows name. A file names each over and over, so each text is looked up once.

use std::collections::HashMap;

use crate::draw::EntrantId;
use crate::pool::names::Directory;
use crate::pool::{ChoiceError, Pool, Refusal, Winner};

/// What stands between two teams. A hyphen alone is last, since teams' names have them too.
const BETWEEN: [&str; 11] =
    [" v ", " vs ", " vs. ", " v. ", " – ", " - ", " x ", " : ", " contra ", "–", "-"];

pub(super) struct TypedTeams<'p> {
    pool: &'p Pool,
    directory: Directory<'p>,
    known: HashMap<String, Result<Winner, Refusal>>,
}

impl<'p> TypedTeams<'p> {
    pub fn new(pool: &'p Pool) -> Self {
        Self { pool, directory: pool.directory(), known: HashMap::new() }
    }

    pub fn team(&mut self, text: &str) -> Result<Winner, Refusal> {
        let found = self.known.entry(text.trim().to_owned());
        found.or_insert_with(|| self.pool.team_called(&self.directory, text.trim())).clone()
    }

    /// One that is on the list.
    pub fn listed(&mut self, text: &str) -> Result<EntrantId, Refusal> {
        match self.team(text)? {
            Winner::Entrant(id) => Ok(id),
            Winner::Team(team) | Winner::Outsider(team) => Err(ChoiceError::TeamNotListed { team }.into()),
        }
    }

    /// None where nothing in the text parts two teams.
    pub fn pair(&mut self, text: &str) -> Result<Option<[Winner; 2]>, Refusal> {
        let (lower, mut fault) = (text.to_ascii_lowercase(), None);
        let Some(mark) = BETWEEN.into_iter().find(|mark| lower.contains(mark)) else { return Ok(None) };
        for (at, _) in lower.match_indices(mark).take(8) {
            match self.team(&text[..at]).and_then(|home| Ok([home, self.team(&text[at + mark.len()..])?])) {
                Ok(pair) => return Ok(Some(pair)),
                Err(cause) => fault = fault.or(Some(cause)),
            }
        }
        fault.map_or(Ok(None), Err)
    }
}
