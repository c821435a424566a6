//! A bracket's rules, and each player's winners match by match.

use super::{ChoiceLine, ChoiceLines, GameReport};
use crate::games::Choice;
use crate::games::bracket::{Bracket, BracketPicks, PickState};
use crate::pool::cup::CupRound;
use crate::pool::rules::Points;
use crate::pool::{Pool, Slot, TimedSlot, Winner};
use crate::report::View;
use crate::words::say;

impl GameReport for Bracket {
    fn rules(&self, view: &View) -> Vec<String> {
        let language = view.language;
        let rounds: Vec<String> =
            self.rounds().map(|(round, points)| format!("{} {points}", language.round(round))).collect();
        vec![
            say!(language, "bracket-rules"),
            say!(language, "bracket-rules-points", points = rounds.join(", ")),
        ]
    }

    fn choice_lines<'a>(&'a self, pool: &'a Pool, timed: &'a TimedSlot) -> Option<ChoiceLines<'a>> {
        let tree = self.tree(pool.state()).filter(|_| timed.slot == Slot::Bracket)?;
        Some(Box::new(move |_, choice| {
            let Choice::Bracket(picks) = choice else { return Vec::new() };
            let line = |(at, team): (usize, Option<Winner>)| {
                let (game, team) = (&tree.matches[at].game, team?);
                Some(ChoiceLine {
                    subject: game.number.map_or_else(|| game.round.word().to_owned(), |it| it.to_string()),
                    prediction: pool.happened.label(&team),
                    points: match PickState::of(&tree, at, &team) {
                        PickState::Open => None,
                        PickState::Right => Some(self.worth(game.round)),
                        PickState::Wrong | PickState::Impossible => Some(Points::ZERO),
                    },
                })
            };
            picks.winners(&tree).into_iter().enumerate().filter_map(line).collect()
        }))
    }
}

pub fn champion(view: &View, picks: &BracketPicks) -> Option<String> {
    picks.winners_in(CupRound::Final).next().map(|team| view.team(&Winner::Entrant(team)))
}

/// Its champion, or how much of it is missing.
pub fn summary(view: &View, picks: &BracketPicks) -> String {
    let tree = view.pool.rules().bracket.as_ref().and_then(|rules| rules.tree(view.pool.state()));
    let missing = tree.map_or(0, |tree| picks.winners(&tree).iter().filter(|it| it.is_none()).count());
    match champion(view, picks).filter(|_| missing == 0) {
        Some(team) => say!(view.language, "bracket-champion", team = team),
        None => say!(view.language, "bracket-missing", count = missing),
    }
}
