//! What every command is given: the database, the language and somewhere to write.

use std::cell::RefCell;
use std::fs::File;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::Failure;
use super::output::Output;
use crate::actions::{Action, Reveal, Viewer};
use crate::pool::{Change, Pool, Request};
use crate::relay::Relays;
use crate::report::{View, with_link};
use crate::store::{Edition, PoolKey, Store, StoreError};
use crate::words::{Language, Topic, say};
use crate::{system, web};

/// How long a command waits for a server to close a pool, before it goes on with the pool still open.
const SERVER_PATIENCE: Duration = Duration::from_secs(5);

pub struct Context {
    db: Option<PathBuf>,
    relays: Vec<String>,
    pub json: bool,
    pub language: Language,
    pub out: Output,
    /// The pool that the command last asked for.
    named: RefCell<Option<String>>,
}

impl Context {
    pub fn new(db: Option<PathBuf>, relays: Vec<String>, json: bool, language: Language) -> Self {
        Self { db, relays, json, language, out: Output::new(), named: RefCell::default() }
    }

    /// The language for a refusal, in the words of the pool that refused.
    pub fn refusing_language(&self) -> Language {
        let load = |name: String| self.with_store(|store| store.load(store.find(&name)?)).ok();
        self.named.take().and_then(load).map_or(self.language, |pool| self.language.about(Topic::of(&pool)))
    }

    pub fn relays(&self) -> Result<Relays, Failure> {
        Ok(Relays::new(&self.relays)?)
    }

    pub fn db_path(&self) -> Result<PathBuf, Failure> {
        let usual = || dirs::data_dir().map(|folder| folder.join("zozketa").join("pools.db"));
        self.db.clone().or_else(usual).ok_or(Failure::NoDataFolder)
    }

    /// Works on the database without creating it.
    pub fn with_store<T>(&self, work: impl FnOnce(Store) -> Result<T, StoreError>) -> Result<T, Failure> {
        self.naming_the_file(Store::open(&self.db_path()?).and_then(work))
    }

