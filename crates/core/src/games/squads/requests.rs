//! Picks as they were typed, ticked or read from a file.

use std::collections::{HashMap, HashSet};

use super::{Picks, Squad, SquadError};
use crate::draw::{Entrant, EntrantId};
use crate::name::Name;
use crate::pool::names::{Directory, Mention, Prefer, fold};
use crate::pool::relisting::{identity, positions};
use crate::pool::rows::SquadRow;
use crate::pool::rules::EventFinder;
use crate::pool::{Fact, PickStatus, Picked, Pool, Refusal, check_player, one_entrant};

/// The most players whose faults are listed at once.
const LISTED: usize = 500;

/// Reads many squads against one list. Most of them name the same few riders.
struct Matcher<'a> {
    pool: &'a Pool,
    picks: &'a Picks,
    directory: Directory<'a>,
    events: EventFinder,
    found: HashMap<&'a Mention, Result<EntrantId, Refusal>>,
    /// The players so far, without their accents.
    folded: HashMap<String, &'a Name>,
    named: HashSet<String>,
}

pub(crate) fn decide_pick(pool: &Pool, row: &SquadRow) -> Result<Fact, Refusal> {
    Ok(Fact::Picked(vec![Matcher::new(pool)?.picked(row)?]))
}

/// A whole file, or none of it.
pub(crate) fn decide_picks(pool: &Pool, rows: &[SquadRow]) -> Result<Fact, Refusal> {
    let (mut matcher, mut picks) = (Matcher::new(pool)?, Vec::with_capacity(rows.len()));
    Refusal::each_row_up_to(
        LISTED,
        rows,
        |row| row.line,
        |row| matcher.picked(row).map(|picked| picks.push(picked)),
    )?;
    Ok(Fact::Picked(picks))
}

pub(crate) fn decide_squad(
    pool: &Pool,
    player: &Name,
    picks: &[Entrant],
    reserves: &[Entrant],
    joker: Option<&Name>,
) -> Result<Fact, Refusal> {
    let count = super::rules_of(pool)?.count;
    if picks.len() != count {
        return Err(SquadError::ScorersNotCount { given: picks.len(), count }.into());
    }
    let listed = positions(&pool.setup.entrants);
    let ids = picks.iter().chain(reserves).map(|entrant| listed.get(&identity(entrant)).copied());
    let entrants = ids.collect::<Option<_>>().ok_or(Refusal::ListChanged)?;
    Ok(Fact::Picked(vec![Picked { player: player.clone(), entrants, joker: joker.cloned(), sealed: false }]))
}

impl<'a> Matcher<'a> {
    fn new(pool: &'a Pool) -> Result<Self, Refusal> {
        let picks = super::rules_of(pool)?;
        pool.need_open()?;
        let players = pool.setup.players.iter();
        Ok(Self {
            pool,
            picks,
            directory: pool.directory(),
            events: EventFinder::new(pool.rules()),
            found: HashMap::new(),
            folded: players.map(|player| (fold(player), player)).filter(|(key, _)| !key.is_empty()).collect(),
            named: HashSet::new(),
        })
    }

    /// Everything that is wrong with one player's picks is said together.
    fn picked(&mut self, row: &'a SquadRow) -> Result<Picked, Refusal> {
        let (player, mut faults, mut squad) = (self.player(&row.player)?, Vec::new(), Squad::default());
        let mut left_out = Vec::new();
        for who in row.picks.iter().chain(&row.reserves) {
            let find = || one_entrant(self.directory.find(who, Prefer::Entrant)?);
            match self.found.entry(who).or_insert_with(find) {
                Ok(id) => squad.entrants.push(*id),
                Err(Refusal::Lookup(fault))
                    if let Some(text) = self.pool.happened.lineup.meanings.left_out(fault) =>
                {
                    left_out.push(text)
                }
                Err(fault) => faults.push(fault.clone()),
            }
        }
        // A reserve moves up for a pick that the sender leaves out, as for one who leaves the list.
        if squad.entrants.len() + faults.len() < self.picks.count {
            faults.extend(left_out.into_iter().map(|text| Refusal::NoReserveLeft { text }));
        }
        let is_whole = faults.is_empty();
        if let Some(text) = &row.joker {
            match self.events.find(text) {
                _ if self.picks.joker.is_none() => faults.push(SquadError::NoJokers.into()),
                Some(id) => squad.joker = Some(self.pool.rules().event(id).label.clone()),
                None => faults.push(self.pool.unknown_stage(text)),
            }
        }
        if !row.reserves.is_empty() && row.picks.len() != self.picks.count {
            faults
                .push(SquadError::ScorersNotCount { given: row.picks.len(), count: self.picks.count }.into());
        } else {
            // With someone unknown, the rest can be too many or too dear, but not too few.
            let holds = |fault: &SquadError| {
                is_whole
                    || !matches!(fault, SquadError::TooFewPicks { .. } | SquadError::WrongNumberOfTier { .. })
            };
            faults.extend(
                self.picks
                    .squad_faults(self.pool.state(), &squad)
                    .into_iter()
                    .filter(holds)
                    .map(Refusal::from),
            );
        }
        if !faults.is_empty() {
            let of_player = |cause| Refusal::WrongPick { player: player.clone(), cause: Box::new(cause) };
            return Err(Refusal::WrongPicks { faults: faults.into_iter().map(of_player).collect() });
        }
        Ok(Picked { player, entrants: squad.entrants, joker: squad.joker, sealed: false })
    }

    /// A name that differs from a player's only in its accents could add a buy-in, or replace a
    /// stranger's picks. It is taken for that player only if they have none.
    fn player(&mut self, text: &str) -> Result<Name, Refusal> {
        let typed = Name::parse(text)?;
        check_player(&typed)?;
        let has_none = |player: &Name| {
            self.pool.player_id(player).is_some_and(|id| self.pool.pick_status(id) == PickStatus::Missing)
        };
        let player = match (self.pool.player_called(&typed), self.folded.get(&fold(&typed))) {
            (Some(id), _) => self.pool.player(id).clone(),
            (None, Some(alike)) if has_none(alike) => (*alike).clone(),
            (None, Some(alike)) => {
                return Err(Refusal::PlayerAlike { text: typed, player: (*alike).clone() });
            }
            (None, None) => typed,
        };
        match self.named.insert(player.caseless()) {
            true => Ok(player),
            false => Err(Refusal::PicksTwice { player }),
        }
    }
}
