//! The list of doubtful names and rounds, inside the form that met them.
//!
//! A doubt's fields are named after its text, so that a page left open cannot give its answer to another.
//! The form carries every answer given so far, and the server keeps none.

use askama::Template;

use super::data::FormData;
use super::form::{FormField, FormOffer};
use super::marks;
use crate::draw::sha256;
use crate::limits;
use crate::pool::names::fold;
use crate::pool::{Doubt, DoubtAnswer, DoubtKind};
use crate::report::doubts;
use crate::words::{Language, isolated_label, say};

/// The fields that list the texts asked about.
const KINDS: [(&str, DoubtKind); 2] = [("doubt-name", DoubtKind::Name), ("doubt-round", DoubtKind::Round)];
/// The list's two buttons.
const BUTTON: &str = "doubts";
/// Starts the value of a choice that is someone, or a round.
const IS: &str = "is:";
const LEAVE_OUT: &str = "none";

#[derive(Template)]
#[template(path = "doubts.html")]
pub struct DoubtList {
    language: Language,
    rows: Vec<Row>,
    /// How many of those that are still to be answered have just one suggestion.
    singles: usize,
    /// The form's second button, if that is what sent it.
    instead: Option<String>,
}

struct Row {
    text: String,
    kind_field: &'static str,
    field: String,
    question: String,
    remarks: Vec<String>,
    offers: Vec<FormOffer>,
    /// Only ever the sender's own choice.
    chosen: String,
    single: Option<String>,
    other: Option<FormField>,
}

fn field_of(text: &str) -> String {
    format!("doubt-{}", &sha256(fold(text))[..10])
}

impl Row {
    fn new(text: &str, kind: DoubtKind, meanings: &[String], language: Language) -> Self {
        let field = field_of(text);
        let offer = |meaning: &String| {
            let label = marks::shown(&doubts::label(meaning, kind, language), language);
            FormOffer::new(format!("{IS}{meaning}"), isolated_label(&label))
        };
        let other = FormField::entrant(&format!("{field}-other")).labelled(say!(language, "doubts-find"));
        Self {
            text: text.to_owned(),
            kind_field: KINDS.iter().find(|(_, it)| *it == kind).map_or("", |(name, _)| name),
            question: doubts::question(text, kind, language),
            remarks: Vec::new(),
            offers: meanings.iter().map(offer).collect(),
            chosen: String::new(),
            single: None,
            other: (kind == DoubtKind::Name).then(|| other.placed("answer", language)),
            field,
        }
    }

    fn open(doubt: &Doubt, language: Language) -> Self {
        let mut row = Self::new(&doubt.text, doubt.kind, &doubt.suggestions, language);
        row.remarks =
            doubts::remarks(doubt, language).iter().map(|line| marks::shown(line, language)).collect();
        row.single = doubt.single().map(str::to_owned);
        if let Some((offer, detail)) = row.offers.first_mut().zip(doubts::consequence(doubt, language)) {
            offer.detail = detail;
        }
        row
    }

    /// The answer can still be changed.
    fn answered(kind: DoubtKind, DoubtAnswer { text, meaning }: &DoubtAnswer, language: Language) -> Self {
        let meanings =
            if kind == DoubtKind::Round { Doubt::rounds() } else { Vec::from_iter(meaning.clone()) };
        let chosen = meaning.as_ref().map_or(LEAVE_OUT.to_owned(), |meaning| format!("{IS}{meaning}"));
        Self { chosen, ..Self::new(text, kind, &meanings, language) }
    }
}

impl DoubtList {
    /// The open doubts, and then the form's answers to any others. None if there is neither.
    pub fn new(open: &[Doubt], typed: &FormData, language: Language) -> Option<Self> {
        let mut rows: Vec<Row> = open.iter().map(|doubt| Row::open(doubt, language)).collect();
        let singles = rows.iter().filter(|row| row.single.is_some()).count();
        for (kind, answer) in typed.answers_by_kind() {
            let row = Row::answered(kind, &answer, language);
            rows.extend(rows.iter().all(|other| other.field != row.field).then_some(row));
        }
        let instead = typed.given("instead").map(str::to_owned);
        (!rows.is_empty()).then_some(Self { language, rows, singles, instead })
    }

    fn accept_singles(&self) -> String {
        say!(self.language, "doubts-accept-singles", count = self.singles)
    }
}

impl FormData {
    pub fn answers(&self) -> Vec<DoubtAnswer> {
        self.answers_by_kind().into_iter().map(|(_, answer)| answer).collect()
    }

    /// A tap counts before the box, and the box before a suggestion that is accepted with all the others.
    fn answers_by_kind(&self) -> Vec<(DoubtKind, DoubtAnswer)> {
        let answer = |text: String| {
            let field = field_of(&text);
            let single = self.given(&format!("{field}-single"));
            let meaning = match self.text(&field) {
                LEAVE_OUT => None,
                chosen if let Some(meaning) = chosen.strip_prefix(IS) => Some(meaning),
                chosen => {
                    let accepted = single.filter(|_| chosen.is_empty() && self.text(BUTTON) == "singles");
                    Some(self.given(&format!("{field}-other")).or(accepted)?)
                }
            };
            Some(DoubtAnswer { meaning: meaning.map(str::to_owned), text })
        };
        let asked =
            KINDS.iter().flat_map(|(name, kind)| self.all(name).into_iter().map(|text| (*kind, text)));
        asked.take(limits::ANSWERS).filter_map(|(kind, text)| Some((kind, answer(text)?))).collect()
    }

    /// The list's buttons do what the button that first sent the form did.
    pub fn absorb_doubts_button(&mut self) {
        if let Some(instead) = self.given("doubts-instead").filter(|_| self.has(BUTTON)) {
            self.set("instead", instead.to_owned());
        }
    }
}
