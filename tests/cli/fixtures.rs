//! Files of matches, from the list to the scores.

use crate::common::{Desk, items};

/// A dealt cup `p` of four countries, from its fixtures.
fn cup() -> (Desk, String) {
    let desk = Desk::new();
    desk.write(
        "fixtures.csv",
        "Round,Date,Home,Away,Score\n\
         Group A,03/04/2026,Germany,South Korea,9-9\n\
         Group A,04/04/2026,Austria,Guinea,\n\
         Final,05/05/2026,1A,2A,\n",
    );
    let said = desk.ok("new p fixtures.csv --rules cup --stake 5 --players Ane,Jon");
    desk.ok("deal p --seed a");
    (desk, said)
}

fn scored(desk: &Desk) -> Vec<String> {
    let shown = desk.json("show p");
    let mut teams: Vec<String> = items(&shown["teams"])
        .map(|team| format!("{} {}", team["name"], team["scored"]).replace('"', ""))
        .collect();
    teams.sort();
    teams
}

#[test]
fn fixtures_give_the_teams_and_say_what_was_left_out() {
    let (desk, said) = cup();
    assert!(said.contains("\"Home\" as the home teams") && said.contains("No score is read yet"), "{said}");
    assert!(said.contains("could be read two ways: line 2 (\"03/04/2026\")."), "{said}");
    assert_eq!(scored(&desk), ["Austria 0", "Germany 0", "Guinea 0", "South Korea 0"]);
}

#[test]
fn pasted_scores_name_countries_in_any_language_but_never_another_country() {
    let (desk, _) = cup();
    desk.write("wrong.txt", "Australia 1-0 Ginea\n");
    desk.refuses("match p --file wrong.txt", "Australia");
    desk.write("scores.txt", "A multzoa\nHego Korea 1-2 Alemania\nAUT - Ginea 3:0\n");
    desk.ok("match p --file scores.txt");
    assert_eq!(scored(&desk), ["Austria 3", "Germany 2", "Guinea 0", "South Korea 1"]);
}
