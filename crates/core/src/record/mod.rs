//! A pool as one JSON file that anyone can check. docs/formats.md describes it.

mod error;
mod one_off;
mod verify;

use std::io::{self, BufWriter, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub use error::RecordError;
pub use one_off::OneOff;
pub use verify::{Correction, Verified, check_size, starts_a_record, verify};

use crate::draw::{Bib, EntrantId, Tier, Trust};
use crate::money::Amount;
use crate::name::Name;
use crate::pool::rules::Points;
use crate::pool::{Entry, Pool};

const FAMILY: &str = "zozketa-record/";
const FIRST_FORMAT: &str = "zozketa-record/1";
const FORMAT: &str = "zozketa-record/3";
const FORMATS: [&str; 3] = [FIRST_FORMAT, "zozketa-record/2", FORMAT];

/// Everything but the name and the history follows from them, and is there to be compared.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    format: String,
    name: Name,
    draw: usize,
    ticket: Option<String>,
    commitment: Option<String>,
    trust: Option<Trust>,
    value: Option<String>,
    signature: Option<String>,
    /// As dealt. Picked hands are in the ticket instead.
    hands: Vec<RecordedHand>,
    balances: Vec<Balance>,
    /// Those who no longer play, and are not square.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former: Vec<Balance>,
    /// In the order of the seats.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    points: Vec<Points>,
    pot: Amount,
    charity: Amount,
    history: Vec<Arc<Entry>>,
    checksum: String,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordedHand {
    player: Name,
    /// These two are only in what `draw` and `deal` print.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    person: Option<Name>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    chance: Option<serde_json::Number>,
    entrants: Vec<RecordedEntrant>,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordedEntrant {
    number: Option<Bib>,
    name: Option<Name>,
    team: Option<Name>,
    tier: Tier,
    line: String,
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Balance {
    player: Name,
    amount: Amount,
}

impl Record {
    pub fn of(pool: &Pool) -> Self {
        let history = pool.entries().to_vec();
        let (books, lock, draw) = (pool.books(), pool.lock.as_ref(), pool.draw.as_deref());
        let card = |id: EntrantId| {
            let entrant = pool.setup.entrants[id.0].clone();
            let line = lock.and_then(|lock| lock.ticket.line(id)).unwrap_or_default().to_owned();
            RecordedEntrant {
                number: entrant.number,
                name: entrant.name,
                team: entrant.team,
                tier: entrant.tier,
                line,
            }
        };
        let hands = (pool.setup.players.iter().zip(pool.state().dealt_hands()))
            .filter(|_| draw.is_some() && !pool.is_picked())
            .map(|(player, hand)| RecordedHand {
                player: player.clone(),
                person: None,
                chance: None,
                entrants: hand.into_iter().map(card).collect(),
            });
        let balance = |id| Balance { player: pool.player(id).clone(), amount: books.balance(id) };
        Self {
            format: FORMAT.to_owned(),
            name: pool.name.clone(),
            draw: pool.earlier.len() + 1,
            ticket: lock.map(|lock| lock.ticket.text().to_owned()),
            commitment: pool.commitment().map(str::to_owned),
            trust: lock.map(|lock| lock.trust()),
            value: draw.and_then(|draw| draw.value.clone()),
            signature: draw.and_then(|draw| draw.signature.clone()),
            hands: hands.collect(),
            balances: pool.people().map(balance).collect(),
            former: pool
                .former_balances(&books)
                .map(|(player, amount)| Balance { player: player.clone(), amount })
                .collect(),
            pot: books.pot(),
            charity: books.charity(),
            checksum: checksum(&pool.name, &history),
            history,
            points: books.tally.map(|tally| tally.totals).unwrap_or_default(),
        }
    }
}

/// Hashed as it is written, because a history can run to gigabytes.
fn checksum(name: &Name, history: &[Arc<Entry>]) -> String {
    struct Hashing(Sha256);
    impl Write for Hashing {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.update(bytes);
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut hashing = Hashing(Sha256::new());
    // Neither writing to a hash nor serialising an entry can fail.
    serde_json::to_writer(BufWriter::new(&mut hashing), &(name, history)).ok();
    hex::encode(hashing.0.finalize())
}
