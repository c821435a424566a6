//! The form for picking, and the data that its script works from.

use askama::Template;
use serde::Serialize;
use serde_json::{Value, json};

use super::choice::{Keys, PickedEntrant};
use super::list::{PickGroup, PickList};
use super::{Seat, VERSION, json};
use crate::draw::{EntrantId, Price, sha256};
use crate::pool::PickStatus;
use crate::pool::names::fold;
use crate::report::View;
use crate::system;
use crate::web::layout::frame::{Frame, render};
use crate::words::{Language, say, unmarked};

/// Beyond this many options in all, only the next reserve's menu has the whole list.
const OPTIONS: usize = 4000;
/// A list this short starts with its folds open.
const SHORT: usize = 30;

/// A form that comes back unsaved.
pub struct PickAttempt {
    pub choice: PickedEntrant,
    pub problems: Vec<String>,
    /// The revision that its sender has seen, if that is not the present one.
    pub seen: Option<usize>,
}

/// What can change under an open page.
#[derive(Serialize)]
pub struct State<'a> {
    seen: usize,
    /// Changes with the list and with the rules for picking.
    terms: String,
    open: bool,
    closes: Option<i64>,
    saved: Option<Keys<'a>>,
    /// Whether what is saved keeps the rules.
    whole: bool,
}

impl<'a> State<'a> {
    pub(super) fn of(seat: &Seat, list: &'a PickList) -> Self {
        let (pool, rules) = (seat.pool, seat.pool.rules());
        let stages: Vec<_> = rules.stages().map(|id| &rules.event(id).label).collect();
        let terms = json(&(&pool.setup.entrants, list.offered.len(), limits(seat), stages));
        Self {
            seen: pool.entries().len(),
            terms: sha256(terms)[..16].to_owned(),
            open: pool.need_joining(system::now()).is_ok(),
            closes: pool.joining().closes.map(|closes| closes.as_second()),
            saved: PickedEntrant::saved(seat).map(|saved| saved.keys(list)),
            whole: pool.has_picked(seat.id) && pool.has_sound_choices(seat.id),
        }
    }
}

fn limits(seat: &Seat) -> Value {
    let picks = seat.picks;
    json!({
        "count": picks.count,
        "reserves": picks.reserves,
        "perTeam": picks.per_team,
        "perTier": picks.per_tier,
        "budget": picks.budget,
        "joker": picks.joker,
    })
}

#[derive(Template)]
#[template(path = "picking/pick.html")]
struct Page<'a> {
    frame: Frame,
    view: View<'a>,
    seat: &'a Seat<'a>,
    list: &'a PickList<'a>,
    state: State<'a>,
    /// Empty where there is no form.
    groups: Vec<PickGroup>,
    choice: PickedEntrant,
    problems: Vec<String>,
    seen: usize,
    came_back: bool,
    is_saved: bool,
}

/// One reserve's menu.
struct Menu {
    label: String,
    chosen: Option<EntrantId>,
    is_whole: bool,
}

pub(super) fn draw(seat: &Seat, list: &PickList, attempt: Option<PickAttempt>, language: Language) -> String {
    let (state, saved, came_back) = (State::of(seat, list), PickedEntrant::saved(seat), attempt.is_some());
    let PickAttempt { choice, problems, seen } = attempt.unwrap_or_else(|| PickAttempt {
        problems: saved
            .iter()
            .filter(|_| state.open)
            .flat_map(|saved| saved.problems(seat, language))
            .collect(),
        choice: saved.clone().unwrap_or_default(),
        seen: None,
    });
    let is_saved = state.whole && saved.as_ref() == Some(&choice);
    // Ticks that came too late stay on the page, since the deadline can be moved.
    let has_form = state.open || came_back && !is_saved;
    render(&Page {
        frame: Frame {
            form: has_form.then(|| "picks".to_owned()),
            query: seat.query(),
            ..Frame::of(language, seat.pool).following(seat.live())
        },
        view: View::for_page(seat.pool, language),
        groups: if has_form { list.groups(language) } else { Vec::new() },
        seen: seen.unwrap_or(state.seen),
        seat,
        list,
        state,
        choice,
        problems,
        came_back,
        is_saved,
    })
}

