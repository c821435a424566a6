//! No page is a dead end, and none says what is no longer so.

use std::collections::BTreeSet;
use std::fs;

use crate::common::Desk;
use crate::server::{Server, paths};

#[test]
fn a_banner_is_shown_once_and_ticking_nobody_is_no_success() {
    let desk = Desk::new();
    desk.ok("new cup list.csv --players Ane,Jon --rules pot");
    let (server, money) = (Server::start(&desk), paths(&desk, "cup").0 + "/money");
    server.post(&money, &[("action", "paid-in"), ("seen", "1")]).says("Nobody is ticked");
    let done = server.post(&money, &[("action", "paid-in"), ("seen", "1"), ("players", "Ane")]);
    let banners = || server.get(done.header("location")).html.matches(r#"class="reply""#).count();
    assert_eq!([banners(), banners()], [1, 0]);
}

#[test]
fn the_new_link_is_known_before_it_starts_and_a_resent_form_leads_to_it() {
    let desk = Desk::new().dealt_tour();
    let (server, (old, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let share = format!("{old}/share");
    let question = server.post(&share, &[("action", "relink-organiser"), ("seen", "2")]);
    let new = format!("/o/{}", question.value("next"));
    assert_eq!((server.get(&old).status, server.get(&new).status), (200, 404));
    for unfit in ["short", &players[3..]] {
        assert_eq!(server.post(&share, &[("action", "relink-organiser"), ("next", unfit)]).status, 400);
    }
    server.answer(&share, question.says(&new), true);
    let page = server.get(server.answer(&share, &question, true).header("location")).text();
    assert!(page.find(&new).unwrap() < page.find(&players).unwrap());
    assert_eq!(server.post(&share, &[("next", &players[3..])]).status, 404);
    assert_eq!((server.get(&old).status, paths(&desk, "tour").0), (404, new));
}

#[test]
fn giving_up_a_draw_leads_to_adding_a_player() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    server.get(&organiser).says("Add a late player");
    let page = server.act(&format!("{organiser}/changes"), &[("action", "unlock"), ("reason", "late")]);
    assert!(page.says("Who joins?").html.contains(r#"<section class="card" id="form-add-players">"#));
    server.act(&organiser, &[("action", "add-players"), ("players", "Koldo, Eva")]).says("Eva");
    assert_eq!(desk.balances("tour").len(), 5);
}

#[test]
fn a_link_works_with_a_sentences_punctuation_on_it() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    for link in [organiser.clone(), organiser + "/money", players] {
        for stray in [".", "/", ").", ",", "%C2%BB"] {
            assert_eq!(server.get(&format!("{link}{stray}")).header("location"), link, "{stray}");
        }
    }
    assert_eq!(server.get("//elsewhere.example/").status, 404);
}

#[test]
fn only_the_switch_changes_a_browsers_language_and_it_leaves_no_trace_in_the_address() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let open = |referrer| {
        server.send(
            "GET",
            "/dropout?players=A,B&lang=eu",
            &[("accept", "text/html"), ("referer", referrer)],
            b"",
        )
    };
    let switched = open(&server.url);
    assert_eq!(switched.header("location"), "/dropout?players=A,B");
    assert!(switched.header("set-cookie").starts_with("zozketa-lang=eu"));
    assert_eq!(open("https://chat.example/").header("set-cookie"), "");
}

#[test]
fn marks_and_download_names_follow_the_language() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let podium = [("place-1", "Kanpokoa: Eli"), ("place-2", "externo:Bo"), ("place-3", "outsider:Cy")];
    server.act(&organiser, &[&[("action", "result"), ("event", "overall")], &podium[..]].concat());
    let page = server.get(&format!("{organiser}?lang=es")).html;
    assert!(page.contains("externo:Eli\nexterno:Bo\nexterno:Cy") && !page.contains("team:"));
    let team = page.split(r#"<option value="equipo:"#).nth(1).unwrap().split('"').next().unwrap();
    server
        .act(&organiser, &[("action", "result"), ("event", "1"), ("place-1", &format!("equipo:{team}"))])
        .says(team);
    let download = server.get(&format!("{players}/standings.csv?lang=eu"));
    assert_eq!(download.header("content-disposition"), r#"attachment; filename="tour-sailkapena.csv""#);
    server.get(&format!("{players}/page.html")).says("A copy, which does not update. Made: ");
}

#[test]
fn a_refused_workbook_stays_in_its_form_until_text_replaces_it() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let workbook =
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/lists/start/workbook.xlsx")).unwrap();
    let refused = server.upload(&organiser, &[("action", "results")], &workbook);
    let form =
        [("action", "results"), ("workbook", refused.says("Your spreadsheet is kept").value("workbook"))];
    assert_eq!(server.post(&organiser, &form).text(), refused.text());
    server.act(&organiser, &[&form[..], &[("table", "event,place,name\n1,1,Carrafa")]].concat()).says("Enzo");
}

#[test]
fn a_column_that_is_in_doubt_is_chosen_with_buttons() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let table = ("table", "place,name,name\n1,Carrafa,Al Roe\n2,Zubeldi,Bo Ek");
    server
        .post(&organiser, &[("action", "table"), ("event", "1"), table])
        .says("Names: column 2 (name) Names: column 3 (name) Names: there is no such column");
    let out = server.post(&format!("{organiser}/changes"), &[("action", "out"), table]);
    out.says("could be in column").says("Names: column 2 (name)");
}

#[test]
fn a_table_of_several_lists_is_asked_about_and_the_one_that_was_used_is_named() {
    let desk = Desk::new().dealt_tour();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let form = [("action", "table"), ("event", "1"), ("table", r#"{"am": ["Zubeldi"], "pm": ["Carrafa"]}"#)];
    server.post(&organiser, &form).says("List 1: am List 2: pm");
    let chosen =
        [("action", "table"), ("event", "1"), ("table", "bib,name\n1.5,Al"), ("columns", "number=1")];
    assert!(!server.post(&organiser, &chosen).says("not a race number").html.contains("number=none"));
    server.act(&organiser, &[&form[..], &[("columns", "sheet=2")]].concat()).says("List used").says("Enzo");
    assert_eq!(desk.balances("tour"), [-100, 200, -100]);
}

#[test]
fn drop_out_reads_names_as_a_pool_does() {
    let desk = Desk::new();
    let page = Server::start(&desk).get("/dropout?players=Ane,+Jon+and+Miren&seed=txapela");
    page.says("5♣ Ane 3♥ Jon 4♥ Miren");
}

/// Each message of a language, with its text.
fn messages(language: &str) -> Vec<(String, String)> {
    let mut messages: Vec<(String, String)> = Vec::new();
    for file in
        fs::read_dir(format!("{}/crates/words/locales/{language}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    {
        let file = file.unwrap().path();
        let text = fs::read_to_string(&file).unwrap();
        // The command line's own problems never reach a page.
        for line in text.lines().filter(|line| {
            !line.starts_with('#')
                && !["terminal.ftl", "dropout.ftl", "hosting.ftl"].iter().any(|own| file.ends_with(own))
        }) {
            match line.split_once(" =").filter(|_| !line.starts_with(' ')) {
                Some((id, text)) => messages.push((id.to_owned(), text.to_owned())),
                None => messages.last_mut().into_iter().for_each(|(_, text)| *text += line),
            }
        }
    }
    messages
}

#[test]
fn no_problem_that_a_page_can_show_advises_a_flag_or_a_command() {
    let help = Desk::new().ok("--help");
    let words = help.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let commands = words.filter(|word| !word.is_empty()).map(|command| format!("zozketa {command} "));
    let banned: Vec<String> = commands.chain(["--", "TOML"].map(String::from)).collect();
    assert!(banned.contains(&"zozketa unlock ".to_owned()));
    for language in ["en", "es", "eu"] {
        let messages = messages(language);
        let problems: BTreeSet<&str> =
            messages.iter().filter_map(|(id, _)| id.strip_prefix("problem-")).collect();
        for (id, text) in &messages {
            let advised = id.strip_prefix("form-advice-");
            assert!(advised.is_none_or(|code| problems.contains(code)), "{id} has no problem");
            let is_shown = id.starts_with("problem-") || advised.is_some();
            assert!(!is_shown || !banned.iter().any(|words| text.contains(words)), "{language} {id}:{text}");
        }
    }
}
