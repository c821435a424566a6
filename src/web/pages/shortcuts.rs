//! Ways from the players' page to a reader's other links, which that shared page must not hold. They are under
//! the path to which a browser sends the links that it keeps.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};

use super::scene::Scene;
use crate::draw::sha256;
use crate::store::Role;
use crate::web::hosting::site;
use crate::web::http::cookies::{self, LIST_PATH};
use crate::web::layout::frame::{Frame, respond};
use crate::web::{App, Fault, Visitor};
use crate::words::say;

#[derive(Template)]
#[template(path = "pool/again.html")]
struct AskTheOrganiser {
    frame: Frame,
}

/// Names the pool without giving its link away.
fn id_of(players_path: &str) -> String {
    sha256(players_path)[..12].to_owned()
}

impl Scene<'_> {
    /// `again` or `own`. An exported file has neither.
    pub fn shortcut(&self, name: &str) -> Option<String> {
        Some(format!("{LIST_PATH}/{name}/{}", id_of(self.path.as_ref()?)))
    }
}

/// The path of the link to this pool, in this role, that the browser opened last.
fn held_link(app: &App, headers: &HeaderMap, role: Role, id: &str) -> Result<Option<String>, Fault> {
    for held in cookies::links(headers).iter().filter(|held| held.role == role) {
        let Ok(access) = app.open(role, &held.token) else { continue };
        if id_of(&site::path(Role::Player, &app.reader().token(access.pool, Role::Player)?)) == id {
            return Ok(Some(held.path()));
        }
    }
    Ok(None)
}

/// Only an organiser can start the next pool.
pub async fn again(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    Ok(match app.work(move |app| held_link(app, &headers, Role::Organiser, &id)).await? {
        Some(path) => Redirect::to(&format!("{path}/share#form-again")).into_response(),
        None => respond(
            StatusCode::OK,
            &AskTheOrganiser { frame: Frame::new(language, say!(language, "follow-again")) },
        ),
    })
}

pub async fn own_page(
    State(app): State<Arc<App>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Redirect, Fault> {
    let path = app.work(move |app| held_link(app, &headers, Role::Person, &id)).await?;
    Ok(Redirect::to(path.as_deref().unwrap_or(LIST_PATH)))
}
