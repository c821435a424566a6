//! The choices of column or list that would get round a refusal.

use crate::error::{ColumnOrList, RowFault};
use crate::{Columns, ImportError};
use zozketa_core::pool::cup::CupRound;
use zozketa_core::pool::names::fold;

/// One answer to a file that could be read in several ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    /// A field's key, `sheet` or `hidden`.
    pub field: &'static str,
    /// A position, or a word such as `none`.
    pub value: String,
    /// The header or name of the column or list at that position.
    pub name: Option<String>,
}

impl Offer {
    /// The field of an answer about the round that `name` holds.
    pub const ROUND: &str = crate::columns::ROUND;

    /// What comes before the `=` of such an answer. A form parts its choices at commas, so it has none.
    pub fn round_key(name: &str) -> String {
        format!("{}{}", Self::ROUND, fold(name).replace(' ', "-"))
    }

    /// As [`Columns::parse`] takes it.
    pub fn choice(&self) -> String {
        if let (Self::ROUND, Some(name)) = (self.field, &self.name) {
            return format!("{}={}", Self::round_key(name), self.value);
        }
        format!("{}={}", self.field, self.value)
    }

    /// The choices for a sentence, where a long run of positions is `name=N`.
    pub fn in_brief(offers: &[Self]) -> Vec<String> {
        let runs =
            offers.chunk_by(|one, next| one.field == next.field && one.name.is_some() && next.name.is_some());
        let brief = |run: &[Self]| match run {
            [Self { field: Self::ROUND, name: Some(name), .. }, ..] => vec![Self::round_key(name) + "=ROUND"],
            [first, _, _, _, _, ..] => vec![format!("{}=N", first.field)],
            _ => run.iter().map(Self::choice).collect(),
        };
        runs.flat_map(brief).collect()
    }
}

fn word(field: &'static str, value: &str) -> Vec<Offer> {
    vec![Offer { field, value: value.to_owned(), name: None }]
}

fn each(field: &'static str, candidates: &[ColumnOrList]) -> Vec<Offer> {
    let offer =
        |one: &ColumnOrList| Offer { field, value: one.position.to_string(), name: Some(one.name.clone()) };
    candidates.iter().map(offer).collect()
}

impl ImportError {
    /// What could be chosen, beyond what `given` has chosen already. Empty if no choice would help.
    pub fn offers(&self, given: &Columns) -> Vec<Offer> {
        use std::slice::from_ref;
        let offers = match self {
            // The choice itself is at fault, so it is offered anew.
            Self::ColumnUnknown { field, columns, .. } => return each(field, columns),
            Self::ListUnknown { lists, .. } => return each("sheet", lists),
            Self::ListUnclear { candidates } => vec![each("sheet", candidates)],
            Self::ListOfOtherEvent { list: Some(list), .. } => vec![each("sheet", from_ref(list))],
            Self::ListOfOtherEvent { list: None, .. } => vec![word("event", "none")],
            Self::ListBlocksUnclear { .. } => vec![word("team", "headings"), word("team", "none")],
            Self::FixturesRoundUnknown { text, can_wait } => {
                let offer = |round: CupRound| Offer {
                    field: Offer::ROUND,
                    value: round.word().to_owned(),
                    name: Some(text.clone()),
                };
                vec![
                    CupRound::ALL.map(offer).into(),
                    if *can_wait { word("rounds", "skip") } else { Vec::new() },
                ]
            }
            Self::Shape(_) => vec![word("shape", "ok")],
            Self::ListHidesRows { .. } => vec![word("hidden", "keep"), word("hidden", "skip")],
            Self::ListOrderUnclear { .. } => vec![word("place", "none")],
            Self::ColumnMissing { field, columns } => vec![each(field, columns)],
            Self::ColumnUnclear { field, candidates } => vec![each(field, candidates), word(field, "none")],
            Self::ColumnMayBeBib { candidates } => vec![each("number", candidates), word("number", "none")],
            Self::ColumnMayBeSeats { candidates } => vec![each("seats", candidates), word("seats", "none")],
            Self::ColumnOddsUnclear { column } => {
                vec![each("lowest", from_ref(column)), each("highest", from_ref(column))]
            }
            Self::ColumnUncalculated { field, .. } if *field != "name" => vec![word(field, "none")],
            Self::ColumnRankOrBib { column } => {
                vec![each("place", from_ref(column)), each("number", from_ref(column)), word("place", "none")]
            }
            Self::ColumnOfOtherEvent { candidates } => vec![each("place", candidates), word("place", "none")],
            Self::ColumnMayRank { candidates } => {
                vec![each("lowest", candidates), each("highest", candidates), word("place", "none")]
            }
            Self::ColumnsOfNamesUnclear { candidates } => vec![
                each("name", candidates),
                each("first", candidates.get(..1).unwrap_or_default()),
                each("last", candidates.get(1..2).unwrap_or_default()),
                word("name", "all"),
            ],
            Self::ListBadRows { rows, .. } => {
                let has = |test: fn(&RowFault) -> bool| rows.iter().any(|row| test(&row.fault));
                let numbers = has(|fault| {
                    matches!(fault, RowFault::RowBadNumber { .. } | RowFault::RowWithoutNumber { .. })
                });
                let tiers = has(|fault| matches!(fault, RowFault::RowBadTier { .. }));
                let seats = has(|fault| matches!(fault, RowFault::RowBadSeats { .. }));
                let fields = [("number", numbers), ("tier", tiers), ("seats", seats)]
                    .into_iter()
                    .filter(|(_, at_fault)| *at_fault);
                fields.map(|(field, _)| word(field, "none")).collect()
            }
            _ => Vec::new(),
        };
        offers.into_iter().flatten().filter(|offer| given.chosen(offer.field).is_none()).collect()
    }
}
