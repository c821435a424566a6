//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_4, UTF_8, WINDOWS_1250, WINDOWS_1252};

use crate::ImportError;
use zozketa_core::limits;

/// How much of a file is looked at to tell text from other data.
const SAMPLE: usize = 4096;
/// How much the detector reads, from the first byte that is not ASCII. It is slow, and sure long before.
const DETECTED: usize = 256 * 1024;

/// A text file's content with LF line ends.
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
    let (mut text, _, is_malformed) = encoding(bytes).decode(bytes);
    if is_malformed || is_binary(&text) {
        return Err(ImportError::ListFileNotText);
    }
    check_size(text.as_bytes())?;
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

/// A byte-order mark overrules this, in `decode`.
fn encoding(bytes: &[u8]) -> &'static Encoding {
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + DETECTED);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let guess = detector.guess(None, Utf8Detection::Allow);
    // With only a few accents to go by, it takes these for each other.
    if ![WINDOWS_1250, WINDOWS_1252, ISO_8859_4].contains(&guess) {
        return guess;
    }
    let likeliest = if guess == WINDOWS_1250 { [guess, WINDOWS_1252] } else { [WINDOWS_1252, WINDOWS_1250] };
    likeliest.into_iter().min_by_key(|page| misprints(&page.decode(&bytes[..end]).0)).unwrap_or(guess)
}

/// Counts the letters that stand where no language has them, as in `Rafa³`, `Zieliñski` and `Mřrkřv`.
fn misprints(text: &str) -> usize {
    let is_vowel = |c: char| "aeiouyáéíóúýAEIOUY".contains(c);
    let is_consonant = |c: char| c.is_alphabetic() && !is_vowel(c);
    let around =
        [' '].into_iter().chain(text.chars()).zip(text.chars()).zip(text.chars().skip(1).chain([' ']));
    let is_odd = |&((before, letter), after): &((char, char), char)| match letter {
        // Windows-1250, read as Windows-1252.
        '³' | '¹' | '¿' | '¾' => before.is_alphabetic(),
        '£' | '¯' | 'È' | 'Ø' => matches!(after, 'a' | 'e' | 'u' | 'í'),
        'ñ' | 'ì' | 'ù' => is_consonant(after),
        'è' | 'æ' => {
            before == 'i' && (!after.is_alphabetic() || matches!(after, 'k' | 'n'))
                || is_vowel(after) && after != 'y'
        }
        'ê' => matches!(before, 'z' | 'j'),
        'ø' => is_vowel(before) || matches!(after, 'á' | 'í'),
        // And the other way round.
        'ń' => is_vowel(after),
        'ř' | 'č' | 'ć' => is_consonant(before) && is_consonant(after),
        'ě' => !after.is_alphabetic(),
        'ă' => after == 'o',
        other => matches!(other, 'ŕ' | 'ĺ'),
    };
    around.filter(is_odd).count()
}

/// Random bytes are a tenth control characters; text has a stray one at most.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(SAMPLE)];
    let controls = sample.iter().filter(|b| matches!(b, 0..=8 | 14..=26 | 28..=31)).count();
    controls > 2 && controls * 30 > sample.len()
}

/// The text without the code fence and the no-break spaces that a chat adds. Its lines keep their numbers.
pub fn unpasted(text: &str) -> Cow<'_, str> {
    if !text.trim_start().starts_with("```") && !text.contains(":\u{a0}") {
        return text.into();
    }
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n").replace('\u{a0}', " ").into()
}
