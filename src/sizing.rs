//! The rules that every filter follows in turning a capacity and a rate into a size.
//!
//! Sizing uses only IEEE arithmetic and `libm`, so that every platform picks the same layout.

use crate::error::{check_option, check_option_limit};
use crate::format::{ENVELOPE_BYTES, check_file_len};
use crate::{Kind, Result};

/// The most keys that one structure is sized for.
pub const MAX_CAPACITY: u64 = u32::MAX as u64;

/// Where counts stop growing: 2⁵³ − 1, the last of JavaScript's safe integers.
pub const MAX_COUNT: u64 = (1 << f64::MANTISSA_DIGITS) - 1;

/// The most bits that a key sets in a Bloom filter, so that one word can hold a flag for each.
pub const MAX_HASHES: u32 = u64::BITS;

/// Gives the length of a kind's file for a capacity and a rate, or the reason it cannot serve them.
pub type Planner = (Kind, fn(u64, f64) -> Result<u64>);

/// Accepts the rates that the promises cover.
pub fn check_rate(rate: f64) -> Result<()> {
    check_option((1e-9..1.0).contains(&rate), "rate", "at least 1e-9 and below 1", rate)
}

/// Accepts the capacities that a structure can be sized for.
pub fn check_capacity(capacity: u64) -> Result<()> {
    check_option(capacity > 0, "capacity", "at least 1", capacity)?;
    check_option_limit("capacity", capacity, MAX_CAPACITY)
}

/// Accepts the two options from which a filter is sized.
pub fn check_capacity_and_rate(capacity: u64, rate: f64) -> Result<()> {
    check_capacity(capacity).and_then(|()| check_rate(rate))
}

/// The length of a file without metadata whose body has `body_bytes`, if that is within the limit.
pub fn file_bytes(body_bytes: u64) -> Result<u64> {
    let bytes = body_bytes.saturating_add(ENVELOPE_BYTES as u64);
    check_file_len(bytes).map(|()| bytes)
}

/// How often a stranger has the same 64-bit hash as one of `keys` keys.
pub fn collision_rate(keys: u64) -> f64 {
    keys as f64 / u64::MAX as f64
}

/// What is left of `rate` for a table, which cannot tell a key from a stranger with the same hash.
pub fn table_rate(rate: f64, keys: u64) -> f64 {
    rate - collision_rate(keys).min(rate / 2.0)
}

/// The fewest fingerprints among which `capacity` keys keep `rate`: always below 2⁶³.
pub fn fingerprints_needed(capacity: u64, rate: f64) -> Result<u64> {
    check_capacity_and_rate(capacity, rate)?;
    Ok((capacity as f64 / table_rate(rate, capacity)) as u64 + 1)
}

/// The fewest whole bits, and at least one, that strangers match at `rate` or less.
///
/// It makes no allowance for equal 64-bit hashes, or a rate of exactly 1/256 would cost a ninth bit.
/// They matter only near the lowest rate, 1e-9: in the largest file they add about a hundredth to it,
/// and its 30 bits have more than that to spare.
pub fn whole_bits(rate: f64) -> u8 {
    smallest(1, 63, |bits| rate * (1_u64 << bits) as f64 >= 1.0) as u8
}

/// By plain multiplication, since the exponent is a small whole number, and `pow` is a kilobyte to fetch.
pub fn power(base: f64, exponent: u64) -> f64 {
    (0..exponent).fold(1.0, |product, _| product * base)
}

/// The smallest value in `low..=high` that `is_enough`, or `high`. All larger ones must be enough.
pub fn smallest(mut low: u64, mut high: u64, is_enough: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low.midpoint(high);
        if is_enough(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low
}
