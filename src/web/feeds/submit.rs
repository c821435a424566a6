//! Takes the forms of the feed's page, and says what came of each.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, Request, State};
use axum::response::{IntoResponse, Redirect, Response};

use super::page::{NEWS, Page, SUFFIX};
use super::{actions, away};
use crate::actions::{SetChat, SetFeed};
use crate::chat::Asked;
use crate::feed::{self, Reviewed};
use crate::pool;
use crate::report::View;
use crate::store::{PoolKey, Role};
use crate::web::forms::data::FormData;
use crate::web::forms::question;
use crate::web::hosting::site;
use crate::web::layout::frame::respond;
use crate::web::layout::live::Live;
use crate::web::{App, Fault, Visitor};
use crate::words::{Language, say};

pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
    request: Request,
) -> Result<Response, Fault> {
    let (language, link) = (visitor.language, token.clone());
    let pool = app.work(move |app| app.open(Role::Organiser, &link)).await?.pool;
    let typed = FormData::read(request, FormData::SMALL).await?;
    let (link, sent) = (token.clone(), typed.clone());
    // The link may have been replaced while this waited.
    let job = move |app: &App| act(app, app.open(Role::Organiser, &link)?.pool, &sent, language);
    let outcome = match typed.text("action") {
        "means" => app.work(job).await,
        _ => away(&app, &visitor, Some(pool), job).await,
    };
    app.work(move |app| match outcome {
        Ok(reply) => {
            let query = app.banners.leave_with(&token, NEWS, reply);
            Ok(Redirect::to(&format!("{}{SUFFIX}{query}", site::path(Role::Organiser, &token)))
                .into_response())
        }
        Err(Fault::Unconfirmed { question }) => Ok(question::page(
            &question,
            language,
            Live::new(Role::Organiser, &token, SUFFIX, None),
            typed,
            None,
        )),
        Err(fault) => Ok(respond(fault.status(), &Page::new(app, &token, language)?.refusing(typed, &fault))),
    })
    .await
}

fn act(app: &App, pool: PoolKey, typed: &FormData, language: Language) -> Result<Vec<String>, Fault> {
    if typed.goes_back() {
        return Ok(Vec::new());
    }
    let (address, key) = (typed.given("feed-address"), typed.given("feed-key"));
    let mut recorded = Vec::new();
    let mut note = |Reviewed { change, .. }| {
        recorded
            .extend(change.iter().flat_map(|change| View::for_page(&change.after, language).reply(change)));
        change.is_some()
    };
    let said = match typed.given("instead").unwrap_or(typed.text("action")) {
        "feed" | "feed-change" => {
            note(actions::set(app, pool, address, key)?);
            say!(language, "feed-saved")
        }
        "feed-anyway" => {
            actions::set_anyway(app, pool, address, key).map(|()| say!(language, "feed-saved"))?
        }
        "feed-off" => app.act(&SetFeed(None)).map(|()| say!(language, "feed-none"))?,
        "fetch" => {
            let was_resting = app.reader().feed(pool)?.as_ref().and_then(actions::rests_until).is_some();
            match note(actions::fetch_now(app, pool)?) {
                true => return Ok(recorded),
                false if was_resting => say!(language, "feed-just-fetched"),
                false => say!(language, "feed-nothing-new"),
            }
        }
        "means" => {
            let named = || typed.given("candidate").or(typed.given("feed-who")).ok_or(Fault::FormNeedsName);
            let who = (!typed.has("nobody")).then(named).transpose()?;
            let request =
                pool::Request::Means { text: typed.raw("name").to_owned(), who: who.map(str::to_owned) };
            app.submit(typed, language, &request)?;
            // Whatever waited for this answer goes in too.
            note(feed::take(&mut app.turn(pool), pool)??);
            say!(language, "feed-answered", name = typed.text("name"))
        }
        action @ ("post-to" | "post-change" | "trial") => {
            let [address, hour, zone, tongue] =
                ["chat-address", "chat-hour", "chat-zone", "chat-language"].map(|name| typed.given(name));
            let asked = Asked { address, hour, zone, language: tongue };
            match actions::post_to(app, pool, &asked, action == "trial")? {
                true => say!(language, "chat-trial-sent"),
                false if action == "trial" => say!(language, "chat-just-posted"),
                false => say!(language, "chat-saved"),
            }
        }
        "post-off" => app.act(&SetChat(None)).map(|()| say!(language, "chat-none"))?,
        _ => return Err(Fault::BadForm),
    };
    Ok([vec![said], recorded].concat())
}
