//! Setting up a pool of picks, and the desk until the close.

use crate::common::Desk;
use crate::filled::{between, controls, holds, words};
use crate::server::{Page, Server, newest_pool, paths};

pub const RULES: &str = "buy_in = 10\n[picks]\ncount = 2\nreserves = 1\njoker = 2\n[stages]\ncount = 3\n\
    points = [10, 5, 1]\n[[event]]\nname = \"overall\"\npoints = [100, 40]\n[table]\npot = [\"100%\"]\n";

/// With the pool `tour` under `RULES`, in which nobody has picked.
pub fn picking() -> Desk {
    let desk = Desk::new();
    desk.write("rules.toml", RULES);
    desk.ok("new tour list.csv --rules rules.toml");
    desk
}

/// Checks a set-up and saves it.
#[track_caller]
fn saved(server: &Server, form: &Page, typed: &[(&str, &str)]) -> Page {
    let review = server.submit(form, "setup", &[typed, &[("step", "check")]].concat());
    assert_eq!(review.status, 200, "{}", words(between(&review.html, "class=\"error\"", "</p>")));
    server.follow(&server.submit(&review, "setup", &[("step", "save")]))
}

fn rules(desk: &Desk, pool: &str) -> serde_json::Value {
    let record: serde_json::Value = serde_json::from_str(&desk.ok(&format!("export {pool}"))).unwrap();
    record["history"][0]["fact"]["created"]["rules"].clone()
}

const START: [(&str, &str); 4] = [("title", "Porra"), ("riders", "40"), ("teams", "5"), ("bets", "porra")];

#[test]
fn the_untouched_form_is_the_preset_and_needs_no_players() {
    let desk = Desk::new();
    desk.ok("new preset --riders 40 --teams 5 --rules porra");
    let server = Server::start(&desk);
    saved(&server, &server.form_for("bike-race", "porra"), &START).says("Nobody has picked yet");
    assert_eq!(rules(&desk, &newest_pool(&desk)), rules(&desk, "preset"));
}

#[test]
fn every_box_says_what_the_rules_file_says_and_comes_back_for_editing() {
    let desk = Desk::new();
    let list = "number,name,team,price\n1,Ibai,A,3\n2,Unax,A,2\n11,Enzo,B,4\n12,Pau,B,1\n21,Sem,C,1\n";
    desk.write("priced.csv", list);
    desk.write(
        "rules.toml",
        "buy_in = \"7.50\"\n[picks]\ncount = 2\nreserves = 1\nper_team = 1\nper_tier = [1, 1]\nbudget = 9.5\n\
         joker = 3\n[stages]\ncount = 4\nteam_time_trials = [\"2\"]\npoints = [9, 4, -1]\nteam_points = [3, 1]\n\
         [[daily]]\nname = \"overall\"\npoints = [2]\n[[daily]]\nname = \"grit\"\npoints = [1]\n\
         [[event]]\nname = \"overall\"\npoints = [30, 20]\n[[event]]\nname = \"teams\"\nteams = true\npoints = [5]\n\
         [[event]]\nname = \"green\"\npoints = [8]\n[table]\norder = \"fewest\"\nties = \"countback\"\n\
         pot = [\"62.5%\", \"37.5%\"]\neach_pays = [1]\nstage_pot = [\"0.50\"]\nstage_each_pays = [2, 1]\n",
    );
    desk.ok("new file priced.csv --rules rules.toml");
    let boxes = "title=Porra|bets=porra|stake=7,50|stages=4|pick-count=2|reserves=1|per-team=1|per-tier=1 1|\
        budget=9,5|joker=3|team-stages=2|stage-points=9-4, -1|team-points=3,1|daily-overall=2|daily-more=grit = 1|\
        final-overall=30; 20|final-points=|final-mountains=|final-youth=|final-teams=5|final-more=green: 8|\
        order=fewest|ties=countback|prize-table-1=62,5|prize-table-2=37,5 %|prize-table-3=|table-each=1|prize-stage-1=0,50|\
        best-each=2, 1";
    let mut typed: Vec<_> = boxes.split('|').map(|field| field.split_once('=').unwrap()).collect();
    typed.push(("list", list));
    let server = Server::start(&desk);
    saved(&server, &server.form_for("bike-race", "porra"), &typed);
    assert_eq!(rules(&desk, &newest_pool(&desk)), rules(&desk, "file"));

    let form = server.get(&format!("{}/edit", paths(&desk, "file").0));
    let shown = ["bets", "stage-points", "final-more", "prize-table-1", "ties"]
        .map(|name| holds(&form, "setup", name));
    assert_eq!(shown, ["porra", "9, 4, -1", "green = 8", "62.5", "countback"]);
    let before = desk.json("history file");
    saved(&server, &form, &[]);
    assert_eq!(desk.json("history file"), before);
}

