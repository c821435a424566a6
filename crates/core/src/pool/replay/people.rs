//! Applies who comes, who goes, and what they are called.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::draw::{PlayerId, tier_by_odds};
use crate::limits;
use crate::name::Name;
use crate::pool::people::further_seats;
use crate::pool::setup::check_player;
use crate::pool::{Former, Joining, Party, PersonKey, Phase, Pool, Refusal, Setup};

impl Pool {
    pub(super) fn apply_join(&mut self, person: &Name, seats: usize) -> Result<(), Refusal> {
        self.need_open()?;
        self.add_seat(person)?;
        for seat in further_seats(person, seats)? {
            self.add_seat(&seat)?;
            Arc::make_mut(&mut self.setup).people.seats.insert(seat, person.clone());
        }
        Arc::make_mut(&mut self.setup).people.joining.get_or_insert_default();
        Ok(self.rules().check_stakes(self.setup.players.len())?)
    }

    /// It costs the same in a pool of any size, since every join is replayed on every load.
    pub(super) fn add_seat(&mut self, name: &Name) -> Result<PlayerId, Refusal> {
        let (id, key) = (PlayerId(self.setup.players.len()), self.key_for_newcomer(name));
        check_player(name)?;
        if id.0 >= limits::PLAYERS {
            return Err(Refusal::PlayersOverLimit { limit: limits::PLAYERS });
        }
        if let Some(cap) = self.joining().cap.filter(|cap| id.0 >= *cap) {
            return Err(Refusal::PoolFull { cap });
        }
        if let Some(first) = Arc::make_mut(&mut self.player_ids).insert(name.caseless(), id) {
            return Err(Refusal::DuplicatePlayer { first: self.player(first).clone(), second: name.clone() });
        }
        Arc::make_mut(&mut self.setup).players.push(name.clone());
        Arc::make_mut(&mut self.person_keys).push(key);

        Ok(id)
    }

    fn key_for_newcomer(&mut self, name: &Name) -> PersonKey {
        self.take_back(name).unwrap_or_else(|| PersonKey(self.next_entry(), name.clone()))
    }

    /// Whoever has money in the pool keeps their account. So does anyone who is left out at the deadline.
    pub(super) fn apply_leave(&mut self, seats: &[Name], was_left_out: bool) -> Result<(), Refusal> {
        self.need_open()?;
        let leaving: Option<Vec<PlayerId>> = seats.iter().map(|seat| self.player_id(seat)).collect();
        let mut stays = vec![true; self.setup.players.len()];
        leaving.ok_or(Refusal::ImpossibleFact)?.into_iter().for_each(|seat| stays[seat.0] = false);
        let mut setup = Setup::clone(&self.setup);
        setup.players =
            self.players().filter(|seat| stays[seat.0]).map(|seat| self.player(seat).clone()).collect();
        setup.drop_loose_seats();
        setup.people.joining.get_or_insert_default();
        setup.rules.banker.take_if(|_| self.banker().is_some_and(|banker| !stays[banker.0]));
        let is_leaving = |party: &Party| self.account(party).is_some_and(|at| stays.get(at) == Some(&false));
        let with_money: HashSet<usize> =
            self.with_money(is_leaving).filter_map(|party| self.account(party)).collect();
        for person in self.people().filter(|person| !stays[person.0]).collect::<Vec<_>>() {
            let (name, key) = (self.player(person).clone(), self.person_key(person).clone());
            let has_money = with_money.contains(&person.0);
            if has_money || was_left_out {
                self.add_former(Former { name, key, was_left_out, has_money });
            }
        }
        self.edit(&Arc::new(setup), None)
    }

    /// Their seats, picks, payments and link all follow them.
    pub(super) fn apply_new_name(&mut self, old: &Name, new: &Name) -> Result<(), Refusal> {
        self.need_open()?;
        let person =
            self.player_id(old).filter(|id| self.person(*id) == *id).ok_or(Refusal::ImpossibleFact)?;
        let (seats, mut setup) = (self.seats(person), Setup::clone(&self.setup));
        let names = [new.clone()].into_iter().chain(further_seats(new, seats.len())?);
        setup.people.seats.retain(|_, whose| whose != old);
        for (seat, name) in seats.into_iter().zip(names) {
            setup.people.seats.extend((seat != person).then(|| (name.clone(), new.clone())));
            setup.players[seat.0] = name;
        }
        if self.banker() == Some(person) {
            setup.rules.banker = Some(new.clone());
        }
        let keys = self.person_keys.clone();
        self.set_up(Arc::new(setup))?;
        self.person_keys = keys;
        let is_old =
            |party: &&mut Party| matches!(party, Party::Player(name) if name.caseless() == old.caseless());
        let paid = self.payments.iter_mut().map(|paid| &mut paid.payment);
        let claimed = self.claims.iter_mut().map(|claim| &mut claim.payment);
        for payment in
            paid.chain(claimed).chain(self.carried.iter_mut().flat_map(|carried| &mut carried.debts))
        {
            for party in [&mut payment.from, &mut payment.to].into_iter().filter(is_old) {
                *party = Party::Player(new.clone());
            }
        }
        Ok(())
    }

    pub(super) fn apply_joining(&mut self, joining: Joining) -> Result<(), Refusal> {
        self.need_open()?;
        joining.check(self.setup.players.len())?;
        Arc::make_mut(&mut self.setup).people.joining = Some(joining);
        Ok(())
    }

    /// Whoever is still listed is the same person.
    pub(super) fn keys_under(&mut self, setup: &Setup) -> Vec<PersonKey> {
        let keys = self.person_keys.clone();
        let old: HashMap<String, &PersonKey> =
            self.setup.players.iter().map(Name::caseless).zip(keys.iter()).collect();
        let key = |player: &Name| {
            old.get(&player.caseless()).map_or_else(|| self.key_for_newcomer(player), |key| (*key).clone())
        };
        setup.players.iter().map(key).collect()
    }

    /// Tiers that come from odds are as wide as the table, so they move until the ticket is frozen.
    pub(super) fn retier(&mut self) {
        if self.phase() == Phase::Open && self.setup.has_odds() {
            let setup = Arc::make_mut(&mut self.setup);
            tier_by_odds(Arc::<Vec<_>>::make_mut(&mut setup.entrants), setup.players.len().max(1));
            self.happened.lineup.entrants = setup.entrants.clone();
        }
    }
}
