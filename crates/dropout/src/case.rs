//! One case of the judge's format, read token by token. This defines the format and its errors.

use std::ops::RangeInclusive;

use super::stream::{Stream, Token};
use super::{JudgeError, Rank, play};

/// How many players a case may have.
pub const SEATS: RangeInclusive<u8> = 2..=20;
/// Cards in a deck.
pub const CARDS: usize = 52;
/// Cards of each rank in a standard deck.
pub const SUITS: u32 = 4;

/// Which decks [`judge`](super::judge()) accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decks {
    /// Any 52 ranks.
    Any,
    /// Four cards of each rank.
    Standard,
}

/// The case last read. Its buffers serve again for the next.
#[derive(Default)]
pub struct Case {
    token: Token,
    names: [Vec<u8>; *SEATS.end() as usize],
    seats: usize,
    deck: Vec<Rank>,
}

/// Whether a character could move a terminal's cursor or reorder the text around it.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Case {
    /// Reads the next case, or says `false` at the final 0 or the end of the input.
    pub fn read(&mut self, stream: &mut Stream, decks: Decks) -> Result<bool, JudgeError> {
        if !stream.next_token(&mut self.token)? {
            return Ok(false);
        }
        self.seats = match self.token.number() {
            Some(0) => return Ok(false),
            Some(count) if SEATS.contains(&count) => count.into(),
            _ => {
                let (line, token) = self.place();
                return Err(JudgeError::JudgeBadCount { line, token });
            }
        };
        self.deck.clear();
        self.read_names(stream)?;
        self.read_deck(stream, decks)?;
        Ok(true)
    }

    /// Plays the case and writes its line of winners.
    pub fn answer(&self, stream: &mut Stream) {
        for seat in play(self.seats, &self.deck).winners {
            stream.write(&self.names[seat]);
            stream.write(b" ");
        }
        stream.write(b"\n");
    }

    fn read_names(&mut self, stream: &mut Stream) -> Result<(), JudgeError> {
        for seat in 0..self.seats {
            self.require_token(stream)?;
            if !str::from_utf8(&self.token.bytes).is_ok_and(|name| !name.contains(is_control)) {
                let (line, token) = self.place();
                return Err(JudgeError::JudgeBadName { line, token });
            }
            self.names[seat].clone_from(&self.token.bytes);
        }
        Ok(())
    }

    fn read_deck(&mut self, stream: &mut Stream, decks: Decks) -> Result<(), JudgeError> {
        let mut copies = [0; Rank::ALL.len()];
        while self.deck.len() < CARDS {
            self.require_token(stream)?;
            let Some(rank) = self.token.number().and_then(Rank::new) else {
                let (line, token) = self.place();
                return Err(JudgeError::JudgeBadRank { line, token });
            };
            let seen = &mut copies[usize::from(rank.get() - 1)];
            *seen += 1;
            if decks == Decks::Standard && *seen > SUITS {
                let (line, token) = self.place();
                return Err(JudgeError::JudgeFifthCard { line, token });
            }
            self.deck.push(rank);
        }
        Ok(())
    }

    fn require_token(&mut self, stream: &mut Stream) -> Result<(), JudgeError> {
        if stream.next_token(&mut self.token)? {
            return Ok(());
        }
        let (line, token) = self.place();
        let cards = self.deck.len();
        Err(JudgeError::JudgeCutOff { line, token, cards })
    }

    fn place(&self) -> (u64, String) {
        (self.token.line, self.token.quoted())
    }
}
