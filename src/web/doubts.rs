//! What makes a change worth a second look: it cannot be undone, or it is probably a slip.
//!
//! Each doubt is decided from the change itself, inside the write, so it holds for every form.

use jiff::SignedDuration;

use super::typed::Typed;
use crate::draw::Source;
use crate::money::Amount;
use crate::pool::rules::Measure;
use crate::pool::{Change, Entry, EventResult, Fact, Outcome, Party, Payment, Pool, Randomness, Winner};
use crate::report::View;
use crate::report::words::{Language, Moment, say};

/// The same payment again within this time is taken for a repeat.
const LATELY: SignedDuration = SignedDuration::from_hours(1);
/// A part-payment this many times smaller than the debt has probably a misplaced decimal mark.
const FAR_BELOW: i64 = 50;

/// A sentence for each doubt. Most changes have none.
pub fn of(change: &Change, typed: &Typed, language: Language) -> Vec<String> {
    let Some(entry) = change.entry() else { return Vec::new() };
    let before = || View::new(&change.before, language);
    let mut doubts = match &entry.fact {
        Fact::Results(results) => {
            let view = before();
            results.iter().flat_map(|result| about_result(&view, result, typed)).collect()
        }
        Fact::Matches(_) => View::new(&change.after, language).match_doubts(change),
        Fact::Paid { payments, .. } => match payments.as_slice() {
            [payment] => about_payment(&before(), payment, entry),
            _ => Vec::new(),
        },
        Fact::Claimed(payment) => about_payment(&before(), payment, entry),
        Fact::Dealt { randomness: Randomness::Value(numbers), .. } => {
            about_numbers(&change.before, numbers, language).into_iter().collect()
        }
        _ => Vec::new(),
    };
    if change.after.check_undo(entry.number).is_err() && !holds_no_surprise(&change.before, &entry.fact) {
        doubts.push(say!(language, "doubt-for-good"));
    }
    doubts
}

/// Whether the page already showed all that the fact holds, so that nothing can have been mistyped.
fn holds_no_surprise(before: &Pool, fact: &Fact) -> bool {
    match fact {
        Fact::Locked { source: Source::Drand(_), .. }
        | Fact::Dealt { randomness: Randomness::Signature(_), .. } => true,
        Fact::Dealt { randomness: Randomness::Value(_), .. } => before.lock.is_none(),
        Fact::Undone(target) => target.0 == before.entries().len(),
        _ => false,
    }
}

fn about_numbers(before: &Pool, numbers: &str, language: Language) -> Option<String> {
    let Source::Public(source) = &before.lock.as_ref()?.source else { return None };
    Some(say!(language, "doubt-numbers", count = numbers.split(' ').count(), source = source))
}

fn about_result(view: &View, result: &EventResult, typed: &Typed) -> Vec<String> {
    let (pool, language) = (view.pool, view.language);
    let Some(id) = pool.event_labelled(&result.event) else { return Vec::new() };
    let (rules, event) = (pool.rules().event(id), view.event_name(id));
    let standing: Vec<&Winner> =
        pool.results.get(&id).into_iter().flat_map(|old| old.outcome.finishers()).collect();
    if result.outcome == Outcome::Void {
        // The boxes come filled with the result that stands, which has a doubt of its own.
        let is_standing = |text: &str| standing.iter().any(|old| text.contains(&pool.label_in(id, old)));
        let named = typed.starting("place-").find(|text| !is_standing(text));
        let named = named.map(|name| say!(language, "doubt-void-with-name", name = name, event = event));
        let replaced = (standing.first())
            .map(|old| say!(language, "doubt-void-replaces", event = event, who = pool.label_in(id, old)));
        return named.into_iter().chain(replaced).collect();
    }
    // In a cup, everyone behind the champion has been knocked out, and so has whoever came last.
    let is_a_race = pool.rules().events.iter().any(|event| event.stage);
    let places = if is_a_race {
        rules.places()
    } else {
        usize::from(!pool.is_cup() || rules.from == Some(Measure::Finish))
    };
    let is_out = |who: &&Winner| {
        pool.field.is_disqualified(who, id)
            || !rules.last_place && matches!(who, Winner::Entrant(entrant) if pool.field.is_out(*entrant))
    };
    let is_set_aside = |who: &Winner| standing.contains(&who) && pool.field.is_disqualified(who, id);
    (result.outcome.groups().iter().filter(|tied| !tied.iter().all(is_set_aside)).take(places).flatten())
        .filter(|who| is_out(who) && !standing.contains(who))
        .map(|who| say!(language, "doubt-winner-out", who = pool.label(who), event = event))
        .collect()
}

fn about_payment(view: &View, payment: &Payment, entry: &Entry) -> Vec<String> {
    let (pool, language, Payment { from, to, amount }) = (view.pool, view.language, payment);
    let line = (pool.settlement(&view.books).transfers.iter())
        .find(|line| (&line.from, &line.to) == (from, to))
        .map(|line| line.amount);
    let (debt, buy_in) = (-balance(view, from), buy_in_due(pool, from));
    let owed = debt.max(buy_in).max(line.unwrap_or_default());
    let is_asked_for = line == Some(*amount) || buy_in == *amount;

    let mut doubts = Vec::new();
    let (payer, paid) = (view.party(from), view.money(*amount));
    if owed.is_zero() {
        doubts.push(say!(language, "doubt-owes-nothing", payer = payer));
    } else if !is_asked_for && (amount.0 > owed.0 + owed.0 / 2 || amount.0 < owed.0 / FAR_BELOW) {
        doubts.push(say!(language, "doubt-far-amount", payer = payer, owed = view.money(owed), paid = paid));
    }
    if line.is_none() && *to != pool.till() && !balance(view, to).is_positive() {
        doubts.push(say!(language, "doubt-owed-nothing", payee = view.party(to)));
    }
    if let Some(earlier) = repeated(pool, payment, entry) {
        doubts.push(say!(language, "doubt-repeat", time = Moment::Minute(earlier.at)));
    }
    doubts
}

fn balance(view: &View, party: &Party) -> Amount {
    match party {
        Party::Player(name) => view.pool.find_player(name).map_or(Amount::ZERO, |id| view.books.balance(id)),
        Party::Pot => view.books.pot(),
        Party::Charity => view.books.charity(),
    }
}

fn buy_in_due(pool: &Pool, party: &Party) -> Amount {
    let Party::Player(name) = party else { return Amount::ZERO };
    pool.find_player(name).ok().and_then(|id| pool.buy_ins_due().get(id.0).copied()).unwrap_or_default()
}

/// The same payment, lately, with no result since that could have made a new debt.
fn repeated<'a>(pool: &'a Pool, payment: &Payment, now: &Entry) -> Option<&'a Entry> {
    (pool.entries().iter().rev().map(|entry| &**entry))
        .filter(|entry| !pool.is_undone(entry.number))
        .take_while(|entry| {
            now.at.duration_since(entry.at) < LATELY
                && !matches!(entry.fact, Fact::Results(_) | Fact::Matches(_))
        })
        .find(|entry| matches!(&entry.fact, Fact::Paid { payments, .. } if payments.contains(payment)))
}
