//! Why a player's balance is what it is.

use super::{Award, Books};
use crate::draw::PlayerId;
use crate::money::Amount;
use crate::pool::rules::EventId;
use crate::pool::{Party, Pool, RecordedPayment};

pub struct StatementLine<'a> {
    pub item: Item<'a>,
    pub amount: Amount,
}

pub enum Item<'a> {
    BuyIn,
    Award(EventId, &'a Award),
    Refund,
    Paid(&'a RecordedPayment),
    Received(&'a RecordedPayment),
}

impl Pool {
    /// Lines that add up to the player's balance.
    pub fn statement<'a>(&'a self, books: &'a Books, player: PlayerId) -> Vec<StatementLine<'a>> {
        let mut lines = vec![StatementLine { item: Item::BuyIn, amount: -self.rules().buy_in }];
        for id in self.rules().event_ids() {
            for award in &books.event(id).awards {
                lines.push(StatementLine { item: Item::Award(id, award), amount: award.net(player) });
            }
        }
        lines.push(StatementLine { item: Item::Refund, amount: books.refunds[player.0] });
        let party = Party::Player(self.player(player).clone());
        for paid in &self.payments {
            if paid.payment.from == party {
                lines.push(StatementLine { item: Item::Paid(paid), amount: paid.payment.amount });
            } else if paid.payment.to == party {
                lines.push(StatementLine { item: Item::Received(paid), amount: -paid.payment.amount });
            }
        }
        lines.retain(|line| match line.item {
            Item::Award(_, award) if award.shares().any(|(holder, _)| holder == player) => true,
            _ => !line.amount.is_zero(),
        });
        lines
    }
}
