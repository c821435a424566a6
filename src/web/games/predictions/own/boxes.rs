//! One match or question in the form: what it says, and the boxes that it is answered in.

use jiff::civil::Date;

use super::save::Refused;
use super::sheet::{BETWEEN, OwnSheet, SlotField};
use crate::draw::sha256;
use crate::games::predictions::Ask;
use crate::games::questions::{AnswerKind, AnswerSource, Question};
use crate::name::Name;
use crate::pool::TimedSlot;
use crate::pool::cup::{KickOff, Match, MatchState};
use crate::pool::names::fold;
use crate::report::MatchList;
use crate::report::View;
use crate::words::{Moment, say};

/// Beyond this many, options are in a menu.
const BUTTONS: usize = 8;
/// Beyond this many, a list is searched and not scrolled.
pub const MENU: usize = 64;

pub struct SlotRow {
    pub id: String,
    pub key: String,
    pub title: String,
    pub details: Vec<String>,
    /// What must not be overlooked: a multiplier, or a kick-off that is in doubt.
    pub badges: Vec<String>,
    /// In seconds.
    pub closes: Option<i64>,
    pub is_open: bool,
    /// None where it is hidden.
    pub saved: Option<String>,
    /// What is saved, or else what was refused.
    typed: String,
    pub problem: Option<String>,
    pub control: BoxControl,
}

pub enum BoxControl {
    Score([String; 2]),
    /// Each button's value, with what it means.
    Outcome([(&'static str, String); 3]),
    Buttons(Vec<String>),
    Menus {
        count: usize,
        /// Each one's value, and what it is called.
        options: Vec<(String, String)>,
    },
    Lines {
        count: usize,
        kind: &'static str,
        keyboard: &'static str,
        suggests: bool,
    },
}

pub fn id_of(key: &str) -> String {
    format!("s{}", &sha256(key)[..10])
}

impl SlotRow {
    /// `listed` are the answers that the pool's list offers.
    pub fn new(view: &View, sheet: &OwnSheet, at: usize, listed: &[Name], refused: &[Refused]) -> Self {
        let (timed, key) = (&view.pool.agenda().slots[at], SlotField::Slot(at).key(view.pool));
        let (saved, is_open) = (sheet.value(SlotField::Slot(at)), sheet.is_open(at));
        let refused = refused.iter().find(|it| it.key == key && is_open);
        let mut row = Self {
            id: id_of(&key),
            key,
            title: view.language.entrant(view.pool.subject(&timed.slot)),
            details: Vec::new(),
            badges: Vec::new(),
            closes: timed.deadline.map(|deadline| deadline.as_second()),
            is_open,
            typed: refused.map(|it| it.value.clone()).or(saved.clone()).unwrap_or_default(),
            saved,
            problem: refused.map(|it| it.reason.clone()),
            control: BoxControl::Buttons(Vec::new()),
        };
        let game = view.predicted().game(timed);
        if let Some(game) = game {
            row.describe_match(view, timed, game);
        } else if let Some(id) = view.predicted().question(&timed.slot) {
            row.describe_question(view, view.pool.rules().question(id), listed);
        }
        let is_kick_off = |time: &_| game.is_some_and(|game| game.kick_off == Some(KickOff::At(*time)));
        let closes = timed.deadline.filter(|time| !is_kick_off(time)).map(Moment::Minute);
        row.details.extend(closes.map(|time| say!(view.language, "own-closes", time = view.moment(time))));
        row
    }

    fn describe_match(&mut self, view: &View, timed: &TimedSlot, game: &Match) {
        let (report, language) = (MatchList::of(view).report(game), view.language);
        let Some(rules) = &view.pool.rules().predict else { return };
        let round = timed.round.map(|id| view.predicted().round_name(id));
        let is_news = |name: &String| {
            Some(name) != round.as_ref() && (game.group.is_some() || game.round.is_knock_out())
        };
        // A postponed match still has the date on which it was not played.
        self.details
            .extend(Some(report.when).filter(|when| !when.is_empty() && game.state != MatchState::Postponed));
        self.details.extend(Some(report.round).filter(is_news));
        self.badges.extend(report.note);
        let factor = Some(rules.factor(game)).filter(|factor| *factor > 1);
        self.badges.extend(factor.map(|factor| say!(language, "own-times", factor = factor)));
        let [home, away] = report.sides.map(|side| side.team);
        self.title = format!("{home} – {away}");
        self.control = match rules.ask {
            Ask::Score => BoxControl::Score([home, away]),
            Ask::Result => BoxControl::Outcome([("1", home), ("X", say!(language, "own-draw")), ("2", away)]),
        };
    }

    fn describe_question(&mut self, view: &View, question: &Question, listed: &[Name]) {
        let (language, count, points) = (view.language, question.answers, view.points(question.points));
        self.details.push(match question.choices.goes_to_nearest() {
            true => say!(language, "own-worth-nearest", points = points),
            false => say!(language, "own-worth", points = points, answers = count),
        });
        if question.from == Some(AnswerSource::TopScorer) {
            self.details.push(say!(language, "rules-question-top-scorer"));
        }
        // Whatever is saved keeps a box and stays on offer, though the question or the list has changed since.
        // Otherwise a form that was left alone would take it back.
        let count = count.max(self.typed.split(BETWEEN).count());
        let offering = |names: &[Name]| {
            let mut options: Vec<String> = names.iter().map(Name::to_string).collect();
            let given = self
                .typed
                .split(BETWEEN)
                .filter(|it| !it.is_empty() && !names.iter().any(|name| **name == **it));
            options.extend(given.map(str::to_owned));
            options
        };
        let lines = |kind, keyboard, suggests| BoxControl::Lines { count, kind, keyboard, suggests };
        self.control = match &question.choices {
            AnswerKind::Options(names) if count == 1 && names.len() <= BUTTONS => {
                BoxControl::Buttons(offering(names))
            }
            AnswerKind::Options(names) => BoxControl::Menus {
                count,
                options: offering(names).into_iter().map(|name| (name.clone(), name)).collect(),
            },
            AnswerKind::List if (1..=MENU).contains(&listed.len()) => {
                let mut options: Vec<_> =
                    offering(listed).into_iter().map(|name| (name.clone(), language.entrant(name))).collect();
                options.sort_by_cached_key(|(_, shown)| fold(shown));
                BoxControl::Menus { count, options }
            }
            AnswerKind::List => lines("text", "text", !listed.is_empty()),
            AnswerKind::Number => lines("text", "decimal", false),
            AnswerKind::Date if self.typed.is_empty() || self.typed.parse::<Date>().is_ok() => {
                lines("date", "text", false)
            }
            AnswerKind::Text | AnswerKind::Date => lines("text", "text", false),
        };
    }

    /// What one of its boxes holds.
    pub fn held(&self, position: usize) -> &str {
        self.typed.split(BETWEEN).nth(position).unwrap_or_default()
    }

    pub fn is_match(&self) -> bool {
        matches!(self.control, BoxControl::Score(_) | BoxControl::Outcome(_))
    }

    /// As assets/predicting.js names it too.
    pub fn state(&self) -> &'static str {
        match &self.saved {
            _ if !self.is_open => "closed",
            _ if self.problem.is_some() => "refused",
            Some(saved) if saved.is_empty() => "missing",
            _ => "saved",
        }
    }
}
