//! The form's questions, which go beside any bets. Each has a numbered group of boxes.

use jiff::tz::TimeZone;

use super::bets::BetsKind;
use super::{Part, link};
use crate::games::questions::{AnswerKind, AnswerSource, Question, QuestionDraft};
use crate::limits;
use crate::pool::Setup;
use crate::pool::cup::KickOff;
use crate::pool::rules::{RawValue, Rules, RulesDraft, TableRules};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, FormField, FormOffer};
use crate::words::{Language, say, unmarked};

const KINDS: [&str; 5] = ["list", "options", "text", "number", "date"];
/// Empty groups after the last question. The script adds more, and so does each check of the form.
const SPARE: usize = 3;

/// One question's boxes, as the page draws them.
pub struct QuestionGroup {
    pub number: usize,
    pub name: FormField,
    pub kind: FormField,
    pub options: FormField,
    pub from: FormField,
    pub points: FormField,
    pub answers: FormField,
    pub closes: FormField,
    pub remove: Option<FormField>,
}

/// What was typed in one group.
#[derive(Clone, Copy)]
struct Boxes<'a>(&'a FormData, usize);

fn box_name(number: usize, key: &str) -> String {
    format!("question-{number}-{key}")
}

impl<'a> Boxes<'a> {
    fn given(self, key: &str) -> Option<&'a str> {
        self.0.given(&box_name(self.1, key))
    }

    fn is_used(self) -> bool {
        ["name", "options", "from", "points", "answers", "closes"].iter().any(|key| self.given(key).is_some())
    }

    /// Boxes that the chosen kind hides are not read.
    fn read(self, shown: Option<&Setup>) -> Result<Vec<Question>, Fault> {
        let written = |key: &str| self.given(key).map(RawValue::typed);
        let kind = self.given("kind").unwrap_or(KINDS[0]);
        let choices = match kind {
            "options" => self.0.lines(&box_name(self.1, "options")),
            _ => vec![kind.to_owned()],
        };
        let name = written("name").ok_or(Fault::FormNeedsQuestion)?;
        if kind == "options" && choices.len() < 2 {
            return Err(Fault::FormNeedsOptions);
        }
        // A time that was left as it was shown keeps its own offset, and its seconds.
        let kept = shown.and_then(|setup| {
            let stored = setup.rules.question(setup.rules.find_question(&name.text)?).closes?;
            (self.given("closes")? == local_time(setup, stored)).then(|| RawValue::typed(&stored.to_string()))
        });
        // A competition brings its own zone, which need not be the one that the time was typed in.
        let exact = written("closes-at").filter(|_| self.0.given(link::COMPETITION).is_some());
        let question = QuestionDraft {
            name,
            points: written("points"),
            answers: written("answers").filter(|_| !["number", "date"].contains(&kind)),
            from: written("from").filter(|_| kind == "list"),
            choices: choices.iter().map(|choice| RawValue::typed(choice)).collect(),
            closes: kept.or_else(|| written("closes").map(|local| exact.unwrap_or(local))),
        };
        Ok(RulesDraft { questions: vec![question], ..RulesDraft::default() }.resolve()?.questions)
    }
}

/// Those of the groups that were sent, and one too many, which the rules then refuse.
fn sent(typed: &FormData) -> impl Iterator<Item = Boxes<'_>> {
    let numbers = (1..=limits::QUESTIONS + 1).take_while(|number| typed.has(&box_name(*number, "name")));
    numbers.map(move |number| Boxes(typed, number))
}

pub fn are_any(typed: &FormData) -> bool {
    sent(typed).any(Boxes::is_used)
}

/// Questions that the sender left as they were shown stay as they are at `present`.
pub fn read(
    typed: &FormData,
    shown: Option<&Setup>,
    present: Option<&Rules>,
) -> Result<Vec<Question>, Vec<(Part, Fault)>> {
    let (mut questions, mut faults) = (Vec::new(), Vec::new());
    for boxes in sent(typed).filter(|boxes| boxes.is_used() && boxes.given("remove").is_none()) {
        match boxes.read(shown) {
            Ok(read) => questions.extend(read),
            Err(fault) => faults.push((Part::Question(boxes.1), fault)),
        }
    }
    if !faults.is_empty() {
        return Err(faults);
    }
    let is_untouched = shown.is_some_and(|shown| shown.rules.questions == questions);
    Ok(present.filter(|_| is_untouched).map_or(questions, |rules| rules.questions.clone()))
}

