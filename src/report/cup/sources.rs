//! The public sources of matches: their credit, and how soon they have a score.

use serde::{Deserialize, Serialize};
use url::Url;

use crate::report::View;
use crate::words::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum MatchProvider {
    OpenfootballLeagues,
    OpenfootballCups,
    Openligadb,
    FootballData,
}

impl MatchProvider {
    pub const ALL: [Self; 4] =
        [Self::OpenfootballLeagues, Self::OpenfootballCups, Self::Openligadb, Self::FootballData];

    /// It goes by the path, which a mirror shares.
    pub fn at(address: &Url) -> Option<Self> {
        match address.path_segments()?.collect::<Vec<&str>>()[..] {
            ["openfootball", "football.json", ..] => Some(Self::OpenfootballLeagues),
            ["openfootball", ..] => Some(Self::OpenfootballCups),
            ["getmatchdata", ..] => Some(Self::Openligadb),
            ["v4", "competitions", ..] => Some(Self::FootballData),
            _ => None,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::OpenfootballLeagues => "openfootball-leagues",
            Self::OpenfootballCups => "openfootball-cups",
            Self::Openligadb => "openligadb",
            Self::FootballData => "football-data",
        }
    }

    pub fn needs_key(self) -> bool {
        self == Self::FootballData
    }

    pub fn credit(self, language: Language) -> String {
        match self {
            Self::OpenfootballLeagues | Self::OpenfootballCups => say!(language, "source-openfootball"),
            Self::Openligadb => say!(language, "source-openligadb"),
            Self::FootballData => say!(language, "source-football-data"),
        }
    }

    pub fn freshness(self, language: Language) -> String {
        say!(language, "source-freshness", provider = self.word())
    }
}

impl View<'_> {
    /// A credit follows the data, whether a feed or a file brought it, as far as the matches' ids tell.
    pub fn source_credits(&self) -> Vec<String> {
        let is_used = |provider: &MatchProvider| {
            let mut ids = self.pool.happened.cup.games().filter_map(|game| game.source_id.as_deref());
            self.feed.provider == Some(*provider)
                || ids.any(|id| id.split('/').next() == Some(provider.word()))
        };
        let credits =
            MatchProvider::ALL.into_iter().filter(is_used).map(|provider| provider.credit(self.language));
        let awaited = self.feed.provider.filter(|_| !self.books.is_finished());
        credits.chain(awaited.map(|provider| provider.freshness(self.language))).collect()
    }
}
