//! The cases on which groups differ. The first word of each is the default.

use serde::{Deserialize, Serialize};

/// One choice as a file or a form shows it.
pub struct WhenSetting {
    pub key: &'static str,
    pub word: &'static str,
    pub words: &'static [&'static str],
}

macro_rules! choices {
    ($($(#[$doc:meta])* $key:ident: $choice:ident {
        $default:ident = $default_word:literal $(, $variant:ident = $word:literal)*
    })*) => {
        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
            pub enum $choice {
                #[default]
                #[serde(rename = $default_word)]
                $default,
                $(#[serde(rename = $word)] $variant,)*
            }
        )*

        /// The `[when]` table of a rules file.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct When {
            $(pub $key: $choice,)*
        }

        impl When {
            pub fn all(self) -> Vec<WhenSetting> {
                vec![$(WhenSetting {
                    key: stringify!($key),
                    word: match self.$key {
                        $choice::$default => $default_word,
                        $($choice::$variant => $word,)*
                    },
                    words: &[$default_word $(, $word)*],
                },)*]
            }

            /// Returns whether the key has such a word.
            #[must_use]
            pub fn set(&mut self, key: &str, word: &str) -> bool {
                match (key, word) {
                    $(
                        (stringify!($key), $default_word) => self.$key = $choice::$default,
                        $((stringify!($key), $word) => self.$key = $choice::$variant,)*
                    )*
                    _ => return false,
                }
                true
            }
        }
    };
}

choices! {
    /// A dead heat.
    tie: Tie { Split = "split", DropOut = "drop-out" }
    /// A stage with no winner.
    no_winner: NoWinner { Void = "void", RollOver = "roll-over" }
    /// Whose holder gets a team's prize.
    team_wins: TeamWins { Leader = "leader", Split = "split" }
    /// A winner who is in nobody's hand.
    nobody_holds: NobodyHolds { Void = "void", RollOver = "roll-over", NextPlaced = "next-placed" }
    /// The places of someone who is disqualified.
    disqualified: Disqualified { MoveUp = "move-up", Void = "void", Keep = "keep" }
    /// Who holds a substitute.
    substitute: Substitute { Inherit = "inherit", Nobody = "nobody" }
    /// Whether players may exchange entrants.
    swap: Swap { Allow = "allow", Forbid = "forbid" }
    /// The prizes already won when the whole race is called off.
    abandoned: Abandoned { Keep = "keep", Refund = "refund" }
}
