//! Cleans up URLs that were passed on with a sentence's punctuation, or with a `lang` parameter.

use axum::http::Uri;

/// What a chat, a mail or a keyboard leaves at the end of a link.
const TRAILING_PUNCTUATION: [&str; 22] = [
    "/",
    ".",
    ",",
    ";",
    ":",
    "!",
    ")",
    "]",
    "'",
    "*",
    "_",
    "~",
    "%20",
    "%22",
    "%27",
    "%29",
    "%3E",
    "%5D",
    "%C2%BB",
    "%E2%80%9D",
    "%E2%80%99",
    "%E2%80%A6",
];

/// The clean URL to redirect to, or `None` if `uri` is clean already.
pub fn tidied(uri: &Uri, drop_language: bool) -> Option<String> {
    let mut path = uri.path();
    while let Some(shorter) =
        TRAILING_PUNCTUATION.iter().find_map(|mark| path.strip_suffix(mark)).filter(|path| path.len() > 3)
    {
        path = shorter;
    }
    // A browser would read a second slash as the start of another host.
    let is_ours = !path.starts_with("//") && !path.contains('\\');
    let query =
        if drop_language { without_language(uri) } else { uri.query().unwrap_or_default().to_owned() };
    let mark = if query.is_empty() { "" } else { "?" };
    (is_ours && (drop_language || path != uri.path())).then(|| format!("{path}{mark}{query}"))
}

pub fn without_language(uri: &Uri) -> String {
    let pairs = uri.query().unwrap_or_default().split('&').filter(|pair| !pair.starts_with("lang="));
    pairs.collect::<Vec<&str>>().join("&")
}
