//! The organiser ticks which of the coming matches count.

use crate::pool::cup::{Match, MatchNumber};
use crate::pool::{ChoiceError, Edit, Pool, Refusal, Request, Slot};
use crate::report::MatchList;
use crate::report::View;
use crate::system;
use crate::web::Fault;
use crate::web::forms::data::FormData;
use crate::web::forms::form::{Control, Form, FormField, FormOffer};

fn skipped(pool: &Pool) -> &[MatchNumber] {
    pool.rules().predict.as_ref().map_or(&[], |predict| &predict.only.skip)
}

/// Matches that the rules leave out by their teams or their round are not offered.
pub fn form(view: &View) -> Option<Form> {
    let (pool, now, skip) = (view.pool, system::now(), skipped(view.pool));
    let is_offered = |game: &&Match| {
        let Some(slot) = Slot::of_match(game) else { return false };
        let start = game.kick_off.and_then(|start| pool.setup.start_of(start));
        let is_coming = !game.is_over() && start.is_none_or(|start| start > now);
        let is_skipped = game.number.is_some_and(|number| skip.contains(&number));
        is_coming
            && pool.state().close_of(&slot).is_none()
            && (is_skipped || pool.agenda().position(&slot).is_some())
    };
    let mut games: Vec<&Match> = pool.happened.cup.games().filter(is_offered).collect();
    games.sort_by_key(|game| (game.kick_off.is_none(), game.kick_off.map(|start| start.roughly())));
    let offer = |game: &&Match| {
        let label = view.language.entrant(pool.subject(&Slot::of_match(game)?));
        Some(FormOffer {
            detail: MatchList::of(view).report(game).heading(),
            ..FormOffer::new(game.number?, label)
        })
    };
    let numbers = || games.iter().filter_map(|game| game.number);
    let ticked = joined(numbers().filter(|number| !skip.contains(number)), "\n");
    let ticks = FormField::new("counts", Control::Ticks(games.iter().filter_map(offer).collect()));
    let form =
        Form::new("counting", view.language).with(FormField::hidden("offered", joined(numbers(), " ")));
    (!games.is_empty()).then(|| form.with(ticks.holding(ticked)).folded())
}

fn joined(numbers: impl Iterator<Item = MatchNumber>, between: &str) -> String {
    numbers.map(|number| number.to_string()).collect::<Vec<String>>().join(between)
}

/// Only the ticks that the sender changed count.
pub fn request(pool: &Pool, typed: &FormData) -> Result<Request, Fault> {
    let (shown, ticked, mut rules) = (typed.shown(pool), typed.all("counts"), pool.rules().clone());
    let predict = rules.predict.as_mut().ok_or(Refusal::from(ChoiceError::NothingToPredict))?;
    for text in typed.text("offered").split_whitespace().take(pool.happened.cup.fixtures.len()) {
        let number = MatchNumber(text.parse().map_err(|_| Fault::BadForm)?);
        let is_skipped = !ticked.iter().any(|it| it == text);
        if is_skipped != skipped(&shown).contains(&number) {
            predict.only.skip.retain(|it| *it != number);
            predict.only.skip.extend(is_skipped.then_some(number));
        }
    }
    Ok(Request::Edit(Box::new(Edit { rules: Some(rules), ..Edit::default() })))
}
