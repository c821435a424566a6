//! Applies the lock and the deal.

use std::collections::HashSet;
use std::sync::Arc;

use jiff::Timestamp;

use crate::draw::{Deal, EntrantId, Source, Ticket, is_hash, public_value, sha256};
use crate::games::hands::Draw;
use crate::pool::{BuyIns, Lock, Pool, Randomness, Refusal};

/// Stands in for the value where the hands came from a real hat.
const HAT_VALUE: &str = "hat";

pub(crate) fn apply_lock(
    pool: &mut Pool,
    source: &Source,
    commitment: &str,
    at: Timestamp,
) -> Result<(), Refusal> {
    if matches!(source, Source::Local | Source::Hat | Source::Picks) {
        return Err(Refusal::ImpossibleFact);
    }
    pool.need_deal()?;
    pool.freeze(source, commitment, at).map(drop)
}

pub(crate) fn apply_deal(
    pool: &mut Pool,
    commitment: &str,
    randomness: &Randomness,
    at: Timestamp,
) -> Result<(), Refusal> {
    pool.need_undealt()?;
    if pool.lock.is_none() {
        let source = if matches!(randomness, Randomness::Hat(_)) { Source::Hat } else { Source::Local };
        pool.freeze(&source, commitment, at)?;
    }
    let lock = pool.lock.as_ref().filter(|lock| lock.ticket.commitment() == commitment);
    let Lock { ticket, source, .. } = lock.ok_or(Refusal::CommitmentDiffers)?;
    let (mut signature, mut hat) = (None, None);
    let value = match (source, randomness) {
        (Source::Local, Randomness::Value(value)) if is_hash(value) => Some(value.clone()),
        (Source::Public(_), Randomness::Value(value)) if public_value(value).as_ref() == Ok(value) => {
            Some(value.clone())
        }
        (Source::Drand(_), Randomness::Signature(hex)) => {
            signature = Some(hex.clone());
            Some(sha256(hex::decode(hex).map_err(|_| Refusal::ImpossibleFact)?))
        }
        (Source::Hat, Randomness::Hat(hands)) => {
            check_hat(pool, ticket, hands)?;
            hat = Some(hands.clone());
            None
        }
        _ => return Err(Refusal::ImpossibleFact),
    };
    let deal = Deal::new(ticket, value.as_deref().unwrap_or(HAT_VALUE));
    let mut draw = Draw::new(deal, pool.setup.entrants.len(), hat);
    (draw.value, draw.signature) = (value, signature);
    pool.draw = Some(Arc::new(draw));
    if let Some(lock) = &mut pool.lock {
        lock.times.dealt = Some(at);
    }
    // A hat can give out fewer entrants than the list has, or more, and each may have a price.
    let buy_ins = BuyIns::new(pool.state()).count();
    Ok(pool.rules().check_pot(buy_ins).and_then(|()| pool.rules().check_stakes(buy_ins))?)
}

/// Slips may stay in the hat. One is shared only if there are too few to go round.
fn check_hat(pool: &Pool, ticket: &Ticket, hands: &[Vec<EntrantId>]) -> Result<(), Refusal> {
    let entrants = &pool.setup.entrants;
    if hands.len() != pool.setup.players.len() || hands.iter().flatten().any(|id| id.0 >= entrants.len()) {
        return Err(Refusal::ImpossibleFact);
    }
    let slips = (0..entrants.len()).filter(|id| ticket.line(EntrantId(*id)).is_some()).count();
    let mut drawn = HashSet::new();
    for (player, hand) in pool.setup.players.iter().zip(hands) {
        if hand.is_empty() {
            return Err(Refusal::EmptyHand { player: player.clone() });
        }
        for id in hand {
            if ticket.line(*id).is_none() {
                return Err(Refusal::NotInHat { entrant: entrants[id.0].to_string() });
            }
            if !drawn.insert((id, (hands.len() > slips).then_some(player))) {
                return Err(Refusal::DrawnTwice { entrant: entrants[id.0].to_string() });
            }
        }
    }
    Ok(())
}
