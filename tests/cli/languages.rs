//! Basque and Spanish.

use crate::common::{Desk, Ran};

#[test]
fn amounts_lists_and_plurals_follow_the_language() {
    let desk = Desk::new();
    let bets = |language: &str| {
        desk.ok(&format!(
            "new {language} list.csv --players Ane,Iñaki --stages 1 --stake 123.45 --lang {language}"
        ))
    };
    let (english, basque, spanish) = (bets("en"), bets("eu"), bets("es"));
    assert!(english.contains("€1,234.50") && english.contains("Ane and Iñaki"), "{english}");
    assert!(basque.contains("1.234,50\u{a0}€") && basque.contains("Ane eta Iñaki"), "{basque}");
    assert!(spanish.contains("1.234,50\u{a0}€") && spanish.contains("Ane e Iñaki"), "{spanish}");
}

#[test]
fn the_flag_beats_the_variable_and_the_variable_beats_the_locale() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 1");
    let first_result = |line: &str, variable: &str| {
        let mut command = desk.command(line);
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env(name, "eu_ES.UTF-8");
        }
        Ran::of(command.env("ZOZKETA_LANG", variable)).out.lines().nth(2).unwrap().to_owned()
    };
    assert!(first_result("show tour --chat --lang=en", "es").starts_with("Stage 1:"));
    assert!(first_result("show tour --chat", "es").starts_with("Etapa 1:"));
    // Other systems keep the locale outside the environment.
    if cfg!(target_os = "linux") {
        assert!(first_result("show tour --chat", "").starts_with("1. etapa:"));
    }
    desk.fails(2, "show tour --lang fr", "en, eu or es");
}

#[test]
fn tickets_json_and_records_are_the_same_in_every_language() {
    let desk = Desk::new().dealt_tour();
    desk.ok("result tour 1 1");
    for line in [
        "show tour --json",
        "settle tour --json",
        "export tour",
        "draw list.csv --players A,B --seed a --json",
    ] {
        for language in ["eu", "es"] {
            assert_eq!(desk.ok(&format!("{line} --lang {language}")), desk.ok(line));
        }
    }
}

#[test]
fn every_event_can_be_typed_as_it_is_shown_and_every_amount_paid_as_it_is_shown() {
    for language in ["eu", "es"] {
        let desk = Desk::new().dealt_tour();
        for label in ["1", "overall", "sprints", "mountains", "teams"] {
            let reply = desk.ok(&format!("result tour {label} 1 --lang {language}"));
            let shown = reply.split([':', '\n']).next().unwrap();
            assert_eq!(desk.json(&format!("result tour '{shown}' 1"))["events"][0]["event"], label);
        }
        let message = desk.ok(&format!("settle tour --chat --lang {language}"));
        let amount = message.lines().find_map(|line| line.strip_prefix("Jon → Ane: ")).unwrap();
        desk.ok(&format!("pay tour Jon Ane '{amount}'"));
        assert_eq!(desk.balances("tour"), [2300, 0, -2300]);
    }
}

#[test]
fn help_errors_and_spreadsheets_are_translated() {
    let desk = Desk::new().dealt_tour();
    for language in ["eu", "es"] {
        for line in ["help", "help result", "show nowhere", "pay tour", "result tour 1 dekkerman"] {
            let (ours, english) = (desk.run(&format!("--lang {language} {line}")), desk.run(line));
            assert_eq!(ours.status, english.status);
            let (ours, english) = (ours.out + &ours.err, english.out + &english.err);
            assert_ne!(ours.lines().next(), english.lines().next());
            assert!(!ours.contains("Usage") && !ours.contains("Print"), "{ours}");
        }
        assert!(
            desk.ok(&format!("export tour --csv standings --lang {language}"))
                .contains(r#"1;"Ane";0;2;"0,00""#)
        );
    }
}

#[test]
fn a_spreadsheet_of_standings_reads_back_as_the_same_players() {
    let desk = Desk::new().dealt_tour();
    for language in ["en", "eu", "es"] {
        desk.write("standings.csv", desk.ok(&format!("export tour --csv standings --lang {language}")));
        let pool = desk.json(&format!("new {language} list.csv --players-file standings.csv"));
        assert_eq!(pool["players"], serde_json::json!(["Ane", "Jon", "Miren"]));
    }
}
