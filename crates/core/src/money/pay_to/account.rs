//! A bank account, and the QR code that pays into it (EPC069-12, version 002).

use std::fmt;

use iban::{Iban, IbanLike};

use super::PayToError;
use super::free_text::{figures, is_handle, runs};
use crate::money::{Currency, Money};
use crate::name::{Name, is_control};

const EEA: &str = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK";
const REST_OF_SEPA: &str = "AD AL CH GB GI MC MD ME MK RS SM VA";
const PAYLOAD_BYTES: usize = 331;
const NAME_CHARS: usize = 70;
const NOTE_CHARS: usize = 140;
const MOST_CENTS: i64 = 99_999_999_999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    iban: Iban,
    bic: Option<String>,
    holder: Option<Name>,
}

impl Account {
    /// Nothing, unless the text is meant for an IBAN. A name and `BIC ...` may stand beside it.
    pub fn read(text: &str) -> Option<Result<Self, PayToError>> {
        let labelled = after_label(text, "iban");
        let text = labelled.unwrap_or(text);
        let opens = |at: &usize| {
            let start: Vec<char> = text[*at..].chars().filter(|c| *c != ' ').take(4).collect();
            let is_word = text[*at..].chars().take(2).all(|c| c.is_ascii_alphabetic());
            is_word && matches!(start[..], [_, _, '0'..='9', '0'..='9'])
        };
        let words = [0].into_iter().chain(text.match_indices([' ', ':']).map(|(at, _)| at + 1));
        let starts: Vec<usize> = words.filter(opens).collect();
        if let Some(found) = starts.iter().find_map(|at| Some((&text[..*at], leading_iban(&text[*at..])?))) {
            let (before, (iban, after)) = found;
            return Some(Self::with_details(iban, before, after));
        }
        let opens_one = |at: &usize| {
            let (rest, word) = (&text[*at..], text[*at..].split(' ').next().unwrap_or_default());
            let is_country = EEA
                .split(' ')
                .chain(REST_OF_SEPA.split(' '))
                .any(|code| word.to_ascii_uppercase().starts_with(code));
            match word.len() {
                // The `al` of `Bizum al 600123456` is no country.
                2 => word.bytes().all(|b| b.is_ascii_uppercase()) && figures(rest) >= 12,
                _ => !is_handle(word) && (is_country || runs(rest).take(1).any(|run| figures(&run) >= 6)),
            }
        };
        let is_mangled = |run: String| {
            let has_country = run.chars().take(4).any(|c| c.is_ascii_alphabetic());
            figures(&run) > 16 || has_country && figures(&run) >= 10
        };
        let is_meant = labelled.is_some() || starts.iter().any(opens_one) || runs(text).any(is_mangled);
        is_meant.then_some(Err(PayToError::IbanMistyped))
    }

    fn with_details(iban: Iban, before: &str, after: &str) -> Result<Self, PayToError> {
        let is_label =
            |word: &str, labels: &str| labels.split(' ').any(|label| word.eq_ignore_ascii_case(label));
        let mut words = [before, after]
            .into_iter()
            .flat_map(|side| side.split([' ', ':']))
            .filter(|word| !word.is_empty())
            .peekable();
        let (mut bic, mut holder) = (None, Vec::new());
        while let Some(word) = words.next() {
            // Swift is also a surname, so it is a label only before a code of the account's country.
            let is_local =
                |code: &&str| code.get(4..6).is_some_and(|land| is_label(land, iban.country_code()));
            if is_label(bare(word), "bic bic/swift swift/bic")
                || is_label(word, "swift") && words.peek().is_some_and(is_local)
            {
                let code = bare(words.next().unwrap_or_default()).to_ascii_uppercase();
                let is_bic = matches!(code.len(), 8 | 11)
                    && code.bytes().all(|b| b.is_ascii_alphanumeric())
                    && code.bytes().skip(4).take(2).all(|b| b.is_ascii_uppercase());
                bic = Some(is_bic.then_some(code).ok_or(PayToError::IbanBicMistyped)?);
            } else if bare(word) != "IBAN" {
                // Only capitals make the label, since Iban is also a Basque name.
                holder.push(word);
            }
        }
        let holder = holder.join(" ");
        let holder = match bare(&holder) {
            "" | "." => None,
            name if name.starts_with(|c: char| c.is_ascii_digit()) => return Err(PayToError::IbanMistyped),
            name if name.chars().count() > NAME_CHARS || name.contains(|c: char| c.is_ascii_digit()) => {
                return Err(PayToError::IbanHolderUnreadable);
            }
            name => Some(Name::parse(name).map_err(|_| PayToError::IbanHolderUnreadable)?),
        };
        Ok(Self { iban, bic, holder })
    }

