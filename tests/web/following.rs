//! The players' tabs, and the story that they tell. The figures are worked by hand from examples/cup.json.

use serde_json::{Value, json};

use crate::common::{Desk, items};
use crate::cup::CUP;
use crate::filled::{between, placed, table, words};
use crate::server::{Page, Server, paths};

fn run(desk: &Desk, steps: &str) {
    steps.split('|').for_each(|step| drop(desk.ok(step)));
}

/// Four people share six teams, for a pot of 20.
pub fn office() -> Desk {
    let desk = Desk::new();
    desk.write("cup.json", CUP);
    desk.write("hat.txt", "Koldo: Ghana\nAne: Spain, Norway\nJon: Brazil\nMiren: Japan, Mexico");
    run(&desk, "new cup cup.json --players Koldo,Ane,Jon,Miren --title Office|deal cup --hat hat.txt");
    desk
}

/// Enters the cup's first matches. It has six in the groups, two semi-finals, a third place and a final.
pub fn play(desk: &Desk, matches: usize) {
    let mut cup: Value = serde_json::from_str(CUP).unwrap();
    cup["matches"].as_array_mut().unwrap().truncate(if matches < 8 { 8 } else { 10 });
    for game in &mut cup["matches"].as_array_mut().unwrap()[matches..] {
        game.as_object_mut().unwrap().retain(|key, _| !["score", "goals1", "goals2"].contains(&&**key));
    }
    desk.write("so-far.json", cup.to_string());
    desk.ok("match cup --file so-far.json");
}

/// Each tab's name, with its address.
pub fn tabs(page: &Page) -> Vec<(String, String)> {
    let links = between(&page.html, "<nav class=\"tabs", "</nav>").split("<a").skip(1);
    links.map(|link| (words(link), between(link, "href=\"", "\"").to_owned())).collect()
}

fn card(page: &Page, player: &str) -> String {
    words(between(&page.html, &format!("<div class=\"own\" data-player=\"{player}\""), "<p class=\"onward\""))
}

#[test]
fn those_still_in_come_first_even_where_someone_who_is_out_has_won_a_prize() {
    let desk = office();
    play(&desk, 7);
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "cup"));
    let page = server.get(&players);
    let rows = [
        "Miren 🇯🇵 Japan 🇲🇽 Mexico 75%",
        "Jon 🇧🇷 Brazil 25%",
        "Ane 🇪🇸 Spain (out) 🇳🇴 Norway (out)",
        "Koldo 🇬🇭 Ghana (out) €2.00",
    ];
    assert_eq!(table(&page), rows);
    let glance = words(between(&page.html, "<dl class=\"glance\">", "</dl>"));
    assert!(
        glance.starts_with("Still in Miren and Jon 2 of 4 players Next 🇧🇷 Brazil – 🇯🇵 Japan"),
        "{glance}"
    );
    assert!(glance.ends_with("To be won €18.00"), "{glance}");
    assert!(card(&page, "Ane").starts_with("Ane Out") && card(&page, "Ane").contains("Ane owes €5.00"));
    assert!(card(&page, "Jon").starts_with("Jon Still in") && card(&page, "Jon").contains("Japan (Miren)"));
    assert!(!page.html.contains("id=\"finale\""));

    let shown = desk.json("show cup");
    let rows = items(&shown["standings"]).map(|row| json!([row["rank"], row["player"], row["still_in"]]));
    assert_eq!(
        rows.collect::<Value>(),
        json!([[1, "Miren", 2], [1, "Jon", 1], [3, "Ane", 0], [4, "Koldo", 0]])
    );
    let printed = desk.ok("show cup").split_whitespace().collect::<Vec<&str>>().join(" ");
    assert!(
        printed.contains("Miren 🇯🇵 Japan, 🇲🇽 Mexico 75% Jon 🇧🇷 Brazil 25% Ane out Koldo out €2.00"),
        "{printed}"
    );
}

#[test]
fn the_end_has_a_winner_and_nobody_is_still_in() {
    let desk = office();
    play(&desk, 10);
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "cup"));
    let page = server.get(&players);
    page.says("Jon wins! 🇧🇷 Brazil · €11.00");
    let rows = [
        "1 Jon 🥇 🇧🇷 Brazil €11.00",
        "2 Miren 🥈 🇲🇽 Mexico 🇯🇵 Japan €5.00",
        "3 Ane 🥉 🇪🇸 Spain 🇳🇴 Norway",
        "4 Koldo 🇬🇭 Ghana €4.00",
    ];
    assert_eq!(table(&page), rows);
    let own = crate::phone::own_path(&desk, "cup", "Jon");
    for path in [format!("{players}/all"), format!("{players}/player?q=Jon"), own] {
        assert!(!server.get(&path).text().to_lowercase().contains("still in"), "{path}");
    }
    assert!(!desk.ok("show cup").to_lowercase().contains("still in"));

    run(&desk, "undo cup|abandon cup --reason rain");
    assert!(!server.get(&players).html.contains("id=\"finale\""));
}

