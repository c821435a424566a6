//! The reports and requests as JSON, under a pool's links. docs/scripting.md is the promise that they keep.

mod call;
mod calls;
mod cup;
mod draw;
mod entering;
mod error;
mod feeds;
mod fields;
mod join;
mod links;
mod money;
mod new;
mod person;
mod predict;
mod race;
mod reports;
mod setup;

use std::sync::Arc;

use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderValue, Method, header};
use axum::response::{IntoResponse, Response};
use axum::routing::any;
use axum::{Extension, Router};

pub use error::ApiError;
pub use links::Links;

use super::forms::data::FormData;
use super::http::context::RequestContext;
use super::{App, Fault, Visitor};
use crate::import::{Columns, Offer};
use crate::report::doubts;
use crate::store::Role;
use crate::words::Language;
use call::Call;
use calls::Pace;

const JSON: [(header::HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];
const FOLDERS: [(&str, Role); 4] =
    [("o", Role::Organiser), ("p", Role::Player), ("m", Role::Person), ("j", Role::Join)];

/// Every method and every name comes here, so that the framework never refuses in words of its own.
pub fn routes() -> Router<Arc<App>> {
    let paths = FOLDERS.iter().flat_map(|(folder, role)| {
        ["", "/", "/{*name}"].map(|rest| (format!("/{folder}/{{token}}/api{rest}"), *role))
    });
    let unlinked =
        Router::new().route(new::PATH, any(new::start)).route(new::MENU_PATH, any(new::competitions));
    paths.fold(unlinked, |router, (path, role)| {
        router.route(&path, any(move |app, visitor, request| answer(role, app, visitor, request)))
    })
}

/// Whether a path is a link followed by `/api`, whatever else is wrong with it, or a call that needs no link.
pub fn is_api(path: &str) -> bool {
    path.split('/').nth(3) == Some("api") || [new::PATH, new::MENU_PATH].contains(&path)
}

pub fn refusal(fault: &Fault, language: Language) -> Response {
    let mut reply = doubts::added_to(language.refusal_json(fault, Vec::new()), fault.refusal());
    if let Fault::Import(error) = fault
        && let offers @ [_, ..] = &error.offers(&Columns::default())[..]
    {
        reply["error"]["choices"] = offers.iter().map(Offer::choice).collect();
    }
    let mut response = (fault.status(), JSON, reply.to_string()).into_response();
    if let Fault::Api(ApiError::WrongMethod { method, .. }) = fault {
        response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(method));
    }
    response
}

async fn answer(
    role: Role,
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
) -> Result<Response, Fault> {
    let (head, body) = request.into_parts();
    let mut parts = head.uri.path().splitn(5, '/').skip(2).step_by(2).map(str::to_owned);
    let (token, name) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let known = calls::find(role, &name, &head.method)?;
    let (pool, body) = match head.method {
        Method::POST => {
            // Nothing that is sent to a wrong link is read.
            let token = token.clone();
            let access = app.glance(move |app| app.open(role, &token)).await?;
            let most = if role == Role::Organiser { FormData::LARGE } else { FormData::SMALL };
            (
                Some(access.pool),
                RequestContext::receiving(to_bytes(body, most)).await.map_err(|_| Fault::FormTooLarge)?,
            )
        }
        _ => (None, Bytes::new()),
    };
    let sender = visitor.clone();
    let job = move |app: &App| (known.run)(&Call::new(app, &sender, (role, &token), known, &head, &body)?);
    let reply = match known.pace {
        Pace::Page => app.work(job).await,
        Pace::Download => app.download(job).await,
        Pace::Errand => super::feeds::away(&app, &visitor, pool, job).await,
    };
    Ok((JSON, reply?.0).into_response())
}
