//! Tells the organiser that the pool's address has changed, or will not last.

use std::sync::Arc;

use askama::Template;
use axum::extract::{Path, State};
use axum::response::Redirect;

use super::people;
use crate::report::View;
use crate::store::{PoolKey, Role};
use crate::web::hosting::site;
use crate::web::layout::frame::Frame;
use crate::web::pwa::paste;
use crate::web::{App, Fault, Visitor};
use crate::words::say;

#[derive(Template)]
#[template(path = "organiser/address.html")]
pub struct AddressNotice {
    frame: Frame,
    path: String,
    /// For the chat, if the pool has moved.
    message: Option<String>,
    is_temporary: bool,
}

pub fn notice(
    app: &App,
    visitor: &Visitor,
    key: PoolKey,
    token: &str,
    view: &View,
) -> Result<AddressNotice, Fault> {
    let (store, site, language) = (app.reader(), &visitor.site, view.language);
    let mut message = None;
    if store.has_moved_to(key, &site.to_string())? {
        let link = language.link(&site.link(Role::Player, &store.token(key, Role::Player)?));
        let news = say!(language, "address-message", title = view.pool.setup.title, link = link);
        // The organiser is never shown the link of someone who joined by themselves.
        let own = say!(language, "address-message-own", link = format!("{site}{}", paste::PATH));
        let parts = [news, own].into_iter().chain(people::invitation(&store, visitor, key, view)?);
        message = Some(parts.collect::<Vec<_>>().join("\n\n"));
    }
    Ok(AddressNotice {
        frame: Frame::new(language, ""),
        path: site::path(Role::Organiser, token),
        message,
        is_temporary: app.public.exposure.is_temporary() && !view.books.is_finished(),
    })
}

pub async fn announced(State(app): State<Arc<App>>, Path(token): Path<String>) -> Result<Redirect, Fault> {
    app.work(move |app| {
        let key = app.open(Role::Organiser, &token)?.pool;
        app.reader().note_move_announced(key)?;
        Ok(Redirect::to(&site::path(Role::Organiser, &token)))
    })
    .await
}
