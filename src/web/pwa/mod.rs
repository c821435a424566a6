//! What makes the site behave as an app on a phone. docs/first-pool.md describes it.

mod import;
mod manifest;
mod offline;
pub mod paste;
pub mod preview;
pub mod times;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;

use super::App;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/manifest/{language}", get(manifest::shared))
        .route("/j/{token}/manifest/{language}", get(manifest::of_link))
        .route("/m/{token}/manifest/{language}", get(manifest::of_link))
        .route("/o/{token}/manifest/{language}", get(manifest::of_link))
        .route("/p/{token}/manifest/{language}", get(manifest::of_link))
        .route("/worker.js", get(offline::worker))
        .route("/offline/{language}", get(offline::page))
        .route(paste::PATH, get(paste::show).post(paste::submit))
        .route(import::PATH, get(import::show).post(import::submit))
        .route("/o/{token}/moved", get(import::landing))
}
