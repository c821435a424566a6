//! What a server relies on: connections that follow the file, editions, caps and expiry.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::SignedDuration;

use super::*;
use crate::actions::{Delete, Keep, Viewer};
use crate::pool::rules::Preset;
use crate::pool::{Request, Setup};

fn pool(name: &str) -> Pool {
    let parse = |text| Name::parse(text).unwrap();
    let setup = Setup {
        appearance: Default::default(),
        zone: None,
        title: parse(name),
        players: vec![parse("Ane"), parse("Jon")],
        entrants: Arc::new(crate::draw::numbered(6, 2).unwrap()),
        last_tier: None,
        fixtures: Default::default(),
        rules: Preset::Classic.draft().unwrap().resolve().unwrap(),
        people: Default::default(),
    };
    let pool = Pool::create(parse(name), setup.finished().unwrap(), system::now()).unwrap();
    pool.granting(&Request::Deal(crate::games::sweepstake::Opening::Local("0".repeat(64))), system::now())
        .unwrap()
}

fn pay(amount: &str) -> Request {
    Request::Pay { from: "Ane".into(), to: "Jon".into(), amount: amount.into() }
}

fn result(stage: usize) -> Request {
    Request::Result { event: stage.to_string(), places: vec!["1".into()] }
}

fn amounts(store: &Store, key: PoolKey) -> String {
    let pool = store.load(key).unwrap();
    serde_json::to_string(&pool.payments.iter().map(|paid| paid.payment.amount).collect::<Vec<_>>()).unwrap()
}

/// Two files with one pool, which then had one payment in each, so that SQLite's own counter is the same.
fn twins(folder: &Path) -> (PoolKey, [PathBuf; 2]) {
    let paths = ["live.db", "backup.db"].map(|name| folder.join(name));
    let key = Store::open_or_create(&paths[0]).unwrap().create(&pool("tour"), None).unwrap();
    fs::copy(&paths[0], &paths[1]).unwrap();
    for (path, amount) in paths.iter().zip(["1", "2"]) {
        Viewer::Owner.run(&mut Store::open(path).unwrap(), key, &pay(amount)).unwrap();
    }
    // Old enough for a connection to be kept.
    let earlier = std::time::SystemTime::now() - std::time::Duration::from_secs(9);
    for path in &paths {
        fs::File::options().write(true).open(path).unwrap().set_modified(earlier).unwrap();
    }
    (key, paths)
}

#[test]
fn a_file_that_is_copied_over_is_read_and_written_as_it_now_is() {
    let folder = tempfile::tempdir().unwrap();
    let (key, [live, backup]) = twins(folder.path());
    let (stores, mut held) = (Stores::new(Store::open(&live).unwrap()), Store::open(&live).unwrap());
    let before = stores.get().access_of(key).unwrap();
    assert_eq!([amounts(&stores.get(), key), amounts(&held, key)], ["[100]"; 2]);

    fs::copy(&backup, &live).unwrap();
    let after = stores.get().access_of(key).unwrap();
    assert!(after.revision == before.revision && after.edition != before.edition);
    Viewer::Owner.run(&mut held, key, &pay("3")).unwrap();
    assert_eq!(amounts(&stores.get(), key), "[200,300]");
}

#[cfg(unix)]
#[test]
fn a_file_that_is_removed_or_emptied_is_not_made_again_and_one_moved_into_place_is_used() {
    let folder = tempfile::tempdir().unwrap();
    let (key, [live, backup]) = twins(folder.path());
    let stores = Stores::new(Store::open(&live).unwrap());
    stores.get().health().unwrap();
    fs::remove_file(&live).unwrap();
    assert!(matches!(stores.get().health(), Err(StoreError::DatabaseGone)) && !live.exists());
    fs::write(&live, "").unwrap();
    assert!(matches!(stores.get().create(&pool("new"), None), Err(StoreError::DatabaseGone)));
    assert_eq!(fs::read(&live).unwrap(), b"");
    fs::rename(backup, &live).unwrap();
    assert_eq!(amounts(&stores.get(), key), "[200]");
    fs::write(&live, include_bytes!("../../tests/fixtures/v1/pools.db")).unwrap();
    assert!(stores.get().token(stores.get().find("lotto").unwrap(), Role::Join).is_ok());
}

