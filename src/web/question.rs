//! Shows a change back before it is made. The page holds the whole form, hidden, with a yes and a no.
//!
//! A yes is the hash of what was shown, so it never confirms anything else.

use askama::Template;
use axum::http::StatusCode;
use axum::response::Response;

use super::frame::{Frame, respond};
use super::live::Live;
use super::typed::Typed;
use super::{Fault, doubts, stale};
use crate::draw::sha256;
use crate::pool::{Change, EntryNumber, Fact, Randomness};
use crate::report::View;
use crate::report::words::{Language, say, sentence};

#[derive(Default)]
pub struct Question {
    /// Why it is asked.
    pub doubts: Vec<String>,
    /// What a yes records.
    pub lines: Vec<String>,
    /// The link that a yes starts, to be kept beforehand.
    pub link: Option<String>,
    /// The entry that the sender had not seen.
    pub unseen: Option<EntryNumber>,
    /// What the form holds from now on, besides what was typed.
    pub fields: Vec<(&'static str, String)>,
    pub yes: String,
}

#[derive(Template)]
#[template(path = "question.html")]
struct QuestionPage<'a> {
    frame: Frame,
    target: &'a str,
    question: &'a Question,
    fields: Vec<(String, String)>,
}

impl Question {
    /// None where there is nothing to ask, or the form already says yes to it.
    pub fn about(change: &Change, typed: &Typed, seen: usize, language: Language) -> Option<Self> {
        let mut doubts = doubts::of(change, typed, language);
        // A close's commitment is a hash of secret picks, against which guesses could be tried.
        let is_close = matches!(change.asked, Fact::Closed { .. });
        let asked = if is_close { Err(change.before.entries().len()) } else { Ok(&change.asked) };
        let yes = sha256(serde_json::to_vec(&(asked, &doubts)).unwrap_or_default());
        let unseen = stale::clash(&change.before, seen, &change.asked);
        if unseen.is_none() && (doubts.is_empty() || typed.text("sure") == yes) {
            return None;
        }
        if let Some(fault) = unseen.map(|entry| Fault::FormOutOfDate { entry: entry.0 }) {
            let news = stale::news(&fault, &change.before, language);
            doubts.insert(0, format!("{}\n{}", sentence(&language.explain(&fault)), news.join("\n")));
        }
        let view = View::for_page(&change.after, language);
        let mut lines = match is_close {
            true => vec![say!(language, "web-will-close", count = view.pool.setup.players.len())],
            false => view.reply(change),
        };
        // Only a hat's hands are known already. To show any others would let the organiser choose a deal.
        if let (Fact::Dealt { randomness: Randomness::Hat(_), .. }, Some(hands)) =
            (&change.asked, view.hands())
        {
            lines.extend(hands.paragraphs(language).chain(hands.legend(language)));
        }
        let fields = vec![("seen", change.before.entries().len().to_string())];
        Some(Self { doubts, lines, link: None, unseen, fields, yes })
    }

    pub fn page(&self, language: Language, live: Live, mut typed: Typed) -> Response {
        let target = &live.page.clone();
        typed.hold_workbook("table");
        self.fields.iter().for_each(|(name, value)| typed.set(name, value.clone()));
        let fields = typed.into_fields().filter(|(name, _)| name != "sure" && name != "step").collect();
        let frame =
            Frame { form: Some("question".to_owned()), ..Frame::new(language, say!(language, "web-review")) };
        respond(
            StatusCode::CONFLICT,
            &QuestionPage { frame: frame.following(live), target, question: self, fields },
        )
    }
}
