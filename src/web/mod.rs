//! The same pools in a browser. docs/browser.md says what each link allows.

mod address;
mod admission;
mod advice;
mod allowances;
pub mod api;
mod app;
mod assets;
mod cache;
mod caller;
mod client;
mod cup;
mod dealer;
mod doubts;
mod expiry;
mod fault;
mod feeds;
mod form;
mod frame;
mod guard;
mod handset;
mod join;
mod key;
mod lanes;
mod live;
mod log;
mod marks;
mod meter;
mod mine;
mod organiser;
mod packed;
mod pages;
mod person;
mod picking;
mod question;
mod rate;
mod remembered;
mod server;
mod settings;
mod setup;
mod shares;
mod site;
mod snapshot;
mod stale;
mod terms;
mod typed;
mod window;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Router, middleware};

pub use feeds::Options as FeedOptions;
pub use key::Key;
pub use pages::pool::standalone_page;
pub use server::Server;
pub use settings::Settings;
pub use site::Site;

use app::App;
use fault::Fault;
use guard::Visitor;

pub const USUAL_ADDRESS: &str = "127.0.0.1:8327";

/// Nothing under `/p` changes a pool, and nothing under `/o` answers a players' token.
fn routes(app: Arc<App>) -> Router {
    Router::new()
        .route("/", get(pages::home::show))
        .route(remembered::LIST_PATH, get(pages::home::list).post(pages::home::forget))
        .route("/assets/{file}", get(assets::file))
        .route("/dropout", get(pages::dropout::show))
        .route("/key", post(key::enter))
        .route("/new", get(setup::new::show).post(setup::new::submit))
        .route("/j/{token}", get(join::show).post(join::submit))
        .route("/j/{token}/stamp", get(join::stamp))
        .route("/m/{token}", get(mine::show).post(mine::submit))
        .route("/m/{token}/stamp", get(mine::stamp))
        .route("/m/{token}/keep", post(expiry::keep))
        .route("/m/{token}/bank/{name}", get(mine::bank_code))
        .route("/p/{token}", get(pages::pool::show))
        .route("/p/{token}/revision", get(pages::pool::revision))
        .route("/p/{token}/stamp", get(live::players))
        .route("/p/{token}/qr.svg", get(pages::qr_code::image))
        .route("/p/{token}/tickets", get(pages::print::tickets))
        .route("/p/{token}/sheet", get(pages::print::sheet))
        .route("/p/{token}/table", get(pages::lists::table))
        .route("/p/{token}/entrants", get(pages::lists::entrants))
        .route("/p/{token}/payments", get(pages::lists::payments))
        .route("/p/{token}/history", get(pages::lists::history))
        .route("/p/{token}/player", get(pages::player::show))
        .route("/p/{token}/entrant/{position}", get(pages::entrant::show))
        .route("/p/{token}/ticket.txt", get(pages::pool::ticket))
        .route("/p/{token}/{file}", get(pages::download::file))
        .route("/m/{token}/pick", get(picking::show).post(picking::submit))
        .route("/m/{token}/pick/state", get(picking::state))
        .route("/m/{token}/proof", get(picking::proof::show))
        .route("/m/{token}/proof/ticket.txt", get(picking::proof::ticket))
        .route("/o/{token}", get(organiser::show).post(organiser::submit))
        .route("/o/{token}/stamp", get(live::organiser))
        .route("/o/{token}/keep", post(expiry::keep))
        .route("/o/{token}/edit", get(setup::edit::show).post(setup::edit::submit))
        .route("/o/{token}/{tab}", get(organiser::show).post(organiser::submit))
        .merge(api::routes())
        .merge(cup::routes())
        .merge(feeds::routes())
        .merge(handset::routes())
        .fallback(async || Fault::NoSuchPage)
        .layer(middleware::from_fn_with_state(app.clone(), guard::check))
        .route("/health", get(server::health))
        .with_state(app)
}
