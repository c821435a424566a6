//! Holds the judge to the plain solution that contestants paste.

use std::io::{self, Read};

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use zozketa::dropout::{Decks, judge};

#[expect(dead_code, reason = "its `main` is for the contest")]
#[path = "../examples/dropout_judge.rs"]
mod reference;

/// Gives at most `size` bytes a read.
struct Chunks<'a> {
    rest: &'a [u8],
    size: usize,
}

impl Read for Chunks<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.size.min(buffer.len());
        self.rest.read(&mut buffer[..size])
    }
}

fn judged(input: impl Read, decks: Decks) -> String {
    let mut output = Vec::new();
    judge(input, &mut output, decks).unwrap();
    String::from_utf8(output).unwrap()
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1327),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn standard_deck() -> impl Strategy<Value = Vec<u8>> + Clone {
    Just((1..=13).cycle().take(52).collect::<Vec<u8>>()).prop_shuffle()
}

/// Decks of few ranks bring the large ties that a standard one cannot.
fn any_deck() -> impl Strategy<Value = Vec<u8>> + Clone {
    let ranks = (1..=13u8, 1..=13u8).prop_map(|(a, b)| a.min(b)..=a.max(b));
    prop_oneof![standard_deck(), ranks.prop_flat_map(|ranks| vec(ranks, 52))]
}

/// The text of one case. Most suit the scanner, and some make it give way.
fn case(deck: impl Strategy<Value = Vec<u8>>) -> impl Strategy<Value = String> {
    let names = |pattern| vec(prop::string::string_regex(pattern).unwrap(), 2..=20);
    let names = prop_oneof![
        20 => names("[A-Za-z]{1,16}"),
        2 => names("[ab]|[0-9]{1,3}"),
        2 => names("[!-~]{28,36}"),
        1 => names("[a-zñ李🚴]{1,8}|[a-z]{60,256}"),
    ];
    let gaps = prop_oneof![
        8 => Just(vec![" "]),
        8 => vec(select(vec![" ", "\n", "\r\n", "\t", "  ", " \n\n"]), 1..20),
        1 => vec(select(vec![" ", "\r", "\x0c"]), 1..20),
    ];
    let digits = prop_oneof![20 => Just(1), 1 => 2..5usize];
    (names, deck, gaps, digits).prop_map(|(names, deck, gaps, digits)| {
        let count = format!("{:0digits$}", names.len());
        let cards = deck.iter().map(|card| format!("{card:0digits$}"));
        let tokens = [count].into_iter().chain(names).chain(cards);
        let spaced = tokens.zip(gaps.iter().cycle());
        spaced.map(|(token, gap)| token + gap).collect()
    })
}

#[test]
fn both_know_the_two_rules_that_are_easy_to_miss() {
    let all_tie = format!("3 Ane Jon Miren 1 2 3 7 7 {}", "1 2 ".repeat(23) + "1 ");
    // Ten players use 10 + 9 + ... + 3 cards, which is all 52, and the first seat always drops out.
    let rounds = (3..=10).rev().flat_map(|active| 1..=active);
    let cards: String = rounds.map(|card| format!("{card} ")).collect();
    let input = format!("{all_tie}10 a b c d e f g h i j {cards}0");
    assert_eq!(reference::solve(&input), "Jon Miren \ni j \n");
    assert_eq!(judged(input.as_bytes(), Decks::Any), "Jon Miren \ni j \n");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_decks_in_any_layout_get_the_same_answers(
        cases in vec(case(any_deck()), 0..100),
        end in select(vec!["", "0", "0\n", "00\r\nthe end"]),
        size in prop_oneof![1..300usize, 300..20_000usize, Just(usize::MAX)],
    ) {
        let text = cases.concat() + end;
        let input = Chunks { rest: text.as_bytes(), size };
        prop_assert_eq!(judged(input, Decks::Any), reference::solve(&text));
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn standard_decks_get_the_same_answers_across_many_buffers(
        cases in vec(case(standard_deck()), 200),
    ) {
        let text = cases.concat().repeat(10);
        prop_assert_eq!(judged(text.as_bytes(), Decks::Standard), reference::solve(&text));
    }

    #[test]
    fn a_read_may_end_at_any_byte(cases in vec(case(any_deck()), 5)) {
        let text = cases.concat();
        let expected = reference::solve(&text);
        let marked = format!("\u{feff}{}", text.trim_end()).into_bytes();
        for cut in 0..=marked.len() {
            let (head, tail) = marked.split_at(cut);
            prop_assert_eq!(&judged(head.chain(tail), Decks::Any), &expected, "cut at {}", cut);
        }
        let bytewise = Chunks { rest: &marked, size: 1 };
        prop_assert_eq!(judged(bytewise, Decks::Any), expected);
    }
}
