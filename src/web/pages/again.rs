//! "Play again" on the players' page. Only an organiser can, so it looks among the links that this browser keeps.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Redirect, Response};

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

/// It is under the path to which a browser sends its links, and names the pool without giving it away.
pub fn link(players_path: &str) -> String {
    format!("{LIST_PATH}/again/{}", &sha256(players_path)[..12])
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    app.work(move |app| {
        for held in cookies::links(&headers).iter().filter(|held| held.role == Role::Organiser) {
            let Ok(access) = app.open(Role::Organiser, &held.token) else { continue };
            let players = site::path(Role::Player, &app.reader().token(access.pool, Role::Player)?);
            if link(&players).rsplit('/').next() == Some(&*id) {
                return Ok(Redirect::to(&format!("{}/share#form-again", held.path())).into_response());
            }
        }
        Ok(respond(
            StatusCode::OK,
            &AskTheOrganiser { frame: Frame::new(language, say!(language, "follow-again")) },
        ))
    })
    .await
}
