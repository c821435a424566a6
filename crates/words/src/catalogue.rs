//! The languages, and their Fluent files inside the binary.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

/// A language that the product speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Basque,
    Spanish,
}

macro_rules! catalogue {
    ($code:literal) => {
        catalogue!($code: "actions" "api" "asking" "backups" "clock" "common" "cup" "cup-setup" "doubts" "dropout" "feeds" "fixtures"
            "grid" "predicting" "pwa" "help" "import" "mine" "money" "names" "pay-to" "people" "picking" "picks" "points"
            "predictions" "problems" "reminders" "report" "roster" "settling" "starting" "strangers" "table" "terminal" "web" "written")
    };
    ($code:literal: $($part:literal)*) => {
        concat!($(include_str!(concat!("../locales/", $code, "/", $part, ".ftl")), "\n"),*)
    };
}

impl Language {
    pub const ALL: [Self; 3] = [Self::English, Self::Basque, Self::Spanish];

    /// The ISO 639-1 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Basque => "eu",
            Self::Spanish => "es",
        }
    }

    /// The language's name in itself, for the switch.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Basque => "Euskara",
            Self::Spanish => "Español",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => catalogue!("en"),
            Self::Basque => catalogue!("eu"),
            Self::Spanish => catalogue!("es"),
        }
    }

    /// The language of a tag or locale such as `eu`, `es-AR` or `es_ES.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.', '@']).next()?;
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

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Fluent would isolate every argument, even in a command to copy. `isolation` is choosier.
            bundle.set_use_isolating(false);
            bundle.add_builtins().ok();
            let parsed = FluentResource::try_new(self.source().to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}
