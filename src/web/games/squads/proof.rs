//! After the close: a person's squads as the ticket has them, and the means to check it.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};

use super::{Seat, VERSION, json};
use crate::draw::{Entrant, Ticket, field};
use crate::games::squads;
use crate::pool::{Pool, Refusal};
use crate::report::View;
use crate::store::Role;
use crate::web::http::compressed::Precompressed;
use crate::web::http::person::Person;
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::live::Live;
use crate::web::{App, Fault, Visitor};
use crate::words::say;

#[derive(Template)]
#[template(path = "picking/proof.html")]
struct Page<'a> {
    frame: Frame,
    view: View<'a>,
    link: String,
    ticket: Option<&'a Ticket>,
    squads: Vec<Committed<'a>>,
}

/// A squad with its entrants as they were at the close, whatever has become of them.
struct Committed<'a> {
    seat: Seat<'a>,
    picks: Vec<&'a Entrant>,
    reserves: Vec<&'a Entrant>,
    joker: Option<&'a str>,
    line: &'a str,
}

/// There is none while picks are secret.
fn closed_ticket(pool: &Pool) -> Option<&Ticket> {
    pool.lock.as_ref().filter(|_| pool.is_picked() && pool.is_under_way()).map(|lock| &*lock.ticket)
}

impl<'a> Committed<'a> {
    fn of(seat: Seat<'a>, ticket: &'a Ticket) -> Option<Self> {
        let (pool, start) = (seat.pool, format!("rule squad {}|", field(seat.name())));
        let squad = squads::squad(pool.state(), seat.id)?;
        let mut picks: Vec<&Entrant> = squad.entrants.iter().map(|id| &pool.setup.entrants[id.0]).collect();
        let reserves = picks.split_off(seat.picks.count.min(picks.len()));
        let line = ticket.text().lines().find(|line| line.starts_with(&start))?;
        Some(Self { seat, picks, reserves, joker: squad.joker.as_deref(), line })
    }

    fn data(&self) -> Value {
        let listed = |entrants: &[&Entrant]| -> Vec<Value> {
            let number = |entrant: &Entrant| entrant.number.map(|number| number.to_string());
            entrants
                .iter()
                .map(|one| json!({ "number": number(one), "name": one.name, "team": one.team }))
                .collect()
        };
        json!({
            "player": self.seat.name(),
            "shelf": self.seat.shelf(),
            "line": self.line,
            "picks": listed(&self.picks),
            "reserves": listed(&self.reserves),
            "joker": self.joker.unwrap_or_default(),
        })
    }
}

impl Page<'_> {
    fn version(&self) -> &str {
        &VERSION
    }

    fn heading(&self, squad: &Committed) -> String {
        say!(self.frame.language, "pick-heading", player = squad.seat.name())
    }

    fn data(&self) -> String {
        let language = self.frame.language;
        json(&json!({
            "address": format!("{}/proof/ticket.txt", self.link),
            "commitment": self.ticket.map(Ticket::commitment),
            "squads": self.squads.iter().map(Committed::data).collect::<Vec<Value>>(),
            "words": {
                "unreachable": say!(language, "proof-unreachable"),
                "ticket": [say!(language, "proof-ticket-bad"), say!(language, "proof-ticket-good")],
                "line": [
                    say!(language, "proof-line-bad", player = "{}"),
                    say!(language, "proof-line-good", player = "{}"),
                ],
                "phone": [
                    say!(language, "proof-phone-bad", player = "{}"),
                    say!(language, "proof-phone-good", player = "{}"),
                ],
                "forgotten": say!(language, "proof-phone-none", player = "{}"),
                "chat": [say!(language, "web-failed-seen"), say!(language, "web-checked-seen")],
                "start": say!(language, "proof-chat-start"),
                "short": say!(language, "web-seen-too-short"),
                "unasked": say!(language, "proof-chat-none"),
                "reserves": say!(language, "pick-reserves"),
                "joker": say!(language, "pick-joker"),
            },
        }))
    }
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let person = Person::open(app, &token)?;
        let (seat, ticket) = (Seat::of(&person, &token, None)?, closed_ticket(person.pool()));
        let page = Page {
            frame: Frame::of(language, seat.pool).following(Live::new(Role::Person, &token, "/proof", None)),
            view: View::for_page(seat.pool, language),
            link: seat.link(),
            squads: seat.siblings().into_iter().filter_map(|seat| Committed::of(seat, ticket?)).collect(),
            ticket,
        };
        Ok(respond(StatusCode::OK, &page))
    })
    .await
}

/// Byte for byte what the commitment is the hash of.
pub async fn ticket(
    State(app): State<Arc<App>>,
    Path(token): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let pool = Person::open(app, &token)?.shared;
        squads::rules_of(&pool)?;
        let ticket = Precompressed::text(closed_ticket(&pool).ok_or(Refusal::NotClosed)?.text())?;
        let file = [(header::CONTENT_DISPOSITION, "attachment; filename=\"ticket.txt\"")];
        Ok((file, ticket.answer("text/plain; charset=utf-8", &headers)).into_response())
    })
    .await
}
