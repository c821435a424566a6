//! Requests, in short.

use crate::draw::Bib;
use crate::pool::rows::RankedRow;
use crate::pool::{Giving, Request};

pub fn result(event: &str, places: &[String]) -> Request {
    Request::Result { event: event.into(), places: places.into() }
}

pub fn table(event: &str, rows: &[RankedRow]) -> Request {
    Request::Ranking { event: event.into(), rows: rows.into() }
}

pub fn void(event: &str) -> Request {
    Request::Void { event: event.into() }
}

pub fn no_more_finishers(event: &str) -> Request {
    Request::NoMoreFinishers { event: event.into() }
}

pub fn out(who: &[String], from: Option<&str>) -> Request {
    Request::Out { who: who.into(), rows: Vec::new(), from: from.map(Into::into) }
}

pub fn back_in(who: &[String]) -> Request {
    Request::BackIn { who: who.into(), rows: Vec::new() }
}

pub fn disqualification(who: &str, events: &[String]) -> Request {
    Request::Disqualify { who: who.into(), events: events.into() }
}

pub fn substitute(old: &str, new: &str, number: Option<Bib>) -> Request {
    Request::Substitute { old: old.into(), new: new.into(), number }
}

pub fn rename(old: &str, new: &str) -> Request {
    Request::Rename { old: old.into(), new: new.into() }
}

pub fn meaning(text: &str, who: Option<&str>) -> Request {
    Request::Means { text: text.into(), who: who.map(Into::into) }
}

pub fn swap(one: &str, other: &str) -> Request {
    Request::Swap([one, other].map(|entrant| Giving { entrant: entrant.into(), player: None }))
}

pub fn payment(from: &str, to: &str, amount: &str) -> Request {
    Request::Pay { from: from.into(), to: to.into(), amount: amount.into() }
}

pub fn buy_ins(players: &[String]) -> Request {
    Request::PaidIn { players: players.into() }
}

pub fn unlock(reason: &str) -> Request {
    Request::Unlock { reason: reason.into() }
}

pub fn abandon(reason: &str) -> Request {
    Request::Abandon { reason: reason.into() }
}
