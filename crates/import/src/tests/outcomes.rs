use super::*;

fn read_ranking(bytes: &[u8], columns: &Columns) -> String {
    ranking_for("", bytes, columns)
}

pub fn ranking_for(event: &str, bytes: &[u8], columns: &Columns) -> String {
    outcome(ranking(bytes, columns, event).map(|read| read.rows), |ranked| {
        format!("{}{}: {}", ranked.place, if ranked.doubtful { "?" } else { "" }, who(&ranked.row.who))
    })
}

pub fn read_results(bytes: &[u8], columns: &Columns) -> String {
    outcome(results(bytes, columns).map(|read| read.rows), |result| {
        format!("{}, {}: {}", result.event, result.ranked.place, who(&result.ranked.row.who))
    })
}

#[test]
fn every_form_gives_the_same_ranking() {
    for (name, bytes) in fixtures("ranking") {
        let expected = "1: Ottavia Brenzi / 2: Ane Zubiaga / 2: Søren Kjeldvig / 4: Seán O'Dowda";
        assert_eq!(read_ranking(&bytes, &Columns::default()), expected, "{name}");
    }
}

#[test]
fn places_and_bibs_are_not_confused() {
    check(
        read_ranking,
        &[
            ("Pos,No,Rider\n1,21,Al\n2,1,Bo", "", "1: #21 Al / 2: #1 Bo"),
            ("#,Rider\n1,Al\n2,Bo", "", "1: Al / 2: Bo"),
            ("No,Rider\n21,Al\n1,Bo", "", "1: #21 Al / 2: #1 Bo"),
            ("Bib,Rider\n1,Al\n2,Bo", "", "1: #1 Al / 2: #2 Bo"),
            ("1,21\n2,1\n3,11", "", "1: #21 / 2: #1 / 3: #11"),
            ("21\n1\n11", "", "1: 21 / 2: 1 / 3: 11"),
            ("21, 1, 11", "", "1: 21 / 2: 1 / 3: 11"),
            ("1 Al\n11 Bo\n21 Cy", "", "1: 1 Al / 2: 11 Bo / 3: 21 Cy"),
            ("1 21 Al Roe Reds 4:02:11\n2 1 Bo Ek Blues ,,", "", "1: 21 Al Roe Reds / 2: 1 Bo Ek Blues"),
            ("3,Al\n1,Bo\n2,Cy", "", "!--column place=1 --column number=1"),
            ("3,Al\n1,Bo\n2,Cy", "place=1", "3: Al / 1: Bo / 2: Cy"),
            ("3 Al\n1 Bo\n2 Cy", "", "!--column place=1"),
            ("3 Al\n1 Bo\n2 Cy", "place=1", "3: Al / 1: Bo / 2: Cy"),
            ("3 Al\n1 Bo\n2 Cy", "number=1", "1: 3 Al / 2: 1 Bo / 3: 2 Cy"),
        ],
    );
}

#[test]
fn a_blank_place_that_the_next_one_leaves_room_for_is_never_dropped() {
    check(
        read_ranking,
        &[
            ("Pos,Name\n1,Al\nT2,Bo\n,Cy\n4,Di", "", "1: Al / 2: Bo / 2: Cy / 4: Di"),
            ("Pos,Name\n1,Al\n2,Bo\n,Cy\n4,Di", "", "1: Al / 2: Bo / 2?: Cy / 4: Di"),
            ("Pos,Name\n1,Al\nT2,Bo\n,Cy", "", "1: Al / 2: Bo / 2?: Cy"),
            ("Pos,Name\n1,Al\n2,Bo\n,Cy\n3,Di\n,Ed", "", "1: Al / 2: Bo / 3: Di"),
            ("Pos,Name,Time\n1,Al,1:00\n,Bo,DSQ\n3,Cy,1:02", "", "1: Al / 3: Cy"),
            ("1. Al\n2. Bo\nCy\n4. Di", "", "1: Al / 2: Bo / 2?: Cy / 4: Di"),
            ("1st Al\n=2 Bo 1:02\nCy 1:02\n4th Di", "", "1: Al / 2: Bo / 2: Cy / 4: Di"),
        ],
    );
}

