//! The form's cup: tick the side prizes, and the shares follow.

use super::bets::percent;
use crate::pool::cup::CupRound;
use crate::pool::rules::{
    EventDraft, MatchPoints, MatchesDraft, Measure, Percent, Preset, Prize, Prizes, RawValue, Rules,
    RulesDraft, Share, ShootOut, TableDraft,
};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, FormField, FormOffer};
use crate::words::{Language, say, sentence};

/// The box of ticks.
const SIDE: &str = "side-prizes";
/// The boxes of the shares. The first two may be left to the form.
pub const SHARES: [&str; 4] = ["cup-first", "cup-second", "cup-third", "cup-side"];
const FOR_MATCHES: [(&str, &str); 4] =
    [("cup-win", "3"), ("cup-draw", "1"), ("cup-goal", ""), ("cup-clean-sheet", "")];
const CHAMPION: &str = "reach-champion";
const USUAL_SHARE: &str = "10";

/// The points table is ticked like any side prize.
fn side_prizes() -> impl Iterator<Item = Measure> {
    Measure::PRIZES.into_iter().filter(|measure| *measure != Measure::Finish).chain([Measure::Matches])
}

fn reach_name(round: CupRound) -> String {
    format!("reach-{}", round.word())
}

pub fn defaults(typed: &mut FormData) {
    FOR_MATCHES
        .into_iter()
        .chain([("cup-side", USUAL_SHARE)])
        .for_each(|(name, value)| typed.set(name, value.to_owned()));
    typed.set(SIDE, [Measure::WorstGroupRecord, Measure::MostConceded].map(Measure::word).join("\n"));
}

fn ticked(typed: &FormData) -> Vec<String> {
    typed.all(SIDE).iter().flat_map(|value| value.lines()).map(str::to_owned).collect()
}

pub fn ticks(typed: &FormData, language: Language) -> FormField {
    let offer = |measure: Measure| match measure {
        Measure::Matches => FormOffer {
            detail: say!(language, "cup-table-prize-hint"),
            ..FormOffer::new(measure.word(), say!(language, "cup-table-prize"))
        },
        _ => {
            let needs_goals = matches!(measure, Measure::TopScorer | Measure::FastestGoal);
            let detail = [sentence(&language.measure_rule(measure))]
                .into_iter()
                .chain(needs_goals.then(|| say!(language, "cup-needs-goals")));
            FormOffer {
                detail: detail.collect::<Vec<String>>().join(" "),
                ..FormOffer::new(measure.word(), language.measure(measure))
            }
        }
    };
    FormField::new(SIDE, Control::Ticks(side_prizes().map(offer).collect()))
        .holding(ticked(typed).join("\n"))
        .placed("setup", language)
}

pub fn point_fields(language: Language) -> Vec<FormField> {
    let for_matches =
        FOR_MATCHES.map(|(name, _)| FormField::line(name).labelled(sentence(&language.say(name, &[]))));
    let rounds =
        MatchPoints::ROUNDS.map(|round| FormField::line(&reach_name(round)).labelled(language.round(round)));
    for_matches
        .into_iter()
        .chain(rounds)
        .chain([FormField::line(CHAMPION).labelled(say!(language, "cup-champion"))])
        .collect()
}

pub fn shoot_out(language: Language) -> FormField {
    let offers = ShootOut::ALL.map(|choice| {
        FormOffer::new(choice.word(), language.say(&format!("bets-shoot-out-{}", choice.word()), &[]))
    });
    FormField::new("shoot-out", Control::Radios(offers.into())).holding(ShootOut::default().word())
}

