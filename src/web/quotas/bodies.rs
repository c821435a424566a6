//! Limits the memory of request and response bodies, which a slow visitor could otherwise fill.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::BoxError;
use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::response::Response;
use hyper::body::{Frame, SizeHint};
use tower_http::timeout::{TimeoutBody, TimeoutError};

use super::budget::{Budget, Reservation};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::http::client::Client;
use crate::web::http::context::RequestContext;

/// How long a body may send nothing.
const STALL: Duration = Duration::from_secs(20);
const LEAST_INCOMING: usize = 32 << 20;
const OUTGOING: usize = 96 << 20;
/// A response up to this size fits in the socket's buffers, and is never refused.
const SMALL_RESPONSE: usize = 256 << 10;
pub const CHUNK_BYTES: usize = 64 << 10;

/// A response extension: the bytes that a body holds in memory, if that differs from its length.
#[derive(Clone, Copy)]
pub struct MemoryUsage(pub usize);

pub struct BodyLimits {
    file_bytes: usize,
    incoming: Arc<Budget>,
    outgoing: Arc<Budget>,
}

impl BodyLimits {
    pub fn new(file_bytes: usize) -> Self {
        let incoming = Budget::new(LEAST_INCOMING.max(3 * FormData::room_for(file_bytes)));
        Self { file_bytes, incoming, outgoing: Budget::new(OUTGOING) }
    }

    /// Reserves memory as bytes arrive, not by `Content-Length`, so a stalled upload blocks no other.
    pub fn receive(&self, request: Request, context: &Arc<RequestContext>) -> Request {
        if request.body().is_end_stream() {
            return request;
        }
        let stated = request.body().size_hint().lower();
        request.map(|body| {
            let incoming = RequestBody {
                body: Box::pin(TimeoutBody::new(STALL, body)),
                context: context.clone(),
                budget: self.incoming.clone(),
                file_bytes: self.file_bytes,
                arrived: 0,
                counted: 0,
            };
            incoming.check_length(stated);
            Body::new(incoming)
        })
    }

    pub fn send(&self, response: Response, client: Client) -> Result<Response, Fault> {
        let length = || usize::try_from(response.body().size_hint().lower()).unwrap_or(usize::MAX);
        let bytes = response.extensions().get().map_or_else(length, |MemoryUsage(bytes)| *bytes);
        if bytes <= SMALL_RESPONSE {
            return Ok(response);
        }
        // Capped, so that an idle server can send a response of any size.
        let reservation = self.outgoing.reserve(client, bytes.min(OUTGOING / 4)).ok_or(Fault::ServerBusy)?;
        Ok(response
            .map(|body| Body::new(ResponseBody { body, rest: Bytes::new(), _reservation: reservation })))
    }
}

type Polled<E> = Poll<Option<Result<Frame<Bytes>, E>>>;

struct RequestBody {
    body: Pin<Box<TimeoutBody<Body>>>,
    context: Arc<RequestContext>,
    budget: Arc<Budget>,
    file_bytes: usize,
    arrived: usize,
    counted: usize,
}

impl RequestBody {
    fn refuse(&self, fault: Fault) {
        self.context.with_state(|state| state.body_error = state.body_error.take().or(Some(fault)));
    }

    fn is_refused(&self) -> bool {
        self.context.with_state(|state| state.body_error.is_some())
    }

    fn check_length(&self, length: u64) {
        if length > FormData::room_for(self.file_bytes) as u64 {
            self.refuse(Fault::UploadTooLarge { megabytes: self.file_bytes >> 20 });
        }
    }

    /// A small form reserves nothing, so it gets through even when uploads have used up the budget.
    fn count(&mut self, bytes: usize) {
        self.arrived += bytes;
        self.check_length(self.arrived as u64);
        if self.arrived <= self.counted.max(FormData::SMALL) || self.is_refused() {
            return;
        }
        let more = (self.arrived - self.counted).next_multiple_of(CHUNK_BYTES);
        let Some(reservation) = self.budget.reserve(self.context.client, more) else {
            return self.refuse(Fault::ServerBusy);
        };
        self.counted += more;
        self.context.with_state(|state| {
            state.is_bulky = true;
            state.received.push(reservation);
        });
    }
}

impl HttpBody for RequestBody {
    type Data = Bytes;
    type Error = BoxError;

    /// The rest of a refused body is read and thrown away, since a browser that is cut off shows no answer.
    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Polled<Self::Error> {
        while self.arrived <= FormData::LARGE {
            let next = ready!(self.body.as_mut().poll_frame(cx));
            match &next {
                Some(Ok(frame)) => self.count(frame.data_ref().map_or(0, Bytes::len)),
                Some(Err(error)) if error.is::<TimeoutError>() => self.refuse(Fault::TooSlow),
                _ => {}
            }
            match next {
                next if !self.is_refused() => return Poll::Ready(next),
                Some(Ok(_)) => {}
                _ => break,
            }
        }
        Poll::Ready(Some(Err(io::Error::from(io::ErrorKind::Interrupted).into())))
    }
}

/// Yields small copies. Given the whole body, hyper would buffer it and drop the reservation too early.
struct ResponseBody {
    body: Body,
    rest: Bytes,
    _reservation: Reservation,
}

impl HttpBody for ResponseBody {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Polled<Self::Error> {
        if self.rest.is_empty() {
            match ready!(Pin::new(&mut self.body).poll_frame(cx)) {
                Some(Ok(frame)) => self.rest = frame.into_data().unwrap_or_default(),
                end => return Poll::Ready(end),
            }
        }
        let length = CHUNK_BYTES.min(self.rest.len());
        Poll::Ready(Some(Ok(Frame::data(Bytes::copy_from_slice(&self.rest.split_to(length))))))
    }

    fn size_hint(&self) -> SizeHint {
        let unread = self.body.size_hint().exact();
        unread.map_or_else(SizeHint::new, |unread| SizeHint::with_exact(unread + self.rest.len() as u64))
    }
}
