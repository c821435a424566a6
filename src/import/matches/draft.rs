//! A match as any file writes it, and the rows that a file's matches become.

use std::collections::HashMap;

use super::when::{Order, When};
use super::{goals, open, rounds};
use crate::import::cell::clipped;
use crate::import::error::{Faults, RowFault};
use crate::import::table::Line;
use crate::import::vocabulary::{fold, listed};
use crate::import::{ImportError, Read, Reading};

use crate::name::{Name, excerpt};
use crate::pool::cup::Played;
use crate::pool::rows::{MatchRow, TeamRow};

/// What a file says of a match's progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Status {
    /// Over, if it has a score.
    #[default]
    Unsaid,
    Awarded,
    /// To come, or in play. Any score is only the score so far.
    Pending,
    /// Postponed or abandoned. Another row may take its place.
    PutOff,
    Cancelled,
}

const STATUSES: [(Status, &str); 5] = [
    (
        Status::Unsaid,
        "true yes finished final ft fulltime played complete completed ended over matchfinished aet pen ap afterextratime \
         afterpenalties result finalizado terminado jugado fin amaituta amaitua bukatuta jokatuta jokatua",
    ),
    (Status::Awarded, "awarded awd wo walkover forfeit adjudicado"),
    (
        Status::Pending,
        "false no scheduled timed inplay inprogress live paused extratime penaltyshootout ns notstarted tbd tbc tba \
         upcoming pending fixture future ht halftime 1h 2h et firsthalf secondhalf v vs na pendiente programado \
         porjugar enjuego envivo endirecto descanso jokatzeke jokoan zuzenean",
    ),
    (
        Status::PutOff,
        "postponed ppd pp pst suspended susp abandoned abd aa interrupted aplazado suspendido atzeratuta \
         atzeratua etenda",
    ),
    (Status::Cancelled, "cancelled canceled canc annulled void cancelado anulado bertanbehera baliogabetua"),
];

impl Status {
    pub fn named(text: &str) -> Option<Self> {
        // The minute of a match in play.
        if text.strip_suffix(['\'', '’']).is_some_and(|minute| goals::minute(minute, "").is_some()) {
            return Some(Self::Pending);
        }
        let word = fold(text);
        let known = || STATUSES.iter().find_map(|(status, words)| listed(words, &word).then_some(*status));
        if word.is_empty() { Some(Self::Unsaid) } else { known() }
    }

    /// Beside a score, a word that is not known may mean that the match is still in play.
    pub fn read(text: &str, played: Option<&Played>) -> Result<Self, RowFault> {
        Self::named(text)
            .or(played.is_none().then_some(Self::Pending))
            .ok_or_else(|| RowFault::RowUnknownStatus { text: excerpt(text) })
    }
}

#[derive(Clone, Default)]
pub struct Draft {
    pub line: usize,
    /// The part of the cup that the round is in, where a file has both.
    pub stage: String,
    pub round: String,
    pub group: String,
    pub leg: Option<u8>,
    pub when: When,
    pub teams: [String; 2],
    pub status: Status,
    pub played: Option<Played>,
}

impl Draft {
    /// With what it does not say taken from another.
    pub fn or(self, other: &Self) -> Self {
        let or = |own: String, other: &str| if own.is_empty() { other.to_owned() } else { own };
        Self {
            round: or(self.round, &other.round),
            group: or(self.group, &other.group),
            when: When {
                day: or(self.when.day, &other.when.day),
                time: or(self.when.time, &other.when.time),
                ..self.when
            },
            status: if self.status == Status::Unsaid { other.status } else { self.status },
            ..self
        }
    }

    fn label(&self) -> String {
        excerpt(&self.teams.join(" – "))
    }
}

/// A file's matches so far.
#[derive(Default)]
pub struct Drafts {
    pub all: Vec<Draft>,
    pub reading: Reading,
    faults: Faults,
}

/// Far more than any league has in a season.
pub const MATCHES: usize = 5_000;

