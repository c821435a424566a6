//! Corrects a pool before its lock, or at any time if it has none.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, RawQuery, Request, State};
use axum::response::Response;

use super::way::{self, WayToPlay};
use super::{Part, appearance, is_only_redrawn, page, players, present, questions, tidy, understand, zone};
use crate::store::Role;
use crate::system::random_hex;
use crate::web::forms::data::FormData;
use crate::web::forms::question;
use crate::web::hosting::site;
use crate::web::layout::live::{Deed, Live};
use crate::web::organiser::{admit, redirect};
use crate::web::{App, Fault, Visitor};
use crate::{actions, pool};

fn target(token: &str) -> String {
    site::path(Role::Organiser, token) + "/edit"
}

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    Path(token): Path<String>,
    RawQuery(query): RawQuery,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let pool = app.load(Role::Organiser, &token)?;
        pool.need_people_open()?;
        let (setup, mut typed) = (&pool.setup, FormData::default());
        appearance::fill(&mut typed, &pool);
        questions::fill(&mut typed, setup);
        present::fill(&mut typed, &setup.rules);
        zone::fill(&mut typed, setup);
        typed.set("seen", pool.entries().len().to_string());
        typed.set("once", random_hex::<8>()?);
        typed.set("title", setup.title.to_string());
        typed.set("players", players::written(&pool));
        typed.set("top-tiers", setup.last_tier.map(|tier| tier.0.to_string()).unwrap_or_default());
        if let Some(way) = WayToPlay::named(&way::fields_of(&query.unwrap_or_default())) {
            way.apply(&mut typed)?;
        }
        Ok(page::draw(language, &target(&token), typed, Some(&pool), None))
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
        let (desk, current) = (site::path(Role::Organiser, &token), app.load(Role::Organiser, &token)?);
        tidy(&mut typed)?;
        if is_only_redrawn(&typed) {
            return Ok(page::draw(language, &target(&token), typed, Some(&current), None));
        }
        let from = app.form_sender(&typed, language)?;
        let mut outcome = understand(&typed, Some(&current), language);
        let is_saving = typed.text("step") == "save" || typed.has("sure");
        // A repeat is not read again, since an entrant can be taken off the list only once.
        let repeat = actions::repeated(&app.reader(), &from.1).map_err(Fault::from).transpose();
        let saved = repeat.or_else(|| {
            let reviewed =
                outcome.as_ref().ok().filter(|read| is_saving && !read.differs_from_review(&typed))?;
            Some(app.run(&from, &pool::Request::Edit(Box::new(reviewed.edit.clone()))))
        });
        match saved {
            Some(Ok(change)) => {
                let news = change.entry().map(|entry| app.banners.leave(&token, Deed::Entry(entry.number)));
                return Ok(redirect(&(desk + &news.unwrap_or_default())));
            }
            Some(Err(Fault::Unconfirmed { question })) => {
                typed.hold_workbook("list");
                return Ok(question::page(
                    &question,
                    language,
                    Live::new(Role::Organiser, &token, "/edit", None),
                    typed,
                    None,
                ));
            }
            Some(Err(fault)) => {
                // Sent again, it is a new wish and no double tap.
                typed.set("once", random_hex::<8>()?);
                outcome = Err(vec![(Part::Whole, fault)]);
            }
            None => {}
        }
        Ok(page::draw(language, &target(&token), typed, Some(&current), Some(&outcome)))
    })
    .await
}
