//! Runs every contest's placing through its prizes: the events', each stage's best players, and the table.

use super::awards::Awarder;
use super::placing::Placing;
use super::tally::{self, Tally};
use super::{Award, Contest, Scored, Status};
use crate::draw::PlayerId;
use crate::games::GameState;
use crate::games::hands::{Holders, open_place};
use crate::money::Amount;
use crate::pool::rules::EventId;

pub(super) struct Contests {
    pub placings: Vec<Placing>,
    pub events: Vec<Scored>,
    pub stages: Vec<Scored>,
    pub table: Option<Scored>,
    pub as_it_stands: Vec<Award>,
    pub tally: Option<Tally>,
    pub wins: Vec<usize>,
    pub charity: Amount,
    /// Pot money that nobody will win.
    pub refund: Amount,
}

pub(super) fn run(state: GameState) -> Contests {
    let (rules, holders) = (state.rules(), Holders::new(state));
    let purses = rules.purses(state.setup.players.len());
    let placings: Vec<Placing> = rules.event_ids().map(|id| state.placing(id)).collect();
    let mut awarder = Awarder::new(state, &holders);

    let mut events = Vec::with_capacity(placings.len());
    for ((id, placing), purses) in rules.event_ids().zip(&placings).zip(purses.events) {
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
    let (mut stages, mut table, mut as_it_stands) = (Vec::new(), None, Vec::new());
    if let Some(tally) = &tally {
        let stage_days = rules.days().filter_map(|day| Some((day.stage?, day)));
        for ((stage, day), purses) in stage_days.zip(purses.stages).filter(|(_, purses)| !purses.is_empty()) {
            let placing = unranked(&events, &placings, day.events())
                .unwrap_or_else(|| tally::placing(&tally.day(state, &day).1, purses.len()));
            stages.push(awarder.contest(Contest::Stage(stage), &placing, purses));
        }
        let (ranked, purses) = (tally::placing(&tally.ranking, purses.table.len()), purses.table);
        let placing = unranked(&events, &placings, rules.event_ids());
        if matches!(placing, Some(Placing::Waiting)) && placings.iter().any(|placing| placing.filled() > 0) {
            as_it_stands =
                Awarder::new(state, &holders).contest(Contest::Table, &ranked, purses.clone()).awards;
        }
        table =
            (!purses.is_empty()).then(|| awarder.contest(Contest::Table, &placing.unwrap_or(ranked), purses));
    }

    let (mut charity, mut refund) = (purses.charity, awarder.refund);
    if state.is_refunded() {
        refund += std::mem::take(&mut charity);
    }
    if !events.iter().any(|event| event.status.is_open()) {
        refund += purses.spare;
    }
    let wins = wins(state, &events, tally.as_ref());
    Contests { placings, events, stages, table, as_it_stands, tally, wins, charity, refund }
}

/// The first places that each hand has had. Where there are points, a jersey for a day is not one.
fn wins(state: GameState, events: &[Scored], tally: Option<&Tally>) -> Vec<usize> {
    let mut wins = vec![0; state.setup.players.len()];
    let mut count = |player: PlayerId| wins[player.0] += 1;
    for (id, scored) in
        state.rules().event_ids().zip(events).filter(|(id, _)| !state.rules().event(*id).daily)
    {
        match tally.filter(|_| scored.awards.is_empty()) {
            Some(tally) => tally.finishes(state, id, 1).into_iter().for_each(|(player, _)| count(player)),
            None => (scored.awards.iter().filter(|award| award.place == 1))
                .flat_map(Award::shares)
                .for_each(|(player, _)| count(player)),
        }
    }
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
