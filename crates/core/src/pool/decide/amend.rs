//! A result as it stands, and corrections made to it in those terms.
//!
//! What is stored also has finishers who were struck out or passed over, and spare ones behind the places
//! that count. The first stay where they were. The spares came with the result that is being corrected, and
//! nobody has seen them, so a correction drops them.

use std::collections::HashSet;

use super::results::tied_winners;
use crate::pool::books::Books;
use crate::pool::rules::EventId;
use crate::pool::{By, EventResult, Fact, Outcome, Pool, Refusal, Winner};

/// The places of an event that count, after disqualifications, ties and finishers passed over.
pub struct TypedPodium {
    /// From first. A place is empty while it is open, and when a tie above has taken it.
    pub places: Vec<Vec<Winner>>,
    /// Finishers who gave up their places to those behind them.
    pub set_aside: Vec<Winner>,
}

impl Pool {
    pub fn podium(&self, books: &Books, id: EventId) -> TypedPodium {
        let (event, placing) = (self.rules().event(id), &books.placings[id.0]);
        let mut set_aside: Vec<Winner> =
            placing.groups().iter().flat_map(|tied| tied.struck.iter().cloned()).collect();
        let mut unheld = books.event(id).passed_over.clone();
        unheld.retain(|winner| !set_aside.contains(winner));
        // Whoever is passed over for a prize still takes up a place on a scale of points.
        let scale = event.scale(placing.ranks_teams()).len();
        let paid = event.prizes.len() + if scale > 0 { unheld.len() } else { 0 };
        set_aside.extend(unheld.into_iter().filter(|_| scale == 0));

        let (mut places, mut filled) = (vec![Vec::new(); paid.max(scale).max(event.places()).max(1)], 0);
        for group in stored(self, id) {
            let Some(place) = places.get_mut(filled) else { break };
            place.extend(group.iter().filter(|winner| !set_aside.contains(winner)).cloned());
            filled += place.len();
        }
        TypedPodium { places, set_aside }
    }
}

fn stored(pool: &Pool, id: EventId) -> &[Vec<Winner>] {
    pool.happened.results.get(&id).map_or(&[], |result| result.outcome.groups())
}

/// One text for each place, from first, as the result stood when the form was drawn. Boxes that come back
/// untouched change nothing, whatever has happened since.
pub(crate) fn decide_amend(
    pool: &Pool,
    event: &str,
    places: &[String],
    seen: usize,
) -> Result<Fact, Refusal> {
    pool.need_dealt()?;
    let (id, directory) = (pool.find_event(event)?, pool.directory());
    let event = pool.rules().event(id).label.clone();
    let (mut typed, mut count) = (Vec::new(), 0);
    let filled = || places.iter().enumerate().filter(|(_, text)| !text.trim().is_empty());
    let groups = Refusal::all(filled().map(|(_, text)| tied_winners(pool, &directory, id, text)))?;
    for ((at, _), group) in filled().zip(groups) {
        if at > count {
            return Err(Refusal::PlaceMissing { event, place: count + 1 });
        }
        count += group.len();
        typed.push(group);
    }
    if typed.is_empty() {
        return Err(Refusal::NoFinishers);
    }
    let shown = pool.as_of(seen).filter(|shown| shown.is_under_way() && shown.setup == pool.setup);
    let shown = shown.as_deref().unwrap_or(pool);
    let set_aside = shown.podium(&shown.books(), id).set_aside;
    let mut outcome = Outcome::Ranking(merged(stored(shown, id), &set_aside, typed, places.len()));
    if shown.happened.results.get(&id).is_some_and(|old| old.by != By::Matches && old.outcome == outcome) {
        let Some(present) = pool.happened.results.get(&id) else { return Ok(Fact::Results(Vec::new())) };
        outcome = present.outcome.clone();
    }
    let complete = (pool.happened.results.get(&id))
        .is_some_and(|old| old.complete && old.outcome.finishers().count() <= outcome.finishers().count());
    Ok(Fact::Results(vec![EventResult { event, outcome, complete, feed: false }]))
}

/// `typed` takes the first `places` standing places of `stored`.
fn merged(
    stored: &[Vec<Winner>],
    set_aside: &[Winner],
    typed: Vec<Vec<Winner>>,
    places: usize,
) -> Vec<Vec<Winner>> {
    let named: HashSet<Winner> = typed.iter().flatten().cloned().collect();
    let standing = stored.iter().map(|group| group.iter().filter(|winner| !set_aside.contains(winner)));
    let mut standing = standing.map(|group| group.collect::<HashSet<_>>()).filter(|group| !group.is_empty());
    let keeps_spares =
        named.len() >= places && typed.iter().all(|tied| standing.next() == Some(tied.iter().collect()));
    let (mut typed, mut groups, mut spares) = (typed.into_iter().peekable(), Vec::new(), Vec::new());
    // How many standing finishers are ahead, in what is stored and in what is typed.
    let (mut ahead, mut placed) = (0, 0);
    for group in stored {
        let standing = group.iter().filter(|winner| !set_aside.contains(winner)).count();
        let mut kept: Vec<Winner> = group.iter().filter(|winner| !named.contains(winner)).cloned().collect();
        if ahead >= places {
            kept.retain(|winner| keeps_spares || set_aside.contains(winner));
            spares.push(kept);
            continue;
        }
        kept.retain(|winner| set_aside.contains(winner));
        while let Some(next) = typed.next_if(|_| placed < ahead) {
            placed += next.len();
            groups.push(next);
        }
        // Someone who was struck out of a tie stays tied with whoever has that place now.
        if let Some(next) = typed.next_if(|_| standing > 0 && placed == ahead) {
            placed += next.len();
            kept.extend(next);
        }
        groups.push(kept);
        ahead += standing;
    }
    groups.extend(typed.chain(spares));
    groups.retain(|group| !group.is_empty());
    groups.iter_mut().for_each(|group| group.sort());
    groups
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::EntrantId;

    /// Each word is a place, and each letter a finisher.
    fn groups(text: &str) -> Vec<Vec<Winner>> {
        let tied =
            |word: &str| word.bytes().map(|letter| Winner::Entrant(EntrantId(letter.into()))).collect();
        text.split_whitespace().map(tied).collect()
    }

    #[test]
    fn what_the_boxes_do_not_show_keeps_its_position() {
        for (stored, set_aside, typed, expected) in [
            ("", "", "AB C", "AB C"),
            ("A B C", "A", "B C D", "A B C D"),
            ("A B C", "B", "Z C D", "Z B C D"),
            ("A B C", "C", "A B D", "A B C D"),
            ("A B C", "A B", "C D E", "A B C D E"),
            ("AB C", "A", "B C D", "AB C D"),
            ("A B C D E", "", "A B C", "A B C D E"),
            ("A B C D E", "", "A Z C", "A Z C"),
            ("A B C D E", "", "A D C", "A D C"),
            ("A B C D E", "", "AB C", "AB C"),
            ("A B C D E", "D", "A B Z", "A B Z D"),
            ("A B C D E", "", "A B", "A B"),
            ("A B C", "A", "B A C", "B A C"),
        ] {
            let result = merged(&groups(stored), &groups(set_aside).concat(), groups(typed), 3);
            assert_eq!(result, groups(expected), "{typed} over {stored} without {set_aside}");
        }
    }
}