impl Drafts {
    pub fn add(&mut self, line: usize, draft: Result<Draft, RowFault>) -> Result<(), ImportError> {
        if self.all.len() + self.faulty() == MATCHES {
            return Err(ImportError::ListTooManyRows { limit: MATCHES });
        }
        self.all.extend(self.faults.keep(line, draft).map(|draft| Draft { line, ..draft }));
        Ok(())
    }

    pub fn skip(&mut self, line: &Line) {
        self.reading.skipped.push((line.number, line.excerpt()));
    }

    /// How many lines were taken for matches, and cannot be read.
    pub fn faulty(&self) -> usize {
        self.faults.count()
    }

    pub fn finish(self) -> Result<Read<MatchRow>, ImportError> {
        let Self { mut all, mut reading, mut faults } = self;
        drop_replaced(&mut all);
        let order = Order::of(all.iter().map(|draft| draft.when.day.as_str()));
        let mut rows: Vec<MatchRow> = all.iter().map(|draft| row(draft, order, &mut faults)).collect();
        rounds::assign(&all, &mut rows, &mut faults);
        faults.check()?;
        open::settle(&mut rows);
        let undated =
            all.iter().zip(&rows).filter(|(draft, row)| row.kick_off.is_none() && !draft.when.day.is_empty());
        reading.undated = undated.map(|(draft, _)| (draft.line, excerpt(&draft.when.day))).collect();
        reading.undated.dedup_by(|next, one| next.1 == one.1);
        // A cancelled match counted towards the size of its round, but will never be played.
        let (cancelled, kept): (Vec<_>, Vec<_>) =
            all.iter().zip(rows).partition(|(draft, _)| draft.status == Status::Cancelled);
        reading.skipped.extend(cancelled.iter().map(|(draft, _)| (draft.line, draft.label())));
        reading.skipped.sort();
        Ok(Read { rows: kept.into_iter().map(|(_, row)| row).collect(), reading })
    }
}

/// Drops a match that was put off, where the file has it again.
fn drop_replaced(all: &mut Vec<Draft>) {
    let key = |draft: &Draft| (draft.teams.clone(), draft.stage.clone(), draft.round.clone());
    let mut standing: HashMap<_, bool> = HashMap::new();
    for draft in all.iter() {
        *standing.entry(key(draft)).or_default() |= draft.status != Status::PutOff;
    }
    all.retain(|draft| draft.status != Status::PutOff || standing.get(&key(draft)) != Some(&true));
}

fn row(draft: &Draft, order: Order, faults: &mut Faults) -> MatchRow {
    let played = draft.played.clone().and_then(|played| match draft.status {
        Status::Unsaid => Some(played),
        Status::Awarded => Some(Played { awarded: true, goals: Default::default(), ..played }),
        Status::Pending | Status::PutOff | Status::Cancelled => None,
    });
    let teams = draft.teams.each_ref().map(|text| {
        let name =
            (!text.trim().is_empty()).then(|| faults.keep(draft.line, Name::parse(clipped(text)))).flatten();
        let name = name.map(|name| name.to_string()).unwrap_or_default();
        // Whoever has played is a team, even a class called 2B.
        let is_open = open::is_nobody(&name) || played.is_none() && open::is_place(&name);
        if is_open { TeamRow::Open(name) } else { TeamRow::Named(name) }
    });
    match &teams {
        [TeamRow::Named(one), TeamRow::Named(other)] if one.to_lowercase() == other.to_lowercase() => {
            faults.add(draft.line, RowFault::RowPlaysItself { text: excerpt(one) });
        }
        [TeamRow::Open(_), _] | [_, TeamRow::Open(_)] if played.is_some() => {
            faults.add(draft.line, RowFault::RowWithoutTeam { text: draft.label() });
        }
        _ => {}
    }
    let kick_off = draft.when.kick_off(order);
    MatchRow { line: draft.line, round: None, group: None, leg: draft.leg, kick_off, teams, played }
}
