//! The languages, and their Fluent files inside the binary.

use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::sentence;
use crate::topic::Topic;

/// A language that the product speaks, and what it is speaking about. See [`Language::about`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language {
    pub(super) locale: Locale,
    pub(super) topic: Topic,
}

/// In the order of a country's translations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Locale {
    #[default]
    English,
    Spanish,
    Basque,
}

type Bundle = FluentBundle<Arc<FluentResource>>;

/// One language's messages, and a bundle of them for each block of its vocabulary.ftl.
struct Catalogue {
    messages: Arc<FluentResource>,
    vocabularies: Vec<(&'static str, OnceLock<Bundle>)>,
}

macro_rules! catalogue {
    ($code:literal) => {
        catalogue!($code: "actions" "api" "asking" "backups" "clock" "common" "cup" "cup-setup" "doubts" "dropout" "feeds" "fixtures" "following"
            "chances" "games" "game-pages" "golf" "grid" "predicting" "pwa" "help" "hosting" "import" "mine" "money" "names" "pay-to" "people" "picking" "picks" "points"
            "predictions" "problems" "reminders" "report" "roster" "settling" "starting" "strangers" "table" "terminal" "web" "written")
    };
    ($code:literal: $($part:literal)*) => {
        concat!($(include_str!(concat!("../locales/", $code, "/", $part, ".ftl")), "\n"),*)
    };
}

#[expect(non_upper_case_globals, reason = "they read as the variants of a choice")]
impl Language {
    pub const English: Self = Self { locale: Locale::English, topic: Topic::NONE };
    pub const Basque: Self = Self { locale: Locale::Basque, topic: Topic::NONE };
    pub const Spanish: Self = Self { locale: Locale::Spanish, topic: Topic::NONE };
    pub const ALL: [Self; 3] = [Self::English, Self::Basque, Self::Spanish];

    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self.locale {
            Locale::English => "en",
            Locale::Basque => "eu",
            Locale::Spanish => "es",
        }
    }

    /// The language's name in itself, for the switch.
    pub fn own_name(self) -> &'static str {
        match self.locale {
            Locale::English => "English",
            Locale::Basque => "Euskara",
            Locale::Spanish => "Español",
        }
    }

    /// The language of a tag or locale such as `eu`, `es-AR` or `es_ES.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// A message without arguments, if the catalogue has it.
    pub fn optional(self, id: &str) -> Option<String> {
        self.format(id, &FluentArgs::new())
    }

    pub(super) fn format(self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let mut faults = Vec::new();
        let text = bundle.format_pattern(pattern, Some(arguments), &mut faults).into_owned();
        debug_assert!(faults.is_empty(), "{id}: {faults:?}");
        Some(text)
    }

    fn bundle(self) -> &'static Bundle {
        let Catalogue { messages, vocabularies } = self.locale.catalogue();
        let is_own = |block: &str| block.lines().next() == Some(self.topic.vocabulary);
        let own = vocabularies.iter().position(|(block, _)| is_own(block)).unwrap_or(0);
        vocabularies[own].1.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Fluent would isolate every argument, even in a command to copy. `isolation` is choosier.
            bundle.set_use_isolating(false);
            bundle.add_builtins().ok();
            bundle.add_function("CAPITAL", capital).ok();
            bundle.add_resource_overriding(messages.clone());
            for (block, _) in [&vocabularies[0], &vocabularies[own]] {
                bundle.add_resource_overriding(parsed(block.split_once('\n').map_or("", |(_, terms)| terms)));
            }
            bundle
        })
    }
}

impl Locale {
    fn catalogue(self) -> &'static Catalogue {
        macro_rules! read {
            ($code:literal) => {
                LazyLock::new(|| {
                    let vocabulary = include_str!(concat!("../locales/", $code, "/vocabulary.ftl"));
                    let blocks = vocabulary.split("\n## ").skip(1).map(|block| (block, OnceLock::new()));
                    Catalogue { messages: parsed(catalogue!($code)), vocabularies: blocks.collect() }
                })
            };
        }
        static CATALOGUES: [LazyLock<Catalogue>; 3] = [read!("en"), read!("es"), read!("eu")];
        &CATALOGUES[self as usize]
    }
}

fn parsed(source: &str) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(readable, _)| readable))
}

fn capital<'a>(words: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match words {
        [FluentValue::String(words)] => sentence(words).into(),
        _ => FluentValue::Error,
    }
}

#[cfg(test)]
mod tests {
    use zozketa_core::occasion::Occasion;

    use super::*;
    use crate::say;

    #[test]
    fn every_language_has_a_block_for_every_occasion() {
        // A pool that counts strokes has its own words, whatever its occasion.
        let mut keys = [&Occasion::ALL.map(Occasion::key)[..], &["strokes"]].concat();
        keys.sort_unstable();
        for language in Language::ALL {
            let blocks = language.locale.catalogue().vocabularies.iter();
            let mut headings: Vec<&str> = blocks.filter_map(|(block, _)| block.lines().next()).collect();
            headings.sort_unstable();
            assert_eq!(headings, keys);
        }
    }

    #[test]
    fn articles_and_endings_agree_with_the_occasions_nouns() {
        let said =
            |language: Language, occasion, id| language.about(Topic::of_occasion(occasion)).say(id, &[]);
        assert_eq!(
            said(Language::Spanish, Occasion::HorseRace, "web-dealt"),
            "Los caballos ya están repartidos"
        );
        assert_eq!(said(Language::Spanish, Occasion::Guess, "web-dealt"), "Las opciones ya están repartidas");
        assert_eq!(said(Language::Basque, Occasion::HorseRace, "web-dealt"), "Zaldiak banatuta daude");
        assert_eq!(said(Language::Basque, Occasion::Guess, "web-dealt"), "Aukerak banatuta daude");
        let stages = [Occasion::BikeRace, Occasion::League].map(|occasion| {
            say!(Language::Basque.about(Topic::of_occasion(occasion)), "event-stage", label = "3")
        });
        assert_eq!(stages, ["3. etapa", "3. jardunaldia"]);
    }
}
