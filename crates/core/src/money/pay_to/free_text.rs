//! Details that nothing here can check or open: a British account, a handle, or plain words.

use std::fmt;

use super::PayToError;

/// The lengths of the groups of figures in a sort code and an account number, and which are the account's.
const BRITISH: [(&[usize], usize, usize); 7] = [
    (&[2, 2, 2, 8], 3, 4),
    (&[2, 2, 2, 4, 4], 3, 5),
    (&[6, 8], 1, 2),
    (&[6, 4, 4], 1, 3),
    (&[8, 2, 2, 2], 0, 1),
    (&[8, 6], 0, 1),
    (&[4, 4, 6], 0, 2),
];
/// As many figures in a row are a card's number, or an IBAN without its letters.
const TOO_MANY_FIGURES: usize = 14;

/// As it was written. It is only ever shown as text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreeText {
    text: String,
    /// The part that an app asks for.
    pub copyable: String,
}

impl FreeText {
    /// Nothing, unless the text is meant for a sort code and an account number.
    pub fn read_british(text: &str) -> Option<Result<Self, PayToError>> {
        let groups: Vec<&str> =
            text.split(|c: char| !c.is_ascii_digit()).filter(|group| !group.is_empty()).collect();
        let sizes: Vec<usize> = groups.iter().map(|group| group.len()).collect();
        let account = BRITISH.iter().find_map(|(shape, from, to)| {
            let start = sizes.windows(shape.len()).position(|found| found == *shape)?;
            Some(groups[start + from..start + to].concat())
        });
        let is_named = text.to_lowercase().replace([' ', '-'], "").contains("sortcode") && !sizes.is_empty();
        let looks_so =
            matches!(sizes[..], [2, 2, 2] | [2, 2, 2, 5..=12] | [1..=3, 1..=3, 1..=3, 8] | [6, 7 | 9]);
        match account {
            _ if text.contains('+') && !is_named => None,
            Some(copyable) => Some(Ok(Self { text: text.to_owned(), copyable })),
            None => (is_named || looks_so && text.starts_with(|c: char| c.is_ascii_digit()))
                .then_some(Err(PayToError::SortCodeMistyped)),
        }
    }

    pub fn read_words(text: &str) -> Result<Self, PayToError> {
        if runs(text).any(|run| figures(&run) >= TOO_MANY_FIGURES) {
            return Err(PayToError::PhoneMistyped);
        }
        let handle = text
            .split(' ')
            .find(|word| is_handle(word))
            .map(|word| word.trim_matches(['.', ',', ';', '(', ')']));
        let note = Self { text: text.to_owned(), copyable: handle.unwrap_or(text).to_owned() };
        text.contains(char::is_alphabetic).then_some(note).ok_or(PayToError::PayDetailsUnknown)
    }
}

/// `@ane`, `$ane`, or an e-mail address.
pub fn is_handle(word: &str) -> bool {
    word.contains(['@', '$']) && word.contains(char::is_alphabetic)
}

/// The stretches of words that have figures. An IBAN's four letters for the bank do not end one.
pub fn runs(text: &str) -> impl Iterator<Item = String> {
    let mut runs = vec![String::new()];
    for word in text.split([' ', ':']).filter(|word| !word.is_empty()) {
        let is_bank = |run: &str| word.len() == 4 && run.len() <= 5 && run.contains(char::is_alphabetic);
        match runs.last_mut() {
            Some(run) if !is_handle(word) && (figures(word) > 0 || is_bank(run)) => run.push_str(word),
            _ => runs.push(String::new()),
        }
    }
    runs.into_iter()
}

pub fn figures(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

impl fmt::Display for FreeText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
