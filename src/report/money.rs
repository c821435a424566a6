//! Whom to pay, and why.

use super::View;
use super::words::say;
use crate::draw::PlayerId;
use crate::money::Amount;
use crate::pool::books::Item;
use crate::pool::{Party, Payment, Settlement};

pub struct StatementRow {
    pub text: String,
    pub amount: Amount,
    /// The games of Drop Out that decided it.
    pub notes: Vec<String>,
}

impl View<'_> {
    pub(super) fn charity(&self) -> String {
        let name = self.pool.rules().charity.as_ref().and_then(|charity| charity.name.as_ref());
        name.map_or_else(|| say!(self.language, "party-charity"), ToString::to_string)
    }

    pub fn party(&self, party: &Party) -> String {
        match party {
            Party::Player(name) => name.to_string(),
            Party::Pot => say!(self.language, "party-pot"),
            Party::Charity => self.charity(),
        }
    }

    pub fn transfer(&self, Payment { from, to, amount }: &Payment) -> String {
        say!(
            self.language,
            "transfer",
            from = self.party(from),
            to = self.party(to),
            amount = self.money(*amount)
        )
    }

    /// How good the plan is.
    pub fn settlement_summary(&self, settlement: &Settlement) -> String {
        let (language, count) = (self.language, settlement.transfers.len());
        match settlement.banker {
            _ if count == 0 => say!(language, "settle-nothing"),
            Some(banker) => say!(language, "settle-banker", count = count, banker = self.pool.player(banker)),
            None if settlement.minimal => say!(language, "settle-minimal", count = count),
            None => say!(language, "settle-good", count = count),
        }
    }

    /// The summary, then each transfer.
    pub fn settlement_lines(&self, settlement: &Settlement) -> Vec<String> {
        let mut lines = vec![self.settlement_summary(settlement)];
        lines.extend(settlement.transfers.iter().map(|transfer| self.transfer(transfer)));
        lines
    }

    /// Rows that add up to the player's balance.
    pub fn statement(&self, player: PlayerId) -> Vec<StatementRow> {
        let language = self.language;
        let rows = self.pool.statement(&self.books, player).into_iter().map(|line| {
            let mut notes = Vec::new();
            let text = match line.item {
                Item::BuyIn => say!(language, "statement-buy-in"),
                Item::Refund => say!(language, "statement-refund"),
                Item::Paid(paid) => {
                    say!(
                        language,
                        "statement-paid",
                        to = self.party(&paid.payment.to),
                        date = language.date(paid.at)
                    )
                }
                Item::Received(paid) => {
                    let from = self.party(&paid.payment.from);
                    say!(language, "statement-received", from = from, date = language.date(paid.at))
                }
                Item::Award(id, award) => {
                    let games = (self.books.event(id).tiebreaks.iter())
                        .filter(|game| award.takers.iter().any(|taker| game.seats.contains(&taker.winner)));
                    notes.extend(games.map(|game| self.tiebreak(id, game)));
                    let event = self.placed(
                        &self.event_name(id),
                        award.place,
                        self.pool.rules().event(id).prizes.len(),
                    );
                    let who: Vec<String> =
                        award.takers.iter().map(|taker| self.winner(id, &taker.winner)).collect();
                    format!("{event}: {}", who.join(" = "))
                }
            };
            StatementRow { text, amount: line.amount, notes }
        });
        rows.collect()
    }

    /// `Ane is owed €2.00.`
    pub fn balance(&self, player: PlayerId) -> String {
        let (name, balance) = (self.pool.player(player), self.books.balance(player));
        match balance.0.signum() {
            1 => say!(self.language, "balance-owed", player = name, amount = self.money(balance)),
            -1 => say!(self.language, "balance-owes", player = name, amount = self.money(-balance)),
            _ => say!(self.language, "balance-square", player = name),
        }
    }
}
