//! The files that `export` writes.

use std::fs;
use std::io::Read;

use calamine::{Data, Reader, Xlsx, open_workbook};

use crate::common::Desk;

fn raced(players: &str) -> Desk {
    let desk = Desk::new();
    desk.write("players.txt", players.replace(',', "\n"));
    let hands = players.split(',').zip(["1, 12", "11, 22", "21, 2"]);
    desk.write("hat.txt", hands.map(|(player, hand)| format!("{player}: {hand}\n")).collect::<String>());
    desk.ok("new tour list.csv --players-file players.txt --stages 2 --stake 1.10");
    desk.ok("deal tour --hat hat.txt");
    desk.ok("result tour 1 11");
    desk
}

fn tabs(desk: &Desk, file: &str) -> Vec<(String, Vec<Vec<Data>>)> {
    let mut book: Xlsx<_> = open_workbook(desk.path(file)).unwrap();
    let tabs = book.worksheets().into_iter();
    tabs.map(|(name, cells)| (name, cells.rows().map(<[Data]>::to_vec).collect())).collect()
}

#[test]
fn output_holds_what_standard_output_would() {
    let desk = raced("Iñaki,Jon,Miren");
    for kind in ["", "--csv standings", "--csv statements", "--csv hands"] {
        assert_eq!(desk.ok(&format!("export tour {kind} --output out")), "Saved as out\n");
        assert_eq!(fs::read_to_string(desk.path("out")).unwrap(), desk.ok(&format!("export tour {kind}")));
    }
    assert_eq!(desk.ok("export tour --output -"), desk.ok("export tour"));
    assert_eq!(desk.json("export tour --output tour.json")["output"], "tour.json");
    desk.ok("verify tour.json");
    for line in ["--html --output page.HTML", "--output page.HTML"] {
        desk.ok(&format!("export tour {line}"));
        assert!(fs::read_to_string(desk.path("page.HTML")).unwrap().trim_end().ends_with("</html>"));
    }
    desk.fails(2, "export tour --output tour.csv", "--csv standings");
}

#[test]
fn output_spares_the_database_and_any_file_when_it_fails() {
    let desk = Desk::new().dealt_tour();
    fs::hard_link(desk.db(), desk.path("linked")).unwrap();
    fs::create_dir(desk.path("sub")).unwrap();
    for name in ["pools.db", "sub/../pools.db", "pools.db-wal", "pools.db-journal", "linked"] {
        desk.refuses(&format!("export tour --output {name}"), "is a database");
    }
    desk.refuses("export tour --output sub", "is a folder");
    desk.refuses("export tour --output none/tour.json", "folder does not exist");
    desk.write("old.json", "old");
    desk.refuses("export giro --output old.json", "giro");
    assert_eq!(fs::read_to_string(desk.path("old.json")).unwrap(), "old");
}

#[cfg(unix)]
#[test]
fn output_follows_a_link_and_keeps_a_files_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let desk = Desk::new().dealt_tour();
    desk.write("real.json", "old");
    fs::set_permissions(desk.path("real.json"), fs::Permissions::from_mode(0o600)).unwrap();
    symlink("real.json", desk.path("link.json")).unwrap();
    desk.ok("export tour --output link.json");
    desk.ok("verify real.json");
    assert_eq!(desk.path("real.json").metadata().unwrap().permissions().mode() & 0o777, 0o600);
    symlink("pools.db-wal", desk.path("log")).unwrap();
    desk.refuses("export tour --output log", "is a database");
}

#[test]
fn a_record_verifies_as_utf_16_but_not_with_other_letters() {
    let desk = raced("Iñaki,Jon,Miren");
    let record = desk.ok("export tour");
    let utf_16 = |text: String| -> Vec<u8> {
        format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    desk.write("saved.json", utf_16(record.replace('ñ', "├▒")));
    desk.refuses("verify saved.json", "");
    desk.write("saved.json", utf_16(record));
    desk.ok("verify saved.json");
}

#[test]
fn a_workbook_has_every_sheet_with_real_numbers_and_names_as_text() {
    let desk = raced("+1+1,007 <&>,דנה");
    desk.ok("export tour --xlsx --output tour.xlsx");
    let book = tabs(&desk, "tour.xlsx");
    assert!(book.iter().map(|(name, _)| name).eq(["Standings", "Statements", "Riders"]));
    let (text, number) = (|text: &str| Data::String(text.to_owned()), Data::Float);
    let balances: Vec<_> = book[0].1.iter().map(|row| (row[1].clone(), row[5].clone())).collect();
    let expected = [
        (text("Player"), text("Balance")),
        (text("007 <&>"), number(2.2)),
        (text("+1+1"), number(-1.1)),
        (text("דנה"), number(-1.1)),
    ];
    assert_eq!(balances, expected);
    assert_eq!(book[1].1[1][2], number(-1.1));
    assert_eq!(book[2].1[1][..4], [text("+1+1"), number(1.0), text("Ibai Zubeldi"), text("Sagardo")]);

    let mut parts = zip::ZipArchive::new(fs::File::open(desk.path("tour.xlsx")).unwrap()).unwrap();
    let mut part = |name: &str| {
        let mut xml = String::new();
        parts.by_name(name).unwrap().read_to_string(&mut xml).unwrap();
        xml
    };
    assert!(part("xl/styles.xml").contains("&quot;€&quot;#,##0.00"));
    let first = part("xl/worksheets/sheet1.xml");
    assert!(first.contains(r#"ySplit="1""#) && first.contains("frozen") && !first.contains("<f>"));

    desk.ok("export tour --lang eu --output eu.xlsx");
    let (name, rows) = &tabs(&desk, "eu.xlsx")[0];
    assert_eq!((name.as_str(), &rows[1][5]), ("Sailkapena", &number(2.2)));
}

#[test]
fn a_workbook_holds_no_pick_before_the_close() {
    let desk = Desk::new();
    desk.write("rules.toml", "[picks]\ncount = 1\n[stages]\ncount = 1\npoints = [5]\n");
    desk.ok("new porra list.csv --rules rules.toml");
    desk.ok("pick porra Ane 11");
    desk.ok("pick porra Jon 1");
    let names_a_pick = || {
        desk.ok("export porra --output porra.xlsx");
        format!("{:?}", tabs(&desk, "porra.xlsx")).contains("Carrafa")
    };
    assert!(!names_a_pick());
    desk.ok("close porra");
    assert!(names_a_pick());
}
