//! The most groups when a group may be taken a fraction of a time.
//!
//! The floats here only steer, and use nothing but the arithmetic that IEEE 754 fixes on every machine.
//! What is proven is checked in whole numbers, by [`Weights`].

use super::Work;
use super::halves::Counts;

const TOLERANCE: f64 = 1e-7;
/// A price of one, as a weight.
const SCALE: f64 = (1 << 24) as f64;
/// How many new groups are taken from one look for the lightest.
const BATCH: usize = 8;

/// A way to weigh every group that adds up to zero.
pub trait Scales {
    /// Up to `wanted` light groups with their weights. No group is lighter than the first.
    fn lightest(&mut self, weights: &[i64], wanted: usize, work: &mut Work) -> Option<Vec<(i128, Counts)>>;
}

/// A weight for each kind of account. No group weighs less than `lightest`, so there is room for only
/// so many in the `total`.
pub struct Weights {
    pub each: Vec<i64>,
    pub total: i128,
    pub lightest: i128,
}

impl Weights {
    pub fn most_groups(&self) -> usize {
        usize::try_from(self.total / self.lightest).unwrap_or(usize::MAX)
    }

    fn ratio(&self) -> f64 {
        self.total as f64 / self.lightest as f64
    }
}

/// The revised simplex method, with a row for each kind and a column for each group that is known.
pub struct Relaxation {
    counts: Counts,
    pub known: Vec<Counts>,
    /// The known group that each row stands for, or none for accounts left over.
    basis: Vec<Option<usize>>,
    times: Vec<f64>,
    inverse: Vec<Vec<f64>>,
    /// The best proof so far.
    pub weights: Option<Weights>,
}

impl Relaxation {
    pub fn new(counts: &[usize], mut known: Vec<Counts>) -> Self {
        let rows = 0..counts.len();
        known.retain(|group| group.iter().zip(counts).all(|(taken, count)| taken <= count));
        let unit = |row| rows.clone().map(|column| f64::from(u8::from(row == column))).collect();
        Self {
            counts: counts.to_vec(),
            known,
            basis: vec![None; counts.len()],
            // Counts that differ a little keep the method from stalling on ties.
            times: rows.clone().map(|row| counts[row] as f64 + 1e-6 * (1.0 + row as f64 / 7.0)).collect(),
            inverse: rows.clone().map(unit).collect(),
            weights: None,
        }
    }

    /// Each group in use, with how often it is taken.
    pub fn taken(&self) -> impl Iterator<Item = (&Counts, f64)> {
        self.basis.iter().zip(&self.times).filter_map(|(group, times)| Some((&self.known[(*group)?], *times)))
    }

    /// Adds groups until none would help, or, unless `fully`, until none would add a whole group.
    pub fn solve(&mut self, scales: &mut dyn Scales, fully: bool, work: &mut Work) -> Option<()> {
        loop {
            let prices = self.optimise(work)?;
            // No weight is zero, so that of two groups at one price the smaller is lighter.
            let each: Vec<i64> =
                prices.iter().map(|price| (price.clamp(0.0, 8.0) * SCALE) as i64 + 1).collect();
            let found = scales.lightest(&each, BATCH, work)?;
            let total = each.iter().zip(&self.counts).map(|(each, n)| i128::from(*each) * *n as i128).sum();
            let weights = Weights { each, total, lightest: found.first()?.0 };
            let weights = self.weights.take().filter(|old| old.ratio() <= weights.ratio()).unwrap_or(weights);
            let reached = self.taken().map(|(_, times)| times).sum::<f64>() >= weights.most_groups() as f64;
            self.weights = Some(weights);
            let before = self.known.len();
            let helps = |group: &Counts| cost(group, &prices) < 1.0 - 10.0 * TOLERANCE;
            self.known.extend(found.into_iter().map(|(_, group)| group).filter(helps));
            if self.known.len() == before || reached && !fully {
                return Some(());
            }
        }
    }

    /// Makes the best use of the known groups, and returns what an account of each kind is then worth.
    fn optimise(&mut self, work: &mut Work) -> Option<Vec<f64>> {
        let rows = self.counts.len();
        loop {
            work.spend(rows * (rows + self.known.len() / 2) + 50)?;
            let mut prices = vec![0.0; rows];
            for (row, _) in self.inverse.iter().zip(&self.basis).filter(|(_, group)| group.is_some()) {
                prices.iter_mut().zip(row).for_each(|(price, part)| *price += part);
            }
            let spare = (0..rows).find(|kind| prices[*kind] < -TOLERANCE);
            if let Some(kind) = spare {
                self.pivot(None, &self.inverse.iter().map(|row| row[kind]).collect::<Vec<f64>>())?;
                continue;
            }
            let costs = self.known.iter().map(|group| cost(group, &prices)).enumerate();
            match costs.min_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((group, least)) if least < 1.0 - TOLERANCE => {
                    let column: Vec<f64> =
                        self.inverse.iter().map(|row| cost(&self.known[group], row)).collect();
                    self.pivot(Some(group), &column)?;
                }
                _ => return Some(prices),
            }
        }
    }

    fn pivot(&mut self, entering: Option<usize>, column: &[f64]) -> Option<()> {
        let limits = (0..column.len()).filter(|row| column[*row] > TOLERANCE);
        let (leaving, times) =
            limits.map(|row| (row, self.times[row] / column[row])).min_by(|a, b| a.1.total_cmp(&b.1))?;
        let scaled: Vec<f64> = self.inverse[leaving].iter().map(|part| part / column[leaving]).collect();
        for (row, factor) in column.iter().enumerate() {
            self.times[row] = (self.times[row] - factor * times).max(0.0);
            self.inverse[row].iter_mut().zip(&scaled).for_each(|(part, scaled)| *part -= factor * scaled);
        }
        (self.basis[leaving], self.times[leaving], self.inverse[leaving]) = (entering, times, scaled);
        Some(())
    }
}

fn cost(group: &[usize], prices: &[f64]) -> f64 {
    group.iter().zip(prices).map(|(count, price)| *count as u32 as f64 * price).sum()
}
