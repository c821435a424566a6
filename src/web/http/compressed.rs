//! A response body that is gzipped once and shared by its readers. Compression middleware would repeat
//! the work for each of them.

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

use super::middleware;
use crate::web::Fault;
use crate::web::quotas::bodies::{CHUNK_BYTES, MemoryUsage};

#[derive(Clone)]
pub struct Precompressed {
    gzipped: Bytes,
    length: u64,
}

impl Precompressed {
    /// Compresses as `write` writes, so the uncompressed body is never all in memory.
    pub fn of(
        level: Compression,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Self, Fault> {
        let pack = || {
            let mut out = BufWriter::with_capacity(CHUNK_BYTES, GzEncoder::new(Vec::new(), level));
            write(&mut out)?;
            out.into_inner()?.finish()
        };
        let gzipped = pack().map_err(|_: io::Error| Fault::ServerFailed)?;
        // A gzip stream ends with its uncompressed length.
        let length = gzipped.last_chunk().map_or(0, |bytes| u32::from_le_bytes(*bytes)).into();
        Ok(Self { gzipped: gzipped.into_boxed_slice().into(), length })
    }

    pub fn text(text: &str) -> Result<Self, Fault> {
        Self::of(Compression::default(), |out| out.write_all(text.as_bytes()))
    }

    pub fn bytes(&self) -> usize {
        self.gzipped.len()
    }

    pub fn answer(self, kind: &'static str, asked: &HeaderMap) -> Response {
        let head = ([(header::CONTENT_TYPE, kind)], Extension(MemoryUsage(self.bytes())));
        if middleware::accepted(asked, "accept-encoding").any(|encoding| encoding == "gzip") {
            return (head, [(header::CONTENT_ENCODING, "gzip")], Body::from(self.gzipped)).into_response();
        }
        let plain = Decompressing { from: GzDecoder::new(Cursor::new(self.gzipped)), left: self.length };
        (head, Body::new(plain)).into_response()
    }
}

/// For a reader that does not accept gzip.
struct Decompressing {
    from: GzDecoder<Cursor<Bytes>>,
    left: u64,
}

impl HttpBody for Decompressing {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(mut self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        let mut chunk = vec![0; self.left.min(CHUNK_BYTES as u64) as usize];
        self.left -= chunk.len() as u64;
        let is_more = !chunk.is_empty();
        Poll::Ready(is_more.then(|| self.from.read_exact(&mut chunk).map(|()| Frame::data(chunk.into()))))
    }

    fn size_hint(&self) -> SizeHint {
        SizeHint::with_exact(self.left)
    }
}
