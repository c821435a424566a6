//! Starts a pool: the form, then what was understood, then the organiser's link.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};

use super::{Part, Understood, is_only_redrawn, link, page, players, understand};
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
    headers: HeaderMap,
) -> Result<Response, Fault> {
    if !key::may_create(&app, &headers) {
        return Ok(key::first_page(language));
    }
    let mut typed = FormData::default();
    page::defaults(&mut typed);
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
        typed.absorb_upload("list");
        typed.absorb_choice();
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
                page::draw(visitor.language, PATH, typed, None, Some(&Err(vec![(Part::Bets, fault)])))
            }
        })
    });
    Ok((std::mem::take(response.headers_mut()), page.await?).into_response())
}

fn answer(app: &App, visitor: &Visitor, mut typed: FormData) -> Response {
    if is_only_redrawn(&typed) {
        return page::draw(visitor.language, PATH, typed, None, None);
    }
    let mut outcome = understand_anew(&mut typed);
    if let (Ok(understood), "save") = (&outcome, typed.text("step"))
        && !understood.differs_from_review(&typed)
    {
        let created = create(app, visitor, understood.pool.clone(), &typed, PATH);
        match created.and_then(|token| {
            link::follow(app, app.open(Role::Organiser, &token)?.pool, &typed).map(|()| token)
        }) {
            Ok(token) => {
                let tab = if players::asks_for_joining(&typed) { "/people" } else { "" };
                return redirect(&(site::path(Role::Organiser, &token) + tab));
            }
            Err(fault) => outcome = Err(vec![(Part::Whole, fault)]),
        }
    }
    page::draw(visitor.language, PATH, typed, None, Some(&outcome))
}

/// The usual bets are a race's, so on its first reading a file of fixtures makes them a cup's.
fn understand_anew(typed: &mut FormData) -> Result<Understood, Vec<(Part, Fault)>> {
    link::check_key(typed).map_err(|fault| vec![(Part::Bets, fault)])?;
    let understood = understand(typed, None)?;
    let is_first = typed.given("reviewed").is_none() && typed.text("step") != "save";
    if !is_first || typed.text("bets") != "classic" || understood.pool.setup.fixtures.is_empty() {
        return Ok(understood);
    }
    typed.set("bets", "cup".to_owned());
    understand(typed, None)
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
