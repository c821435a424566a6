//! The competitions that can be chosen by name, each in the season that the date gives.

use std::sync::LazyLock;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::{Value, json};

use super::FeedError;
use crate::name::excerpt;
use crate::occasion::Occasion;
use crate::report::MatchProvider;
use crate::system;
use crate::words::Language;

/// Names a server that has the sources' files under their own paths.
const MIRROR_VARIABLE: &str = "ZOZKETA_COMPETITIONS_MIRROR";

#[derive(Default, Deserialize)]
struct CompetitionsFile {
    competition: Vec<Competition>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Competition {
    key: String,
    name: String,
    occasion: Occasion,
    until: (i8, i8),
    #[serde(default)]
    zone: String,
    #[serde(default)]
    editions: Vec<(i16, String)>,
    /// Each with its own code for the competition.
    sources: Vec<(MatchProvider, String)>,
}

static MENU: LazyLock<CompetitionsFile> =
    LazyLock::new(|| toml::from_str(include_str!("competitions.toml")).unwrap_or_default());

/// One season of a competition: the one that is being played, or else the next.
#[derive(Clone, Copy)]
pub struct CompetitionEdition {
    competition: &'static Competition,
    /// In which it starts.
    year: i16,
    pub zone: &'static str,
    /// False for a cup that is not held this year.
    pub is_on: bool,
}

pub fn today() -> Date {
    TimeZone::system().to_datetime(system::now()).date()
}

impl CompetitionEdition {
    pub fn all(today: Date) -> impl Iterator<Item = Self> {
        MENU.competition.iter().filter_map(move |competition| {
            let ends = today.year() + i16::from((today.month(), today.day()) > competition.until);
            if competition.editions.is_empty() {
                return Some(Self { competition, year: ends - 1, zone: &competition.zone, is_on: true });
            }
            let (year, zone) = competition.editions.iter().find(|(year, _)| *year >= ends)?;
            Some(Self { competition, year: *year, zone, is_on: *year == today.year() })
        })
    }

    /// By its key or its name, in any letter case.
    pub fn find(text: &str, today: Date) -> Result<Self, FeedError> {
        let is_meant = |it: &Self| {
            [it.key(), &it.competition.name].iter().any(|own| own.eq_ignore_ascii_case(text.trim()))
        };
        match Self::all(today).find(is_meant) {
            Some(edition) if edition.is_on => Ok(edition),
            Some(edition) => {
                Err(FeedError::CompetitionNotHeld { text: excerpt(text), year: edition.year.to_string() })
            }
            None => {
                let candidates = Self::all(today).filter(|edition| edition.is_on).map(Self::key).collect();
                Err(FeedError::UnknownCompetition { text: excerpt(text), candidates })
            }
        }
    }

    pub fn key(self) -> &'static str {
        &self.competition.key
    }

    pub fn occasion(self) -> Occasion {
        self.competition.occasion
    }

    /// `2026-27`, or a cup's `2028`.
    fn season(self) -> String {
        match self.competition.editions.is_empty() {
            true => format!("{}-{:02}", self.year, (self.year + 1) % 100),
            false => self.year.to_string(),
        }
    }

    pub fn name(self, language: Language) -> String {
        let translated = language.optional(&format!("field-competition-{}", self.key()));
        format!("{} {}", translated.as_ref().unwrap_or(&self.competition.name), self.season())
    }

    fn source(self, has_key: bool) -> (MatchProvider, &'static str) {
        let sources = &self.competition.sources;
        let source = sources.iter().find(|(provider, _)| provider.needs_key() == has_key).or(sources.first());
        source.map_or((MatchProvider::FootballData, ""), |(provider, code)| (*provider, code))
    }

    pub fn provider(self, has_key: bool) -> MatchProvider {
        self.source(has_key).0
    }

    pub fn address(self, has_key: bool) -> String {
        let ((provider, code), year, season) = (self.source(has_key), self.year, self.season());
        let github = "https://raw.githubusercontent.com";
        let (site, path) = match provider {
            MatchProvider::OpenfootballLeagues => {
                (github, format!("/openfootball/football.json/master/{season}/{code}.json"))
            }
            MatchProvider::OpenfootballCups => {
                (github, format!("/openfootball/{code}.json/master/{year}/{code}.json"))
            }
            MatchProvider::Openligadb => {
                ("https://api.openligadb.de", format!("/getmatchdata/{code}/{year}"))
            }
            MatchProvider::FootballData => {
                ("https://api.football-data.org", format!("/v4/competitions/{code}/matches?season={year}"))
            }
        };
        let mirror = std::env::var(MIRROR_VARIABLE).ok().filter(|mirror| !mirror.is_empty());
        format!("{}{path}", mirror.as_deref().unwrap_or(site).trim_end_matches('/'))
    }

