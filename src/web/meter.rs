//! Bodies on their way in and out, which take memory for as long as the other end cares to dawdle.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::{Body, Bytes, HttpBody};
use axum::extract::Request;
use axum::response::Response;
use hyper::body::{Frame, SizeHint};
use tokio::time::{Instant, Sleep, sleep};

use super::Fault;
use super::caller::Caller;
use super::client::Client;
use super::shares::{Share, Shares};
use super::typed::Typed;

/// How long a body may send nothing.
const STALL: Duration = Duration::from_secs(20);
const LEAST_INCOMING: usize = 32 << 20;
const OUTGOING: usize = 96 << 20;
/// An answer up to this size fits in the system's own buffers, and is never refused.
const SMALL_ANSWER: usize = 256 << 10;
pub const PIECE: usize = 64 << 10;

/// The memory that an answer holds, where that is not its length.
#[derive(Clone, Copy)]
pub struct Weight(pub usize);

pub struct Meter {
    file_bytes: usize,
    incoming: Arc<Shares>,
    outgoing: Arc<Shares>,
}

impl Meter {
    pub fn new(file_bytes: usize) -> Self {
        let incoming = Shares::new(LEAST_INCOMING.max(3 * Typed::room_for(file_bytes)));
        Self { file_bytes, incoming, outgoing: Shares::new(OUTGOING) }
    }

    /// Only bytes that have arrived count, so a stalled upload holds nothing up.
    pub fn receive(&self, request: Request, caller: &Arc<Caller>) -> Request {
        if request.body().is_end_stream() {
            return request;
        }
        let stated = request.body().size_hint().lower();
        request.map(|body| {
            let incoming = Incoming {
                body,
                caller: caller.clone(),
                shares: self.incoming.clone(),
                file_bytes: self.file_bytes,
                arrived: 0,
                counted: 0,
                stall: Box::pin(sleep(STALL)),
            };
            incoming.check_length(stated);
            Body::new(incoming)
        })
    }

    pub fn send(&self, response: Response, client: Client) -> Result<Response, Fault> {
        let length = || usize::try_from(response.body().size_hint().lower()).unwrap_or(usize::MAX);
        let weight = response.extensions().get().map_or_else(length, |Weight(bytes)| *bytes);
        if weight <= SMALL_ANSWER {
            return Ok(response);
        }
        // However large it is, an answer can be had from a quiet server.
        let share = self.outgoing.take(client, weight.min(OUTGOING / 4)).ok_or(Fault::ServerBusy)?;
        Ok(response.map(|body| Body::new(Outgoing { body, rest: Bytes::new(), _share: share })))
    }
}

type Polled = Poll<Option<Result<Frame<Bytes>, axum::Error>>>;

struct Incoming {
    body: Body,
    caller: Arc<Caller>,
    shares: Arc<Shares>,
    file_bytes: usize,
    arrived: usize,
    counted: usize,
    stall: Pin<Box<Sleep>>,
}

impl Incoming {
    fn refuse(&self, fault: Fault) {
        self.caller.learnt(|learnt| learnt.cut_short = learnt.cut_short.take().or(Some(fault)));
    }

    fn is_refused(&self) -> bool {
        self.caller.learnt(|learnt| learnt.cut_short.is_some())
    }

    fn check_length(&self, length: u64) {
        if length > Typed::room_for(self.file_bytes) as u64 {
            self.refuse(Fault::UploadTooLarge { megabytes: self.file_bytes >> 20 });
        }
    }

    /// A small form takes no share, so uploads never hold up a result.
    fn count(&mut self, bytes: usize) {
        self.arrived += bytes;
        self.check_length(self.arrived as u64);
        if self.arrived <= self.counted.max(Typed::SMALL) || self.is_refused() {
            return;
        }
        let more = (self.arrived - self.counted).next_multiple_of(PIECE);
        let Some(share) = self.shares.take(self.caller.client, more) else {
            return self.refuse(Fault::ServerBusy);
        };
        self.counted += more;
        self.caller.learnt(|learnt| {
            learnt.is_bulky = true;
            learnt.received.push(share);
        });
    }
}

impl HttpBody for Incoming {
    type Data = Bytes;
    type Error = axum::Error;

    /// The rest of a refused body is read and thrown away, since a browser that is cut off shows no answer.
    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Polled {
        while self.arrived <= Typed::LARGE {
            let Poll::Ready(next) = Pin::new(&mut self.body).poll_frame(context) else {
                ready!(self.stall.as_mut().poll(context));
                self.refuse(Fault::TooSlow);
                break;
            };
            self.stall.as_mut().reset(Instant::now() + STALL);
            if let Some(Ok(frame)) = &next {
                self.count(frame.data_ref().map_or(0, Bytes::len));
            }
            match next {
                next if !self.is_refused() => return Poll::Ready(next),
                Some(Ok(_)) => {}
                _ => break,
            }
        }
        Poll::Ready(Some(Err(axum::Error::new(io::Error::from(io::ErrorKind::Interrupted)))))
    }
}

/// Goes out in pieces, so that it is dropped, and its share with it, only once it has been read.
struct Outgoing {
    body: Body,
    rest: Bytes,
    _share: Share,
}

impl HttpBody for Outgoing {
    type Data = Bytes;
    type Error = axum::Error;

    fn poll_frame(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Polled {
        if self.rest.is_empty() {
            match ready!(Pin::new(&mut self.body).poll_frame(context)) {
                Some(Ok(frame)) => self.rest = frame.into_data().unwrap_or_default(),
                end => return Poll::Ready(end),
            }
        }
        let length = PIECE.min(self.rest.len());
        Poll::Ready(Some(Ok(Frame::data(Bytes::copy_from_slice(&self.rest.split_to(length))))))
    }

    fn size_hint(&self) -> SizeHint {
        let unread = self.body.size_hint().exact();
        unread.map_or_else(SizeHint::new, |unread| SizeHint::with_exact(unread + self.rest.len() as u64))
    }
}
