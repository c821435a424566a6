//! What Discord, Slack and Telegram each take, and what their replies mean.

use std::time::Duration;

use serde_json::{Value, json};
use url::Url;

use super::{ChatError, Destination};
use crate::name::excerpt;
use crate::net::{self, AddressReach, AllowedHost, OutboundCall, RemoteReply};
use crate::system;

const TIME: Duration = Duration::from_secs(15);
const REPLY_BYTES: usize = 256 * 1024;
const LONGEST_WAIT: i64 = 24 * 3600;
/// Discord's flag for a message whose links get no preview.
const SUPPRESS_EMBEDS: u32 = 1 << 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Service {
    Discord,
    Slack,
    Telegram,
}

pub struct Unsent {
    pub cause: ChatError,
    /// It certainly did not arrive, and may yet.
    pub may_retry: bool,
    /// The seconds that the service asked for.
    pub wait: Option<i64>,
}

impl Unsent {
    pub fn for_good(cause: ChatError) -> Self {
        Self { cause, may_retry: false, wait: None }
    }

    fn unconfirmed(cause: ChatError) -> Self {
        Self::for_good(ChatError::ChatUnconfirmed { cause: Box::new(cause) })
    }
}

impl Service {
    /// The service and the address to post to. The path decides, so a service's own relay will do too.
    pub fn recognise(text: &str) -> Result<(Self, Url), ChatError> {
        let mut url = net::address(text)?;
        let parts: Vec<&str> = url.path().split('/').filter(|part| !part.is_empty()).collect();
        let (service, path, kept): (_, _, &[&str]) = match parts.as_slice() {
            ["api", "webhooks", id, token, ..] | ["api", _, "webhooks", id, token, ..] => {
                // With no version, Discord gives a pause in milliseconds instead of seconds.
                (Self::Discord, format!("/api/v10/webhooks/{id}/{token}"), &["thread_id"])
            }
            ["services", _, _, _] => (Self::Slack, parts.join("/"), &[]),
            [bot] | [bot, _] if bot.starts_with("bot") && (bot.contains(':') || bot.contains("%3A")) => {
                (Self::Telegram, format!("/{bot}/sendMessage"), &["chat_id", "message_thread_id"])
            }
            _ => return Err(ChatError::NotAChatAddress),
        };
        let mut query: Vec<(String, String)> = url.query_pairs().into_owned().collect();
        query.retain(|(name, value)| kept.contains(&name.as_str()) && !value.trim().is_empty());
        match service {
            // Without this, Discord says yes even to a message that it then drops.
            Self::Discord => query.push(("wait".into(), "true".into())),
            Self::Telegram if !query.iter().any(|(name, _)| name == "chat_id") => {
                return Err(ChatError::TelegramNeedsChat);
            }
            Self::Slack | Self::Telegram => {}
        }
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
        url.set_path(&path);
        url.set_query(Some(query.as_str()).filter(|query| !query.is_empty()));
        url.set_fragment(None);
        Ok((service, url))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Discord => "Discord",
            Self::Slack => "Slack",
            Self::Telegram => "Telegram",
        }
    }

    /// The longest message, in UTF-16 units.
    pub fn limit(self) -> usize {
        match self {
            Self::Discord => 2000,
            Self::Slack => 4000,
            Self::Telegram => 4096,
        }
    }
}

impl Destination {
    pub(super) fn messages(&self, text: &str, link: Option<&str>) -> Vec<String> {
        super::text::messages(text, link.map(|link| self.language.link(link)), self.service)
    }

