//! What a draw proves, and never more.

use jiff::Timestamp;

use super::View;
use crate::draw::{Round, Source, TimeDoubt, Trust};
use crate::pool::EarlierDraw;
use crate::pool::Pool;
use crate::record::{Correction, Verified};
use crate::words::{Language, Moment, say};

/// A draw's label, and the sentence that bounds it.
pub struct TrustReport {
    pub label: String,
    pub meaning: String,
}

impl TrustReport {
    pub fn new(source: &Source, trust: Trust, language: Language) -> Self {
        Self::weighed(source, trust, None, language, |moment| moment.text(language))
    }

    fn undoubted(
        source: &Source,
        trust: Trust,
        language: Language,
        time: impl Fn(Timestamp) -> String,
    ) -> Self {
        let (label, meaning) = match source {
            Source::Local => (say!(language, "trust-local"), say!(language, "trust-local-means")),
            Source::Hat => (say!(language, "trust-hat"), say!(language, "trust-hat-means")),
            Source::Picks => (say!(language, "trust-picks"), say!(language, "trust-picks-means")),
            Source::Public(source) => {
                (say!(language, "trust-numbers"), say!(language, "trust-numbers-means", source = source))
            }
            Source::Drand(round) if trust == Trust::Beacon => (
                say!(language, "trust-beacon"),
                say!(language, "trust-beacon-means", round = round.number(), due = time(round.due())),
            ),
            Source::Drand(round) => (
                say!(language, "trust-local"),
                say!(language, "trust-past-round-means", round = round.number()),
            ),
        };
        Self { label, meaning }
    }

    /// The same, unless the draw's own times are against it.
    fn weighed(
        source: &Source,
        trust: Trust,
        doubt: Option<TimeDoubt>,
        language: Language,
        said: impl Fn(Moment) -> String,
    ) -> Self {
        let time = |time| said(Moment::Exact(time));
        let why = match doubt {
            None => return Self::undoubted(source, trust, language, time),
            Some(TimeDoubt::DealtBeforeDue { dealt, due }) => {
                say!(language, "trust-dealt-before-due", dealt = time(dealt), due = time(due))
            }
            Some(TimeDoubt::DealtBeforeLock { dealt, locked }) => {
                say!(language, "trust-dealt-before-lock", dealt = time(dealt), locked = time(locked))
            }
            Some(TimeDoubt::ClockSetBack { reached, due }) => {
                say!(language, "trust-clock-set-back", reached = time(reached), due = time(due))
            }
        };
        Self {
            label: say!(language, "trust-local"),
            meaning: say!(language, "trust-doubted-means", why = why),
        }
    }

    pub fn sentence(&self) -> String {
        format!("{}. {}", self.label, self.meaning)
    }
}

/// Nothing for a first draw. Every view of a later one carries these lines.
pub fn redraws(earlier: &[EarlierDraw], language: Language) -> Vec<String> {
    let given_up = earlier.iter().zip(1_usize..).map(|(draw, number)| {
        say!(language, "redraw-earlier", draw = number, reason = draw.reason, commitment = draw.commitment)
    });
    let heading = (!earlier.is_empty()).then(|| say!(language, "redraw-this", draw = earlier.len() + 1));
    heading.into_iter().chain(given_up).collect()
}

/// What is still secret, and so is not in a pool's record.
pub fn left_out_of_record(pool: &Pool, language: Language) -> impl Iterator<Item = String> {
    let has_open = pool.agenda().slots.iter().any(|timed| pool.state().close_of(&timed.slot).is_none());
    let picks = pool.has_secrets().then(|| say!(language, "record-sealed"));
    picks.into_iter().chain(has_open.then(|| say!(language, "record-without-open")))
}

