//! How many cells a set of keys gets, and which three a key has.

use libm::{exp, log};

use crate::hash::remix;
use crate::{Kind, streams};

/// Attempts at one size, before the next gets more cells.
const ATTEMPTS_PER_SIZE: u32 = 4;
/// Added to every table, so that a handful of keys peel too.
const SPARE_CELLS: u64 = 32;

/// The segments of a table, and the attempt that chose each key's cells among them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PeelingLayout {
    pub attempt: u32,
    /// How many segments a key's first cell can be in. The table has two more.
    pub starts: u32,
    pub segment_cells: u32,
}

impl PeelingLayout {
    /// Each attempt hashes the keys anew, and the table grows until one succeeds.
    pub fn for_attempt<V: Variant>(keys: u64, attempt: u32) -> Self {
        let (cells, starts) = V::cells_and_starts(keys);
        let cells = cells + SPARE_CELLS;
        let cells = cells + cells.div_ceil(64) * u64::from(attempt / ATTEMPTS_PER_SIZE);
        Self { attempt, starts, segment_cells: cells.div_ceil(u64::from(starts) + 2) as u32 }
    }

    pub fn cells(self) -> u64 {
        (u64::from(self.starts) + 2).saturating_mul(self.segment_cells.into())
    }

    /// Three different cells.
    #[inline(always)]
    pub fn cells_of(self, hash: u64) -> [u64; 3] {
        let stream = streams::PEELING_CELLS + 2 * u64::from(self.attempt);
        let (first, second) = (remix(hash, stream), remix(hash, stream + 1));
        let scale = |bits: u64, range: u32| (u64::from(bits as u32) * u64::from(range)) >> 32;
        let len = u64::from(self.segment_cells);
        let start = scale(first >> 32, self.starts) * len;
        [
            start + scale(first, self.segment_cells),
            start + len + scale(second >> 32, self.segment_cells),
            start + 2 * len + scale(second, self.segment_cells),
        ]
    }
}

/// A rule for sizing a table so that it nearly always peels.
pub trait Variant {
    /// The kind that marks the filter's files.
    const KIND: Kind;

    /// How many cells `keys` keys need, and in how many segments a key may start.
    fn cells_and_starts(keys: u64) -> (u64, u32);
}

/// The sizing of an [`XorFilter`](crate::XorFilter).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Xor {}

impl Variant for Xor {
    const KIND: Kind = Kind::Xor;

    fn cells_and_starts(keys: u64) -> (u64, u32) {
        (keys * 123 / 100, 1)
    }
}

/// The sizing of a [`BinaryFuseFilter`](crate::BinaryFuseFilter).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BinaryFuse {}

impl Variant for BinaryFuse {
    const KIND: Kind = Kind::BinaryFuse;

    /// The curves that its authors fitted, but with segments of any length. Rounding that to a power
    /// of two leaves some sizes with too few segments to peel.
    fn cells_and_starts(keys: u64) -> (u64, u32) {
        let log_keys = log(keys.max(2) as f64);
        let cells = keys as f64 * (0.875 + 0.25 * log(1e6) / log_keys).max(1.125);
        let segment_cells = 3.0 * exp(0.576 * log_keys);
        (cells as u64, ((cells / segment_cells) as u32).max(3) - 2)
    }
}
