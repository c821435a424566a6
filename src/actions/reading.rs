//! Who may see which of the secrets that are kept beside the history.

use std::collections::{HashMap, HashSet};

use super::Viewer;
use crate::money::PayTo;
use crate::name::Name;
use crate::pool::{EntryNumber, Fact, Member, Party, Payment, PersonKey, Pool};
use crate::store::{self, PoolKey, Store, StoreError, Tokens};

/// Everyone's for the organiser, and for a person their own and those of whom `plan` tells them to pay.
pub fn pay_details(
    store: &Store,
    key: PoolKey,
    viewer: &Viewer,
    pool: &Pool,
    plan: &[Payment],
) -> Result<HashMap<Party, PayTo>, StoreError> {
    let own = viewer.member(pool).map(Member::party);
    let payees = plan.iter().filter(|line| Some(&line.from) == own.as_ref()).map(|line| &line.to);
    let allowed: HashSet<&Party> = payees.chain(&own).collect();
    let sees_all = matches!(viewer, Viewer::Owner | Viewer::Organiser);
    let mut stored = store.pay_details(key)?;
    let shown = store::payees(pool).filter(|(party, _)| sees_all || allowed.contains(party));
    let shown = shown.filter_map(|(party, key)| Some((party, stored.remove(&key)?)));
    Ok(shown.collect())
}

/// The token of each of these people that a viewer may pass on. The owner has the database, and so everyone's
/// own. The organiser has only the handed ones.
pub fn personal_tokens(
    store: &mut Store,
    key: PoolKey,
    viewer: &Viewer,
    members: &[Member],
) -> Result<Vec<Option<String>>, StoreError> {
    let people: Vec<_> = members.iter().map(|member| member.key).collect();
    let shown = |Tokens { own, handed }| match viewer {
        Viewer::Owner => Some(own),
        Viewer::Organiser => handed,
        Viewer::Person { .. } | Viewer::Newcomer | Viewer::Spectator | Viewer::Server => None,
    };
    match store.personal_tokens(key, &people) {
        Err(StoreError::ReadOnlyDatabase) => Ok(vec![None; members.len()]),
        tokens => Ok(tokens?.into_iter().map(shown).collect()),
    }
}

/// The name and the own token of the person whom an entry brought in, for the sender of that entry. None once they have left.
pub fn newcomer(
    store: &mut Store,
    key: PoolKey,
    pool: &Pool,
    entry: EntryNumber,
) -> Result<Option<(Name, String)>, StoreError> {
    let fact = entry.0.checked_sub(1).and_then(|at| pool.entries().get(at)).map(|entry| &entry.fact);
    let Some(Fact::Joined { person, .. }) = fact else { return Ok(None) };
    let key_of = PersonKey(entry, person.clone());
    let tokens = store.personal_tokens(
        key,
        Vec::from_iter(pool.member_with(&key_of).map(|member| member.key)).as_slice(),
    )?;
    Ok(tokens.into_iter().next().map(|tokens| (person.clone(), tokens.own)))
}
