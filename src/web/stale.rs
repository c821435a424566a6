//! A form carries the revision that its page showed. It records once, and never over news that
//! its sender has not seen, nor anything doubtful, without asking. A post with no revision is a
//! script's, and is taken at its word.

use super::question::Question;
use super::typed::Typed;
use super::{App, Fault};
use crate::pool::{Change, EntryNumber, Fact, Pool, Request};
use crate::report::View;
use crate::report::words::Language;
use crate::store::{PoolKey, StoreError};

pub enum Written {
    Entry(EntryNumber),
    Unchanged(Box<Change>),
    /// Nothing is written until this is answered.
    Asked(Box<Question>),
}

enum Stop {
    Ask(Box<Question>),
    Refuse(StoreError),
}

impl From<StoreError> for Stop {
    fn from(fault: StoreError) -> Self {
        Self::Refuse(fault)
    }
}

/// `scope` keeps one pool's forms apart from another's.
pub fn write(
    app: &App,
    key: PoolKey,
    scope: &str,
    typed: &Typed,
    request: &Request,
    language: Language,
) -> Result<Written, Fault> {
    let (seen, once) = (typed.number::<usize>("seen")?, typed.fingerprint(scope));
    // One lock covers the look-up and the write, so two taps cannot both be first.
    let mut store = app.store();
    if let Some((_, entry)) = store.answered(&once)? {
        return overtaken(&store.load(key)?, entry).map_or(Ok(Written::Entry(entry)), |by| Err(fault(by)));
    }
    let change = store.write_if(key, request, seen.map(|_| once.as_str()), |change| {
        let question = seen.and_then(|seen| Question::about(change, typed, seen, language));
        question.map_or(Ok(()), |question| Err(Stop::Ask(Box::new(question))))
    });
    match change {
        Ok(change) => Ok(match change.entry() {
            Some(entry) => Written::Entry(entry.number),
            None => Written::Unchanged(Box::new(change)),
        }),
        Err(Stop::Ask(question)) => Ok(Written::Asked(question)),
        Err(Stop::Refuse(fault)) => Err(fault.into()),
    }
}

/// The history's words for what the sender had not seen.
pub fn news(fault: &Fault, pool: &Pool, language: Language) -> Vec<String> {
    let Fault::FormOutOfDate { entry } = fault else { return Vec::new() };
    let line = View::for_page(pool, language).history().into_iter().find(|line| line.number.0 == *entry);
    line.map(|line| line.lines).unwrap_or_default()
}

fn fault(entry: EntryNumber) -> Fault {
    Fault::FormOutOfDate { entry: entry.0 }
}

/// Once an entry is undone or replaced, the same form again is a new wish and no double tap.
fn overtaken(pool: &Pool, entry: EntryNumber) -> Option<EntryNumber> {
    let (made, later) = pool.entries().get(entry.0.checked_sub(1)?..)?.split_first()?;
    let reverses = |fact: &Fact| match (&made.fact, fact) {
        (_, Fact::Undone(target)) => *target == entry,
        (Fact::Out(_), Fact::BackIn(_)) | (Fact::BackIn(_), Fact::Out(_)) => true,
        (Fact::Claimed(made), Fact::Declined(later) | Fact::Claimed(later)) => {
            (&made.from, &made.to) == (&later.from, &later.to)
        }
        (made, later) => made.rests_on(later),
    };
    later.iter().rfind(|later| reverses(&later.fact)).map(|later| later.number)
}

/// The latest entry after the first `seen` that might have changed the sender's mind.
pub fn clash(pool: &Pool, seen: usize, asked: &Fact) -> Option<EntryNumber> {
    let unseen = pool.entries().get(seen..)?.iter().filter(|entry| !pool.is_undone(entry.number));
    unseen.rev().find(|entry| asked.rests_on(&entry.fact)).map(|entry| entry.number)
}
