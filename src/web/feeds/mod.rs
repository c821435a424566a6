//! Feeds and chat addresses: the organiser's page, and the work that they give the server.

use std::sync::Arc;

use axum::Router;

use super::App;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
}

/// The server's settings for feeds and chat addresses.
#[derive(Clone, clap::Args)]
#[group(skip)]
pub struct Options {}

/// What the requests and the poller share.
pub struct Feeds;

impl Feeds {
    pub fn new(_: Options) -> Self {
        Self
    }
}

pub fn start(_: std::sync::Weak<App>) {}
