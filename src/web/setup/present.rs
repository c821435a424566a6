//! Fills the form with a pool's present bets, so that one can be changed without retyping the rest.

use super::bets::{self, POT_PLACES};
use super::points::{CLASSIFICATIONS, DAILY, FINAL};
use super::{cup, predict, questions};
use crate::pool::rules::{Event, Points, Prize, Rules, Share};
use crate::web::forms::data::FormData;

/// Rules that the form cannot say exactly are left under "As they are".
pub fn fill(typed: &mut FormData, rules: &Rules) {
    typed.set("bets", "keep".to_owned());
    typed.set("currency", rules.currency.code().to_owned());
    typed.set("banker", rules.banker.as_deref().unwrap_or_default().to_owned());
    for choice in rules.when.all() {
        typed.set(&bets::choice_name(choice.key), choice.word.to_owned());
    }
    let mut spelled = typed.clone();
    fields(rules).into_iter().for_each(|(name, value)| spelled.set(name, value));
    let more = match spelled.text("bets") {
        "predict" | "questions" => predict::present(rules),
        "cup" => cup::present(rules),
        "porra" => points(rules),
        _ => Vec::new(),
    };
    more.into_iter().for_each(|(name, value)| spelled.set(&name, value));
    let read = bets::read(&spelled, Some(rules));
    if read.is_ok_and(|read| questions::added_to(read, rules.questions.clone()) == *rules) {
        *typed = spelled;
    }
}

fn fields(rules: &Rules) -> Vec<(&'static str, String)> {
    let (plain, share) = (|amount| rules.currency.of(amount).plain(), |part| share(rules, part));
    let prize = |prize: &Prize| prize.pot.map_or_else(|| plain(prize.each_pays), share);
    let first_prize = |event: &Event| event.prizes.first().map(prize).unwrap_or_default();
    let lines = |events: &[&Event]| {
        let lines = events.iter().map(|event| format!("{} = {}", event.label, first_prize(event)));
        lines.collect::<Vec<String>>().join("\n")
    };
    let (stages, others): (Vec<&Event>, Vec<&Event>) = rules.events.iter().partition(|event| event.stage);
    let (charity, bare) = (rules.charity.as_ref(), |text: String| text.trim_end_matches('%').to_owned());
    let mut fields = vec![
        ("charity", charity.map(|charity| bare(share(charity.share))).unwrap_or_default()),
        ("charity-name", charity.and_then(|charity| charity.name.as_deref()).unwrap_or_default().to_owned()),
    ];

    if rules.game().starts_at_once() {
        fields.push(("bets", if rules.predict.is_some() { "predict" } else { "questions" }.to_owned()));
        return fields;
    }
    let has_scales = rules.events.iter().any(Event::scores);
    let best_answers = rules.table.iter().filter(|_| !has_scales).flat_map(|table| &table.prizes);
    fields.push(("answers-prizes", listed(best_answers.map(prize))));
    if rules.events.iter().any(|event| event.from.is_some()) {
        let own: Vec<&Event> = others.into_iter().filter(|event| event.from.is_none()).collect();
        fields.extend([("bets", "cup".to_owned()), ("stake", plain(rules.buy_in)), ("prizes", lines(&own))]);
        return fields;
    }
    if has_scales {
        let bets: Vec<&Event> = others.into_iter().filter(|event| !event.scores()).collect();
        fields.extend([("bets", "porra".to_owned()), ("stages", labels(&stages)), ("prizes", lines(&bets))]);
        return fields;
    }
    if !rules.has_money() {
        return vec![("bets", "none".to_owned()), ("fun-stages", labels(&stages))];
    }
    if rules.buy_in.is_zero() {
        fields.extend([
            ("bets", "classic".to_owned()),
            ("stake", stages.first().map(|stage| first_prize(stage)).unwrap_or_default()),
            ("stages", labels(&stages)),
            ("prizes", lines(others.get(bets::CLASSIFICATIONS..).unwrap_or_default())),
        ]);
        return fields;
    }
    let (last, more): (Vec<&Event>, Vec<&Event>) = others.iter().skip(1).partition(|event| event.last_place);
    let mut places = others.iter().take(1).flat_map(|overall| &overall.prizes).map(prize).map(bare);
    fields.extend([
        ("bets", "pot".to_owned()),
        ("stake", plain(rules.buy_in)),
        ("last-place", last.first().map(|event| first_prize(event)).unwrap_or_default()),
        ("prizes", lines(&more)),
    ]);
    fields.extend(POT_PLACES.map(|(name, _)| (name, places.next().unwrap_or_default())));
    fields
}

fn share(rules: &Rules, share: Share) -> String {
    match share {
        Share::Fixed(amount) => rules.currency.of(amount).plain(),
        Share::BasisPoints(percent) => percent.to_string(),
    }
}

/// The buy-in and the players' table, in boxes whose names start with `prefix`.
pub fn table(rules: &Rules, prefix: &str) -> Vec<(String, String)> {
    let Some(table) = &rules.table else { return Vec::new() };
    let plain = |amount| rules.currency.of(amount).plain();
    let pot = |prizes: &[Prize]| listed(prizes.iter().map_while(|prize| Some(share(rules, prize.pot?))));
    let each = |prizes: &[Prize]| {
        let paid = prizes.iter().rposition(|prize| prize.each_pays.is_positive()).map_or(0, |last| last + 1);
        listed(prizes[..paid].iter().map(|prize| plain(prize.each_pays)))
    };
    let fields = [
        ("buy-in", plain(rules.buy_in)),
        ("ties", table.ties.word().to_owned()),
        ("table-pot", pot(&table.prizes)),
        ("table-each", each(&table.prizes)),
        ("best-pot", pot(&table.stage_prizes)),
        ("best-each", each(&table.stage_prizes)),
        ("last-pot", pot(&table.last_prizes)),
    ];
    fields.map(|(name, value)| (format!("{prefix}{name}"), value)).into()
}

/// The boxes that only a pool of points has.
pub fn points(rules: &Rules) -> Vec<(String, String)> {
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
        .chain(table(rules, ""))
        .chain(classifications(DAILY, dailies.collect()))
        .chain(classifications(FINAL, finals.map(|event| (&*event.label, event)).collect()))
        .collect()
}

/// Boxes are read before lines, so once the order departs from the boxes' the rest are lines.
fn classifications(kind: &str, events: Vec<(&str, &Event)>) -> Vec<(String, String)> {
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

fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<String>>().join(", ")
}

/// A count where the stages are numbered from 1, and otherwise their labels.
fn labels(stages: &[&Event]) -> String {
    let labels: Vec<String> = stages.iter().map(|stage| stage.label.to_string()).collect();
    let counted = (1_usize..).zip(&labels).all(|(number, label)| *label == number.to_string());
    if counted && !labels.is_empty() { labels.len().to_string() } else { labels.join(", ") }
}