impl Page<'_> {
    fn version(&self) -> &str {
        &VERSION
    }

    /// Whether picks are saved that this link may not show.
    fn has_hidden(&self) -> bool {
        self.seat.pool.is_sealed(self.seat.id)
    }

    fn is_outdated(&self) -> bool {
        self.seat.pool.pick_status(self.seat.id) == PickStatus::Outdated
    }

    fn heading(&self) -> String {
        say!(self.frame.language, "pick-heading", player = self.seat.name())
    }

    fn is_ticked(&self, id: &EntrantId) -> bool {
        self.choice.picks.binary_search(id).is_ok()
    }

    fn is_short(&self) -> bool {
        self.list.offered.len() <= SHORT
    }

    fn ticked_in(&self, group: &PickGroup) -> usize {
        group.members.iter().filter(|id| self.is_ticked(id)).count()
    }

    fn figure(&self, price: Price) -> String {
        price.to_string().replace('.', &self.frame.language.decimal_mark())
    }

    fn price(&self, id: &EntrantId) -> Option<String> {
        self.seat.picks.budget.and(self.list.entrant(id).price).map(|price| self.figure(price))
    }

    fn tier(&self, id: &EntrantId) -> Option<String> {
        let tier = self.list.entrant(id).tier.0;
        (!self.seat.picks.per_tier.is_empty()).then(|| say!(self.frame.language, "pick-tier", tier = tier))
    }

    fn option(&self, id: &EntrantId) -> String {
        let label = self.list.label(id);
        self.price(id).map_or_else(|| label.clone(), |price| format!("{label} · {price}"))
    }

    /// Each figure's name, and how it stands.
    fn tally(&self) -> Vec<(&'static str, String, String)> {
        let (picks, choice, language) = (self.seat.picks, &self.choice, self.frame.language);
        let reserves = format!("{}/{}", choice.reserves.len(), picks.reserves);
        let left = picks.budget.map(|budget| match choice.cost(self.seat) {
            cost if cost > budget => format!("−{}", self.figure(Price(cost.0 - budget.0))),
            cost => self.figure(Price(budget.0 - cost.0)),
        });
        [
            Some(("picks", say!(language, "pick-picks"), format!("{}/{}", choice.picks.len(), picks.count))),
            (picks.reserves > 0).then(|| ("reserves", say!(language, "pick-reserves"), reserves)),
            left.map(|left| ("left", say!(language, "pick-left"), left)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn are_menus_cut(&self) -> bool {
        self.seat.picks.reserves > 1 && self.seat.picks.reserves * self.list.offered.len() > OPTIONS
    }

    fn menus(&self) -> Vec<Menu> {
        let (chosen, most, cut) = (&self.choice.reserves, self.seat.picks.reserves, self.are_menus_cut());
        let shown = if cut { most.min(chosen.len() + 1) } else { most }.max(chosen.len());
        let menu = |at: usize| Menu {
            label: say!(self.frame.language, "pick-reserve", place = at + 1),
            chosen: chosen.get(at).copied(),
            is_whole: at < most && (!cut || at == chosen.len()),
        };
        (0..shown).map(menu).collect()
    }

    /// Each stage's label and name, and whether the joker is on it.
    fn stages(&self) -> Vec<(String, String, bool)> {
        let (rules, chosen) = (self.seat.pool.rules(), self.choice.stage(self.seat));
        let stages = rules.stages().filter(|_| self.seat.picks.joker.is_some());
        stages
            .map(|id| (rules.event(id).label.to_string(), self.view.event_name(id), chosen == Some(id)))
            .collect()
    }

    fn joker_hint(&self) -> String {
        say!(self.frame.language, "pick-joker-hint", factor = self.seat.picks.joker.unwrap_or(1))
    }

    fn data(&self) -> String {
        let (list, language, picks) = (self.list, self.frame.language, self.seat.picks);
        let entrant = |id: &EntrantId| {
            let entrant = list.entrant(id);
            let plain = |name: Option<&str>| fold(name.unwrap_or_default());
            let number = entrant.number.map(|number| number.to_string());
            let name = entrant.name.as_ref().map(|name| unmarked(&language.entrant(name)));
            let team = entrant.team.as_ref().map(|team| unmarked(&language.team(team)));
            let (name, team) = (name.as_deref(), team.as_deref());
            json!([list.key(id), number, name, team, entrant.tier, entrant.price, plain(name), plain(team)])
        };
        let entrants: Vec<Value> = self.groups.iter().flat_map(|group| &group.members).map(entrant).collect();
        let words = json!({
            "tier": say!(language, "pick-tier", tier = "{}"),
            "reserve": say!(language, "pick-reserve", place = "{}"),
            "full": say!(language, "pick-why-full"),
            "team": say!(language, "pick-why-team", most = picks.per_team.unwrap_or_default()),
            "tierFull": say!(language, "pick-why-tier", tier = "{}"),
            "budget": say!(language, "pick-why-budget", amount = "{}"),
            "tight": say!(language, "pick-why-tight"),
            "asReserve": say!(language, "pick-as-reserve"),
            "drop": say!(language, "pick-drop", entrant = "{}"),
            "earlier": say!(language, "pick-earlier", entrant = "{}"),
            "bench": say!(language, "pick-bench", entrant = "{}"),
            "promote": say!(language, "pick-promote"),
            "gone": say!(language, "pick-gone", entrants = "{}"),
            "picks": say!(language, "pick-picks"),
            "reserves": say!(language, "pick-reserves"),
            "left": say!(language, "pick-left"),
            "joker": say!(language, "pick-joker"),
            "refused": say!(language, "pick-refused"),
            "byTeam": say!(language, "pick-browse-all"),
            "dearest": say!(language, "pick-browse-dearest"),
            "cheapest": say!(language, "pick-browse-cheapest"),
            "decimal": language.decimal_mark(),
        });
        json(&json!({
            "shelf": self.seat.shelf(),
            "watch": format!("{}/pick/state?{}", self.seat.link(), self.seat.query()),
            "rules": limits(self.seat),
            "state": self.state,
            "choice": self.choice.keys(list),
            "cameBack": self.came_back,
            "entrants": entrants,
            "words": words,
        }))
    }
}
