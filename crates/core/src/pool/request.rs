//! Everything that can be asked of a pool, whoever asks: a command, a form or the server itself.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::rows::{FeedRows, MatchRow, RankedRow, ResultRow, Row, SquadRow};
use super::{Edit, EntryNumber, Fact, Pool, Refusal};
use crate::draw::{Bib, Entrant, Round};
use crate::games::squads;
use crate::games::sweepstake::{self, LockTo, Opening};
use crate::name::Name;

/// Names, events and amounts are as the sender wrote them. They are matched to the pool only when
/// the request is decided, inside the write's transaction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Edit(Box<Edit>),
    Join {
        name: String,
        seats: usize,
    },
    Leave {
        name: String,
    },
    RenamePerson {
        old: String,
        new: String,
    },
    /// Whatever the organiser chose, now that the time has come. `value` is for a deal at once.
    Deadline {
        value: String,
        latest: Option<Round>,
    },
    /// "I have paid", which counts once it is confirmed.
    Claim {
        from: String,
        to: String,
        amount: String,
    },
    Confirm {
        claim: EntryNumber,
    },
    Decline {
        claim: EntryNumber,
    },
    Pick(SquadRow),
    /// Picks that were ticked, each exactly as the list showed it.
    Squad {
        player: Name,
        picks: Vec<Entrant>,
        reserves: Vec<Entrant>,
        joker: Option<Name>,
    },
    Picks {
        rows: Vec<SquadRow>,
    },
    Close,
    /// `latest` is the newest round that a relay has shown to be public.
    Lock {
        to: LockTo,
        latest: Option<Round>,
    },
    Deal(Opening),
    Unlock {
        reason: String,
    },
    Result {
        event: String,
        places: Vec<String>,
    },
    /// The places that a form showed after `seen` entries, as they were sent back. A place that a tie has taken is empty.
    Amend {
        event: String,
        places: Vec<String>,
        seen: usize,
    },
    Void {
        event: String,
    },
    Ranking {
        event: String,
        rows: Vec<RankedRow>,
    },
    Results {
        rows: Vec<ResultRow>,
    },
    /// A stage and its dailies, under their headings.
    Day {
        stage: String,
        rows: Vec<ResultRow>,
    },
    /// Matches as someone typed them, which get more checks than a file's.
    Scores {
        rows: Vec<MatchRow>,
    },
    Matches {
        rows: Vec<MatchRow>,
    },
    RemoveMatch {
        teams: [String; 2],
        round: Option<String>,
        leg: Option<u8>,
    },
    /// Whatever in it is certain, and is not against the organiser's word.
    Feed(FeedRows),
    /// With no `who`, the text means someone who is not on the list.
    Means {
        text: String,
        who: Option<String>,
    },
    NoMoreFinishers {
        event: String,
    },
    Out {
        who: Vec<String>,
        rows: Vec<Row>,
        from: Option<String>,
    },
    BackIn {
        who: Vec<String>,
        rows: Vec<Row>,
    },
    Disqualify {
        who: String,
        events: Vec<String>,
    },
    Substitute {
        old: String,
        new: String,
        number: Option<Bib>,
    },
    Rename {
        old: String,
        new: String,
    },
    Swap([Giving; 2]),
    Abandon {
        reason: String,
    },
    Pay {
        from: String,
        to: String,
        amount: String,
    },
    PaidIn {
        players: Vec<String>,
    },
    Undo {
        entry: Option<EntryNumber>,
    },
}

/// One side of a swap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Giving {
    pub entrant: String,
    /// Needed only where several players share the entrant.
    pub player: Option<String>,
}

impl Request {
    /// Whether a deadline can refuse it. Such a request counts by when it arrived, however long it then waited.
    pub fn has_deadline(&self) -> bool {
        matches!(
            self,
            Self::Join { .. } | Self::Leave { .. } | Self::Pick(_) | Self::Squad { .. } | Self::Picks { .. }
        )
    }
}

impl Pool {
    /// The fact that grants a request.
    pub fn decide(&self, request: &Request, now: Timestamp) -> Result<Fact, Refusal> {
        match request {
            Request::Edit(edit) => self.decide_edit(edit, now),
            Request::Join { name, seats } => self.decide_join(name, *seats, now),
            Request::Leave { name } => self.decide_leave(self.find_player(name)?),
            Request::RenamePerson { old, new } => self.decide_new_name(old, new),
            Request::Deadline { value, latest } => self.decide_deadline(value, *latest, now),
            Request::Claim { from, to, amount } => self.payment(from, to, amount).map(Fact::Claimed),
            Request::Confirm { claim } => self.decide_confirm(*claim),
            Request::Decline { claim } => self.decide_decline(*claim),
            Request::Pick(row) => self.need_joining(now).and_then(|()| squads::decide_pick(self, row)),
            Request::Squad { player, picks, reserves, joker } => self
                .need_joining(now)
                .and_then(|()| squads::decide_squad(self, player, picks, reserves, joker.as_ref())),
            Request::Picks { rows } => self.need_joining(now).and_then(|()| squads::decide_picks(self, rows)),
            Request::Close if self.has_choices() => self.decide_close(),
            Request::Close => self.decide_end_of_joining(now),
            Request::Lock { to, latest } => sweepstake::decide_lock(self, to.source(now, *latest)?),
            Request::Deal(opening) => sweepstake::decide_deal(self, opening),
            Request::Unlock { reason } => self.decide_unlock(reason),
            Request::Result { event, places } => self.decide_result(event, places),
            Request::Amend { event, places, seen } => self.decide_amend(event, places, *seen),
            Request::Void { event } => self.decide_void(event),
            Request::Ranking { event, rows } => self.decide_table(event, rows),
            Request::Results { rows } => self.decide_results(rows),
            Request::Day { stage, rows } => self.decide_day(stage, rows),
            Request::Scores { rows } => self.decide_scores(rows),
            Request::Matches { rows } => self.decide_matches(rows),
            Request::RemoveMatch { teams, round, leg } => self.decide_removal(teams, round.as_deref(), *leg),
            Request::Feed(rows) => self.sift(rows).map(|(fact, _)| fact),
            Request::Means { text, who } => self.decide_meaning(text, who.as_deref()),
            Request::NoMoreFinishers { event } => self.decide_no_more_finishers(event),
            Request::Out { who, rows, from } => self.decide_out(who, rows, from.as_deref()),
            Request::BackIn { who, rows } => self.decide_back_in(who, rows),
            Request::Disqualify { who, events } => self.decide_disqualification(who, events),
            Request::Substitute { old, new, number } => self.decide_substitute(old, new, *number),
            Request::Rename { old, new } => self.decide_rename(old, new),
            Request::Swap(sides) => sweepstake::decide_swap(
                self,
                sides.each_ref().map(|side| (side.entrant.as_str(), side.player.as_deref())),
            ),
            Request::Abandon { reason } => self.decide_abandon(reason),
            Request::Pay { from, to, amount } => self.decide_payment(from, to, amount),
            Request::PaidIn { players } => self.decide_buy_ins(players),
            Request::Undo { entry } => self.decide_undo(*entry),
        }
    }

    /// The pool after a request, where nothing is stored.
    pub fn granting(self, request: &Request, now: Timestamp) -> Result<Self, Refusal> {
        let fact = self.decide(request, now)?;
        Ok(self.record(fact, now)?.after)
    }
}
