//! Results: who took each place, with its prize and its points.

use serde_json::{Value, json};

use super::merged;
use crate::pool::Winner;
use crate::pool::books::{Award, Contender, Contest, Scored, Status};
use crate::pool::rules::EventId;
use crate::report::View;

impl View<'_> {
    /// An event that only scores has the same keys as a bet, with nothing to pay.
    pub(super) fn event_json(&self, id: EventId) -> Value {
        let (mut event, contest) =
            (merged(self.contest_json(self.books.event(id)), self.race_json(id)), Contest::Event(id));
        if !self.has_points() {
            return event;
        }
        let places = self.scoring_places(id).map(|(tied, points)| {
            let winners = tied
                .placed
                .iter()
                .map(|placed| merged(contender_json(self, contest, &placed.who), json!({ "holders": [] })));
            json!({
                "place": tied.place, "points": points, "each_pays": 0, "from_pot": 0,
                "winners": winners.collect::<Value>(),
            })
        });
        event["scores"] = places.collect();
        if !self.pool.rules().event(id).pays() {
            event["places"] = event["scores"].clone();
        }
        event
    }

    pub(super) fn contest_json(&self, scored: &Scored) -> Value {
        let (contest, status) = (
            scored.contest,
            match scored.status {
                Status::ToCome => "to-come",
                Status::OpenFrom(_) => "partly-decided",
                Status::Decided => "decided",
                Status::Void => "void",
                Status::RolledOver(_) => "rolled-over",
                Status::Cancelled => "cancelled",
            },
        );
        let winner = |winner: &Winner| self.winner_json(contest.event(), winner);
        let tiebreaks = scored.tiebreaks.iter().map(|game| {
            let seats: Value = game.seats.iter().map(winner).collect();
            json!({ "place": game.place, "seed": game.seed, "seats": seats, "winner": winner(&game.winner) })
        });
        let round = match contest {
            Contest::Round(id) => json!({ "round": self.pool.agenda().round(id).label() }),
            _ => json!({}),
        };
        let common = json!({
            "event": contest.event().map(|id| &self.pool.rules().event(id).label),
            "status": status,
            "waits": self.obstacle_json(contest),
            "places": scored.awards.iter().map(|award| award_json(self, contest, award)).collect::<Value>(),
            "tiebreaks": tiebreaks.collect::<Value>(),
        });
        merged(common, round)
    }

    pub(in crate::report) fn winner_json(&self, event: Option<EventId>, winner: &Winner) -> Value {
        let named = match winner {
            Winner::Entrant(id) => {
                let predecessor =
                    event.and_then(|event| self.pool.happened.lineup.predecessor(winner, event));
                let entrant = predecessor.unwrap_or(self.pool.entrant(*id));
                json!({ "number": entrant.number, "name": entrant.name, "team": entrant.team })
            }
            Winner::Team(team) => json!({ "number": null, "name": null, "team": team }),
            Winner::Outsider(name) => json!({ "number": null, "name": name, "team": null }),
        };
        event.into_iter().map(|id| self.figure_json(id, winner)).fold(named, merged)
    }
}

fn award_json(view: &View, contest: Contest, award: &Award) -> Value {
    let winners = award.takers.iter().map(|taker| {
        let holders = taker
            .shares
            .iter()
            .map(|(id, amount)| json!({ "player": view.pool.player(*id), "amount": amount }));
        merged(contender_json(view, contest, &taker.who), json!({ "holders": holders.collect::<Value>() }))
    });
    json!({
        "place": award.place, "each_pays": award.purse.each_pays, "from_pot": award.purse.pot,
        "winners": winners.collect::<Value>(),
    })
}

fn contender_json(view: &View, contest: Contest, who: &Contender) -> Value {
    match who {
        Contender::Listed(winner) => view.winner_json(contest.event(), winner),
        Contender::Hand(player) => json!({ "player": view.pool.player(*player) }),
    }
}
