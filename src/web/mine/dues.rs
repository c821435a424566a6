//! What one person has to pay and to get.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::actions;
use crate::draw::sha256;
use crate::money::{Amount, PayTo};
use crate::pool::{Claim, Party, Payment, Pool};
use crate::web::http::person::Person;
use crate::web::{App, Fault};

/// The most lines each way. A banker has one for everybody, and the next come up as these are settled.
const LINES: usize = 25;

pub struct Dues<'a> {
    pub to_pay: Vec<DueLine<'a>>,
    pub to_get: Vec<DueLine<'a>>,
    /// How many lines are left out of each.
    pub more_to_pay: usize,
    pub more_to_get: usize,
    pub own_details: Option<PayTo>,
}

/// A line of the plan, a claim, or both between the same two.
pub struct DueLine<'a> {
    pub from: &'a Party,
    pub to: &'a Party,
    /// Zero where the plan no longer has the line that was claimed.
    pub amount: Amount,
    pub claim: Option<&'a Claim>,
    /// The payee's, only where the plan tells this person to pay them.
    pub details: Option<PayTo>,
}

/// The text of an EPC QR code.
pub struct BankCode(pub String);

impl<'a> Dues<'a> {
    pub fn of(app: &App, person: &'a Person) -> Result<Self, Fault> {
        let (pool, own) = (&person.shared, person.party());
        let (mut to_pay, more_to_pay) = lines(person, |payment| payment.from == own);
        let (to_get, more_to_get) = lines(person, |payment| payment.to == own);
        let mut details =
            actions::pay_details(&app.reader(), person.access.pool, &person.viewer, pool, pool.plan())?;
        for line in &mut to_pay {
            line.details = details.remove(line.to);
        }
        Ok(Self { to_pay, to_get, more_to_pay, more_to_get, own_details: details.remove(&own) })
    }
}

impl Person {
    /// What their page shows of their debts, for a script.
    pub fn dues_json(&self, app: &App) -> Result<Value, Fault> {
        let dues = Dues::of(app, self)?;
        let line = |DueLine { from, to, amount, claim, details }: &DueLine| {
            let claim = claim.map(|claim| json!({ "entry": claim.entry, "amount": claim.payment.amount }));
            let details = details.as_ref().map(PayTo::to_string);
            json!({ "from": from, "to": to, "amount": amount, "claim": claim, "pay_to": details })
        };
        Ok(json!({
            "pay_to": dues.own_details.as_ref().map(PayTo::to_string),
            "to_pay": dues.to_pay.iter().map(line).collect::<Value>(),
            "to_get": dues.to_get.iter().map(line).collect::<Value>(),
            "more_to_pay": dues.more_to_pay,
            "more_to_get": dues.more_to_get,
        }))
    }
}

/// Those with a claim come first, since they wait for an answer.
fn lines(person: &Person, is_wanted: impl Fn(&Payment) -> bool) -> (Vec<DueLine<'_>>, usize) {
    let plan: Vec<&Payment> = person.shared.plan().iter().filter(|line| is_wanted(line)).collect();
    let claims: Vec<&Claim> = person.shared.claims.iter().filter(|claim| is_wanted(&claim.payment)).collect();
    let pairs: HashSet<_> = claims.iter().map(|claim| (&claim.payment.from, &claim.payment.to)).collect();
    let unclaimed: Vec<&Payment> =
        plan.iter().copied().filter(|line| !pairs.contains(&(&line.from, &line.to))).collect();
    let more = (claims.len() + unclaimed.len()).saturating_sub(LINES);
    let claimed = claims.into_iter().map(|claim| {
        let Payment { from, to, .. } = &claim.payment;
        let line = plan.iter().find(|line| (&line.from, &line.to) == (from, to));
        DueLine {
            from,
            to,
            amount: line.map_or(Amount::ZERO, |line| line.amount),
            claim: Some(claim),
            details: None,
        }
    });
    let unclaimed = (unclaimed.into_iter()).map(|Payment { from, to, amount }| DueLine {
        from,
        to,
        amount: *amount,
        claim: None,
        details: None,
    });
    (claimed.chain(unclaimed).take(LINES).collect(), more)
}

impl DueLine<'_> {
    /// What is left once any claim is confirmed.
    pub fn unpaid(&self) -> Amount {
        (self.amount - self.claim.map_or(Amount::ZERO, |claim| claim.payment.amount)).max(Amount::ZERO)
    }

    pub fn bank_code(&self, pool: &Pool) -> Option<BankCode> {
        let payee = if let Party::Player(name) = self.to { Some(name) } else { None };
        let note = format!("{}: {}", self.from, pool.setup.title);
        self.details.as_ref()?.epc(payee, pool.money(self.unpaid()), &note).map(BankCode)
    }
}

impl BankCode {
    /// It says nothing of the account to anyone without the link.
    pub fn name(&self, token: &str) -> String {
        format!("{}.svg", &sha256(format!("{token}\n{}", self.0))[..16])
    }
}
