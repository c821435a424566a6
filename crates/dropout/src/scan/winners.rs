//! Turns winning seats into lines of names.

use fearless_simd::{Simd, mask8x32, prelude::*, u8x32};

use super::index::Index;
use super::{TOKENS, WINDOW};

/// Seats listed, or bytes copied, at once. Both buffers have this much to spare.
const STEP: usize = 32;
/// Marks the token of a game's last winner.
const ENDS_LINE: u16 = 1 << 15;
const _: () = assert!(TOKENS <= ENDS_LINE as usize && WINDOW <= u16::MAX as usize);

/// All games' winners go in one list, because a loop for each game would end unpredictably.
pub struct Winners {
    tokens: Box<[u16; TOKENS + STEP]>,
    /// Where each of those names starts and ends in the input.
    spans: Box<[(u16, u16); TOKENS]>,
    count: usize,
    /// An answer is always shorter than its case.
    text: Box<[u8; WINDOW + STEP]>,
    length: usize,
}

impl Winners {
    pub fn new() -> Self {
        Self {
            tokens: Box::new([0; _]),
            spans: Box::new([(0, 0); _]),
            count: 0,
            text: Box::new([0; _]),
            length: 0,
        }
    }

    pub fn clear(&mut self) {
        self.count = 0;
    }

    /// Lists one game's winners, of whom there must be at least one.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, first_name: u16, seats: u32) {
        let everyone = u8x32::from_fn(simd, |seat| seat as u8);
        let (low, high) = everyone.compress(mask8x32::from_bitmask(simd, seats.into())).widen();
        (low.combine(high) + first_name).store_slice(&mut self.tokens[self.count..][..STEP]);
        self.count += seats.count_ones() as usize;
        self.tokens[self.count - 1] = (first_name + seats.ilog2() as u16) | ENDS_LINE;
    }

    /// Copies the listed names out of the input.
    #[inline(always)]
    pub fn spell<S: Simd>(&mut self, simd: S, input: &[u8], index: &Index) {
        let tokens = &self.tokens[..self.count];
        let spans = &mut self.spans[..self.count];
        // Measured in a pass of their own, or each name would wait to learn where the last one ends.
        for (span, &token) in spans.iter_mut().zip(tokens) {
            let start = index.start(usize::from(token & !ENDS_LINE));
            *span = (start as u16, token_end(simd, input, start) as u16);
        }
        let text = &mut *self.text;
        let mut length = 0;
        for (&(start, end), &token) in spans.iter().zip(tokens) {
            let (start, bytes) = (usize::from(start), usize::from(end - start));
            if bytes <= STEP {
                // A copy of fixed size is quicker, and what follows overwrites the excess.
                let name = u8x32::from_slice(simd, &input[start..start + STEP]);
                name.store_slice(&mut text[length..length + STEP]);
            } else {
                text[length..length + bytes].copy_from_slice(&input[start..start + bytes]);
            }
            length += bytes;
            text[length..length + 2].copy_from_slice(b" \n");
            length += 1 + usize::from(token & ENDS_LINE != 0);
        }
        self.length = length;
    }

    pub fn text(&self) -> &[u8] {
        &self.text[..self.length]
    }
}

/// The first white space after a byte of an indexed case.
#[inline(always)]
fn token_end<S: Simd>(simd: S, input: &[u8], mut from: usize) -> usize {
    loop {
        let bytes = u8x32::from_slice(simd, &input[from..from + STEP]);
        match bytes.simd_le(b' ').to_bitmask() {
            0 => from += STEP,
            blanks => return from + blanks.trailing_zeros() as usize,
        }
    }
}
