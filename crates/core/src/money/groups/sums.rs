//! The lightest groups, from a table of the lightest subset for each sum. It serves where there are too
//! many subsets to list, but the amounts are small.
//!
//! Debts are added first, and credits after them. Once a sum is no longer negative, fillers are taken
//! off it, so the table needs only the sums from the total debt up to one filler.

use super::Work;
use super::halves::Counts;
use super::simplex::Scales;
use super::tally::Filler;

/// The weight of a sum that no subset has. Twice it fits an `i32`.
const NONE: i32 = (1 << 30) - 1;
/// The most cells in a table, and how many are filled in one step.
const MOST_CELLS: i64 = 1 << 20;
const CELLS_A_STEP: usize = 12;

/// Some accounts of one kind, taken together. Lots of 1, 2, 4 and so on make up any count.
struct Lot {
    kind: usize,
    count: usize,
    amount: i64,
}

pub struct Sums {
    kinds: usize,
    filler: usize,
    /// The filler, and the other debts together, in units of what divides every balance.
    unit: i64,
    debt: i64,
    lots: Vec<Lot>,
    /// A row before each lot and after the last, with a cell for each sum from `-debt` to `unit - 1`.
    table: Vec<i32>,
}

impl Sums {
    /// None if the table would be too large.
    pub fn new(balances: &[i64], counts: &[usize]) -> Option<Self> {
        let kinds = || (0..counts.len()).filter(|kind| counts[*kind] > 0);
        let at = kinds().max_by_key(|kind| (counts[*kind], balances[*kind].abs()))?;
        let filler = Filler { balance: balances[at], count: counts[at] };
        let divisor = kinds().fold(0, |divisor, kind| common_divisor(divisor, balances[kind].abs()));
        let mut lots = Vec::new();
        for kind in kinds().filter(|kind| *kind != at) {
            let mut taken = 0;
            while taken < counts[kind] {
                let count = (taken + 1).min(counts[kind] - taken);
                lots.push(Lot {
                    kind,
                    count,
                    amount: filler.facing(balances[kind]) / divisor * count as i64,
                });
                taken += count;
            }
        }
        lots.sort_by_key(|lot| lot.amount);
        let (unit, debt) = (filler.unit() / divisor, -lots.iter().map(|lot| lot.amount.min(0)).sum::<i64>());
        let cells = (debt + unit).checked_mul(lots.len() as i64 + 1)?;
        (cells <= MOST_CELLS).then(|| Self {
            kinds: counts.len(),
            filler: at,
            unit,
            debt,
            lots,
            table: Vec::new(),
        })
    }

    /// What one look for the lightest groups costs.
    pub fn steps(&self) -> usize {
        self.lots.len() * (self.width() / CELLS_A_STEP + 2 * (self.debt / self.unit) as usize + 20)
    }

    fn width(&self) -> usize {
        (self.debt + self.unit) as usize
    }

    /// How a lot moves the cells: runs of `length` from one cell to another, each with the fillers that
    /// it takes off.
    fn moves(&self, lot: &Lot) -> impl Iterator<Item = Move> + use<> {
        let (unit, debt, amount) = (self.unit, self.debt, lot.amount);
        let (mut sum, end) = if amount < 0 { (-debt - amount, 1) } else { (-debt, unit) };
        std::iter::from_fn(move || {
            let (from, to) = (sum, sum + amount);
            let (to, fillers, room) =
                if to < 0 { (to, 0, -to) } else { (to % unit, to / unit, unit - to % unit) };
            let length = room.min(end - from);
            sum += length;
            let [from, to, length] = [from + debt, to + debt, length].map(|cells| cells as usize);
            (length > 0).then_some(Move { from, to, length, fillers })
        })
    }

    /// Too much is cut down to `NONE`, which can only make the lightest group seem lighter.
    fn weight(&self, lot: &Lot, fillers: i64, weights: &[i64]) -> i32 {
        let own = weights[lot.kind].saturating_mul(lot.count as i64);
        own.saturating_add(weights[self.filler].saturating_mul(fillers)).min(NONE.into()) as i32
    }

    /// The group that ends with lot `last`, added to the subset in a cell of the row before it.
    fn group(&self, last: usize, mut cell: usize, weights: &[i64]) -> Counts {
        let row = |lot: usize| &self.table[lot * self.width()..];
        let mut taken = vec![&self.lots[last]];
        for (at, lot) in self.lots[..last].iter().enumerate().rev() {
            let weight = row(at + 1)[cell];
            if row(at)[cell] == weight {
                continue;
            }
            let source = |run: Move| {
                let from = run.from + cell.checked_sub(run.to).filter(|offset| *offset < run.length)?;
                (row(at)[from] + self.weight(lot, run.fillers, weights) == weight).then_some(from)
            };
            cell = self.moves(lot).find_map(source).unwrap_or(cell);
            taken.push(lot);
        }
        let mut group = vec![0; self.kinds];
        taken.iter().for_each(|lot| group[lot.kind] += lot.count);
        group[self.filler] = (taken.iter().map(|lot| lot.amount).sum::<i64>() / self.unit) as usize;
        group
    }
}

struct Move {
    from: usize,
    to: usize,
    length: usize,
    fillers: i64,
}

/// A group may come with more fillers than there are, which only weakens the bound.
impl Scales for Sums {
    fn lightest(&mut self, weights: &[i64], wanted: usize, work: &mut Work) -> Option<Vec<(i128, Counts)>> {
        work.spend(self.steps())?;
        let (width, zero) = (self.width(), self.debt as usize);
        let mut table = std::mem::take(&mut self.table);
        table.resize(width * (self.lots.len() + 1), NONE);
        table[zero] = 0;
        let mut closed = Vec::new();
        for (at, lot) in self.lots.iter().enumerate() {
            let (before, after) = table[at * width..][..2 * width].split_at_mut(width);
            after.copy_from_slice(before);
            let mut best = (NONE, at, 0);
            for run in self.moves(lot) {
                let weight = self.weight(lot, run.fillers, weights);
                for (cell, old) in after[run.to..][..run.length].iter_mut().zip(&before[run.from..]) {
                    *cell = (*cell).min(old + weight);
                }
                if run.to == zero {
                    best = best.min((before[run.from] + weight, at, run.from));
                }
            }
            closed.extend(Some(best).filter(|best| best.0 < NONE));
        }
        self.table = table;
        closed.sort_unstable();
        let group =
            |(weight, last, cell): (i32, usize, usize)| (weight.into(), self.group(last, cell, weights));
        Some(closed.into_iter().take(wanted).map(group).collect())
    }
}

fn common_divisor(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { common_divisor(other, one % other) }
}
