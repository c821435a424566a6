//! The form's picks, scales and prizes for the players' table.

use super::bets::{self, BetsKind};
use super::present::{self, listed};
use crate::name::excerpt;
use crate::pool::rules::{
    Event, EventDraft, Order, PicksDraft, Points, Prize, Prizes, RawValue, Rules, RulesDraft, TableDraft,
    Ties,
};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, FormField, FormOffer};
use crate::words::Language;

/// The classifications that have a box of their own. Any other is typed as a line.
pub const CLASSIFICATIONS: [&str; 5] = ["overall", "points", "mountains", "youth", "teams"];

/// The boxes of the final classifications and of the dailies start so.
pub const FINAL: &str = "final";
pub const DAILY: &str = "daily";

pub fn scale_fields(kind: &str, language: Language) -> Vec<FormField> {
    let field =
        |name: &str| FormField::line(&format!("{kind}-{name}")).labelled(language.classification(name));
    CLASSIFICATIONS.map(field).into()
}

/// The first word is the default.
pub fn radios(name: &str, words: &[&str], language: Language) -> FormField {
    let offers =
        words.iter().map(|word| FormOffer::new(*word, language.say(&format!("bets-{name}-{word}"), &[])));
    FormField::new(name, Control::Radios(offers.collect())).holding(words[0])
}

pub fn choice_fields(language: Language) -> Vec<FormField> {
    let field = |name: &str, words: &[&str]| radios(name, words, language);
    vec![
        field("hands", &["picked", "dealt"]),
        field("order", &Order::ALL.map(Order::word)),
        field("ties", &Ties::ALL.map(Ties::word)),
    ]
}

pub fn are_picked(typed: &FormData) -> bool {
    typed.text("hands") != "dealt"
}

/// The players' table, without its prizes from the pot, from the boxes whose names start with `prefix`.
pub fn table_alone(typed: &FormData, prefix: &str) -> RulesDraft {
    let own = |name: &str| typed.given(&format!("{prefix}{name}"));
    let each_pays =
        |name: &str| Prizes { each_pays: amounts(own(name).unwrap_or_default()), ..Prizes::default() };
    let mut table = TableDraft {
        order: own("order").map(RawValue::typed),
        prizes: each_pays("table-each"),
        ..TableDraft::default()
    };
    // Questions alone have no rounds to win and no exact scores, so the form has no boxes for them.
    if BetsKind::sent(typed) != BetsKind::Questions {
        (table.ties, table.stage_prizes) = (own("ties").map(RawValue::typed), each_pays("best-each"));
    }
    RulesDraft { table: Some(table), ..RulesDraft::default() }
}

pub fn picks(typed: &FormData) -> Option<PicksDraft> {
    let written = |name: &str| typed.given(name).map(RawValue::typed);
    let picks = PicksDraft {
        line: None,
        count: written("pick-count"),
        reserves: written("reserves"),
        per_team: written("per-team"),
        per_tier: numbers(typed.text("per-tier")),
        budget: written("budget"),
        joker: written("joker"),
    };
    are_picked(typed).then_some(picks)
}

pub fn read(typed: &FormData) -> Result<RulesDraft, Fault> {
    let team_stages = typed.text("team-stages").split([',', ';']).map(str::trim);
    Ok(RulesDraft {
        stages: bets::stages(typed),
        team_stages: team_stages.filter(|label| !label.is_empty()).map(RawValue::typed).collect(),
        stage_prizes: scoring(typed.text("stage-points")),
        team_points: numbers(typed.text("team-points")),
        dailies: classifications(typed, DAILY)?,
        events: classifications(typed, FINAL)?,
        picks: picks(typed),
        ..table_alone(typed, "")
    })
}

fn classifications(typed: &FormData, kind: &str) -> Result<Vec<EventDraft>, Fault> {
    let event = |name: &str, scale: &str| EventDraft {
        name: RawValue::typed(name),
        teams: name == "teams",
        prizes: scoring(scale),
        ..EventDraft::default()
    };
    let boxed = |name: &str| Some(event(name, typed.given(&format!("{kind}-{name}"))?));
    let mut events: Vec<EventDraft> = CLASSIFICATIONS.into_iter().filter_map(boxed).collect();
    for line in typed.lines(&format!("{kind}-more")) {
        let parts = line.rsplit_once(['=', ':']).filter(|(_, scale)| !scale.trim().is_empty());
        let (name, scale) = parts.ok_or_else(|| Fault::FormBadScale { text: excerpt(&line) })?;
        events.push(event(name.trim(), scale));
    }
    Ok(events)
}

fn scoring(scale: &str) -> Prizes {
    Prizes { points: numbers(scale), ..Prizes::default() }
}

