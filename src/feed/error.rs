//! Why a feed gave nothing, or a chat took nothing.

use serde::Serialize;
use url::Url;

use crate::chat::ChatError;
use crate::import::ImportError;
use crate::net::{self, NetError};

#[derive(Clone, Debug, Serialize, derive_more::From)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum FeedError {
    NoFeed,
    FeedNeedsKey,
    UnknownCompetition {
        text: String,
        candidates: Vec<&'static str>,
    },
    CompetitionNotHeld {
        text: String,
        year: String,
    },
    CompetitionNotPublished {
        name: String,
    },
    CompetitionUnreachable {
        name: String,
        cause: Box<FeedError>,
    },
    BadFeedKey,
    FeedKeyRefused {
        host: String,
    },
    FeedOutsidePlan {
        host: String,
    },
    FeedSheetNotShared,
    FeedSheetNotFound,
    FeedForbidden {
        host: String,
    },
    FeedNotFound {
        host: String,
    },
    FeedBusy {
        host: String,
    },
    FeedStatus {
        host: String,
        status: u16,
    },
    FeedIsPage {
        host: String,
    },
    FeedUnreadable {
        cause: ImportError,
    },
    FeedJustTried,
    FeedMustWait {
        host: String,
        minutes: u64,
    },
    #[serde(untagged)]
    #[from]
    Net(NetError),
    #[serde(untagged)]
    #[from]
    Chat(ChatError),
}

impl FeedError {
    pub(super) fn must_wait(address: &Url, seconds: i64) -> Self {
        Self::FeedMustWait {
            host: net::host(address).to_owned(),
            minutes: seconds.unsigned_abs().div_ceil(60),
        }
    }

    /// Whether the same address and key might work another day.
    pub fn may_pass(&self) -> bool {
        use NetError::{AddressNotHttps, AddressNotPublic, NotAnAddress};
        !matches!(
            self,
            Self::NoFeed
                | Self::FeedNeedsKey
                | Self::BadFeedKey
                | Self::FeedKeyRefused { .. }
                | Self::Chat(_)
                | Self::Net(NotAnAddress | AddressNotHttps { .. } | AddressNotPublic { .. })
        )
    }
}
