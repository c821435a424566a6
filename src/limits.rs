//! The sizes beyond which input is refused. docs/lists.md states them for users.

/// Bytes in a list, a results table or a rules file.
pub const FILE_BYTES: usize = 20 * 1024 * 1024;
/// Entrants in one list.
pub const ENTRANTS: usize = 100_000;
/// Players in one pool.
pub const PLAYERS: usize = 10_000;
/// Characters in a name.
pub const NAME_CHARS: usize = 200;
