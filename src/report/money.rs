//! Whom to pay, and why.

use super::View;
use crate::draw::PlayerId;
use crate::money::Amount;
use crate::name::Name;
use crate::pool::books::{Cash, Reason, Tiebreak};
use crate::pool::{Carried, Party, Payment, RecordedPayment, Refusal, Settlement};
use crate::words::{Moment, isolated, say};

/// The most takers of one prize who are named in a line. Thousands of hands can tie.
const NAMED: usize = crate::limits::SEATS;

/// The most lines beneath one balance, and the most past payments on the players' page.
const LINES: usize = 50;

pub struct StatementRow {
    pub text: String,
    pub amount: Amount,
    /// The games of Drop Out that decided it.
    pub notes: Vec<String>,
}

/// Those whose statements are asked for.
pub struct Statements<'a> {
    pub seats: Vec<PlayerId>,
    /// They no longer play, and have had money in the pool.
    pub former: Vec<&'a Name>,
}

impl<'a> Statements<'a> {
    /// With no names, everyone's.
    pub fn named(view: &View<'a>, names: &[String]) -> Result<Self, Refusal> {
        let pool = view.pool;
        if names.is_empty() {
            let former = pool.former().iter().map(|former| &former.name);
            let former = former.filter(|name| !view.former_statement(name).is_empty()).collect();
            return Ok(Self { seats: pool.players().collect(), former });
        }
        let mut asked = Self { seats: Vec::new(), former: Vec::new() };
        for text in names {
            match pool.former_called(&Name::sought(text)?) {
                Some(former) => asked.former.push(&former.name),
                None => asked.seats.extend(view.seats_named(std::slice::from_ref(text))?),
            }
        }
        Ok(asked)
    }
}

