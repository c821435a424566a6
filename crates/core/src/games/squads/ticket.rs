//! The squads in the ticket. A published commitment rests on every byte.

use std::fmt::Write;

use super::{Picks, Squad, squad};
use crate::draw::field;
use crate::games::GameState;
use crate::name::Name;

/// The ticket's rule lines for the prices and the squads. An entrant is its number, or else
/// `|NAME|TEAM` as in its own line.
pub(super) fn lines(picks: &Picks, state: GameState) -> Vec<String> {
    let nobody = Squad::default();
    let text = |name: &Option<Name>| field(name.as_deref().unwrap_or_default()).into_owned();
    let keys: Vec<String> = (state.setup.entrants.iter())
        .map(|entrant| match entrant.number {
            Some(number) => format!("|{number}"),
            None => format!("||{}|{}", text(&entrant.name), text(&entrant.team)),
        })
        .collect();
    let priced = state.setup.entrants.iter().zip(&keys).filter(|_| picks.budget.is_some());
    let mut lines: Vec<String> =
        priced.filter_map(|(entrant, key)| Some(format!("price {}{key}", entrant.price?))).collect();
    for (player, squad) in
        state.setup.players.iter().zip(state.seats().map(|seat| squad(state, seat).unwrap_or(&nobody)))
    {
        let mut line = String::with_capacity(32 + 4 * squad.entrants.len());
        // Writing to a String cannot fail.
        let _ = write!(line, "squad {}|{}", field(player), text(&squad.joker));
        line.extend(squad.entrants.iter().map(|id| keys[id.0].as_str()));
        lines.push(line);
    }
    lines.sort_unstable();
    lines
}
