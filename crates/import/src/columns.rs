//! The user's own choice of columns, from `--column`.

use crate::ImportError;
use crate::text::subject::Subject;
use zozketa_core::name::excerpt;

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
    pub const ALL: [Self; 29] = [
        Self::Number,
        Self::Name,
        Self::FirstName,
        Self::MiddleName,
        Self::LastName,
        Self::SecondLastName,
        Self::Team,
        Self::Tier,
        Self::Leader,
        Self::Price,
        Self::Odds,
        Self::Event,
        Self::Place,
        Self::Lowest,
        Self::Highest,
        Self::Player,
        Self::Seats,
        Self::Match,
        Self::Prediction,
        Self::Home,
        Self::Away,
        Self::Score,
        Self::HomeScore,
        Self::AwayScore,
        Self::Penalties,
        Self::Round,
        Self::Group,
        Self::Date,
        Self::Time,
    ];

    /// The parts of a name, in the order in which they are joined.
    pub(super) const NAME_PARTS: [Self; 5] =
        [Self::FirstName, Self::Name, Self::MiddleName, Self::LastName, Self::SecondLastName];

    /// The word for this field in `--column`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Name => "name",
            Self::FirstName => "first",
            Self::MiddleName => "middle",
            Self::LastName => "last",
            Self::SecondLastName => "last2",
            Self::Team => "team",
            Self::Tier => "tier",
            Self::Leader => "leader",
            Self::Price => "price",
            Self::Event => "event",
            Self::Place => "place",
            Self::Lowest => "lowest",
            Self::Highest => "highest",
            Self::Player => "player",
            Self::Odds => "odds",
            Self::Seats => "seats",
            Self::Match => "match",
            Self::Prediction => "prediction",
            Self::Home => "home",
            Self::Away => "away",
            Self::Score => "score",
            Self::HomeScore => "home-score",
            Self::AwayScore => "away-score",
            Self::Penalties => "penalties",
            Self::Round => "round",
            Self::Group => "group",
            Self::Date => "date",
            Self::Time => "time",
        }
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
        Self::ALL.into_iter().find(|field| field.key() == key)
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
    pub(super) event: Subject,
    pub(super) answers: crate::matches::Answers,
}

impl Columns {
    /// Reads choices such as `number=RN`, `name=2`, `team=none` and `sheet=2`.
    pub fn parse(specs: &[String]) -> Result<Self, ImportError> {
        let mut columns = Self::default();
        for spec in specs {
            let malformed = || ImportError::ColumnChoiceMalformed {
                text: excerpt(spec),
                candidates: Field::ALL.map(Field::key).into_iter().chain(["sheet", "hidden"]).collect(),
            };
            let (key, value) = spec.split_once('=').ok_or_else(malformed)?;
            let (key, value) = (key.trim().to_lowercase(), value.trim());
            if columns.answers.take(&key, value) {
                continue;
            }
            if key == "hidden" {
                let choice = [("keep", Hidden::Keep), ("skip", Hidden::Skip)]
                    .into_iter()
                    .find(|(word, _)| *word == value);
                if columns.hidden.replace(choice.ok_or_else(malformed)?.1).is_some() {
                    return Err(ImportError::ColumnChosenTwice { field: "hidden" });
                }
                continue;
            } else if key == "sheet" || key == "list" {
                if columns.sheet.is_some() {
                    return Err(ImportError::ColumnChosenTwice { field: "sheet" });
                }
                columns.sheet = (!value.is_empty()).then(|| value.to_owned());
                continue;
            }
            let field = Field::from_key(&key).ok_or_else(malformed)?;
            if columns.choice(field).is_some() {
                return Err(ImportError::ColumnChosenTwice { field: field.key() });
            }
            let choice = match (field, value.to_lowercase().as_str()) {
                (_, "" | "none") => ColumnChoice::Absent,
                (Field::Team, "headings") => ColumnChoice::Headings,
                (Field::Name, "all") => ColumnChoice::EveryCell,
                _ => ColumnChoice::Column(value.to_owned()),
            };
            columns.choices.push((field, choice));
        }
        Ok(columns)
    }

    pub(super) fn for_event(&self, event: &str) -> Self {
        Self { event: Subject::of_event(event), ..self.clone() }
    }

    pub(super) fn without(&self, field: Field) -> Self {
        let mut columns = self.clone();
        columns.choices.retain(|(chosen, _)| *chosen != field);
        columns
    }

    /// Whether something was said about a field's key, `sheet` or `hidden`.
    pub(super) fn has_chosen(&self, key: &str) -> bool {
        match key {
            "sheet" => self.sheet.is_some(),
            "hidden" => self.hidden.is_some(),
            _ => Field::from_key(key).is_some_and(|field| self.choice(field).is_some()),
        }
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
