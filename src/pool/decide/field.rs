//! What happens to entrants: abandons, disqualifications, substitutes, new names and swaps.

use std::collections::BTreeSet;

use crate::draw::{Bib, EntrantId};
use crate::name::Name;
use crate::pool::list_edits::{members, one_entrant};
use crate::pool::names::{Found, Mention, Prefer};
use crate::pool::rows::Row;
use crate::pool::{Fact, Pool, Refusal, Side};

impl Pool {
    fn find(&self, text: &str) -> Result<Found, Refusal> {
        self.need_dealt()?;
        Ok(self.directory().find(&Mention::typed(text), Prefer::Entrant)?)
    }

    /// Marks entrants or whole teams as out, or as back in.
    pub fn decide_out(&self, typed: &[String], rows: &[Row], out: bool) -> Result<Fact, Refusal> {
        self.need_dealt()?;
        let directory = self.directory();
        let mut entrants: BTreeSet<EntrantId> = BTreeSet::new();
        let mut add = |who: &Mention| -> Result<(), Refusal> {
            entrants.extend(members(&self.field.entrants, &directory.find(who, Prefer::Entrant)?));
            Ok(())
        };
        typed.iter().try_for_each(|text| add(&Mention::typed(text)))?;
        Refusal::each_row(rows, |row| row.line, |row| add(&row.who))?;
        let entrants = entrants.into_iter().collect();
        Ok(if out { Fact::Out(entrants) } else { Fact::BackIn(entrants) })
    }

    /// With no events, from all of them.
    pub fn decide_disqualification(&self, who: &str, events: &[String]) -> Result<Fact, Refusal> {
        let label = |text: &String| Ok(self.rules().event(self.find_event(text)?).label.clone());
        let events = events.iter().map(label).collect::<Result<_, Refusal>>()?;
        Ok(Fact::Disqualified { who: self.find(who)?.into(), events })
    }

    /// The substitute keeps the number unless given another.
    pub fn decide_substitute(&self, old: &str, new: &str, number: Option<Bib>) -> Result<Fact, Refusal> {
        let entrant = one_entrant(self.find(old)?)?;
        let (number, name) = match (new.trim().parse(), &self.entrant(entrant).name) {
            (Ok(bib), None) => (Some(bib), None),
            _ => (number.or(self.entrant(entrant).number), Some(self.new_name(entrant, new)?)),
        };
        Ok(Fact::Substituted { entrant, number, name })
    }

    pub fn decide_rename(&self, old: &str, new: &str) -> Result<Fact, Refusal> {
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
    pub fn decide_swap(&self, [one, other]: [(&str, Option<&str>); 2]) -> Result<Fact, Refusal> {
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

    pub fn decide_abandon(&self, reason: &str) -> Result<Fact, Refusal> {
        self.need_dealt()?;
        Ok(Fact::Abandoned { reason: Name::parse(reason).map_err(Refusal::of_reason)? })
    }
}
