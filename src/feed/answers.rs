//! The names and rounds that wait in a pool's feed.

use super::unsettled;
use crate::pool::{Doubt, DoubtAnswer, Pool, Request};
use crate::store::{PoolKey, Store, StoreError};

pub fn doubts(store: &Store, key: PoolKey, pool: &Pool) -> Result<Vec<Doubt>, StoreError> {
    let unsettled = store.feed(key)?.map(|feed| unsettled(store, &feed, pool)).transpose()?;
    Ok(unsettled.unwrap_or_default().doubts())
}

/// The request that remembers an answer. If its text waits in the feed, it does what a tap there would do.
pub fn remembering(store: &Store, key: PoolKey, answer: DoubtAnswer) -> Result<Request, StoreError> {
    let pool = store.load(key)?;
    let is_answered = |doubt: &Doubt| doubt.answer_in(std::slice::from_ref(&answer)).is_some();
    Ok(match doubts(store, key, &pool)?.into_iter().find(is_answered) {
        Some(doubt) => pool.remembering(&doubt, answer.meaning.as_deref()),
        None => Request::Means { text: answer.text, who: answer.meaning },
    })
}
