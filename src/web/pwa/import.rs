//! Brings a pool from another server by its record, and says what the record leaves behind.

use std::sync::Arc;

use askama::Template;
use axum::Extension;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use crate::pool::EntryNumber;
use crate::report::View;
use crate::store::Role;
use crate::system::random_hex;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, Form, FormField};
use crate::web::hosting::site;
use crate::web::http::key;
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::live::{Deed, Live};
use crate::web::{App, Fault, Visitor, pages, setup};
use crate::words::{Language, say};
use crate::{record, system};

pub const PATH: &str = "/import";
/// What the landing page collects any corrections by.
const ARRIVED: Deed = Deed::Entry(EntryNumber(1));

#[derive(Template)]
#[template(path = "pwa/moved.html")]
struct Landing<'a> {
    frame: Frame,
    view: &'a View<'a>,
    notes: Vec<String>,
    path: String,
    link: String,
    message: String,
    local: bool,
}

fn form(language: Language, once: &str) -> Form {
    Form::new("import", language)
        .with(FormField::new("file", Control::File))
        .with(FormField::area("record", 4))
        .with(FormField::hidden("once", once))
        .posting_to(PATH)
}

fn page(form: Form, fault: Option<&Fault>) -> Response {
    pages::single_form(say!(form.language, "import-heading"), form, fault)
}

pub async fn show(Extension(Visitor { language, .. }): Extension<Visitor>) -> Result<Response, Fault> {
    Ok(page(form(language, &random_hex::<16>()?), None))
}

pub async fn submit(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    request: Request,
) -> Result<Response, Fault> {
    let sender = visitor.clone();
    key::form(&app, &visitor, request, PATH, move |app, typed| {
        Ok(match bring(app, &sender, &typed) {
            Ok(token) => Redirect::to(&(site::path(Role::Organiser, &token) + "/moved")).into_response(),
            Err(fault) => refused(sender.language, typed, &fault),
        })
    })
    .await
}

/// Returns the organiser's token.
fn bring(app: &App, visitor: &Visitor, typed: &FormData) -> Result<String, Fault> {
    let (pasted, held) = (typed.given("record").map(str::as_bytes), typed.workbook());
    let bytes = typed.upload().or(pasted).or(held.as_deref()).ok_or(Fault::FormNeedsTable)?;
    record::check_size(bytes)?;
    let (pool, corrections) = record::verify(bytes)?.pool()?;
    let notes =
        (!corrections.is_empty()).then(|| View::new(&pool, visitor.language).record_notes(&corrections));
    let token = setup::new::create(app, visitor, *pool, typed, PATH)?;
    if let Some(notes) = notes {
        app.banners.leave_with(&token, ARRIVED, notes);
    }
    Ok(token)
}

/// A browser never refills a file box, so the form carries the file's bytes.
fn refused(language: Language, mut typed: FormData, fault: &Fault) -> Response {
    typed.hold_workbook("record");
    let mut form = form(language, typed.text("once"));
    form.refuse(&typed, fault);
    if typed.given("workbook").is_some() {
        form.hint = Some(say!(language, "import-file-kept"));
    }
    if matches!(fault, Fault::FormNeedsTable) {
        form.error = Some(say!(language, "import-needs-record"));
    }
    page(form, Some(fault))
}

pub async fn landing(
    State(app): State<Arc<App>>,
    Extension(Visitor { language, site, .. }): Extension<Visitor>,
    Path(token): Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        let access = app.open(Role::Organiser, &token)?;
        let pool = app.snapshot(access)?;
        let view = View::for_page(&pool, language);
        let token_of = |role| app.reader().token(access.pool, role);
        let players = token_of(Role::Player)?;
        let mut message = vec![
            say!(language, "moved-message", title = pool.setup.title),
            language.link(&site.link(Role::Player, &players)),
        ];
        if pool.need_joining(system::now()).is_ok() {
            message.extend([
                String::new(),
                say!(language, "moved-message-join"),
                language.link(&site.link(Role::Join, &token_of(Role::Join)?)),
            ]);
        }
        let live = Live::new(Role::Organiser, &token, "/moved", None);
        let page = Landing {
            notes: app.banners.collect(&token, ARRIVED).unwrap_or_else(|| view.record_notes(&[])),
            path: live.link.clone(),
            frame: Frame::of(language, &pool).following(live).beside(&players),
            view: &view,
            link: site.link(Role::Organiser, &token),
            message: message.join("\n"),
            local: site.is_loopback(),
        };
        Ok(respond(StatusCode::OK, &page))
    })
    .await
}
