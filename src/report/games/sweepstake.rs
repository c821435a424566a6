//! Hands that were dealt.

use super::GameReport;
use crate::draw::Ticket;
use crate::pool::Pool;
use crate::pool::rules::Event;
use crate::report::View;
use crate::report::hands::Hands;

pub struct SweepstakeReport;

impl GameReport for SweepstakeReport {
    fn lists_entrants(&self) -> bool {
        true
    }

    fn cards(&self, pool: &Pool) -> usize {
        pool.setup.players.len().max(pool.setup.entrants.len())
    }

    fn hands<'a>(&self, view: &View<'a>, ticket: &'a Ticket) -> Option<Hands<'a>> {
        let (pool, lineup) = (view.pool, &view.pool.happened.lineup);
        let holders = |id| pool.state().holders(id).iter().copied();
        let mut hands =
            Hands::new(holders, ticket, &pool.setup.players, &lineup.entrants, entrants_pay(pool), |id| {
                lineup.is_out(id)
            });
        for (hand, chance) in hands.hands.iter_mut().zip(view.chances().unwrap_or_default()) {
            hand.chance = Some(chance);
        }
        Some(hands)
    }

    fn first_hands<'a>(&self, view: &View<'a>, ticket: &'a Ticket) -> Option<Hands<'a>> {
        let (pool, setup, draw) = (view.pool, &view.pool.setup, view.pool.draw.as_ref()?);
        let changed = pool.happened.lineup.entrants != setup.entrants
            || pool.state().dealt_hands() != pool.state().hands();
        let holders = |id| draw.holders(id).iter().copied();
        changed.then(|| {
            Hands::new(holders, ticket, &setup.players, &setup.entrants, entrants_pay(pool), |_| false)
        })
    }
}

fn entrants_pay(pool: &Pool) -> bool {
    pool.rules().events.iter().any(Event::pays)
}
