//! A link to a cup's fixtures. It gives the list, unless one is given, and becomes the pool's feed.

use std::num::NonZero;
use std::sync::{Arc, Mutex};

use lru::LruCache;

use crate::actions::{SetFeed, Viewer};
use crate::draw::sha256;
use crate::import;
use crate::store::PoolKey;
use crate::web::app::locked;
use crate::web::forms::data::FormData;
use crate::web::{App, Fault, Visitor, feeds};

pub const ADDRESS: &str = "feed-address";
pub const KEY: &str = "feed-key";
/// The address that the text in the list's box came from.
pub const FETCHED: &str = "fetched";

/// The address for which a key has been given.
pub const KEYED: &str = "key-for";
const HELD_KEYS: NonZero<usize> = NonZero::new(256).unwrap();
/// Far above any real key.
const KEY_BYTES: usize = 1024;

/// The keys of forms that are between their review and their save. No page holds one.
pub struct HeldKeys(Mutex<LruCache<String, String>>);

impl Default for HeldKeys {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(HELD_KEYS)))
    }
}

impl HeldKeys {
    /// Keeps the key that a form brings, or gives it back the one that it brought for the same address.
    pub fn exchange(&self, typed: &mut FormData) {
        let Some(address) = address(typed).map(str::to_owned).filter(|_| typed.given("once").is_some())
        else {
            return;
        };
        let (slot, mut held) = (sha256(format!("{} {address}", typed.text("once"))), locked(&self.0));
        if let Some(key) = typed.given(KEY).filter(|key| key.len() <= KEY_BYTES) {
            held.put(slot, key.to_owned());
            typed.set(KEYED, address);
        } else if let Some(key) = held.get(&slot) {
            typed.set(KEY, key.clone());
        }
    }
}

/// A restart forgets the keys that were held.
pub fn check_key(typed: &FormData) -> Result<(), Fault> {
    let is_lost =
        address(typed).is_some_and(|address| address == typed.text(KEYED)) && typed.given(KEY).is_none();
    if is_lost { Err(Fault::FormNeedsFeedKey) } else { Ok(()) }
}

pub fn address(typed: &FormData) -> Option<&str> {
    typed.given(ADDRESS).filter(|_| ["cup", "predict"].contains(&typed.text("bets")))
}

/// Once for each address, so that the review and the save ask nobody again.
pub fn is_due(typed: &FormData) -> bool {
    !typed.goes_back() && address(typed).is_some_and(|address| address != typed.text(FETCHED))
}

pub async fn fetch(app: &Arc<App>, visitor: &Visitor, typed: &mut FormData) -> Result<(), Fault> {
    let (address, key) = (typed.text(ADDRESS).to_owned(), typed.given(KEY).map(str::to_owned));
    let bytes =
        feeds::away(app, visitor, None, move |app| feeds::download(app, &address, key.as_deref())).await?;
    let has_own_list = (typed.given("list").or(typed.given("workbook")).is_some()
        || typed.upload().is_some())
        && typed.given("linked-list").is_none();
    if !has_own_list {
        typed.set("list", import::text(&bytes)?);
        typed.set("linked-list", "yes".to_owned());
    }
    typed.set(FETCHED, typed.text(ADDRESS).to_owned());
    Ok(())
}

pub fn follow(app: &App, pool: PoolKey, typed: &FormData) -> Result<(), Fault> {
    let Some(address) = address(typed) else { return Ok(()) };
    let feed = SetFeed(Some(feeds::source(app, address, typed.given(KEY))?));
    Ok(Viewer::Organiser.run(&mut app.reader(), pool, &feed)?)
}
