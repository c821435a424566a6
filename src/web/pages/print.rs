//! Paper: a ticket for each player, and a sheet for the wall.

use std::collections::HashSet;
use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;

use super::scene::{self, Scene};
use crate::name::Name;
use crate::pool::{Party, Payment};
use crate::report::Rounds;
use crate::report::SlotReports;
use crate::report::games::slots::SlotReport;
use crate::report::hands::PlayerHand;
use crate::report::{EventReport, Standing, View};
use crate::system;
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::pagination::{Paged, Pagination};
use crate::web::{App, Fault, Visitor};
use crate::words::{Moment, say};

/// The players in one print. A larger pool is printed in parts.
const PLAYERS: usize = 200;

#[derive(Template)]
#[template(path = "print.html")]
struct PrintedPage<'a> {
    frame: Frame,
    scene: &'a Scene<'a>,
    view: &'a View<'a>,
    window: &'a Pagination,
    standings: Paged<Standing<'a>>,
    /// Of the same players.
    hands: Vec<PlayerHand<'a>>,
    tickets: bool,
}

impl PrintedPage<'_> {
    fn dated(&self) -> String {
        say!(self.view.language, "web-as-it-stood", time = Moment::Exact(system::now()))
    }

    /// A race of points has too many to list, so only the latest day's are.
    fn results(&self) -> Vec<EventReport> {
        if self.view.pool.is_cup() {
            return self.view.cup_prizes();
        }
        self.view.today().map_or_else(|| self.view.results(), |today| self.view.day_results(&today.day))
    }

    /// The current round's matches and the questions, each with its result or its deadline.
    fn agenda(&self) -> Vec<(String, Vec<String>)> {
        let view = self.view;
        let line = |slot: &SlotReport| {
            let parts = [view.predicted().heading(slot.timed)].into_iter().chain(slot.status());
            parts.collect::<Vec<String>>().join(" · ")
        };
        let rounds = Rounds::of(view)
            .current()
            .map(Some)
            .into_iter()
            .chain(self.scene.has_questions().then_some(None));
        rounds
            .map(|it| {
                (
                    view.day_name(&Rounds::of(view).day_of(it)),
                    SlotReports::of(view).in_round(it).iter().map(line).collect(),
                )
            })
            .collect()
    }

    /// A payment is printed in the part that has its payer, or else its payee.
    fn is_printed(&self, payment: &Payment) -> bool {
        let player = [&payment.from, &payment.to].into_iter().find_map(|party| match party {
            Party::Player(name) => Some(name),
            Party::Pot | Party::Charity => None,
        });
        player.is_none_or(|name| self.standings.rows.iter().any(|row| row.player == name))
    }
}

pub async fn tickets(
    app: State<Arc<App>>,
    visitor: Extension<Visitor>,
    token: Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| paper(app, &visitor, &token, true)).await
}

pub async fn sheet(
    app: State<Arc<App>>,
    visitor: Extension<Visitor>,
    token: Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| paper(app, &visitor, &token, false)).await
}

fn paper(app: &App, visitor: &Visitor, token: &str, tickets: bool) -> Result<Response, Fault> {
    scene::draw(app, visitor, token, if tickets { "/tickets" } else { "/sheet" }, |frame, scene| {
        let (view, window) = (scene.view, &visitor.window);
        if tickets {
            scene.need_hands()?;
        }
        view.pool.need_dealt()?;
        let mut rows: Vec<Standing> =
            Standing::by_seat(view).into_iter().filter(|row| window.wants(row.player)).collect();
        // The parts of the tickets must not overlap when a result comes between two prints.
        if tickets {
            rows.sort_by_key(|row| row.id);
        }
        let standings = window.cut_to(PLAYERS, rows);
        let printed: HashSet<&Name> = standings.rows.iter().map(|row| row.player).collect();
        let mut hands = view.hands().map(|hands| hands.hands).unwrap_or_default();
        hands.retain(|hand| printed.contains(hand.player));
        Ok(respond(StatusCode::OK, &PrintedPage { frame, scene, view, window, standings, hands, tickets }))
    })
}
