//! How much of a pool its page holds. The rest is a link away.

use crate::report::Credits;
use crate::report::View;
use crate::web::layout::pagination::ROWS;

/// The players on the page of a pool that is too large to show whole.
const TOP: usize = 20;
/// So many players always fit, whatever they hold.
const FEW: usize = 60;
/// Beyond this many lines in all, statements are left to the spreadsheet.
const STATEMENT_ROWS: usize = 100_000;
/// The same for points, which only a file holds on its one page.
const POINTS_ROWS: usize = 30_000;

pub struct Extent {
    /// Whether every player is on the page, with the ticket and the settlement.
    pub whole: bool,
    pub players: usize,
    /// The rows of the table.
    pub rows: usize,
    /// The most entrants under "Who has whom", and the most holders named for each.
    pub entrants: usize,
    pub holders: usize,
    /// Entries of the history.
    pub entries: usize,
    /// Whether the statements of money, and of points, list their lines.
    pub itemised: bool,
    pub points_itemised: bool,
}

impl Extent {
    /// A file has no links to follow, so it holds more.
    pub fn of(view: &View, is_file: bool) -> Self {
        let (pool, all) = (view.pool, view.pool.setup.players.len());
        let cards = view.game().cards(pool);
        let whole = all <= FEW
            || match is_file {
                true if !view.has_points() && !pool.is_picked() => true,
                true => all <= 1000 && cards <= 10_000,
                false => all <= 500 && cards <= 2000,
            };
        let players = if whole { all } else { TOP };
        let most = |served: usize, file: usize| match (is_file, whole) {
            (false, _) => served,
            (true, false) => file,
            (true, true) => usize::MAX,
        };
        let points_rows =
            || pool.players().take(players).map(|id| Credits::of(view).of_seat(id).len()).sum::<usize>();
        Self {
            whole,
            players,
            rows: if is_file && whole || all <= ROWS { all } else { TOP },
            entrants: most(if whole { 250 } else { TOP }, 250),
            holders: most(if whole { FEW } else { 0 }, 0),
            entries: most(if whole { 200 } else { 20 }, 100),
            itemised: statement_rows(view) / all.max(1) * players <= STATEMENT_ROWS,
            points_itemised: is_file && !pool.starts_at_once() && points_rows() <= POINTS_ROWS,
        }
    }
}

/// About how much work all the statements are. Passing over a payment costs far less than a line.
pub fn statement_rows(view: &View) -> usize {
    let pool = view.pool;
    let awards: usize = pool.happened.results.keys().map(|id| view.books.event(*id).awards.len()).sum();
    (awards + pool.payments.len() / 100).saturating_mul(pool.setup.players.len())
}