#[test]
fn dealt_hands_with_points_need_players_and_no_stake_means_no_prizes() {
    let desk = Desk::new();
    let server = Server::start(&desk);
    let dealt = [&START[..], &[("hands", "dealt"), ("stake", "0"), ("players", "Ane")]].concat();
    let refused = server.submit(&server.form_for("bike-race", "porra"), "setup", &dealt);
    assert_eq!(refused.status, 422);
    let desk_page = saved(&server, &refused, &[("players", "Ane, Jon")]);
    desk_page.says("Lock it for a fair draw").says("The most points win").says("No money is bet");
}

#[test]
fn an_edit_keeps_every_pick_unless_it_is_told_to_drop_them() {
    let desk = picking();
    desk.ok("pick tour Ane 1 11");
    desk.ok("pick tour Jon 2 12");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let form = || server.get(&format!("{organiser}/edit"));
    for loss in [("players", "Ane\nKoldo"), ("hands", "dealt")] {
        let refused = server.submit(&form(), "setup", &[loss]);
        assert_eq!(refused.says("would throw away picks").status, 422);
    }
    saved(&server, &form(), &[("stage-points", "7, 3"), ("players", "Jon\nAne\nMiren")])
        .says("Yet to pick 1 Miren Have picked 2 Ane Jon");
    let refused = server.submit(&form(), "setup", &[("players", "Ane\nMiren")]);
    saved(&server, &refused, &[("drop-picks", "yes")]).says("Have picked 1 Ane");
    for step in ["pick tour Miren 21 22", "close tour", "result tour 1 11 1"] {
        desk.ok(step);
    }
    assert_eq!(desk.json("show tour")["standings"][0]["points"], 10);
}

#[test]
fn picks_are_shown_back_only_in_the_answer_to_their_own_post() {
    let desk = picking();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let form = server.get(&organiser);
    for action in ["lock", "deal", "deal-hat", "lock-public"] {
        assert!(!form.html.contains(&format!("send-{action}\"")), "{action}");
    }
    let typed =
        [("player", "Ane"), ("pick-1", "carrafa"), ("pick-2", "1"), ("reserve-1", "Sem"), ("joker", "2")];
    let answer = server.submit(&form, "send-pick", &typed);
    answer.says("Ane picks 11 Enzo Carrafa and 1 ").says("Reserves: 22 Sem Dekkerman. Joker: Stage 2.");
    assert_eq!((answer.status, answer.header("cache-control")), (200, "no-store"));
    assert_eq!(holds(&answer, "send-pick", "pick-1"), "");
    assert!(!server.get(&format!("{organiser}?done=2")).text().contains("Ane picks"));

    let wrong =
        server.submit(&answer, "send-pick", &[("player", "Jon"), ("pick-1", "Dekkerman"), ("pick-2", "2")]);
    wrong.says("21 Joris Dekkerman").says("Picked by Jon");
    assert_eq!((wrong.status, holds(&wrong, "send-pick", "pick-1").as_str()), (422, "Dekkerman"));
}

#[test]
fn a_paste_names_every_bad_row_and_then_goes_in_whole_up_to_the_close() {
    let desk = picking();
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "tour"));
    let paste = "Name,Pick 1,Pick 2,Phone\nAne,1,11,600\nJon,2,99,601\nMiren,21,21,602\n";
    let refused = server.submit(&server.get(&organiser), "send-picks", &[("table", paste)]);
    refused
        .says("Picked by Jon")
        .says("Miren: 21 Joris Dekkerman is picked twice")
        .says("Nobody has picked yet");
    let paste = paste.replace("99", "12").replace("21,21", "21,22");
    let page = server.submit(&refused, "send-picks", &[("table", &paste)]);
    page.says("Picks were read from").says("Have picked 3 Ane Jon Miren");

    let page = server.follow(&server.submit(&page, "send-add-players", &[("players", "Koldo")]));
    server.submit(&page, "send-close", &[]).says("missing for Koldo");
    let page = server.follow(&server.submit(&page, "send-remove-player", &[("player", "Koldo")]));
    let question = server.submit(&page, "send-close", &[]);
    question.says("closes with 3 players");
    let closed = server.follow(&server.answer(&organiser, &question, true));
    let commitment = desk.json("show tour")["commitment"].as_str().unwrap().to_owned();
    assert!(between(&closed.html, "id=\"message\"", "</pre>").contains(&commitment));
    closed.says("Reopen the picks").says("before the race starts");
    assert!(!closed.text().to_lowercase().contains("draw") && !closed.text().contains("Reveal"));
    assert!(!server.get(&format!("{organiser}/changes")).html.contains("send-swap"));

    let question = server.submit(&closed, "send-reopen", &[("reason", "late")]);
    let reopened = server.follow(&server.answer(&organiser, &question, true));
    assert!(controls(&reopened, "send-pick").iter().any(|(name, _)| name == "reserve-1"));
}