#[test]
fn a_decision_holds_up_no_other_write_and_is_made_again_if_overtaken() {
    let stores = Stores::new(Store::in_memory().unwrap());
    let key = stores.get().create(&pool("tour"), None).unwrap();
    let mut store = stores.get();
    let decide = |pool: Unsealed| -> Result<usize, StoreError> {
        let pool = pool.sealed();
        if pool.payments.is_empty() {
            Viewer::Owner.run(&mut stores.get(), key, &pay("1"))?;
        }
        Ok(pool.payments.len())
    };
    assert_eq!(store.decided(key, decide).unwrap().1, 1);
}

#[test]
fn a_pool_at_its_cap_can_settle_a_little_further_and_be_deleted() {
    let mut store = Store::in_memory().unwrap().with_caps(Caps { pool_entries: Some(4), ..Caps::default() });
    let key = store.create(&pool("tour"), None).unwrap();
    (1..=2).for_each(|stage| drop(Viewer::Owner.run(&mut store, key, &result(stage)).unwrap()));
    assert!(matches!(
        Viewer::Owner.run(&mut store, key, &result(3)),
        Err(StoreError::PoolTooLong { most: 4 })
    ));
    Viewer::Owner.run(&mut store, key, &pay("1")).unwrap();
    assert!(matches!(Viewer::Owner.run(&mut store, key, &pay("2")), Err(StoreError::PoolTooLong { .. })));
    assert_eq!(amounts(&store, key), "[100]");

    let bytes = store.access_of(key).unwrap().bytes;
    let mut store = store.with_caps(Caps { pool_bytes: Some(bytes), ..Caps::default() });
    assert!(matches!(Viewer::Owner.run(&mut store, key, &result(3)), Err(StoreError::PoolTooLarge { .. })));
    Viewer::Owner.run(&mut store, key, &pay("2")).unwrap();
    Viewer::Owner.run(&mut store, key, &Delete { title: None }).unwrap();
}

#[test]
fn a_full_database_stops_new_pools_first_and_has_room_again_after_a_delete() {
    let mut store =
        Store::in_memory().unwrap().with_caps(Caps { database_bytes: Some(250_000), ..Caps::default() });
    let keys: Vec<PoolKey> =
        (0..200).map_while(|id| store.create(&pool(&format!("p{id}")), None).ok()).collect();
    assert!(matches!(store.create(&pool("late"), None), Err(StoreError::NoRoomForPools)));
    let mut results = keys.iter().flat_map(|key| (1..=21).map(|stage| (*key, result(stage))));
    let stopped = results.position(|(key, request)| {
        matches!(Viewer::Owner.run(&mut store, key, &request), Err(StoreError::NoRoomForEntries))
    });
    assert!(stopped > Some(21));
    Viewer::Owner.run(&mut store, keys[0], &pay("1")).unwrap();
    keys.iter().for_each(|key| Viewer::Owner.run(&mut store, *key, &Delete { title: None }).unwrap());
    store.create(&pool("late"), None).unwrap();
}

#[test]
fn only_a_pool_that_was_neither_changed_nor_kept_expires() {
    let mut store = Store::in_memory().unwrap();
    let keys = ["idle", "changed", "kept"].map(|name| store.create(&pool(name), None).unwrap());
    store.reading().unwrap().execute("UPDATE pools SET active_at = 5", []).unwrap();
    Viewer::Owner.run(&mut store, keys[1], &pay("1")).unwrap();
    Viewer::Owner.run(&mut store, keys[2], &Keep).unwrap();
    assert_eq!(store.expire(system::now() - SignedDuration::from_hours(1)).unwrap(), 1);
    assert_eq!(keys.map(|key| store.load(key).is_ok()), [false, true, true]);
}

#[test]
fn writes_are_flushed_to_the_drive_itself() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open_or_create(&folder.path().join("pools.db")).unwrap();
    let setting =
        |name| store.reading().unwrap().pragma_query_value(None, name, |row| row.get::<_, u8>(0)).unwrap();
    assert_eq!(["fullfsync", "checkpoint_fullfsync", "synchronous"].map(setting), [1, 1, 3]);
}
