//! What each kind of filter would cost, without building any.

use alloc::vec::Vec;

use crate::sizing::check_capacity_and_rate;
use crate::{Kind, Result, bloom, fingerprint, peeling, ribbon};

/// The size that one kind of filter would have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// The kind of filter.
    pub kind: Kind,
    /// The length of its file, without metadata.
    pub byte_len: u64,
}

/// Sizes every kind of filter that can hold `capacity` keys at `rate`, smallest first.
///
/// ```
/// let smallest = maybeset::plan(1_000_000, 0.01)?[0];
/// assert_eq!(smallest.kind, maybeset::Kind::Static);
/// assert!(smallest.byte_len < 850_000);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub fn plan(capacity: u64, rate: f64) -> Result<Vec<Estimate>> {
    check_capacity_and_rate(capacity, rate)?;
    let mut estimates = Vec::new();
    let mut refusal = None;
    let families = [ribbon::PLANNERS, peeling::PLANNERS, bloom::PLANNERS, fingerprint::PLANNERS];
    for &(kind, byte_len) in families.into_iter().flatten() {
        match byte_len(capacity, rate) {
            Ok(byte_len) => estimates.push(Estimate { kind, byte_len }),
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    estimates.sort_by_key(|estimate| estimate.byte_len);
    refusal.filter(|_| estimates.is_empty()).map_or(Ok(estimates), Err)
}