impl View<'_> {
    pub fn trust(&self) -> Option<TrustReport> {
        self.pool.lock.as_ref().map(|lock| {
            TrustReport::weighed(&lock.source, lock.trust(), lock.doubt(), self.language, |at| {
                self.moment(at)
            })
        })
    }

    pub fn redraws(&self) -> Vec<String> {
        let reopened = |close: &EarlierDraw| {
            say!(self.language, "picks-reopened", reason = close.reason, commitment = close.commitment)
        };
        match self.pool.is_picked() {
            true => self.pool.earlier.iter().map(reopened).collect(),
            false => redraws(&self.pool.earlier, self.language),
        }
    }

    /// What a record that verifies leaves out, or states differently from this version.
    pub fn record_notes(&self, corrections: &[Correction]) -> Vec<String> {
        let language = self.language;
        let corrected = corrections.iter().map(|&Correction { player, stated }| {
            let (was, now) = (self.signed(stated), self.signed(self.books.balance(player)));
            say!(language, "record-corrected", player = self.pool.player(player), was = was, now = now)
        });
        corrected.chain(left_out_of_record(self.pool, language)).collect()
    }

    /// The label and its meaning, the commitment, the public numbers, and any earlier draws.
    pub fn draw_lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = self.trust().iter().map(TrustReport::sentence).collect();
        if let Some(lock) = &self.pool.lock {
            let numbers = self.pool.draw.as_ref().and_then(|draw| draw.value.as_ref());
            if let (Source::Public(_), Some(numbers)) = (&lock.source, numbers) {
                lines.push(say!(self.language, "draw-numbers", numbers = numbers));
            }
            lines.push(say!(self.language, "draw-commitment", commitment = lock.ticket.commitment()));
        }
        let closed = self.pool.choice_commitments().next_back();
        lines.extend(closed.map(|hash| say!(self.language, "predicted-commitment", commitment = hash)));
        lines.extend(self.chances_line().into_iter().chain(self.redraws()));
        lines
    }
}

/// What `verify` checked, and what it could not.
pub fn verdict(verified: &Verified, compared: bool, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    let signed = |round: &Round| say!(language, "verified-signature", round = round.number());
    match verified {
        Verified::Draw(draw) => {
            lines.push(say!(language, "verified-draw"));
            if let Source::Drand(round) = &draw.source {
                lines.push(signed(round));
            }
            lines.extend([say!(language, "verified-hands", players = draw.players), String::new()]);
            lines.push(
                TrustReport::weighed(&draw.source, draw.trust, draw.doubt, language, |at| at.text(language))
                    .sentence(),
            );
            if let Source::Public(_) = draw.source {
                lines.push(say!(language, "draw-numbers", numbers = draw.value));
            }
            lines.push(say!(language, "draw-commitment", commitment = draw.commitment));
            lines.extend(redraws(&draw.earlier, language));
        }
        Verified::Pool(pool, corrections) => {
            lines.push(say!(language, "verified-pool", title = pool.setup.title));
            if let Some(lock) = &pool.lock {
                lines.push(say!(language, "verified-ticket"));
                match (&lock.source, &pool.draw) {
                    (_, None) => lines.push(say!(language, "verified-undealt")),
                    (Source::Hat, _) => lines.push(say!(language, "verified-hat")),
                    (Source::Picks, _) => {
                        lines.push(say!(language, "verified-picks", players = pool.setup.players.len()))
                    }
                    (source, _) => {
                        if let Source::Drand(round) = source {
                            lines.push(signed(round));
                        }
                        lines.push(say!(language, "verified-hands", players = pool.setup.players.len()));
                    }
                }
            }
            lines
                .extend([say!(language, "verified-balances", entries = pool.entries().len()), String::new()]);
            let view = View::new(pool, language);
            lines.extend(view.record_notes(corrections).into_iter().chain(view.draw_lines()));
        }
    }
    if compared {
        lines.push(say!(language, "verified-compared"));
    } else if verified.commitment().is_some() {
        lines.push(say!(language, "verified-not-compared"));
    }
    lines
}
