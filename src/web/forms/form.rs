//! Forms as data, so that every one keeps what was typed and says what to fix in the same way.
//!
//! A form `swap` has the messages `form-swap`, `form-swap-submit` and perhaps `form-swap-hint`. Its
//! field `one` has `field-swap-one`, or else the shared `field-one`, and perhaps a `-hint` of either.

use askama::Template;

use super::advice::{advice, advice_beside_doubts, choices};
use super::data::FormData;
use super::doubts::DoubtList;
use crate::pool::Refusal;
use crate::web::Fault;
use crate::words::Language;

#[derive(Template)]
#[template(path = "form.html")]
pub struct Form {
    pub action: &'static str,
    /// Tells it from others of the same action on the page. Mostly empty.
    pub part: String,
    pub language: Language,
    pub title: String,
    pub hint: Option<String>,
    pub target: String,
    pub fields: Vec<FormField>,
    pub submit: String,
    /// Another button, and the action that it sends instead.
    pub second: Option<(&'static str, String)>,
    /// A button that only shows the form again, and whether it is needed even where the script runs.
    pub redraw: Option<(String, bool)>,
    /// Shown as just its title until it is tapped.
    pub folded: bool,
    pub dangerous: bool,
    pub error: Option<String>,
    pub doubts: Option<DoubtList>,
    /// Whether it holds what was sent and not saved.
    pub refilled: bool,
}

#[derive(Template)]
#[template(path = "field.html")]
pub struct FormField {
    pub id: String,
    pub name: String,
    pub label: String,
    pub hint: Option<String>,
    pub control: Control,
    pub value: String,
    pub required: bool,
    /// Hidden and not sent, until the script has a use for it.
    pub unused: bool,
}

pub enum Control {
    Hidden,
    /// With the keyboard that a phone should offer.
    Line(&'static str),
    /// Never written into a page. With what a browser may fill it with.
    Secret(&'static str),
    /// A day and a time, in the reader's zone.
    Time,
    /// A line that suggests entrants.
    Entrant,
    Area(usize),
    File,
    Select(Vec<FormOffer>),
    Radios(Vec<FormOffer>),
    Ticks(Vec<FormOffer>),
}

#[derive(Clone)]
pub struct FormOffer {
    pub value: String,
    pub label: String,
    /// A second line.
    pub detail: String,
    /// `data-` attributes, for the script.
    pub data: Vec<(&'static str, String)>,
}

impl FormOffer {
    pub fn new(value: impl ToString, label: impl ToString) -> Self {
        Self { value: value.to_string(), label: label.to_string(), detail: String::new(), data: Vec::new() }
    }
}

impl FormField {
    pub fn new(name: &str, control: Control) -> Self {
        let (id, label, value) = (String::new(), String::new(), String::new());
        Self { id, name: name.to_owned(), label, hint: None, control, value, required: false, unused: false }
    }

    pub fn hidden(name: &str, value: impl ToString) -> Self {
        Self::new(name, Control::Hidden).holding(value)
    }

    pub fn line(name: &str) -> Self {
        Self::new(name, Control::Line("text"))
    }

    pub fn amount(name: &str) -> Self {
        Self::new(name, Control::Line("decimal"))
    }

    pub fn count(name: &str) -> Self {
        Self::new(name, Control::Line("numeric"))
    }

    pub fn secret(name: &str) -> Self {
        Self::new(name, Control::Secret("current-password")).required()
    }

    /// A key or a webhook, which is pasted once.
    pub fn token(name: &str) -> Self {
        Self::new(name, Control::Secret("off"))
    }

    pub fn entrant(name: &str) -> Self {
        Self::new(name, Control::Entrant)
    }

    pub fn area(name: &str, rows: usize) -> Self {
        Self::new(name, Control::Area(rows))
    }

    pub fn select(name: &str, offers: impl IntoIterator<Item = FormOffer>) -> Self {
        Self::new(name, Control::Select(offers.into_iter().collect()))
    }

    pub fn required(self) -> Self {
        Self { required: true, ..self }
    }

    pub fn holding(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    pub fn labelled(self, label: String) -> Self {
        Self { label, ..self }
    }

    /// Gives the field its id in the page, and its words.
    pub fn placed(mut self, form: &str, language: Language) -> Self {
        self.id = format!("{form}-{}", self.name);
        if self.label.is_empty() && !matches!(self.control, Control::Hidden) {
            let own = format!("field-{}", self.id);
            let id = if language.optional(&own).is_some() { own } else { format!("field-{}", self.name) };
            self.label = language.say(&id, &[]);
            self.hint = self.hint.or_else(|| language.optional(&format!("{id}-hint")));
        }
        self
    }

    /// Ticked boxes are held one a line.
    fn is_chosen(&self, offer: &FormOffer) -> bool {
        self.value.lines().any(|chosen| chosen == offer.value)
    }
}

impl Form {
    pub fn new(action: &'static str, language: Language) -> Self {
        Self {
            action,
            part: String::new(),
            language,
            title: language.say(&format!("form-{action}"), &[]),
            hint: language.optional(&format!("form-{action}-hint")),
            target: String::new(),
            fields: Vec::new(),
            submit: language.say(&format!("form-{action}-submit"), &[]),
            second: None,
            redraw: None,
            folded: false,
            dangerous: false,
            error: None,
            doubts: None,
            refilled: false,
        }
    }

    pub fn with(mut self, field: FormField) -> Self {
        let mut field = field.placed(self.action, self.language);
        field.id += &self.part;
        self.fields.push(field);
        self
    }

    /// What the ids of its elements end in.
    pub fn id(&self) -> String {
        format!("{}{}", self.action, self.part)
    }

    pub fn has_sent(&self, typed: &FormData) -> bool {
        self.action == typed.text("action") && self.part == typed.text("part")
    }

    /// A box to paste a table in, a file to upload instead, and any answers about how to read it.
    pub fn with_table(self) -> Self {
        self.with(FormField::area("table", 5))
            .with(FormField::new("file", Control::File))
            .with(FormField { unused: true, ..FormField::line("columns") })
    }

    pub fn posting_to(self, target: &str) -> Self {
        Self { target: target.to_owned(), ..self }
    }

    pub fn folded(self) -> Self {
        Self { folded: true, ..self }
    }

    pub fn dangerous(self) -> Self {
        Self { dangerous: true, ..self.folded() }
    }

    /// Puts back what was typed.
    pub fn refill(&mut self, typed: &FormData) {
        for field in self
            .fields
            .iter_mut()
            .filter(|field| !matches!(field.control, Control::Hidden | Control::Secret(_)))
        {
            // The box for a place that the sender was not shown keeps what it holds.
            if typed.has(&field.name) || !matches!(field.control, Control::Entrant) {
                field.value = typed.all(&field.name).join("\n");
                field.unused &= field.value.is_empty();
            }
        }
        // What was typed was typed over what that page showed.
        if let Some((field, seen)) =
            self.fields.iter_mut().find(|field| field.name == "seen").zip(typed.given("seen"))
        {
            field.value = seen.to_owned();
        }
        if let Some(workbook) = typed.given("workbook") {
            self.fields.push(FormField::hidden("workbook", workbook));
            self.hint = self.language.optional("web-workbook-kept");
        }
        self.doubts = DoubtList::new(&[], typed, self.language);
        self.refilled = true;
    }

    /// The same, with the reason that it was refused.
    pub fn refuse(&mut self, typed: &FormData, fault: &Fault) {
        self.refill(typed);
        self.error = Some(advice(fault, self.language));
        let offers: Vec<FormOffer> = choices(fault, typed, self.language)
            .into_iter()
            .map(|(value, label)| FormOffer::new(value, label))
            .collect();
        if offers.is_empty() {
            return;
        }
        if !self.fields.iter().any(|field| field.name == "columns") {
            self.fields.push(FormField::hidden("columns", typed.text("columns")));
        }
        self.fields
            .insert(0, FormField::new("choice", Control::Radios(offers)).placed(self.action, self.language));
    }

    /// The same for a form whose answers are taken, which asks about its doubts and only tells of the rest.
    pub fn refuse_or_ask(&mut self, typed: &FormData, fault: &Fault) {
        let (open, rest) = fault.refusal().map(Refusal::split_doubts).unwrap_or_default();
        if open.is_empty() {
            return self.refuse(typed, fault);
        }
        self.refill(typed);
        self.doubts = DoubtList::new(&open, typed, self.language);
        self.error = Some(advice_beside_doubts(fault, open.len(), rest, self.language));
    }

    /// A long value that is carried along is sent as a file would be, which allows more.
    fn has_file(&self) -> bool {
        self.fields
            .iter()
            .any(|field| matches!(field.control, Control::File) || field.value.len() > FormData::SMALL)
    }
}
