//! Why a record does not verify.

use serde::Serialize;

use crate::draw::BeaconError;
use crate::money::Money;
use crate::name::Name;
use crate::pool::{BrokenHistory, Refusal};

#[derive(Clone, Debug, Serialize, derive_more::From)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum RecordError {
    NotARecord,
    RecordCutOff,
    RecordTooLarge,
    RecordMalformed {
        line: usize,
        cause: String,
    },
    NewerRecord {
        format: String,
    },
    ReportNotRecord,
    DrawNotPool,
    RecordDiffers {
        differences: Vec<RecordError>,
    },
    TicketHashDiffers,
    TicketLacksLine {
        line: String,
    },
    TicketHasExtraLine {
        line: String,
    },
    TicketInvalid {
        line: usize,
    },
    HandsDiffer {
        players: Vec<String>,
    },
    CardDiffers {
        line: String,
    },
    BalanceDiffers {
        player: Name,
        stated: Money,
        computed: Money,
    },
    KeyDiffers {
        key: &'static str,
    },
    HistoryEdited,
    BadCommitment {
        text: String,
    },
    OtherCommitment {
        found: String,
    },
    EarlierCommitment {
        draw: usize,
        reason: Name,
    },
    NoCommitment,
    #[serde(untagged)]
    #[from]
    History(BrokenHistory),
    #[serde(untagged)]
    #[from]
    Refused(Refusal),
    #[serde(untagged)]
    #[from]
    Beacon(BeaconError),
}

impl RecordError {
    /// Gathers differences into one refusal.
    pub(super) fn all(differences: Vec<Self>) -> Result<(), Self> {
        if differences.is_empty() { Ok(()) } else { Err(Self::RecordDiffers { differences }) }
    }
}

impl From<serde_json::Error> for RecordError {
    fn from(fault: serde_json::Error) -> Self {
        if fault.is_eof() {
            return Self::RecordCutOff;
        }
        let cause = fault.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
        Self::RecordMalformed { line: fault.line(), cause: crate::name::excerpt(cause) }
    }
}