/// Whole numbers, however they are parted. A dash after a digit parts two, and any other is a minus.
pub fn numbers(text: &str) -> Vec<RawValue> {
    let before = [' '].into_iter().chain(text.chars());
    let parts = |before: char, c: char| ",;/".contains(c) || "-–".contains(c) && before.is_ascii_digit();
    let spaced: String =
        before.zip(text.chars()).map(|(before, c)| if parts(before, c) { ' ' } else { c }).collect();
    spaced.split_whitespace().map(RawValue::typed).collect()
}

/// Amounts by place. A comma between two digits is a decimal mark.
fn amounts(text: &str) -> Vec<RawValue> {
    let parts = text.split([';', '/', ' ']).map(|part| part.trim_matches(','));
    parts.filter(|part| !part.is_empty()).map(RawValue::typed).collect()
}

/// What everyone pays the best players, in boxes whose names start with `prefix`.
pub fn present_table(rules: &Rules, prefix: &str) -> Vec<(String, String)> {
    let Some(table) = &rules.table else { return Vec::new() };
    let each = |prizes: &[Prize]| {
        let paid = prizes.iter().rposition(|prize| prize.each_pays.is_positive()).map_or(0, |last| last + 1);
        listed(prizes[..paid].iter().map(|prize| present::amount(rules, prize.each_pays)))
    };
    let fields = [
        ("ties", table.ties.word().to_owned()),
        ("table-each", each(&table.prizes)),
        ("best-each", each(&table.stage_prizes)),
    ];
    fields.map(|(name, value)| (format!("{prefix}{name}"), value)).into()
}

/// The boxes that only a pool of points has.
pub fn present(rules: &Rules) -> Vec<(String, String)> {
    let Some(order) = rules.table.as_ref().map(|table| table.order) else { return Vec::new() };
    let (stage, picks) = (rules.stages().next(), rules.picks.as_ref());
    let scale = |of: fn(&Event) -> &[Points]| listed(stage.iter().flat_map(|id| of(rules.event(*id))));
    let team_stages = rules.stages().map(|id| rules.event(id)).filter(|stage| stage.teams);
    let fields = [
        ("stage-points", scale(|stage| &stage.points)),
        ("team-points", scale(|stage| &stage.team_points)),
        ("team-stages", listed(team_stages.map(|stage| &stage.label))),
        ("hands", if picks.is_some() { "picked" } else { "dealt" }.to_owned()),
        ("pick-count", listed(picks.map(|picks| picks.count))),
        ("reserves", listed(picks.map(|picks| picks.reserves).filter(|reserves| *reserves > 0))),
        ("per-team", listed(picks.and_then(|picks| picks.per_team))),
        ("per-tier", listed(picks.iter().flat_map(|picks| &picks.per_tier))),
        ("budget", listed(picks.and_then(|picks| picks.budget))),
        ("joker", listed(picks.and_then(|picks| picks.joker))),
        ("order", order.word().to_owned()),
    ];
    let dailies = rules.event_ids().filter(|id| rules.stage_of(*id) == stage);
    let dailies = dailies.filter_map(|id| Some((rules.daily_name(id)?, rules.event(id))));
    let finals = rules.events.iter().filter(|event| !event.stage && !event.daily && event.scores());
    (fields.into_iter().map(|(name, value)| (name.to_owned(), value)))
        .chain(present_table(rules, ""))
        .chain(present_scales(DAILY, dailies.collect()))
        .chain(present_scales(FINAL, finals.map(|event| (&*event.label, event)).collect()))
        .collect()
}

/// Boxes are read before lines, so once the order departs from the boxes' the rest are lines.
fn present_scales(kind: &str, events: Vec<(&str, &Event)>) -> Vec<(String, String)> {
    let mut events = events.into_iter().peekable();
    let mut fields = Vec::from(CLASSIFICATIONS.map(|boxed| {
        let event = events.next_if(|(name, _)| *name == boxed);
        (format!("{kind}-{boxed}"), listed(event.iter().flat_map(|(_, event)| &event.points)))
    }));
    let lines: Vec<String> =
        events.map(|(name, event)| format!("{name} = {}", listed(&event.points))).collect();
    fields.push((format!("{kind}-more"), lines.join("\n")));
    fields
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(written: Vec<RawValue>) -> Vec<String> {
        written.into_iter().map(|written| written.text).collect()
    }

    #[test]
    fn a_scale_is_read_however_it_is_parted_and_keeps_its_minus_signs() {
        for text in ["25, 20, -5", "25,20,-5", "25 20 -5", "25-20; -5", "25/20/-5"] {
            assert_eq!(texts(numbers(text)), ["25", "20", "-5"], "{text}");
        }
    }

    #[test]
    fn amounts_keep_their_decimal_commas() {
        assert_eq!(texts(amounts("5, 2,50; 1")), ["5", "2,50", "1"]);
    }
}
