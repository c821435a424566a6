//! Keeps right-to-left text from reordering what is around it.
//!
//! Left alone, two Hebrew or Arabic names swap places around an arrow or a comma, and draw a following
//! number in front of them. Unicode's isolating marks prevent that in a chat, a terminal and a page alike.
//! They are for reading only: tickets, JSON data, form values and commands hold the bare name.

use std::borrow::Cow;

use zozketa_core::name::is_control;

/// A left-to-right mark, then "first strong isolate". Chats take a line's direction from its first
/// letter, or else from the phone's language, and the first mark stands in for that letter.
const OPEN: &str = "\u{200e}\u{2068}";
/// "Pop directional isolate".
const CLOSE: char = '\u{2069}';

/// The blocks that Unicode keeps for right-to-left scripts, and the right-to-left mark.
fn is_right_to_left(c: char) -> bool {
    matches!(
        c,
        '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
    )
}

/// A name, ready to stand beside other text. Only one with right-to-left characters changes.
///
/// Words that already hold isolated names can pass through again.
pub fn isolated(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(is_right_to_left) {
        return text.into();
    }
    let line = |line: &str| match line.contains(OPEN) {
        true => pieces(line).map(|(bare, done)| enclose_letters(bare) + done).collect(),
        false if line.contains(is_right_to_left) => format!("{OPEN}{line}{CLOSE}"),
        false => line.to_owned(),
    };
    text.split('\n').map(line).collect::<Vec<String>>().join("\n").into()
}

/// The bare name, if the text is one isolated name and no more.
pub fn unisolated(text: &str) -> &str {
    let inside = text.strip_prefix(OPEN).and_then(|rest| rest.strip_suffix(CLOSE));
    inside.filter(|inside| !inside.contains(CLOSE)).unwrap_or(text)
}

/// Words as data: without any of the marks.
pub fn unmarked(text: &str) -> String {
    text.replace(OPEN, "").replace(CLOSE, "")
}

/// Text with its control characters spelled out, so that quoting bad input cannot drive a terminal.
/// The marks around an isolated name stay, since they affect nothing outside it.
pub(super) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    let spell = |text: &str, safe: &mut String| {
        for c in text.chars() {
            if c != '\n' && is_control(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
        }
    };
    for (bare, done) in pieces(text) {
        spell(bare, &mut safe);
        safe.push_str(done);
    }
    safe
}

/// Splits a text into pairs: what is bare, and the isolated name after it, with its marks.
fn pieces(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let whole = |(start, _): (usize, &str)| {
            let inside = start + OPEN.len();
            let end = inside + rest[start..].strip_prefix(OPEN)?.find(is_control)?;
            rest[end..].starts_with(CLOSE).then_some((start, end + CLOSE.len_utf8()))
        };
        let found = rest.match_indices('\u{200e}').find_map(whole);
        let (start, end) = found.unwrap_or((rest.len(), rest.len()));
        let piece = (&rest[..start], &rest[start..end]);
        rest = &rest[end..];
        (end > 0).then_some(piece)
    })
}

/// Isolates from the first right-to-left character to the last.
fn enclose_letters(text: &str) -> String {
    let Some(start) = text.find(is_right_to_left) else { return text.to_owned() };
    let end = text.trim_end_matches(|c| !is_right_to_left(c)).len();
    format!("{}{OPEN}{}{CLOSE}{}", &text[..start], &text[start..end], &text[end..])
}

/// The same for a text that may start with an entrant's number, or a keyword such as `team:` or `name=`.
/// Those stay in front, outside the marks.
pub fn isolated_label(label: &str) -> String {
    let start = label.len() - label.trim_start_matches(|c: char| c.is_ascii_alphanumeric()).len();
    let is_bib = label.starts_with(|c: char| c.is_ascii_digit());
    match label.as_bytes().get(start) {
        Some(b' ') if !is_bib => isolated(label).into(),
        Some(b' ' | b':' | b'=') if start > 0 => {
            format!("{}{}", &label[..=start], isolated(&label[start + 1..]))
        }
        _ => isolated(label).into(),
    }
}

#[cfg(test)]
mod tests {
    use unicode_bidi::{BidiClass, bidi_class};

    use super::*;

    #[test]
    fn every_character_that_can_reorder_its_neighbours_is_isolated() {
        let reorders = |c: &char| matches!(bidi_class(*c), BidiClass::R | BidiClass::AL | BidiClass::AN);
        assert_eq!(('\0'..=char::MAX).filter(reorders).find(|c| !is_right_to_left(*c)), None);
    }

    #[test]
    fn a_name_is_isolated_once_and_other_text_not_at_all() {
        assert_eq!(isolated("Iñaki 한 🚲"), "Iñaki 한 🚲");
        let name = isolated("דנה 2");
        assert_eq!((&*name, unisolated(&name)), ("\u{200e}\u{2068}דנה 2\u{2069}", "דנה 2"));
        let line = format!("{name} → {name}");
        assert_eq!([&*isolated(&line), &printable(&line), unisolated(&line)], [line.as_str(); 3]);
        assert_eq!(isolated(&format!("{name}, רון 5")), format!("{name}, {} 5", isolated("רון")));
    }

    #[test]
    fn a_number_or_a_keyword_stays_outside() {
        for start in ["12 ", "1A ", "team:", "name="] {
            assert_eq!(isolated_label(&format!("{start}דנה")), format!("{start}{}", isolated("דנה")));
        }
        assert_eq!(isolated_label("FC דנה"), isolated("FC דנה"));
    }

    #[test]
    fn marks_that_could_reach_beyond_a_name_are_spelled_out() {
        assert_eq!(printable("a\u{2069}\u{202e}"), r"a\u{2069}\u{202e}");
        assert_eq!(printable("\u{200e}\u{2068}\u{1b}\u{2069}"), "\u{200e}\\u{2068}\\u{1b}\\u{2069}");
    }
}
