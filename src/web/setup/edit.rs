//! Corrects a pool before its lock.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Request, State};
use axum::response::Response;

use super::{Part, list, page, understand};
use crate::name::Name;
use crate::pool::Fact;
use crate::store::Role;
use crate::web::organiser::{read_form, redirect};
use crate::web::typed::Typed;
use crate::web::{App, Fault, Visitor, site};

fn target(token: &str) -> String {
    site::path(Role::Organiser, token) + "/edit"
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let pool = app.load(Role::Organiser, &token)?;
        pool.need_open()?;
        let (setup, mut typed) = (&pool.setup, Typed::default());
        page::defaults(&mut typed);
        typed.set("bets", "keep".to_owned());
        typed.set("title", setup.title.to_string());
        typed.set("players", setup.players.iter().map(Name::to_string).collect::<Vec<String>>().join("\n"));
        typed.set("top-tiers", setup.last_tier.map(|tier| tier.0.to_string()).unwrap_or_default());
        typed.set("currency", setup.rules.currency.code().to_owned());
        typed.set("banker", setup.rules.banker.as_deref().unwrap_or_default().to_owned());
        Ok(page::draw(language, &target(&token), &typed, true, None))
    })
    .await
}

pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
    request: Request,
) -> Result<Response, Fault> {
    let mut typed = read_form(&app, &token, request).await?;
    app.work(move |app| {
        let (key, desk) = (app.open(Role::Organiser, &token)?.pool, site::path(Role::Organiser, &token));
        list::keep_upload(&mut typed);
        let request = typed.fingerprint(&token);
        if typed.given("seen").is_some() && app.store().answered(&request)?.is_some() {
            return Ok(redirect(&desk));
        }
        let current = app.store().load(key)?;
        let mut outcome = understand(&typed, Some(&current.setup));
        if let (Ok(understood), "save") = (&outcome, typed.text("step")) {
            let request = typed.given("seen").map(|_| request.as_str());
            match app.store().write(key, request, |_, _| Ok(Fact::Edited(understood.pool.setup.clone()))) {
                Ok(change) if change.entry().is_none() => return Ok(redirect(&desk)),
                Ok(change) => return Ok(redirect(&format!("{desk}?done={}", change.after.entries().len()))),
                Err(fault) => outcome = Err(vec![(Part::Whole, fault.into())]),
            }
        }
        typed.set("seen", current.entries().len().to_string());
        Ok(page::draw(language, &target(&token), &typed, true, Some(&outcome)))
    })
    .await
}
