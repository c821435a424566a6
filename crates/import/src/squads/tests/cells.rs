use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

#[track_caller]
fn check_cells(expected: Expected, cases: &[(&str, &str)]) {
    let wanted: Vec<String> = cases.iter().map(|(_, picks)| format!("Ane: {picks}")).collect();
    let files = cases.iter().map(|(cell, _)| format!("player,picks\nAne,\"{cell}\"\n"));
    check(expected, &files.zip(wanted.iter().map(String::as_str)).collect::<Vec<_>>());
}

#[test]
fn a_cell_splits_at_whatever_parts_its_picks() {
    let cells = [
        "1 12 21",
        "1,12,21",
        "1, 12 y 21.",
        "1-12-21",
        "1 - 12 - 21",
        "1/12/21",
        "1.12.21",
        "#1 #12 #21",
        "001;012;021;",
        "1\n12\n21",
        "1. 1\n2. 12\n3. 21",
        "1. Arana\n2. Adam Yardle\n3. Molm",
        "- Arana\n- YARDLE, Adam\n- Molm",
        "Arana, 12, van der Molm",
        "Mikel Arana, Adam Yardle and Matthijs van der Molm",
        "Mikel Arana / Adam Yardle / Molm",
        "ARANA, Mikel, YARDLE, Adam, VAN DER MOLM, Matthijs",
        "ARANA, Mikel;YARDLE, Adam;VAN DER MOLM, Matthijs;",
        "1 - ARANA Mikel (Kelp - Orzo), 12 - YARDLE Adam (Tor Vela), 21 - VAN DER MOLM Matthijs (Bruma)",
        "1 - ARANA, Mikel (Kelp - Orzo), 12 - YARDLE, Adam (Tor Vela), 21 - VAN DER MOLM, Matthijs (Bruma)",
        "ARANA Mikel - Kelp - Orzo;YARDLE Adam - Tor Vela;VAN DER MOLM Matthijs - Bruma",
        "ARANA Mikel (12 pts), YARDLE Adam (8 pts), VAN DER MOLM Matthijs (4,5 pts)",
    ];
    check_cells(THREE, &cells.map(|cell| (cell, "1 12 21")));
}

#[test]
fn a_given_name_that_is_also_a_surname_stays_with_its_own() {
    check_cells(
        THREE,
        &[
            ("PELLOW, Simon, YARDLE, Simon, SIMON, Julien", "3 13 22"),
            ("Arana, Simon Pellow, Duval", "1 3 11"),
        ],
    );
}

#[test]
fn a_wrong_pick_is_handed_on_and_never_joined_to_its_neighbour() {
    check_cells(
        THREE,
        &[
            ("Mikel Arana, Nobody, Duval", "1 ?Nobody 11"),
            ("Duval, Mikel Arana and Nobody", "11 1 ?Nobody"),
            ("Arana, Yardle, Duvall", "1 ?Yardle ?Duvall"),
            ("Arana Duval Ekberg", "?Arana Duval Ekberg"),
            ("1 999 1", "1 ?999 1"),
            ("Arana, Arana, Duval", "1 1 11"),
            ("1 - Duval; 12; 21", "?1 - Duval 12 21"),
            ("YARDLE, Adma; 1; 21", "?YARDLE, Adma 1 21"),
        ],
    );
}

#[test]
fn a_cell_can_mark_its_reserves_and_its_joker() {
    let cells = [
        "1, 12, reserves: 21, 11, joker: 3",
        "1 12 reserve 21 11 joker 3",
        "1, 12 (reserves: 21, 11) (joker 3)",
        "21 (R), 1, 12, Duval (reserve), comodín 3",
        "Joker: 3\nArana\n12\nOrdezkoak:\nMolm\nDuval",
        "1; 12; R1: 21; R2: 11; Joker = 3",
    ];
    check_cells(TWO_AND_MORE, &cells.map(|cell| (cell, "1 12 + 21 11 *3")));
}

/// Some entrants, each by its bib and in three other ways.
const SPELLINGS: [[&str; 4]; 5] = [
    ["1", "#1", "Arana", "Mikel Arana"],
    ["11", "011", "Duval", "11 Duval"],
    ["12", "#12", "A. Yardle", "YARDLE Adam"],
    ["21", "021", "Molm", "van der Molm"],
    ["101", "#101", "Ekberg", "Lars Ekberg"],
];

/// The pieces from which cells are made at random.
const PIECES: &str = "player~pick 1~reserve~joker~R~(R)~(~)~[~]~{~}~\"~,~,~;~:~ ~ - ~\n~\n~\n\n~\t~1~12~0~x~1. ~Ane~Zubiač~é~Mikel Arana~ and ~1/7/26, 10:15~time";

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_squad_is_read_however_its_picks_are_spelt_and_parted(
        picks in prop::sample::subsequence(&SPELLINGS, 3).prop_shuffle(),
        spellings in prop::array::uniform3(0..4_usize),
        separator in prop::sample::select(&[", ", ",", "; ", "\n", " / "]),
    ) {
        let cell: Vec<&str> = picks.iter().zip(spellings).map(|(pick, spelling)| pick[spelling]).collect();
        let bibs: Vec<&str> = picks.iter().map(|pick| pick[0]).collect();
        check_cells(THREE, &[(&cell.join(separator), &bibs.join(" "))]);
    }

    #[test]
    fn debris_in_one_answer_leaves_the_others_alone(
        pieces in prop::collection::vec(prop::sample::select(PIECES.split('~').collect::<Vec<_>>()), 0..40)
    ) {
        let debris = pieces.concat().replace('"', "\"\"");
        let file = format!("player,picks\nJon,2 101\nMiren,1 11\nKepa,\"{debris}\"\n");
        let (found, _) = outcome(file.as_bytes(), "", TWO_AND_MORE);
        prop_assert!(found.starts_with("Jon: 2 101 / Miren: 1 11 / Kepa:"), "{found}");
    }
}
