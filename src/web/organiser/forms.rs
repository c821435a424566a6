//! The forms that each tab offers, for the state that the pool is in.

use super::money::parties;
use super::{matches, results};
use crate::draw::{Entrant, Source};

use crate::report::View;
use crate::system;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Form, FormField, FormOffer};
use crate::web::games;
use crate::web::games::predictions::{answering, counting, entering};
use crate::words::say;

/// `sent` is a form that has come back.
pub fn desk(view: &View, sent: Option<&FormData>, is_fed: bool) -> Vec<Form> {
    let mut forms = of_game(view, sent, is_fed);
    forms.extend(answering::awaited(view));
    forms.extend(entering::forms(view));
    forms
}

fn of_game(view: &View, sent: Option<&FormData>, is_fed: bool) -> Vec<Form> {
    let (pool, language) = (view.pool, view.language);
    let form = |action: &'static str| Form::new(action, language);
    match (pool.lock.as_ref().map(|lock| &lock.source), &pool.draw) {
        _ if pool.starts_at_once() && pool.is_cup() => matches::forms(view, is_fed),
        (None, _) => games::forms_of(pool).before_start(view),
        (Some(Source::Drand(round)), None) => {
            let by_hand = form("deal-beacon").with(FormField::area("reply", 3).required()).folded();
            (round.due() <= system::now()).then_some(by_hand).into_iter().chain([unlock(view)]).collect()
        }
        (_, None) => vec![form("deal-numbers").with(FormField::line("numbers").required()), unlock(view)],
        (_, Some(_)) => results::forms(view, sent, is_fed)
            .into_iter()
            .chain(pool.check_unlock().is_ok().then(|| unlock(view)))
            .collect(),
    }
}

/// Text that names just this entrant.
pub fn as_typed(entrant: &Entrant) -> String {
    match (entrant.number, &entrant.team) {
        (None, Some(team)) => format!("{entrant} ({team})"),
        _ => entrant.to_string(),
    }
}

fn unlock(view: &View) -> Form {
    let action = if view.pool.is_picked() { "reopen" } else { "unlock" };
    Form::new(action, view.language).with(FormField::line("reason").required()).dangerous()
}

pub fn changes(view: &View) -> Vec<Form> {
    let pool = view.pool;
    if !pool.is_under_way() {
        return Vec::new();
    }
    let form = |action: &'static str| Form::new(action, view.language).folded();
    let rename =
        form("rename").with(FormField::entrant("old").required()).with(FormField::line("new").required());
    let abandon = form("abandon").with(FormField::line("reason").required()).dangerous();
    let mut forms = if pool.starts_at_once() { Vec::new() } else { of_hands(view) };
    forms.extend(counting::form(view));
    forms.extend(answering::corrections(view));
    forms.extend((!pool.setup.entrants.is_empty()).then_some(rename));
    forms.extend(pool.check_unlock().is_ok().then(|| unlock(view)));
    forms.extend(pool.happened.abandoned.is_none().then_some(abandon));
    forms
}

/// What can happen to entrants whom someone holds.
fn of_hands(view: &View) -> Vec<Form> {
    let (pool, language) = (view.pool, view.language);
    let form = |action: &'static str| Form::new(action, language).folded();
    let entrant = |name: &str| FormField::entrant(name).required();
    let events = results::menu(view, None).into_iter().map(|id| results::offer(view, id));
    let any_event = [FormOffer::new("", say!(language, "web-all-events"))].into_iter().chain(events);
    let mut forms = vec![
        out(view),
        (pool.rules().events.len() > 1)
            .then(|| FormField::select("event", any_event))
            .into_iter()
            .fold(form("disqualify").with(entrant("who")), Form::with),
        form("substitute")
            .with(entrant("old"))
            .with(FormField::line("new").required())
            .with(FormField::line("number")),
    ];
    if pool.rules().allows_swaps() {
        let shared = pool.draw.as_ref().is_some_and(|draw| draw.deal.seats.len() > draw.deal.deck.len());
        forms.push(["one", "other"].into_iter().fold(
            form("swap"),
            |swap, side| match swap.with(entrant(side)) {
                swap if shared => swap.with(FormField::select(&format!("{side}-by"), parties(view, false))),
                swap => swap,
            },
        ));
    }
    forms
}

/// With points or picks, the stage from which someone is out decides who scores.
fn out(view: &View) -> Form {
    let (rules, language) = (view.pool.rules(), view.language);
    let mut form =
        Form::new("out", language).with(FormField::entrant("who")).with(FormField::area("table", 3));
    if view.has_points() || view.pool.is_picked() {
        form.hint = Some(say!(language, "web-out-scores"));
        if rules.stages().next().is_some() {
            let next = view.pool.first_to_come().filter(|id| rules.event(*id).stage);
            let unless_given = next.map_or_else(
                || say!(language, "web-out-after-stages"),
                |id| say!(language, "web-out-next", stage = view.event_name(id)),
            );
            let stages = rules.stages().map(|id| FormOffer::new(&rules.event(id).label, view.event_name(id)));
            form = form.with(FormField::select(
                "from-stage",
                [FormOffer::new("", unless_given)].into_iter().chain(stages),
            ));
        }
    }
    // In a cup, the scores say who is out.
    Form { second: Some(("back-in", say!(language, "web-back-in"))), folded: view.pool.is_cup(), ..form }
}

pub fn share(view: &View) -> Vec<Form> {
    let form = |action: &'static str| Form::new(action, view.language).dangerous();
    vec![
        crate::web::setup::appearance::form(view.pool, view.language),
        super::again::form(view),
        form("relink-players"),
        form("relink-organiser"),
        form("delete").with(FormField::line("title").required()),
    ]
}
