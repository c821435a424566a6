//! Fetches each source when it is due, gives its pools what came, and posts the digests.
//! It asks the database only for what is due, and keeps nothing that a restart would lose.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::chat;
use crate::feed::{self, FeedError, ReviewCause};
use crate::store::PoolKey;
use crate::store::feeds::FeedSource;
use crate::system::{self, later};
use crate::web::hosting::log::contained;
use crate::web::{App, Fault, group_link};

const TICK: Duration = Duration::from_millis(500);
/// After a fault of the database.
const REST: Duration = Duration::from_secs(30);
/// Seconds until a pool that could not be read or written is tried again.
const PUT_OFF: i64 = 600;
/// Seconds between tries at a source while the network comes back.
const AFTER_A_WAKE: i64 = 3;
const FETCHES: usize = 16;
const POSTS: usize = 8;

pub fn start(app: Weak<App>) {
    let (mut fetches, mut posts) = (Vec::new(), HashMap::new());
    every_tick(app.clone(), review);
    every_tick(app.clone(), move |app| fetch(app, &mut fetches));
    every_tick(app, move |app| post(app, &mut posts));
}

fn every_tick(app: Weak<App>, mut work: impl FnMut(&Arc<App>) -> Result<(), Fault> + Send + 'static) {
    thread::spawn(move || {
        while let Some(app) = app.upgrade() {
            app.catch_up.tick();
            let pause = contained(None, || work(&app)).map_or(REST, |()| TICK);
            drop(app);
            thread::sleep(pause);
        }
    });
}

/// Works for half of the time at most, so that a thousand pools on one source leave room for the pages.
fn review(app: &Arc<App>) -> Result<(), Fault> {
    let started = Instant::now();
    while let Some(key) = app.reader().next_review(system::now())?.filter(|_| started.elapsed() < TICK) {
        let review = || Ok(feed::review(&mut app.turn(key), key, ReviewCause::Routine)?);
        if let Err(fault) = contained(Some(key), review) {
            app.reader().put_off_review(key, later(system::now(), PUT_OFF), &json!(fault))?;
        }
    }
    Ok(())
}

fn fetch(app: &Arc<App>, running: &mut Vec<JoinHandle<()>>) -> Result<(), Fault> {
    running.retain(|thread| !thread.is_finished());
    let mut store = app.reader();
    while running.len() < FETCHES
        && let Some(source) = store.due_source(system::now())?
        // Another process may have taken the turn.
        && feed::await_turn(&mut store, &source, 0)?.is_ok()
    {
        running.push(apart(app, None, move |app| refresh(app, &source))?);
    }
    Ok(())
}

fn refresh(app: &App, source: &FeedSource) -> Result<(), Fault> {
    let mut store = app.reader();
    let attempt = feed::attempt(&store, source, app.feeds.allowed())?;
    // The wifi takes a moment to come back, which is no fault of the source's.
    if attempt.got_no_reply() && app.catch_up.has_just_woken() {
        return Ok(store.hasten(source, later(system::now(), AFTER_A_WAKE))?);
    }
    Ok(attempt.note(&mut store, source)??)
}

fn post(app: &Arc<App>, running: &mut HashMap<PoolKey, JoinHandle<()>>) -> Result<(), Fault> {
    running.retain(|_, thread| !thread.is_finished());
    let (store, now) = (app.reader(), system::now());
    for key in store.due_chats(now, POSTS)? {
        // A post tells of the closes and the results that were missed, so it comes after them.
        let waits = app.catch_up.is_under_way() && store.is_behind(key, now)?;
        if !waits && running.len() < POSTS && !running.contains_key(&key) {
            running.insert(key, apart(app, Some(key), move |app| advance(app, key))?);
        }
    }
    Ok(())
}

fn advance(app: &App, key: PoolKey) -> Result<(), Fault> {
    let step = || {
        let mut store = app.reader();
        let link = group_link(&store, key, None)?;
        Ok(chat::advance(&mut store, key, link.as_deref(), app.feeds.allowed())?)
    };
    match contained(Some(key), step) {
        Ok(unsent) => unsent.map_or(Ok(()), |cause| Err(FeedError::Chat(cause).into())),
        Err(_) => {
            let put_off =
                app.reader().update_chat(key, |chat| chat.due = Some(later(system::now(), PUT_OFF)));
            Ok(put_off.inspect_err(|_| thread::sleep(REST))?)
        }
    }
}

/// Each request has a thread, so a slow host holds up no other.
fn apart(
    app: &Arc<App>,
    pool: Option<PoolKey>,
    work: impl FnOnce(&App) -> Result<(), Fault> + Send + 'static,
) -> Result<JoinHandle<()>, Fault> {
    let app = app.clone();
    let logged = move || drop(contained(pool, || work(&app)));
    thread::Builder::new().spawn(logged).map_err(|_| Fault::ServerFailed)
}
