//! The facts that a pool stores. Their JSON is the format of the database and of a record.

use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::cup::{CupRound, Match};
use super::{Appearance, Joining, Outcome, Party, Setup, SlotChoices, Winner};
use crate::draw::{Bib, EntrantId, Source};
use crate::games::strokes::Scoresheet;
use crate::money::{Amount, Planner};
use crate::name::Name;

/// An entry's place in its pool's history, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntryNumber(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub number: EntryNumber,
    pub at: Timestamp,
    pub fact: Fact,
    /// None for the server's own entries, and for those of versions 1 and 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by: Option<Author>,
}

/// Who made an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Author {
    Organiser,
    /// With a link that only they were given.
    Person(Name),
    /// With the link that the organiser hands to that person, and so can use too.
    HandedLink(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Fact {
    Created(Arc<Setup>),
    Edited(Arc<Setup>),
    /// An edit that must say who is who: each old entrant's position in the new list, and the people
    /// whom it renames.
    Relisted {
        setup: Arc<Setup>,
        places: Vec<Option<EntrantId>>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        renamed: Vec<(Name, Name)>,
    },
    Picked(Vec<Picked>),
    /// The picks become the hands. At a deadline, the seats that have none are dropped first.
    Closed {
        commitment: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        without: Vec<Name>,
    },
    /// Slots close, or are told again because a deadline has moved or a choice was still on its way.
    Revealed {
        slots: Vec<SlotChoices>,
        commitment: String,
    },
    /// Someone other than the players themselves saved `open` of their predictions, which are in no entry, or
    /// entered some after the close.
    Predicted {
        newcomers: Vec<Name>,
        players: Vec<Name>,
        open: usize,
        late: Vec<SlotChoices>,
        commitment: Option<String>,
    },
    /// With no right answer, the question is void.
    Answered {
        question: Name,
        right: Vec<Name>,
    },
    Joined {
        person: Name,
        seats: usize,
    },
    /// A person takes their further seats with them.
    Left(Vec<Name>),
    PersonRenamed {
        old: Name,
        new: Name,
    },
    Joining(Joining),
    Appearance(Appearance),
    /// These people were given new links. The links themselves are in no entry.
    Relinked(Vec<Name>),
    /// How to pay a person, the pot or the charity was changed. The details are in no entry.
    PayDetails(Party),
    Locked {
        source: Source,
        commitment: String,
    },
    Dealt {
        commitment: String,
        randomness: Randomness,
    },
    Unlocked {
        reason: Name,
    },
    Results(Vec<EventResult>),
    Matches(Matches),
    Leaderboard(Scoresheet),
    /// The organiser's answer about a name, which holds wherever that text comes again.
    Named {
        text: Name,
        who: Winner,
        /// The matches that a feed gave to whomever the text meant before.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        withdrawn: Vec<Match>,
    },
    /// The organiser's answer about a round's name. With no round, its matches are not in the pool.
    RoundNamed {
        text: Name,
        round: Option<CupRound>,
    },
    /// `plan` names the first payment made under the same settlement, if this is one of its lines.
    Paid {
        payments: Vec<Payment>,
        plan: Option<EntryNumber>,
        /// What made that settlement.
        #[serde(default, skip_serializing_if = "Planner::is_first")]
        planner: Planner,
    },
    /// Its payer says that it was made. It counts once it is recorded as paid.
    Claimed(Payment),
    Declined(Payment),
    CarriedIn(Carry),
    CarriedOut(Carry),
    /// Entrants who abandoned or were knocked out.
    Out(Vec<EntrantId>),
    /// The same, where points depend on the first event that they miss. With none, they miss none.
    OutFrom {
        entrants: Vec<EntrantId>,
        from: Option<Name>,
    },
    BackIn(Vec<EntrantId>),
    /// With no events, from all of them.
    Disqualified {
        who: Winner,
        events: Vec<Name>,
    },
    Substituted {
        entrant: EntrantId,
        number: Option<Bib>,
        name: Option<Name>,
    },
    Renamed {
        entrant: EntrantId,
        name: Name,
    },
    Swapped([Side; 2]),
    Abandoned {
        reason: Name,
    },
    Undone(EntryNumber),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Randomness {
    /// From the organiser's machine, or public numbers.
    Value(String),
    /// A drand round's.
    Signature(String),
    /// What each player drew from a real hat, in the order of the players.
    Hat(Vec<Vec<EntrantId>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EventResult {
    pub event: Name,
    pub outcome: Outcome,
    /// Nobody else finished, so any places that are left stay empty.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub complete: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub feed: bool,
}

/// Each match replaces what was known of it. Those with an open place replace all such in their round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matches {
    pub matches: Vec<Match>,
    /// Those that should never have been there.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed: Vec<Match>,
    /// Present where they came from a feed: the rounds in which others of its matches wait.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feed: Option<Vec<CupRound>>,
}

/// One player's picks, which replace any earlier ones. A new name is a new player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Picked {
    pub player: Name,
    /// Reserves last. Left out of whatever is shown or exported before the close.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub entrants: Vec<EntrantId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub joker: Option<Name>,
    /// Whether there are picks that this copy leaves out. A record does not say so, and a pool that is
    /// restored from one needs them again.
    #[serde(skip)]
    pub sealed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Payment {
    pub from: Party,
    pub to: Party,
    pub amount: Amount,
}

/// What was still owed when a group played again, and the other of the two pools.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carry {
    pub pool: Name,
    pub title: Name,
    pub debts: Vec<Payment>,
}

/// What one player gives in a swap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    pub player: Name,
    pub entrant: EntrantId,
}
