//! The message for a chat that has been told who pays whom, once that has changed.

use super::View;
use super::change::money_movement;
use super::chat::message;
use crate::money::Amount;
use crate::pool::books::Books;
use crate::pool::{Entry, EntryNumber, Fact, Phase, Pool};
use crate::words::say;

/// The most lines of the history that it quotes.
const LINES: usize = 12;

impl View<'_> {
    /// What has changed since an entry, and the new plan. None if everyone has won and lost the same.
    pub fn correction_message(&self, told: EntryNumber) -> Option<String> {
        let (pool, language) = (self.pool, self.language);
        let causes: Vec<&Entry> = pool
            .entries()
            .iter()
            .skip(told.0)
            .map(|entry| &**entry)
            .filter(|it| !is_settling(pool, it))
            .collect();
        let before = causes.first().and_then(|_| pool.as_of(told.0))?;
        let (was, is) = (winnings(&before, &before.books()), winnings(pool, &self.books));
        if was == is {
            return None;
        }
        let deltas: Vec<Amount> = is.iter().zip(was).map(|(is, was)| *is - was).collect();
        let history =
            self.history().into_iter().filter(|line| causes.iter().any(|cause| cause.number == line.number));
        let mut lines: Vec<String> = history.flat_map(|entry| entry.lines).collect();
        if lines.len() > LINES {
            let rest = lines.split_off(LINES);
            lines.push(self.and_more(rest.len()));
        }
        let heading = vec![say!(language, "chat-correction", title = pool.setup.title)];
        Some(message([
            heading,
            lines,
            self.prize_news(&before),
            vec![money_movement(self, &deltas)],
            new_plan(self),
        ]))
    }
}

fn new_plan(view: &View) -> Vec<String> {
    let (pool, language) = (view.pool, view.language);
    if pool.phase() == Phase::Playing && !view.books.is_finished() {
        return view.waiting_lines().into_iter().chain([say!(language, "chat-correction-wait")]).collect();
    }
    let settlement = pool.settlement(&view.books);
    let mut lines = vec![say!(language, "chat-correction-plan")];
    lines.extend(settlement.transfers.iter().map(|transfer| view.transfer(transfer)));
    lines.push(view.settlement_summary(&settlement));
    if !settlement.transfers.is_empty() {
        lines.push(say!(language, "chat-correction-paid", count = pool.payments.len()));
    }
    lines
}

/// By seat, with all of a person's on their first. No payment changes them.
fn winnings(pool: &Pool, books: &Books) -> Vec<Amount> {
    let mut winnings = vec![Amount::ZERO; books.winnings.len()];
    pool.players().for_each(|seat| winnings[pool.person(seat).0] += books.winnings[seat.0]);
    winnings
}

/// Whether an entry is only about paying, which is no news to the group.
fn is_settling(pool: &Pool, entry: &Entry) -> bool {
    match &entry.fact {
        Fact::Undone(target) => {
            pool.entries().get(target.0 - 1).is_some_and(|undone| is_settling(pool, undone))
        }
        fact => matches!(
            fact,
            Fact::Paid { .. }
                | Fact::Claimed(_)
                | Fact::Declined(_)
                | Fact::PayDetails(_)
                | Fact::Relinked(_)
                | Fact::Appearance(_)
                | Fact::CarriedOut(_)
        ),
    }
}
