//! What makes the site behave as an app on a phone.

pub mod times;

use std::sync::Arc;

use axum::Router;

use super::App;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
}
