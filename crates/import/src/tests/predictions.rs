use zozketa_core::pool::rules::RulesDraft;

use super::*;

const QUESTION: &str = "[[question]]\nname = 'Finalists'\npoints = 1\nanswers = 2\n";

fn under(rules: &str, bytes: &[u8], columns: &Columns) -> String {
    let rules = RulesDraft::parse(rules).unwrap().resolve().unwrap();
    outcome(predictions(bytes, columns, &rules).map(|read| read.rows), |row| {
        format!("{}|{}|{}{}", row.player, row.subject, row.answer, if row.joker { "*" } else { "" })
    })
}

fn scores(bytes: &[u8], columns: &Columns) -> String {
    under("[predict]", bytes, columns)
}

#[test]
fn a_row_for_each_prediction() {
    let both = "Ane|1|2-1* / Jon|1|0-0";
    check(
        scores,
        &[
            ("player,match,prediction,joker\nAne,1,2-1,x\nJon,1,0-0,\nJon,2,,", "", both),
            ("Ane,1,2-1*\nJon,1,0-0", "", both),
            ("Porra 2026\n\nPartido;Pronóstico;Jugador;Puntos\n1;2-1*;Ane;3\n1;0-0;Jon;0", "", both),
            ("Name,Match ID,Result,Tipp,Joker\nAne,1,3-3,2-1,TRUE\nJon,1,3-3,0-0,FALSE", "", both),
            ("user,match_id,home_score,away_score,pred_home,pred_away\nAne,1,3,3,2,1", "", "Ane|1|2-1"),
            ("player,match,home,away\nAne,1,2,1", "", "Ane|1|2-1"),
            ("player,no,home,away,score\nAne,7,Spain,Italy,2:1", "", "Ane|7. Spain v Italy|2:1"),
            ("who,what,said\nAne,1,2-1", "player=who match=what prediction=said", "Ane|1|2-1"),
            ("player,match,tip,guess\nAne,1,2-1,0-0", "", "!--column prediction=3 --column prediction=4"),
            ("player,match,prediction\n,1,2-1\nAne,,1-0", "", "!line 3: \"Ane, 1-0\" lacks its player or"),
            ("player,match,prediction\nAne,1,2026-02-01", "", "!date"),
            ("player,match,prediction,joker\nAne,1,2-1,maybe", "", "!the joker \"maybe\""),
        ],
    );
}

#[test]
fn a_row_for_each_player() {
    let both = "Ane|Spain v Italy|2-1 / Ane|Peru v Wales|0-0";
    check(
        scores,
        &[
            ("Name,Spain v Italy,Peru v Wales,Total\nAne,2-1,0-0,7\nResult,1-1,1-1,", "", both),
            (",Spain v Italy,,Peru v Wales,\nAne,2,1,0,0", "", both),
            ("Name,Spain,Italy,Peru,Wales\nAne,2,1,0,0", "", both),
            (
                "Email,Your name,Day 1 [Spain v Italy],Group B: Peru v Wales (21:00)\na@b.c,Ane,2-1,0-0",
                "",
                both,
            ),
            ("Name,Spain v Italy [Italy],Spain v Italy [Spain]\nAne,1,2", "", "Ane|Spain v Italy|2-1"),
            ("Player,1,Match 2,Joker\nAne,2-1,0-0,2", "", "Ane|1|2-1 / Ane|2|0-0*"),
            ("Name,Spain v Italy,Joker\nAne,2-1,Peru v Wales", "", "!the joker \"Peru v Wales\""),
            // The pool refuses a column of scores that it cannot place.
            ("Name,1,The derby,Colour\nAne,2-1,0-0,red", "", "Ane|1|2-1 / Ane|The derby|0-0"),
            (
                "Timestamp,Name,1,2\n2026-06-01 10:00,Ane,2-1,0-0\n2026-06-02 09:00,ane,3-1,",
                "",
                "Ane|2|0-0 / ane|1|3-1",
            ),
            ("Name,1\nAne,2-1\nAne,3-1", "", "Ane|1|2-1 / Ane|1|3-1"),
        ],
    );
}

#[test]
fn a_row_for_each_match() {
    let both = "Ane|Spain v Italy|2-1 / Jon|Spain v Italy|0-0";
    check(
        scores,
        &[
            (
                "Date,Match,Result,Ane,Pts,Jon,Pts\nMatchday 1\n2026-06-11,Spain v Italy,3-3,2-1,0,0-0,2\n,Total,,,0,,2",
                "",
                both,
            ),
            (
                "Group,TeamA,TeamB,When,Score,Mail\nA,Spain,Italy,21:00,05:00,02:01",
                "player=none",
                "Mail|Spain v Italy|02:01",
            ),
            (",Ane,Jon,Seen\nSpain v Italy,2-1,0-0,checked", "", both),
            ("Home,Away,Ane,,,Jon,,\nSpain,Italy,2,-,1,0,-,0", "", both),
            ("match,prediction\n1,2-1", "", "!no column plainly holds the players"),
        ],
    );
}

#[test]
fn questions_and_signs_are_no_goals() {
    let read = |bytes: &[u8], columns: &Columns| {
        under(&format!("[predict]\nask = 'result'\n{QUESTION}"), bytes, columns)
    };
    let both = "Ane|Finalists|Spain / Ane|Finalists|Peru";
    check(
        read,
        &[
            ("Name,finalists (two)\nAne,\"Spain, Peru\"", "", both),
            ("Name,Finalists 1,Finalists 2\nAne,Spain,Peru", "", both),
            ("Name,1,Who meets at the end?\nAne,X,Spain", "", "Ane|1|X / Ane|Who meets at the end?|Spain"),
            ("Ane,1,X\nJon,1,2", "", "Ane|1|X / Jon|1|2"),
            ("Name,49,50\nAne,1,2", "", "Ane|49|1 / Ane|50|2"),
            (",Ane,Jon\nSpain v Italy,home,away", "", "Ane|Spain v Italy|home / Jon|Spain v Italy|away"),
            ("Match,Ane,Jon\n1,1,2\n2,2,1", "", "Ane|1|1 / Jon|1|2 / Ane|2|2 / Jon|2|1"),
        ],
    );
}
