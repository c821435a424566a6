//! Squads: their limits, and who is in each.

use serde_json::{Value, json};

use super::GameReport;
use crate::draw::{Entrant, EntrantId, PlayerId, Ticket};
use crate::games::squads::{Picks, squad};
use crate::name::Name;
use crate::pool::Pool;
use crate::report::View;
use crate::report::hands::{HandCard, Hands, PlayerHand};
use crate::words::say;

impl GameReport for Picks {
    fn rules(&self, view: &View) -> Vec<String> {
        let (Self { count, reserves, per_team, per_tier, budget, joker }, language) = (self, view.language);
        let tiers = (1_usize..).zip(per_tier).filter(|(_, count)| **count > 0);
        let tiers = language
            .and(tiers.map(|(tier, count)| say!(language, "rules-of-tier", count = count, tier = tier)));
        [
            Some(say!(language, "rules-picks", count = count)),
            (*reserves > 0).then(|| say!(language, "rules-reserves", count = reserves)),
            per_team.map(|most| say!(language, "rules-per-team", most = most)),
            (!tiers.is_empty()).then(|| say!(language, "rules-per-tier", tiers = tiers)),
            budget.map(|budget| say!(language, "rules-budget", budget = budget.to_string())),
            joker.map(|factor| say!(language, "rules-joker", factor = factor)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn choices(&self, view: &View, seat: PlayerId) -> Vec<String> {
        let (pool, language) = (view.pool, view.language);
        let Some(squad) = squad(pool.state(), seat).filter(|squad| !squad.entrants.is_empty()) else {
            return Vec::new();
        };
        let (starters, reserves) = squad.entrants.split_at(self.count.min(squad.entrants.len()));
        let named =
            |ids: &[EntrantId]| language.and(ids.iter().map(|id| language.entrant(pool.entrant(*id))));
        let mut lines =
            vec![say!(language, "squad-of", player = pool.player(seat), entrants = named(starters))];
        lines.extend(
            (!reserves.is_empty()).then(|| say!(language, "squad-reserves", entrants = named(reserves))),
        );
        lines.extend(view.hand_notes(seat));
        lines
    }

    fn choices_json(&self, pool: &Pool, seat: PlayerId) -> Value {
        let squad = squad(pool.state(), seat);
        let picks = squad.iter().flat_map(|squad| &squad.entrants).enumerate().map(|(at, id)| {
            let entrant = pool.entrant(*id);
            json!({ "number": entrant.number, "name": entrant.name, "team": entrant.team, "reserve": at >= self.count })
        });
        json!({ "picks": picks.collect::<Value>(), "joker": squad.and_then(|squad| squad.joker.as_ref()) })
    }

    fn joker<'a>(&self, pool: &'a Pool, seat: PlayerId) -> Option<&'a Name> {
        squad(pool.state(), seat)?.joker.as_ref()
    }

    fn cost(&self, view: &View, seat: PlayerId) -> Option<String> {
        let (budget, cost) = (self.budget?, squad(view.pool.state(), seat)?.cost(&view.pool.setup));
        Some(say!(view.language, "squad-cost", cost = cost.to_string(), budget = budget.to_string()))
    }

    fn cards(&self, pool: &Pool) -> usize {
        pool.setup.players.len() * (self.count + self.reserves)
    }

    fn hands<'a>(&self, view: &View<'a>, ticket: &'a Ticket) -> Option<Hands<'a>> {
        let (state, lineup) = (view.pool.state(), &view.pool.happened.lineup);
        let out: Vec<bool> = (0..lineup.entrants.len()).map(|id| lineup.is_out(EntrantId(id))).collect();
        Some(hands(view.pool, |at, id| {
            (!state.holders(id).is_empty()).then(|| HandCard {
                line: ticket.line(id).unwrap_or_default(),
                out: out[id.0],
                ..card(&lineup.entrants[id.0], at >= self.count)
            })
        }))
    }

    fn first_hands<'a>(&self, view: &View<'a>, _: &'a Ticket) -> Option<Hands<'a>> {
        let listed = &view.pool.setup.entrants;
        (view.pool.happened.lineup.entrants != *listed)
            .then(|| hands(view.pool, |at, id| Some(card(&listed[id.0], at >= self.count))))
    }
}

fn card(entrant: &Entrant, reserve: bool) -> HandCard<'_> {
    HandCard {
        entrant,
        line: "",
        country: None,
        flag: None,
        leader: false,
        out: false,
        reserve,
        shared: None,
    }
}

/// `card` is given each pick, with its position in its squad.
fn hands<'a>(pool: &'a Pool, card: impl Fn(usize, EntrantId) -> Option<HandCard<'a>>) -> Hands<'a> {
    let hand = |id: PlayerId| {
        let squad = squad(pool.state(), id);
        let picks = squad.iter().flat_map(|squad| squad.entrants.iter().enumerate());
        PlayerHand {
            id,
            player: pool.player(id),
            cards: picks.filter_map(|(at, pick)| card(at, *pick)).collect(),
            joker: squad.and_then(|squad| squad.joker.as_ref()),
            chance: None,
        }
    };
    Hands { hands: pool.players().map(hand).collect(), unheld: 0 }
}
