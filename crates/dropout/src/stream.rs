//! The judge's input and output, in buffers of bounded size.

use std::io::{ErrorKind, Read, Write};

use super::JudgeError;

/// The most bytes in a name or a number.
pub const TOKEN_BYTES: usize = 256;
/// Large enough to make reads rare, and small enough to stay in the processor's cache.
const BUFFER_BYTES: usize = 128 * 1024;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// Both directions live in one type so that answers go out before every read. That bounds their
/// buffer, and whoever waits for an answer before sending more gets it.
pub struct Stream<'a> {
    input: &'a mut dyn Read,
    output: &'a mut dyn Write,
    buffer: Box<[u8]>,
    /// `buffer[next..filled]` is unread.
    next: usize,
    filled: usize,
    /// A terminal would wait again if it were read after its end.
    ended: bool,
    /// The line of `buffer[next]`.
    line: u64,
    answers: Vec<u8>,
}

/// A run of bytes between white space.
#[derive(Default)]
pub struct Token {
    pub bytes: Vec<u8>,
    pub line: u64,
}

impl Token {
    /// The value of a token that is all digits and fits in a byte.
    pub fn number(&self) -> Option<u8> {
        self.bytes.iter().try_fold(0u8, |number, byte| {
            let digit = byte.is_ascii_digit().then(|| byte - b'0')?;
            number.checked_mul(10)?.checked_add(digit)
        })
    }

    /// Its start, for a message.
    pub fn quoted(&self) -> String {
        let text = String::from_utf8_lossy(&self.bytes);
        text.char_indices().nth(60).map_or_else(|| text.to_string(), |(end, _)| format!("{}…", &text[..end]))
    }
}

impl<'a> Stream<'a> {
    pub fn new(input: &'a mut dyn Read, output: &'a mut dyn Write) -> Self {
        Self {
            input,
            output,
            buffer: vec![0; BUFFER_BYTES].into(),
            next: 0,
            filled: 0,
            ended: false,
            line: 1,
            answers: Vec::new(),
        }
    }

    pub fn skip_byte_order_mark(&mut self) -> Result<(), JudgeError> {
        while BYTE_ORDER_MARK.starts_with(self.unread()) && self.read_more()? {}
        if self.unread().starts_with(BYTE_ORDER_MARK) {
            self.next += BYTE_ORDER_MARK.len();
        }
        Ok(())
    }

    /// The bytes that can be had without reading.
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.next..self.filled]
    }

    /// Passes over unread bytes that hold `lines` line feeds.
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.next += bytes;
        self.line += lines as u64;
    }

    /// Puts the next token in `token`. At the end of the input, leaves it as it was and says `false`.
    pub fn next_token(&mut self, token: &mut Token) -> Result<bool, JudgeError> {
        loop {
            match self.peek()? {
                None => return Ok(false),
                Some(byte) if byte.is_ascii_whitespace() => self.skip(1, (byte == b'\n').into()),
                Some(_) => break,
            }
        }
        token.bytes.clear();
        token.line = self.line;
        while let Some(byte) = self.peek()?.filter(|byte| !byte.is_ascii_whitespace()) {
            if token.bytes.len() == TOKEN_BYTES {
                return Err(JudgeError::JudgeLongToken {
                    line: token.line,
                    token: token.quoted(),
                    limit: TOKEN_BYTES,
                });
            }
            token.bytes.push(byte);
            self.next += 1;
        }
        Ok(true)
    }

    pub fn write(&mut self, text: &[u8]) {
        self.answers.extend_from_slice(text);
    }

    /// Sends the answers so far. Those that fail are dropped, so that none is ever sent twice.
    pub fn flush(&mut self) -> Result<(), JudgeError> {
        if self.answers.is_empty() {
            return Ok(());
        }
        let written = self.output.write_all(&self.answers);
        self.answers.clear();
        written.and_then(|()| self.output.flush()).map_err(JudgeError::writing)
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<u8>, JudgeError> {
        if self.next == self.filled {
            (self.next, self.filled) = (0, 0);
            if !self.read_more()? {
                return Ok(None);
            }
        }
        Ok(Some(self.buffer[self.next]))
    }

    #[cold]
    fn read_more(&mut self) -> Result<bool, JudgeError> {
        self.flush()?;
        while !self.ended {
            match self.input.read(&mut self.buffer[self.filled..]) {
                Ok(0) => self.ended = true,
                Ok(count) => {
                    self.filled += count;
                    return Ok(true);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(JudgeError::reading(error)),
            }
        }
        Ok(false)
    }
}