#[test]
fn a_person_with_several_entries_has_one_row_and_only_prize_winners_have_a_place() {
    let desk = Desk::new();
    desk.write("horses.csv", "name,odds\nDobbin,1/1\nEclipse,3/1\nFerry,7/1\nGinger,7/1\n");
    desk.write("hat.txt", "Ane: Ferry\nAne (2): Ginger\nJon: Dobbin\nMiren: Eclipse");
    run(
        &desk,
        "new race horses.csv --rules winner --stake 5 --tiers-by odds|join race Ane --seats 2|join race Jon|join race Miren",
    );
    desk.ok("deal race --hat hat.txt");
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "race"));
    let page = server.get(&players);
    assert_eq!(
        table(page.says("Best chance Jon 50%")),
        ["Ane Ferry Ginger 25%", "Jon Dobbin 50%", "Miren Eclipse 25%"]
    );
    desk.ok("result race overall Ginger");
    assert_eq!(table(&server.get(&players)), ["1 Ane 🥇 Ginger Ferry €20.00", "Jon Dobbin", "Miren Eclipse"]);
}

#[test]
fn in_a_stage_race_a_player_with_nobody_left_is_not_first_until_the_end() {
    let desk = Desk::new().dealt_tour();
    run(&desk, "result tour 1 1|out tour 1|out tour 12");
    let ranks =
        || items(&desk.json("show tour")["standings"]).map(|row| row["player"].clone()).collect::<Value>();
    assert_eq!(ranks(), json!(["Jon", "Miren", "Ane"]));
    desk.ok("abandon tour --reason snow");
    assert_eq!(ranks(), json!(["Ane", "Jon", "Miren"]));
}

/// Each round's ties, from the top.
fn bracket(page: &Page) -> Vec<Vec<String>> {
    let rounds = between(&page.html, "<div class=\"tree\">", "</section>").split("<ol>").skip(1);
    rounds
        .map(|round| round.split("</ol>").next().unwrap().split("<li").skip(1).map(words).collect())
        .collect()
}

#[test]
fn the_bracket_has_each_teams_holder_and_score() {
    let desk = office();
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "cup"));
    play(&desk, 7);
    assert_eq!(bracket(&server.get(&format!("{players}/matches")))[1], ["🇲🇽 Mexico Miren to be decided"]);
    play(&desk, 10);
    let page = server.get(&format!("{players}/matches"));
    let semi_finals =
        ["🇪🇸 Spain Ane 1 (3) 🇲🇽 Mexico Miren 1 (4) won", "🇧🇷 Brazil Jon 2 won 🇯🇵 Japan Miren 1"];
    assert_eq!(bracket(&page), [&semi_finals[..], &["🇲🇽 Mexico Miren 0 🇧🇷 Brazil Jon 2 won"]]);
    page.says("Third place 🇪🇸 Spain Ane 1 won 🇯🇵 Japan Miren 0");
}

/// Eight clubs, whose first tie has two legs. The semi-final that is known pairs the first tie with the last.
pub fn knock_out() -> Desk {
    let desk = Desk::new();
    let ties = "quarter-final,2031-05-01,Aldwick,Brisa,0-1\nquarter-final,2031-05-08,Brisa,Aldwick,0-3\n\
        quarter-final,2031-05-02,Corvo,Dunmar,2-0\nquarter-final,2031-05-03,Elm,Fox,\n\
        quarter-final,2031-05-04,Glen,Holt,0-1\nsemi-final,2031-05-20,Holt,Aldwick,\n";
    desk.write("ties.csv", format!("round,date,home,away,score\n{ties}"));
    desk.write("hat.txt", "Ane: Aldwick, Brisa, Corvo, Dunmar\nJon: Elm, Fox, Glen, Holt");
    run(&desk, "new cup ties.csv --players Ane,Jon|deal cup --hat hat.txt|match cup --file ties.csv");
    desk
}

#[test]
fn a_tie_stands_beside_the_one_that_it_leads_to_and_no_other_line_is_guessed() {
    let desk = knock_out();
    let page = Server::start(&desk).get(&format!("{}/matches", paths(&desk, "cup").1));
    let rounds = bracket(&page);
    assert_eq!(
        rounds[0][..3],
        ["Glen Jon 0 Holt Jon 1 won", "Aldwick Ane 0 3 won Brisa Ane 1 0", "Corvo Ane 2 won Dunmar Ane 0"]
    );
    assert!(rounds[1][0].starts_with("Holt Jon Aldwick Ane 20 May"), "{rounds:?}");
    assert_eq!([&rounds[1][1], &rounds[2][0]], ["to be decided to be decided"; 2]);
    assert_eq!(page.html.matches("class=\"leads-on\"").count(), 2 + 2, "the final's two are certain");
}

