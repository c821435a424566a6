//! A pool of predictions that moves here in mid-season.

use crate::common::{Desk, items};

const MATCHES: &str = "match,round,date,home,away,score\n1,Matchday 1,2020-06-01 18:00,Spain,Italy,2-1\n\
    2,Matchday 1,2020-06-01 21:00,Peru,Wales,0-0\n3,Matchday 2,2090-06-08 21:00,Italy,Peru,\n";
const FORM: &str = "Timestamp,Your name,11) 🇪🇸Spain vs Italy 🇮🇹,Group A [Wales v Peru],3. Italy v Peru\n\
    2020-05-30 10:00,Ane,2-1,1-1,17-13\n2020-05-30 11:00,Jon,0-1,0-0,\n2020-05-31 09:00,Jon,1-0,,\n";

fn league() -> Desk {
    let desk = Desk::new();
    desk.write("matches.csv", MATCHES);
    assert!(desk.ok("new p matches.csv --rules predict --zone Europe/Madrid").contains("Europe/Madrid"));
    desk.ok("match p --file matches.csv");
    desk
}

fn closed(desk: &Desk) -> Vec<String> {
    let report = desk.json("show p --predictions");
    let line = |it: &serde_json::Value| {
        ["player", "match", "prediction", "points", "late"].map(|key| it[key].to_string())
    };
    items(&report["predictions"]).map(|it| line(it).join(" ").replace('"', "")).collect()
}

#[test]
fn a_forms_answers_score_and_those_still_open_stay_secret() {
    let desk = league();
    desk.write("form.csv", FORM);
    desk.refuses("predict p --file form.csv", "line 2");
    desk.ok("predict p --file form.csv --late");
    assert_eq!(
        closed(&desk),
        ["Ane 1 2-1 4 true", "Jon 1 1-0 3 true", "Ane 2 1-1 2 true", "Jon 2 0-0 4 true"]
    );
    assert!(desk.ok("show p --predictions").contains("entered late"));
    for command in ["show p", "show p --predictions", "show p --hands", "history p", "export p"] {
        let ran = desk.run(command);
        assert!(ran.status == Some(0) && !ran.out.contains("17-13"), "{command}");
    }
}

#[test]
fn bad_rows_are_refused_together_and_nothing_is_stored() {
    let desk = league();
    let misspelt: String = (0..300).map(|player| format!("P{player},Spian v Italy,1-0\n")).collect();
    desk.write("rows.csv", format!("player,match,prediction\nAne,2,1-0\n{misspelt}Jon,9,1-0\nJon,2,win\n"));
    let said = desk.refuses("predict p --file rows.csv --late", "line 3");
    assert!(["line 303", "line 304", "--means Spian Spain"].iter().all(|part| said.contains(part)), "{said}");
    assert_eq!((closed(&desk).len(), desk.balances("p").len()), (0, 0));

    desk.write("rows.csv", format!("player,match,prediction\n{misspelt}"));
    desk.ok("predict p --file rows.csv --late --means Spian Spain");
    assert_eq!(closed(&desk).len(), 300);
}

#[test]
fn the_demo_plays_a_league_in_which_nothing_was_late() {
    let desk = Desk::new();
    let said = desk.ok("demo --predict");
    assert!(
        said.contains("Matchday 4") && said.contains("joker") && !said.contains("entered late"),
        "{said}"
    );
    assert!(items(&desk.json("demo --predict")["standings"]).all(|row| row["points"].as_f64() > Some(0.0)));
    assert!(!desk.db().exists());
}

fn started(fixtures: &str, rules: &str) -> Desk {
    let desk = Desk::new();
    desk.write("matches.csv", format!("match,round,date,home,away\n{fixtures}"));
    desk.write("rules.toml", rules);
    desk.ok("new p matches.csv --rules rules.toml --players Ane,Jon --column shape=ok");
    desk
}

#[test]
fn a_corrected_score_never_closes_a_later_meeting() {
    let desk = started(
        "1,Matchday 1,2090-01-01,Alba,Brisa\n2,Matchday 2,2090-02-01,Brisa,Alba\n3,Matchday 3,2090-03-01,Brisa,Alba\n",
        "[predict]\nexact = 4",
    );
    for game in 1..=3 {
        desk.ok(&format!("predict p Ane {game} 3-1"));
    }
    desk.ok("match p Alba Brisa 2-1");
    desk.ok("match p Alba Brisa 3-1");
    assert_eq!(closed(&desk), ["Ane 1 3-1 4 false"]);
    desk.ok("match p Brisa Alba 0-0");
    desk.refuses("match p Brisa Alba 0-1", "--round");
    desk.refuses("match p Brisa Alba 0-1 --round group", "--round");
    desk.ok("match p Brisa Alba 0-1 --round 'Matchday 2'");
    assert_eq!(closed(&desk), ["Ane 1 3-1 4 false", "Ane 2 3-1 0 false"]);
}

#[test]
fn a_corrected_pairing_keeps_its_number_and_its_deadline() {
    let desk = started(
        "1,semi-final,2090-01-10,Spain,France\n2,semi-final,2090-01-11,Italy,Peru\n7,final,2090-01-17T20:00Z,W1,W2\n",
        "[predict]",
    );
    for words in [
        "Spain France 1-0",
        "Italy Peru 0-1",
        "Spain Peru --round final",
        "Italy Peru 1-0",
        "Spain Italy --round final",
    ] {
        desk.ok(&format!("match p {words}"));
    }
    assert!(desk.ok("predict p Ane 7 1-0").contains("Spain – Italy"));
    assert!(items(&desk.json("show p")["matches"]).any(|game| game["closes"] == "2090-01-17T20:00:00Z"));
}

#[test]
fn a_prize_does_not_leave_with_its_winner_and_a_late_entry_says_what_it_moves() {
    let desk = started(
        "1,Matchday 1,2090-01-01,Alba,Brisa\n2,Matchday 2,2090-02-01,Brisa,Alba\n",
        "buy_in = 5\n[predict]\nexact = 4\nresult = 2\n[table]\npot = ['100%']\nstage_pot = [2]",
    );
    desk.ok("predict p Ane 1 1-0");
    desk.ok("match p Alba Brisa 2-1");
    desk.refuses("leave p Ane", "prizes that are already won");
    desk.refuses("edit p --players Jon,Eli", "prizes that are already won");
    desk.ok("leave p Jon");
    let said = desk.ok("predict p Eli 1 2-1 --late");
    assert!(said.contains("Eli +4") && said.contains("Ane -€2.00"), "{said}");
    assert!(desk.run("export p").err.contains("still open"));
}

#[test]
fn questions_alone_are_played_again_with_no_list() {
    let desk = Desk::new();
    desk.write("rules.toml", "[[question]]\nname = 'Birth'\npoints = 1\nchoices = 'date'");
    desk.ok("new p --rules rules.toml --players Ane,Jon");
    desk.ok("result p Birth 2027-04-03");
    desk.ok("again p q");
    desk.ok("predict q Ane Birth 2028-01-01");
}
