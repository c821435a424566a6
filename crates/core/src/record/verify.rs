//! Rebuilds a record from its history, and names whatever differs.

use std::collections::HashSet;

use encoding_rs::{Encoding, UTF_8};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{FAMILY, FIRST_FORMAT, FORMATS, OneOff, Record, RecordError};
use crate::draw::{PlayerId, Source, commitment, is_hash};
use crate::limits;
use crate::money::Amount;
use crate::name::excerpt;
use crate::pool::{BrokenHistory, Pool, Refusal};

/// The most differences of one kind that are named.
pub(super) const LISTED: usize = 10;

/// A balance that an earlier release worked out wrongly, and stated so in good faith.
#[derive(Debug)]
pub struct Correction {
    pub player: PlayerId,
    pub stated: Amount,
}

#[derive(Debug)]
pub enum Verified {
    Pool(Box<Pool>, Vec<Correction>),
    Draw(OneOff),
}

impl Verified {
    /// For importing, which a draw alone is not enough for.
    pub fn pool(self) -> Result<(Box<Pool>, Vec<Correction>), RecordError> {
        match self {
            Self::Pool(pool, corrections) => Ok((pool, corrections)),
            Self::Draw(_) => Err(RecordError::DrawNotPool),
        }
    }
}

/// Checks a record, or the JSON of a draw. It needs no database and no network.
pub fn verify(bytes: &[u8]) -> Result<Verified, RecordError> {
    // A history has no limit, and whatever was once exported must still open.
    if !starts_a_record(bytes) {
        check_size(bytes)?;
    }
    // Windows PowerShell saves redirected output as UTF-16.
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    verify_text(&text.ok_or(RecordError::NotARecord)?)
}

/// Whether a file's first bytes are those of a pool's record.
pub fn starts_a_record(bytes: &[u8]) -> bool {
    // Room for the balances, which come before the format if a tool has sorted the keys.
    const START: usize = 32 << 20;
    let (text, ..) = UTF_8.decode(&bytes[..bytes.len().min(START)]);
    text.trim_start().starts_with('{') && text.contains(FAMILY)
}

/// A value takes many times its written size in memory, and so does a line of the ticket.
pub fn check_size(bytes: &[u8]) -> Result<(), RecordError> {
    let count = |marks: &[u8]| bytes.iter().filter(|byte| marks.contains(byte)).count();
    if count(b",[{") > limits::RECORD_VALUES || count(b"\\") > limits::RECORD_LINES {
        return Err(RecordError::RecordTooLarge);
    }
    Ok(())
}

fn verify_text(text: &str) -> Result<Verified, RecordError> {
    #[derive(Deserialize)]
    struct Shape {
        format: Option<String>,
        ticket: Option<IgnoredAny>,
        balances: Option<IgnoredAny>,
    }
    if !text.trim_start().starts_with('{') {
        return Err(RecordError::NotARecord);
    }
    match serde_json::from_str(text)? {
        Shape { format: Some(format), .. } if FORMATS.contains(&&*format) => {
            serde_json::from_str::<Record>(text)?.verify()
        }
        Shape { format: Some(format), .. } if format.starts_with(FAMILY) => {
            Err(RecordError::NewerRecord { format: excerpt(&format) })
        }
        Shape { format: None, balances: Some(_), .. } => Err(RecordError::ReportNotRecord),
        Shape { format: None, ticket: Some(_), .. } => OneOff::verify(text).map(Verified::Draw),
        _ => Err(RecordError::NotARecord),
    }
}

impl Verified {
    pub fn commitment(&self) -> Option<&str> {
        match self {
            Self::Pool(pool, _) => pool.commitment(),
            Self::Draw(draw) => Some(&draw.commitment),
        }
    }

    /// Compares the commitment with the one that the group saw before the draw.
    pub fn compare(&self, typed: &str) -> Result<(), RecordError> {
        let seen: String = typed.split_whitespace().collect::<String>().to_ascii_lowercase();
        if !is_hash(&seen) {
            return Err(RecordError::BadCommitment { text: excerpt(typed) });
        }
        let given_up = match self {
            Self::Pool(pool, _) => &pool.earlier,
            Self::Draw(draw) => &draw.earlier,
        };
        if let Some((draw, earlier)) = (1..).zip(given_up).find(|(_, earlier)| earlier.commitment == seen) {
            return Err(RecordError::EarlierCommitment { draw, reason: earlier.reason.clone() });
        }
        let was_shown = matches!(self, Self::Pool(pool, _) if pool.choice_commitments().any(|it| it == seen));
        match self.commitment() {
            _ if was_shown => Ok(()),
            Some(found) if found == seen => Ok(()),
            Some(found) => Err(RecordError::OtherCommitment { found: found.to_owned() }),
            None => Err(RecordError::NoCommitment),
        }
    }
}