impl View<'_> {
    pub(super) fn charity(&self) -> String {
        let name = self.pool.rules().charity.as_ref().and_then(|charity| charity.name.as_ref());
        name.map_or_else(|| say!(self.language, "party-charity"), |name| isolated(name).into())
    }

    pub fn party(&self, party: &Party) -> String {
        match party {
            Party::Player(name) => isolated(name).into(),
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

    /// How good the plan is, and on a line of its own who the pot is, if the plan has it.
    pub fn settlement_summary(&self, settlement: &Settlement) -> String {
        let (language, count) = (self.language, settlement.transfers.len());
        let summary = match settlement.banker {
            _ if count == 0 => say!(language, "settle-nothing"),
            Some(banker) => say!(language, "settle-banker", count = count, banker = self.pool.player(banker)),
            None if settlement.minimal => say!(language, "settle-minimal", count = count),
            None => say!(language, "settle-good", count = count),
        };
        match settlement.transfers.iter().any(|line| line.from == Party::Pot || line.to == Party::Pot) {
            true => format!("{summary}\n{}", say!(language, "settle-pot-is")),
            false => summary,
        }
    }

    /// What whoever keeps the pot should have of it. None where nobody keeps one.
    pub fn cash_line(&self) -> Option<String> {
        (self.pool.banker().is_some() || self.pool.rules().has_pot()).then_some(())?;
        let Cash { taken, paid, own_in, own_out } = self.books.ledger.cash(self.pool);
        let (language, keeper) = (self.language, self.party(&self.pool.till()));
        let with_own = |all: Amount, own: Amount| match own.is_zero() {
            true => self.money(all),
            false => {
                say!(language, "cash-with-own", all = self.money(all), own = self.money(own), keeper = keeper)
            }
        };
        let (cash, taken, paid) = (taken - paid, with_own(taken, own_in), with_own(paid, own_out));
        Some(match cash.is_negative() {
            true => say!(
                language,
                "cash-advanced",
                keeper = keeper,
                cash = self.money(-cash),
                taken = taken,
                paid = paid
            ),
            false => say!(
                language,
                "cash-in-hand",
                keeper = keeper,
                cash = self.money(cash),
                taken = taken,
                paid = paid
            ),
        })
    }

    /// The charity's share, and how much of it has been handed over.
    pub(super) fn charity_line(&self) -> Option<String> {
        let (language, share, charity) = (self.language, self.books.charity_share, self.charity());
        let given = self.pool.payments.iter().map(|paid| match &paid.payment {
            Payment { to: Party::Charity, amount, .. } => *amount,
            Payment { from: Party::Charity, amount, .. } => -*amount,
            _ => Amount::ZERO,
        });
        let (given, amount): (Amount, _) = (given.sum(), self.money(share));
        share.is_positive().then(|| match given {
            _ if !given.is_positive() => say!(language, "pot-charity", amount = amount, charity = charity),
            _ if given < share => say!(
                language,
                "pot-charity-part",
                amount = amount,
                charity = charity,
                given = self.money(given)
            ),
            _ => say!(language, "pot-charity-paid", charity = charity, given = self.money(given)),
        })
    }

    /// The part of a banker's balance that no transfer settles.
    pub fn keeping(&self, player: PlayerId) -> Option<String> {
        let kept =
            Some(self.books.pot()).filter(|pot| pot.is_positive() && self.pool.banker() == Some(player))?;
        Some(say!(
            self.language,
            "balance-keeping",
            player = self.pool.player(player),
            amount = self.money(kept)
        ))
    }

    /// A player's lines of the settlement, with whatever else it takes to explain their balance.
    pub fn lines_to_settle(&self, player: PlayerId, transfers: &[String]) -> Vec<String> {
        start_of(self, transfers.iter().cloned()).chain(self.keeping(player)).collect()
    }

    pub fn past_payment(&self, paid: &RecordedPayment) -> String {
        format!("{} · {}", self.transfer(&paid.payment), self.moment(Moment::Date(paid.at)))
    }

    /// The latest first.
    pub fn past_payments(&self) -> Vec<String> {
        start_of(self, self.pool.payments.iter().rev().map(|paid| self.past_payment(paid))).collect()
    }

    pub fn and_more(&self, count: usize) -> String {
        say!(self.language, "chat-more-players", count = count)
    }

    /// The summary, then each transfer.
    pub fn settlement_lines(&self, settlement: &Settlement) -> Vec<String> {
        let mut lines: Vec<String> = self.settlement_summary(settlement).lines().map(str::to_owned).collect();
        lines.extend(settlement.transfers.iter().map(|transfer| self.transfer(transfer)));
        lines
    }

    /// Rows that add up to a person's balance, seat by seat. A further seat has none of its own.
    pub fn statement(&self, person: PlayerId) -> Vec<StatementRow> {
        let seats = if self.pool.person(person) == person { self.pool.seats(person) } else { Vec::new() };
        let rows = seats.into_iter().flat_map(|seat| {
            self.statement_rows(self.books.ledger.statement(seat)).into_iter().map(move |row| {
                match seat == person {
                    true => row,
                    false => StatementRow {
                        text: format!("{} · {}", isolated(self.pool.player(seat)), row.text),
                        ..row
                    },
                }
            })
        });
        rows.collect()
    }

    pub fn former_statement(&self, name: &Name) -> Vec<StatementRow> {
        self.statement_rows(self.books.ledger.former_statement(self.pool, name))
    }

    fn statement_rows(&self, lines: Vec<(Reason, Amount)>) -> Vec<StatementRow> {
        let language = self.language;
        let rows = lines.into_iter().map(|(reason, amount)| {
            let mut notes = Vec::new();
            let text = match reason {
                Reason::BuyIn => say!(language, "statement-buy-in"),
                Reason::Charity => self.charity(),
                Reason::Carried(at) => match &self.pool.carried[at] {
                    Carried { title, came_in: true, .. } => {
                        say!(language, "statement-carried-in", title = title)
                    }
                    Carried { title, .. } => say!(language, "statement-carried-out", title = title),
                },
                Reason::Refund => say!(language, "statement-refund"),
                Reason::Payment(at) => {
                    let RecordedPayment { payment, at, .. } = &self.pool.payments[at];
                    let (from, to, date) =
                        (self.party(&payment.from), self.party(&payment.to), self.moment(Moment::Date(*at)));
                    match amount.is_positive() {
                        true => say!(language, "statement-paid", to = to, date = date),
                        false => say!(language, "statement-received", from = from, date = date),
                    }
                }
                Reason::Award(contest, at) => {
                    let scored = self.books.contest(contest)?;
                    let award = &scored.awards[at];
                    let took_part = |game: &&Tiebreak| {
                        award
                            .takers
                            .iter()
                            .filter_map(|taker| taker.who.listed())
                            .any(|who| game.seats.contains(who))
                    };
                    let games = contest
                        .event()
                        .into_iter()
                        .flat_map(|id| scored.tiebreaks.iter().map(move |game| (id, game)));
                    notes.extend(
                        games.filter(|(_, game)| took_part(game)).map(|(id, game)| self.tiebreak(id, game)),
                    );
                    let event =
                        self.placed(&self.contest_name(contest), award.place, self.paid_places(contest));
                    let mut who: Vec<String> = award
                        .takers
                        .iter()
                        .take(NAMED)
                        .map(|taker| self.contender(contest, &taker.who))
                        .collect();
                    who.extend((award.takers.len() > NAMED).then(|| "…".to_owned()));
                    format!("{event}: {}", who.join(" = "))
                }
            };
            Some(StatementRow { text, amount, notes })
        });
        rows.flatten().collect()
    }

    /// `Ane is owed €2.00.`
    pub fn balance(&self, player: PlayerId) -> String {
        self.balance_of(self.pool.player(self.pool.person(player)))
    }

    /// The same by name, which a former player has too.
    pub fn balance_of(&self, name: &Name) -> String {
        let balance = self.books.balance_of(self.pool, &Party::Player(name.clone()));
        match balance.0.signum() {
            1 => say!(self.language, "balance-owed", player = name, amount = self.money(balance)),
            -1 => say!(self.language, "balance-owes", player = name, amount = self.money(-balance)),
            _ => say!(self.language, "balance-square", player = name),
        }
    }
}

fn start_of(view: &View, lines: impl ExactSizeIterator<Item = String>) -> impl Iterator<Item = String> {
    let rest = (lines.len() > LINES).then(|| view.and_more(lines.len() - LINES));
    lines.take(LINES).chain(rest)
}
