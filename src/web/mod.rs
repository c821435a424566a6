//! The same pools in a browser. docs/first-pool.md says what each link allows.

pub mod api;
mod app;
mod caching;
mod cup;
mod fault;
mod feeds;
mod forms;
mod games;
mod hosting;
mod http;
mod jobs;
mod join;
mod layout;
mod mine;
mod organiser;
mod pages;
mod pwa;
mod quotas;
mod setup;

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Router, middleware};

pub use feeds::Options as FeedOptions;
pub use hosting::connection::Entrance;
pub use hosting::public::{Exposure, PublicAddress};
pub use hosting::server::{Listener, Server};
pub use hosting::settings::Settings;
pub use hosting::site::{Site, group_link};
pub use hosting::{acme, tunnel};
pub use http::key::Key;
pub use pages::pool::standalone_page;

use app::App;
use fault::Fault;
use hosting::server;
use http::middleware::Visitor;
use http::{cookies, key};
use jobs::expiry;
use layout::{assets, live};

pub const USUAL_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8327);

/// Nothing under `/p` changes a pool, and nothing under `/o` answers a players' token.
fn routes(app: Arc<App>) -> Router {
    Router::new()
        .route("/", get(pages::home::show))
        .route(cookies::LIST_PATH, get(pages::home::list).post(pages::home::forget))
        .route("/pools/again/{id}", get(pages::shortcuts::again))
        .route("/pools/own/{id}", get(pages::shortcuts::own_page))
        .route("/assets/{file}", get(assets::file))
        .route(organiser::deleted::PATH, get(organiser::deleted::show))
        .route("/dropout", get(pages::dropout::show))
        .route("/key", post(key::enter))
        .route(key::START_PATH, get(key::follow))
        .route("/new", get(setup::new::show).post(setup::new::submit))
        .route("/j/{token}", get(join::show).post(join::submit))
        .route("/j/{token}/stamp", get(join::stamp))
        .route("/m/{token}", get(mine::show).post(mine::submit))
        .route("/m/{token}/stamp", get(mine::stamp))
        .route("/m/{token}/keep", post(expiry::keep))
        .route("/m/{token}/bank/{name}", get(mine::bank_code))
        .route("/p/{token}", get(pages::pool::show))
        .route("/p/{token}/stamp", get(live::players))
        .route("/p/{token}/qr.svg", get(pages::qr_code::image))
        .route("/p/{token}/tickets", get(pages::print::tickets))
        .route("/p/{token}/sheet", get(pages::print::sheet))
        .route("/p/{token}/table", get(pages::lists::table))
        .route("/p/{token}/chances", get(pages::chances::show))
        .route("/p/{token}/chances/{position}", get(pages::chances::supposing))
        .route("/p/{token}/entrants", get(pages::lists::entrants))
        .route("/p/{token}/payments", get(pages::lists::payments))
        .route("/p/{token}/history", get(pages::lists::history))
        .route("/p/{token}/player", get(pages::player::show))
        .route("/p/{token}/entrant/{position}", get(pages::entrant::show))
        .route("/p/{token}/ticket.txt", get(pages::pool::ticket))
        .route("/p/{token}/{file}", get(pages::pool::tab_or_file))
        .route("/o/{token}", get(organiser::show).post(organiser::submit))
        .route("/o/{token}/stamp", get(live::organiser))
        .route("/o/{token}/keep", post(expiry::keep))
        .route("/o/{token}/announced", post(organiser::address::announced))
        .route("/o/{token}/edit", get(setup::edit::show).post(setup::edit::submit))
        .route("/o/{token}/{tab}", get(organiser::show).post(organiser::submit))
        .merge(api::routes())
        .merge(cup::routes())
        .merge(feeds::routes())
        .merge(games::routes())
        .merge(games::predictions::public::routes())
        .merge(pwa::routes())
        .fallback(async || Fault::NoSuchPage)
        .layer(middleware::from_fn_with_state(app.clone(), http::middleware::check))
        .route("/health", get(server::health))
        .with_state(app)
}
