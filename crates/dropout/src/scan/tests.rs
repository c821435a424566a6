use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::play;

/// Every instruction set that this processor has.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let older = [
        Some(Level::baseline()),
        #[cfg(target_arch = "x86_64")]
        best.as_sse4_2().map(Level::Sse4_2),
        #[cfg(target_arch = "x86_64")]
        best.as_avx2().map(Level::Avx2),
    ];
    older.into_iter().flatten().chain([best]).collect()
}

/// A case's text, and its answer by the readable rules.
fn case(names: &[String], deck: &[u8], gap: &str) -> (String, String) {
    let cards: Vec<String> = deck.iter().map(u8::to_string).collect();
    let tokens = [&[names.len().to_string()], names, &cards].concat();
    let ranks: Vec<Rank> = deck.iter().map(|&n| Rank::new(n).unwrap()).collect();
    let winners = play(names.len(), &ranks).winners.into_iter();
    let answer: String = winners.map(|seat| names[seat].clone() + " ").collect();
    (tokens.join(gap) + gap, answer + "\n")
}

/// Requires the scanner itself to answer every case, as falling back would hide a slow path.
fn assert_scanned(cases: &[(String, String)], decks: Decks) {
    let (text, answers): (String, String) = cases.iter().cloned().unzip();
    let input = text.clone() + &"0 ".repeat(2 * BLOCK);
    for level in levels() {
        let mut scanner = Scanner::new(level, decks);
        let (mut bytes, mut lines, mut output) = (0, 0, String::new());
        while let Some(batch) = scanner.scan(&input.as_bytes()[bytes..]) {
            bytes += batch.bytes;
            lines += batch.lines;
            output += str::from_utf8(batch.answers).unwrap();
        }
        assert_eq!(output, answers, "{level:?}");
        assert_eq!((bytes, lines), (text.len(), text.matches('\n').count()));
    }
}

fn standard_deck() -> Vec<u8> {
    (1..=13).cycle().take(CARDS).collect()
}

fn letters(count: usize) -> Vec<String> {
    ('a'..).take(count).map(String::from).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1327),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_instruction_set_plays_by_the_rules(
        games in vec((vec("[!-~]{1,40}|[0-9]{1,2}", 2..=20), 1..=13u8, vec(0..=255u8, CARDS)), 1..80),
        gap in prop::sample::select(vec![" ", "\n", "\r\n", " \t"]),
    ) {
        let cases = games.iter().map(|(names, ranks, cards)| {
            let deck: Vec<u8> = cards.iter().map(|card| 1 + card % ranks).collect();
            case(names, &deck, gap)
        });
        assert_scanned(&cases.collect::<Vec<_>>(), Decks::Any);
    }
}

#[test]
fn the_longest_game_is_played_to_its_last_card() {
    let deck: Vec<u8> = (3..=10).rev().flat_map(|active| 1..=active).collect();
    let longest = case(&letters(10), &deck, " ");
    assert_eq!(longest.1, "i j \n");
    assert_scanned(&[longest], Decks::Any);
}

#[test]
fn windows_full_of_cases_or_of_answers_fit_their_buffers() {
    let densest = case(&letters(2), &[1; CARDS], " ");
    assert_scanned(&vec![densest; 2 * CASES], Decks::Any);
    let wordiest = case(&vec!["n".repeat(BLOCK - 1); 20], &[1; CARDS], " ");
    assert_scanned(&vec![wordiest; 30], Decks::Any);
}

#[test]
fn standard_decks_are_scanned_when_required() {
    let cases = (2..=20).map(|seats| case(&letters(seats), &standard_deck(), "\n"));
    assert_scanned(&cases.collect::<Vec<_>>(), Decks::Standard);
}

#[test]
fn a_faulty_case_is_left_alone_wherever_it_falls_in_a_block() {
    let (sound, _) = case(&letters(2), &standard_deck(), " ");
    let stem = sound.strip_suffix("13 ").unwrap();
    let cards = ["0", "14", ":", "0:", "1/", "113", "1x", "13\x1b", "1\0", "\u{e9}"];
    let faults = cards.map(|card| (card, Decks::Any));
    for level in levels() {
        for (card, decks) in faults.into_iter().chain([("12", Decks::Standard)]) {
            let mut scanner = Scanner::new(level, decks);
            for shift in 0..BLOCK {
                let input = format!("{}{stem}{card} {sound}{sound}", " ".repeat(shift));
                assert!(scanner.scan(input.as_bytes()).is_none(), "{input:?}");
            }
        }
    }
}

#[test]
fn a_table_of_the_wrong_size_is_left_alone() {
    for seats in [0, 1, 21] {
        let (text, _) = case(&letters(seats), &standard_deck(), " ");
        let mut scanner = Scanner::new(Level::new(), Decks::Any);
        assert!(scanner.scan(text.repeat(4).as_bytes()).is_none(), "{seats}");
    }
}
