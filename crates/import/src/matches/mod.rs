//! A cup's matches, played or to come. docs/files.md describes the forms.
//!
//! A known service's JSON is read by `sources`. Anything else becomes a table of `Cells`. Both give `Draft`s, and
//! `Drafts::finish` settles what takes the whole file. `list` then checks fixtures before their teams are dealt.

mod cells;
mod draft;
mod drafts;
mod goals;
mod header;
mod headings;
mod lines;
mod list;
mod mapping;
mod open;
mod rounds;
mod row;
mod score;
mod sentence;
mod shape;
mod sheets;
mod sources;
mod table;
mod ties;
mod when;

pub use list::teams;
pub use score::score;
pub use sheets::Proof;

use crate::format::{Node, Opened};
use crate::kind::FileKind;
use crate::{Columns, ImportError, Read, source};
use drafts::Drafts;
use zozketa_core::pool::rows::MatchRow;

/// Reads the matches of a file in any form.
pub fn matches(bytes: &[u8], columns: &Columns) -> Result<Read<MatchRow>, ImportError> {
    let read = find(bytes, columns, Proof::Told)?.ok_or(ImportError::FileWithoutMatches)?.finish(columns)?;
    if read.rows.is_empty() { Err(ImportError::ListHasNoRows) } else { Ok(read) }
}

/// Nothing if the file is of something else.
pub fn find(bytes: &[u8], columns: &Columns, proof: Proof) -> Result<Option<Drafts>, ImportError> {
    let own = |root: &Node| sources::read(root).or_else(|| sources::complaint(root).map(Err));
    match source::open(bytes, columns, FileKind::Matches, &|_| false, own)? {
        Opened::Taken(drafts) => drafts.map(Some),
        Opened::Lists(mut lists) => sheets::read(&mut lists, columns, proof),
    }
}

/// A start list that is a cup's fixtures, or else the lists of the file.
pub(super) fn fixtures(bytes: &[u8], columns: &Columns) -> Result<Opened<Read<MatchRow>>, ImportError> {
    let may_be_cup = columns.choices.iter().all(|(field, _)| field.is_of_matches());
    let own = |root: &Node| may_be_cup.then(|| sources::read(root)).flatten();
    let drafts = match source::open(bytes, columns, FileKind::Entrants, &|_| false, own)? {
        Opened::Taken(drafts) => drafts?,
        Opened::Lists(mut lists) if may_be_cup => match sheets::read(&mut lists, columns, Proof::All)? {
            Some(drafts) => drafts,
            None => return Ok(Opened::Lists(lists)),
        },
        Opened::Lists(lists) => return Ok(Opened::Lists(lists)),
    };
    drafts.finish(columns).map(Opened::Taken)
}
