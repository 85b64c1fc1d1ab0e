//! How a rate becomes a number of columns.

use super::layer::MAX_COLUMNS;

/// A number of columns that may be fractional.
#[derive(Clone, Copy)]
pub struct Width {
    /// The columns of a narrow block. A wide one has one more, and so half the rate.
    pub columns: u8,
    /// The largest share of queries that narrow blocks may answer.
    pub narrow_share: f64,
}

impl Width {
    /// As few wide blocks as can be.
    pub fn whole(columns: u8) -> Self {
        Self { columns, narrow_share: 1.0 }
    }

    /// The fewest columns that strangers pass at `rate`, which is at most 1.
    pub fn for_rate(rate: f64) -> Self {
        // `rate` is `scaled / 2^columns`, and doubling is exact.
        let (mut columns, mut scaled) = (0, rate);
        while scaled <= 0.5 && columns < MAX_COLUMNS {
            columns += 1;
            scaled *= 2.0;
        }
        Self { columns, narrow_share: (2.0 * scaled - 1.0).max(0.0) }
    }

    /// The rate at which strangers pass a narrow block.
    pub fn narrow_rate(&self) -> f64 {
        1.0 / (1_u64 << self.columns) as f64
    }
}
