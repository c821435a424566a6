//! Why a chat could not be set, or posted to.

use serde::Serialize;

use crate::net::NetError;

#[derive(Clone, Debug, Serialize, derive_more::From)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum ChatError {
    NoChat,
    NotAChatAddress,
    TelegramNeedsChat,
    BadChatHour {
        text: String,
    },
    UnknownChatZone {
        text: String,
    },
    UnknownChatLanguage {
        text: String,
    },
    ChatGone {
        service: &'static str,
    },
    ChatMoved {
        chat: String,
    },
    ChatRefused {
        service: &'static str,
        status: u16,
        reason: String,
    },
    ChatBusy {
        service: &'static str,
    },
    ChatFailed {
        service: &'static str,
        status: u16,
    },
    ChatUnconfirmed {
        cause: Box<ChatError>,
    },
    ChatInterrupted,
    #[serde(untagged)]
    #[from]
    Net(NetError),
}
