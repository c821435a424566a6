//! Why a request failed, and the one place that gives each cause its status.

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::api::ApiError;
use crate::draw::{BeaconError, NumberingError};
use crate::dropout::PlayError;
use crate::feed::FeedError;
use crate::import::{ImportError, SquadsError};
use crate::money::PayToError;
use crate::name::{Name, NameError};
use crate::pool::Refusal;
use crate::pool::rules::RulesError;
use crate::record::RecordError;
use crate::relay::RelayError;
use crate::store::StoreError;
use crate::system::SystemError;

#[derive(Clone, Debug, Serialize)]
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
    FormNeedsTitle,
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
    FormPercentOrAmount {
        text: String,
    },
    FormLosesPicks {
        count: usize,
        players: Vec<Name>,
    },
    FormOutOfDate {
        entry: usize,
    },
    FormNeedsTick,
    FormNeedsPlayers,
    FormNeedsName,
    NotOwedToYou,
    TitleDiffers,
    StatementsTooLong,
    SheetTooLong,
    #[serde(untagged)]
    Relay(RelayError),
    #[serde(untagged)]
    Store(StoreError),
    #[serde(untagged)]
    Refused(Refusal),
    #[serde(untagged)]
    Import(ImportError),
    #[serde(untagged)]
    Squads(SquadsError),
    #[serde(untagged)]
    Rules(RulesError),
    #[serde(untagged)]
    Numbering(NumberingError),
    #[serde(untagged)]
    Beacon(BeaconError),
    #[serde(untagged)]
    Name(NameError),
    #[serde(untagged)]
    PayTo(PayToError),
    #[serde(untagged)]
    Play(PlayError),
    #[serde(untagged)]
    System(SystemError),
    #[serde(untagged)]
    Feed(FeedError),
    #[serde(untagged)]
    Record(RecordError),
    #[serde(untagged)]
    Api(ApiError),
}

crate::wraps!(Fault: Relay(RelayError), Store(StoreError), Refused(Refusal), Import(ImportError), Rules(RulesError),
    Numbering(NumberingError), Beacon(BeaconError), Name(NameError), PayTo(PayToError), Play(PlayError), System(SystemError), Feed(FeedError),
    Record(RecordError), Api(ApiError));

impl Fault {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::NoSuchPage | Self::Store(StoreError::PoolGone) => StatusCode::NOT_FOUND,
            Self::Api(fault) => fault.status(),
            Self::UnknownHost => StatusCode::MISDIRECTED_REQUEST,
            Self::OtherSite | Self::WrongKey => StatusCode::FORBIDDEN,
            Self::BadForm => StatusCode::BAD_REQUEST,
            Self::FormTooLarge | Self::UploadTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::FormOutOfDate { .. } => StatusCode::CONFLICT,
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
