//! Draws the form, under what was understood of it or with what to fix.

use askama::Template;
use axum::http::StatusCode;
use axum::response::Response;

use super::{Part, Understood, bets, cup, link, list, players, points, predict, questions, warnings};
use crate::draw::Entrant;
use crate::import::ImportError;
use crate::name::Name;
use crate::pool::{Joining, Pool};
use crate::report::{View, edits};
use crate::system;
use crate::web::Fault;
use crate::web::forms::advice::{advice, advice_with_columns, choices, is_about_columns};
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, FormField, FormOffer};
use crate::web::forms::{submission, terms};
use crate::web::layout::frame::{Frame, respond};
use crate::web::layout::live::Live;
use crate::words::{Language, say};

/// Entrants, and players, shown for checking.
const PREVIEW: usize = 500;

#[derive(Template)]
#[template(path = "setup.html")]
pub struct SetupPage<'a> {
    frame: Frame,
    target: &'a str,
    typed: &'a FormData,
    /// The pool that is being changed.
    current: Option<&'a Pool>,
    faults: &'a [(Part, Fault)],
    review: Option<Review<'a>>,
}

struct Review<'a> {
    warnings: Vec<String>,
    list: Vec<String>,
    entrants: &'a [Entrant],
    players: &'a [Name],
    bets: Vec<String>,
    /// Whether the list is dealt or picked from, so that its teams and tiers matter.
    has_hands: bool,
    /// Saving goes ahead only while the form still says this.
    digest: String,
    /// Whether a save was stopped, because the form had changed since its last review.
    again: bool,
}

/// What the form holds before anything is typed.
pub fn defaults(typed: &mut FormData) {
    let usual = [("bets", "classic"), ("stake", "1"), ("currency", "EUR"), ("stages", "21")];
    for (name, value) in usual.into_iter().chain(bets::POT_PLACES) {
        typed.set(name, value.to_owned());
    }
    points::defaults(typed);
    cup::defaults(typed);
    predict::defaults(typed);
}

/// `current` is None for a new pool. `outcome` is None until the form has been sent.
pub fn draw(
    language: Language,
    target: &str,
    mut typed: FormData,
    current: Option<&Pool>,
    outcome: Option<&Result<Understood, Vec<(Part, Fault)>>>,
) -> Response {
    let faults: &[(Part, Fault)] =
        outcome.and_then(|outcome| outcome.as_ref().err()).map_or(&[], Vec::as_slice);
    typed.hold_readable("list", faults.iter().find(|(part, _)| *part == Part::List).map(|(_, fault)| fault));
    let typed = &typed;
    let review =
        outcome.and_then(|outcome| outcome.as_ref().ok()).map(|Understood { pool, read, edit, digest }| {
            let (view, entrants) = (View::for_page(pool, language), &pool.setup.entrants);
            let players = &pool.setup.players;
            Review {
                warnings: warnings::of(current, pool, language),
                list: current
                    .filter(|current| current.setup != pool.setup)
                    .into_iter()
                    .flat_map(|current| edits(&current.setup, &pool.setup, &edit.rename_players, &view))
                    .chain(view.understood(read.as_ref()))
                    .chain(view.joining_lines(system::now()))
                    .chain(link::address(typed).map(|_| say!(language, "cup-results-will-come")))
                    .collect(),
                entrants: &entrants[..entrants.len().min(PREVIEW)],
                players: &players[..players.len().min(PREVIEW)],
                bets: view.bets(),
                has_hands: !pool.starts_at_once(),
                digest: digest.clone(),
                again: typed.text("step") == "save",
            }
        });
    let title = if current.is_some() { say!(language, "web-edit") } else { say!(language, "web-start") };
    let status = faults.first().map_or(StatusCode::OK, |(_, fault)| fault.status());
    let live = target.strip_suffix("/edit").map(|link| Live {
        link: link.to_owned(),
        stamp: None,
        page: target.to_owned(),
    });
    let frame = Frame { live, form: Some("setup".to_owned()), ..Frame::new(language, title) };
    respond(status, &SetupPage { frame, target, typed, current, faults, review })
}

