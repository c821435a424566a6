//! Every contender's points side by side, so that one instruction adds a result to many.
//!
//! These functions are `#[inline(always)]`, because only code that is inlined into `dispatch!` is compiled for
//! the instructions that it selects.

use std::ops::Add;

use crate::contenders::Contenders;

/// Lanes that are added up in registers.
const WIDTH: usize = 64;

/// The narrowest that holds every total is the fastest.
pub trait Lane: Copy + Default + Ord + Add<Output = Self> + TryFrom<i64> + Send + Sync {}

impl Lane for i16 {}
impl Lane for i32 {}
impl Lane for i64 {}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Block<T>([T; WIDTH]);

pub struct Gains<T> {
    /// The lanes that are left over start below everyone.
    pub start: Vec<Block<T>>,
    /// By result.
    pub rows: Vec<Vec<Block<T>>>,
}

impl<T: Lane> Gains<T> {
    pub fn new(contenders: &Contenders) -> Self {
        let narrow = |points: i64| T::try_from(points).unwrap_or_default();
        let filled = |points| vec![Block([narrow(points); WIDTH]); contenders.all.len().div_ceil(WIDTH)];
        let mut gains = Self { start: filled(-1), rows: vec![filled(0); contenders.worths.len()] };
        for (lane, contender) in contenders.all.iter().enumerate() {
            gains.start[lane / WIDTH].0[lane % WIDTH] = narrow(contender.points);
            for result in contender.backs.iter() {
                gains.rows[result][lane / WIDTH].0[lane % WIDTH] = narrow(contenders.worths[result]);
            }
        }
        gains
    }

    /// Writes `from` with these results added, and returns the highest total.
    #[inline(always)]
    pub fn add(&self, from: &[Block<T>], results: &[usize], to: &mut [Block<T>]) -> T {
        let mut highest = [T::default(); WIDTH];
        for (at, (from, to)) in from.iter().zip(to).enumerate() {
            let mut sums = from.0;
            for result in results {
                let gains = &self.rows[*result][at].0;
                for lane in 0..WIDTH {
                    sums[lane] = sums[lane] + gains[lane];
                }
            }
            for lane in 0..WIDTH {
                highest[lane] = highest[lane].max(sums[lane]);
            }
            to.0 = sums;
        }
        highest.into_iter().fold(T::default(), T::max)
    }
}

/// Replaces `lanes` with those whose total is `best`.
#[inline(always)]
pub fn find<T: Lane>(totals: &[Block<T>], best: T, lanes: &mut Vec<usize>) {
    lanes.clear();
    for (at, Block(block)) in totals.iter().enumerate() {
        if block.iter().fold(false, |found, total| found | (*total == best)) {
            let mut level = 0_u64;
            for (lane, total) in block.iter().enumerate() {
                level |= u64::from(*total == best) << lane;
            }
            while level != 0 {
                lanes.push(at * WIDTH + level.trailing_zeros() as usize);
                level &= level - 1;
            }
        }
    }
}
