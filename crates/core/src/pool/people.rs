//! People and their seats. A seat has a hand and pays each bet. A person has one account, which is
//! that of their first seat, and that seat has their name.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::joining::Joining;
use super::party::find_player;
use super::{EntryNumber, Former, Party, Pool, Refusal, Setup};
use crate::draw::{PlayerId, field};
use crate::limits;
use crate::name::Name;

/// What a set-up says of its players besides their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct People {
    /// Each further seat, with the person whose it is.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub seats: BTreeMap<Name, Name>,
    /// Present where players come one by one, so that there may be too few for now.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub joining: Option<Joining>,
}

/// Who someone is for as long as they stay, whatever they are renamed: the entry that brought them,
/// and their name in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PersonKey(pub EntryNumber, pub Name);

/// Anyone who has an account and a link: a person who plays, or a [former](super::Former) one.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub name: &'a Name,
    pub key: &'a PersonKey,
    /// Their first seat, if they play.
    pub seat: Option<PlayerId>,
}

impl Member<'_> {
    pub fn party(self) -> Party {
        Party::Player(self.name.clone())
    }
}

impl People {
    pub(super) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    /// Gives each of these people exactly so many seats among `players`, straight after their first.
    pub fn seat(&mut self, players: &mut Vec<Name>, counts: &[(Name, usize)]) -> Result<(), Refusal> {
        let mut wanted: BTreeMap<Name, Vec<Name>> = BTreeMap::new();
        for (person, seats) in counts.iter().filter(|(_, seats)| *seats != 1 || !self.seats.is_empty()) {
            let seat = &players[find_player(players, person)?.0];
            let person = self.seats.get(seat).unwrap_or(seat);
            wanted.insert(person.clone(), further_seats(person, *seats)?);
        }
        if wanted.is_empty() {
            return Ok(());
        }
        players.retain(|seat| !self.seats.get(seat).is_some_and(|person| wanted.contains_key(person)));
        self.seats.retain(|_, person| !wanted.contains_key(person));
        let with_seats = |person: Name| {
            let further = wanted.get(&person).cloned().unwrap_or_default();
            self.seats.extend(further.iter().map(|seat| (seat.clone(), person.clone())));
            [person].into_iter().chain(further)
        };
        *players =
            std::mem::take(players).into_iter().flat_map(with_seats).take(limits::PLAYERS + 1).collect();
        Ok(())
    }

    pub fn ticket_lines(&self) -> impl Iterator<Item = String> {
        self.seats.iter().map(|(seat, person)| format!("seat {}|{}", field(seat), field(person)))
    }
}

/// The names of a person's seats after the first: `Ane (2)`, `Ane (3)`.
pub(super) fn further_seats(person: &Name, seats: usize) -> Result<Vec<Name>, Refusal> {
    if !(1..=limits::SEATS_EACH).contains(&seats) {
        return Err(Refusal::BadSeats { most: limits::SEATS_EACH });
    }
    (2..=seats).map(|seat| Ok(Name::parse(&format!("{person} ({seat})"))?)).collect()
}

impl Setup {
    pub fn seat(&mut self, counts: &[(Name, usize)]) -> Result<(), Refusal> {
        self.people.seat(&mut self.players, counts)
    }

    /// A person leaves with all their seats. A further seat can go alone.
    pub fn remove_player(&mut self, text: &str) -> Result<(), Refusal> {
        self.players.remove(find_player(&self.players, text)?.0);
        self.drop_loose_seats();
        Ok(())
    }

    /// Forgets the seats that are no longer listed, and unlists those whose person is not.
    pub(super) fn drop_loose_seats(&mut self) {
        if self.people.seats.is_empty() {
            return;
        }
        let listed: HashSet<Name> = self.players.iter().cloned().collect();
        let seats = &mut self.people.seats;
        self.players.retain(|seat| seats.get(seat).is_none_or(|person| listed.contains(person)));
        seats.retain(|seat, person| listed.contains(seat) && listed.contains(person));
    }
}

impl Pool {
    /// Each person's first seat.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        self.players().filter(|seat| self.person(*seat) == *seat)
    }

    /// The first seat of whoever has this one.
    pub fn person(&self, seat: PlayerId) -> PlayerId {
        self.setup
            .people
            .seats
            .get(self.player(seat))
            .and_then(|person| self.player_id(person))
            .unwrap_or(seat)
    }

    pub fn seats(&self, person: PlayerId) -> Vec<PlayerId> {
        let further = self.setup.people.seats.iter().filter(|(_, whose)| *whose == self.player(person));
        let mut seats: Vec<PlayerId> =
            further.filter_map(|(seat, _)| self.player_id(seat)).chain([person]).collect();
        seats.sort_unstable_by_key(|seat| (*seat != person, *seat));
        seats
    }

    pub fn find_person(&self, text: &str) -> Result<PlayerId, Refusal> {
        self.find_player(text).map(|seat| self.person(seat))
    }

    pub fn person_key(&self, person: PlayerId) -> &PersonKey {
        &self.person_keys[person.0]
    }

    pub fn members(&self) -> impl Iterator<Item = Member<'_>> {
        self.people().map(|person| self.seated(person)).chain(self.former().iter().map(Former::member))
    }

    fn seated(&self, person: PlayerId) -> Member<'_> {
        Member { name: self.player(person), key: self.person_key(person), seat: Some(person) }
    }

    /// The one with this name, or whose seat has it.
    pub fn member_called(&self, name: &Name) -> Option<Member<'_>> {
        let seated = self.player_called(name).map(|seat| self.seated(self.person(seat)));
        seated.or_else(|| self.former_called(name).map(Former::member))
    }

    pub fn find_member(&self, text: &str) -> Result<Member<'_>, Refusal> {
        self.member_called(&Name::sought(text)?).map_or_else(|| Ok(self.seated(self.find_person(text)?)), Ok)
    }

    pub fn member_with(&self, key: &PersonKey) -> Option<Member<'_>> {
        self.members().find(|member| member.key == key)
    }

    /// None once they have left.
    pub fn person_with(&self, key: &PersonKey) -> Option<PlayerId> {
        self.people().find(|person| self.person_key(*person) == key)
    }
}

impl Former {
    fn member(&self) -> Member<'_> {
        Member { name: &self.name, key: &self.key, seat: None }
    }
}
