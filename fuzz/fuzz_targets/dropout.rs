//! The judge answers alike in bulk and byte by byte, and as the plain example does.

#![no_main]

use std::io::{self, Read};

use zozketa::dropout::{Decks, judge};

#[expect(dead_code, reason = "the example's `main` is not called")]
#[path = "../../examples/dropout_judge.rs"]
mod reference;

/// Gives one byte at a time, so that no case is ever whole in the judge's buffer.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(1).read(buffer)
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The example has no byte-order mark, and parts names at any Unicode space.
    let is_plain = |c: char| c != '\u{feff}' && c.is_whitespace() == c.is_ascii_whitespace();
    let plain = str::from_utf8(input).ok().filter(|text| text.chars().all(is_plain));
    for decks in [Decks::Any, Decks::Standard] {
        let (mut bulk, mut slow) = (Vec::new(), Vec::new());
        let outcome = judge(input, &mut bulk, decks);
        assert_eq!(outcome, judge(Trickle(input), &mut slow, decks));
        assert_eq!(bulk, slow);
        if let (Ok(()), Some(text)) = (outcome, plain) {
            assert_eq!(bulk, reference::solve(text).as_bytes());
        }
    }
});
