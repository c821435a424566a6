//! Reserves, who step in for those who drop out.

use crate::draw::EntrantId;
use crate::games::hands::Stint;
use crate::pool::Lineup;
use crate::pool::rules::EventId;

/// In the order that they drop out, each gives way to the first unused reserve who is still in.
pub(super) fn step_in(lineup: &Lineup, mut stints: Vec<Stint>, reserves: &[EntrantId]) -> Vec<Stint> {
    let (mut reserves, mut since) = (reserves.to_vec(), vec![EventId(0); stints.len()]);
    while !reserves.is_empty() {
        let fielded = stints.iter().enumerate().filter(|(_, stint)| stint.events.end == EventId::NEVER);
        let leaving =
            fielded.filter_map(|(at, stint)| Some((lineup.next_absence(stint.entrant, since[at])?, at)));
        let Some((from, at)) = leaving.min() else { break };
        since[at] = EventId(from.0 + 1);
        if let Some(first) = reserves.iter().position(|reserve| !lineup.misses(*reserve, from)) {
            let (player, replaces) = (stints[at].player, Some(stints[at].entrant));
            stints[at].events.end = from;
            stints.push(Stint {
                player,
                entrant: reserves.remove(first),
                events: from..EventId::NEVER,
                replaces,
            });
            since.push(from);
        }
    }
    stints
}
