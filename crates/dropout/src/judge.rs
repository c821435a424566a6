//! Answers a stream of cases: in bulk where the scanner can, and one by one where it cannot.

use std::io::{Read, Write};

use fearless_simd::Level;

use super::case::Case;
use super::scan::Scanner;
use super::stream::Stream;
use super::{Decks, JudgeError};

/// The most cases to read one by one before giving the scanner another try.
const LONGEST_PAUSE: usize = 64;

/// Reads games in the format of beecrowd problem 1327, and writes a line of winners for each.
///
/// A case is a number of players from 2 to 20, their names, and 52 ranks from 1 to 13, with any
/// white space between them. A count of 0 ends the input, and so does its end between two cases.
/// Every name written is followed by a space.
///
/// Memory use is bounded whatever the input. Neither side needs a buffer of its own, and `input` may
/// be read beyond the final 0.
///
/// # Errors
///
/// Stops at the first fault in the format, or failure to read or write. Unless writing failed, the
/// answers to all earlier cases have been written and flushed.
///
/// # Examples
///
/// ```
/// # mod zozketa { pub(crate) use zozketa_dropout as dropout; }
/// use zozketa::dropout::{Decks, judge};
///
/// let suit = "1 2 3 4 5 6 7 8 9 10 11 12 13\n";
/// let input = format!("3\nAne Jon Miren\n{}0\n", suit.repeat(4));
/// let mut winners = Vec::new();
/// judge(input.as_bytes(), &mut winners, Decks::Standard)?;
/// assert_eq!(winners, b"Miren \n");
/// # Ok::<(), zozketa::dropout::JudgeError>(())
/// ```
pub fn judge(mut input: impl Read, mut output: impl Write, decks: Decks) -> Result<(), JudgeError> {
    let mut stream = Stream::new(&mut input, &mut output);
    let outcome = answer_all(&mut stream, decks);
    stream.flush().and(outcome)
}

fn answer_all(stream: &mut Stream, decks: Decks) -> Result<(), JudgeError> {
    let mut scanner = Scanner::new(Level::new(), decks);
    let mut case = Case::default();
    let mut pause = 1;
    stream.skip_byte_order_mark()?;
    loop {
        while let Some(batch) = scanner.scan(stream.unread()) {
            stream.skip(batch.bytes, batch.lines);
            stream.write(batch.answers);
            pause = 1;
        }
        for _ in 0..pause {
            if !case.read(stream, decks)? {
                return Ok(());
            }
            case.answer(stream);
        }
        // A scan that answers nothing is wasted, so input that never suits it is tried less often.
        pause = LONGEST_PAUSE.min(pause * 2);
    }
}

#[cfg(test)]
mod tests;
