//! What is dealt of some fixtures, and what is asked first.

use super::rounds::table;
use super::*;

fn dealt(bytes: &[u8], columns: &Columns) -> String {
    outcome(start_list(bytes, columns).map(|list| list.entrants), ToString::to_string).replace(" / ", ",")
}

fn dealt_of_pairs(rows: &[u8], columns: &Columns) -> String {
    dealt(table(rows).as_bytes(), columns)
}

#[test]
fn true_tournaments_pass() {
    check(
        dealt_of_pairs,
        &[
            (",1,AB CD AC BD AD BC;,2,EF EG FG;Final,,AE", "", "A,B,C,D,E,F,G"),
            ("Play-off,,AB BA;Semis,,AC DE CA ED;Final,,AD", "", "A,B,C,D,E"),
            ("Quarter-finals,,AB;Semis,,AC DE", "", "A,B,C,D,E"),
            ("Matchday 1,,AB CD;Matchday 2,,BC", "", "A,B,C,D"),
            ("Final,,AB", "", "A,B"),
        ],
    );
}

#[test]
fn what_does_not_fit_is_asked_about_with_its_cause() {
    let misspelt = ",1,AB CD AC BD AD BX";
    check(
        dealt_of_pairs,
        &[
            (misspelt, "", "!\"X\" is in only 1 of the matches, and another team is in 3"),
            (misspelt, "", "!say that it is right --column shape=ok"),
            (misspelt, "shape=ok", "A,B,C,D,X"),
            (",1,AB CD AX;,2,EF GH", "", "!group 1 is larger than another"),
            (",1,AB CD;,2,EF GA", "", "!\"A\" is in a second group on line 5"),
            ("Semis,,AB CD EF", "", "!\"Semis\" has 6 teams in 3 pairings"),
            ("QF,,AB AC", "", "!\"QF\" has 3 teams in 2 pairings"),
            ("Semis,,AB CD;Final,,AD;Final,,BC;Bronze,,BD", "", "!4 teams"),
        ],
    );
    check(
        dealt,
        &[
            (
                "Semis\nReds 1-0 Blues\nGolds 2-0 Greys\nFinal\nReds 1-0 Gods",
                "",
                "!\"Gods\" plays in \"Final\" and not",
            ),
            ("Date,Home,Away\n2026-06-13 18:00,A,B\n2026-06-13 18:00,C,A", "", "!on lines 2 and 3"),
            ("Season,Home,Away,Score\n2025/26,A,B,1-0\n2026/27,B,A,", "", "!several seasons: 2025 and 2026"),
            (
                "Round,Home,Away\nMatchday 1,A,TBD\nMatchday 1,B,C\nMatchday 1,D,E",
                "",
                "!on line 2 lacks a team",
            ),
        ],
    );
}

#[test]
fn an_unknown_round_is_asked_about_if_the_pool_would_miss_its_matches() {
    let (plate, first) = ("Semis,,AB CD;Plate,,BD", "Opening,,AB CD;Final,,AC");
    check(
        dealt_of_pairs,
        &[
            (plate, "", "!--column round:plate=final --column round:plate=play-off"),
            (plate, "rounds=skip", "A,B,C,D"),
            (plate, "round:plate=third-place", "A,B,C,D"),
            (first, "", "!which round \"Opening\" is"),
            (first, "round:opening=semi-final", "A,B,C,D"),
            (first, "rounds=skip", "A,C"),
            ("Opening,,AB", "rounds=skip", "!which round \"Opening\" is"),
            ("Matchday 1,,AB;Relegation,,BX", "", "A,B"),
        ],
    );
}

#[test]
fn a_place_is_dealt_in_a_group_and_nowhere_else() {
    let groups = "Round,Home,Away\nGroup A,Reds,Blues\nGroup B,Golds,Greys\n";
    let later = format!("{groups}Semis,Etta grupp A,Tvåa grupp B\nSlutspel,Vinnare 3,Vinnare 4");
    check(dealt, &[(&later, "", "Reds,Blues,Golds,Greys")]);
    check(
        dealt_of_pairs,
        &[(",E,AB C? AC ?B A? BC", "", "A,B,C,TBD E1"), (",E,AB ?? A? B? ?A ?B", "", "A,B,TBD E1,TBD E2")],
    );
}
