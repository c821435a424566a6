//! `backup`, `restore` and `check`, and what a damaged pool does to the others.

use std::fs::{self, File};
use std::thread;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::common::{Desk, Ran, items};

const VERSION_1: &[u8] = include_bytes!("../fixtures/v1/pools.db");

fn sql(desk: &Desk, sql: &str) {
    Connection::open(desk.db()).unwrap().execute_batch(sql).unwrap();
}

/// With the pools `tour`, which is sound, and `hurt`.
fn with_a_damaged_pool(desk: Desk) -> Desk {
    desk.ok("new hurt list.csv --players Ane,Quintessa");
    sql(&desk, "UPDATE entries SET json = replace(json, 'Quintessa', 'Quintesso')");
    desk
}

fn files(desk: &Desk) -> Vec<String> {
    let names =
        fs::read_dir(desk.path("")).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
    let mut names: Vec<String> = names.filter(|name| name != "list.csv" && name != "hat.txt").collect();
    names.sort();
    names
}

/// The codes of what `check` finds.
fn findings(desk: &Desk) -> Vec<String> {
    let ran = desk.run("check --json");
    assert_eq!(ran.status, Some(1), "{ran:?}");
    let report: Value = serde_json::from_str(&ran.out).unwrap();
    items(&report["faults"]).map(|fault| fault["code"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_restore_brings_back_the_money_the_links_and_any_table_and_can_itself_be_undone() {
    let desk = Desk::new().dealt_tour();
    desk.ok("pay tour Ane Jon 1");
    sql(&desk, "CREATE TABLE notes (text); INSERT INTO notes VALUES ('kept')");
    let links = desk.json("links tour");
    assert_eq!(desk.json("backup copy.db"), json!({ "backup": "copy.db", "pools": 1 }));
    desk.ok("pay tour Ane Jon 2");
    sql(&desk, "DROP TABLE notes");

    let reply = desk.json("restore copy.db");
    assert_eq!((desk.balances("tour"), desk.json("links tour")), (vec![100, -100, 0], links));
    sql(&desk, "SELECT text FROM notes");
    desk.ok(&format!("restore '{}'", reply["kept"].as_str().unwrap()));
    assert_eq!(desk.balances("tour"), [300, -300, 0]);
}

#[test]
fn a_restore_does_not_bring_back_a_link_that_was_replaced() {
    let desk = Desk::new().dealt_tour();
    desk.ok("backup copy.db");
    let replaced = desk.json("links tour --replace players --replace join --replace-personal Ane");
    desk.ok("restore copy.db");
    let restored = desk.json("links tour");
    for role in ["organiser", "players", "join", "personal"] {
        assert_eq!(restored[role], replaced[role], "{role}");
    }
    // Links that are lost or malformed do come back from the backup.
    sql(&desk, "DELETE FROM links WHERE role = 'join'; UPDATE links SET token = role");
    desk.ok("restore copy.db");
    assert_eq!(desk.json("links tour")["join"], desk.json("links tour --db copy.db")["join"]);
    assert_eq!(desk.json("links tour")["players"], desk.json("links tour --db copy.db")["players"]);
}

#[test]
fn another_pool_under_the_same_number_does_not_get_its_links() {
    let (desk, other) = (Desk::new().dealt_tour(), Desk::new());
    other.ok("new giro list.csv --players Ane,Jon");
    let renumber = "PRAGMA foreign_keys = OFF; UPDATE pools SET id = 1; UPDATE entries SET pool = 1;
                    UPDATE links SET pool = 1; UPDATE people SET pool = 1";
    [&desk, &other].into_iter().for_each(|desk| sql(desk, renumber));
    desk.write("other.db", fs::read(other.db()).unwrap());
    desk.ok("restore other.db");
    assert_eq!(desk.json("links giro")["organiser"], other.json("links giro")["organiser"]);
}

#[test]
fn a_backup_has_the_links_that_nobody_has_asked_for_yet() {
    let desk = Desk::new().open_tour();
    desk.ok("join tour Koldo");
    desk.ok("backup copy.db");
    assert_eq!(desk.json("links tour --db copy.db"), desk.json("links tour"));
}

#[cfg(unix)]
#[test]
fn a_backup_and_a_replaced_database_are_private() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::new().dealt_tour();
    desk.write("copy.db", "");
    desk.ok("backup copy.db");
    desk.ok("restore copy.db");
    let modes =
        files(&desk).into_iter().map(|name| fs::metadata(desk.path(&name)).unwrap().permissions().mode());
    assert_eq!(modes.map(|mode| mode & 0o777).collect::<Vec<_>>(), [0o600; 3]);
}

#[test]
fn a_backup_replaces_only_an_older_backup() {
    let desk = Desk::new();
    desk.refuses("backup copy.db", "missing or empty");
    let desk = desk.dealt_tour();
    fs::hard_link(desk.db(), desk.path("alias.db")).unwrap();
    for name in ["pools.db", "./pools.db", "pools.db-journal", "alias.db"] {
        desk.refuses(&format!("backup {name}"), "is a database");
    }
    desk.refuses("backup list.csv", "not a backup");
    desk.refuses("backup .", "folder");
    desk.refuses("backup nowhere/copy.db", "folder does not exist");
    desk.ok("backup copy.db");
    desk.ok("pay tour Ane Jon 1");
    desk.ok("backup copy.db");
    assert_eq!(desk.balances("tour --db copy.db"), [100, -100, 0]);
    assert_eq!(files(&desk), ["alias.db", "copy.db", "pools.db"]);
}

#[test]
fn backups_taken_among_writers_are_whole() {
    let desk = Desk::new().dealt_tour();
    thread::scope(|scope| {
        let writer = scope.spawn(|| (0..15).for_each(|_| drop(desk.ok("pay tour Ane Jon 1"))));
        while !writer.is_finished() {
            desk.ok("backup copy.db");
        }
    });
    desk.ok("check --db copy.db");
}

#[test]
fn every_payment_made_during_restores_is_in_the_database_or_in_a_kept_copy() {
    let desk = Desk::new().dealt_tour();
    desk.ok("backup copy.db");
    thread::scope(|scope| {
        let writer = scope.spawn(|| (0..15).for_each(|_| drop(desk.ok("pay tour Ane Jon 1"))));
        while !writer.is_finished() {
            desk.ok("restore copy.db");
        }
    });
    let paid = files(&desk).into_iter().map(|name| desk.balances(&format!("tour --db {name}"))[0]);
    assert_eq!(paid.sum::<i64>(), 1500);
}

#[test]
fn a_restore_mends_a_database_that_is_gone_cut_short_or_overwritten_and_keeps_the_wreck() {
    let desk = Desk::new().dealt_tour();
    desk.ok("backup copy.db");
    let sound = fs::read(desk.db()).unwrap();
    for wreck in [&sound[..sound.len() / 2], b"x", &[0xa5; 9000]] {
        desk.write("pools.db", wreck);
        let kept = desk.json("restore copy.db")["kept"].as_str().unwrap().to_owned();
        assert!(fs::read(kept).unwrap() == wreck);
        desk.ok("check");
    }
    fs::remove_file(desk.db()).unwrap();
    assert_eq!(desk.json("restore copy.db"), json!({ "restored": "copy.db", "pools": 1, "kept": null }));
    assert_eq!(desk.balances("tour"), [0, 0, 0]);
}

#[test]
fn only_a_sound_backup_is_restored_and_never_over_another_programs_database() {
    let desk = with_a_damaged_pool(Desk::new().dealt_tour());
    fs::copy(desk.db(), desk.path("damaged.db")).unwrap();
    desk.write("short.db", &fs::read(desk.db()).unwrap()[..20_000]);
    desk.write("empty.db", "");
    for (name, cause) in [
        ("damaged.db", "\"hurt\" is damaged"),
        ("short.db", "damaged"),
        ("empty.db", "not a zozketa database"),
        ("list.csv", "not a zozketa database"),
        ("none.db", "no such file"),
        ("pools.db", "the database itself"),
    ] {
        assert!(desk.refuses(&format!("restore {name}"), cause).contains(name));
    }
    assert_eq!(files(&desk), ["damaged.db", "empty.db", "pools.db", "short.db"]);

    desk.write("old.db", VERSION_1);
    fs::remove_file(desk.db()).unwrap();
    sql(&desk, "CREATE TABLE notes (text)");
    desk.refuses("restore old.db", "pools.db: this is not a zozketa database");
}

#[test]
fn an_older_version_is_checked_backed_up_and_restored_without_being_changed() {
    let desk = Desk::new();
    desk.write("old.db", VERSION_1);
    desk.ok("check --db old.db");
    desk.ok("backup copy.db --db old.db");
    assert_eq!(desk.json("restore old.db")["pools"], 4);
    assert!(fs::read(desk.path("old.db")).unwrap() == VERSION_1);
    let copy = Connection::open(desk.path("copy.db")).unwrap();
    assert_eq!(copy.pragma_query_value(None, "user_version", |row| row.get(0)), Ok(1));
    desk.ok("pay tour Ane Miren 1");
}

#[test]
fn an_older_file_is_upgraded_by_the_first_write_and_by_no_reading() {
    let desk = Desk::new();
    desk.write("pools.db", VERSION_1);
    desk.ok("list");
    for pool in ["tour", "cup", "lotto", "waiting"] {
        for command in
            ["show", "settle", "history", "statement", "export", "export --html", "feed", "post-to"]
        {
            desk.run(&format!("{command} {pool}"));
            assert!(fs::read(desk.db()).unwrap() == VERSION_1, "{command} {pool}");
        }
    }
    assert_eq!(desk.balances("tour"), [60, 15, -75]);
    desk.refuses("pay tour Ane Nobody 1", "Nobody");
    assert!(fs::read(desk.db()).unwrap() == VERSION_1 && files(&desk) == ["pools.db"]);

    desk.ok("result tour 2 2");
    assert_eq!(desk.balances("tour"), [55, 25, -80]);
    let version = |desk: &Desk| -> u32 {
        Connection::open(desk.db())
            .unwrap()
            .pragma_query_value(None, "user_version", |row| row.get(0))
            .unwrap()
    };
    assert_eq!(version(&desk), version(&Desk::new().open_tour()));
}

#[test]
fn a_backup_goes_through_a_pipe() {
    let (desk, other) = (Desk::new().dealt_tour(), Desk::new());
    Ran::of(desk.command("backup -").stdout(File::create(other.path("piped")).unwrap()));
    let restored = Ran::of(other.command("restore -").stdin(File::open(other.path("piped")).unwrap()));
    assert_eq!(restored.status, Some(0), "{restored:?}");
    assert_eq!(other.json("show tour"), desk.json("show tour"));
    assert_eq!(files(&desk), ["pools.db"]);
}

#[test]
fn restored_pools_are_fresh_and_a_later_pool_takes_no_lost_ones_key() {
    let desk = Desk::new().dealt_tour();
    let number = |query: &str| -> i64 {
        Connection::open(desk.db()).unwrap().query_row(query, [], |row| row.get(0)).unwrap()
    };
    sql(&desk, "UPDATE pools SET active_at = 5");
    desk.ok("backup copy.db");
    desk.ok("new lost list.csv --players Ane,Jon");
    let lost = number("SELECT max(id) FROM pools");
    desk.ok("restore copy.db");
    assert!(number("SELECT unixepoch() - active_at FROM pools") < 3600);
    desk.ok("new later list.csv --players Ane,Jon");
    assert!(number("SELECT max(id) FROM pools") > lost);
}

#[test]
fn a_damaged_pool_is_named_hides_no_other_and_can_be_deleted() {
    let desk = with_a_damaged_pool(Desk::new().dealt_tour());
    let listed = desk.run("list");
    assert!(listed.status == Some(1) && listed.out.starts_with("tour ") && listed.err.contains("\"hurt\""));
    let listed: Value = serde_json::from_str(&desk.run("list --json").out).unwrap();
    assert_eq!((&listed["pools"][0]["pool"], &listed["damaged"]), (&json!("tour"), &json!(["hurt"])));
    desk.refuses("show hurt", "the pool \"hurt\" is damaged");
    desk.ok("result tour 1 1");
    assert_eq!(findings(&desk), ["damaged-pool"]);
    desk.ok("delete hurt --yes");
    assert_eq!(desk.json("check"), json!({ "sound": 1, "faults": [] }));
}

#[test]
fn a_damaged_pool_costs_neither_the_others_their_backup_nor_the_last_good_one() {
    let desk = Desk::new().dealt_tour();
    desk.ok("backup copy.db");
    let desk = with_a_damaged_pool(desk);
    desk.ok("pay tour Ane Jon 1");
    desk.refuses("backup copy.db", "copy.db.damaged: the backup was written here");
    desk.ok("check --db copy.db");
    assert_eq!(desk.balances("tour --db copy.db.damaged"), [100, -100, 0]);
}

#[test]
fn check_finds_what_no_command_on_the_pool_would() {
    for (damage, code) in [
        ("DELETE FROM links WHERE role = 'join'", "damaged-links"),
        ("UPDATE people SET token = name", "damaged-links"),
        ("UPDATE people SET pay_to = '{'", "damaged-pay-details"),
        ("UPDATE pools SET awaited_round = 7", "damaged-pool"),
        ("UPDATE pools SET name = 'tous'", "damaged-pool"),
        ("PRAGMA foreign_keys = OFF; DELETE FROM pools", "stray-rows"),
        ("DROP TABLE requests", "parts-missing"),
    ] {
        let desk = Desk::new().open_tour();
        desk.ok("pay-to tour Ane GB82WEST12345698765432");
        sql(&desk, damage);
        assert_eq!(findings(&desk)[0], code, "{damage}");
    }
}

/// That nothing else notices also shows that opening does not read the whole file.
#[test]
fn check_finds_a_ruined_page_that_no_pool_is_on() {
    let desk = Desk::new().dealt_tour();
    let query = "SELECT rootpage FROM sqlite_schema WHERE name = 'settings'";
    let page: u32 = Connection::open(desk.db()).unwrap().query_row(query, [], |row| row.get(0)).unwrap();
    let mut bytes = fs::read(desk.db()).unwrap();
    bytes[(page as usize - 1) * 4096..][..4096].fill(0xa5);
    desk.write("pools.db", bytes);
    desk.ok("show tour");
    assert_eq!(findings(&desk), ["damaged-file"]);
}

#[test]
fn deleting_a_pool_scans_no_table() {
    let desk = Desk::new().open_tour();
    let database = Connection::open(desk.db()).unwrap();
    let mut plan = database.prepare("EXPLAIN QUERY PLAN DELETE FROM pools WHERE id = 1").unwrap();
    let steps: Vec<String> = plan.query_map([], |row| row.get(3)).unwrap().map(Result::unwrap).collect();
    assert!(steps.len() >= 5 && steps.iter().all(|step| step.starts_with("SEARCH")), "{steps:?}");
}