#[test]
fn each_game_has_its_own_tabs_and_the_file_and_the_page_to_print_have_them_all() {
    let pools = [
        (Desk::new().open_tour(), "tour", "Players Money Rules"),
        (Desk::new().dealt_tour(), "tour", "Table Stages Riders Money Rules"),
        (crate::table::raced(), "tour", "Table Stages Squads Money Rules"),
        (office(), "cup", "Table Matches Teams Money Rules"),
        (crate::rounds::league(), "league", "Table Rounds Matches Questions Money Rules"),
    ];
    for (desk, pool, expected) in pools {
        let (server, (_, players)) = (Server::start(&desk), paths(&desk, pool));
        let found = tabs(&server.get(&players));
        assert_eq!(found.iter().map(|(name, _)| &**name).collect::<Vec<&str>>().join(" "), expected);
        let [paper, file] = ["all", "page.html"].map(|page| server.get(&format!("{players}/{page}")));
        for (name, address) in found {
            let page = server.get(&address);
            assert_eq!(words(between(&page.html, " aria-current=\"page\"", "</a>")), name);
            let panel = between(between(&page.html, "<div class=\"panel\"", "</main>"), ">", "<dialog");
            assert!(words(&paper.html).contains(&words(panel)), "{address}");
            for heading in panel.split("<h2").skip(1).map(|rest| words(between(rest, ">", "</h2>"))) {
                file.says(&heading);
            }
        }
        assert_eq!(server.get(&format!("{players}/nowhere")).status, 404);
    }
}

#[test]
fn a_cup_of_points_has_a_grid_by_round_and_a_chart_of_places() {
    let desk = Desk::new();
    desk.write("cup.json", CUP);
    desk.write("rules.toml", "[matches]\nwin = 3\ndraw = 1\n");
    desk.write("hat.txt", "Ane: Spain, Norway\nJon: Brazil, Ghana\nMiren: Japan, Mexico");
    run(&desk, "new cup cup.json --players Ane,Jon,Miren --rules rules.toml|deal cup --hat hat.txt");
    play(&desk, 10);
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "cup"));
    let grid = server.get(&format!("{players}/matches"));
    grid.says("Matchday 1 1 Matchday 2 2 Matchday 3 3 Semi-final 1/2 Final Final")
        .says("1 Ane 11 4 0 3 1 3 2 Jon 10 1 0 3 3 3 3 Miren 7 0 6 0 1 0");
    let page = server.get(&players);
    assert_eq!(
        ["Ane", "Jon", "Miren"].map(|name| placed(&page, name)),
        [[1, 2, 1, 1, 1], [2, 3, 3, 2, 2], [3, 1, 2, 2, 3]]
    );
}

#[test]
fn with_a_thousand_players_the_chart_has_the_top_and_a_players_page_adds_their_line() {
    let desk = crate::table::crowded(1000);
    run(&desk, "close tour|result tour 1 1|result tour 2 100 101");
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "tour"));
    let page = server.get(&players);
    assert!(
        page.html.matches("<polyline").count() == 20 && page.bytes.len() < 60_000,
        "{}",
        page.bytes.len()
    );
    // Player 90 holds 91 to 105, so is behind all who hold 1, and then has the most that anyone can.
    let holders_of_one = (0..1000).filter(|player| (0..15).any(|pick| (player + pick) % 175 == 0)).count();
    assert_eq!(
        placed(&server.get(&format!("{players}/player?q=Player+90")), "Player 90"),
        [holders_of_one + 1, 1]
    );
    assert!(server.get(&format!("{players}/results")).bytes.len() < 60_000);
}

#[test]
fn play_again_leads_to_the_form_only_in_a_browser_that_has_this_pools_organisers_link() {
    let desk = office();
    play(&desk, 10);
    desk.ok("new other list.csv --players Ane,Jon");
    let (server, (organiser, players)) = (Server::start(&desk), paths(&desk, "cup"));
    let again = between(&server.get(&players).html, "id=\"play-again\" href=\"", "\"").to_owned();
    let after = |opened: &str| {
        let first = server.send("GET", opened, &[("accept", "text/html")], b"");
        let cookies = first
            .headers
            .get_all("set-cookie")
            .iter()
            .map(|it| it.to_str().unwrap().split(';').next().unwrap());
        server.send("GET", &again, &[("cookie", &cookies.collect::<Vec<&str>>().join("; "))], b"")
    };
    for other in [&players, &paths(&desk, "other").0] {
        assert!(!after(other).says("The organiser can start the next pool").html.contains("/o/"));
    }
    let answer = after(&organiser);
    let (path, anchor) = answer.header("location").split_once('#').unwrap();
    assert!(path.starts_with(&organiser) && server.get(path).html.contains(&format!("id=\"{anchor}\"")));
}

#[test]
fn the_organisers_note_and_colour_show_to_everyone_as_text() {
    let desk = office();
    desk.ok("edit cup --note 'Cash to <b>Ane</b>' --colour pink");
    let (server, (_, players)) = (Server::start(&desk), paths(&desk, "cup"));
    for path in [players.clone(), format!("{players}/page.html"), crate::phone::own_path(&desk, "cup", "Jon")]
    {
        let html = server.get(&path).html;
        assert_eq!(
            words(between(&html, "id=\"note\"", "</section>")),
            "From the organiser Cash to <b>Ane</b>"
        );
        assert_eq!(between(between(&html, "<html", ">"), "data-colour=\"", "\""), "pink");
    }
}
