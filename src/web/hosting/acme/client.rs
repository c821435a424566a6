//! Gives the ACME library the program's own HTTP client, with its roots, its proxy and its limits.

use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::http::{Method, Request, Response};
use http_body_util::BodyExt;
use instant_acme::{BodyWrapper, BytesResponse, Error, HttpClient};
use jiff::Timestamp;
use url::Url;

use crate::net::{AddressReach, NetError, OutboundCall};
use crate::system::{self, later};
use crate::web::app::locked;

const REPLY_BYTES: usize = 1 << 20;
const TIME: Duration = Duration::from_secs(30);
const LONGEST_PAUSE: i64 = 7 * 24 * 3600;

/// It blocks, so it needs a runtime of its own.
#[derive(Clone, Default)]
pub struct AuthorityClient(pub Arc<Mutex<Trouble>>);

/// What the library's errors leave out.
#[derive(Default)]
pub struct Trouble {
    pub unreachable: Option<NetError>,
    /// Until when a refusal asked to be left alone.
    pub retry_after: Option<Timestamp>,
}

impl AuthorityClient {
    async fn send(self, request: Request<BodyWrapper<Bytes>>) -> Result<BytesResponse, Error> {
        let (head, body) = request.into_parts();
        let Ok(body) = body.collect().await.map(|body| body.to_bytes());
        let url = Url::parse(&head.uri.to_string()).map_err(|cause| Error::Other(cause.into()))?;
        let mut call = OutboundCall::new(&url, AddressReach::Anywhere, REPLY_BYTES, TIME);
        call.is_head = head.method == Method::HEAD;
        call.json = str::from_utf8(&body).ok().filter(|_| head.method == Method::POST);
        call.json_type = "application/jose+json";
        let reply = call.send().map_err(|failed| {
            locked(&self.0).unreachable = Some(failed.cause);
            Error::Str("no reply")
        })?;
        if let (400.., Some(seconds)) = (reply.status, reply.retry_after(system::now())) {
            locked(&self.0).retry_after = Some(later(system::now(), seconds.min(LONGEST_PAUSE)));
        }
        let mut response = Response::builder().status(reply.status).body(Body::from(reply.body))?;
        *response.headers_mut() = reply.headers;
        Ok(response.into())
    }
}

impl HttpClient for AuthorityClient {
    fn request(
        &self,
        request: Request<BodyWrapper<Bytes>>,
    ) -> Pin<Box<dyn Future<Output = Result<BytesResponse, Error>> + Send>> {
        Box::pin(self.clone().send(request))
    }
}
