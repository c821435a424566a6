//! Starts a pool: the occasion, the game, the form, then what was understood, then the organiser's link.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{RawQuery, Request, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};

use super::way::{self, WayToPlay};
use super::{Part, is_only_redrawn, link, page, players, tidy, understand};
use crate::games::Game;
use crate::name::Name;
use crate::pool::Pool;
use crate::store::Role;
use crate::system::random_hex;
use crate::web::forms::data::FormData;
use crate::web::hosting::site;
use crate::web::http::key;
use crate::web::organiser::redirect;
use crate::web::{App, Fault, Visitor};

const PATH: &str = "/new";

pub async fn show(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, .. }): Extension<Visitor>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<Response, Fault> {
    if !key::may_create(&app, &headers) {
        return Ok(key::first_page(language));
    }
    let (asked, mut typed) = (way::fields_of(&query.unwrap_or_default()), FormData::default());
    let Some(way) = WayToPlay::named(&asked) else { return Ok(way::ask(language, way::occasion(&asked))) };
    way.apply(&mut typed)?;
    typed.set("once", random_hex::<16>()?);
    Ok(page::draw(language, PATH, typed, None, None))
}

pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
) -> Result<Response, Fault> {
    let sender = visitor.clone();
    let mut response = key::form(&app, &visitor, request, PATH, move |app, mut typed| {
        tidy(&mut typed)?;
        app.held_keys.exchange(&mut typed);
        Ok(if link::is_due(&typed) { Extension(typed).into_response() } else { answer(app, &sender, typed) })
    })
    .await?;
    // A form that has been let in and needs its link fetched comes back, so that no page waits on that host.
    let Some(mut typed) = response.extensions_mut().remove::<FormData>() else { return Ok(response) };
    let fetched = link::fetch(&app, &visitor, &mut typed).await;
    let page = app.work(move |app| {
        Ok(match fetched {
            Ok(()) => answer(app, &visitor, typed),
            Err(fault) => {
                page::draw(visitor.language, PATH, typed, None, Some(&Err(vec![(Part::List, fault)])))
            }
        })
    });
    Ok((std::mem::take(response.headers_mut()), page.await?).into_response())
}

fn answer(app: &App, visitor: &Visitor, typed: FormData) -> Response {
    if is_only_redrawn(&typed) {
        return page::draw(visitor.language, PATH, typed, None, None);
    }
    let source = link::check_key(&typed).and(link::edition(&typed)).and_then(|_| link::source(app, &typed));
    let mut outcome = match &source {
        Ok(_) => understand(&typed, None, visitor.language),
        Err(fault) => Err(vec![(Part::List, fault.clone())]),
    };
    if let (Ok(understood), Ok(source), "save") = (&outcome, source, typed.text("step"))
        && !understood.differs_from_review(&typed)
    {
        let pool = &understood.pool;
        let awaits_people =
            pool.setup.people.joining.is_some() && matches!(pool.rules().game(), Game::Sweepstake);
        let tab = if awaits_people || players::asks_for_joining(&typed) { "/people" } else { "" };
        let created = create(app, visitor, pool.clone(), &typed, PATH).and_then(|token| {
            link::follow(app, app.open(Role::Organiser, &token)?.pool, source).map(|()| token)
        });
        match created {
            Ok(token) => return redirect(&(site::path(Role::Organiser, &token) + tab)),
            Err(fault) => outcome = Err(vec![(Part::Whole, fault)]),
        }
    }
    page::draw(visitor.language, PATH, typed, None, Some(&outcome))
}

/// It ends in random letters, so that starting a pool says nothing of which others exist.
pub fn name_for(title: &Name) -> Result<Name, Fault> {
    Ok(Name::parse(&format!("{}-{}", site::slug(title), random_hex::<4>()?))?)
}

/// Returns the organiser's token.
pub fn create(
    app: &App,
    visitor: &Visitor,
    mut pool: Pool,
    typed: &FormData,
    scope: &str,
) -> Result<String, Fault> {
    pool.name = name_for(&pool.setup.title)?;
    // A repeat is answered with the link, so only a form that holds a secret may count as one.
    let request = (typed.text("once").len() >= 32).then(|| typed.fingerprint(scope));
    let key =
        app.start_pool(visitor, request.as_deref(), |store| Ok(store.create(&pool, request.as_deref())?))?;
    Ok(app.reader().token(key, Role::Organiser)?)
}
