//! Fills the form with a pool's present bets, so that one can be changed without retyping the rest.

use super::bets::{self, POT_PLACES};
use crate::money::Amount;
use crate::pool::rules::{Event, Prize, Rules, Share};
use crate::web::typed::Typed;

/// Rules that the form cannot say exactly are left under "As they are".
pub fn fill(typed: &mut Typed, rules: &Rules) {
    typed.set("bets", "keep".to_owned());
    typed.set("currency", rules.currency.code().to_owned());
    typed.set("banker", rules.banker.as_deref().unwrap_or_default().to_owned());
    for choice in rules.when.all() {
        typed.set(&bets::choice_name(choice.key), choice.word.to_owned());
    }
    let mut spelled = typed.clone();
    fields(rules).into_iter().for_each(|(name, value)| spelled.set(name, value));
    if bets::read(&spelled, None).is_ok_and(|read| read == *rules) {
        *typed = spelled;
    }
}

fn fields(rules: &Rules) -> Vec<(&'static str, String)> {
    let plain = |amount: Amount| rules.currency.of(amount).plain();
    let share = |share: Share| match share {
        Share::Fixed(amount) => plain(amount),
        Share::BasisPoints(percent) => percent.to_string(),
    };
    let prize = |prize: &Prize| prize.pot.map_or_else(|| plain(prize.each_pays), share);
    let first_prize = |event: &Event| event.prizes.first().map(prize).unwrap_or_default();
    let lines = |events: &[&Event]| {
        let lines = events.iter().map(|event| format!("{} = {}", event.label, first_prize(event)));
        lines.collect::<Vec<String>>().join("\n")
    };
    let (stages, others): (Vec<&Event>, Vec<&Event>) = rules.events.iter().partition(|event| event.stage);

    if !rules.has_money() {
        return vec![("bets", "none".to_owned()), ("fun-stages", labels(&stages))];
    }
    if rules.buy_in.is_zero() {
        return vec![
            ("bets", "classic".to_owned()),
            ("stake", stages.first().map(|stage| first_prize(stage)).unwrap_or_default()),
            ("stages", labels(&stages)),
            ("prizes", lines(others.get(bets::CLASSIFICATIONS..).unwrap_or_default())),
        ];
    }
    let (last, more): (Vec<&Event>, Vec<&Event>) = others.iter().skip(1).partition(|event| event.last_place);
    let (charity, bare) = (rules.charity.as_ref(), |text: String| text.trim_end_matches('%').to_owned());
    let mut places = others.iter().take(1).flat_map(|overall| &overall.prizes).map(prize).map(bare);
    let mut fields = vec![
        ("bets", "pot".to_owned()),
        ("stake", plain(rules.buy_in)),
        ("last-place", last.first().map(|event| first_prize(event)).unwrap_or_default()),
        ("charity", charity.map(|charity| bare(share(charity.share))).unwrap_or_default()),
        ("charity-name", charity.and_then(|charity| charity.name.as_deref()).unwrap_or_default().to_owned()),
        ("prizes", lines(&more)),
    ];
    fields.extend(POT_PLACES.map(|(name, _)| (name, places.next().unwrap_or_default())));
    fields
}

/// A count where the stages are numbered from 1, and otherwise their labels.
fn labels(stages: &[&Event]) -> String {
    let labels: Vec<String> = stages.iter().map(|stage| stage.label.to_string()).collect();
    let counted = (1_usize..).zip(&labels).all(|(number, label)| *label == number.to_string());
    if counted && !labels.is_empty() { labels.len().to_string() } else { labels.join(", ") }
}
