//! Spelling without case, accents or punctuation.

use deunicode::deunicode_char;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use crate::name::Name;

/// The words of a text without case, accents or punctuation, joined by single spaces.
///
/// Apostrophes vanish and other punctuation parts words. Other scripts are not turned into Latin,
/// which would merge names that only sound alike. A text of nothing but emoji keeps them.
pub fn fold(text: &str) -> String {
    let text = composed(text);
    let words: Vec<String> = pieces(&text).map(|(piece, _)| plain(piece)).collect();
    words.join(" ")
}

/// What two people's names share when they differ only in case, accents or punctuation.
pub fn lookalike_key(name: &Name) -> String {
    Some(fold(name)).filter(|key| !key.is_empty()).unwrap_or_else(|| name.caseless())
}

/// The text with one encoding for each letter, and without invisible marks.
pub fn composed(text: &str) -> String {
    if text.chars().all(|c| c.is_ascii() || is_latin_letter(c)) {
        return text.to_owned();
    }
    text.chars()
        // The acute accent stands in for an apostrophe, and would decompose into a space.
        .map(|c| if c == '´' { '\'' } else { c })
        .filter(|c| {
            !matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}'
                | '\u{feff}' | '™')
        })
        .nfkc()
        .collect()
}

/// Each word of a composed text, with the character that follows it.
pub fn pieces(text: &str) -> impl Iterator<Item = (&str, Option<char>)> {
    let lettered = text.chars().any(char::is_alphanumeric);
    let parts = move |c: char| {
        let symbol = !lettered && c >= '\u{2190}';
        !(c.is_alphanumeric() || is_combining_mark(c) || is_apostrophe(c) || symbol)
    };
    text.split_inclusive(parts)
        .map(move |piece| {
            let next = piece.chars().next_back().filter(|c| parts(*c));
            (piece.trim_end_matches(parts), next)
        })
        .filter(|(piece, _)| piece.chars().any(|c| !is_apostrophe(c) && !is_accent(c)))
}

/// One word in lower case, without accents.
pub fn plain(word: &str) -> String {
    if word.bytes().all(|b| b.is_ascii_alphanumeric()) {
        return word.to_ascii_lowercase();
    }
    let mut out = String::with_capacity(word.len());
    for c in word.chars().flat_map(char::to_lowercase) {
        push_plain(&mut out, c);
    }
    out
}

/// One word as it is written without its own letters: ö as oe, and Greek or Cyrillic in Latin.
pub fn spelled_out(word: &str) -> String {
    let mut out = String::with_capacity(word.len());
    for c in word.chars().flat_map(char::to_lowercase) {
        match c {
            'ä' => out.push_str("ae"),
            'ö' | 'ø' => out.push_str("oe"),
            'ü' => out.push_str("ue"),
            'å' => out.push_str("aa"),
            'đ' => out.push_str("dj"),
            '\u{370}'..='\u{4ff}' => push_latin(&mut out, c),
            _ => push_plain(&mut out, c),
        }
    }
    out
}

fn push_plain(out: &mut String, c: char) {
    match c {
        _ if is_apostrophe(c) || is_accent(c) => {}
        _ if c.is_ascii() => out.push(c),
        'ς' => out.push('σ'),
        'ё' => out.push('е'),
        'ə' => out.push('e'),
        '\u{c0}'..='\u{2af}' | '\u{1e00}'..='\u{1eff}' => push_latin(out, c),
        '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => decompose_canonical(c, |part| {
            if !is_accent(part) {
                out.push(part);
            }
        }),
        _ => out.push(c),
    }
}

fn push_latin(out: &mut String, c: char) {
    let latin = deunicode_char(c).unwrap_or_default().chars();
    let before = out.len();
    out.extend(latin.filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()));
    if out.len() == before && !matches!(c, 'ь' | 'ъ') {
        out.push(c);
    }
}

/// The letters of Latin-1, which no normal form that composes will change.
fn is_latin_letter(c: char) -> bool {
    matches!(c, '\u{c0}'..='\u{ff}')
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '`' | '‘' | '’' | 'ʻ' | 'ʼ' | '′')
}

/// Marks that writers leave out at will: accents, and the vowel points of Hebrew and Arabic.
fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{5b0}'..='\u{5bc}' | '\u{64b}'..='\u{652}')
}