    /// The refusal for a fetch that failed, which offers other ways on. A missing key has its own.
    pub fn failed(self, cause: FeedError, language: Language) -> FeedError {
        let name = self.name(language);
        match cause {
            FeedError::FeedNeedsKey | FeedError::BadFeedKey => cause,
            FeedError::FeedNotFound { .. } => FeedError::CompetitionNotPublished { name },
            _ => FeedError::CompetitionUnreachable { name, cause: Box::new(cause) },
        }
    }
}

pub fn menu_json(language: Language) -> Value {
    let entry = |edition: CompetitionEdition| {
        let source = |(provider, _): &(MatchProvider, String)| {
            json!({
                "provider": provider, "address": edition.address(provider.needs_key()), "needs_key": provider.needs_key(),
                "freshness": provider.freshness(language), "credit": provider.credit(language),
            })
        };
        json!({
            "competition": edition.key(), "name": edition.name(language), "season": edition.season(),
            "occasion": edition.occasion(), "zone": edition.zone, "available": edition.is_on,
            "sources": edition.competition.sources.iter().map(source).collect::<Value>(),
        })
    };
    json!({ "competitions": CompetitionEdition::all(today()).map(entry).collect::<Value>() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn address(key: &str, day: &str, has_key: bool) -> String {
        CompetitionEdition::find(key, day.parse().unwrap()).unwrap().address(has_key)
    }

    #[test]
    fn a_leagues_season_turns_in_june_and_not_at_new_year() {
        for (day, season) in [
            ("2026-12-31", "2026-27"),
            ("2027-01-01", "2026-27"),
            ("2027-06-15", "2026-27"),
            ("2027-06-16", "2027-28"),
            ("2099-08-01", "2099-00"),
        ] {
            let expected = format!(
                "https://raw.githubusercontent.com/openfootball/football.json/master/{season}/en.1.json"
            );
            assert_eq!(address("premier-league", day, false), expected);
        }
        assert_eq!(
            address("Bundesliga", "2027-03-01", false),
            "https://api.openligadb.de/getmatchdata/bl1/2026"
        );
    }

    #[test]
    fn a_key_chooses_football_data_where_it_has_the_competition() {
        assert_eq!(
            address("La Liga", "2027-03-01", true),
            "https://api.football-data.org/v4/competitions/PD/matches?season=2026"
        );
        assert_eq!(
            address("2-bundesliga", "2027-03-01", true),
            "https://api.openligadb.de/getmatchdata/bl2/2026"
        );
    }

    #[test]
    fn a_cup_is_offered_in_its_year_until_it_is_over() {
        let expected =
            "https://raw.githubusercontent.com/openfootball/worldcup.json/master/2026/worldcup.json";
        assert_eq!(["2026-01-01", "2026-07-31"].map(|day| address("world-cup", day, false)), [expected; 2]);
        for (key, day, next) in [
            ("world-cup", "2026-08-01", "2030"),
            ("world-cup", "2029-12-31", "2030"),
            ("euro", "2027-06-20", "2028"),
        ] {
            let refusal = CompetitionEdition::find(key, day.parse().unwrap()).err();
            assert!(
                matches!(refusal, Some(FeedError::CompetitionNotHeld { year, .. }) if year == next),
                "{day}"
            );
        }
    }

    #[test]
    fn every_competition_has_a_zone_and_an_address_that_is_known_for_its_provider() {
        let editions: Vec<CompetitionEdition> = CompetitionEdition::all(Date::constant(2026, 1, 1)).collect();
        assert_eq!(editions.len(), include_str!("competitions.toml").matches("[[competition]]").count());
        for edition in editions {
            assert!(TimeZone::get(edition.zone).is_ok(), "{}", edition.key());
            for has_key in [false, true] {
                assert_eq!(
                    MatchProvider::at(&edition.address(has_key).parse().unwrap()),
                    Some(edition.provider(has_key))
                );
            }
        }
    }
}
