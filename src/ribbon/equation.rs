//! What a layer derives from a hash, beside the start slot.

use crate::hash::remix;
use crate::streams;

/// Which of the 64 slots from the start are in the equation. The first always is.
#[inline(always)]
pub fn coefficients(hash: u64) -> u64 {
    remix(hash, streams::RIBBON_COEFFICIENTS) | 1
}

/// What those slots XOR to, for a key whose value is zero.
#[inline(always)]
pub fn fingerprint(hash: u64) -> u64 {
    remix(hash, streams::RIBBON_FINGERPRINT)
}

/// The hash by which the next layer knows a bumped key.
#[inline(always)]
pub fn bumped(hash: u64) -> u64 {
    remix(hash, streams::RIBBON_BUMPED)
}