#[test]
fn rankings_are_read_as_sites_show_them() {
    check(
        read_ranking,
        &[
            ("Pos\tTeam\tPld\tPts\n1\tPeru\t3\t9\n2\tMali\t3\t4", "", "1: Peru / 2: Mali"),
            ("Rider,Team,Time\nAl,Reds,1:00\nBo,Reds,DNF\nCy,Blues,1:02", "", "1: Al @Reds / 2: Cy @Blues"),
            (
                "1\tAl Roe\tReds\t1:00\n2\tBo Ek\tBlues\t\"\n3\tCy Orr\tReds\t\"\n",
                "",
                "1: Al Roe @Reds / 2: Bo Ek @Blues / 3: Cy Orr @Reds",
            ),
            ("1\nAl Roe\nReds\n4:02:11\n2\nBo Ek\nBlues\n+0:04", "", "1: Al Roe / 2: Bo Ek"),
            ("1. Rider 7\n2. Rider 3", "", "1: Rider 7 / 2: Rider 3"),
            ("1. Halle 04 12 pts\n2. Ulm 9 pts", "", "1: Halle 04 / 2: Ulm"),
            ("🥇 Al\n🥈 Bo", "", "1: Al / 2: Bo"),
            ("1 Al Roe, 4:00:00\n2 Bo Ek, at 4s\n3 Cy, same time", "", "1: Al Roe / 2: Bo Ek / 3: Cy"),
            ("11,Al\n12,Bo\n13,Cy", "", "!--column place=1"),
            ("rank,name,team\n1,,Reds\n2,,Reds", "", "!--column name="),
            ("1. Al", "", "1: Al"),
            ("2 May\n1 May\n3 May", "", "1: 2 May / 2: 1 May / 3: 3 May"),
            ("1. Al, 2. Bo", "", "1: Al / 2: Bo"),
            ("Runner-up: Mali\nWinner: Peru", "", "2: Mali / 1: Peru"),
            ("1st Red Fern 7/1 JF\n2nd Tin Hat (evens)", "", "1: Red Fern / 2: Tin Hat"),
            ("Rnk\tRider\tTeam\n1\tRoe AlReds\tReds", "", "1: Roe Al @Reds"),
            ("Ulm\n1. FC Lindau\nJena", "", "1: Ulm / 2: 1. FC Lindau / 3: Jena"),
            ("rank,name\n1,Al\nsecond?,Bo", "", "!line 3"),
            ("rank,name,team\n1,,Reds\n2,Bo,Reds", "", "!line 2"),
            ("rank,name\n1,Al\n2,Bo\nrank,name\n1,Cy", "", "!line 5: place 1 is already on line 2"),
            ("event,place,name\n1,1,Al\n2,1,Bo", "", "!several events"),
        ],
    );
}

#[test]
fn results_name_an_event_a_place_and_a_finisher() {
    check(
        read_results,
        &[
            (
                "event,place,name\n1,1,Al\n2,,\noverall,1,Bo\noverall,2nd,Al",
                "",
                "1, 1: Al / overall, 1: Bo / overall, 2: Al",
            ),
            ("Etapa;Ganador;Dorsal\n1;Al;7\n2;Reds;\n3;;", "", "1, 1: #7 Al / 2, 1: Reds"),
            ("stage,winner\n1,\n2,TBD", "", ""),
            ("Stage,1st,2nd\n1,Al,Bo\n2,Cy,", "", "1, 1: Al / 1, 2: Bo / 2, 1: Cy"),
            ("Stage,Winner,Second\n1,Al,Bo", "", "1, 1: Al / 1, 2: Bo"),
            ("event,place,name\noverall,1,Al\n,2,Bo", "", "overall, 1: Al / overall, 2: Bo"),
            ("1,1,Al\n1,2,Bo\n2,1,Cy", "", "1, 1: Al / 1, 2: Bo / 2, 1: Cy"),
            ("1,Al\n2,Bo", "", "1, 1: Al / 2, 1: Bo"),
            (
                "Stage 1: Al\nStage 2:\nOverall:\n1. Bo\n2. Al",
                "",
                "Stage 1, 1: Al / Overall, 1: Bo / Overall, 2: Al",
            ),
            (r#"{"1": "Al", "overall": ["Bo", "Al"]}"#, "", "1, 1: Al / overall, 1: Bo / overall, 2: Al"),
            (r#"{"stages": [{"stage": 1, "results": [{"rank": 2, "name": "Al"}]}]}"#, "", "1, 2: Al"),
            (r#"{"1": ["Al"], "teams": ["Reds"]}"#, "", "1, 1: Al / teams, 1: Reds"),
            (r#"{"1": "Al", "hat": "Bo", "gc": ["Cy"]}"#, "", "1, 1: Al / hat, 1: Bo / gc, 1: Cy"),
            (r#"{"1": {"1": "Al", "2": "Bo"}, "2": {"1": "Cy"}}"#, "", "1, 1: Al / 1, 2: Bo / 2, 1: Cy"),
            ("event,place,name\n1,,Al", "", "!line 2"),
            ("event,name\n1,Al\n,Bo", "", "!line 3"),
            ("rank,name\n1,Al", "", "!--column event="),
        ],
    );
}
