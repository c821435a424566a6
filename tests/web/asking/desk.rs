//! The organiser's tabs.

use super::{FIXTURES, has_table, pool_with};
use crate::filled::{between, controls};
use crate::server::{Page, Server, newest_pool, paths};

/// The id of the form under a title.
fn form_under(page: &Page, title: &str) -> String {
    between(between(&page.html, title, "</form>"), "<form id=\"", "\"").to_owned()
}

fn score_box(page: &Page, form: &str) -> String {
    controls(page, form).into_iter().map(|(name, _)| name).find(|name| name.starts_with("score-")).unwrap()
}

#[test]
fn no_tab_speaks_of_hands_or_draws() {
    for rules in ["buy_in = 5\n[predict]\n[table]\npot = [\"100%\"]\n", "[[question]]\nname = \"Top\"\n"] {
        let desk = pool_with(rules, FIXTURES);
        let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "p"));
        for tab in ["", "/people", "/changes", "/money", "/history", "/share"] {
            let text = server.get(&format!("{organiser}{tab}")).text().to_lowercase();
            for word in [
                "a hand",
                "hands",
                "swap",
                " lock",
                "the draw",
                "dealt",
                "rider",
                "tier",
                "ticket",
                "who is out",
            ] {
                assert!(!text.contains(word), "{word:?} in {tab}: {text}");
            }
        }
    }
}

#[test]
fn a_closed_match_takes_a_prediction_only_as_late() {
    let desk = pool_with("[predict]\njoker = 2\n", FIXTURES);
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "p"));
    let typed = [("player", "Jon"), ("match", "1"), ("prediction", "2-0"), ("with-joker", "yes")];
    let refused = server.submit(&server.get(&organiser), "send-predict", &typed);
    refused.says("Aldwick – Brisa has closed");
    let page = server.follow(&server.submit(&refused, "send-predict", &[("late", "yes")]));
    page.says("Jon, Aldwick – Brisa: 2-0 with the joker");
    server.follow(&server.submit(&page, "send-scores", &[(&score_box(&page, "send-scores"), "3-1")]));
    has_table(&desk, "p", &[("Jon", 6), ("Ane", 0)]);

    let open = [("player", "Ane"), ("match", "3"), ("prediction", "17-13")];
    let question = server.submit(&server.get(&organiser), "send-predict", &open);
    server.follow(&server.answer(&organiser, question.says("which you cannot see"), true));
    assert!(!server.get(&format!("{organiser}/history")).html.contains("17-13"));
}

#[test]
fn a_season_moves_here_in_one_sheet_whose_bad_rows_are_refused_together() {
    let desk = pool_with("[predict]\n", FIXTURES);
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "p"));
    let bad = "player,match,prediction\nAne,1,3-1\nMiren,9,1-0\nJon,1,2-0\nMiren,2,two\n";
    let refused =
        server.submit(&server.get(&organiser), "send-predictions", &[("table", bad), ("late", "yes")]);
    refused.says("ine 3").says("ine 5");
    has_table(&desk, "p", &[("Ane", 0), ("Jon", 0)]);

    let doubtful = "player,match,prediction\nAne,1,3-1\nMiren,Aldwick v Breeze,1-0\nJon,1,2-0\n";
    let asked = server.submit(&refused, "send-predictions", &[("table", doubtful)]);
    asked.says("Breeze");
    let mut names = controls(&asked, "send-predictions").into_iter().map(|(name, _)| name);
    let other = names.find(|name| name.ends_with("-other")).unwrap();
    server.follow(&server.submit(&asked, "send-predictions", &[(&other, "Brisa")]));
    desk.ok("match p Aldwick Brisa 3-1");
    has_table(&desk, "p", &[("Ane", 4), ("Jon", 3), ("Miren", 2)]);
}

#[test]
fn a_match_that_went_to_extra_time_scores_once_its_box_is_filled() {
    let desk =
        pool_with("[predict]\n", "match,round,date,home,away\n1,Final,2024-07-14T19:00Z,Aldwick,Brisa\n");
    desk.ok("predict p Ane 1 2-1 --late");
    desk.ok("predict p Jon 1 1-1 --late");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "p"));
    let page = server.get(&organiser);
    let page =
        server.follow(&server.submit(&page, "send-scores", &[(&score_box(&page, "send-scores"), "2-1 aet")]));
    has_table(&desk, "p", &[("Ane", 0), ("Jon", 0)]);
    let name = score_box(&page, "send-after-90");
    assert_eq!(server.submit(&page, "send-after-90", &[(&name, "3-3")]).status, 422);
    let page = server.follow(&server.submit(&page, "send-after-90", &[(&name, "1-1")]));
    assert!(!page.html.contains("send-after-90"));
    has_table(&desk, "p", &[("Jon", 4), ("Ane", 0)]);
}

