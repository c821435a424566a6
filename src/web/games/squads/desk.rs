//! The desk while picks are open: its forms, their requests, and the answer that shows picks back.

use crate::games::squads;
use crate::games::squads::Picks;
use crate::import::SquadsError;
use crate::pool::names::Mention;
use crate::pool::rows::SquadRow;
use crate::pool::{Change, Pool, Request};
use crate::report::View;
use crate::report::commands::picks_file;
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Form, FormField, FormOffer};
use crate::web::games::GameForms;
use crate::web::layout::pagination::NAMES;
use crate::web::organiser::forms::as_typed;
use crate::words::{Language, say};

/// A larger squad is typed in one box, a line each.
const BOXES: usize = 30;

impl GameForms for Picks {
    fn before_start(&self, view: &View) -> Vec<Form> {
        forms(view, self)
    }

    fn suggestions(&self, view: &View) -> Option<Vec<(String, String)>> {
        Some(suggestions(view, self))
    }
}

fn forms(view: &View, picks: &Picks) -> Vec<Form> {
    let (pool, language) = (view.pool, view.language);
    let form = |action: &'static str| Form::new(action, language).folded();
    let mut forms = vec![
        form("picks").with_table(),
        one_player(view, picks),
        form("add-players").with(FormField::area("players", 2).required()),
    ];
    if !pool.setup.players.is_empty() {
        let names = pool.setup.players.iter().map(|player| FormOffer::new(player, player));
        let player = match names.len() > NAMES {
            true => FormField::line("player"),
            false => FormField::select("player", [FormOffer::new("", "")].into_iter().chain(names)),
        };
        forms.extend([form("remove-player").with(player.required()), Form::new("close", language)]);
    }
    forms
}

fn one_player(view: &View, picks: &Picks) -> Form {
    let (rules, language) = (view.pool.rules(), view.language);
    let mut fields = vec![FormField::line("player").required()];
    if picks.count + picks.reserves > BOXES {
        fields.push(FormField::area("pick-lines", 8).required());
    } else {
        let pick = |n| {
            FormField::entrant(&format!("pick-{n}")).labelled(say!(language, "web-pick-number", number = n))
        };
        let reserve = |n| {
            FormField::entrant(&format!("reserve-{n}")).labelled(say!(
                language,
                "web-reserve-number",
                number = n
            ))
        };
        fields.extend((1..=picks.count).map(pick).chain((1..=picks.reserves).map(reserve)));
    }
    if picks.joker.is_some() {
        let stages = rules.stages().map(|id| FormOffer::new(&rules.event(id).label, view.event_name(id)));
        let none = FormOffer::new("", say!(language, "web-no-joker"));
        fields.push(FormField::select("joker", [none].into_iter().chain(stages)));
    }
    let mut form = fields.into_iter().fold(Form::new("pick", language).folded(), Form::with);
    form.hint = Some(form.hint.into_iter().chain(view.game().rules(view)).collect::<Vec<String>>().join(" "));
    form
}

/// Whoever can be picked, with what the rules look at.
fn suggestions(view: &View, picks: &Picks) -> Vec<(String, String)> {
    let (setup, language) = (&view.pool.setup, view.language);
    let entrants = setup.entrants.iter().filter(|entrant| setup.is_in_play(entrant));
    let suggestions = entrants.map(|entrant| {
        let notes = [
            entrant.team.as_ref().filter(|_| entrant.number.is_some()).map(ToString::to_string),
            (!picks.per_tier.is_empty()).then(|| say!(language, "web-tier", tier = entrant.tier.0)),
            picks.budget.and(entrant.price).map(|price| price.to_string()),
        ];
        (as_typed(entrant), notes.into_iter().flatten().collect::<Vec<String>>().join(" · "))
    });
    suggestions.collect()
}

pub fn are_in(typed: &FormData) -> bool {
    matches!(typed.text("action"), "pick" | "picks")
}

/// For the sender alone, so it must go in the answer to this post and be kept nowhere.
pub fn understood(change: &Change, language: Language) -> Vec<String> {
    [View::new(&change.after, language).picks_sent(change), vec![say!(language, "web-shown-once")]].concat()
}

pub fn from_boxes(typed: &FormData) -> SquadRow {
    let mentions = |start: &str| {
        let lines = typed.starting(start).flat_map(str::lines).map(str::trim);
        lines.filter(|line| !line.is_empty()).flat_map(Mention::all_in).collect()
    };
    SquadRow {
        line: 0,
        player: typed.text("player").to_owned(),
        picks: mentions("pick-"),
        reserves: mentions("reserve-"),
        joker: typed.given("joker").map(str::to_owned),
    }
}

pub fn from_table(
    pool: &Pool,
    typed: &FormData,
    language: Language,
    notes: &mut Vec<String>,
) -> Result<Request, Fault> {
    let picks = squads::rules_of(pool)?;
    // A fault in the file's columns goes the usual way, and comes back with columns to choose.
    let read = typed.table(|bytes, columns| match picks_file((pool, picks), bytes, columns, language) {
        Err(SquadsError::Import(fault)) => Err(fault),
        read => Ok(read),
    })?;
    let (request, remarks) = read.map_err(Fault::Squads)?;
    *notes = remarks;
    Ok(request)
}
