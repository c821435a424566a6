//! The lists that the players' page cuts short, each with a search and a page at a time.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::pieces::PlayerTable;
use super::scene::{self, Scene};
use crate::name::Name;
use crate::pool::Payment;
use crate::report::Credits;
use crate::report::credits::Popularity;
use crate::report::{HistoryLine, Standing};
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::pagination::{Paged, Pagination};
use crate::web::{App, Fault, Visitor};

enum List<'a> {
    Table(Paged<Standing<'a>>),
    /// Before there are hands: each name, with its group's heading.
    Players(Paged<(String, &'a Name)>),
    Entrants(Paged<Popularity<'a>>),
    Payments(String, Paged<Payment>),
    History(Paged<HistoryLine>),
}

#[derive(Template)]
#[template(path = "pool/list.html")]
struct ListPage<'a> {
    frame: Frame,
    scene: &'a Scene<'a>,
    window: &'a Pagination,
    list: List<'a>,
}

impl ListPage<'_> {
    fn table<'p>(&'p self, rows: &'p Paged<Standing<'p>>) -> PlayerTable<'p> {
        PlayerTable::new(&self.frame, self.scene, &rows.rows)
    }
}

type Asked = (State<Arc<App>>, Extension<Visitor>, Path<String>);

async fn show(
    (State(app), Extension(visitor), Path(token)): Asked,
    suffix: &'static str,
    list: for<'a> fn(&Scene<'a>, &Pagination) -> Result<List<'a>, Fault>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        scene::draw(app, &visitor, &token, suffix, |frame, scene| {
            let window = &visitor.window;
            Ok(match list(scene, window)? {
                List::Table(found) if found.total == 1 => {
                    Redirect::to(&scene.player_link(&found.rows[0]).unwrap_or_default()).into_response()
                }
                list => respond(StatusCode::OK, &ListPage { frame, scene, window, list }),
            })
        })
    })
    .await
}

pub async fn table(asked: Asked) -> Result<Response, Fault> {
    show(asked, "/table", |Scene { view, table, .. }, window| {
        if view.pool.is_under_way() {
            return Ok(List::Table(window.cut(table.iter().filter(|row| window.wants(row.player)).cloned())));
        }
        let groups = scene::roll(view, window).into_iter();
        let rows = groups.flat_map(|(group, names)| names.into_iter().map(move |name| (group.clone(), name)));
        Ok(List::Players(window.cut(rows)))
    })
    .await
}

pub async fn entrants(asked: Asked) -> Result<Response, Fault> {
    show(asked, "/entrants", |scene @ Scene { view, .. }, window| {
        scene.need_hands()?;
        let is_wanted = |row: &Popularity| {
            let (team, language) = (row.entrant.team.as_deref().unwrap_or_default(), view.language);
            window.wants(&format!(
                "{} {team} {} {}",
                row.entrant,
                language.entrant(row.entrant),
                language.team(team)
            ))
        };
        Ok(List::Entrants(window.cut(Credits::of(view).popularity().into_iter().filter(is_wanted))))
    })
    .await
}

pub async fn payments(asked: Asked) -> Result<Response, Fault> {
    show(asked, "/payments", |Scene { view, .. }, window| {
        let settlement = view.pool.settlement(&view.books);
        let summary = view.settlement_summary(&settlement);
        let lines = settlement.transfers.into_iter().filter(|line| scene::concerns(view, window, line));
        Ok(List::Payments(summary, window.cut(lines)))
    })
    .await
}

pub async fn history(asked: Asked) -> Result<Response, Fault> {
    show(asked, "/history", |Scene { view, .. }, window| Ok(List::History(scene::history_in(view, window))))
        .await
}
