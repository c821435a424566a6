//! Files that are not sound databases of ours are refused, and left byte for byte.

use std::fs;

use rusqlite::Connection;

use crate::common::Desk;

fn assert_refused(desk: &Desk, cause: &str) {
    for line in ["list", "show tour", "pay tour Ane Jon 1", "export tour"] {
        assert!(desk.refuses(line, cause).contains("pools.db: "));
    }
}

fn assert_refused_whole(desk: &Desk, cause: &str) {
    assert_refused(desk, cause);
    desk.refuses("new giro list.csv --players Ane,Jon", cause);
    desk.refuses("delete tour --yes", cause);
}

fn after_sql(desk: Desk, sql: &str) -> Desk {
    Connection::open(desk.db()).unwrap().execute_batch(sql).unwrap();
    desk
}

#[test]
fn a_file_that_is_not_a_database() {
    for text in ["x".to_owned(), "Dear diary,\n".repeat(1000)] {
        let desk = Desk::new();
        desk.write("pools.db", text);
        assert_refused_whole(&desk, "not a zozketa database");
    }
}

#[test]
fn another_programs_database() {
    for mode in ["DELETE", "WAL"] {
        let desk =
            after_sql(Desk::new(), &format!("PRAGMA journal_mode = {mode}; CREATE TABLE pools (depth)"));
        assert_refused_whole(&desk, "not a zozketa database");
        assert!(!desk.path("pools.db-wal").exists());
    }
}

#[test]
fn another_programs_database_with_a_log_still_to_be_folded_in() {
    let desk = Desk::new();
    let other = Connection::open(desk.path("other.db")).unwrap();
    other.execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)").unwrap();
    let log = fs::read(desk.path("other.db-wal")).unwrap();
    fs::copy(desk.path("other.db"), desk.db()).unwrap();
    desk.write("pools.db-wal", &log);
    assert_refused_whole(&desk, "not a zozketa database");
    assert!(fs::read(desk.path("pools.db-wal")).unwrap() == log);
}

#[test]
fn a_database_from_a_newer_version() {
    assert_refused_whole(&after_sql(Desk::new().dealt_tour(), "PRAGMA user_version = 999"), "newer zozketa");
}

#[test]
fn a_database_that_is_cut_short_or_overwritten() {
    let desk = Desk::new().dealt_tour();
    let mut bytes = fs::read(desk.db()).unwrap();
    desk.write("pools.db", &bytes[..bytes.len() / 2]);
    assert_refused_whole(&desk, "damaged");
    bytes[4096..8192].fill(0xa5);
    desk.write("pools.db", bytes);
    assert_refused_whole(&desk, "damaged");
}

#[test]
fn a_changed_digit_or_a_lost_entry() {
    for sql in
        ["UPDATE entries SET json = replace(json, ':725', ':925')", "DELETE FROM entries WHERE number = 3"]
    {
        let desk = Desk::new().dealt_tour();
        desk.ok("pay tour Ane Jon 7.25");
        assert_refused(&after_sql(desk, sql), "damaged");
    }
}
