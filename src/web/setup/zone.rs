//! The zone of the times that give none. Only predictions and questions, which close by the clock, need one.

use crate::name::Name;
use crate::pool::rules::Rules;
use crate::pool::{Setting, Setup};
use crate::system;
use crate::web::Fault;
use crate::web::forms::data::FormData;

const BOX: &str = "zone";
/// What a pool without a zone goes by.
const UNLESS_GIVEN: &str = "UTC";

pub fn is_needed(rules: &Rules) -> bool {
    rules.game().is_on_matches() || !rules.questions.is_empty()
}

pub fn servers() -> Option<Name> {
    system::zone().or_else(|| Name::parse(UNLESS_GIVEN).ok())
}

fn in_force(setup: &Setup) -> Option<&str> {
    setup.zone.as_deref().or(is_needed(&setup.rules).then_some(UNLESS_GIVEN))
}

/// The script puts the browser's zone in a box that is left empty here.
pub fn fill(typed: &mut FormData, setup: &Setup) {
    typed.set(BOX, in_force(setup).unwrap_or_default().to_owned());
}

/// A competition brings its own. An empty box keeps the pool's zone, or else takes the server's.
pub fn read(typed: &FormData, rules: &Rules, shown: Option<&Setup>) -> Result<Setting<Name>, Fault> {
    let zone = match (typed.given(BOX), shown.and_then(in_force)) {
        _ if let Some(edition) = super::link::edition(typed)? => Some(Name::parse(edition.zone)?),
        _ if !is_needed(rules) => None,
        (None, None) => servers(),
        (given, shown) => given.filter(|_| given != shown).map(Name::parse).transpose()?,
    };
    Ok(Setting::flagged(zone, false))
}
