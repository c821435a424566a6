//! The rules that need no file.

use super::{RulesDraft, RulesError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// Every other player pays the holder of each winner.
    Classic,
    /// Everyone pays in once, and the winner takes all.
    Winner,
    /// Everyone pays in once, and the podium shares the pot.
    Pot,
    /// Everyone picks a squad that scores points, and the best players share the pot.
    Porra,
    /// Everyone pays in once, and every prize follows from the matches.
    Cup,
    /// Everyone predicts each match, and the best players share the pot.
    Predict,
    /// Everyone names the winner of every knock-out match, and the best players share the pot.
    Bracket,
    /// Everyone backs one team in each round, and the last one standing takes the pot.
    Survivor,
    /// Everyone picks six golfers, and the lowest totals of their best four share the pot.
    Golf,
}

impl Preset {
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "classic" => Some(Self::Classic),
            "winner" => Some(Self::Winner),
            "pot" => Some(Self::Pot),
            "porra" => Some(Self::Porra),
            "cup" => Some(Self::Cup),
            "predict" => Some(Self::Predict),
            "bracket" => Some(Self::Bracket),
            "survivor" => Some(Self::Survivor),
            "golf" => Some(Self::Golf),
            _ => None,
        }
    }

    /// The preset as a rules file, for a group to start its own from.
    pub fn file(self) -> String {
        let bets = match self {
            Self::Classic => include_str!("presets/classic.toml"),
            Self::Winner => include_str!("presets/winner.toml"),
            Self::Pot => include_str!("presets/pot.toml"),
            Self::Porra => include_str!("presets/porra.toml"),
            Self::Cup => include_str!("presets/cup.toml"),
            Self::Predict => return include_str!("presets/predict.toml").to_owned(),
            Self::Bracket => return include_str!("presets/bracket.toml").to_owned(),
            Self::Golf => return include_str!("presets/golf.toml").to_owned(),
            Self::Survivor => return include_str!("presets/survivor.toml").to_owned(),
        };
        format!("{bets}\n{}", include_str!("presets/when.toml"))
    }

    pub fn draft(self) -> Result<RulesDraft, RulesError> {
        RulesDraft::parse(&self.file())
    }
}