    /// A view that also tells what the pool's feed holds up.
    pub fn fed_view<'p>(&self, pool: &'p Pool) -> Result<View<'p>, Failure> {
        let feed = self.with_store(|store| crate::feed::status(&store, store.find(&pool.name)?, pool))?;
        Ok(View::new(pool, self.language).with_feed(feed))
    }

    pub fn with_new_store<T>(&self, work: impl FnOnce(Store) -> Result<T, StoreError>) -> Result<T, Failure> {
        self.naming_the_file(Store::open_or_create(&self.db_path()?).and_then(work))
    }

    pub fn naming_the_file<T>(&self, result: Result<T, StoreError>) -> Result<T, Failure> {
        let path = self.db_path()?;
        let is_forbidden =
            || File::open(&path).is_err_and(|fault| fault.kind() == ErrorKind::PermissionDenied);
        let in_file = |cause| Failure::InFile { path: path.display().to_string(), cause: Box::new(cause) };
        result.map_err(|fault| match fault {
            StoreError::ReadOnlyDatabase | StoreError::CannotOpenDatabase { .. } if is_forbidden() => {
                in_file(Failure::DatabaseForbidden)
            }
            _ if fault.is_about_the_file() => in_file(Failure::Store(fault)),
            _ => Failure::Store(fault),
        })
    }

    pub fn load(&self, pool: &str) -> Result<Pool, Failure> {
        self.load_edition(pool).map(|(pool, _)| pool)
    }

    /// A pool with its edition, by which an action can tell that it need not load it again.
    pub fn load_edition(&self, pool: &str) -> Result<(Pool, Edition), Failure> {
        self.named.replace(Some(pool.to_owned()));
        self.with_store(|mut store| {
            // Closing overdue picks is a write, which would upgrade an older file.
            let key = if store.is_copy() { store.find(pool) } else { find_and_catch_up(&mut store, pool) };
            store.load_unsealed(key?).map(|(pool, edition)| (pool.sealed(), edition))
        })
    }

    pub fn run<A: Action>(&self, pool: &str, action: &A) -> Result<A::Reply, Failure> {
        self.named.replace(Some(pool.to_owned()));
        self.with_store(|mut store| {
            store.find(pool).and_then(|key| Viewer::Owner.run(&mut store, key, action))
        })
    }

    pub fn write(&self, pool: &str, request: &Request) -> Result<Change, Failure> {
        // These two are how the organiser deals with a deadline that has passed.
        if !matches!(request, Request::Close | Request::Edit(_)) {
            self.catch_up(pool)?;
        }
        self.run(pool, request)
    }

    pub fn catch_up(&self, pool: &str) -> Result<PoolKey, Failure> {
        self.with_store(|mut store| find_and_catch_up(&mut store, pool))
    }

    /// The players' link, where an address is known that the group can open.
    pub fn group_link(&self, pool: &Pool) -> Result<Option<String>, Failure> {
        let url = std::env::var("ZOZKETA_URL").ok().filter(|url| !url.trim().is_empty());
        self.with_store(|store| web::group_link(&store, store.find(&pool.name)?, url))
    }

    /// Prints a message to paste in the group chat, if there is one.
    pub fn chat(&mut self, pool: &Pool, message: impl Into<Option<String>>) -> Result<(), Failure> {
        let message = self.linked(pool, message.into())?;
        self.out.lines(message)
    }

    fn linked(&self, pool: &Pool, message: Option<String>) -> Result<Option<String>, Failure> {
        let link = self.group_link(pool)?;
        Ok(message.map(|message| with_link(message, link.as_deref(), self.language)))
    }

    /// Makes a request, and says what came of it.
    pub fn record(&mut self, pool: &str, request: &Request) -> Result<(), Failure> {
        let change = self.write(pool, request)?;
        self.reply(&change)
    }

    /// The same, or with `chat` only the message that explains it to the group.
    pub fn record_for(&mut self, pool: &str, request: &Request, chat: bool) -> Result<(), Failure> {
        let change = self.write(pool, request)?;
        match chat.then(|| View::new(&change.after, self.language).change_message(&change)).flatten() {
            Some(message) => self.chat(&change.after, message),
            None => self.reply(&change),
        }
    }

    /// The commitment of a lock or a close, for the group to keep.
    pub fn announce(&mut self, pool: &Pool, chat: bool) -> Result<(), Failure> {
        let view = View::new(pool, self.language);
        if self.json {
            return self.out.json(&view.draw_json(json!({ "text": view.lock_message() })));
        }
        if chat {
            return self.chat(pool, view.lock_message());
        }
        self.out.paragraph([self.out.bold(&say!(view.language, "lock-paste"))])?;
        let message = self.linked(pool, view.lock_message())?;
        self.out.paragraph(message)?;
        self.out.next_step(&view)
    }

    pub fn reply(&mut self, change: &Change) -> Result<(), Failure> {
        let view = View::new(&change.after, self.language);
        if self.json {
            return self.out.json(&view.change_json(change));
        }
        self.out.paragraph(view.reply(change))?;
        self.out.paragraph(view.redraws())
    }
}

/// Picks and predictions close at their deadline even where no server runs. A lock or a deal needs a group to see it,
/// so that waits for the server or the organiser.
fn find_and_catch_up(store: &mut Store, pool: &str) -> Result<PoolKey, StoreError> {
    let key = store.find(pool)?;
    drop(Viewer::Server.run(store, key, &Reveal(system::now())));
    if !store.is_overdue(key, system::now())? {
        return Ok(key);
    }
    let pool = store.load(key)?;
    // A pool that cannot close says why when it is shown.
    if !pool.is_picked() || pool.held_up(system::now()).is_some() {
        return Ok(key);
    }
    // A server may still hold picks that reached it in time, so the close is left to it.
    if store.is_served() {
        let started = Instant::now();
        while store.is_overdue(key, system::now())? && started.elapsed() < SERVER_PATIENCE {
            thread::sleep(Duration::from_millis(50));
        }
    } else {
        drop(Viewer::Server.run(store, key, &Request::Deadline { value: String::new(), latest: None }));
    }
    Ok(key)
}
