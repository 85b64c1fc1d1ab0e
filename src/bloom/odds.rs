//! The probability behind Bloom filters.
//!
//! With independent probes, a filter's rate is exactly `(ones / bits) ^ hashes`. The textbook size
//! makes that right for the *expected* number of ones, which leaves half of all filters above their
//! rate, and small ones far above. So we size for an unlucky number of ones instead.
//!
//! An array may be cut into equal `slices`, each of which takes the same share of the probes. The
//! rate is then the product of the slices' fills, which is at most the formula above.

use libm::{ceil, exp, floor, log1p, log2, round, sqrt};

use crate::sizing::{power, smallest, table_rate};

/// Standard deviations of bad luck under which a filter at capacity still has the rate asked for.
pub const LUCK_FOR_RATE: f64 = 3.0;
/// The same, under which it still has not refused a key: about one filter in 10¹².
pub const LUCK_FOR_ROOM: f64 = 7.0;

/// The rate of a filter with `ones` of its `bits` set.
pub fn rate(ones: u64, bits: u64, hashes: u32) -> f64 {
    power(ones as f64 / bits as f64, hashes.into())
}

/// The most bits that may be set while the rate is at most `limit`.
pub fn most_ones(bits: u64, hashes: u32, limit: f64) -> u64 {
    smallest(1, bits + 1, |ones| rate(ones, bits, hashes) > limit) - 1
}

/// The number of keys that most likely set `ones` bits. With every bit set, a lower bound.
pub fn likely_keys(ones: u64, bits: u64, hashes: u32, slices: u32) -> u64 {
    let slices = f64::from(slices);
    let fill = (ones as f64).min(bits as f64 - 0.5) / bits as f64;
    let probes = slices * log1p(-fill) / log1p(-slices / bits as f64);
    (round(probes / f64::from(hashes)) as u64).max(ones.min(1))
}

/// The fewest `(bits, hashes)` that hold `capacity` keys at `target`, and refuse none of them when
/// the limit is twice that. A `partitioned` array has a slice for each hash.
pub fn smallest_shape(capacity: u64, target: f64, partitioned: bool) -> (u64, u32) {
    let target = table_rate(target, capacity);
    let shape_with = |hashes: u32| {
        let probes = capacity * u64::from(hashes);
        let slices = if partitioned { hashes.into() } else { 1 };
        let slice_bits = smallest(2, 1 << 48, |slice_bits| {
            let bits = slices * slice_bits;
            let unlucky_rate = |luck| rate(unlucky_ones(probes, bits, slices, luck), bits, hashes);
            unlucky_rate(LUCK_FOR_RATE) <= target && unlucky_rate(LUCK_FOR_ROOM) <= 2.0 * target
        });
        (slices * slice_bits, hashes)
    };
    let ideal_hashes = floor(-log2(target)) as u32;
    shape_with(ideal_hashes.max(1)).min(shape_with(ideal_hashes + 1))
}

/// How many of `bits` are set by `probes` random probes, `luck` standard deviations above the mean.
pub fn unlucky_ones(probes: u64, bits: u64, slices: u64, luck: f64) -> u64 {
    let (load, len) = (probes as f64 / bits as f64, bits as f64);
    let clear = exp((probes / slices) as f64 * log1p(-(slices as f64) / len));
    let variance = len * exp(-load) * (1.0 - (1.0 + load) * exp(-load));
    let ones = ceil(len * (1.0 - clear) + luck * sqrt(variance.max(0.0)));
    (ones as u64).min(probes).min(bits)
}
