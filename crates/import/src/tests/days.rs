use super::*;
use zozketa_core::pool::rows::ResultRow;

/// A pool with five stages and three jerseys.
fn read(bytes: &[u8], columns: &Columns) -> String {
    let is_event = |text: &str| {
        let text = text.to_lowercase();
        ["1", "2", "3", "4", "5", "yellow", "green", "white"].contains(&text.trim_start_matches("stage "))
    };
    outcome(day(bytes, columns, &is_event), |ResultRow { event, ranked }| {
        format!("{event} {}: {}", ranked.place, who(&ranked.row.who))
    })
}

#[test]
fn a_day_is_cut_at_its_headings() {
    check(
        read,
        &[
            (
                "1. Al\n2. Bo\nYellow: Cy\nGreen: Di, Al",
                "",
                " 1: Al /  2: Bo / Yellow 1: Cy / Green 1: Di / Green 2: Al",
            ),
            ("Al\nBo\n\nMaillot verde\nCy", "", " 1: Al /  2: Bo / green 1: Cy"),
            (
                "Stage 5\n1 Al 4:02:11\n=2 Bo +0:04\n=2 Cy s.t.\nGeneral classification\n1 Bo 20:00:01",
                "",
                "Stage 5 1: Al / Stage 5 2: Bo / Stage 5 2: Cy / yellow 1: Bo",
            ),
            (
                "Spring Tour\nStage 5: Ulm - Jena (160 km)\n1. Al\nWhite - Bo",
                "",
                "Stage 5 1: Al / White 1: Bo",
            ),
            (
                "5. etapa:\n21\n4\n11\nSailkapen nagusia:\n4\n21",
                "",
                "5 1: 21 / 5 2: 4 / 5 3: 11 / yellow 1: 4 / yellow 2: 21",
            ),
            ("Results\n1. Al\n🟡 Yellow jersey: Bo\nAbandons: Cy", "", " 1: Al / yellow 1: Bo"),
            (
                "Rnk\tGC\tRider\tTeam\tTime\n1\t2\tAl\tReds\t4:02:11\n2\t1\tBo\tBlues\t,,\n\nPoints classification\nRnk\tRider\tPoints\n1\tCy\t50",
                "",
                " 1: Al @Reds /  2: Bo @Blues / green 1: Cy",
            ),
            (
                r#"{"stage": 2, "results": ["Al", "Bo"], "jerseys": {"yellow": "Cy", "green": "Al"}, "dnf": ["Di"]}"#,
                "",
                "2 1: Al / 2 2: Bo / yellow 1: Cy / green 1: Al",
            ),
            ("event,place,name\n1,1,Al\n1/yellow,1,Bo", "", "1 1: Al / 1/yellow 1: Bo"),
        ],
    );
}

#[test]
fn no_block_joins_another_and_faults_keep_their_lines() {
    check(
        read,
        &[
            ("Al\nBo\nMountains classification\nCy", "", " 1: Al /  2: Bo / Mountains classification 1: Cy"),
            ("Yellow: Bo\nGC\n1. Bo\n2. Al", "", "yellow 1: Bo / yellow 2: Al"),
            ("Al\nBerg\nCy", "", " 1: Al /  2: Berg /  3: Cy"),
            ("1. Al\nYellow: Bo\nGC: Cy", "", "!2 \"Yellow\" or 3 \"GC\""),
            ("1. Al\n\nYellow\nPos,Name\n1,Bo\n2?,Cy", "", "!line 6"),
        ],
    );
}
