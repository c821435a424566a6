//! Shows a form's change back before it is made. A yes is the hash of what was shown, so it confirms nothing else.

use serde::Serialize;

use super::{FormState, Sender, Stop, confirmations};
use crate::draw::sha256;
use crate::pool::{Change, Fact, Randomness};
use crate::report::View;
use crate::words::say;

#[derive(Clone, Debug)]
pub struct Confirmation {
    /// Why it is asked.
    pub doubts: Vec<String>,
    /// What a yes records.
    pub lines: Vec<String>,
    pub yes: String,
}

impl Sender {
    /// Stops a form that has not said yes to its question.
    pub(super) fn confirm(&self, ask: impl FnOnce(&FormState) -> Option<Confirmation>) -> Result<(), Stop> {
        let unanswered =
            self.form.as_ref().and_then(|form| ask(form).filter(|question| question.yes != form.sure));
        unanswered.map_or(Ok(()), |question| Err(Stop::Ask(Box::new(question))))
    }
}

impl Confirmation {
    pub(super) fn new(doubts: Vec<String>, lines: Vec<String>, subject: &impl Serialize) -> Self {
        Self { yes: sha256(serde_json::to_vec(&(subject, &doubts)).unwrap_or_default()), doubts, lines }
    }

    /// None where there is nothing to ask.
    pub(super) fn about(change: &Change, form: &FormState) -> Option<Self> {
        let (language, before, entry) = (form.language, &change.before, change.entry()?);
        let unseen = before.unseen_clash(form.seen, &change.asked).map(|unseen| {
            let cause = say!(language, "doubt-unseen", entry = unseen.0);
            [vec![cause], View::for_page(before, language).entry_lines(unseen)].concat().join("\n")
        });
        let doubts: Vec<String> = unseen
            .into_iter()
            .chain(form.doubts.clone())
            .chain(confirmations::of(change, entry, language))
            .collect();
        if doubts.is_empty() {
            return None;
        }
        // A close's commitment is a hash of secret picks, against which guesses could be tried.
        if let Fact::Closed { .. } = change.asked {
            let lines = vec![say!(language, "web-will-close", count = change.after.setup.players.len())];
            return Some(Self::new(doubts, lines, &entry.number));
        }
        let view = View::for_page(&change.after, language);
        let mut lines = view.reply(change);
        // Only a hat's hands are known already. To show any others would let the organiser choose a deal.
        if let (Fact::Dealt { randomness: Randomness::Hat(_), .. }, Some(hands)) =
            (&change.asked, view.hands())
        {
            lines.extend(hands.paragraphs(language).chain(hands.legend(language)));
        }
        Some(Self::new(doubts, lines, &change.asked))
    }
}
