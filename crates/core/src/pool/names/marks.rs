//! The words before a colon that say what kind of name follows, in each language that the product speaks.

const TEAM: [&str; 3] = ["team", "equipo", "taldea"];
const OUTSIDER: [&str; 3] = ["outsider", "externo", "kanpokoa"];

fn is_among(words: [&str; 3], word: &str) -> bool {
    words.iter().any(|known| known.eq_ignore_ascii_case(word.trim()))
}

fn after<'t>(words: [&str; 3], text: &'t str) -> Option<&'t str> {
    text.split_once(':').filter(|(word, _)| is_among(words, word)).map(|(_, name)| name.trim())
}

/// Whether a word before a colon belongs to the name after it, and so is no label.
pub fn is_mark(word: &str) -> bool {
    is_among(TEAM, word) || is_among(OUTSIDER, word)
}

/// The NAME of `team:NAME`.
pub fn forced_team(text: &str) -> Option<&str> {
    after(TEAM, text)
}

/// The NAME of `outsider:NAME`, who is not on the list.
pub fn outsider(text: &str) -> Option<&str> {
    after(OUTSIDER, text)
}
