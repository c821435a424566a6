//! Why a command did not finish, and its exit status.

use std::io;
use std::process::ExitCode;

use serde::Serialize;

use crate::cards::PlayError;
use crate::draw::{BeaconError, NumberingError};
use crate::dropout::JudgeError;
use crate::feed::FeedError;
use crate::import::{ImportError, SquadsError};
use crate::money::PayToError;
use crate::name::NameError;
use crate::pool::Refusal;
use crate::pool::rules::RulesError;
use crate::record::RecordError;
use crate::relay::RelayError;
use crate::report::doubts;
use crate::store::StoreError;
use crate::system::SystemError;
use crate::web::acme::AcmeError;
use crate::web::tunnel::TunnelError;
use crate::words::{Language, Verbatim, say};

#[derive(Debug, Serialize, derive_more::From)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum Failure {
    /// Whoever was reading has stopped, which is no fault.
    ClosedPipe,
    CannotWrite {
        cause: String,
    },
    InFile {
        path: String,
        cause: Box<Failure>,
    },
    FileNeedsChoice {
        cause: ImportError,
        candidates: Vec<String>,
    },
    NoSuchFile,
    FileIsFolder,
    FileForbidden,
    CannotRead {
        cause: String,
    },
    InputTooLarge {
        megabytes: usize,
    },
    OutputIsDatabase,
    OutputFolderMissing,
    OutputForbidden,
    OutputIsFolder,
    OutputNeedsSheet,
    WorkbookNeedsFile,
    OutputIsNoBackup,
    BackupNeedsFile,
    BackupHasDamage {
        cause: StoreError,
    },
    NotRestored {
        cause: StoreError,
    },
    RestoreOverItself,
    RestoreDeclined,
    StandardInputTwice,
    NoSuchRules {
        text: String,
    },
    NoDataFolder,
    DatabaseForbidden,
    RoundNotDue {
        round: u64,
        due: String,
        left: String,
    },
    NotConfirmed,
    NeedsConfirmation,
    NoAnswer,
    CannotListen {
        address: String,
        cause: String,
    },
    PortTaken {
        address: String,
    },
    PortForbidden {
        address: String,
    },
    HttpsPortTaken,
    AlreadyServing {
        url: String,
    },
    BadDomain {
        text: String,
    },
    BadAcmeDirectory {
        text: String,
    },
    UrlIsNotTheDomain {
        url: String,
        domain: String,
    },
    Unhealthy {
        address: String,
        cause: String,
    },
    BadPublicUrl {
        text: String,
    },
    UnknownLanguage {
        text: String,
        candidates: Vec<&'static str>,
    },
    NeedsList,
    NeedsPlayers,
    NeedsEvent,
    Usage {
        text: String,
    },
    /// With the options that would answer its doubts.
    #[serde(untagged)]
    Unanswered {
        #[serde(flatten)]
        refusal: Box<Refusal>,
        #[serde(skip)]
        options: Vec<String>,
    },
    #[serde(untagged)]
    #[from]
    Refused(Refusal),
    #[serde(untagged)]
    Store(StoreError),
    #[serde(untagged)]
    #[from]
    Import(ImportError),
    #[serde(untagged)]
    #[from]
    Squads(SquadsError),
    #[serde(untagged)]
    #[from]
    PayTo(PayToError),
    #[serde(untagged)]
    #[from]
    Rules(RulesError),
    #[serde(untagged)]
    #[from]
    Record(RecordError),
    #[serde(untagged)]
    #[from]
    Relay(RelayError),
    #[serde(untagged)]
    #[from]
    Beacon(BeaconError),
    #[serde(untagged)]
    #[from]
    Numbering(NumberingError),
    #[serde(untagged)]
    #[from]
    Name(NameError),
    #[serde(untagged)]
    Judge(JudgeError),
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
    Tunnel(TunnelError),
    #[serde(untagged)]
    #[from]
    Acme(AcmeError),
}

/// Reading has its own errors, so a bare one comes from writing.
impl From<io::Error> for Failure {
    fn from(fault: io::Error) -> Self {
        match fault.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::CannotWrite { cause: fault.to_string() },
        }
    }
}

impl Failure {
    pub fn status(&self) -> ExitCode {
        match self {
            Self::Usage { .. }
            | Self::UnknownLanguage { .. }
            | Self::BadDomain { .. }
            | Self::BadAcmeDirectory { .. }
            | Self::UrlIsNotTheDomain { .. }
            | Self::OutputNeedsSheet
            | Self::WorkbookNeedsFile
            | Self::BackupNeedsFile
            | Self::NeedsList
            | Self::NeedsPlayers
            | Self::NeedsEvent => ExitCode::from(2),
            _ => ExitCode::FAILURE,
        }
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        match self {
            Self::Unanswered { refusal, .. } => Some(refusal),
            Self::Refused(refusal) | Self::Store(StoreError::Refused(refusal)) => Some(refusal),
            _ => None,
        }
    }

    /// The problem, then the command that gets round it, where the catalogue has a `hint-` for it.
    pub fn message(&self, language: Language) -> String {
        let message = say!(language, "failure", problem = Verbatim(language.explain(self)));
        [vec![message], language.advice("hint-", self)].concat().join("\n")
    }

    pub fn json(&self, language: Language) -> String {
        doubts::added_to(language.refusal_json(self, language.advice("hint-", self)), self.refusal())
            .to_string()
    }
}