    pub fn iban(&self) -> &str {
        self.iban.electronic_str()
    }

    pub fn epc(&self, payee: Option<&Name>, money: Money, note: &str) -> Option<String> {
        let is_in = |countries: &str| countries.split(' ').any(|code| code == self.iban.country_code());
        let is_reachable = is_in(EEA) || is_in(REST_OF_SEPA) && self.bic.is_some();
        if !is_reachable || money.currency != Currency::EURO || !(1..=MOST_CENTS).contains(&money.amount.0) {
            return None;
        }
        let (bic, iban, amount) = (self.bic.as_deref().unwrap_or_default(), self.iban(), money.plain());
        let transfer = |name: &str| format!("BCD\n002\n1\nSCT\n{bic}\n{name}\n{iban}\nEUR{amount}");
        let name = self.holder.as_ref().or(payee)?;
        let transfer = transfer(&fitted(name, NAME_CHARS, PAYLOAD_BYTES - transfer("").len()));
        // The purpose and the structured reference stay empty, and nothing follows the last line used.
        let skipped = "\n\n\n";
        let note = fitted(note, NOTE_CHARS, PAYLOAD_BYTES.saturating_sub(transfer.len() + skipped.len()));
        Some(if note.is_empty() { transfer } else { format!("{transfer}{skipped}{note}") })
    }
}

/// What follows a label, unless that is the start of someone's name: `Iban Mayo ES91...`.
fn after_label<'t>(text: &'t str, label: &str) -> Option<&'t str> {
    let (start, rest) = text.split_at_checked(label.len())?;
    let rest = rest.trim_start_matches([' ', ':']);
    let is_name = start != "IBAN" && !rest.chars().take(4).any(|c| c.is_ascii_digit());
    (start.eq_ignore_ascii_case(label) && !is_name).then_some(rest)
}

fn bare(text: &str) -> &str {
    text.trim_matches([' ', ',', ';', '-', '–', '(', ')', '/'])
}

/// The IBAN that a text starts with, and the rest. Each country has one length, so one end fits.
fn leading_iban(text: &str) -> Option<(Iban, &str)> {
    let mut compact = String::new();
    for (at, c) in text.char_indices().filter(|(_, c)| !" -.".contains(*c)).take(34) {
        compact.push(c.is_ascii_alphanumeric().then(|| c.to_ascii_uppercase())?);
        let rest = &text[at + 1..];
        if !rest.starts_with(char::is_alphanumeric)
            && let Ok(iban) = compact.parse()
        {
            return Some((iban, rest));
        }
    }
    None
}

/// A text on one line, cut to a number of characters and of bytes.
fn fitted(text: &str, chars: usize, bytes: usize) -> String {
    let words = text.split(|c: char| c.is_whitespace() || is_control(c)).filter(|word| !word.is_empty());
    let line: String = words.collect::<Vec<_>>().join(" ").chars().take(chars).collect();
    line[..line.floor_char_boundary(bytes)].trim_end().to_owned()
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.iban)?;
        self.bic.iter().try_for_each(|bic| write!(f, ", BIC {bic}"))?;
        self.holder.iter().try_for_each(|holder| write!(f, ", {holder}"))
    }
}
