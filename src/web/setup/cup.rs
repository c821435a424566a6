//! The form's points for a cup's matches.

use super::prizes::PrizeGroup;
use super::questions;
use crate::pool::cup::CupRound;
use crate::pool::rules::{MatchPoints, MatchesDraft, Points, Preset, RawValue, Rules, RulesDraft, ShootOut};
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, FormField, FormOffer};
use crate::words::{Language, say, sentence};

/// The tick that gives teams points.
pub const SCORING: &str = "match-points";
const FOR_MATCHES: [&str; 4] = ["cup-win", "cup-draw", "cup-goal", "cup-clean-sheet"];
const CHAMPION: &str = "reach-champion";

fn reach_name(round: CupRound) -> String {
    format!("reach-{}", round.word())
}

pub fn point_fields(language: Language) -> Vec<FormField> {
    let for_matches =
        FOR_MATCHES.map(|name| FormField::line(name).labelled(sentence(&language.say(name, &[]))));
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

pub fn read(typed: &FormData) -> Result<RulesDraft, Fault> {
    let (mut draft, written) = (Preset::Cup.draft()?, |name: &str| typed.given(name).map(RawValue::typed));
    draft.events.truncate(1);
    // A prize for the most points needs some, and without questions only the matches can give them.
    let is_needed = PrizeGroup::Table.rows_used(typed) > 0 && !questions::are_any(typed);
    if is_needed || typed.given(SCORING).is_some() {
        let [win, draw, goal, clean_sheet] = FOR_MATCHES.map(written);
        let rounds = MatchPoints::ROUNDS.into_iter();
        let reach = rounds.filter_map(|round| Some((round, written(&reach_name(round))?))).collect();
        let (shoot_out, champion) = (written("shoot-out"), written(CHAMPION));
        draft.matches = Some(MatchesDraft { win, draw, goal, clean_sheet, shoot_out, reach, champion });
    }
    Ok(draft)
}

/// Where the rules give no points, the boxes offer a league's.
pub fn present(rules: &Rules) -> Vec<(String, String)> {
    let usual = MatchPoints { win: Points(3), draw: Points(1), ..MatchPoints::default() };
    let points = rules.matches.as_ref().unwrap_or(&usual);
    let for_matches = [points.win, points.draw, points.goal, points.clean_sheet];
    let rounds = points.reach.iter().map(|(round, points)| (reach_name(*round), *points));
    let all = FOR_MATCHES.map(str::to_owned).into_iter().zip(for_matches).chain(rounds);
    let all =
        all.chain([(CHAMPION.to_owned(), points.champion)]).filter(|(_, points)| *points != Points::ZERO);
    all.map(|(name, points)| (name, points.to_string()))
        .chain([("shoot-out".to_owned(), points.shoot_out.word().to_owned())])
        .chain(rules.matches.iter().map(|_| (SCORING.to_owned(), "yes".to_owned())))
        .collect()
}
