//! The sizes beyond which input is refused. docs/files.md states them for users. Together they keep
//! the reading of any file under 256 MiB, which `benches/memory.rs` measures.

use std::sync::atomic::{AtomicUsize, Ordering};

/// Bytes in a list or a results table.
pub const FILE_BYTES: usize = 20 * 1024 * 1024;
/// Bytes in a file that is sent to the server, which also holds the form and the page that shows it again.
pub const UPLOAD_BYTES: usize = 8 * 1024 * 1024;
/// Bytes of text in a file of picks.
pub const PICKS_BYTES: usize = 8 * 1024 * 1024;
/// Bytes in a rules file.
pub const RULES_BYTES: usize = 1024 * 1024;
/// Bytes in all of a start list's names and teams.
pub const LIST_BYTES: usize = 5 * 1024 * 1024;
/// Words in them, with each team once. Each is indexed to find an entrant.
pub const LIST_WORDS: usize = 500_000;
/// Entrants in one list.
pub const ENTRANTS: usize = 100_000;
/// Players in one pool.
pub const PLAYERS: usize = 10_000;
/// Characters in a name.
pub const NAME_CHARS: usize = 200;
/// Characters in the organiser's note.
pub const NOTE_CHARS: usize = 500;
/// Stages and other events in one pool.
pub const EVENTS: usize = 20_000;
/// Paid places in one event.
pub const PLACES: usize = 100;
/// Places that pay or score, in all of a new pool's stages and dailies.
pub const ALL_PLACES: usize = 300_000;
/// Seats at a game of Drop Out, and so finishers in one tie: one deck must go round once.
pub const SEATS: usize = 52;
/// Bytes in a draw's JSON, which holds its list three times over. A pool's record has no such limit.
pub const DRAW_BYTES: usize = 52 * 1024 * 1024;
/// Values in one, or in a record that is uploaded. That of the largest list has a little over half as many.
pub const RECORD_VALUES: usize = 2_000_000;
/// Lines in its ticket.
pub const RECORD_LINES: usize = 400_000;
/// Picks that score, and as many reserves.
pub const PICKS: usize = 200;
/// The most that a joker multiplies by.
pub const JOKER: usize = 100;
/// Questions in one pool.
pub const QUESTIONS: usize = 200;
/// Seats that one person can have in a pool.
pub const SEATS_EACH: usize = 100;

static ALLOWED_FILE_BYTES: AtomicUsize = AtomicUsize::new(FILE_BYTES);

/// For a server, whose files are smaller. It holds for the whole process.
pub fn lower_file_bytes(bytes: usize) {
    ALLOWED_FILE_BYTES.store(bytes.min(FILE_BYTES), Ordering::Relaxed);
}

/// A bound on what a file may unpack to, given for the largest file, in proportion to the largest now allowed.
pub fn for_files(bound: usize) -> usize {
    (bound as u64 * ALLOWED_FILE_BYTES.load(Ordering::Relaxed) as u64 / FILE_BYTES as u64) as usize
}
/// Answers about doubtful names, in one form or call.
pub const ANSWERS: usize = 1000;
