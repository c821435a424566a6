//! Why a pool will not take a fact.

use serde::Serialize;

use super::ChoiceError;
use super::cup::CupError;
use super::names::LookupError;
use super::rules::RulesError;
use crate::draw::{BeaconError, NumbersError};
use crate::games::squads::SquadError;
use crate::games::strokes::StrokesError;
use crate::money::{AmountError, Money};
use crate::name::{Name, NameError};

/// The most faults that are reported at once.
const LISTED: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, derive_more::From)]
#[serde(tag = "problem", rename_all = "kebab-case")]
pub enum Refusal {
    TooFewPlayers {
        count: usize,
    },
    PlayersOverLimit {
        limit: usize,
    },
    DuplicatePlayer {
        first: Name,
        second: Name,
    },
    ReservedName {
        name: Name,
    },
    UnknownPlayer {
        text: String,
        candidates: Vec<Name>,
    },
    BankerNotPlaying {
        name: Name,
    },
    EntrantsOverLimit {
        limit: usize,
    },
    NothingToDeal,
    AlreadyListed {
        entrant: String,
    },
    BadTierChange {
        text: String,
    },
    TeamNotEntrant {
        team: Name,
    },
    HasPayments {
        party: String,
    },
    CurrencyHasPayments,

    AlreadyLocked,
    AlreadyDealt,
    NotDealt,
    NotLocked,
    BadWait {
        text: String,
    },
    NeedsBeacon {
        round: u64,
    },
    NeedsNumbers {
        source: Name,
    },
    NeedsLock,
    CommitmentDiffers,
    UnlockAfterResult,
    NeedsReason,
    EmptyHand {
        player: Name,
    },
    DrawnTwice {
        entrant: String,
    },
    NotInHat {
        entrant: String,
    },

    SitsOut {
        name: Name,
    },
    NameTaken {
        name: Name,
    },
    BadSeats {
        most: usize,
    },
    BadCap {
        most: usize,
    },
    OverCap {
        cap: usize,
        seats: usize,
    },
    PoolFull {
        cap: usize,
    },
    FewSeatsLeft {
        left: usize,
    },
    BankerLeaves {
        name: Name,
    },
    BadDeadline {
        text: String,
    },
    DeadlineInPast,
    DeadlinePassed,
    DeadlineNotDue,
    NoLongerPlaying,
    NotYours,
    NotOwedToYou,
    /// Only a form is ever asked a question, and it shows this one.
    Unconfirmed,
    FormOutOfDate {
        entry: usize,
    },
    IdempotencyKeyReused {
        entry: usize,
    },
    TitleDiffers,
    HoldsCarriedDebts {
        title: Name,
    },
    ListChanged,
    NoSuchClaim {
        entry: usize,
    },
    ClaimWaiting {
        party: String,
    },
    CarryBeforeEnd {
        unwon: Money,
    },
    TiersFollowOdds,
    TiersMoveUnderPicks,

    HandsArePicked,
    HandsAreDealt,
    AlreadyClosed,
    NotClosed,
    TooFewSquads,
    PicksMissing {
        players: Vec<Name>,
        more: usize,
    },
    PicksTwice {
        player: Name,
    },
    PlayerAlike {
        text: Name,
        player: Name,
    },
    WrongPicks {
        faults: Vec<Refusal>,
    },
    WrongPick {
        player: Name,
        cause: Box<Refusal>,
    },

    UnknownStage {
        text: String,
        candidates: Vec<String>,
    },
    UnknownEvent {
        text: String,
        candidates: Vec<String>,
    },
    OtherDay {
        text: String,
        stage: Name,
    },
    TwoBlocks {
        event: Name,
    },
    NoFinishers,
    PlacedTwice {
        who: String,
    },
    TieTooLarge {
        limit: usize,
    },
    LevelScores {
        names: Vec<String>,
        place: u32,
    },
    MayShareAPlace {
        place: u32,
    },
    PlaceMissing {
        event: Name,
        place: usize,
    },
    TableOfTeams {
        event: Name,
        team: Name,
    },
    VoidWithFinishers {
        event: Name,
    },
    WordsOfOneName {
        text: String,
    },
    BibOrTeam {
        text: String,
        entrant: String,
    },
    WasReplaced {
        old: String,
        new: String,
    },
    RaceAbandoned,
    RefusedRows {
        rows: Vec<Refusal>,
        unread: usize,
    },
    RefusedRow {
        line: usize,
        cause: Box<Refusal>,
    },

