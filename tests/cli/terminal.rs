//! Pipes, colour, and text that tries to drive the terminal.

use crate::common::{Desk, Ran};

#[test]
fn a_closed_pipe_ends_a_command_quietly_and_its_entry_stands() {
    let desk = Desk::new().dealt_tour();
    let big = "draw --riders 20000 --teams 20 --players Ane,Jon";
    for line in [
        big,
        "show tour --json",
        "export tour",
        "export tour --csv standings",
        "man",
        "--help",
        "result tour 1 1",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(desk.command(line).stdout(writer));
        assert_eq!((ran.status, ran.err.as_str()), (Some(0), ""), "{line}");
    }
    assert_eq!(desk.balances("tour"), [200, -100, -100]);
}

#[test]
fn styles_stay_out_of_pipes_and_no_color_overrules_forcing_them() {
    let desk = Desk::new().dealt_tour();
    for line in ["show tour", "--help"] {
        let styled = |variables: &[&str]| {
            Ran::of(desk.command(line).envs(variables.iter().map(|name| (name, "1")))).out.contains('\u{1b}')
        };
        let seen = [styled(&[]), styled(&["CLICOLOR_FORCE"]), styled(&["CLICOLOR_FORCE", "NO_COLOR"])];
        assert_eq!(seen, [false, true, false], "{line}");
    }
}

#[test]
fn an_escape_is_never_stored_or_echoed() {
    const ESCAPES: [char; 4] = ['\u{1b}', '\u{7}', '\u{9b}', '\u{202e}'];
    let evil = "x\u{1b}]0;t\u{7}\u{9b}2J\u{202e}y";
    let desk = Desk::new().dealt_tour();
    desk.ok("new open list.csv --players Ane,Jon");
    desk.write("evil.csv", format!("number,name\n1,{evil}\n2,Jon\n"));
    desk.write("evil.toml", format!("{evil} = 1"));
    desk.write("evil-results.csv", format!("event,place,name\n{evil},1,1\n1,1,{evil}\n"));
    desk.write("evil.json", serde_json::json!({ "format": "zozketa-record/1", evil: 1 }).to_string());
    for line in [
        "EVIL",
        "show --EVIL",
        "show EVIL",
        "list --lang EVIL",
        "list --db list.csv/EVIL",
        "new EVIL list.csv --players A,B",
        "new p EVIL --players A,B",
        "new p evil.csv --players A,B",
        "new p list.csv --players A,EVIL",
        "edit open --title EVIL",
        "edit open --leader EVIL",
        "edit open list.csv --column name=EVIL",
        "edit open --rules evil.toml",
        "edit open --rules classic --currency EVIL",
        "edit open --rules classic --stages 1,EVIL",
        "lock open --public EVIL",
        "lock open --in EVIL",
        "unlock tour --reason EVIL",
        "result tour EVIL 1",
        "result tour 1 EVIL",
        "result tour 1 outsider:EVIL",
        "result tour --file evil-results.csv",
        "rename tour 1 EVIL",
        "substitute tour 1 EVIL",
        "pay tour EVIL Jon 1",
        "pay tour Ane Jon EVIL",
        "verify evil.json",
        "dropout evil.toml",
        "dropout play Ane EVIL",
        "dropout play Ane Jon --seed EVIL",
        "dropout play Ane Jon --deck EVIL",
    ] {
        let ran = desk.run(&line.replace("EVIL", evil));
        assert!(matches!(ran.status, Some(1 | 2)) && ran.out.is_empty(), "{line}: {ran:?}");
        assert!(!ran.err.contains(ESCAPES), "{line}: {ran:?}");
    }
}
