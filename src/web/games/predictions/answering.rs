//! The organiser's forms for the right answers, one to a question.

use crate::draw::sha256;
use crate::games::questions::{AnswerKind, Question, QuestionId, right_answers};
use crate::pool::{Request, Slot};
use crate::report::View;
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, Form, FormField, FormOffer};
use crate::words::say;

/// Those that only the organiser can settle, and has not yet.
pub fn awaited(view: &View) -> Vec<Form> {
    forms(view, true)
}

/// The others, whose answers stand or will come from the matches.
pub fn corrections(view: &View) -> Vec<Form> {
    forms(view, false)
}

fn forms(view: &View, awaited: bool) -> Vec<Form> {
    let (pool, rules) = (view.pool, view.pool.rules());
    let is_last = pool.happened.cup.end().is_some();
    let is_awaited = |id: QuestionId| {
        right_answers(pool.state(), id).is_none() && (is_last || rules.question(id).from.is_none())
    };
    let ids = rules.question_ids().filter(|id| pool.is_under_way() && is_awaited(*id) == awaited);
    ids.map(|id| form(view, id)).collect()
}

fn form(view: &View, id: QuestionId) -> Form {
    let (language, question) = (view.language, view.pool.rules().question(id));
    let standing = right_answers(view.pool.state(), id);
    let hint = match &standing {
        Some(right) if right.answers.is_empty() => say!(language, "asking-stands-void"),
        Some(right) => say!(
            language,
            "asking-stands",
            answers = view.predicted().answers(&Slot::Question(question.name.clone()), &right.answers)
        ),
        None if question.from.is_some() => say!(language, "asking-matches-will-answer"),
        None => say!(language, "asking-answer-closes"),
    };
    let answers: Vec<&str> = standing.iter().flat_map(|right| &right.answers).map(|it| &**it).collect();
    let form = Form {
        title: say!(language, "asking-answer-to", question = question.name),
        hint: Some(hint),
        part: sha256(&*question.name)[..8].to_owned(),
        second: Some(("void", say!(language, "asking-void"))),
        ..Form::new("answer", language)
    };
    form.with(FormField::hidden("event", &question.name)).with(control(view, question, &answers)).folded()
}

fn control(view: &View, question: &Question, standing: &[&str]) -> FormField {
    let has_list = !view.pool.setup.entrants.is_empty();
    let field = match &question.choices {
        AnswerKind::List if has_list && question.answers == 1 => {
            return FormField::entrant("who").holding(standing.join(" = "));
        }
        AnswerKind::Options(options) => FormField::new(
            "options",
            Control::Ticks(options.iter().map(|it| FormOffer::new(it, it)).collect()),
        ),
        AnswerKind::Number => FormField::line("number"),
        AnswerKind::Date => FormField::line("date"),
        AnswerKind::List | AnswerKind::Text => FormField::area("lines", question.answers.clamp(2, 8)),
    };
    field.holding(standing.join("\n"))
}

pub fn request(typed: &FormData) -> Result<Request, Fault> {
    let event = typed.text("event").to_owned();
    if typed.given("instead").is_some() {
        return Ok(Request::Void { event });
    }
    let mut places = typed.all("options");
    places.extend(["number", "date", "lines"].into_iter().flat_map(|name| typed.lines(name)));
    places.extend(typed.given("who").into_iter().flat_map(|tied| tied.split('=')).map(str::to_owned));
    if places.is_empty() { Err(Fault::FormNeedsRightAnswer) } else { Ok(Request::Result { event, places }) }
}
