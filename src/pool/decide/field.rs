//! What happens to entrants: abandons, disqualifications, substitutes, new names and swaps.

use std::collections::HashSet;

use crate::draw::{Bib, Entrant, EntrantId};
use crate::name::Name;
use crate::pool::list_edits::one_entrant;
use crate::pool::names::{Directory, Found, Mention, Prefer};
use crate::pool::rows::Row;
use crate::pool::rules::EventId;
use crate::pool::{Fact, Pool, Refusal, Side, Winner};

impl Pool {
    fn find(&self, text: &str) -> Result<Found, Refusal> {
        self.need_dealt()?;
        self.find_in(&self.directory(), &Mention::typed(text))
    }

    fn find_in(&self, directory: &Directory, who: &Mention) -> Result<Found, Refusal> {
        Ok(match who.name.as_deref().and_then(|text| self.meant(text)) {
            Some(Winner::Entrant(id)) => Found::Entrant(*id),
            Some(Winner::Team(team)) => Found::Team(team.clone()),
            Some(Winner::Outsider(_)) | None => directory.find(who, Prefer::Entrant)?,
        })
    }

    /// Marks entrants or whole teams as out, from a stage or else from the first with no result.
    pub(in crate::pool) fn decide_out(
        &self,
        typed: &[String],
        rows: &[Row],
        from: Option<&str>,
    ) -> Result<Fact, Refusal> {
        let mut entrants = self.named_entrants(typed, rows)?;
        let rules = self.rules();
        let first = match from {
            Some(text) => match self.find_event(text).map_err(|_| self.unknown_stage(text))? {
                id if rules.event(id).daily => rules.stage_of(id),
                id => Some(id),
            },
            None if rules.picks.is_none() && rules.table.is_none() || rules.is_cup() => {
                return Ok(Fact::Out(entrants));
            }
            // A day's list of abandons repeats the earlier ones, whose stages must not move.
            None => {
                entrants.retain(|id| !self.field.out.contains(id));
                self.first_to_come()
            }
        };
        Ok(Fact::OutFrom { entrants, from: first.map(|id| rules.event(id).label.clone()) })
    }

    pub(in crate::pool) fn decide_back_in(&self, typed: &[String], rows: &[Row]) -> Result<Fact, Refusal> {
        self.named_entrants(typed, rows).map(Fact::BackIn)
    }

    fn named_entrants(&self, typed: &[String], rows: &[Row]) -> Result<Vec<EntrantId>, Refusal> {
        self.need_dealt()?;
        let directory = self.directory();
        let (mut named, mut teams) = (HashSet::new(), HashSet::new());
        let mut add = |who: &Mention| -> Result<(), Refusal> {
            match self.find_in(&directory, who)? {
                Found::Entrant(id) => named.insert(id),
                Found::Team(team) => teams.insert(team),
            };
            Ok(())
        };
        typed.iter().try_for_each(|text| add(&Mention::typed(text)))?;
        Refusal::each_row(rows, |row| row.line, |row| add(&row.who))?;
        let in_team =
            |id: &EntrantId| self.entrant(*id).team.as_ref().is_some_and(|team| teams.contains(team));
        let listed = (0..self.field.entrants.len()).map(EntrantId);
        Ok(listed.filter(|id| named.contains(id) || in_team(id)).collect())
    }

