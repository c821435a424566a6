//! `team:` and `outsider:` in the reader's language. A pool reads those of every language.

use crate::words::Language;

/// Each mark as a pool writes it, and its message.
const MARKS: [(&str, &str); 2] = [("team:", "web-mark-team"), ("outsider:", "web-mark-outsider")];

/// Text for a page, with the marks that start a word in the reader's language.
pub fn shown(text: &str, language: Language) -> String {
    let word = |word: &str| {
        let local =
            |(mark, id): &(&str, &str)| word.strip_prefix(mark).map(|rest| language.say(id, &[]) + rest);
        MARKS.iter().find_map(local).unwrap_or_else(|| word.to_owned())
    };
    text.split_inclusive(|c: char| !c.is_alphanumeric() && c != ':').map(word).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pool::names::marks::{forced_team, outsider};

    #[test]
    fn a_pool_reads_the_marks_of_every_catalogue_and_no_other_colons() {
        for language in Language::ALL {
            assert_eq!(forced_team(&shown("team: Polder", language).to_uppercase()), Some("POLDER"));
            assert_eq!(outsider(&shown("outsider:Eli", language)), Some("Eli"));
        }
        assert_eq!((forced_team("Agent: 007"), outsider("Agent: 007")), (None, None));
    }

    #[test]
    fn only_a_whole_mark_is_translated() {
        assert_eq!(shown("team:A = outsider:B, steam:C", Language::Spanish), "equipo:A = externo:B, steam:C");
    }
}