impl SetupPage<'_> {
    fn editing(&self) -> bool {
        self.current.is_some()
    }

    fn field(&self, field: FormField) -> FormField {
        let value = self.typed.all(&field.name).into_iter().next().unwrap_or_else(|| field.value.clone());
        field.holding(value).placed("setup", self.frame.language)
    }

    fn line(&self, name: &str) -> FormField {
        self.field(FormField::line(name))
    }

    fn amount(&self, name: &str) -> FormField {
        self.field(FormField::amount(name))
    }

    fn count(&self, name: &str) -> FormField {
        self.field(FormField::count(name))
    }

    fn area(&self, name: &str, rows: usize) -> FormField {
        self.field(FormField::area(name, rows))
    }

    fn hidden(&self, name: &str) -> FormField {
        self.field(FormField::hidden(name, ""))
    }

    fn file(&self) -> FormField {
        self.field(FormField::new("file", Control::File))
    }

    fn kinds(&self) -> FormField {
        self.field(bets::kinds(self.current, self.frame.language))
    }

    fn joining(&self) -> Vec<FormField> {
        let tick = Control::Ticks(vec![FormOffer::new("yes", self.frame.say("terms-by-link"))]);
        let terms = terms::fields(Joining::default(), false, self.frame.language);
        [FormField::new("by-link", tick)].into_iter().chain(terms).map(|field| self.field(field)).collect()
    }

    fn choices(&self) -> Vec<FormField> {
        bets::choice_fields(self.frame.language).into_iter().map(|field| self.field(field)).collect()
    }

    fn scales(&self, kind: &str) -> Vec<FormField> {
        points::scale_fields(kind, self.frame.language).into_iter().map(|field| self.field(field)).collect()
    }

    fn table_choices(&self) -> Vec<FormField> {
        points::choice_fields(self.frame.language).into_iter().map(|field| self.field(field)).collect()
    }

    fn predict_choice(&self, key: &str) -> FormField {
        self.field(predict::choice_field(key, self.frame.language))
    }

    fn multipliers(&self) -> Vec<FormField> {
        predict::round_fields(self.frame.language).into_iter().map(|field| self.field(field)).collect()
    }

    fn questions(&self) -> Vec<questions::QuestionGroup> {
        questions::groups(self.typed, self.frame.language)
    }

    fn question_fault(&self, group: &questions::QuestionGroup) -> Option<String> {
        self.fault(Part::Question(group.number))
    }

    fn shows_questions(&self) -> bool {
        self.typed.text("bets") == "questions" || questions::are_any(self.typed)
    }

    /// Predictions go by the teams' places on the list, so it stays.
    fn keeps_list(&self) -> bool {
        self.current.is_some_and(Pool::starts_at_once)
    }

    fn link(&self) -> FormField {
        self.field(FormField::new(link::ADDRESS, Control::Line("url")))
    }

    fn feed_key(&self) -> FormField {
        FormField::token(link::KEY).placed("setup", self.frame.language)
    }

    fn side_prizes(&self) -> FormField {
        cup::ticks(self.typed, self.frame.language)
    }

    fn match_points(&self) -> Vec<FormField> {
        cup::point_fields(self.frame.language).into_iter().map(|field| self.field(field)).collect()
    }

    fn shoot_out(&self) -> FormField {
        self.field(cup::shoot_out(self.frame.language))
    }

    fn has_unusual_table(&self) -> bool {
        let fields = points::choice_fields(self.frame.language);
        fields.iter().any(|usual| self.typed.given(&usual.name).is_some_and(|word| word != usual.value))
    }

    fn has_dailies(&self) -> bool {
        self.typed.starting(points::DAILY).next().is_some()
    }

    /// Offered once a change has been refused for the picks that it would lose.
    fn drop_picks(&self) -> Option<FormField> {
        let refused = self.faults.iter().any(|(_, fault)| matches!(fault, Fault::FormLosesPicks { .. }));
        let tick = Control::Ticks(vec![FormOffer::new("yes", self.frame.say("web-drop-picks"))]);
        (refused || self.has_any("drop-picks")).then(|| self.field(FormField::new("drop-picks", tick)))
    }

    fn present_bets(&self) -> Vec<String> {
        self.current.map(|pool| View::new(pool, self.frame.language).bets()).unwrap_or_default()
    }

    fn columns(&self) -> Vec<FormField> {
        list::column_fields(self.typed, self.frame.language)
            .into_iter()
            .map(|field| self.field(field))
            .collect()
    }

    /// Whether a folded group has something typed in it, and so should be open.
    fn has_any(&self, names: &str) -> bool {
        names.split(' ').any(|name| self.typed.given(name).is_some())
    }

    fn fault(&self, part: Part) -> Option<String> {
        let ((_, fault), language) = (self.faults.iter().find(|(at, _)| *at == part)?, self.frame.language);
        let unclear = match fault {
            Fault::Import(ImportError::ColumnMayBeBib { candidates, .. }) => Some(("number", candidates)),
            Fault::Import(ImportError::ColumnUnclear { field, candidates, .. }) => Some((*field, candidates)),
            _ => None,
        };
        // The form has a menu for these, which is easier than typing a choice.
        if let Some((field, candidates)) =
            unclear.filter(|(field, _)| part == Part::List && list::COLUMNS.contains(field))
        {
            let field = language.say(&format!("field-column-{field}"), &[]);
            return Some(say!(
                language,
                "web-choose-column",
                field = field,
                candidates = language.or(candidates)
            ));
        }
        let news = self.current.map(|pool| submission::news(fault, pool, language)).unwrap_or_default();
        let problem = if part == Part::List && self.answers().is_none() {
            advice_with_columns(fault, self.typed, language)
        } else {
            advice(fault, language)
        };
        Some([vec![problem], news].concat().join("\n"))
    }

    /// The answers to a question about fixtures.
    fn answers(&self) -> Option<FormField> {
        let (_, fault) = self.faults.iter().find(|(part, _)| *part == Part::List)?;
        let offers = choices(fault, self.typed, self.frame.language).into_iter();
        let offers = offers.map(|(value, label)| FormOffer::new(value, label)).collect();
        matches!(fault, Fault::Import(ImportError::FixturesRoundUnknown { .. } | ImportError::Shape(_)))
            .then(|| self.field(FormField::new("choice", Control::Radios(offers))))
    }

    /// Whether the list was refused for its columns, whose menus then come first.
    fn asks_for_columns(&self) -> bool {
        self.faults.iter().any(|(part, fault)| *part == Part::List && is_about_columns(fault))
    }
}
