//! The Money tab. In a large pool each list shows only its start, and a search by name finds the rest.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::draw::PlayerId;
use crate::money::PayTo;
use crate::pool::{Claim, Party, Payment, RecordedPayment, Settlement};
use crate::report::View;
use crate::web::forms::form::{Control, Form, FormField, FormOffer};
use crate::web::layout::pagination::Pagination;
use crate::words::say;

/// The most lines of one list.
const LINES: usize = 60;
/// The most players in a menu, or with a box to tick.
const CHOICES: usize = 200;

pub struct MoneyTab<'a> {
    pub settlement: Settlement,
    /// What is searched for. Empty for everyone.
    pub who: String,
    pub transfers: Start<Payment>,
    /// The largest first, whichever way.
    pub balances: Start<PlayerId>,
    /// The latest first.
    pub payments: Start<&'a RecordedPayment>,
    pub claims: Start<&'a Claim>,
    /// Offered once people have had reason to pay.
    pub reminder: Option<String>,
    details: HashMap<Party, PayTo>,
    /// Those who have not handed over their buy-in.
    late: Start<PlayerId>,
}

/// The start of a list.
pub struct Start<T> {
    pub shown: Vec<T>,
    /// Says how many are left out, if any are.
    pub rest: Option<String>,
}

impl<T> Start<T> {
    fn of(view: &View, most: usize, mut items: impl Iterator<Item = T>) -> Self {
        let (shown, count) = (items.by_ref().take(most).collect(), items.count());
        Self { shown, rest: (count > 0).then(|| say!(view.language, "web-search-rest", count = count)) }
    }
}

impl<'a> MoneyTab<'a> {
    pub fn new(view: &View<'a>, who: &str, details: HashMap<Party, PayTo>) -> Self {
        let (pool, books, sought) = (view.pool, &view.books, Pagination::seeking(who));
        let fits = |name: &str| sought.wants(name);
        let is_exact = |name: &str| name == who;
        let involves = |paid: &Payment| [&paid.from, &paid.to].iter().any(|party| fits(&view.party(party)));
        let mut players: Vec<PlayerId> = pool.people().filter(|id| fits(pool.player(*id))).collect();
        players.sort_by_key(|id| !is_exact(pool.player(*id)));
        let due = pool.buy_ins_due();
        let late = Start::of(view, CHOICES, players.iter().copied().filter(|id| due[id.0].is_positive()));
        players.sort_by_key(|id| (!is_exact(pool.player(*id)), Reverse(books.balance(*id).0.abs())));

        let settlement = pool.settlement(books);
        let mut lines: Vec<&Payment> = settlement.transfers.iter().filter(|line| involves(line)).collect();
        // What the pot or its banker pays out can come last in a plan, and must not fall off the end.
        if lines.len() > LINES {
            let named = |party: &Party| matches!(party, Party::Player(name) if is_exact(name));
            lines.sort_by_key(|line| !(named(&line.from) || named(&line.to) || line.from == pool.till()));
        }
        Self {
            who: who.to_owned(),
            transfers: Start::of(view, LINES, lines.into_iter().cloned()),
            balances: Start::of(view, LINES, players.into_iter()),
            payments: Start::of(
                view,
                LINES,
                pool.payments.iter().rev().filter(|paid| involves(&paid.payment)),
            ),
            claims: Start::of(view, LINES, pool.claims.iter().filter(|claim| involves(&claim.payment))),
            reminder: (!pool.payments.is_empty() || !pool.claims.is_empty() || books.is_finished())
                .then(|| view.reminder(&settlement))
                .filter(|_| !settlement.transfers.is_empty()),
            details,
            late,
            settlement,
        }
    }

    pub fn needs_search(&self) -> bool {
        let rests = [&self.transfers.rest, &self.balances.rest, &self.payments.rest, &self.claims.rest];
        !self.who.is_empty() || rests.iter().any(|rest| rest.is_some())
    }

    /// How the one who is owed likes to be paid.
    pub fn pay_to(&self, line: &Payment) -> Option<&PayTo> {
        self.details.get(&line.to)
    }

    /// Open until the pot has details, for as long as anyone has to pay into it.
    fn details_form(&self, view: &View, fund: Party) -> Form {
        let (language, stored) = (view.language, self.details.get(&fund));
        let is_wanted =
            fund == view.pool.till() && self.settlement.transfers.iter().any(|line| line.to == fund);
        Form {
            title: say!(language, "pay-to-fund", party = view.party(&fund)),
            hint: Some(say!(language, "pay-to-fund-hint")),
            part: if fund == Party::Charity { "charity" } else { "pot" }.to_owned(),
            folded: stored.is_some() || !is_wanted,
            ..Form::new("pay-to", language)
        }
        .with(FormField::hidden("person", &fund))
        .with(FormField::line("details").holding(stored.map(PayTo::to_string).unwrap_or_default()))
    }

    pub fn forms(&self, view: &View) -> Vec<Form> {
        let (pool, language) = (view.pool, view.language);
        let tick = |id: &PlayerId| {
            let covered =
                (!view.books.balance(*id).is_negative()).then(|| say!(language, "web-buy-in-covered"));
            FormOffer {
                detail: covered.unwrap_or_default(),
                ..FormOffer::new(pool.player(*id), pool.player(*id))
            }
        };
        let paid_in = (!self.late.shown.is_empty() && !view.books.is_finished()).then(|| {
            let ticks = FormField::new("players", Control::Ticks(self.late.shown.iter().map(tick).collect()));
            Form { hint: self.late.rest.clone(), ..Form::new("paid-in", language).with(ticks).folded() }
        });
        let is_typed = pool.people().count() > CHOICES;
        let party = |name: &str| match is_typed {
            true => FormField::line(name).required(),
            false => FormField::select(name, parties(view, true)).required(),
        };
        let mut pay = Form::new("pay", language)
            .with(party("from"))
            .with(party("to"))
            .with(FormField::amount("amount").required());
        if is_typed {
            pay.hint = Some(say!(language, "web-pay-typed"));
        }
        let funds = [
            pool.rules().has_pot().then(|| pool.till()),
            pool.rules().charity.is_some().then_some(Party::Charity),
        ];
        let details = funds.into_iter().flatten().map(|fund| self.details_form(view, fund));
        paid_in.into_iter().chain([pay.folded()]).chain(details).collect()
    }
}

/// Those who can pay or be paid, or without the funds every seat that can hold an entrant.
pub fn parties(view: &View, with_funds: bool) -> Vec<FormOffer> {
    let rules = view.pool.rules();
    let funds = [rules.has_pot().then_some(Party::Pot), rules.charity.is_some().then_some(Party::Charity)];
    let players = view.pool.players().filter(|id| !with_funds || view.pool.person(*id) == *id);
    let players = players.map(|id| Party::Player(view.pool.player(id).clone()));
    let former = view.pool.former().iter().map(|former| Party::Player(former.name.clone()));
    let parties = players.chain(former.chain(funds.into_iter().flatten()).filter(|_| with_funds));
    [FormOffer::new("", "")]
        .into_iter()
        .chain(parties.map(|party| FormOffer::new(&party, view.party(&party))))
        .collect()
}
