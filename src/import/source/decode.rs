//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::import::ImportError;
use crate::limits;

/// How much of a file is looked at to tell its encoding, and text from other data.
const SAMPLE: usize = 4096;

/// A text file's content with LF line ends, from UTF-8, UTF-16 or Windows-1252.
pub fn text(bytes: &[u8]) -> Result<String, ImportError> {
    check_size(bytes)?;
    decode(bytes).map(Cow::into_owned)
}

pub(super) fn check_size(bytes: &[u8]) -> Result<(), ImportError> {
    let most = limits::for_files(limits::FILE_BYTES);
    if bytes.len() > most {
        return Err(ImportError::ListFileTooBig { megabytes: most >> 20 });
    }
    Ok(())
}

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ImportError> {
    let others: [&[u8]; 5] = [b"%PDF-", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff", b"PK\x03\x04"];
    if others.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(ImportError::ListFileNotText);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let bytes = &bytes[mark..];
    let mut text = if encoding == UTF_8 {
        str::from_utf8(bytes).map_or_else(|_| line_by_line(bytes).into(), Cow::from)
    } else {
        encoding
            .decode_without_bom_handling_and_without_replacement(bytes)
            .ok_or(ImportError::ListFileNotText)?
    };
    if is_binary(&text) {
        return Err(ImportError::ListFileNotText);
    }
    if text.contains('\r') {
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n").into();
    }
    for end in ["\u{85}", "\u{2028}", "\u{2029}", "\u{c}"] {
        if text.contains(end) {
            text = text.replace(end, "\n").into();
        }
    }
    if text.trim().is_empty() {
        return Err(ImportError::ListFileEmpty);
    }
    Ok(text)
}

/// UTF-16 without a byte-order mark shows as a zero in every other byte.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    let zeros = |from: usize| sample.iter().skip(from).step_by(2).filter(|b| **b == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    if odd * 8 > sample.len() && even * 8 < odd {
        UTF_16LE
    } else if even * 8 > sample.len() && odd * 8 < even {
        UTF_16BE
    } else {
        UTF_8
    }
}

/// A file that was edited on two systems can have lines in both encodings.
fn line_by_line(bytes: &[u8]) -> String {
    bytes
        .split_inclusive(|b| matches!(b, b'\n' | b'\r'))
        .map(|line| {
            str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::from)
        })
        .collect()
}

/// Random bytes are a tenth control characters; text has a stray one at most.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let controls = sample.iter().filter(|b| matches!(b, 0..=8 | 14..=26 | 28..=31)).count();
    controls > 2 && controls * 30 > sample.len()
}
