//! What a player says of one match, and the case that it falls in.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub forecast: Forecast,
    pub joker: bool,
}

/// How a match ends, in the order of its teams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    Score([u8; 2]),
    /// How the first team does against the second.
    Outcome(Ordering),
}

/// Each prediction falls in exactly one. All but the last have points in the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Case {
    Exact,
    Difference,
    Draw,
    ResultAndGoals,
    Result,
    Goals,
    Wrong,
}

impl Case {
    pub const SCORING: [Self; 6] =
        [Self::Exact, Self::Difference, Self::Draw, Self::ResultAndGoals, Self::Result, Self::Goals];

    /// As a rules file writes it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::Difference => "difference",
            Self::Draw => "draw",
            Self::ResultAndGoals => "result_and_goals",
            Self::Result => "result",
            Self::Goals => "goals",
            Self::Wrong => "wrong",
        }
    }
}

impl Forecast {
    /// `2-1`, `2:1`, `2 – 1` or `2 1`.
    pub fn score(text: &str) -> Option<Self> {
        let text = text.trim();
        let (one, other) = text.split_once(['-', ':', '–', '—', '−', 'x', 'X']).or(text.split_once(' '))?;
        let goals = |text: &str| Some(text.trim()).filter(|it| !it.starts_with('+'))?.parse().ok();
        Some(Self::Score([goals(one)?, goals(other)?]))
    }

    /// `1`, `X` or `2`.
    pub fn sign(text: &str) -> Option<Self> {
        match text.trim() {
            "1" => Some(Self::Outcome(Ordering::Greater)),
            "X" | "x" => Some(Self::Outcome(Ordering::Equal)),
            "2" => Some(Self::Outcome(Ordering::Less)),
            _ => None,
        }
    }

    pub fn outcome(self) -> Ordering {
        match self {
            Self::Score([one, other]) => one.cmp(&other),
            Self::Outcome(outcome) => outcome,
        }
    }

    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Score([one, other]) => Self::Score([other, one]),
            Self::Outcome(outcome) => Self::Outcome(outcome.reverse()),
        }
    }

    pub fn against(self, actual: Self) -> Case {
        let is_right = self.outcome() == actual.outcome();
        let (Self::Score(said), Self::Score(was)) = (self, actual) else {
            return if is_right { Case::Result } else { Case::Wrong };
        };
        let margin = |[one, other]: [u8; 2]| one.abs_diff(other);
        match (is_right, said[0] == was[0] || said[1] == was[1]) {
            _ if said == was => Case::Exact,
            (true, _) if margin(was) == 0 => Case::Draw,
            (true, _) if margin(said) == margin(was) => Case::Difference,
            (true, true) => Case::ResultAndGoals,
            (true, false) => Case::Result,
            (false, true) => Case::Goals,
            (false, false) => Case::Wrong,
        }
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score([one, other]) => write!(f, "{one}-{other}"),
            Self::Outcome(Ordering::Greater) => f.write_str("1"),
            Self::Outcome(Ordering::Equal) => f.write_str("X"),
            Self::Outcome(Ordering::Less) => f.write_str("2"),
        }
    }
}

/// As it is stored: `2-1`, or `2-1*` with the joker.
impl fmt::Display for Prediction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.forecast, if self.joker { "*" } else { "" })
    }
}

impl FromStr for Prediction {
    type Err = &'static str;

    fn from_str(stored: &str) -> Result<Self, Self::Err> {
        let text = stored.strip_suffix('*').unwrap_or(stored);
        let forecast = match *text.as_bytes() {
            // Nearly all of a season's hundreds of thousands.
            [one @ b'0'..=b'9', b'-', other @ b'0'..=b'9'] => {
                Some(Forecast::Score([one - b'0', other - b'0']))
            }
            _ => Forecast::score(text).or(Forecast::sign(text)),
        };
        Ok(Self { forecast: forecast.ok_or("not a prediction")?, joker: text.len() < stored.len() })
    }
}
