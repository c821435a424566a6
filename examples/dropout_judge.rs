//! Drop Out (beecrowd 1327) in one file, to paste into the judge. It trusts its input.

use std::io::{self, Read, Write};

fn winners<'a>(mut active: Vec<&'a str>, mut deck: &[u32]) -> Vec<&'a str> {
    // A round that needs exactly the cards left is played.
    while active.len() <= deck.len() {
        let (dealt, rest) = deck.split_at(active.len());
        let lowest = dealt.iter().min().unwrap();
        let staying: Vec<&str> =
            (0..active.len()).filter(|&seat| dealt[seat] > *lowest).map(|seat| active[seat]).collect();
        // One player is left, or all of them tie: they win.
        if staying.is_empty() {
            break;
        }
        active = staying;
        deck = rest;
    }
    active
}

/// A line of winners for each case.
pub fn solve(input: &str) -> String {
    let mut tokens = input.split_whitespace();
    let mut output = String::new();
    loop {
        let count = tokens.next().map_or(0, |count| count.parse().unwrap());
        if count == 0 {
            return output;
        }
        let names = tokens.by_ref().take(count).collect();
        let cards = tokens.by_ref().take(52);
        let deck: Vec<u32> = cards.map(|card| card.parse().unwrap()).collect();
        for name in winners(names, &deck) {
            output.push_str(name);
            output.push(' ');
        }
        output.push('\n');
    }
}

/// Answers standard input.
pub fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    io::stdout().write_all(solve(&input).as_bytes()).unwrap();
}
