//! Rounds that only the rest of the file can tell.

use super::*;

/// The rounds of rows such as `Round 1,,AB CD`: a round, a group and its matches of one-letter teams.
fn rounds(rows: &[u8], columns: &Columns) -> String {
    let mut table = "Round,Group,Home,Away\n".to_owned();
    for (start, pairs) in str::from_utf8(rows).unwrap().split(';').filter_map(|row| row.rsplit_once(',')) {
        table.extend(pairs.split(' ').map(|pair| format!("{start},{},{}\n", &pair[..1], &pair[1..])));
    }
    let read = matches(table.as_bytes(), columns).map(|read| {
        let round = |row: &MatchRow| {
            game(row).rsplit_once(' ').map_or("none".to_owned(), |(round, _)| round.to_owned())
        };
        let mut rounds: Vec<String> = read.rows.iter().map(round).collect();
        rounds.dedup();
        rounds
    });
    outcome(read, String::clone)
}

#[test]
fn a_numbered_round_is_told_by_its_groups_its_size_or_who_plays_again() {
    check(
        rounds,
        &[
            ("First round,Group 1,AB;Final Round,,AC AD CD", "", "group 1 / second-group"),
            ("Preliminary round,,AB CD EF GH;Semi-finals,,AC EG", "", "quarter-final / semi-final"),
            ("Round 1,,AB;Round 2,,AC DE;Final,,AD", "", "play-off / semi-final / final"),
            ("1,,AB CD EF GH;2,,AC EG;3,,AE", "", "quarter-final / semi-final / final"),
            (
                "1,A,AB;4,,AB CD EF GH;5,,AC EG;6,,CG AE",
                "",
                "group A / quarter-final / semi-final / third-place / final",
            ),
            ("1,,AB CD;2,,AC BD;3,,AD", "", "group"),
            ("1,,AB CD;2,,AC BD;3,,AD BC;Final,,AB", "", "group / final"),
            ("Matchday 1,1,AB;Matchday 1,2,CD;Matchday 4,A,AC", "", "group 1 / group 2 / second-group A"),
            ("Semi-finals,,AB CD;Finals,,BD AC", "", "semi-final / third-place / final"),
            ("Round 2,,AB CD", "", "!line 2: the file does not show which round \"Round 2\" is"),
            ("Final,,AB;Plate final,,CD", "", "!\"Plate final\""),
        ],
    );
}

#[test]
fn two_meetings_in_a_round_are_its_legs() {
    check(
        rounds,
        &[
            ("Final,,AB BA", "", "final leg1 / final leg2"),
            ("Final,,AB;Final replay,,AB", "", "final / final leg2"),
            ("Semifinal (ida),,AB", "", "semi-final leg1"),
            ("Matchday 1,,AB BA", "", "group"),
        ],
    );
}
