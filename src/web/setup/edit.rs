//! Corrects a pool before its lock.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Request, State};
use axum::response::Response;

use super::{Part, is_only_redrawn, list, page, players, present, understand};
use crate::pool;
use crate::store::Role;
use crate::web::live::Deed;
use crate::web::organiser::{admit, redirect};
use crate::web::stale::{self, Written};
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
        present::fill(&mut typed, &setup.rules);
        typed.set("seen", pool.entries().len().to_string());
        typed.set("title", setup.title.to_string());
        typed.set("players", players::written(&pool));
        typed.set("top-tiers", setup.last_tier.map(|tier| tier.0.to_string()).unwrap_or_default());
        Ok(page::draw(language, &target(&token), &typed, Some(&pool), None))
    })
    .await
}

pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
    request: Request,
) -> Result<Response, Fault> {
    admit(&app, &token).await?;
    let mut typed = app.read_form(request).await?;
    app.work(move |app| {
        let (key, desk) = (app.open(Role::Organiser, &token)?.pool, site::path(Role::Organiser, &token));
        list::keep_upload(&mut typed);
        let (current, saving) = (app.store().load(key)?, typed.text("step") == "save");
        if is_only_redrawn(&typed) {
            return Ok(page::draw(language, &target(&token), &typed, Some(&current), None));
        }
        let mut outcome = understand(&typed, Some(&current));
        // A repeat is not read again, since an entrant can be taken off the list only once.
        let repeated = saving && app.store().answered(&typed.fingerprint(&token))?.is_some();
        if repeated
            || saving && outcome.as_ref().is_ok_and(|understood| !understood.differs_from_review(&typed))
        {
            let edit = outcome.as_ref().map(|understood| understood.edit.clone()).unwrap_or_default();
            match stale::write(app, key, &token, &typed, &pool::Request::Edit(Box::new(edit)), language) {
                Ok(Written::Unchanged(_)) => return Ok(redirect(&desk)),
                Ok(Written::Entry(entry)) => {
                    return Ok(redirect(&(desk + &app.banners.leave(&token, Deed::Entry(entry)))));
                }
                // The review has shown the change, so only news is left to ask about.
                Ok(Written::Asked(question)) => {
                    let fault = question
                        .unseen
                        .map_or(Fault::BadForm, |entry| Fault::FormOutOfDate { entry: entry.0 });
                    outcome = Err(vec![(Part::Whole, fault)]);
                }
                Err(fault) => outcome = Err(vec![(Part::Whole, fault)]),
            }
            // The refusal shows what was missed, so the next try may go ahead.
            typed.set("seen", current.entries().len().to_string());
        }
        Ok(page::draw(language, &target(&token), &typed, Some(&current), Some(&outcome)))
    })
    .await
}
