//! What the pot holds, and who has paid into it.

use super::View;
use crate::draw::PlayerId;
use crate::pool::BuyIns;
use crate::words::say;

impl View<'_> {
    /// What the pot holds, and who has yet to pay into it.
    pub fn pot_lines(&self) -> Vec<String> {
        let language = self.language;
        let mut lines: Vec<String> = self.as_it_stands().into_iter().chain(self.left_open_line()).collect();
        lines.extend(self.waiting_lines());
        lines.extend(self.predicted().waiting_lines());
        if self.books.unwon.is_positive() {
            lines.push(say!(language, "pot-unwon", amount = self.money(self.books.unwon)));
        }
        lines.extend(self.charity_line());
        lines.extend(self.paid_in_lines());
        lines.extend(self.former_line());
        lines
    }

    /// Once the pool is finished, the settlement says it better.
    pub(super) fn paid_in_lines(&self) -> Vec<String> {
        let (pool, language) = (self.pool, self.language);
        let is_due = pool.rules().buy_in.is_positive() && BuyIns::new(pool.state()).are_charged();
        if !is_due || self.books.is_finished() || pool.setup.players.is_empty() {
            return Vec::new();
        }
        let due = pool.buy_ins_due();
        // Whoever owes nothing overall is not asked for their buy-in.
        let (late, covered): (Vec<PlayerId>, Vec<PlayerId>) =
            (pool.players().filter(|id| due[id.0].is_positive()))
                .partition(|id| self.books.balance(*id).is_negative());
        let named = |players: &[PlayerId]| language.some(players.iter().map(|id| pool.player(*id)));
        let late = match late.len() {
            0 => covered.is_empty().then(|| say!(language, "pot-all-paid-in")),
            count if count == pool.people().count() => Some(say!(language, "pot-none-paid-in")),
            _ => Some(say!(language, "pot-not-paid-in", players = named(&late))),
        };
        let covered = (!covered.is_empty()).then(|| say!(language, "pot-covered", players = named(&covered)));
        late.into_iter().chain(covered).collect()
    }
}
