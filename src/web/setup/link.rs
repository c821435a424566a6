//! A competition from the menu, or a link to fixtures. It gives the list, unless one is given, and becomes the pool's feed.

use std::num::NonZero;
use std::sync::{Arc, Mutex};

use lru::LruCache;

use super::bets::BetsKind;
use crate::actions::{SetFeed, Viewer};
use crate::draw::sha256;
use crate::feed::{self, CompetitionEdition};
use crate::import;
use crate::store::PoolKey;
use crate::store::feeds::FeedSource;
use crate::web::app::locked;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{FormField, FormOffer};
use crate::web::{App, Fault, Visitor, feeds};
use crate::words::{Language, say};

pub const COMPETITION: &str = "competition";
pub const ADDRESS: &str = "feed-address";
pub const KEY: &str = "feed-key";
/// The address that was last fetched, and its text.
pub const FETCHED: &str = "fetched";
pub const FETCHED_LIST: &str = "fetched-list";

/// The competition or the address for which a key has been given.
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
        let Some(address) = chosen(typed).map(str::to_owned).filter(|_| typed.given("once").is_some()) else {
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
    let is_lost = chosen(typed) == Some(typed.text(KEYED)) && typed.given(KEY).is_none();
    if is_lost { Err(Fault::FormNeedsFeedKey) } else { Ok(()) }
}

fn chosen(typed: &FormData) -> Option<&str> {
    typed.given(COMPETITION).or(typed.given(ADDRESS)).filter(|_| BetsKind::sent(typed).has_matches())
}

pub fn edition(typed: &FormData) -> Result<Option<CompetitionEdition>, Fault> {
    let key = chosen(typed).and(typed.given(COMPETITION));
    Ok(key.map(|key| CompetitionEdition::find(key, feed::today())).transpose()?)
}

pub fn address(typed: &FormData) -> Option<String> {
    match edition(typed).ok()? {
        Some(edition) => Some(edition.address(typed.given(KEY).is_some())),
        None => chosen(typed).map(str::to_owned),
    }
}

fn has_own_list(typed: &FormData) -> bool {
    typed.given("list").or(typed.given("workbook")).is_some() || typed.upload().is_some()
}

/// What the present address gave.
pub fn fetched_list(typed: &FormData) -> Option<&str> {
    (address(typed)? == typed.text(FETCHED)).then(|| typed.raw(FETCHED_LIST)).filter(|text| !text.is_empty())
}

/// Once for each address, so that the review and the save ask nobody again. A competition that cannot be
/// reached just now is still followed, if its list is given by hand.
pub fn is_due(typed: &FormData) -> bool {
    let is_spared = typed.given(COMPETITION).is_some() && has_own_list(typed);
    !typed.goes_back() && !is_spared && address(typed).is_some_and(|address| address != typed.text(FETCHED))
}

pub async fn fetch(app: &Arc<App>, visitor: &Visitor, typed: &mut FormData) -> Result<(), Fault> {
    let (Some(address), key) = (address(typed), typed.given(KEY).map(str::to_owned)) else { return Ok(()) };
    let text = download(app, visitor, edition(typed)?, address.clone(), key).await?;
    typed.set(FETCHED_LIST, text);
    typed.set(FETCHED, address);
    Ok(())
}

pub async fn download(
    app: &Arc<App>,
    visitor: &Visitor,
    edition: Option<CompetitionEdition>,
    address: String,
    key: Option<String>,
) -> Result<String, Fault> {
    let bytes =
        feeds::away(app, visitor, None, move |app| feeds::download(app, &address, key.as_deref())).await;
    match (bytes, edition) {
        (Err(Fault::Feed(cause)), Some(edition)) => Err(edition.failed(cause, visitor.language).into()),
        (bytes, _) => Ok(import::text(&bytes?)?),
    }
}

/// Checked before the pool is stored, so that none is left without its feed.
pub fn source(app: &App, typed: &FormData) -> Result<Option<FeedSource>, Fault> {
    address(typed).map(|address| feeds::source(app, &address, typed.given(KEY))).transpose()
}

pub fn follow(app: &App, pool: PoolKey, source: Option<FeedSource>) -> Result<(), Fault> {
    let Some(source) = source else { return Ok(()) };
    Ok(Viewer::Organiser.run(&mut app.reader(), pool, &SetFeed(Some(source)))?)
}

/// The menu of an occasion's competitions that are on.
pub fn menu(typed: &FormData, language: Language) -> FormField {
    let offer = |edition: CompetitionEdition| FormOffer {
        data: vec![("provider", edition.provider(false).word().to_owned())],
        ..FormOffer::new(edition.key(), edition.name(language))
    };
    let none = FormOffer::new("", say!(language, "setup-choose-competition"));
    FormField::select(COMPETITION, [none].into_iter().chain(editions(typed, true).map(offer)))
}

/// Without one, most people will bring their own list.
pub fn has_keyless_edition(typed: &FormData) -> bool {
    editions(typed, true).any(|edition| !edition.provider(false).needs_key())
}

pub fn editions(typed: &FormData, are_on: bool) -> impl Iterator<Item = CompetitionEdition> {
    let occasion = super::way::occasion(typed);
    CompetitionEdition::all(feed::today())
        .filter(move |it| it.is_on == are_on && occasion.is_none_or(|own| own == it.occasion()))
}
