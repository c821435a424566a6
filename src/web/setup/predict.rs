//! The form's predictions: what each scores, when it closes, and which matches count.

use super::points;
use crate::games::predictions::{Ask, Case, Closes, Predict, PredictDraft, ScoreAfter};
use crate::name::{Name, excerpt};
use crate::pool::cup::CupRound;
use crate::pool::rules::{Points, RawValue, Rules, RulesDraft, Ties};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::FormField;
use crate::words::Language;

/// Starts the names of its boxes, also of those for the table, which a pool of questions shares.
pub const PREFIX: &str = "predict-";
/// The rounds with a box for their multiplier. Any other is typed as a line.
const BOXED: [CupRound; 4] =
    [CupRound::RoundOf16, CupRound::QuarterFinal, CupRound::SemiFinal, CupRound::Final];

fn case_name(case: Case) -> String {
    format!("{PREFIX}{}", case.word().replace('_', "-"))
}

fn round_name(round: CupRound) -> String {
    format!("multiply-{}", round.word())
}

pub fn round_fields(language: Language) -> Vec<FormField> {
    BOXED.map(|round| FormField::count(&round_name(round)).labelled(language.round(round))).into()
}

/// `key` is `ask`, `after`, `closes` or `ties`.
pub fn choice_field(key: &str, language: Language) -> FormField {
    let words = match key {
        "ask" => Ask::ALL.map(Ask::word).to_vec(),
        "after" => ScoreAfter::ALL.map(ScoreAfter::word).to_vec(),
        "closes" => Closes::ALL.map(Closes::word).to_vec(),
        _ => Ties::ALL.map(Ties::word).to_vec(),
    };
    points::radios(&format!("{PREFIX}{key}"), &words, language)
}

pub fn read(typed: &FormData) -> Result<RulesDraft, Fault> {
    let written = |name: &str| typed.given(name).map(RawValue::typed);
    let lines = |name: &str| typed.lines(name).iter().map(|line| RawValue::typed(line)).collect();
    let boxed = |round: CupRound| Some((round.word().to_owned(), written(&round_name(round))?));
    let mut multiply: Vec<(String, RawValue)> = BOXED.into_iter().filter_map(boxed).collect();
    for line in typed.lines("multiply-more") {
        let parts = line.rsplit_once(['=', ':']);
        let (round, times) = parts.ok_or_else(|| Fault::FormBadMultiplier { text: excerpt(&line) })?;
        multiply.push((round.trim().to_owned(), RawValue::typed(times.trim())));
    }
    let lead: Option<u32> = typed.number("predict-lead")?;
    let predict = PredictDraft {
        ask: written("predict-ask"),
        points: Case::SCORING.map(|case| written(&case_name(case))),
        score_after: written("predict-after"),
        multiply,
        joker: written("predict-joker"),
        closes: written("predict-closes"),
        lead: lead.map(|minutes| RawValue::typed(&format!("{minutes}m"))),
        teams: lines("predict-teams"),
        rounds: lines("predict-rounds"),
        skip: Vec::new(),
    };
    Ok(RulesDraft { predict: Some(predict), ..points::table_alone(typed, PREFIX) })
}

/// Keeps what the form has no box for: the matches left out, the count of rounds, and the multipliers' order.
pub fn carry_over(rules: &mut Rules, present: &Rules) {
    let Some((new, old)) = rules.predict.as_mut().zip(present.predict.as_ref()) else { return };
    (new.only.skip, new.rounds) = (old.only.skip.clone(), old.rounds);
    new.multiply.sort_by_key(|(round, _)| old.multiply.iter().take_while(|(it, _)| it != round).count());
}

/// The boxes that say these rules, as far as they can.
pub fn present(rules: &Rules) -> Vec<(String, String)> {
    let mut fields = points::present_table(rules, PREFIX);
    let Some(predict) = &rules.predict else { return fields };
    let lines = |names: &[Name]| names.iter().map(Name::to_string).collect::<Vec<String>>().join("\n");
    let figure = |figure: Option<u32>| figure.map(|figure| figure.to_string()).unwrap_or_default();
    let is_boxed = |name: &Name| BOXED.iter().any(|round| round.word() == &**name);
    let others = predict.multiply.iter().filter(|(round, _)| !is_boxed(round));
    let others: Vec<String> = others.map(|(round, times)| format!("{round} = {times}")).collect();
    let boxes = [
        ("predict-ask", predict.ask.word().to_owned()),
        ("predict-after", predict.score_after.word().to_owned()),
        ("predict-closes", predict.closes.word().to_owned()),
        ("predict-joker", figure(predict.joker)),
        ("predict-lead", figure(Some(predict.lead_minutes).filter(|minutes| *minutes > 0))),
        ("predict-teams", lines(&predict.only.teams)),
        ("predict-rounds", lines(&predict.only.rounds)),
        ("multiply-more", others.join("\n")),
    ];
    fields.extend(boxes.map(|(name, value)| (name.to_owned(), value)));
    fields.extend(Case::SCORING.map(|case| (case_name(case), case_points(predict, case))));
    fields.extend(BOXED.map(|round| {
        let times = predict.multiply.iter().find(|(name, _)| round.word() == &**name);
        (round_name(round), figure(times.map(|(_, times)| *times)))
    }));
    fields
}

/// The rarer cases are empty while they hold what an empty box means.
fn case_points(predict: &Predict, case: Case) -> String {
    let implied = match case {
        Case::Draw | Case::ResultAndGoals => Some(predict.points_for(Case::Result)),
        Case::Goals => Some(Points::ZERO),
        _ => None,
    };
    let points = predict.points_for(case);
    if implied == Some(points) { String::new() } else { points.to_string() }
}
