//! Why a request failed, and the one place that gives each cause its status.

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::api::ApiError;
use crate::actions::{Confirmation, Stop};
use crate::cards::PlayError;
use crate::draw::{BeaconError, NumberingError};
use crate::feed::FeedError;
use crate::import::{ImportError, SquadsError};
use crate::money::PayToError;
use crate::name::{Name, NameError};
use crate::pool::rules::RulesError;
use crate::pool::{EntryNumber, Refusal};
use crate::record::RecordError;
use crate::relay::RelayError;
use crate::store::StoreError;
use crate::system::SystemError;

#[derive(Clone, Debug, Serialize, derive_more::From)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum Fault {
    NoSuchPage,
    UnknownHost,
    OtherSite,
    WrongKey,
    BadForm,
    FormTooLarge,
    TooSlow,
    UploadTooLarge {
        megabytes: usize,
    },
    TooOften {
        minutes: u64,
    },
    ServerBusy,
    ServerFailed,
    FormNeedsList,
    FormNeedsTable,
    FormNeedsNumber {
        text: String,
    },
    FormBadPrize {
        text: String,
    },
    FormBadScale {
        text: String,
    },
    FormLosesPicks {
        count: usize,
        players: Vec<Name>,
    },
    /// A handler that takes forms answers it with the question's page.
    Unconfirmed {
        #[serde(skip)]
        question: Box<Confirmation>,
    },
    FormNeedsFeedKey,
    FormNeedsTick,
    FormNeedsPlayers,
    FormNeedsName,
    FormNeedsAnswer,
    FormNeedsFixtures,
    FormNeedsQuestion,
    FormNeedsOptions,
    FormNeedsRightAnswer,
    FormBadMultiplier {
        text: String,
    },

    StatementsTooLong,
    SheetTooLong,
    #[serde(untagged)]
    #[from]
    Relay(RelayError),
    #[serde(untagged)]
    #[from]
    Store(StoreError),
    #[serde(untagged)]
    #[from]
    Refused(Refusal),
    #[serde(untagged)]
    #[from]
    Import(ImportError),
    #[serde(untagged)]
    Squads(SquadsError),
    #[serde(untagged)]
    #[from]
    Rules(RulesError),
    #[serde(untagged)]
    #[from]
    Numbering(NumberingError),
    #[serde(untagged)]
    #[from]
    Beacon(BeaconError),
    #[serde(untagged)]
    #[from]
    Name(NameError),
    #[serde(untagged)]
    #[from]
    PayTo(PayToError),
    #[serde(untagged)]
    #[from]
    Play(PlayError),
    #[serde(untagged)]
    #[from]
    System(SystemError),
    #[serde(untagged)]
    #[from]
    Feed(FeedError),
    #[serde(untagged)]
    #[from]
    Record(RecordError),
    #[serde(untagged)]
    #[from]
    Api(ApiError),
}

impl From<Stop> for Fault {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Ask(question) => Self::Unconfirmed { question },
            Stop::Failed(fault) => fault.into(),
        }
    }
}

impl Fault {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::NoSuchPage | Self::Store(StoreError::PoolGone) => StatusCode::NOT_FOUND,
            Self::Api(fault) => fault.status(),
            Self::UnknownHost => StatusCode::MISDIRECTED_REQUEST,
            Self::OtherSite | Self::WrongKey => StatusCode::FORBIDDEN,
            Self::BadForm => StatusCode::BAD_REQUEST,
            Self::FormTooLarge | Self::UploadTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Unconfirmed { .. }
            | Self::Store(StoreError::Refused(
                Refusal::FormOutOfDate { .. } | Refusal::IdempotencyKeyReused { .. } | Refusal::ListChanged,
            )) => StatusCode::CONFLICT,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::TooOften { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::ServerBusy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Store(StoreError::NoRoomForPools | StoreError::NoRoomForEntries) => {
                StatusCode::INSUFFICIENT_STORAGE
            }
            Self::ServerFailed | Self::System(_) => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Store(fault) if fault.is_about_the_file() => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::Refused(refusal) | Self::Store(StoreError::Refused(refusal)) => Some(refusal),
            _ => None,
        }
    }

    /// The entry that a refused form had not seen.
    pub fn unseen_entry(&self) -> Option<EntryNumber> {
        let Self::Store(StoreError::Refused(Refusal::FormOutOfDate { entry })) = self else { return None };
        Some(EntryNumber(*entry))
    }

    /// How long before the same request may be granted.
    pub fn seconds_to_wait(&self) -> Option<u64> {
        match self {
            Self::TooOften { minutes } => Some(minutes * 60),
            Self::ServerBusy => Some(10),
            _ => None,
        }
    }
}

/// The guard knows the visitor's language, so it writes the page.
impl IntoResponse for Fault {
    fn into_response(self) -> Response {
        (self.status(), Extension(self)).into_response()
    }
}
