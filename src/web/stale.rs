//! A form carries the revision that its page showed. It records once, and never over news that
//! its sender has not seen.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::typed::Typed;
use super::{App, Fault};
use crate::pool::{Change, EntryNumber, Fact, Pool, Refusal};
use crate::report::View;
use crate::report::words::Language;
use crate::store::PoolKey;

pub enum Written {
    Entry(EntryNumber),
    Unchanged(Box<Change>),
}

/// `scope` keeps one pool's forms apart from another's.
pub fn write(
    app: &App,
    key: PoolKey,
    scope: &str,
    typed: &Typed,
    decide: impl FnOnce(&Pool, Timestamp) -> Result<Fact, Refusal>,
) -> Result<Written, Fault> {
    let (seen, request) = (typed.number::<usize>("seen")?, typed.fingerprint(scope));
    // One lock covers the look-up and the write, so two taps cannot both be first.
    let mut store = app.store();
    if let Some((_, entry)) = store.answered(&request)? {
        return overtaken(&store.load(key)?, entry).map_or(Ok(Written::Entry(entry)), |by| Err(fault(by)));
    }
    let mut unseen = None;
    let change = store.write(key, seen.map(|_| request.as_str()), |pool, now| {
        let fact = decide(pool, now)?;
        unseen = seen.and_then(|seen| clash(pool, seen, &fact));
        // Any refusal stops the write. `unseen` is what gets reported.
        if unseen.is_some() { Err(Refusal::ImpossibleFact) } else { Ok(fact) }
    });
    let change = unseen.map_or_else(|| Ok(change?), |entry| Err(fault(entry)))?;
    Ok(match change.entry() {
        Some(entry) => Written::Entry(entry.number),
        None => Written::Unchanged(Box::new(change)),
    })
}

/// The history's words for what the sender had not seen.
pub fn news(fault: &Fault, pool: &Pool, language: Language) -> Vec<String> {
    let Fault::FormOutOfDate { entry } = fault else { return Vec::new() };
    let line = View::new(pool, language).history().into_iter().find(|line| line.number.0 == *entry);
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
        (made, later) => bears_on(later, made),
    };
    later.iter().rfind(|later| reverses(&later.fact)).map(|later| later.number)
}

/// The latest entry after the first `seen` that might have changed the sender's mind.
fn clash(pool: &Pool, seen: usize, asked: &Fact) -> Option<EntryNumber> {
    let unseen = pool.entries().get(seen..)?.iter().filter(|entry| !pool.is_undone(entry.number));
    unseen.rev().find(|entry| bears_on(&entry.fact, asked)).map(|entry| entry.number)
}

fn bears_on(news: &Fact, asked: &Fact) -> bool {
    match (news, asked) {
        (Fact::Results(news), Fact::Results(asked)) => {
            let outcomes: HashMap<_, _> =
                news.iter().map(|result| (&result.event, &result.outcome)).collect();
            asked.iter().any(|result| outcomes.get(&result.event).is_some_and(|new| **new != result.outcome))
        }
        (Fact::Paid { payments: news, .. }, Fact::Paid { payments: asked, .. }) => {
            let pairs: HashSet<_> = news.iter().map(|paid| (&paid.from, &paid.to)).collect();
            asked.iter().any(|paid| pairs.contains(&(&paid.from, &paid.to)))
        }
        (_, Fact::Paid { .. } | Fact::Undone(_)) => false,
        (Fact::Swapped(_), Fact::Swapped(_)) => true,
        (news, _) => {
            matches!(news, Fact::Edited(_) | Fact::Locked { .. } | Fact::Dealt { .. } | Fact::Unlocked { .. })
        }
    }
}
