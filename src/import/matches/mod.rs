//! A cup's matches, played or to come. docs/match-files.md describes the forms.
//!
//! Each form is read into `Draft`s, which hold a match as its file writes it. `Drafts::finish` then
//! settles what takes the whole file: the rounds, the legs and the order of day and month.

mod cells;
mod draft;
mod entrants;
mod feed;
mod football_data;
mod goals;
mod header;
mod headings;
mod json;
mod lines;
mod open;
mod openfootball;
mod plan;
mod remark;
mod rounds;
mod score;
mod sentence;
mod sheets;
mod table;
mod ties;
mod when;

pub use feed::feed;
pub use score::score;

use super::source::node::Node;
use super::source::{self, Opened};
use super::{Columns, ImportError, Kind, Read, StartList};
use crate::pool::rows::MatchRow;
use draft::Drafts;
use sheets::Proof;

/// Reads the matches of a file in any form.
pub fn matches(bytes: &[u8], columns: &Columns) -> Result<Read<MatchRow>, ImportError> {
    let read = find(bytes, columns, Proof::Told)?.ok_or(ImportError::FileWithoutMatches)?.finish()?;
    if read.rows.is_empty() { Err(ImportError::ListHasNoRows) } else { Ok(read) }
}

/// Nothing if the file is of something else.
fn find(bytes: &[u8], columns: &Columns, proof: Proof) -> Result<Option<Drafts>, ImportError> {
    let own = |root: &Node| json::read(root).or_else(|| json::complaint(root).map(Err));
    match source::open(bytes, columns, Kind::Matches, &|_| false, own)? {
        Opened::Taken(drafts) => drafts.map(Some),
        Opened::Lists(mut lists) => sheets::read(&mut lists, columns, proof),
    }
}

/// A start list that is a cup's fixtures, or else the lists of the file.
pub(super) fn as_start_list(bytes: &[u8], columns: &Columns) -> Result<Opened<StartList>, ImportError> {
    let may_be_cup = columns.choices.iter().all(|(field, _)| field.is_of_matches());
    let own = |root: &Node| may_be_cup.then(|| json::read(root)).flatten();
    let drafts = match source::open(bytes, columns, Kind::Entrants, &|_| false, own)? {
        Opened::Taken(drafts) => drafts?,
        Opened::Lists(mut lists) if may_be_cup => match sheets::read(&mut lists, columns, Proof::All)? {
            Some(drafts) => drafts,
            None => return Ok(Opened::Lists(lists)),
        },
        Opened::Lists(lists) => return Ok(Opened::Lists(lists)),
    };
    let Read { rows: mut fixtures, reading } = drafts.finish()?;
    let entrants = entrants::of(&mut fixtures);
    if entrants.is_empty() {
        return Err(ImportError::FixturesWithoutTeams);
    }
    Ok(Opened::Taken(StartList { entrants, fixtures, reading }))
}
