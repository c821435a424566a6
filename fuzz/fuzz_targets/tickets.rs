//! A ticket that is accepted is dealt as promised. One that is refused has the line that is named.

#![no_main]

use std::collections::BTreeSet;

fn assert_even(counts: impl Iterator<Item = usize> + Clone) {
    assert!(counts.clone().max() <= counts.min().map(|fewest| fewest + 1));
}

libfuzzer_sys::fuzz_target!(|ticket: &str| {
    let hands = match zozketa::redo_deal(ticket, "4 8 15") {
        Ok(hands) => hands,
        Err(fault) => return assert!((1..=ticket.lines().count() + 1).contains(&fault.line)),
    };
    let players = ticket.lines().filter_map(|line| line.strip_prefix("player "));
    assert!(players.eq(hands.iter().map(|hand| &hand.player)));
    assert!(hands.iter().all(|hand| !hand.player.is_empty()));

    let entrants: Vec<&str> = ticket.lines().filter(|line| line.starts_with("entrant ")).collect();
    let dealt: Vec<&str> = hands.iter().flat_map(|hand| &hand.lines).map(String::as_str).collect();
    assert_eq!(dealt.len(), entrants.len().max(hands.len()));
    assert_eq!(BTreeSet::from_iter(&dealt), BTreeSet::from_iter(&entrants));
    assert_even(hands.iter().map(|hand| hand.lines.len()));
    let tier = |line: &str| line.split(' ').nth(1).map(String::from);
    for band in BTreeSet::from_iter(entrants.iter().map(|line| tier(line))) {
        assert_even(hands.iter().map(|hand| hand.lines.iter().filter(|line| tier(line) == band).count()));
    }
});
