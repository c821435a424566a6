//! Runs every contest's placing through its prizes: the events', each stage's best players, and the table.

use super::awards::Awarder;
use super::placing::Placing;
use super::rounds;
use super::tally::{self, Tally};
use super::{Award, Books, Contest, Ledger, Reason, Scored, Status};
use crate::draw::PlayerId;
use crate::games::GameState;
use crate::games::hands::{Holders, open_place};
use crate::money::Amount;
use crate::pool::rules::{Day, EventId};
use crate::pool::{BuyIns, Pool};

pub(super) fn run(pool: &Pool) -> Books {
    let (state, rules) = (pool.state(), pool.rules());
    let holders = Holders::new(state);
    let buy_ins = BuyIns::new(state);
    let mut purses = rules.purses(if buy_ins.are_charged() { buy_ins.count() } else { 0 });
    let placings: Vec<Placing> = rules.event_ids().map(|id| state.placing(id)).collect();
    let mut awarder = Awarder::new(state, &holders);

    let mut events = Vec::with_capacity(placings.len());
    for ((id, placing), purses) in rules.event_ids().zip(&placings).zip(std::mem::take(&mut purses.events)) {
        // Where only points are at stake, there is nothing to award or to play a tiebreak for.
        let is_bet = rules.table.is_none() || rules.event(id).pays();
        let mut scored =
            awarder.contest(Contest::Event(id), placing, if is_bet { purses } else { Vec::new() });
        if let (Status::Decided, Some(place)) = (scored.status, open_place(state, &holders, id, placing)) {
            scored.status = Status::OpenFrom(place);
        }
        events.push(scored);
    }

    let tally = rules.table.as_ref().map(|table| Tally::new(state, table, &placings, holders.clone()));
    let is_called_off = state.happened.abandoned.is_some();
    let is_asked_out = || state.are_rounds_over() && tally.iter().all(|tally| tally.marks.are_all_decided());
    let is_finished = !events.iter().any(|event| event.status.is_open()) && (is_called_off || is_asked_out());
    let (mut stages, mut table, mut last, mut as_it_stands) = (Vec::new(), None, None, Vec::new());
    if let Some(tally) = &tally {
        if rules.game().starts_at_once() {
            stages = rounds::run(state, tally, &mut awarder, &mut purses);
        }
        let stage_days = rules.days().filter_map(|day| Some((day.stage?, day)));
        for ((stage, day), purses) in stage_days.zip(purses.stages).filter(|(_, purses)| !purses.is_empty()) {
            let placing = unranked(&events, &placings, day.events())
                .unwrap_or_else(|| tally::placing(&tally.day(state, &day).1, purses.len()));
            stages.push(awarder.contest(Contest::Stage(stage), &placing, purses));
        }
        let has_asked = state.days().any(|day| tally.has_asked(state, &day));
        let placing = match unranked(&events, &placings, rules.event_ids()) {
            _ if !is_finished => Some(Placing::Waiting),
            _ if state.is_refunded() => Some(Placing::Cancelled),
            placing => placing.filter(|_| !has_asked),
        };
        let ranked = tally::placing(&tally.ranking, purses.table.len());
        if !is_finished && (has_asked || placings.iter().any(|placing| placing.filled() > 0)) {
            let mut awarder = Awarder::new(state, &holders);
            as_it_stands = awarder.contest(Contest::Table, &ranked, purses.table.clone()).awards;
        }
        let bottom = tally::placing(&tally.ranking.iter().rev().cloned().collect(), purses.last.len());
        [table, last] = [(Contest::Table, ranked, purses.table), (Contest::Last, bottom, purses.last)].map(
            |(contest, ranked, purses)| {
                (!purses.is_empty())
                    .then(|| awarder.contest(contest, placing.as_ref().unwrap_or(&ranked), purses))
            },
        );
    }

    let (mut charity, mut refund) = (purses.charity, awarder.refund);
    if state.is_refunded() {
        refund += std::mem::take(&mut charity);
    }
    if is_finished {
        refund += purses.spare;
    }
    let mut in_order: Vec<&Scored> = events.iter().chain(&stages).chain(&table).chain(&last).collect();
    in_order.sort_by_key(|scored| scored.contest.event().unwrap_or(EventId::NEVER));
    let ledger = Ledger::new(pool, in_order.into_iter(), charity, refund);
    let mut winnings = ledger.balances(|reason| !matches!(reason, Reason::Payment(_) | Reason::Carried(_)));
    let others = winnings.split_off(state.setup.players.len());
    Books {
        accounts: accounts(pool, &ledger),
        wins: wins(state, &events, tally.as_ref()),
        has_money: rules.has_money(),
        unwon: others[0],
        charity_share: others[1],
        placings,
        events,
        stages,
        table,
        last,
        is_finished,
        as_it_stands,
        tally,
        ledger,
        winnings,
    }
}

/// With each person's balance all on their first seat.
fn accounts(pool: &Pool, ledger: &Ledger) -> Vec<Amount> {
    let mut accounts = ledger.balances(|_| true);
    for seat in pool.players() {
        let balance = std::mem::take(&mut accounts[seat.0]);
        accounts[pool.person(seat).0] += balance;
    }
    accounts
}

/// The first places that each hand has had. Where there are points, a jersey for a day is not one.
fn wins(state: GameState, events: &[Scored], tally: Option<&Tally>) -> Vec<usize> {
    let mut wins = vec![0; state.setup.players.len()];
    let mut count = |player: PlayerId| wins[player.0] += 1;
    for (id, scored) in
        state.rules().event_ids().zip(events).filter(|(id, _)| !state.rules().event(*id).daily)
    {
        match tally.filter(|_| scored.awards.is_empty()) {
            Some(tally) => {
                tally.finishes(state, id.into(), 1).into_iter().for_each(|(player, _)| count(player))
            }
            None => (scored.awards.iter().filter(|award| award.place == 1))
                .flat_map(Award::shares)
                .for_each(|(player, _)| count(player)),
        }
    }
    let rounds = state.agenda.round_ids().map(Day::of_round);
    rounds.flat_map(|day| tally.map(|tally| tally.winners(state, &day))).flatten().for_each(count);
    wins
}

/// Why the hands cannot be ranked by some events. None once all are over, and at least one was raced.
fn unranked(
    events: &[Scored],
    placings: &[Placing],
    ids: impl Iterator<Item = EventId> + Clone,
) -> Option<Placing> {
    let any = |is: fn(&Placing) -> bool| ids.clone().any(|id| is(&placings[id.0]));
    if ids.clone().any(|id| events[id.0].status.is_open()) {
        Some(Placing::Waiting)
    } else if any(|placing| matches!(placing, Placing::Ranked { .. })) {
        None
    } else if any(|placing| matches!(placing, Placing::Cancelled)) {
        Some(Placing::Cancelled)
    } else {
        Some(Placing::Void)
    }
}
