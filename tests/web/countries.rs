//! Readers see countries in their own language, and data keeps the list's names.

use crate::common::Desk;
use crate::phone::own_path;
use crate::predicting::{JOKERS, pool_of};
use crate::server::{Server, paths};

fn cup() -> Desk {
    let desk = Desk::new();
    desk.write("teams.txt", "Germany\nSpain\nSwitzerland\nJordan\nEngland\nUSA\n");
    desk.write("hat.txt", "Ane: Germany, Spain, England\nJon: Switzerland, Jordan, USA\n");
    desk.ok("new cup teams.txt --rules cup --players Ane,Jon");
    desk.ok("deal cup --hat hat.txt");
    desk
}

#[test]
fn sentences_and_pages_translate_and_sort_them_and_take_them_back() {
    let desk = cup();
    let hands = desk.ok("show cup --hands --chat --lang es");
    let places = ["Alemania", "España", "Inglaterra", "Estados Unidos", "Jordania", "Suiza"]
        .map(|name| hands.find(name).unwrap());
    assert!(places.is_sorted(), "{hands}");
    let reply = desk.ok("match cup Suitza 'Ameriketako Estatu Batuak' 2-1 --round group --lang eu");
    assert!(reply.contains("Suitza") && !reply.contains("Switzerland"), "{reply}");
    desk.refuses("match cup Suiza Switzerland 1-0 --round group --lang es", "Suiza");

    let server = Server::start(&desk);
    let page = server.get(&format!("{}?lang=es", own_path(&desk, "cup", "Jon")));
    assert!(!page.says("Suiza").says("Jordania").text().contains("Switzerland"));
    server.get(&format!("{}?lang=eu", paths(&desk, "cup").0)).says("Suitza");
    assert!(desk.ok("show cup --hands").contains("USA"));
}

#[test]
fn data_is_the_same_in_every_language() {
    let desk = cup();
    desk.ok("match cup Germany Spain 2-1 --round group");
    let [english, spanish] = ["en", "es"].map(|code| desk.json(&format!("show cup --lang {code}")));
    for key in ["hands", "teams", "ticket"] {
        assert_eq!(english[key], spanish[key], "{key}");
    }
    desk.ok("result cup overall Germany Spain");
    for form in ["", "--csv hands", "--csv statements"] {
        let file = desk.ok(&format!("export cup {form} --lang es"));
        assert!(file.contains("Germany") && !file.contains("Alemania"), "{form}");
    }
}

#[test]
fn a_prediction_is_asked_and_given_in_the_readers_names() {
    let fixtures = "match,round,date,home,away\n1,Matchday 1,2099-03-11T19:00Z,Germany,Japan\n";
    let desk = pool_of(fixtures, &format!("{JOKERS}[[question]]\nname = 'Champion'\npoints = 5\n"));
    assert!(desk.ok("predict cup Ane 'Alemania v Japón' 2-1 --lang es").contains("Alemania – Japón"));
    assert!(desk.ok("predict cup Ane Champion Japón --lang es").contains("Champion: Japón"));
    let page = Server::start(&desk).get(&format!("{}?lang=es", own_path(&desk, "cup", "Jon")));
    assert!(!page.says("Alemania").text().contains("Germany"));
}

#[test]
fn a_rider_called_jordan_is_not_a_country_though_his_team_is() {
    let desk = Desk::new();
    desk.write("list.csv", "name,team\nJordan,Belgium\nChad,Belgium\nGeorgia,France\nPau,France\n");
    desk.ok("new worlds list.csv --players Ane,Jon --stages 1");
    desk.ok("deal worlds --seed a");
    assert!(desk.ok("result worlds 1 Jordan --lang es").contains("Jordan ("));
    assert!(desk.ok("result worlds teams team:Bélgica --lang es").contains("Bélgica"));
}
