//! What a person's page says of their money.

use super::MyPage;
use crate::draw::sha256;
use crate::money::Amount;
use crate::pool::{Author, Claim, Party, Phase};
use crate::report::StatementRow;
use crate::web::mine::dues::DueLine;
use crate::words::{Moment, say};

impl MyPage<'_> {
    pub(super) fn owed(&self) -> Amount {
        self.view.books.balance_of(self.view.pool, &self.person.party())
    }

    pub(super) fn keeping(&self) -> Option<String> {
        self.view.keeping(self.person.seat?)
    }

    pub(super) fn declined(&self) -> Vec<String> {
        let line = |payment| say!(self.view.language, "mine-declined", payment = self.view.transfer(payment));
        self.person.declined().into_iter().map(line).collect()
    }

    /// When their pay details last changed, and whether that was done from somewhere else than this link.
    pub(super) fn details_changed(&self) -> Option<(String, bool)> {
        let (entry, language) = (self.person.details_changed()?, self.view.language);
        let time = self.view.moment(Moment::Minute(entry.at));
        Some(match (&entry.by, self.person.has_handed_link()) {
            (Some(Author::Person(_)), false) | (Some(Author::HandedLink(_)), true) => {
                (say!(language, "mine-details-changed", time = time), false)
            }
            (Some(Author::Person(_) | Author::HandedLink(_)), _) => {
                (say!(language, "mine-details-changed-elsewhere", time = time), true)
            }
            (Some(Author::Organiser) | None, _) => {
                (say!(language, "mine-details-changed-organiser", time = time), true)
            }
        })
    }

    pub(super) fn balance(&self) -> String {
        let (view, balance) = (self.view, self.owed());
        match balance.0.signum() {
            1 => say!(view.language, "mine-owed", amount = view.money(balance)),
            -1 => say!(view.language, "mine-owing", amount = view.money(-balance)),
            _ => say!(view.language, "mine-square"),
        }
    }

    pub(super) fn has_lines(&self) -> bool {
        !(self.dues.to_pay.is_empty() && self.dues.to_get.is_empty())
    }

    /// Whether a result can still change whom this person pays. A buy-in is due whatever happens.
    pub(super) fn may_change(&self) -> bool {
        let (pool, books) = (self.view.pool, &self.view.books);
        let Some(id) = self.person.seat else { return false };
        let is_running = pool.phase() == Phase::Playing && !books.is_finished() && self.scene.has_results();
        is_running && self.has_lines() && pool.buy_ins_due().get(id.0) != Some(&-books.balance(id))
    }

    /// The hand leads while the race is on, unless someone is waiting for an answer.
    pub(super) fn money_comes_first(&self) -> bool {
        let is_over = self.view.books.is_finished() || self.view.pool.phase() == Phase::CalledOff;
        is_over && self.has_lines()
            || !self.person.declined().is_empty()
            || self.dues.to_get.iter().any(|line| line.claim.is_some())
    }

    /// There is nothing to say of money before anything is due.
    pub(super) fn shows_money(&self) -> bool {
        self.view.books.has_money
            && (self.has_lines() || self.view.pool.is_under_way() || !self.statement().is_empty())
    }

    pub(super) fn statement(&self) -> Vec<StatementRow> {
        self.person
            .seat
            .map_or_else(|| self.view.former_statement(&self.person.name), |id| self.scene.statement_of(id))
    }

    pub(super) fn plain(&self, line: &DueLine) -> String {
        self.view.pool.money(line.amount).plain()
    }

    pub(super) fn pay_whom(&self, line: &DueLine) -> String {
        say!(self.view.language, "mine-pay-whom", to = self.view.party(line.to))
    }

    pub(super) fn get_from(&self, line: &DueLine) -> String {
        say!(self.view.language, "mine-get-from", from = self.view.party(line.from))
    }

    pub(super) fn claimed(&self, claim: &Claim) -> String {
        let (view, amount) = (self.view, self.view.money(claim.payment.amount));
        match &claim.payment.to {
            to if *to == self.person.party() => {
                say!(
                    view.language,
                    "mine-claim-to-you",
                    from = view.party(&claim.payment.from),
                    amount = amount
                )
            }
            Party::Player(to) => say!(view.language, "mine-claim-waiting", to = to, amount = amount),
            Party::Pot | Party::Charity => say!(view.language, "mine-claim-organiser", amount = amount),
        }
    }

    /// For a payee of whom nothing is stored.
    pub(super) fn ask_how(&self, line: &DueLine) -> String {
        match line.to {
            Party::Player(name) => say!(self.view.language, "mine-no-details", name = name),
            Party::Pot | Party::Charity => say!(self.view.language, "mine-ask-organiser"),
        }
    }

    pub(super) fn pay_link(&self, line: &DueLine) -> Option<String> {
        line.details.as_ref()?.link(self.view.pool.money(line.unpaid()))
    }

    pub(super) fn code_path(&self, line: &DueLine) -> Option<String> {
        Some(format!("{}/bank/{}", self.path, line.bank_code(self.view.pool)?.name(self.token)))
    }

    /// Names a line in the page, so that an update never gives one person's form to another.
    pub(super) fn key(&self, line: &DueLine) -> String {
        sha256(format!("{}\n{}", line.from, line.to))[..12].to_owned()
    }

    /// What was typed as another amount for this line, and not saved.
    pub(super) fn unsent_amount(&self, key: &str) -> &str {
        if self.unsent.text("line") == key { self.unsent.text("amount") } else { "" }
    }
}
