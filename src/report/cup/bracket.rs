//! The knock-out rounds as a tree. It holds only words, so a game can fill one with a player's own winners.

use crate::pool::Winner;
use crate::pool::cup::{CupRound, Match};
use crate::report::MatchList;
use crate::report::View;

const ROUNDS: [CupRound; 6] = [
    CupRound::RoundOf64,
    CupRound::RoundOf32,
    CupRound::RoundOf16,
    CupRound::QuarterFinal,
    CupRound::SemiFinal,
    CupRound::Final,
];

/// Each round has half the ties of the one before it.
pub struct Bracket {
    pub rounds: Vec<BracketRound>,
    pub third_place: Option<Tie>,
}

pub struct BracketRound {
    pub name: String,
    pub ties: Vec<Tie>,
}

#[derive(Default)]
pub struct Tie {
    pub sides: [TieSide; 2],
    /// When it is next played.
    pub when: String,
    /// Whether its winner is known to go to the tie beside it. Sources do not say so beforehand.
    pub leads_on: bool,
}

#[derive(Default)]
pub struct TieSide {
    key: Option<Winner>,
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

impl Bracket {
    /// None until some team is in a knock-out round.
    pub fn of_cup(view: &View) -> Option<Self> {
        let cup = &view.pool.happened.cup;
        let games: Vec<&Match> = cup.games().filter(|game| game.is_over()).chain(cup.to_come()).collect();
        let has_team = |round: &CupRound| {
            games.iter().any(|game| game.round == *round && game.teams.iter().any(Option::is_some))
        };
        let mut rounds: Vec<BracketRound> = Vec::new();
        for round in ROUNDS[ROUNDS.iter().position(has_team)?..].iter().rev() {
            let next = rounds.first().map_or(&[][..], |next| &next.ties);
            let ties = arranged(ties(view, &games, *round), next);
            rounds.insert(0, BracketRound { name: view.language.round(*round), ties });
        }
        Some(Self { rounds, third_place: ties(view, &games, CupRound::ThirdPlace).pop() })
    }

    /// The position of the first round that is not over, or else of the last.
    pub fn current(&self) -> usize {
        let is_open =
            |tie: &Tie| tie.sides[0].has_won.is_none() && tie.sides.iter().any(|side| side.team.is_some());
        let is_begun = |tie: &Tie| tie.sides[0].has_won.is_some();
        let open = self.rounds.iter().position(|round| round.ties.iter().any(is_open));
        open.or(self.rounds.iter().rposition(|round| round.ties.iter().any(is_begun))).unwrap_or(0)
    }
}

/// Puts each tie beside the one that its winner went to, and the others in the places that are left.
fn arranged(mut ties: Vec<Tie>, next: &[Tie]) -> Vec<Tie> {
    let mut feeding = |side: &TieSide| {
        let at = ties
            .iter()
            .position(|tie| side.key.is_some() && tie.sides.iter().any(|own| own.key == side.key))?;
        Some(Tie { leads_on: true, ..ties.remove(at) })
    };
    let mut places: Vec<Option<Tie>> = next.iter().flat_map(|tie| &tie.sides).map(&mut feeding).collect();
    places.resize_with(places.len().max(1), || None);
    let mut rest = ties.into_iter();
    places.into_iter().map(|tie| tie.or_else(|| rest.next()).unwrap_or_default()).collect()
}

fn ties(view: &View, games: &[&Match], round: CupRound) -> Vec<Tie> {
    let mut games = games.to_vec();
    games.retain(|game| game.round == round && !game.is_cancelled());
    games.sort_by_key(|game| (game.earlier, game.kick_off.map(|start| start.roughly())));
    let has_legs = games.iter().any(|game| game.first_leg && game.pair().is_none());
    let mut meetings: Vec<Vec<&Match>> = Vec::new();
    for game in games {
        match meetings.iter_mut().find(|legs| legs[0].has_teams_of(game)) {
            Some(legs) => legs.push(game),
            None if game.pair().is_none() && has_legs && !game.first_leg => {}
            None => meetings.push(vec![game]),
        }
    }
    let winners: Vec<&Winner> = view.pool.happened.cup.ties(round).iter().map(|tie| tie.winner).collect();
    meetings.iter().map(|legs| tie(view, legs, &winners)).collect()
}

fn tie(view: &View, legs: &[&Match], winners: &[&Winner]) -> Tie {
    let (first, is_decided) = (legs[0], winners.iter().any(|team| legs[0].has(team)));
    let mut teams = first.teams.iter();
    let sides = MatchList::of(view).report(first).sides.map(|side| {
        let Some(team) = teams.next().and_then(Option::as_ref) else { return TieSide::default() };
        let played = legs.iter().filter_map(|leg| Some((leg.played.as_ref()?, leg.side_of(team)?)));
        let goals = played.clone().map(|(played, side)| played.score[side].to_string());
        let kicks = played.filter_map(|(played, side)| Some(format!("({})", played.penalties?[side])));
        TieSide {
            key: Some(team.clone()),
            team: Some(side.team),
            holders: side.holders,
            players: side.players,
            score: goals.chain(kicks).collect::<Vec<String>>().join(" "),
            has_won: is_decided.then(|| winners.contains(&team)),
        }
    });
    let when = legs.iter().find(|leg| !leg.is_over()).map(|leg| MatchList::of(view).report(leg).when);
    Tie { sides, when: when.unwrap_or_default(), leads_on: false }
}
