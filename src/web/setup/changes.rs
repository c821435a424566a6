//! What the sender of "Change the pool" changed, told from what it showed them. Nothing else is sent on, so
//! whatever others have done meanwhile stands.

use std::collections::{HashMap, HashSet};

use crate::name::Name;
use crate::pool::names::fold;
use crate::pool::rules::Rules;
use crate::pool::{Edit, PickStatus, Pool, Setting};
use crate::web::Fault;
use crate::web::forms::data::FormData;

/// Beyond so many pairs of a name that went and one that came, it is another list and no correction.
const PAIRS: usize = 10_000;
/// The most players named in a refusal.
const NAMED: usize = 20;

/// `whole` says everything that the form holds.
pub fn only(whole: Edit, shown: &Pool, present: &Pool) -> Edit {
    let mut seats_shown: HashMap<&Name, usize> = HashMap::new();
    shown.players().for_each(|seat| *seats_shown.entry(shown.player(shown.person(seat))).or_default() += 1);
    let typed: HashSet<&Name> = whole.seats.iter().map(|(person, _)| person).collect();
    let people = shown.people().map(|person| shown.player(person));
    let mut gone: Vec<&Name> = people.filter(|person| !typed.contains(person)).collect();
    let mut new: Vec<Name> =
        whole.players.into_iter().flatten().filter(|person| !seats_shown.contains_key(person)).collect();
    let rename_players = corrections(&gone, &new);
    for (old, corrected) in &rename_players {
        gone.retain(|person| *person != old);
        new.retain(|person| person != corrected);
    }
    let had = |person: &Name| {
        let old =
            rename_players.iter().find(|(_, corrected)| corrected == person).map_or(person, |(old, _)| old);
        seats_shown.get(old).copied().unwrap_or(1)
    };
    let (old, without_banker) = (&shown.setup, |rules: Rules| Rules { banker: None, ..rules });
    Edit {
        title: whole.title.filter(|title| *title != old.title),
        players: None,
        remove_players: gone
            .into_iter()
            .filter(|person| present.player_id(person).is_some())
            .map(Name::to_string)
            .collect(),
        add_players: new,
        seats: whole.seats.iter().filter(|(person, seats)| *seats != had(person)).cloned().collect(),
        last_tier: unless(whole.last_tier, old.last_tier),
        rules: (whole.rules.map(without_banker)).filter(|rules| {
            [shown, present].iter().all(|pool| *rules != without_banker(pool.rules().clone()))
        }),
        banker: unless(whole.banker, old.rules.banker.clone()),
        appearance: super::appearance::changed(whole.appearance, shown),
        rename_players,
        ..whole
    }
}

/// The form, with each box of the bets that its sender left alone as it would be drawn now. Under another
/// kind of bets the same box means something else, so nothing is mixed then.
pub fn with_present_bets(typed: &FormData, shown: &Rules, present: &Rules) -> FormData {
    let [was, now] = [shown, present].map(|rules| {
        let mut drawn = FormData::default();
        super::present::fill(&mut drawn, rules);
        drawn
    });
    if shown == present || [&was, &now].iter().any(|drawn| drawn.text("bets") != typed.text("bets")) {
        return typed.clone();
    }
    let words = |form: &FormData, name: &str| -> Vec<String> {
        form.all(name).join(" ").split_whitespace().map(str::to_owned).collect()
    };
    let follows = |name: &str| words(typed, name) == words(&was, name);
    let own = typed.clone().into_fields().filter(|(name, _)| !follows(name));
    FormData::of(own.chain(now.into_fields().filter(|(name, _)| follows(name))).collect())
}

pub fn unless<T: Clone + PartialEq>(sent: Setting<T>, shown: Option<T>) -> Setting<T> {
    if sent == Setting::exactly(shown) { Setting::Keep } else { sent }
}

/// Each name that went, with the one that came in its place, where the two resemble each other and no other.
/// The review says so, since the person then keeps their link, their picks and their payments.
fn corrections(gone: &[&Name], new: &[Name]) -> Vec<(Name, Name)> {
    if gone.len() * new.len() > PAIRS {
        return Vec::new();
    }
    let pairs = gone.iter().flat_map(|old| new.iter().map(move |new| (*old, new)));
    let alike: Vec<(&Name, &Name)> = pairs.filter(|(old, new)| resemble(old, new)).collect();
    let is_alone = |(old, new): &&(&Name, &Name)| {
        alike.iter().filter(|(one, other)| one == old || other == new).count() == 1
    };
    alike.iter().filter(is_alone).map(|(old, new)| ((*old).clone(), (*new).clone())).collect()
}

/// A slip of a letter in four, or words added or left off.
fn resemble(one: &Name, other: &Name) -> bool {
    let [one, other] = [one, other].map(|name| fold(name));
    let has_all =
        |long: &str, short: &str| short.split(' ').all(|word| long.split(' ').any(|own| own == word));
    let slips = (one.chars().count().max(other.chars().count()) / 4).max(1);
    !one.is_empty()
        && !other.is_empty()
        && (has_all(&one, &other)
            || has_all(&other, &one)
            || strsim::damerau_levenshtein(&one, &other) <= slips)
}

pub fn check_picks_kept(before: &Pool, after: &Pool) -> Result<(), Fault> {
    let staying: HashSet<_> =
        after.players().filter(|_| after.is_picked()).map(|seat| after.person_key(seat)).collect();
    let picked = before.players().filter(|seat| before.pick_status(*seat) != PickStatus::Missing);
    let lost: Vec<&Name> = picked
        .filter(|seat| !staying.contains(before.person_key(*seat)))
        .map(|seat| before.player(seat))
        .collect();
    match lost.len() {
        0 => Ok(()),
        count => {
            Err(Fault::FormLosesPicks { count, players: lost.into_iter().take(NAMED).cloned().collect() })
        }
    }
}