/// Unless they are typed, the finalists share what the other prizes leave, about two to one.
fn finalists(typed: &FormData, side_prizes: usize) -> Result<[RawValue; 2], Fault> {
    let hundredths = |text: Option<&str>| {
        Ok::<u32, Fault>(text.map(Percent::parse).transpose()?.map_or(0, |percent| percent.0))
    };
    let [first, second, third, _] = SHARES.map(|name| typed.given(name));
    let side = hundredths(typed.given("cup-side").or(Some(USUAL_SHARE)))?
        .saturating_mul(u32::try_from(side_prizes).unwrap_or(u32::MAX));
    let left =
        Percent::WHOLE.0.saturating_sub(side + hundredths(third)? + hundredths(typed.given("charity"))?);
    let shares = match (first, second) {
        (None, None) => {
            let second = (left / 3 + 250) / 500 * 500;
            [left.saturating_sub(second), second]
        }
        (Some(_), None) => [hundredths(first)?, left.saturating_sub(hundredths(first)?)],
        (None, Some(_)) => [left.saturating_sub(hundredths(second)?), hundredths(second)?],
        (Some(_), Some(_)) => [hundredths(first)?, hundredths(second)?],
    };
    Ok(shares.map(|share| RawValue::typed(&Percent(share).to_string())))
}

pub fn read(typed: &FormData) -> Result<RulesDraft, Fault> {
    let (written, ticked) = (|name: &str| typed.given(name).map(RawValue::typed), ticked(typed));
    let chosen: Vec<Measure> =
        side_prizes().filter(|measure| ticked.iter().any(|word| word == measure.word())).collect();
    let share =
        || Prizes { pot: vec![percent(typed.given("cup-side").unwrap_or(USUAL_SHARE))], ..Prizes::default() };
    let mut draft = Preset::Cup.draft()?;
    draft.events.truncate(1);
    for overall in &mut draft.events {
        overall.prizes.pot = finalists(typed, chosen.len())?
            .into_iter()
            .chain(typed.given("cup-third").map(percent))
            .collect();
    }
    for measure in chosen {
        let word = RawValue::typed(measure.word());
        if measure != Measure::Matches {
            draft.events.push(EventDraft {
                name: word.clone(),
                from: Some(word),
                prizes: share(),
                ..EventDraft::default()
            });
            continue;
        }
        let [win, draw, goal, clean_sheet] = FOR_MATCHES.map(|(name, _)| written(name));
        let reach = MatchPoints::ROUNDS
            .into_iter()
            .filter_map(|round| Some((round, written(&reach_name(round))?)))
            .collect();
        let (shoot_out, champion) = (written("shoot-out"), written(CHAMPION));
        draft.matches = Some(MatchesDraft { win, draw, goal, clean_sheet, shoot_out, reach, champion });
        draft.table = Some(TableDraft { prizes: share(), ..TableDraft::default() });
    }
    Ok(draft)
}

/// The boxes that say a cup's rules, as far as they can.
pub fn present(rules: &Rules) -> Vec<(String, String)> {
    let share = |prize: &Prize| match prize.pot {
        Some(Share::BasisPoints(percent)) => percent.to_string().replace('%', ""),
        Some(Share::Fixed(_)) | None => String::new(),
    };
    let (finish, sides): (Vec<_>, Vec<_>) = rules
        .events
        .iter()
        .filter(|event| event.from.is_some())
        .partition(|event| event.from == Some(Measure::Finish));
    let mut places = finish.iter().flat_map(|event| &event.prizes).map(share);
    let table = rules.table.iter().filter(|_| rules.matches.is_some()).flat_map(|table| &table.prizes);
    let side = table.chain(sides.iter().flat_map(|event| &event.prizes)).map(share).next();
    let mut fields: Vec<(String, String)> =
        SHARES[..3].iter().map(|name| ((*name).to_owned(), places.next().unwrap_or_default())).collect();
    fields.extend(side.map(|share| ("cup-side".to_owned(), share)));
    fields.push((
        SIDE.to_owned(),
        sides.iter().filter_map(|event| Some(event.from?.word())).collect::<Vec<&str>>().join("\n"),
    ));
    if let Some(points) = &rules.matches {
        let for_matches = FOR_MATCHES.map(|(name, _)| name.to_owned()).into_iter().zip([
            points.win,
            points.draw,
            points.goal,
            points.clean_sheet,
        ]);
        let rounds = points.reach.iter().map(|(round, points)| (reach_name(*round), *points));
        let all = for_matches.chain(rounds).chain([(CHAMPION.to_owned(), points.champion)]);
        fields.extend(all.map(|(name, points)| (name, points.to_string())));
        fields.push(("shoot-out".to_owned(), points.shoot_out.word().to_owned()));
    }
    fields
}
