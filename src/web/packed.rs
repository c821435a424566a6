//! A page or a file that is kept compressed, and shared by all who are reading it.

use std::io::{self, BufWriter, Cursor, Read, Write};
use std::pin::Pin;
use std::task::{Context, Poll};

use axum::Extension;
use axum::body::{Body, Bytes, HttpBody};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use hyper::body::{Frame, SizeHint};

use super::meter::{PIECE, Weight};
use super::{Fault, guard};

#[derive(Clone)]
pub struct Packed {
    gzipped: Bytes,
    length: u64,
}

impl Packed {
    /// What is written is never all in memory.
    pub fn of(
        level: Compression,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Self, Fault> {
        let pack = || {
            let mut out = BufWriter::with_capacity(PIECE, GzEncoder::new(Vec::new(), level));
            write(&mut out)?;
            out.into_inner()?.finish()
        };
        let gzipped = pack().map_err(|_: io::Error| Fault::ServerFailed)?;
        // The format ends with the length.
        let length = gzipped.last_chunk().map_or(0, |bytes| u32::from_le_bytes(*bytes)).into();
        Ok(Self { gzipped: gzipped.into_boxed_slice().into(), length })
    }

    pub fn bytes(&self) -> usize {
        self.gzipped.len()
    }

    pub fn answer(self, kind: &'static str, asked: &HeaderMap) -> Response {
        let head = ([(header::CONTENT_TYPE, kind)], Extension(Weight(self.bytes())));
        if guard::accepted(asked, "accept-encoding").any(|encoding| encoding == "gzip") {
            return (head, [(header::CONTENT_ENCODING, "gzip")], Body::from(self.gzipped)).into_response();
        }
        let plain = Unpacking { from: GzDecoder::new(Cursor::new(self.gzipped)), left: self.length };
        (head, Body::new(plain)).into_response()
    }
}

struct Unpacking {
    from: GzDecoder<Cursor<Bytes>>,
    left: u64,
}

impl HttpBody for Unpacking {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        let mut piece = vec![0; self.left.min(PIECE as u64) as usize];
        self.left -= piece.len() as u64;
        let is_more = !piece.is_empty();
        Poll::Ready(is_more.then(|| self.from.read_exact(&mut piece).map(|()| Frame::data(piece.into()))))
    }

    fn size_hint(&self) -> SizeHint {
        SizeHint::with_exact(self.left)
    }
}
