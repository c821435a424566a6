//! The players' link as an image.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use qrcode::QrCode;
use qrcode::render::svg;

use crate::store::Role;
use crate::web::{App, Fault, Visitor};

pub async fn image(
    State(app): State<Arc<App>>,
    Extension(visitor): Extension<Visitor>,
    Path(token): Path<String>,
) -> Result<Response, Fault> {
    app.work(move |app| {
        app.open(Role::Player, &token)?;
        let code = QrCode::new(visitor.site.link(Role::Player, &token)).map_err(|_| Fault::ServerFailed)?;
        Ok(([(header::CONTENT_TYPE, "image/svg+xml")], code.render::<svg::Color>().build()).into_response())
    })
    .await
}