    /// `message` is one of [`Self::messages`].
    pub(super) fn send(&self, message: &str, allowed: &[AllowedHost]) -> Result<(), Unsent> {
        let mut url = self.url.clone();
        let body = match self.service {
            Service::Discord => {
                json!({ "content": message, "allowed_mentions": { "parse": [] }, "flags": SUPPRESS_EMBEDS })
            }
            Service::Slack => {
                json!({ "text": message, "mrkdwn": false, "unfurl_links": false, "unfurl_media": false })
            }
            Service::Telegram => {
                // With no `parse_mode`, the text has no markup.
                let mut body = json!({ "text": message, "link_preview_options": { "is_disabled": true } });
                for (name, value) in self.url.query_pairs() {
                    body[&*name] = value.trim().parse::<i64>().map_or_else(|_| json!(value), Value::from);
                }
                url.set_query(None);
                body
            }
        };
        let (body, call) = (
            body.to_string(),
            OutboundCall::new(&url, AddressReach::of(self.trusted, allowed), REPLY_BYTES, TIME),
        );
        match (OutboundCall { json: Some(&body), ..call }).send() {
            Ok(reply) => self.verdict(&reply),
            Err(failed) if failed.may_have_arrived => Err(Unsent::unconfirmed(failed.cause.into())),
            Err(failed) => Err(Unsent { cause: failed.cause.into(), may_retry: true, wait: None }),
        }
    }

    fn verdict(&self, reply: &RemoteReply) -> Result<(), Unsent> {
        let (service, status) = (self.service.name(), reply.status);
        let said: Value = serde_json::from_slice(&reply.body).unwrap_or_default();
        let asked = said["retry_after"].as_f64().or(said["parameters"]["retry_after"].as_f64());
        let wait = asked.map(|seconds| seconds.ceil() as i64).max(reply.retry_after(system::now()));
        let put_off =
            |cause| Unsent { cause, may_retry: true, wait: wait.map(|wait| wait.min(LONGEST_WAIT)) };
        Err(match (status, said["parameters"]["migrate_to_chat_id"].as_i64()) {
            (200..300, _) if said["ok"] != false => return Ok(()),
            (429, _) => put_off(ChatError::ChatBusy { service }),
            (503, _) => put_off(ChatError::ChatFailed { service, status }),
            // A gateway can fail after the message has gone through it.
            (500.., _) => Unsent::unconfirmed(ChatError::ChatFailed { service, status }),
            (_, Some(chat)) => Unsent::for_good(ChatError::ChatMoved { chat: chat.to_string() }),
            (401 | 404 | 410, _) => Unsent::for_good(ChatError::ChatGone { service }),
            _ => {
                let text = String::from_utf8_lossy(&reply.body);
                let reason = said["description"].as_str().or(said["message"].as_str()).unwrap_or(&text);
                // A reply may quote the address, whose longer parts are its secret.
                let secrets = self.url.path().split(['/', ':']).filter(|part| part.len() > 11);
                let reason = secrets.fold(reason.to_owned(), |reason, secret| reason.replace(secret, "…"));
                let reason = excerpt(reason.lines().next().unwrap_or("…"));
                Unsent::for_good(ChatError::ChatRefused { service, status, reason })
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_services_address_is_known_as_it_is_copied() {
        for (copied, service, posted) in [
            (
                "discord.com/api/webhooks/1/t/slack?thread_id=7",
                Service::Discord,
                "/api/v10/webhooks/1/t?thread_id=7&wait=true",
            ),
            ("https://hooks.slack.com/services/T0/B0/x/", Service::Slack, "/services/T0/B0/x"),
            (
                "api.telegram.org/bot1:t?chat_id=-100&text=hi",
                Service::Telegram,
                "/bot1:t/sendMessage?chat_id=-100",
            ),
        ] {
            let (found, url) = Service::recognise(copied).unwrap();
            assert_eq!((found, &url[url::Position::BeforePath..]), (service, posted));
            assert_eq!(Service::recognise(url.as_str()).unwrap().1, url);
        }
        let refusal = |text| Service::recognise(text).err().unwrap();
        assert!(matches!(refusal("https://discord.com/channels/1/2"), ChatError::NotAChatAddress));
        assert!(matches!(
            refusal("https://api.telegram.org/bot1:t/sendMessage"),
            ChatError::TelegramNeedsChat
        ));
    }
}
