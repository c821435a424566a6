//! The sizes beyond which input is refused. docs/lists.md states them for users.

use std::sync::atomic::{AtomicUsize, Ordering};

/// Bytes in a list, a results table or a rules file.
pub const FILE_BYTES: usize = 20 * 1024 * 1024;
/// Entrants in one list.
pub const ENTRANTS: usize = 100_000;
/// Players in one pool.
pub const PLAYERS: usize = 10_000;
/// Characters in a name.
pub const NAME_CHARS: usize = 200;
/// Stages and other events in one pool.
pub const EVENTS: usize = 20_000;
/// Paid places in one event.
pub const PLACES: usize = 100;
/// Seats at a game of Drop Out, and so finishers in one tie: one deck must go round once.
pub const SEATS: usize = 52;
/// Bytes in a file to verify that is not a pool's record. A draw's JSON holds its list three times over.
pub const DRAW_BYTES: usize = 256 * 1024 * 1024;
/// Picks that score, and as many reserves.
pub const PICKS: usize = 200;
/// The most that a joker multiplies by.
pub const JOKER: usize = 100;
/// Seats that one person can have in a pool.
pub const SEATS_EACH: usize = 100;

static ALLOWED_FILE_BYTES: AtomicUsize = AtomicUsize::new(FILE_BYTES);

/// For a server that takes strangers' files on a small machine. It holds for the whole process.
pub fn lower_file_bytes(bytes: usize) {
    ALLOWED_FILE_BYTES.store(bytes.min(FILE_BYTES), Ordering::Relaxed);
}

/// A bound on what a file may unpack to, given for the largest file, in proportion to the largest now allowed.
pub fn for_files(bound: usize) -> usize {
    (bound as u64 * ALLOWED_FILE_BYTES.load(Ordering::Relaxed) as u64 / FILE_BYTES as u64) as usize
}
