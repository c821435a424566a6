//! Stores exactly what was ticked, or nothing.

use axum::http::StatusCode;

use super::Seat;
use super::choice::PickedEntrant;
use super::list::PickList;
use crate::actions::{FormState, Sender};
use crate::draw::EntrantId;
use crate::pool::{Pool, Request};
use crate::words::{Language, say, sentence};

use crate::web::{App, Fault};

/// Why a form that was sent stored nothing.
pub enum PicksStopped {
    /// It only changed language.
    Unasked,
    /// It only asked what is wrong so far.
    Checked,
    BreaksRules,
    /// The seat has been given other picks since the page was drawn.
    Overtaken,
    Failed(Fault),
}

impl PicksStopped {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::Unasked | Self::Checked => StatusCode::OK,
            Self::BreaksRules => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Overtaken => StatusCode::CONFLICT,
            Self::Failed(fault) => fault.status(),
        }
    }

    pub fn lines(&self, seat: &Seat, choice: &PickedEntrant, language: Language) -> Vec<String> {
        match self {
            Self::Unasked if choice.lost == 0 => Vec::new(),
            Self::Unasked | Self::Checked | Self::BreaksRules => choice.problems(seat, language),
            Self::Overtaken => vec![say!(language, "pick-overtaken")],

            Self::Failed(fault) => vec![sentence(&language.explain(fault)) + "."],
        }
    }
}

/// The same squad again is no change, so a double tap records once. Other people's picks are never
/// news to a seat. Returns the pool as it then is.
pub fn save(
    app: &App,
    seat: &Seat,
    list: &PickList,
    choice: &PickedEntrant,
    seen: usize,
    language: Language,
) -> Result<Pool, PicksStopped> {
    // A second try, after a lost reply, must not be told that it came too late.
    if PickedEntrant::saved(seat).as_ref() == Some(choice)
        && seat.pool.has_picked(seat.id)
        && choice.is_sound(seat)
    {
        return Ok(seat.pool.clone());
    }
    let (key, sender) = app.sender().map_err(PicksStopped::Failed)?;
    seat.pool.need_joining(sender.arrived).map_err(|refusal| PicksStopped::Failed(refusal.into()))?;
    if !choice.is_sound(seat) {
        return Err(PicksStopped::BreaksRules);
    }
    let listed = |ids: &[EntrantId]| ids.iter().map(|id| list.entrant(id).clone()).collect();
    let request = Request::Squad {
        player: seat.name().clone(),
        picks: listed(&choice.picks),
        reserves: listed(&choice.reserves),
        joker: choice.stage(seat).map(|stage| seat.pool.rules().event(stage).label.clone()),
    };
    let form = Some(FormState { seen, sure: String::new(), language, doubts: Vec::new() });
    match app.run(&(key, Sender { form, ..sender }), &request) {
        Ok(change) => Ok(change.after),
        Err(Fault::Unconfirmed { .. }) => Err(PicksStopped::Overtaken),
        Err(fault) => Err(PicksStopped::Failed(fault)),
    }
}
