//! The form's picks, scales and prizes for the players' table.

use crate::name::excerpt;
use crate::pool::rules::{
    EventDraft, Order, PicksDraft, Preset, Prizes, RawValue, Rules, RulesDraft, TableDraft, Ties,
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

/// The boxes that the preset fills in.
pub fn defaults(typed: &mut FormData) {
    let Ok(preset) = Preset::Porra.draft().and_then(|draft| draft.resolve()) else { return };
    super::present::points(&preset).into_iter().for_each(|(name, value)| typed.set(&name, value));
    set_buy_in(typed, "", &preset);
}

/// Without its decimals, a preset's buy-in suits any currency.
pub fn set_buy_in(typed: &mut FormData, prefix: &str, preset: &Rules) {
    let buy_in = preset.currency.of(preset.buy_in).plain();
    typed.set(&format!("{prefix}buy-in"), buy_in.trim_end_matches(".00").to_owned());
}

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

/// The buy-in and the players' table, from the boxes whose names start with `prefix`.
pub fn table_alone(typed: &FormData, prefix: &str) -> Result<RulesDraft, Fault> {
    let written = |name: &str| typed.given(&format!("{prefix}{name}")).map(RawValue::typed);
    let buy_in = written("buy-in").filter(|amount| amount.text.contains(|c| !matches!(c, '0' | '.' | ',')));
    let prizes = |start: &str| -> Result<Prizes, Fault> {
        let listed = |end: &str| amounts(typed.text(&format!("{prefix}{start}-{end}")));
        let mut pot = listed("pot")?;
        // With nothing put in, the preset's percentages have nothing to share.
        if buy_in.is_none() && pot.iter().all(|share| share.text.ends_with('%')) {
            pot.clear();
        }
        Ok(Prizes { pot, each_pays: listed("each")?, ..Prizes::default() })
    };
    let table = TableDraft {
        order: written("order"),
        ties: written("ties"),
        prizes: prizes("table")?,
        stage_prizes: prizes("best")?,
        last_prizes: prizes("last")?,
    };
    Ok(RulesDraft { buy_in, table: Some(table), ..RulesDraft::default() })
}

pub fn read(typed: &FormData) -> Result<RulesDraft, Fault> {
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
    let team_stages = typed.text("team-stages").split([',', ';']).map(str::trim);
    Ok(RulesDraft {
        stages: written("stages").filter(|stages| stages.text != "0"),
        team_stages: team_stages.filter(|label| !label.is_empty()).map(RawValue::typed).collect(),
        stage_prizes: scoring(typed.text("stage-points")),
        team_points: numbers(typed.text("team-points")),
        dailies: classifications(typed, DAILY)?,
        events: classifications(typed, FINAL)?,
        picks: are_picked(typed).then_some(picks),
        ..table_alone(typed, "")?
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
fn numbers(text: &str) -> Vec<RawValue> {
    let before = [' '].into_iter().chain(text.chars());
    let parts = |before: char, c: char| ",;/".contains(c) || "-–".contains(c) && before.is_ascii_digit();
    let spaced: String =
        before.zip(text.chars()).map(|(before, c)| if parts(before, c) { ' ' } else { c }).collect();
    spaced.split_whitespace().map(RawValue::typed).collect()
}

/// Prizes by place. A comma between two digits is a decimal mark.
pub fn amounts(text: &str) -> Result<Vec<RawValue>, Fault> {
    let whole: Option<Vec<u8>> = numbers(text).iter().map(|number| number.text.parse().ok()).collect();
    if whole.is_some_and(|parts| parts.into_iter().map(u64::from).sum::<u64>() == 100) {
        return Err(Fault::FormPercentOrAmount { text: excerpt(text) });
    }
    let spaced = text.replace(" %", "%").replace('%', "% ").replace([';', '/'], " ");
    let parts = spaced.split_whitespace().map(|part| part.trim_matches(',')).filter(|part| !part.is_empty());
    Ok(parts.map(RawValue::typed).collect())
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
    fn prizes_keep_their_decimal_commas_and_a_forgotten_percent_sign_is_asked_about() {
        assert_eq!(texts(amounts("62,5 %,37,5%, 2,50; 1").unwrap()), ["62,5%", "37,5%", "2,50", "1"]);
        assert_eq!(texts(amounts("50.00, 30.00, 20.00").unwrap()), ["50.00", "30.00", "20.00"]);
        for text in ["50, 30, 20", "60,40", "100"] {
            assert!(matches!(amounts(text), Err(Fault::FormPercentOrAmount { .. })), "{text}");
        }
    }
}
