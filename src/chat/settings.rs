//! Where, when and in what language a pool posts.

use jiff::Timestamp;
use jiff::tz::{self, TimeZone};
use url::Url;

use super::ChatError;
use super::service::Service;
use crate::name::excerpt;
use crate::pool::Pool;
use crate::store::feeds::{Chat, ChatSettings};
use crate::store::{PoolKey, Store, StoreError};
use crate::system::{self, later};
use crate::words::Language;

pub const USUAL_HOUR: i8 = 9;

/// Settings that have been checked.
pub struct Destination {
    pub service: Service,
    pub url: Url,
    pub trusted: bool,
    pub hour: i8,
    pub zone: TimeZone,
    pub language: Language,
}

/// What somebody typed. What they left out stays as it is.
pub struct Asked<'a> {
    pub address: Option<&'a str>,
    pub hour: Option<&'a str>,
    pub zone: Option<&'a str>,
    pub language: Option<&'a str>,
}

impl Asked<'_> {
    /// `trusted` is for a new address, and `language` and the pool's zone for a chat that has none yet.
    pub fn over(
        &self,
        old: Option<&ChatSettings>,
        trusted: bool,
        language: Language,
        pool: &Pool,
    ) -> Result<Destination, ChatError> {
        let address = self.address.or(old.map(|old| &*old.address)).ok_or(ChatError::NoChat)?;
        let zone = self
            .zone
            .or(old.map(|old| &*old.zone))
            .or(pool.setup.zone.as_deref())
            .map(str::to_owned)
            .unwrap_or_else(own_zone);
        Destination::of(&ChatSettings {
            address: address.to_owned(),
            trusted: old.filter(|_| self.address.is_none()).map_or(trusted, |old| old.trusted),
            hour: self.hour.map(hour).transpose()?.or(old.map(|old| old.hour)).unwrap_or(USUAL_HOUR),
            zone,
            language: self.language.or(old.map(|old| &*old.language)).unwrap_or(language.code()).to_owned(),
        })
    }
}

/// `9`, `09` or `9:00`.
fn hour(text: &str) -> Result<i8, ChatError> {
    let hour = text.trim().strip_suffix(":00").unwrap_or(text.trim()).parse().ok();
    hour.filter(|hour| (0..24).contains(hour)).ok_or_else(|| ChatError::BadChatHour { text: excerpt(text) })
}

fn own_zone() -> String {
    TimeZone::system().iana_name().unwrap_or("UTC").to_owned()
}

/// The zones to choose from, sorted, and the one to start on: `chosen`, or else this machine's.
pub fn zones(chosen: Option<&str>) -> (Vec<String>, String) {
    const REGIONS: &str = "Africa America Asia Atlantic Australia Europe Indian Pacific";
    let is_place = |name: &String| REGIONS.split(' ').any(|region| name.split('/').next() == Some(region));
    let chosen = chosen.map_or_else(own_zone, str::to_owned);
    let mut names: Vec<String> = tz::db().available().map(|name| name.to_string()).filter(is_place).collect();
    names.extend(["UTC".to_owned(), chosen.clone()]);
    names.sort_unstable();
    names.dedup();
    (names, chosen)
}

impl Destination {
    pub fn of(settings: &ChatSettings) -> Result<Self, ChatError> {
        let ChatSettings { address, trusted, hour, zone, language } = settings;
        let (service, url) = Service::recognise(address)?;
        let found = TimeZone::get(zone.trim()).ok().filter(|found| found.iana_name().is_some());
        Ok(Self {
            service,
            url,
            trusted: *trusted,
            hour: *hour,
            zone: found.ok_or_else(|| ChatError::UnknownChatZone { text: excerpt(zone) })?,
            language: Language::from_tag(language)
                .ok_or_else(|| ChatError::UnknownChatLanguage { text: excerpt(language) })?,
        })
    }

    /// None while posting is off.
    pub fn stored(chat: &Chat) -> Option<Self> {
        Self::of(chat.settings.as_ref()?).ok()
    }

    pub fn settings(&self) -> ChatSettings {
        ChatSettings {
            address: self.url.to_string(),
            trusted: self.trusted,
            hour: self.hour,
            zone: self.zone.iana_name().unwrap_or("UTC").to_owned(),
            language: self.language.code().to_owned(),
        }
    }

    /// `09:00 (Europe/Madrid)`.
    pub fn clock(&self) -> String {
        format!("{:02}:00 ({})", self.hour, self.settings().zone)
    }
}

/// Posting starts with today's digest, of the last 24 hours. What was queued for another address is dropped.
pub fn set(store: &mut Store, key: PoolKey, pool: &Pool, to: Option<&Destination>) -> Result<(), StoreError> {
    let now = system::now();
    let old_news = pool.entries().iter().take_while(|entry| later(entry.at, 24 * 3600) < now).count();
    store.update_chat(key, |chat| {
        let settings = to.map(Destination::settings);
        if chat.settings.is_none() {
            chat.day = chat.day.max(to.map(|to| to.zone.to_datetime(now).date()));
            chat.through = chat.through.max(old_news);
        }
        if to.map(|to| &to.url) != Destination::stored(chat).as_ref().map(|old| &old.url) {
            let Chat { day, through, ended, revealed, reminded, .. } = *chat;
            *chat = Chat { day, through, ended, revealed, reminded, ..Chat::default() };
        }
        (chat.settings, chat.due) = (settings, Some(Timestamp::UNIX_EPOCH));
    })
}