    Several {
        faults: Vec<Refusal>,
    },
    BadAnswer {
        text: String,
        cause: Box<Refusal>,
    },
    CannotLeaveOut {
        text: String,
    },
    NoReserveLeft {
        text: String,
    },

    SwapsForbidden,
    NotHeld {
        entrant: String,
    },
    SharedSwap {
        entrant: String,
        holders: Vec<Name>,
    },
    DoesNotHold {
        player: Name,
        entrant: String,
    },
    AlreadyHolds {
        player: Name,
        entrant: String,
    },

    ZeroPayment,
    PaysSelf {
        party: String,
    },
    NoSuchAccount {
        party: String,
    },
    NoBuyIn,
    PaymentsTooLarge {
        limit: Money,
    },

    NothingToUndo,
    NoSuchEntry {
        entry: usize,
    },
    AlreadyUndone {
        entry: usize,
    },
    CannotUndo {
        entry: usize,
    },
    UndoBreaks {
        entry: usize,
        later: usize,
    },
    /// Only an edited record or database holds such a fact.
    ImpossibleFact,

    #[serde(untagged)]
    #[from]
    Squad(SquadError),
    #[serde(untagged)]
    #[from]
    Cup(CupError),
    #[serde(untagged)]
    #[from]
    Strokes(StrokesError),
    #[serde(untagged)]
    #[from]
    Choice(ChoiceError),
    #[serde(untagged)]
    #[from]
    Lookup(LookupError),
    #[serde(untagged)]
    #[from]
    Rules(RulesError),
    #[serde(untagged)]
    #[from]
    Amount(AmountError),
    #[serde(untagged)]
    #[from]
    Name(NameError),
    #[serde(untagged)]
    #[from]
    Beacon(BeaconError),
    #[serde(untagged)]
    #[from]
    Numbers(NumbersError),
}

impl Refusal {
    /// Tries every row of a file, and reports the bad ones together. Suggesting names is slow, so
    /// a file that is wrong throughout is given up on.
    pub(crate) fn each_row<T>(
        rows: impl IntoIterator<Item = T>,
        line: impl Fn(&T) -> usize,
        attempt: impl FnMut(T) -> Result<(), Self>,
    ) -> Result<(), Self> {
        Self::each_row_up_to(LISTED, rows, line, attempt)
    }

    pub(crate) fn each_row_up_to<T>(
        listed: usize,
        rows: impl IntoIterator<Item = T>,
        line: impl Fn(&T) -> usize,
        mut attempt: impl FnMut(T) -> Result<(), Self>,
    ) -> Result<(), Self> {
        let mut rows = rows.into_iter();
        let faults: Vec<Self> = (rows.by_ref())
            .filter_map(|row| {
                Some(Self::RefusedRow { line: line(&row), cause: Box::new(attempt(row).err()?) })
            })
            .take(listed)
            .collect();
        if faults.is_empty() { Ok(()) } else { Err(Self::RefusedRows { rows: faults, unread: rows.count() }) }
    }

    /// Every value, or all that is wrong with them.
    pub(crate) fn all<T>(attempts: impl IntoIterator<Item = Result<T, Self>>) -> Result<Vec<T>, Self> {
        let (mut values, mut faults) = (Vec::new(), Vec::new());
        for attempt in attempts {
            match attempt {
                Ok(value) => values.push(value),
                Err(fault) => faults.extend(fault.parts()),
            }
            if faults.len() >= LISTED {
                break;
            }
        }
        faults.dedup();
        Self::together(faults).map_or(Ok(values), Err)
    }

    pub(crate) fn together(mut faults: Vec<Self>) -> Option<Self> {
        if faults.len() > 1 { Some(Self::Several { faults }) } else { faults.pop() }
    }

    pub(crate) fn parts(self) -> Vec<Self> {
        if let Self::Several { faults } = self { faults } else { vec![self] }
    }

    pub(super) fn of_reason(fault: NameError) -> Self {
        if fault == NameError::BlankName { Self::NeedsReason } else { fault.into() }
    }
}