/// A table that has only its defaults comes with the first question, and goes with the last.
pub fn added_to(rules: Rules, questions: Vec<Question>) -> Rules {
    let mut rules = Rules { questions, ..rules };
    if rules.scores_points() {
        rules.table.get_or_insert_default();
    } else {
        rules.table.take_if(|table| *table == TableRules::default());
    }
    rules
}

/// As a time box holds it, in the pool's zone.
fn local_time(setup: &Setup, closes: KickOff) -> String {
    let zone = setup.zone.as_ref().and_then(|zone| TimeZone::get(zone).ok()).unwrap_or(TimeZone::UTC);
    let time = setup.start_of(closes).map(|start| zone.to_datetime(start));
    time.map(|time| time.strftime("%Y-%m-%dT%H:%M").to_string()).unwrap_or_default()
}

pub fn fill(typed: &mut FormData, setup: &Setup) {
    for (number, question) in (1..).zip(&setup.rules.questions) {
        let options = if let AnswerKind::Options(options) = &question.choices { &options[..] } else { &[] };
        let boxes = [
            ("name", question.name.to_string()),
            ("kind", question.choices.word().to_owned()),
            ("options", options.iter().map(|option| &**option).collect::<Vec<&str>>().join("\n")),
            ("from", question.from.map_or("", AnswerSource::word).to_owned()),
            ("points", question.points.to_string()),
            ("answers", question.answers.to_string()),
            ("closes", question.closes.map(|closes| local_time(setup, closes)).unwrap_or_default()),
        ];
        boxes.into_iter().for_each(|(key, value)| typed.set(&box_name(number, key), value));
    }
}

/// Starts the first question with the kind of answer that a game's usual rules ask for.
pub fn suggest(typed: &mut FormData, rules: &Rules) {
    let Some(question) = rules.questions.first().filter(|_| !are_any(typed)) else { return };
    // At an awards night, each question has nominees of its own.
    let kind = if question.choices == AnswerKind::List { "options" } else { question.choices.word() };
    typed.set(&box_name(1, "kind"), kind.to_owned());
}

pub fn groups(typed: &FormData, language: Language) -> Vec<QuestionGroup> {
    let last = sent(typed).filter(|boxes| boxes.is_used()).last().map_or(0, |boxes| boxes.1);
    (1..=last + SPARE).map(|number| group(Boxes(typed, number), language)).collect()
}

fn group(boxes: Boxes, language: Language) -> QuestionGroup {
    let Boxes(typed, number) = boxes;
    let numbered = |field: FormField| {
        let (name, field) = (box_name(number, &field.name), field.placed("question", language));
        FormField { id: format!("setup-{name}"), value: typed.raw(&name).to_owned(), name, ..field }
    };
    let kinds = KINDS.map(|kind| FormOffer::new(kind, language.say(&format!("bets-question-{kind}"), &[])));
    let sources = AnswerSource::all().map(|from| {
        let label = match from {
            AnswerSource::Round(round) => say!(language, "asking-from-round", round = language.round(round)),
            _ => language.say(&format!("bets-from-{}", from.word()), &[]),
        };
        FormOffer::new(from.word(), unmarked(&label))
    });
    let by_hand = FormOffer::new("", say!(language, "asking-from-organiser"));
    let remove = Control::Ticks(vec![FormOffer::new("yes", say!(language, "asking-remove"))]);
    QuestionGroup {
        number,
        name: numbered(FormField::line("name")),
        kind: match numbered(FormField::select("kind", kinds)) {
            kind if boxes.is_used() => kind,
            kind => kind.holding(typed.text(&box_name(1, "kind"))),
        },
        options: numbered(FormField::area("options", 3)),
        from: numbered(FormField::select("from", [by_hand].into_iter().chain(sources))),
        points: numbered(FormField::count("points")),
        answers: numbered(FormField::count("answers")),
        closes: match numbered(FormField::new("closes", Control::Time)) {
            closes if BetsKind::sent(typed) != BetsKind::Questions => closes,
            closes => FormField { hint: Some(say!(language, "setup-question-closes-hint")), ..closes },
        },
        remove: boxes.is_used().then(|| numbered(FormField::new("remove", remove))),
    }
}
