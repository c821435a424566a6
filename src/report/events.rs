//! An event's result: who won, who holds them, and what changes hands.

use std::collections::BTreeMap;

use super::View;
use super::words::say;
use crate::draw::PlayerId;
use crate::money::Amount;
use crate::pool::Winner;
use crate::pool::books::{Award, Status, Taker, Tiebreak};
use crate::pool::rules::{EventId, Purse};

pub struct EventReport {
    pub name: String,
    pub places: Vec<PlaceReport>,
    /// Whatever else explains the money: no winner, a roll-over, a tiebreak, an open place.
    pub notes: Vec<String>,
}

pub struct PlaceReport {
    /// Empty where the event has one place.
    pub place: String,
    /// The winners, each with their holders.
    pub who: String,
    /// Empty where no money moves.
    pub money: String,
}

impl EventReport {
    /// A heading, then indented lines.
    pub fn lines(&self) -> Vec<String> {
        let mut lines = vec![self.name.clone()];
        let mut notes = self.notes.iter();
        match self.places.as_slice() {
            [] => lines[0].extend(notes.next().map(|note| format!(": {note}"))),
            [only] if only.place.is_empty() => {
                lines[0] += &format!(": {}", only.who);
                lines.extend((!only.money.is_empty()).then(|| format!("  {}", only.money)));
            }
            places => {
                for place in places {
                    lines.push(format!("  {} {}", place.place, place.who));
                    lines.extend((!place.money.is_empty()).then(|| format!("    {}", place.money)));
                }
            }
        }
        lines.extend(notes.map(|note| format!("  {note}")));
        lines
    }
}

impl View<'_> {
    /// The events that have a result, in the rules' order.
    pub fn results(&self) -> Vec<EventReport> {
        self.pool.results.keys().map(|id| self.event(*id)).collect()
    }

    pub fn event(&self, id: EventId) -> EventReport {
        let several = self.pool.rules().event(id).prizes.len() > 1;
        let place = |award: &Award| PlaceReport {
            place: if several { say!(self.language, "place", place = award.place) } else { String::new() },
            who: award.takers.iter().map(|taker| self.taker(id, taker)).collect::<Vec<String>>().join(" = "),
            money: self.award_money(award),
        };
        let places = self.books.event(id).awards.iter().map(place).collect();
        let mut notes = self.event_notes(id);
        if let Some(was) = self.pool.results.get(&id).and_then(|result| result.overturned.as_ref()) {
            notes.push(say!(self.language, "event-corrected", was = self.outcome(self.pool, Some(id), was)));
        }
        EventReport { name: self.event_name(id), places, notes }
    }

    pub(super) fn winner(&self, event: EventId, winner: &Winner) -> String {
        match winner {
            Winner::Team(team) if !team.contains(char::is_alphabetic) => {
                say!(self.language, "team-numbered", team = team)
            }
            _ => self.pool.label_in(event, winner),
        }
    }

    fn taker(&self, event: EventId, taker: &Taker) -> String {
        let who = self.winner(event, &taker.winner);
        let holders = self.language.some(taker.shares.iter().map(|(player, _)| self.pool.player(*player)));
        match (taker.disqualified, taker.shares.is_empty()) {
            (true, _) => say!(self.language, "taker-disqualified", who = who),
            (_, true) => say!(self.language, "taker-unheld", who = who),
            _ => say!(self.language, "taker-held", who = who, holders = holders),
        }
    }

    fn award_money(&self, award: &Award) -> String {
        if award.purse == Purse::default() || award.shares().next().is_none() {
            return String::new();
        }
        let mut gains: BTreeMap<PlayerId, Amount> = BTreeMap::new();
        for (player, amount) in award.shares() {
            *gains.entry(player).or_insert(-award.purse.each_pays) += amount;
        }
        let others = self.pool.setup.players.len() - gains.len();
        let gains = self
            .language
            .some(gains.iter().map(|(id, gain)| format!("{} {}", self.pool.player(*id), self.signed(*gain))));
        if award.purse.each_pays.is_positive() && others > 0 {
            say!(self.language, "award-each-pays", gains = gains, each = self.money(award.purse.each_pays))
        } else if award.purse.pot.is_positive() {
            say!(self.language, "award-from-pot", gains = gains)
        } else {
            gains
        }
    }

    pub(super) fn event_notes(&self, id: EventId) -> Vec<String> {
        let (scored, language) = (self.books.event(id), self.language);
        let mut notes: Vec<String> = Vec::new();
        notes.extend(match scored.status {
            Status::Decided => None,
            Status::ToCome => Some(say!(language, "event-to-come")),
            Status::OpenFrom(1) => Some(say!(language, "event-open-winner")),
            Status::OpenFrom(place) => {
                Some(say!(language, "event-open", place = say!(language, "place", place = place)))
            }
            Status::Void => Some(say!(language, "event-void")),
            Status::RolledOver(next) => {
                Some(say!(language, "event-rolled-over", next = self.event_name(next)))
            }
            Status::Cancelled => Some(say!(language, "event-cancelled")),
        });
        if scored.carried != Purse::default() {
            let amount = self.money(scored.carried.total(self.pool.setup.players.len()));
            notes.push(say!(language, "event-carried", amount = amount));
        }
        for award in scored.awards.iter().filter(|_| self.books.has_money) {
            for taker in award.takers.iter().filter(|taker| taker.shares.is_empty()) {
                let who = self.winner(id, &taker.winner);
                notes.push(match award.rolled_to.filter(|_| !taker.disqualified) {
                    Some(next) => {
                        say!(language, "prize-rolled-over", who = who, next = self.event_name(next))
                    }
                    None => say!(language, "prize-void", who = who),
                });
            }
        }
        for winner in &scored.passed_over {
            notes.push(if self.pool.field.is_disqualified(winner, id) {
                say!(language, "passed-over-disqualified", who = self.winner(id, winner))
            } else {
                say!(language, "passed-over-unheld", who = self.winner(id, winner))
            });
        }
        notes.extend(scored.tiebreaks.iter().map(|game| self.tiebreak(id, game)));
        notes
    }

    pub(super) fn tiebreak(&self, event: EventId, game: &Tiebreak) -> String {
        let seats = self.language.and(game.seats.iter().map(|seat| self.winner(event, seat)));
        let place = say!(self.language, "place", place = game.place);
        say!(
            self.language,
            "tiebreak",
            seats = seats,
            place = place,
            winner = self.winner(event, &game.winner),
            seed = game.seed
        )
    }
}