#[test]
fn an_unticked_match_does_not_count_until_it_is_ticked_again() {
    let desk = pool_with("[predict]\n", FIXTURES);
    let server = Server::start(&desk);
    let changes = format!("{}/changes", paths(&desk, "p").0);
    let page = server.get(&changes);
    let ticks = controls(&page, "send-counting").into_iter().filter(|(name, _)| name == "counts");
    assert_eq!(ticks.filter_map(|(_, value)| value).collect::<Vec<_>>(), ["3", "4"]);
    let page = server.follow(&server.submit(&page, "send-counting", &[("counts", "4")]));
    desk.refuses("predict p Ane 3 1-0", "does not count");
    server.follow(&server.submit(&page, "send-counting", &[("counts", "3")]));
    desk.ok("predict p Ane 3 1-0");
    desk.refuses("predict p Ane 4 1-0", "does not count");
}

#[test]
fn each_question_has_its_own_form_and_an_empty_one_voids_nothing() {
    let rules = "[[question]]\nname = \"Hair\"\npoints = 3\nchoices = [\"Dark\", \"Fair\"]\n\
                 [[question]]\nname = \"Weight\"\nchoices = \"number\"\n";
    let desk = pool_with(rules, "Aldwick\nBrisa\n");
    for line in ["Ane Hair Dark", "Jon Hair Fair", "Ane Weight 3100", "Jon Weight 3600"] {
        desk.ok(&format!("predict p {line}"));
    }
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "p"));
    let page = server.get(&organiser);
    let [hair, weight] = ["Right answer: Hair", "Right answer: Weight"].map(|title| form_under(&page, title));
    let refused = server.submit(&page, &weight, &[]);
    assert!(
        between(&refused.html, &format!("<form id=\"{weight}\""), "</form>")
            .contains("Give the right answer")
    );
    for (form, typed) in [(&hair, ("options", "Fair")), (&weight, ("number", "3300"))] {
        let question = server.submit(&server.get(&organiser), form, &[typed]);
        server.follow(&server.answer(&organiser, question.says("No undo opens it again"), true));
    }
    has_table(&desk, "p", &[("Jon", 3), ("Ane", 1)]);

    let changes = format!("{organiser}/changes");
    let question = server.submit(&server.get(&changes), &hair, &[("instead", "void")]);
    server.follow(&server.answer(&changes, question.says("Hair: Fair"), true));
    has_table(&desk, "p", &[("Ane", 1), ("Jon", 0)]);
}

#[test]
fn people_come_and_go_while_it_is_under_way_and_play_again() {
    let desk = pool_with("[predict]\n", FIXTURES);
    desk.ok("predict p Jon 1 3-1 --late");
    desk.ok("match p Aldwick Brisa 3-1");
    let (server, (organiser, _)) = (Server::start(&desk), paths(&desk, "p"));
    let people = format!("{organiser}/people");
    let page = server.follow(&server.submit(&server.get(&people), "send-join", &[("name", "Miren")]));
    server.follow(&server.submit(&page, "send-rename-person", &[("person", "Jon"), ("name", "Jonas")]));
    has_table(&desk, "p", &[("Jonas", 4), ("Ane", 0), ("Miren", 0)]);
    let seen = server.get(&people).says("Take out of the pool").value("seen").to_owned();
    let question = server.post(&people, &[("action", "leave"), ("person", "Ane"), ("seen", &seen)]);
    server.follow(&server.answer(&people, question.says("points of Ane leave the pool"), true));

    let share = format!("{organiser}/share");
    let question =
        server.submit(&server.get(&share), "send-again", &[("title", "Next"), ("table", FIXTURES)]);
    server.follow(&server.answer(&share, &question, true)).says("Next");
    let next = newest_pool(&desk);
    desk.ok(&format!("predict {next} Miren 3 1-0"));
    has_table(&desk, &next, &[("Jonas", 0), ("Miren", 0)]);
}
