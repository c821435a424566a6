//! Writers that race, die, or cannot write.

use std::process::{Child, Stdio};
use std::thread;

use crate::common::{Desk, items};

fn spawn(desk: &Desk, line: &str) -> Child {
    desk.command(line).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

/// What each command that failed said.
fn race(desk: &Desk, lines: impl Iterator<Item = String>) -> Vec<String> {
    let children: Vec<Child> = lines.map(|line| spawn(desk, &line)).collect();
    let outputs = children.into_iter().map(|child| child.wait_with_output().unwrap());
    outputs
        .filter(|output| !output.status.success())
        .map(|output| String::from_utf8(output.stderr).unwrap())
        .collect()
}

#[test]
fn writers_at_once_lose_nothing() {
    let desk = Desk::new().dealt_tour();
    assert_eq!(race(&desk, (0..12).map(|bit| format!("pay tour Ane Jon {}", 1 << bit))), [""; 0]);
    assert_eq!(desk.balances("tour"), [409_500, -409_500, 0]);
}

#[test]
fn writers_can_meet_a_brand_new_file_at_once() {
    for _ in 0..3 {
        let desk = Desk::new();
        assert_eq!(race(&desk, (0..8).map(|id| format!("new p{id} list.csv --players Ane,Jon"))), [""; 0]);
        assert_eq!(items(&desk.json("list")["pools"]).len(), 8);
    }
}

#[test]
fn of_several_deals_at_once_only_one_counts() {
    let desk = Desk::new().open_tour();
    let refused = race(&desk, (0..6).map(|seed| format!("deal tour --seed {seed}")));
    assert_eq!(refused.iter().filter(|message| message.contains("already been dealt")).count(), 5);
}

/// SQLite's journal exists only during a write, so it says when to strike.
#[test]
fn a_writer_killed_mid_write_loses_no_acknowledged_entry() {
    let desk = Desk::new().dealt_tour();
    let journal = desk.path("pools.db-journal");
    let mut acknowledged = 0_i64;
    for bit in (0..30).step_by(2) {
        let mut victim = spawn(&desk, &format!("pay tour Ane Jon {}", 1_i64 << bit));
        while !journal.exists() && victim.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        thread::sleep(std::time::Duration::from_micros(bit % 3 * 300));
        victim.kill().unwrap();
        acknowledged |= i64::from(victim.wait().unwrap().success()) << bit;

        desk.ok(&format!("pay tour Ane Jon {}", 2_i64 << bit));
        acknowledged |= 2 << bit;
    }
    assert_eq!((desk.balances("tour")[0] / 100) & acknowledged, acknowledged);
    desk.write("tour.json", desk.ok("export tour"));
    desk.ok("verify tour.json");
}

#[cfg(unix)]
mod unix {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    use crate::common::{BINARY, Desk, Ran};

    const BIG_POOL: &str = "new big --riders 20000 --teams 20 --players Ane,Jon";

    /// Runs a command that cannot take any file past this many blocks.
    fn limited(desk: &Desk, prelude: &str, blocks: u32, line: &str) -> Ran {
        let script = format!("{prelude} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" {line}");
        Ran::of(desk.program("sh").args(["-c", &script, BINARY]))
    }

    #[test]
    fn a_write_that_runs_out_of_room_records_nothing() {
        let desk = Desk::new().dealt_tour();
        let before = fs::read(desk.db()).unwrap();
        for (blocks, line) in [(1, "pay tour Ane Jon 1"), (400, BIG_POOL)] {
            let ran = limited(&desk, "trap '' XFSZ;", blocks, line);
            assert!(
                ran.status == Some(1) && ran.out.is_empty() && ran.err.contains("nothing was recorded"),
                "{ran:?}"
            );
            assert_eq!(desk.ok("list").lines().count(), 1);
            assert!(fs::read(desk.db()).unwrap() == before);
        }
        desk.ok("pay tour Ane Jon 1");
    }

    #[test]
    fn a_backup_or_a_restore_that_runs_out_of_room_changes_nothing() {
        let desk = Desk::new().dealt_tour();
        desk.ok("backup small.db");
        desk.ok(BIG_POOL);
        desk.ok("backup big.db");
        let files = || ["pools.db", "small.db"].map(|name| fs::read(desk.path(name)).unwrap());
        let (before, count) = (files(), fs::read_dir(desk.path("")).unwrap().count());
        for line in ["backup small.db", "restore big.db", "restore small.db"] {
            let ran = limited(&desk, "trap '' XFSZ;", 600, line);
            assert!(ran.status == Some(1) && ran.err.contains("the disk would take no more"), "{ran:?}");
            assert!(files() == before && fs::read_dir(desk.path("")).unwrap().count() == count, "{line}");
        }
    }

    #[test]
    fn an_older_database_with_no_room_to_upgrade_is_read_and_is_not_called_read_only() {
        let desk = Desk::new();
        desk.write("pools.db", include_bytes!("../fixtures/v1/pools.db"));
        let [shown, paid] =
            ["show tour", "pay tour Ane Miren 1"].map(|line| limited(&desk, "trap '' XFSZ;", 1, line));
        assert_eq!(shown.status, Some(0), "{shown:?}");
        assert!(paid.status == Some(1) && paid.err.contains("the disk would take no more"), "{paid:?}");
    }

    /// The limit's signal kills each of them in the middle of its copy.
    #[test]
    fn a_killed_backup_or_restore_leaves_no_copy_behind() {
        let desk = Desk::new().dealt_tour();
        desk.ok("backup small.db");
        desk.ok(BIG_POOL);
        desk.ok("backup big.db");
        let count = || fs::read_dir(desk.path("")).unwrap().count();
        let before = count();
        for line in ["backup small.db", "backup -", "restore big.db", "restore - <big.db", "restore small.db"]
        {
            assert_eq!((limited(&desk, "", 600, line).status, count()), (None, before), "{line}");
        }
        desk.ok("check");
    }

    /// The limit's signal kills the writer when half of its pages are in the database.
    #[test]
    fn a_half_written_database_is_rolled_back() {
        let desk = Desk::new().dealt_tour();
        let before = fs::read(desk.db()).unwrap();
        assert_eq!(limited(&desk, "", 400, BIG_POOL).status, None);
        assert!(fs::read(desk.db()).unwrap() != before);
        assert_eq!(desk.ok("list").lines().count(), 1);
        assert!(fs::read(desk.db()).unwrap() == before);
    }

    #[test]
    fn a_read_only_folder_can_be_read_and_not_written() {
        assert_is_only_read(&Desk::new().dealt_tour());
    }

    #[test]
    fn so_can_one_whose_database_is_of_an_older_version() {
        let desk = Desk::new();
        desk.write("pools.db", include_bytes!("../fixtures/v1/pools.db"));
        assert_is_only_read(&desk);
    }

    fn assert_is_only_read(desk: &Desk) {
        const NOBODY: u32 = 65534;
        // Root ignores permissions, so it runs the command as another user, from where that user can see it.
        let (is_root, binary) = (fs::metadata(desk.db()).unwrap().uid() == 0, desk.path("zozketa"));
        if fs::hard_link(BINARY, &binary).is_err() {
            assert!(desk.program("cp").arg(BINARY).arg(&binary).status().unwrap().success());
        }
        let run = |line: &str| {
            let mut command = desk.program(&binary);
            if is_root {
                command.uid(NOBODY).gid(NOBODY);
            }
            Ran::of(command.args(line.split(' ')))
        };
        let allow =
            |name: &str, mode| fs::set_permissions(desk.path(name), Permissions::from_mode(mode)).unwrap();
        let before = fs::read(desk.db()).unwrap();
        allow("", 0o555);
        let mut runs = Vec::new();
        for mode in [0o444, 0o666] {
            allow("pools.db", mode);
            let new = "new p --riders 2 --teams 1 --players A,B --db other.db";
            runs.push(["show tour", "pay tour Ane Miren 1", new].map(run));
        }
        allow("pools.db", 0o000);
        let forbidden = run("list");
        allow("pools.db", 0o600);
        allow("", 0o755);
        assert!(forbidden.err.contains("as its owner"), "{forbidden:?}");
        for [shown, refused @ ..] in runs {
            assert_eq!(shown.status, Some(0), "{shown:?}");
            assert!(
                refused.iter().all(|ran| ran.status == Some(1) && ran.err.contains("read-only")),
                "{refused:?}"
            );
        }
        assert!(fs::read(desk.db()).unwrap() == before);
    }
}
