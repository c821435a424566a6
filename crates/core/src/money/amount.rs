//! A sum of money in whole minor units.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// Whole cents, pesetas or fils.
///
/// A pool refuses prizes, and payments, that total more than [`Amount::LIMIT`]. So its sums cannot
/// overflow, and they stay exact in JSON readers that use doubles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Amount(pub i64);

impl Amount {
    pub const ZERO: Self = Self(0);
    pub const LIMIT: Self = Self(1_000_000_000_000_000);

    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    pub fn is_positive(self) -> bool {
        self.0 > 0
    }

    pub fn is_negative(self) -> bool {
        self.0 < 0
    }

    /// From nothing to [`Self::LIMIT`].
    pub fn is_in_range(self) -> bool {
        (Self::ZERO..=Self::LIMIT).contains(&self)
    }

    /// Saturates, so that an absurd product is still seen to be out of range.
    pub fn times(self, count: usize) -> Self {
        Self(self.0.saturating_mul(i64::try_from(count).unwrap_or(i64::MAX)))
    }

    /// Equal shares that add up exactly. Odd units go one each to the first shares.
    pub fn split(self, ways: usize) -> impl Iterator<Item = Self> {
        let ways = i64::try_from(ways).unwrap_or(i64::MAX);
        (0..ways).map(move |share| Self(self.0 / ways + i64::from(share < self.0 % ways)))
    }
}

impl Add for Amount {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for Amount {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl AddAssign for Amount {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Amount {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        amounts.fold(Self::ZERO, Add::add)
    }
}
