//! The only place where data becomes a sentence.

mod advice;
mod catalogue;
mod figures;
mod isolation;
mod moment;
mod problem;
mod terms;
mod topic;

use fluent_bundle::{FluentArgs, FluentValue};

pub use catalogue::Language;
pub use isolation::{isolated, isolated_label, unisolated, unmarked};
pub use moment::{Marked, Moment};
pub use topic::Topic;

use isolation::printable;
use zozketa_core::name::Name;

/// Says a catalogue message: `say!(language, "paid", from = ane, count = 2)`.
#[macro_export]
macro_rules! say {
    ($language:expr, $id:expr $(, $key:ident = $value:expr)* $(,)?) => {{
        let language: $crate::Language = $language;
        language.say($id, &[$((
            stringify!($key),
            $crate::Argument::value(&$value, language),
        )),*])
    }};
}

/// A value that a message can hold.
pub trait Argument {
    fn value(&self, language: Language) -> FluentValue<'static>;
}

impl Argument for str {
    fn value(&self, _: Language) -> FluentValue<'static> {
        let safe = printable(self);
        if safe.is_ascii() { safe } else { isolated_label(&safe) }.into()
    }
}

/// Text that gets no isolating marks: part of a command to copy, or words that have theirs already.
pub struct Verbatim(pub String);

impl Argument for Verbatim {
    fn value(&self, _: Language) -> FluentValue<'static> {
        printable(&self.0).into()
    }
}

impl Argument for String {
    fn value(&self, language: Language) -> FluentValue<'static> {
        self.as_str().value(language)
    }
}

impl Argument for Name {
    fn value(&self, _: Language) -> FluentValue<'static> {
        isolated(self).into_owned().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, language: Language) -> FluentValue<'static> {
        (**self).value(language)
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn value(&self, _: Language) -> FluentValue<'static> {
                (*self).into()
            }
        }
    )*};
}
number_arguments!(usize, u32, u64, i64);

impl Language {
    /// The message `id` with its arguments filled in. Prefer [`say!`].
    pub fn say(self, id: &str, arguments: &[(&str, FluentValue<'static>)]) -> String {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        self.format(id, &arguments).unwrap_or_else(|| {
            debug_assert!(false, "no message {id}");
            id.to_owned()
        })
    }

    /// A link to go with a message in this language, which opens in it too. With English, the fallback,
    /// each reader's phone chooses.
    pub fn link(self, address: &str) -> String {
        if self.code() == Self::default().code() { address.to_owned() } else { self.pinned_link(address) }
    }

    pub fn pinned_link(self, address: &str) -> String {
        format!("{address}?lang={}", self.code())
    }

    /// `A, B and C`.
    pub fn and<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        self.list(items, "list-and")
    }

    /// `A, B and 40 more`, for a list that may be long.
    pub fn some<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        const SHOWN: usize = 24;
        let mut items = items.into_iter();
        let mut shown: Vec<String> = items.by_ref().take(SHOWN).map(|item| item.to_string()).collect();
        match items.count() {
            0 => {}
            count => shown.push(say!(self, "list-more", count = count)),
        }
        self.and(shown)
    }

    /// `A, B or C`.
    pub fn or<T: ToString>(self, items: impl IntoIterator<Item = T>) -> String {
        self.list(items, "list-or")
    }

    fn list<T: ToString>(self, items: impl IntoIterator<Item = T>, id: &str) -> String {
        let items: Vec<String> = items.into_iter().map(|item| isolated_label(&item.to_string())).collect();
        self.join(&items, id)
    }

    fn join(self, items: &[String], id: &str) -> String {
        match items {
            [most @ .., last] if !most.is_empty() => {
                let parts = [
                    ("most", most.join(", ")),
                    ("last", last.clone()),
                    ("vowel", first_vowel(last).to_owned()),
                ];
                self.say(id, &parts.map(|(key, text)| (key, Verbatim(text).value(self))))
            }
            _ => items.concat(),
        }
    }
}

/// The sound that a word starts with, where it changes the conjunction: `Ane e Iñaki`, `Ane u Oier`.
fn first_vowel(word: &str) -> &'static str {
    let start = deunicode::deunicode(&word.chars().take(3).collect::<String>()).to_ascii_lowercase();
    match start.trim_start_matches('h').as_bytes() {
        [b'i', b'a' | b'e' | b'o' | b'u', ..] => "other",
        [b'i', ..] => "i",
        [b'o', ..] => "o",
        _ => "other",
    }
}

/// The same words, starting with a capital.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
