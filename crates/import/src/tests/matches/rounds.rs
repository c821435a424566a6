//! Rounds, by their names.

use super::*;

/// A table from rows such as `Round 1,,AB CD`: a round, a group and its matches of one-letter teams.
pub fn table(rows: &[u8]) -> String {
    let mut table = "Round,Group,Home,Away\n".to_owned();
    for (start, pairs) in str::from_utf8(rows).unwrap().split(';').filter_map(|row| row.rsplit_once(',')) {
        table.extend(pairs.split(' ').map(|pair| format!("{start},{},{}\n", &pair[..1], &pair[1..])));
    }
    table
}

fn rounds(rows: &[u8], columns: &Columns) -> String {
    let read = matches(table(rows).as_bytes(), columns).map(|read| {
        let round = |row: &MatchRow| {
            let round = game(row).rsplit_once(' ').map_or("?".to_owned(), |(round, _)| round.to_owned());
            row.round_name.as_ref().map_or(round.clone(), |name| format!("{round} [{name}]"))
        };
        let mut rounds: Vec<String> = read.rows.iter().map(round).collect();
        rounds.dedup();
        rounds
    });
    outcome(read, String::clone)
}

#[test]
fn a_numbered_round_is_a_matchday_unless_it_knocks_teams_out() {
    check(
        rounds,
        &[
            ("1,,AB CD;2,,AC BD;3,,AD", "", "group [Round 1] / group [Round 2] / group [Round 3]"),
            ("24. Round,,AB CD", "", "group [24. Round]"),
            ("1,,AB CD EF;2,,AC BE", "", "group [Round 1] / group [Round 2]"),
            ("1,,AB CD;2,,AC BD;Final,,AB", "", "group [Round 1] / group [Round 2] / final [Final]"),
            ("1,,AB CD EF GH;2,,AC EG;3,,AE", "", "? [Round 1] / ? [Round 2] / ? [Round 3]"),
            ("Round 1,,AB CD;Final,,AD", "", "? [Round 1] / final [Final]"),
            ("Round 1,,AB CD;Final,,AD", "round:round-1=semis", "semi-final [Round 1] / final [Final]"),
            ("1,A,AB;4,,AC", "", "group A [Round 1] / ? [Round 4]"),
        ],
    );
}

#[test]
fn a_round_keeps_its_own_name_without_its_group_its_leg_or_its_phase() {
    check(
        rounds,
        &[
            ("\"Finals, Round of 16\",,AB", "", "round-of-16 [Round of 16]"),
            ("\"Championship, Matchday 34\",,AB", "", "group [Championship, Matchday 34]"),
            ("\"Relegation, Final\",,AB", "", "? [Relegation, Final]"),
            ("Matchday 7,Group B,AB;GroupA,,CD", "", "group B [Matchday 7] / group A"),
            ("Qual. Round 1 | Leg 2,,AB", "", "play-off leg2 [Qual. Round 1]"),
            (",SEMI_FINALS,AB", "", "semi-final [Semi finals]"),
            ("Semi-final 1,,AB;Semi-final 2,,CD;3rd,,BD", "", "semi-final [Semi-final 1] / ? [3rd]"),
            ("Semis,,AB CD;Finals,,BD AC", "", "semi-final [Semis] / third-place / final [Finals]"),
            (",1,AB;,2,CD;,A,AC", "", "group 1 / group 2 / second-group A"),
        ],
    );
}

#[test]
fn two_meetings_in_a_round_are_its_legs() {
    check(
        rounds,
        &[
            ("Final,,AB BA", "", "final leg1 [Final] / final leg2 [Final]"),
            ("Final,,AB;Final replay,,AB", "", "final [Final] / final leg2 [Final]"),
            ("Semifinal (ida),,AB", "", "semi-final leg1 [Semifinal]"),
            ("Matchday 1,,AB BA", "", "group [Matchday 1]"),
        ],
    );
}
