//! What is still to predict, soonest first.

use std::sync::LazyLock;

use askama::Template;
use jiff::{SignedDuration, Timestamp};

use super::SlotSelection;
use super::boxes::{BoxControl, MENU, SlotRow, id_of};
use super::save::Refused;
use super::sheet::{OwnSheet, SlotField};
use crate::draw::sha256;
use crate::games::questions::{self, AnswerKind};
use crate::name::Name;
use crate::pool::cup::RoundId;
use crate::report::MatchList;
use crate::report::View;
use crate::report::games::predictions::score_after;
use crate::store::Role;
use crate::web::games::forms_of;
use crate::web::hosting::site;
use crate::web::http::person::Person;
use crate::web::layout::assets;
use crate::web::{App, Fault};
use crate::words::{isolated, say};

/// Rounds are shown until there are this many, with this many matches.
const ROUNDS: usize = 2;
const MATCHES: usize = 10;
/// A match keeps its place for so long after its close, so that the page does not move under a thumb.
const LINGERS: SignedDuration = SignedDuration::from_mins(10);

/// Changes with the script and the style sheet that only this part loads.
static VERSION: LazyLock<String> =
    LazyLock::new(|| sha256([assets::PREDICTING_STYLE, assets::PREDICTING_SCRIPT].concat())[..12].to_owned());

#[derive(Template)]
#[template(path = "predictions/own/open.html")]
pub struct OpenPart<'a> {
    view: &'a View<'a>,
    pub sheet: OwnSheet<'a>,
    /// The positions in the agenda that have a row here.
    pub shown: Vec<usize>,
    pub selection: SlotSelection,
    path: String,
    /// Under which a browser keeps what is unsent. It does not give the link away.
    shelf: String,
    groups: Vec<Group>,
    seats: Vec<Link>,
    /// The answers that the pool's list offers.
    listed: Vec<Name>,
    refused: &'a [Refused],
}

/// A round, or the questions.
struct Group {
    id: String,
    title: String,
    notes: Vec<String>,
    joker: Option<Joker>,
    rows: Vec<SlotRow>,
    /// The markup that the game has for it, in place of a card of rows.
    form: Option<String>,
    missing: usize,
    /// Its matches whose teams are not known yet.
    unfilled: Vec<String>,
}

struct Joker {
    key: String,
    saved: String,
    factor: u32,
}

struct Link {
    text: String,
    address: String,
    missing: usize,
    is_current: bool,
}

/// Each with its positions in the agenda. No round stands for the questions.
fn soonest(sheet: &OwnSheet, asked: Option<RoundId>) -> Vec<(Option<RoundId>, Vec<usize>)> {
    let agenda = sheet.pool.agenda();
    let is_shown = |at: &usize| {
        let timed = &agenda.slots[*at];
        let lingers = |closed| sheet.read_at.duration_since(closed) < LINGERS;
        sheet.is_asked(*at)
            && (sheet.is_open(*at) || !timed.has_result && timed.deadline.is_some_and(lingers))
    };
    let deadline = |at: &usize| agenda.slots[*at].deadline.unwrap_or(Timestamp::MAX);
    let group = |round: Option<RoundId>| {
        let mut slots: Vec<usize> =
            (0..agenda.slots.len()).filter(|at| agenda.slots[*at].round == round).collect();
        slots.retain(is_shown);
        slots.sort_by_key(deadline);
        (round, slots)
    };
    let rounds = agenda.round_ids().filter(|id| asked.is_none_or(|asked| asked == *id)).map(Some);
    let mut groups: Vec<_> = asked.is_none().then_some(None).into_iter().chain(rounds).map(group).collect();
    let is_by_match = forms_of(sheet.pool).has_round_pages();
    groups.retain(|(round, slots)| {
        !slots.is_empty() || is_by_match && round.is_some_and(|id| !agenda.round(id).unfilled.is_empty())
    });
    groups.sort_by_key(|(_, slots)| (slots.is_empty(), slots.first().map(deadline)));
    let (mut rounds, mut matches, mut has_open) = (0, 0, false);
    groups.retain(|(round, slots)| {
        let is_wanted =
            if is_by_match { rounds < ROUNDS || matches < MATCHES && !slots.is_empty() } else { !has_open };
        if round.is_some() {
            (rounds, matches) = (rounds + 1, matches + slots.len());
            has_open |= slots.iter().any(|at| sheet.is_open(*at));
        }
        is_wanted || round.is_none()
    });
    groups
}

