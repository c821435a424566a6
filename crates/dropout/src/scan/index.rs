//! Finds the tokens in a window: where each starts, and what number it is.

use fearless_simd::{Simd, mask8x64, prelude::*, u8x64};

use super::{BLOCK, TOKENS, WINDOW};
use crate::stream::TOKEN_BYTES;

// Every indexed block holds white space, so no token in the index is over the limit.
const _: () = assert!(2 * BLOCK <= TOKEN_BYTES);
const BLOCKS: usize = WINDOW / BLOCK;
const _: () = assert!(BLOCKS <= 1 << u8::BITS);

/// The lowest code that is not a number.
const WORD: u8 = 128;

/// The lists of tokens have a block to spare, so that whole vectors can be stored and loaded at their ends.
pub struct Index {
    /// For each token, its value if it is one or two digits, and otherwise `WORD` plus its offset in
    /// its block. Packing a block's tokens together is the dearest step, so one byte serves both.
    codes: Box<[u8; TOKENS + BLOCK]>,
    /// For each token, the block where it starts.
    blocks: Box<[u8; TOKENS + BLOCK]>,
    /// For each block, the bytes that start a token.
    firsts: [u64; BLOCKS],
    tokens: usize,
    /// How much of the input is indexed, and the line feeds in that part.
    bytes: usize,
    lines: usize,
}

impl Index {
    pub fn new() -> Self {
        Self {
            codes: Box::new([0; _]),
            blocks: Box::new([0; _]),
            firsts: [0; _],
            tokens: 0,
            bytes: 0,
            lines: 0,
        }
    }

    /// Indexes blocks up to the first that is not plain. The input's last block is always left out,
    /// so a vector can be loaded from any indexed byte.
    #[inline(always)]
    pub fn build<S: Simd>(&mut self, simd: S, input: &[u8]) {
        let input = &input[..input.len().min(WINDOW + BLOCK)];
        let (codes, blocks) = (&mut *self.codes, &mut *self.blocks);
        let (mut tokens, mut bytes, mut lines) = (0, 0, 0);
        let mut follows_blank = 1;
        while let Some(ahead) = input.get(bytes..bytes + 2 * BLOCK) {
            let block = u8x64::from_slice(simd, &ahead[..BLOCK]);
            let blanks = is_blank(block).to_bitmask();
            if blanks == 0 || !is_plain(block) {
                break;
            }
            let firsts = !blanks & (blanks << 1 | follows_blank);
            self.firsts[bytes / BLOCK] = firsts;
            code_at_each_byte(simd, ahead)
                .compress(mask8x64::from_bitmask(simd, firsts))
                .store_slice(&mut codes[tokens..][..BLOCK]);
            // At most every other byte starts a token.
            blocks[tokens..][..BLOCK / 2].fill((bytes / BLOCK) as u8);

            follows_blank = blanks >> (BLOCK - 1);
            tokens += firsts.count_ones() as usize;
            lines += block.simd_eq(b'\n').to_bitmask().count_ones() as usize;
            bytes += BLOCK;
        }
        (self.tokens, self.bytes, self.lines) = (tokens, bytes, lines);
    }

    pub fn tokens(&self) -> usize {
        self.tokens
    }

    /// Where a token starts in the input.
    #[inline(always)]
    pub fn start(&self, token: usize) -> usize {
        let block = usize::from(self.blocks[token]);
        match self.codes[token].checked_sub(WORD) {
            Some(offset) => block * BLOCK + usize::from(offset),
            None => block * BLOCK + self.offset_by_counting(token),
        }
    }

    #[cold]
    fn offset_by_counting(&self, token: usize) -> usize {
        let block = self.blocks[token];
        let earlier = self.blocks[..token].iter().rev().take_while(|&&other| other == block);
        let firsts = earlier.fold(self.firsts[usize::from(block)], |rest, _| rest & (rest - 1));
        firsts.trailing_zeros() as usize
    }

    /// A token's value if it is one or two digits, and otherwise something above 99.
    #[inline(always)]
    pub fn number(&self, token: usize) -> u8 {
        self.codes[token]
    }

    /// The numbers from a token on. Those beyond the last token mean nothing.
    #[inline(always)]
    pub fn numbers<S: Simd>(&self, simd: S, token: usize) -> u8x64<S> {
        u8x64::from_slice(simd, &self.codes[token..][..BLOCK])
    }

    /// The line feeds before an indexed byte.
    #[inline(always)]
    pub fn lines_before(&self, input: &[u8], byte: usize) -> usize {
        let after = &input[byte..self.bytes];
        self.lines - after.iter().filter(|&&byte| byte == b'\n').count()
    }
}

/// In plain text, the bytes up to a space are exactly the white space.
#[inline(always)]
fn is_blank<S: Simd>(bytes: u8x64<S>) -> mask8x64<S> {
    bytes.simd_le(b' ')
}

/// Whether a block holds only printable ASCII, tabs and line ends.
#[inline(always)]
fn is_plain<S: Simd>(block: u8x64<S>) -> bool {
    let printable = (block - b' ').simd_le(b'~' - b' ');
    (printable | block.simd_eq(b'\n') | block.simd_eq(b'\r') | block.simd_eq(b'\t')).all_true()
}

/// For each byte of a block, the code of a token that starts there.
#[inline(always)]
fn code_at_each_byte<S: Simd>(simd: S, ahead: &[u8]) -> u8x64<S> {
    let first = u8x64::from_slice(simd, &ahead[..BLOCK]);
    let second = u8x64::from_slice(simd, &ahead[1..][..BLOCK]);
    let third = u8x64::from_slice(simd, &ahead[2..][..BLOCK]);
    let (high, low) = (first - b'0', second - b'0');
    let word = u8x64::from_fn(simd, |offset| WORD + offset as u8);
    let two_digits = (low.simd_le(9) & is_blank(third)).select(high * 10 + low, word);
    let number = is_blank(second).select(high, two_digits);
    high.simd_le(9).select(number, word)
}
