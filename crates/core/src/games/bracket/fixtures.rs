//! A bracket's list may give only its first round, or only its teams. The rest follows from their order.

use std::collections::HashSet;
use std::sync::Arc;

use crate::draw::Entrant;
use crate::pool::cup::{CupRound, KnockoutTree, Match, MatchNumber, TreePlace};
use crate::pool::{Setup, Winner};

/// Gives a set-up every match of its tree, each with a number and with those that lead to it. Returns the first
/// round, or None if its matches lead to no final.
pub(super) fn complete(setup: &mut Setup) -> Option<CupRound> {
    let mut fixtures = if setup.fixtures.is_empty() { paired(setup)? } else { setup.fixtures.to_vec() };
    let teams: HashSet<&Winner> = fixtures.iter().flat_map(|game| game.teams.iter().flatten()).collect();
    if teams.iter().any(|team| matches!(team, Winner::Outsider(name) if name.eq_ignore_ascii_case("bye"))) {
        return None;
    }
    // A list that names no rounds, and in which every team plays once, is a first round.
    if teams.len() == 2 * fixtures.len() && fixtures.iter().all(|game| game.round == CupRound::Group) {
        let round = CupRound::HALVING.into_iter().find(|round| round.size() == Some(2 * fixtures.len()))?;
        fixtures.iter_mut().for_each(|game| (game.round, game.round_name, game.group) = (round, None, None));
    }
    let tree = KnockoutTree::listed(&fixtures)?;
    let mut last = fixtures.iter().filter_map(|game| game.number).max()?;
    let mut numbers: Vec<MatchNumber> = Vec::new();
    for node in &tree.matches {
        if node.game.number.is_none() {
            last = MatchNumber(last.0.checked_add(1)?);
            fixtures.push(Match { number: Some(last), ..node.game.clone() });
        }
        let number = node.game.number.unwrap_or(last);
        let game = fixtures.iter_mut().find(|game| game.number == Some(number))?;
        for side in (0..2).filter(|side| node.game.teams[*side].is_none()) {
            if let TreePlace::WinnerOf(earlier) = node.places[side] {
                game.follows[side] = Some(numbers[earlier]);
            }
        }
        numbers.push(number);
    }
    setup.fixtures = Arc::new(fixtures);
    Some(tree.matches.first()?.game.round)
}

/// The first two on the list meet, then the next two, and so on.
fn paired(setup: &Setup) -> Option<Vec<Match>> {
    let (pairs, []) = setup.entrants.as_chunks::<2>() else { return None };
    let game = |(pair, number): (&[Entrant; 2], u32)| Match {
        teams: pair.each_ref().map(|it| it.name.clone().map(Winner::Outsider)),
        number: Some(MatchNumber(number)),
        ..Match::default()
    };
    Some(pairs.iter().zip(1..).map(game).collect())
}
