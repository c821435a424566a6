//! Whether an edit could make any saved squad break a limit. It looks at no squad, since the answer is public.

use std::collections::HashMap;

use crate::draw::{Entrant, EntrantId};
use crate::games::Relisting;
use crate::name::Name;
use crate::pool::Setup;

/// Taking someone off the list is no tightening: a squad then plays without them, as after an abandon.
pub(super) fn tightens(edit: &Relisting) -> bool {
    let Relisting { old: before, new, .. } = *edit;
    let Some((was, now)) = before.rules.picks.as_ref().zip(new.rules.picks.as_ref()) else { return false };
    let kept = || {
        let old = before.entrants.iter().enumerate().filter(|(_, old)| before.is_in_play(old));
        old.filter_map(|(at, old)| {
            let at = edit.place_of(EntrantId(at))?;
            Some((old, new.entrants.get(at.0)?))
        })
    };
    let stages = |setup: &Setup| -> Vec<Name> {
        setup.rules.stages().map(|id| setup.rules.event(id).label.clone()).collect()
    };
    now.count != was.count
        || now.reserves < was.reserves
        || kept().any(|(_, entrant)| !new.is_in_play(entrant))
        || now.per_team.is_some() && (is_lower(now.per_team, was.per_team) || merges_teams(kept()))
        || !now.per_tier.is_empty()
            && (now.per_tier != was.per_tier || kept().any(|(old, new)| old.tier != new.tier))
        || now.budget.is_some()
            && (is_lower(now.budget, was.budget) || kept().any(|(old, new)| new.price > old.price))
        || now.joker.is_some() && was.joker.is_some() && !stages(new).starts_with(&stages(before))
}

/// No limit is the highest.
fn is_lower<T: Ord>(now: Option<T>, was: Option<T>) -> bool {
    now.is_some_and(|now| was.is_none_or(|was| now < was))
}

/// Whether two entrants share a team now who did not before. A team's new name changes nothing.
fn merges_teams<'a>(mut kept: impl Iterator<Item = (&'a Entrant, &'a Entrant)>) -> bool {
    let mut came_from: HashMap<&Name, &Option<Name>> = HashMap::new();
    kept.any(|(old, new)| {
        let earlier = new.team.as_ref().and_then(|team| came_from.insert(team, &old.team));
        earlier.is_some_and(|earlier| earlier.is_none() || *earlier != old.team)
    })
}
