//! How many fingerprints a rate needs, and what it costs that some keys share one.

use crate::Result;
use crate::sizing::{self, check_capacity_and_rate, collision_rate, file_bytes};

/// A higher rate is served at this one. Keys would share fingerprints so often that the overflow
/// would take more memory than the shorter cells save.
const HIGHEST_RATE: f64 = 0.05;
/// The capacity, the limit and the overflow's length.
const COMMON_BYTES: u64 = 12;

/// The rate of a filter that holds `held` of `fingerprints`.
pub fn rate(held: u64, fingerprints: u64) -> f64 {
    (held as f64 / fingerprints as f64 + collision_rate(held)).min(1.0)
}

/// The fewest fingerprints among which `capacity` keys keep `rate`, or [`HIGHEST_RATE`] if less.
pub fn fingerprints_needed(capacity: u64, rate: f64) -> Result<u64> {
    check_capacity_and_rate(capacity, rate)?;
    sizing::fingerprints_needed(capacity, rate.min(HIGHEST_RATE))
}

/// How many of a table's `fingerprints` may be held before its rate is twice the one asked for.
/// That one is `capacity` in `needed`, the result of [`fingerprints_needed`].
pub fn most_held(capacity: u64, needed: u64, fingerprints: u64) -> u32 {
    (2.0 * capacity as f64 * (fingerprints as f64 / needed as f64)) as u32
}

/// About how many bytes the overflow takes for those of `keys` distinct keys that share one of
/// `fingerprints`.
pub fn likely_overflow_bytes(keys: u64, fingerprints: u64) -> u64 {
    let entries = (keys as f64 * keys as f64 / (2.0 * fingerprints as f64)) as u64;
    let gap = fingerprints / entries.max(1);
    entries * u64::from(gap.max(1).ilog2() / 7 + 2)
}

/// The length of a file whose table and overflow entries take `bytes`, if that is within the limit.
pub fn file_len(bytes: u64) -> Result<u64> {
    file_bytes(bytes.saturating_add(COMMON_BYTES))
}
