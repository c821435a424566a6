//! One call: who makes it, what it says, and how it is recorded just once.

use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::http::request::Parts;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ApiError;
use super::calls::Known;
use super::fields::MeansField;
use crate::actions::{self, Action, Answered, Once, Sender};
use crate::draw::sha256;
use crate::name::excerpt;
use crate::pool::{Change, Pool, Request};
use crate::report::View;
use crate::store::{Access, PoolKey, Role};
use crate::web::caching::snapshot::Snapshot;
use crate::web::http::person::Person;
use crate::web::{App, Fault, Visitor};

const KEY_LENGTHS: RangeInclusive<usize> = 1..=255;
/// Where a repeat is answered with a link that other callers must not get: in joining, and in starting a pool.
pub const SECRET_KEY_LENGTHS: RangeInclusive<usize> = 32..=255;

pub type Answer = Result<Reply, Fault>;

/// JSON, as it is sent.
pub struct Reply(pub Vec<u8>);

impl Reply {
    pub fn of(value: &impl Serialize) -> Answer {
        serde_json::to_vec(value).map(Self).map_err(|_| Fault::ServerFailed)
    }
}

pub struct Call<'a> {
    pub app: &'a App,
    pub visitor: &'a Visitor,
    pub access: Access,
    person: Option<Person>,
    query: Vec<(String, String)>,
    body: &'a [u8],
    pub from: (PoolKey, Sender),
}

impl<'a> Call<'a> {
    pub fn new(
        app: &'a App,
        visitor: &'a Visitor,
        (role, token): (Role, &str),
        known: Known,
        head: &Parts,
        body: &'a [u8],
    ) -> Result<Self, Fault> {
        let person = (role == Role::Person).then(|| Person::open(app, token)).transpose()?;
        let access = person.as_ref().map_or_else(|| app.open(role, token), |person| Ok(person.access))?;
        let query: Vec<(String, String)> =
            form_urlencoded::parse(head.uri.query().unwrap_or_default().as_bytes()).into_owned().collect();
        let is_known = |name: &str| name == "lang" || known.parameters.contains(&name);
        if let Some((name, _)) = query.iter().find(|(name, _)| !is_known(name)) {
            return Err(ApiError::BadQuery { text: excerpt(name) }.into());
        }
        let lengths = if role == Role::Join { SECRET_KEY_LENGTHS } else { KEY_LENGTHS };
        let given = if known.method == "POST" { idempotency_key(head, lengths)? } else { None };
        let once = given.map(|key| Once {
            key: sha256(format!("{token}\nidempotency-key {key}")),
            content: sha256(format!("{} {}", known.name, sha256(body))),
        });
        let (key, sender) = app.sender()?;
        let from = (key, Sender { once, ..sender });
        Ok(Self { app, visitor, access, person, query, body, from })
    }

    pub fn person(&self) -> Result<&Person, Fault> {
        self.person.as_ref().ok_or(Fault::NoSuchPage)
    }

    pub fn pool(&self) -> Result<Arc<Snapshot>, Fault> {
        self.app.snapshot(self.access)
    }

    pub fn view<'p>(&self, pool: &'p Pool) -> View<'p> {
        View::new(pool, self.visitor.language)
    }

    /// A view that also tells what the pool's feed holds up.
    pub fn fed_view<'p>(&self, pool: &'p Pool) -> Result<View<'p>, Fault> {
        Ok(self.view(pool).with_feed(crate::web::feeds::status(self.app, self.access.pool, pool)?))
    }

    pub fn parameter(&self, name: &str) -> Vec<String> {
        self.query.iter().filter(|(given, _)| given == name).map(|(_, value)| value.clone()).collect()
    }

    pub fn body<T: DeserializeOwned>(&self) -> Result<T, ApiError> {
        parse(self.body)
    }

    /// Makes a request, and answers as most commands do.
    pub fn record(&self, request: Request) -> Answer {
        self.changed(&self.write(|| Ok(request))?)
    }

    pub fn changed(&self, change: &Change) -> Answer {
        Reply::of(&self.view(&change.after).change_json(change))
    }

    pub fn run<A: Action>(&self, action: &A) -> Result<A::Reply, Fault> {
        self.app.run(&self.from, action)
    }

    /// A repeat is given the change that the first call made. Its request is not even put together, since
    /// that may take a relay, or a pool that is still open.
    pub fn write(&self, request: impl FnOnce() -> Result<Request, Fault>) -> Result<Change, Fault> {
        self.write_answered(&MeansField::default(), request)
    }

    pub fn write_answered(
        &self,
        MeansField(answers): &MeansField,
        request: impl FnOnce() -> Result<Request, Fault>,
    ) -> Result<Change, Fault> {
        let repeat = actions::repeated(&self.app.reader(), &self.from.1)?;
        repeat.map_or_else(|| Ok(self.run(&Answered { request: &request()?, answers })?.change), Ok)
    }
}

pub fn idempotency_key(head: &Parts, lengths: RangeInclusive<usize>) -> Result<Option<&str>, ApiError> {
    let Some(key) = head.headers.get("idempotency-key") else { return Ok(None) };
    let key = key.to_str().ok().filter(|key| lengths.contains(&key.len()));
    key.map(Some).ok_or(ApiError::BadIdempotencyKey { least: *lengths.start(), most: *lengths.end() })
}

/// No body is an empty object.
pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, ApiError> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    match body.trim_ascii_start().first() {
        None => serde_json::from_str("{}"),
        Some(b'{') => serde_json::from_slice(body),
        // Serde would also fill the fields from an array, in an order that is no promise.
        Some(_) => return Err(ApiError::BadJson { cause: "expected `{`".to_owned() }),
    }
    .map_err(|cause| ApiError::BadJson { cause: cause.to_string().chars().take(400).collect() })
}
