//! A knock-out tree laid out in columns, and the real matches in it.

use crate::pool::Winner;
use crate::pool::cup::{CupRound, KnockoutTree, Match, TreePlace};
use crate::report::MatchList;
use crate::report::View;

/// Each round has half the places of the one before it, so a tie stands between the two that lead to it.
pub struct BracketLayout<T> {
    pub rounds: Vec<BracketRound<T>>,
    pub third_place: Option<T>,
    /// The position of the round that a reader most likely wants.
    pub current: usize,
}

pub struct BracketRound<T> {
    pub name: String,
    /// None beside a team that enters in a later round.
    pub places: Vec<Option<PlacedTie<T>>>,
}

pub struct PlacedTie<T> {
    pub tie: T,
    /// Whether its winner is known to go to the tie beside it. Not every source says so beforehand.
    pub leads_on: bool,
}

pub struct Tie {
    pub sides: [TieSide; 2],
    /// When it is next played.
    pub when: String,
}

#[derive(Default)]
pub struct TieSide {
    /// None for a place that is still open.
    pub team: Option<String>,
    pub holders: String,
    /// The holders' bare names, a line each.
    pub players: String,
    /// The goals of each leg, and then any shoot-out's in brackets.
    pub score: String,
    /// None until the tie is decided.
    pub has_won: Option<bool>,
}

impl<T> BracketLayout<T> {
    /// It opens at the first round with a match that `is_open`. Both functions are given a position in the tree.
    pub fn new(
        view: &View,
        tree: &KnockoutTree,
        is_open: impl Fn(usize) -> bool,
        tie: impl Fn(usize) -> T,
    ) -> Self {
        let feeders = |place: &Option<usize>| match place {
            Some(at) => tree.matches[*at].places.each_ref().map(|place| match place {
                TreePlace::WinnerOf(earlier) => Some(*earlier),
                TreePlace::Team(_) | TreePlace::Unknown => None,
            }),
            None => [None; 2],
        };
        let placed = |at: usize| PlacedTie {
            tie: tie(at),
            leads_on: tree.matches[at].next.is_some_and(|next| tree.matches[next].is_linked),
        };
        let (mut rounds, mut column, mut rounds_left) =
            (Vec::new(), vec![tree.matches.len().checked_sub(1)], 1);
        while let Some(at) = column.iter().flatten().next() {
            let name = view.language.round(tree.matches[*at].game.round);
            rounds
                .insert(0, BracketRound { name, places: column.iter().map(|at| at.map(&placed)).collect() });
            if column.iter().flatten().any(|at| is_open(*at)) {
                rounds_left = rounds.len();
            }
            column = column.iter().flat_map(feeders).collect();
        }
        Self { current: rounds.len().saturating_sub(rounds_left), rounds, third_place: None }
    }
}

impl BracketLayout<Tie> {
    /// None until some team is in a knock-out round.
    pub fn of_cup(view: &View) -> Option<Self> {
        let cup = &view.pool.happened.cup;
        let games: Vec<&Match> = cup.games().filter(|game| game.is_over()).chain(cup.to_come()).collect();
        let has_team = |round: &CupRound| {
            games.iter().any(|game| game.round == *round && game.teams.iter().any(Option::is_some))
        };
        let from = |first| KnockoutTree::starting(cup, first).or_else(|| KnockoutTree::padded(cup, first));
        let tree = CupRound::HALVING.into_iter().filter(has_team).find_map(from)?;
        let winners = tree.winners();
        let with_legs = |game: &Match, winner: Option<&Winner>| {
            let is_leg =
                |leg: &&Match| leg.round == game.round && leg.has_teams_of(game) && !leg.is_cancelled();
            let mut legs: Vec<&Match> = games.iter().copied().filter(is_leg).collect();
            legs.sort_by_key(|leg| leg.earlier);
            tie(view, game, &legs, winner)
        };
        let of_tree = |at: usize| {
            let (node, sides) = (&tree.matches[at], tree.sides(at, &winners));
            let mut game = node.game.clone();
            for (listed, side) in game.teams.iter_mut().zip(sides).filter(|_| node.is_linked) {
                *listed = listed.take().or(side.cloned());
            }
            with_legs(&game, node.winner.as_ref())
        };
        let third = games.iter().find(|game| game.round == CupRound::ThirdPlace && !game.is_cancelled());
        let third_winner = cup.ties(CupRound::ThirdPlace).first().map(|tie| tie.winner);
        Some(Self {
            third_place: third.map(|game| with_legs(game, third_winner)),
            ..Self::new(view, &tree, |at| winners[at].is_none(), of_tree)
        })
    }
}

fn tie(view: &View, first: &Match, legs: &[&Match], winner: Option<&Winner>) -> Tie {
    let mut teams = first.teams.iter();
    let sides = MatchList::of(view).report(first).sides.map(|side| {
        let Some(team) = teams.next().and_then(Option::as_ref) else { return TieSide::default() };
        let played = legs.iter().filter_map(|leg| Some((leg.played.as_ref()?, leg.side_of(team)?)));
        let goals = played.clone().map(|(played, side)| played.score[side].to_string());
        let kicks = played.filter_map(|(played, side)| Some(format!("({})", played.penalties?[side])));
        TieSide {
            team: Some(side.team),
            holders: side.holders,
            players: side.players,
            score: goals.chain(kicks).collect::<Vec<String>>().join(" "),
            has_won: winner.map(|winner| winner == team),
        }
    });
    let next = legs.iter().copied().find(|leg| !leg.is_over()).or(legs.is_empty().then_some(first));
    Tie { sides, when: next.map(|leg| MatchList::of(view).report(leg).when).unwrap_or_default() }
}
