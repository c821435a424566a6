//! The user's own choice of columns, from `--column`.

use std::collections::HashMap;

use crate::ImportError;
use crate::text::subject::EventLabel;
use zozketa_core::name::excerpt;
use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::names::fold;

/// What starts an answer such as `round:plate-final=play-off`.
pub const ROUND: &str = "round:";

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Field {
    Number,
    Name,
    FirstName,
    /// A middle name, or the "van der" of a Dutch list.
    MiddleName,
    LastName,
    SecondLastName,
    Team,
    Tier,
    /// Marks each team's leader.
    Leader,
    Price,
    /// Odds or a ranking, which are read only when asked for.
    Odds,
    Event,
    Place,
    /// Ranks the rows, from its lowest value.
    Lowest,
    Highest,
    Player,
    /// How many seats each player takes.
    Seats,
    /// What a prediction is about.
    Match,
    Prediction,
    /// This and those below are the columns of a table of matches.
    Home,
    Away,
    Score,
    HomeScore,
    AwayScore,
    Penalties,
    Round,
    Group,
    Date,
    Time,
}

impl Field {
    /// Each with its word in `--column`, in the order of the variants.
    pub const KEYS: [(Self, &str); 29] = [
        (Self::Number, "number"),
        (Self::Name, "name"),
        (Self::FirstName, "first"),
        (Self::MiddleName, "middle"),
        (Self::LastName, "last"),
        (Self::SecondLastName, "last2"),
        (Self::Team, "team"),
        (Self::Tier, "tier"),
        (Self::Leader, "leader"),
        (Self::Price, "price"),
        (Self::Odds, "odds"),
        (Self::Event, "event"),
        (Self::Place, "place"),
        (Self::Lowest, "lowest"),
        (Self::Highest, "highest"),
        (Self::Player, "player"),
        (Self::Seats, "seats"),
        (Self::Match, "match"),
        (Self::Prediction, "prediction"),
        (Self::Home, "home"),
        (Self::Away, "away"),
        (Self::Score, "score"),
        (Self::HomeScore, "home-score"),
        (Self::AwayScore, "away-score"),
        (Self::Penalties, "penalties"),
        (Self::Round, "round"),
        (Self::Group, "group"),
        (Self::Date, "date"),
        (Self::Time, "time"),
    ];

    /// The parts of a name, in the order in which they are joined.
    pub(super) const NAME_PARTS: [Self; 5] =
        [Self::FirstName, Self::Name, Self::MiddleName, Self::LastName, Self::SecondLastName];

    pub fn key(self) -> &'static str {
        Self::KEYS[self as usize].1
    }

    pub fn is_of_matches(self) -> bool {
        self >= Self::Home
    }

    fn from_key(key: &str) -> Option<Self> {
        let key = match key {
            "bib" => "number",
            "pot" => "tier",
            "cost" => "price",
            "rank" => "place",
            "stage" => "event",
            "tickets" | "entries" => "seats",
            other => other,
        };
        Self::KEYS.into_iter().find_map(|(field, own)| (own == key).then_some(field))
    }
}

/// What the user said about one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum ColumnChoice {
    /// A header, or a position from 1.
    Column(String),
    Absent,
    /// `team=headings`: each block of lines starts with its team.
    Headings,
    /// `name=all`: every cell is a name.
    EveryCell,
}

/// What to do with the rows that a spreadsheet hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hidden {
    Keep,
    Skip,
}

/// Columns named outright. Whatever is not named here is worked out from the file.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub(super) choices: Vec<(Field, ColumnChoice)>,
    pub(super) sheet: Option<String>,
    pub(super) hidden: Option<Hidden>,
    /// The event that a ranking is wanted for.
    pub(super) event: EventLabel,
    /// The rounds that unknown names stand for.
    rounds: HashMap<String, CupRound>,
    /// `rounds=skip`: those that are not understood can wait.
    pub(super) skips_rounds: bool,
    /// `shape=ok`: the tournament is as the file has it.
    pub(super) trusts_shape: bool,
}

impl Columns {
    /// Reads choices such as `number=RN`, `name=2`, `team=none` and `sheet=2`.
    pub fn parse(specs: &[String]) -> Result<Self, ImportError> {
        let mut columns = Self::default();
        for spec in specs {
            let malformed = || ImportError::ColumnChoiceMalformed {
                text: excerpt(spec),
                candidates: Field::KEYS.map(|(_, key)| key).into_iter().chain(["sheet", "hidden"]).collect(),
            };
            let (key, value) = spec.split_once('=').ok_or_else(malformed)?;
            let (key, value) = (key.trim().to_lowercase(), value.trim());
            match (&*key, value) {
                ("rounds", "skip") => columns.skips_rounds = true,
                ("shape", "ok") => columns.trusts_shape = true,
                _ if let Some((name, round)) = key.strip_prefix(ROUND).zip(CupRound::named(value)) => {
                    columns.rounds.insert(fold(name), round);
                }
                _ if let Some(field) = columns.chosen(&key) => {
                    return Err(ImportError::ColumnChosenTwice { field });
                }
                ("hidden", "keep") => columns.hidden = Some(Hidden::Keep),
                ("hidden", "skip") => columns.hidden = Some(Hidden::Skip),
                ("sheet" | "list", _) => columns.sheet = (!value.is_empty()).then(|| value.to_owned()),
                _ => {
                    let field = Field::from_key(&key).ok_or_else(malformed)?;
                    let choice = match (field, value.to_lowercase().as_str()) {
                        (_, "" | "none") => ColumnChoice::Absent,
                        (Field::Team, "headings") => ColumnChoice::Headings,
                        (Field::Name, "all") => ColumnChoice::EveryCell,
                        _ => ColumnChoice::Column(value.to_owned()),
                    };
                    columns.choices.push((field, choice));
                }
            }
        }
        Ok(columns)
    }

    pub(super) fn for_event(&self, event: &str) -> Self {
        Self { event: EventLabel::of_event(event), ..self.clone() }
    }

    pub(super) fn without(&self, field: Field) -> Self {
        let mut columns = self.clone();
        columns.choices.retain(|(chosen, _)| *chosen != field);
        columns
    }

    /// The usual spelling of a field's key, `sheet` or `hidden`, if something was said about it.
    pub(super) fn chosen(&self, key: &str) -> Option<&'static str> {
        match key {
            "sheet" | "list" => self.sheet.as_ref().map(|_| "sheet"),
            "hidden" => self.hidden.map(|_| "hidden"),
            _ => Field::from_key(key).filter(|field| self.choice(*field).is_some()).map(Field::key),
        }
    }

    pub(super) fn round(&self, name: &str) -> Option<CupRound> {
        self.rounds.get(&fold(name)).copied()
    }

    pub(super) fn choice(&self, field: Field) -> Option<&ColumnChoice> {
        self.choices.iter().find(|(chosen, _)| *chosen == field).map(|(_, choice)| choice)
    }

    /// The headers and positions that were named.
    pub(super) fn named(&self) -> impl Iterator<Item = (Field, &str)> {
        self.choices.iter().filter_map(|(field, choice)| match choice {
            ColumnChoice::Column(label) => Some((*field, label.as_str())),
            _ => None,
        })
    }
}