impl Record {
    fn verify(self) -> Result<Verified, RecordError> {
        let mut differences = Vec::new();
        if self.ticket.as_deref().is_some_and(|ticket| Some(commitment(ticket)) != self.commitment) {
            differences.push(RecordError::TicketHashDiffers);
        }
        let pool = match Pool::replay(self.name.clone(), &self.history) {
            Ok(pool) => pool,
            Err(broken) => {
                differences.extend(self.lines_in_force(&broken).unwrap_or_default());
                differences.push(broken.into());
                return Err(RecordError::RecordDiffers { differences });
            }
        };
        differences.extend(pool.check_commitments().err().map(RecordError::from));
        differences.extend(pool.check_signatures().err().map(RecordError::from));

        let mut rebuilt = Self::of(&pool);
        let corrections = self.corrections(&pool, &mut rebuilt);
        if let (Some(stated), Some(in_force)) = (&self.ticket, &rebuilt.ticket) {
            differences.extend(ticket_differences(stated, in_force));
        }
        let players: Vec<String> = (self.hands.iter().zip(&rebuilt.hands))
            .filter(|(stated, dealt)| stated != dealt)
            .map(|(_, dealt)| dealt.player.to_string())
            .take(LISTED)
            .collect();
        differences.extend((!players.is_empty()).then_some(RecordError::HandsDiffer { players }));
        let balances =
            self.balances.iter().zip(&rebuilt.balances).filter(|(stated, real)| stated.amount != real.amount);
        differences.extend(balances.take(LISTED).map(|(stated, real)| RecordError::BalanceDiffers {
            player: real.player.clone(),
            stated: pool.money(stated.amount),
            computed: pool.money(real.amount),
        }));
        let once_honest =
            |stated| pool.lock.as_ref().is_some_and(|lock| lock.times.explain(&lock.source, stated));
        let keys = [
            ("ticket", self.ticket.is_some() == rebuilt.ticket.is_some()),
            ("draw", self.draw == rebuilt.draw),
            ("commitment", self.commitment == rebuilt.commitment),
            ("trust", self.trust == rebuilt.trust || self.trust.is_some_and(once_honest)),
            ("value", self.value == rebuilt.value),
            ("signature", self.signature == rebuilt.signature),
            ("hands", self.hands.len() == rebuilt.hands.len()),
            (
                "balances",
                self.balances
                    .iter()
                    .map(|line| &line.player)
                    .eq(pool.people().map(|person| pool.player(person))),
            ),
            ("former", self.former == rebuilt.former),
            ("points", self.points == rebuilt.points),
            ("pot", self.pot == rebuilt.pot),
            ("charity", self.charity == rebuilt.charity),
        ];
        differences
            .extend(keys.iter().filter(|(_, same)| !same).map(|(key, _)| RecordError::KeyDiffers { key }));
        differences.extend((self.checksum != rebuilt.checksum).then_some(RecordError::HistoryEdited));
        RecordError::all(differences).map(|()| Verified::Pool(Box::new(pool), corrections))
    }

    /// A record of format 1 may state its money as the release that wrote it did. `rebuilt` then does too.
    fn corrections(&self, pool: &Pool, rebuilt: &mut Self) -> Vec<Correction> {
        let money =
            |record: &Self| (record.balances.iter().map(|line| line.amount).collect::<Vec<_>>(), record.pot);
        let differs = self.format == FIRST_FORMAT && money(self) != money(rebuilt);
        let Some(old) = differs.then(|| pool.as_first_released()).flatten().map(|old| Self::of(&old)) else {
            return Vec::new();
        };
        if money(&old) != money(self) {
            return Vec::new();
        }
        let changed = pool
            .players()
            .zip(self.balances.iter().zip(&rebuilt.balances))
            .filter(|(_, (was, now))| was != now);
        let corrections =
            changed.map(|(player, (was, _))| Correction { player, stated: was.amount }).collect();
        (rebuilt.balances, rebuilt.pot) = (old.balances, old.pot);
        corrections
    }

    /// Where the history's lists or rules do not give its commitment, the lines that changed.
    fn lines_in_force(
        &self,
        BrokenHistory::BrokenEntry { entry, cause }: &BrokenHistory,
    ) -> Option<Vec<RecordError>> {
        let stated = self.ticket.as_ref().filter(|_| **cause == Refusal::CommitmentDiffers)?;
        let source = stated.lines().find_map(Source::from_line)?;
        let before = Pool::replay(self.name.clone(), self.history.get(..entry - 1)?).ok()?;
        Some(ticket_differences(stated, before.ticket_for(&source).text()))
    }
}

fn ticket_differences(stated: &str, in_force: &str) -> Vec<RecordError> {
    let only_in = |one: &str, other: &str| -> Vec<String> {
        let other: HashSet<&str> = other.lines().collect();
        one.lines().filter(|line| !other.contains(line)).take(LISTED).map(excerpt).collect()
    };
    let lacking = only_in(in_force, stated).into_iter().map(|line| RecordError::TicketLacksLine { line });
    let extra = only_in(stated, in_force).into_iter().map(|line| RecordError::TicketHasExtraLine { line });
    lacking.chain(extra).collect()
}
