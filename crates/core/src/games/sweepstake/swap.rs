//! Two players exchange entrants, from the next result on.

use crate::pool::{EntryNumber, Fact, Pool, Refusal, Side, one_entrant};

/// Each side is an entrant and, where several players share it, the one who gives it up.
pub(crate) fn decide_swap(pool: &Pool, [one, other]: [(&str, Option<&str>); 2]) -> Result<Fact, Refusal> {
    if !pool.rules().allows_swaps() {
        return Err(Refusal::SwapsForbidden);
    }
    let side = |(who, player): (&str, Option<&str>)| -> Result<Side, Refusal> {
        let entrant = one_entrant(pool.find_dealt(who)?)?;
        let label = pool.entrant(entrant).to_string();
        let player = match (player, pool.state().holders(entrant)) {
            (Some(player), _) => pool.find_player(player)?,
            (None, [holder]) => *holder,
            (None, []) => return Err(Refusal::NotHeld { entrant: label }),
            (None, holders) => {
                let holders = holders.iter().map(|holder| pool.player(*holder).clone()).collect();
                return Err(Refusal::SharedSwap { entrant: label, holders });
            }
        };
        Ok(Side { player: pool.player(player).clone(), entrant })
    };
    Ok(Fact::Swapped([side(one)?, side(other)?]))
}

pub(crate) fn apply_swap(
    pool: &mut Pool,
    [one, other]: &[Side; 2],
    entry: EntryNumber,
) -> Result<(), Refusal> {
    if !pool.rules().allows_swaps() {
        return Err(Refusal::SwapsForbidden);
    }
    let mut moves = Vec::new();
    for (giver, taker) in [(one, other), (other, one)] {
        let entrant = pool.listed(giver.entrant)?.to_string();
        let id = |side: &Side| pool.player_id(&side.player).ok_or(Refusal::ImpossibleFact);
        let (from, to) = (id(giver)?, id(taker)?);
        let mut holders = pool.state().holders(giver.entrant).to_vec();
        if !holders.contains(&from) {
            return Err(Refusal::DoesNotHold { player: giver.player.clone(), entrant });
        }
        if holders.contains(&to) {
            return Err(Refusal::AlreadyHolds { player: taker.player.clone(), entrant });
        }
        holders.retain(|holder| *holder != from);
        holders.push(to);
        holders.sort_by_key(|holder| pool.draw.as_ref().map(|draw| draw.seat_position(*holder)));
        moves.push((giver.entrant, holders));
    }
    for (entrant, holders) in moves {
        pool.moves.entry(entrant).or_default().push((entry, holders));
    }
    Ok(())
}
