//! The bets in the form. It fills in the same draft that a rules file would.

use super::{cup, points, predict};
use crate::name::{Name, excerpt};
use crate::pool::rules::{EventDraft, Preset, Prizes, RawValue, Rules, RulesDraft, TableDraft, When};
use crate::pool::{Pool, Setting};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, FormField, FormOffer};
use crate::words::Language;

pub const POT_PLACES: [(&str, &str); 4] = [("pot-1", "50"), ("pot-2", "30"), ("pot-3", "20"), ("pot-4", "")];

/// The events of the classic bets that are not stages.
pub const CLASSIFICATIONS: usize = 4;

pub fn kinds(current: Option<&Pool>, language: Language) -> FormField {
    let offer = |kind: &str| FormOffer {
        detail: language.say(&format!("bets-{kind}-hint"), &[]),
        ..FormOffer::new(kind, language.say(&format!("bets-{kind}"), &[]))
    };
    let games: &[&str] = match current.is_some_and(Pool::starts_at_once) {
        true => &["predict", "questions", "file"],
        false => &["classic", "pot", "cup", "porra", "predict", "questions", "none", "file"],
    };
    let kinds = current.map(|_| "keep").into_iter().chain(games.iter().copied());
    FormField::new("bets", Control::Radios(kinds.map(offer).collect()))
}

pub fn choice_fields(language: Language) -> Vec<FormField> {
    let fields = When::default().all().into_iter().map(|choice| {
        let offers = choice.words.iter().map(|word| FormOffer::new(word, language.choice(choice.key, word)));
        FormField::new(&choice_name(choice.key), Control::Radios(offers.collect())).holding(choice.word)
    });
    fields.collect()
}

pub fn choice_name(key: &str) -> String {
    format!("when-{}", key.replace('_', "-"))
}

/// Without the questions, unless they come with a rules file or with the `current` rules.
pub fn read(typed: &FormData, current: Option<&Rules>) -> Result<Rules, Fault> {
    let written = |name: &str| typed.given(name).map(RawValue::typed);
    let kind = typed.text("bets");
    let mut draft = match (kind, current) {
        ("keep", Some(current)) => {
            let banker = typed.given("banker").map(Name::parse).transpose()?;
            return Ok(Rules { banker, ..current.clone() });
        }
        ("file", _) => return Ok(RulesDraft::parse(typed.raw("rules"))?.resolve()?),
        ("pot", _) => pot(typed)?,
        ("cup", _) => with_charity(cup::read(typed)?, typed),
        ("porra", _) => with_charity(points::read(typed)?, typed),
        ("predict", _) => with_charity(predict::read(typed)?, typed),
        ("questions", _) => with_charity(predict::read_without_matches(typed)?, typed),
        ("classic", _) => RulesDraft { stages: written("stages"), ..Preset::Classic.draft()? },
        ("none", _) => fun(written("fun-stages"))?,
        _ => return Err(Fault::BadForm),
    };
    if !["porra", "predict", "questions"].contains(&kind) {
        draft.set_stake(if kind == "none" { "0" } else { typed.text("stake") })?;
    }
    if kind != "none" {
        (draft.currency, draft.banker) = (written("currency").or(draft.currency), written("banker"));
    }
    if ["classic", "pot", "cup"].contains(&kind) && draft.table.is_none() {
        draft.table = best_answers(typed, draft.buy_in.is_some())?;
    }
    if ["classic", "pot", "cup", "porra"].contains(&kind) {
        for line in typed.lines("prizes") {
            let (name, amount) =
                line.rsplit_once(['=', ':']).ok_or_else(|| Fault::FormBadPrize { text: excerpt(&line) })?;
            draft.events.push(prize(name, amount, draft.buy_in.is_some()));
        }
    }
    for choice in When::default().all() {
        if typed.given(&choice_name(choice.key)).is_some_and(|word| !draft.when.set(choice.key, word)) {
            return Err(Fault::BadForm);
        }
    }
    let mut rules = draft.resolve()?;
    current.iter().for_each(|current| predict::carry_over(&mut rules, current));
    Ok(rules)
}

/// The table of a pool in which only questions score points.
fn best_answers(typed: &FormData, from_pot: bool) -> Result<Option<TableDraft>, Fault> {
    let amounts = points::amounts(typed.text("answers-prizes"))?;
    Ok((!amounts.is_empty()).then(|| TableDraft { prizes: paid(amounts, from_pot), ..TableDraft::default() }))
}

/// The form does not show the banker beside a rules file, so there it stays unless the file names one.
pub fn banker(typed: &FormData, rules: &Rules) -> Setting<Name> {
    Setting::flagged(rules.banker.clone(), rules.banker.is_none() && typed.text("bets") != "file")
}

/// A race without stages has no sprints, mountains or teams to win.
fn fun(stages: Option<RawValue>) -> Result<RulesDraft, Fault> {
    let mut draft =
        RulesDraft { stages: stages.filter(|stages| stages.text != "0"), ..Preset::Classic.draft()? };
    if draft.stages.is_none() {
        draft.events.truncate(1);
    }
    Ok(draft)
}

fn pot(typed: &FormData) -> Result<RulesDraft, Fault> {
    let mut shares: Vec<Option<&str>> = POT_PLACES.iter().map(|(name, _)| typed.given(name)).collect();
    while shares.pop_if(|share| share.is_none()).is_some() {}

    let mut draft = Preset::Pot.draft()?;
    for overall in &mut draft.events {
        overall.prizes.pot = shares.iter().map(|share| percent(share.unwrap_or("0"))).collect();
    }
    let last_place = typed
        .given("last-place")
        .map(|amount| EventDraft { last_place: true, ..prize("last place", amount, true) });
    draft.events.extend(last_place);
    Ok(with_charity(draft, typed))
}

fn with_charity(draft: RulesDraft, typed: &FormData) -> RulesDraft {
    let charity_name = typed.given("charity-name").map(RawValue::typed);
    RulesDraft { charity: typed.given("charity").map(percent), charity_name, ..draft }
}

pub fn percent(text: &str) -> RawValue {
    RawValue::typed(&format!("{}%", text.trim_end_matches('%')))
}

fn paid(amounts: Vec<RawValue>, from_pot: bool) -> Prizes {
    match from_pot {
        true => Prizes { pot: amounts, ..Prizes::default() },
        false => Prizes { each_pays: amounts, ..Prizes::default() },
    }
}

fn prize(name: &str, amount: &str, from_pot: bool) -> EventDraft {
    let prizes = paid(vec![RawValue::typed(amount)], from_pot);
    EventDraft { name: RawValue::typed(name), prizes, ..EventDraft::default() }
}
