//! What a command shares with the call of the same name in the JSON API.

use serde_json::{Value, json};

use super::words::Language;
use super::{View, list};
use crate::draw::PlayerId;
use crate::import::{self, Columns, ImportError, Reading, SquadsError};
use crate::pool::names::Mention;
use crate::pool::rows::SquadRow;
use crate::pool::rules::Picks;
use crate::pool::{Change, Fact, Pool, Refusal, Request};

/// How a file of results was read.
#[derive(Default)]
pub struct ResultsRead {
    reading: Option<Reading>,
    unused: Option<String>,
}

impl From<Reading> for ResultsRead {
    fn from(reading: Reading) -> Self {
        Self { reading: Some(reading), unused: None }
    }
}

impl ResultsRead {
    pub fn lines(&self, language: Language) -> Vec<String> {
        self.reading
            .iter()
            .flat_map(|reading| list::reading(reading, language))
            .chain(self.unused.clone())
            .collect()
    }
}

/// A file of several events, or of one. With jerseys that count, a stage's file may hold them too.
pub fn results_file(
    event: Option<(&Pool, &str)>,
    bytes: &[u8],
    columns: &Columns,
    language: Language,
) -> Result<(Request, ResultsRead), ImportError> {
    let Some((pool, event)) = event else {
        let read = import::results(bytes, columns)?;
        return Ok((Request::Results { rows: read.rows }, read.reading.into()));
    };
    if let Some(headings) = pool.headings(event) {
        let rows = import::day(bytes, columns, &|text| headings.is_event(text))?;
        let unused = list::unused_blocks(&headings.unused(&rows), language);
        return Ok((Request::Day { stage: event.to_owned(), rows }, ResultsRead { reading: None, unused }));
    }
    let read = import::ranking(bytes, columns, event)?;
    let request = Request::Ranking { event: event.to_owned(), rows: read.rows };
    Ok((request, read.reading.into()))
}

/// Everyone's picks, with any remarks on the file.
pub fn picks_file(
    (pool, picks): (&Pool, &Picks),
    bytes: &[u8],
    columns: &Columns,
    language: Language,
) -> Result<(Request, Vec<String>), SquadsError> {
    let read = import::squads(bytes, columns, &pool.directory(), picks.into())?;
    Ok((Request::Picks { rows: read.rows }, read.notes.iter().map(|note| language.explain(note)).collect()))
}

pub fn typed_picks(player: String, entrants: &[String], joker: Option<String>) -> Request {
    let picks = entrants.iter().flat_map(|text| Mention::all_in(text)).collect();
    Request::Pick(SquadRow { player, picks, joker, ..SquadRow::default() })
}

impl View<'_> {
    pub fn result_json(&self, change: &Change, read: &ResultsRead) -> Value {
        let more =
            read.reading.as_ref().map_or(json!({}), |read| json!({ "read": list::reading_json(read) }));
        self.change_json_with(change, more)
    }

    pub fn payment_json(&self, change: &Change) -> Value {
        let repeats = change.entry().is_some() && change.repeats_payment();
        self.change_json_with(change, json!({ "repeats_last_payment": repeats }))
    }

    /// How the picks of this change were understood, for whoever sent them and nobody else.
    pub fn picks_sent(&self, change: &Change) -> Vec<String> {
        let Fact::Picked(picks) = &change.asked else { return Vec::new() };
        let players = picks.iter().filter_map(|picked| self.pool.player_id(&picked.player));
        players.flat_map(|player| self.own_picks(player)).collect()
    }

    /// The seats of these players, where a person stands for all of theirs. With none, everyone's.
    pub fn seats_named(&self, names: &[String]) -> Result<Vec<PlayerId>, Refusal> {
        let pool = self.pool;
        if names.is_empty() {
            return Ok(pool.players().collect());
        }
        let named: Vec<PlayerId> =
            names.iter().map(|text| pool.find_player(text)).collect::<Result<_, _>>()?;
        Ok(named
            .into_iter()
            .flat_map(|id| if pool.person(id) == id { pool.seats(id) } else { vec![id] })
            .collect())
    }
}
