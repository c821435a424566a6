//! The rules as a ticket states them. Old commitments depend on every byte of this.

use super::{Event, Rules, Share};
use crate::draw::field;
use crate::money::Amount;

impl Rules {
    /// The text of each `rule` line. Rules that differ in anything give different lines.
    pub fn ticket_lines(&self) -> Vec<String> {
        let mut lines = vec![format!("currency {} {}", self.currency.code(), self.currency.decimals())];
        if !self.buy_in.is_zero() {
            lines.push(format!("buy-in {}", self.amount_text(self.buy_in)));
        }
        if let Some(charity) = &self.charity {
            let name = field(charity.name.as_deref().unwrap_or_default());
            lines.push(format!("charity {}|{name}", self.share_text(charity.share)));
        }
        lines.extend(self.banker.iter().map(|banker| format!("banker {banker}")));
        lines.extend(self.events.iter().map(|event| self.event_line(event)));
        lines.extend(self.when.all().iter().map(|choice| format!("when {} {}", choice.key, choice.word)));
        lines
    }

    fn event_line(&self, event: &Event) -> String {
        let kind = if event.stage { "stage" } else { "event" };
        let each_pays: Vec<String> =
            event.prizes.iter().map(|prize| self.amount_text(prize.each_pays)).collect();
        let mut line = format!("{kind} {}|each-pays {}", field(&event.label), each_pays.join(" "));
        if event.prizes.iter().any(|prize| prize.pot.is_some()) {
            let share = |share: Option<Share>| share.map_or("-".to_owned(), |share| self.share_text(share));
            let pot: Vec<String> = event.prizes.iter().map(|prize| share(prize.pot)).collect();
            line.extend(["|pot ", &pot.join(" ")]);
        }
        line.extend(event.teams.then_some("|teams"));
        line.extend(event.last_place.then_some("|last-place"));
        line
    }

    fn share_text(&self, share: Share) -> String {
        match share {
            Share::Fixed(amount) => self.amount_text(amount),
            Share::BasisPoints(percent) => percent.to_string(),
        }
    }

    fn amount_text(&self, amount: Amount) -> String {
        self.currency.of(amount).plain()
    }
}
