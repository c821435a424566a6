//! Whatever a feed sends: matches, results, or something that must not pass for either.

use crate::import::{Columns, ImportError, results};
use crate::pool::rows::FeedRows;

/// Reads a reply that nobody has looked at.
pub fn feed(bytes: &[u8]) -> Result<FeedRows, ImportError> {
    let columns = Columns::default();
    match super::find(bytes, &columns)? {
        Some(drafts) => Ok(FeedRows::Matches(drafts.finish()?.rows)),
        None => Ok(FeedRows::Results(results(bytes, &columns)?.rows)),
    }
}