    /// With no events, from all of them.
    pub(in crate::pool) fn decide_disqualification(
        &self,
        who: &str,
        events: &[String],
    ) -> Result<Fact, Refusal> {
        let mut events: Vec<EventId> =
            events.iter().map(|text| self.find_event(text)).collect::<Result<_, _>>()?;
        let (who, former): (Winner, Option<&Entrant>) = match self.find(who) {
            Ok(found) => (found.into(), None),
            Err(fault) => {
                let (place, former) = self.find_replaced(&Mention::typed(who)).ok_or(fault)?;
                (Winner::Entrant(place), Some(former))
            }
        };
        // A substitute and the one they replaced share a place on the list, but not their results.
        let is_theirs = |event: &EventId| self.field.predecessor(&who, *event) == former;
        if former.is_some() && events.is_empty() {
            events.extend(self.results.keys().copied().filter(is_theirs));
        }
        let other = events.iter().find(|event| !is_theirs(event));
        let old = former.filter(|_| events.is_empty() || other.is_some());
        if let Some(old) = old.or_else(|| self.field.predecessor(&who, *other?)) {
            return Err(Refusal::WasReplaced { old: old.to_string(), new: self.label(&who) });
        }
        let events = events.into_iter().map(|id| self.rules().event(id).label.clone()).collect();
        Ok(Fact::Disqualified { who, events })
    }

    /// Someone who gave way to a substitute, and the place that they had on the list.
    pub(super) fn find_replaced(&self, who: &Mention) -> Option<(EntrantId, &Entrant)> {
        let replaced: Vec<Entrant> = self.field.replaced.iter().map(|(_, old)| old.clone()).collect();
        let Ok(Found::Entrant(found)) = Directory::new(&replaced).find(who, Prefer::Entrant) else {
            return None;
        };
        self.field.replaced.get(found.0).map(|(place, old)| (*place, old))
    }

    /// The substitute keeps the number unless given another.
    pub(in crate::pool) fn decide_substitute(
        &self,
        old: &str,
        new: &str,
        number: Option<Bib>,
    ) -> Result<Fact, Refusal> {
        let entrant = one_entrant(self.find(old)?)?;
        let (number, name) = match (new.trim().parse(), &self.entrant(entrant).name) {
            (Ok(bib), None) => (Some(bib), None),
            _ => (number.or(self.entrant(entrant).number), Some(self.new_name(entrant, new)?)),
        };
        Ok(Fact::Substituted { entrant, number, name })
    }

    pub(in crate::pool) fn decide_rename(&self, old: &str, new: &str) -> Result<Fact, Refusal> {
        let entrant = one_entrant(self.find(old)?)?;
        Ok(Fact::Renamed { entrant, name: self.new_name(entrant, new)? })
    }

    fn new_name(&self, entrant: EntrantId, text: &str) -> Result<Name, Refusal> {
        let name = Name::parse(text)?;
        let caseless = Some(name.caseless());
        let mut others = self.field.entrants.iter().enumerate().filter(|(id, _)| *id != entrant.0);
        match others.find(|(_, other)| other.name.as_ref().map(Name::caseless) == caseless) {
            Some((_, other)) => Err(Refusal::AlreadyListed { entrant: other.to_string() }),
            None => Ok(name),
        }
    }

    /// Each side is an entrant and, where several players share it, the one who gives it up.
    pub(in crate::pool) fn decide_swap(
        &self,
        [one, other]: [(&str, Option<&str>); 2],
    ) -> Result<Fact, Refusal> {
        if !self.rules().allows_swaps() {
            return Err(Refusal::SwapsForbidden);
        }
        let side = |(who, player): (&str, Option<&str>)| -> Result<Side, Refusal> {
            let entrant = one_entrant(self.find(who)?)?;
            let label = self.entrant(entrant).to_string();
            let player = match (player, self.holders(entrant)) {
                (Some(player), _) => self.find_player(player)?,
                (None, [holder]) => *holder,
                (None, []) => return Err(Refusal::NotHeld { entrant: label }),
                (None, holders) => {
                    let holders = holders.iter().map(|holder| self.player(*holder).clone()).collect();
                    return Err(Refusal::SharedSwap { entrant: label, holders });
                }
            };
            Ok(Side { player: self.player(player).clone(), entrant })
        };
        Ok(Fact::Swapped([side(one)?, side(other)?]))
    }

    pub(in crate::pool) fn decide_abandon(&self, reason: &str) -> Result<Fact, Refusal> {
        self.need_dealt()?;
        Ok(Fact::Abandoned { reason: Name::parse(reason).map_err(Refusal::of_reason)? })
    }
}
