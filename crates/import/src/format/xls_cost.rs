//! What calamine would hold on opening an Excel 97-2003 workbook. It reads every sheet at once, with a
//! copy of a shared string in each cell that uses it. The records are those of MS-XLS 2.4.

use crate::ImportError;
use crate::table::TEXT_BYTES;
use zozketa_core::limits;

/// Inherited in all sheets, counting the empty ones between filled ones, since calamine holds those too.
pub const DENSE_CELLS: usize = 1_000_000;

pub const BOUND_SHEET: u16 = 0x0085;
const FORMULA: u16 = 0x0006;
const DEFINED_NAME: u16 = 0x0018;
const CONTINUE: u16 = 0x003c;
const NUMBERS: u16 = 0x00bd;
const SHARED_STRINGS: u16 = 0x00fc;
const SHARED_STRING_CELL: u16 = 0x00fd;

#[derive(Default)]
pub struct Cost {
    /// The characters in each shared string.
    strings: Vec<u16>,
    /// Of a sheet or a range. A formula spells one out from as few as five bytes.
    longest_name: usize,
    cells: usize,
    characters: usize,
}

impl Cost {
    pub fn of_globals<'r>(records: impl Iterator<Item = (u16, &'r [u8])>) -> Result<Self, ImportError> {
        let (mut cost, mut records) = (Self::default(), records.peekable());
        while let Some((kind, data)) = records.next() {
            let mut name_at = |at: usize| {
                cost.longest_name = cost.longest_name.max(data.get(at).copied().unwrap_or(0).into());
            };
            match kind {
                BOUND_SHEET => name_at(6),
                DEFINED_NAME => name_at(3),
                SHARED_STRINGS => {
                    let more = std::iter::from_fn(|| Some(records.next_if(|(kind, _)| *kind == CONTINUE)?.1));
                    let mut table = Strings { rest: data.get(8..).unwrap_or_default(), more };
                    cost.strings = std::iter::from_fn(|| table.next_length()).collect();
                    cost.cells += cost.strings.len() / 2;
                }
                _ => {}
            }
            cost.add(kind, data)?;
        }
        Ok(cost)
    }

    pub fn add(&mut self, kind: u16, data: &[u8]) -> Result<(), ImportError> {
        self.cells += if kind == NUMBERS { data.len() / 6 } else { 1 };
        self.characters += match (kind, data.get(6..).and_then(<[u8]>::first_chunk)) {
            (SHARED_STRING_CELL, Some(index)) => {
                self.strings.get(u32::from_le_bytes(*index) as usize).copied().unwrap_or(0).into()
            }
            (FORMULA | DEFINED_NAME, _) => data.len().saturating_sub(22) / 5 * self.longest_name,
            _ => 0,
        };
        if self.cells > limits::for_files(DENSE_CELLS) || self.characters > limits::for_files(TEXT_BYTES) {
            return Err(ImportError::ListTooManyCells);
        }
        Ok(())
    }
}

/// The table of shared strings, which runs on over further records.
struct Strings<'r, More> {
    rest: &'r [u8],
    more: More,
}

impl<'r, More: Iterator<Item = &'r [u8]>> Strings<'r, More> {
    fn next_length(&mut self) -> Option<u16> {
        let (length, [mut flags]) = (u16::from_le_bytes(self.bytes()?), self.bytes()?);
        let runs = if flags & 0x08 == 0 { 0 } else { u16::from_le_bytes(self.bytes()?) };
        let phonetics = if flags & 0x04 == 0 { 0 } else { u32::from_le_bytes(self.bytes()?) };
        let mut left = usize::from(length);
        loop {
            let width = 1 + usize::from(flags & 0x01);
            let here = left.min(self.rest.len() / width);
            (self.rest, left) = (&self.rest[here * width..], left - here);
            if left == 0 {
                break;
            }
            // Each further record says anew how wide the characters are.
            (flags, self.rest) = self.more.next()?.split_first().map(|(flags, rest)| (*flags, rest))?;
        }
        (0..4 * u64::from(runs) + u64::from(phonetics)).try_for_each(|_| self.bytes::<1>().map(drop))?;
        Some(length)
    }

    fn bytes<const N: usize>(&mut self) -> Option<[u8; N]> {
        let mut bytes = [0; N];
        for byte in &mut bytes {
            while self.rest.is_empty() {
                self.rest = self.more.next()?;
            }
            *byte = *self.rest.split_off_first()?;
        }
        Some(bytes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_string_counts_for_each_cell_that_uses_it() {
        // "ab" with one run of formatting, and then 8,000 characters that turn wide in a second record.
        let table =
            [&[0; 8][..], &[2, 0, 8, 1, 0, b'a', b'b', 0, 0, 0, 0], &[0x40, 0x1f, 0], &[b'x'; 5000]].concat();
        let continued = [&[1][..], &[b'x', 0].repeat(3000), &[1, 0, 0, b'z']].concat();
        let mut cost =
            Cost::of_globals([(SHARED_STRINGS, &*table), (CONTINUE, &*continued)].into_iter()).unwrap();
        assert_eq!(cost.strings, [2, 8000, 1]);

        let cell = [0, 0, 0, 0, 0, 0, 1, 0, 0, 0];
        let taken = (0..5000).take_while(|_| cost.add(SHARED_STRING_CELL, &cell).is_ok()).count();
        assert_eq!(taken, 2621, "20 MiB holds so many strings of 8,000 characters");
    }
}