impl<'a> OpenPart<'a> {
    /// None for a pool with nothing to predict, and for a former player.
    pub fn of(
        app: &App,
        view: &'a View<'a>,
        (person, token): (&'a Person, &str),
        selection: &SlotSelection,
        refused: &'a [Refused],
    ) -> Result<Option<Self>, Fault> {
        let (pool, rules) = (view.pool, view.pool.rules());
        let has_slots = pool.starts_at_once() || !rules.questions.is_empty();
        let Some(seat) = selection.seat(person).filter(|_| has_slots) else { return Ok(None) };
        let sheet = OwnSheet::whole(&app.reader(), person, seat)?;
        let groups = soonest(&sheet, selection.round(pool));
        let asks_list = rules.questions.iter().any(|question| question.choices == AnswerKind::List);
        let mut part = Self {
            view,
            sheet,
            shown: groups.iter().flat_map(|(_, slots)| slots).copied().collect(),
            selection: selection.clone(),
            path: site::path(Role::Person, token),
            shelf: format!("predictions {}", &sha256(token)[..32]),
            groups: Vec::new(),
            seats: Vec::new(),
            listed: if asks_list { questions::listed_answers(pool.state()) } else { Vec::new() },
            refused,
        };
        part.groups = groups.iter().map(|(round, slots)| part.group(*round, slots)).collect();
        let seats = person.seats();
        for &other in seats.iter().filter(|_| seats.len() > 1) {
            let (sheet, name) =
                (OwnSheet::of(&app.reader(), person, other, part.shown.clone())?, pool.player(other));
            let named = (Some(other) != person.seat).then(|| name.to_string());
            part.seats.push(Link {
                text: isolated(name).into(),
                address: SlotSelection { seat: named, ..selection.clone() }.at(&part.path),
                missing: part.shown.iter().filter(|_| other != seat).map(|at| sheet.missing(*at)).sum(),
                is_current: other == seat,
            });
        }
        Ok(Some(part))
    }

    fn group(&self, round: Option<RoundId>, slots: &[usize]) -> Group {
        let (view, pool, language) = (self.view, self.view.pool, self.view.language);
        let mut group = Group {
            id: "own-questions".to_owned(),
            title: say!(language, "day-questions"),
            notes: Vec::new(),
            joker: None,
            rows: slots
                .iter()
                .map(|at| SlotRow::new(view, &self.sheet, *at, &self.listed, self.refused))
                .collect(),
            form: slots.first().and_then(|at| forms_of(pool).slot_form(view, &self.sheet, *at)),
            missing: slots.iter().map(|at| self.sheet.missing(*at)).sum(),
            unfilled: Vec::new(),
        };
        let Some((id, rules)) = round.zip(pool.rules().predict.as_ref()) else { return group };
        let (round, key) = (pool.agenda().round(id), SlotField::Joker(id).key(pool));
        (group.id, group.title) = (id_of(&key), view.predicted().round_name(id));
        let reports = MatchList::of(view).reports(&round.unfilled).into_iter();
        group.unfilled = reports
            .map(|it| format!("{} · {}", it.line, it.when).trim_end_matches([' ', '·']).into())
            .collect();
        if slots.is_empty() {
            return group;
        }
        group.notes.extend(round.kind.is_knock_out().then(|| score_after(view, rules)));
        let saved = self.sheet.value(SlotField::Joker(id)).unwrap_or_default();
        match self.sheet.joker(id).filter(|at| !self.sheet.is_open(*at)) {
            Some(at) => {
                let subject = language.entrant(pool.subject(&pool.agenda().slots[at].slot));
                group.notes.push(say!(language, "own-joker-spent", subject = subject));
            }
            None => group.joker = rules.joker.map(|factor| Joker { key, saved, factor }),
        }
        group
    }

    fn rounds(&self) -> Vec<Link> {
        let (agenda, current) = (self.view.pool.agenda(), self.selection.round(self.view.pool));
        let link = |id: RoundId| Link {
            text: self.view.predicted().round_name(id),
            address: SlotSelection { round: Some(id.0 + 1), ..self.selection.clone() }.at(&self.path),
            missing: agenda
                .positions_in(id)
                .filter(|at| self.sheet.is_missing(*at) && !self.shown.contains(at))
                .count(),
            is_current: current == Some(id),
        };
        agenda.round_ids().map(link).collect()
    }

    fn has_other_rounds(&self) -> bool {
        let (pool, slots) = (self.view.pool, &self.view.pool.agenda().slots);
        match forms_of(pool).has_round_pages() {
            true => pool.agenda().rounds.len() > 1,
            false => self.sheet.is_in && slots.iter().filter(|timed| timed.round.is_some()).count() > 1,
        }
    }

    /// The first round after those shown that has something open.
    fn next_round(&self) -> Option<Link> {
        let agenda = self.view.pool.agenda();
        let after = self.selection.round(self.view.pool);
        let is_next = |id: &RoundId| {
            Some(*id) > after
                && agenda.positions_in(*id).any(|at| self.sheet.is_open(at) && !self.shown.contains(&at))
        };
        self.rounds().into_iter().nth(agenda.round_ids().find(is_next)?.0)
    }

    fn address(&self, suffix: &str, round: Option<usize>) -> String {
        SlotSelection { round, ..self.selection.clone() }.at(&format!("{}{suffix}", self.path))
    }

    fn rows(&self) -> impl Iterator<Item = &SlotRow> {
        self.groups.iter().flat_map(|group| &group.rows)
    }

    fn has_open(&self) -> bool {
        self.shown.iter().any(|at| self.sheet.is_open(*at))
    }

    fn has_scores(&self) -> bool {
        self.rows().any(|row| row.is_open && matches!(row.control, BoxControl::Score(_)))
    }

    fn suggestions(&self) -> &[Name] {
        if self.listed.len() > MENU && self.rows().any(|row| !row.is_match()) { &self.listed } else { &[] }
    }

    fn missing(&self) -> usize {
        self.groups.iter().map(|group| group.missing).sum()
    }

    fn say(&self, id: &str) -> String {
        self.view.language.say(id, &[])
    }

    fn missing_words(&self, count: impl ToString) -> String {
        say!(self.view.language, "own-missing", count = count.to_string())
    }

    /// What holds for every round is said once, there.
    fn is_first_round(&self, group: &Group) -> bool {
        let first = self.groups.iter().find(|it| it.rows.iter().any(|row| row.is_open && row.is_match()));
        first.is_some_and(|first| first.id == group.id)
    }

    fn joker_hint(&self) -> Option<String> {
        let joker = self.groups.iter().find_map(|group| group.joker.as_ref())?;
        Some(say!(self.view.language, "own-joker-hint", factor = joker.factor))
    }

    /// The script's sentences, in which it fills the `{}`.
    fn words(&self) -> String {
        let language = self.view.language;
        let words = serde_json::json!({
            "saved": say!(language, "own-saved"),
            "sending": say!(language, "own-sending"),
            "refused": say!(language, "own-unsaved"),
            "closed": say!(language, "own-closed"),
            "unconfirmed": say!(language, "own-unconfirmed"),
            "half": say!(language, "own-half"),
            "hidden": say!(language, "own-hidden"),
            "done": say!(language, "own-done"),
            "units": say!(language, "own-units"),
            "stands": say!(language, "own-stands", saved = "{}"),
            "left": say!(language, "own-closes-in", time = "{}"),
            "next": say!(language, "own-next-closes-in", time = "{}"),
            "unsent": say!(language, "own-unsent", count = "{}"),
            "lacking": self.missing_words("{}"),
        });
        words.to_string()
    }

    fn version(&self) -> &str {
        &VERSION
    }
}
