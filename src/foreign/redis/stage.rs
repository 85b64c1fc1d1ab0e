//! One Bloom filter of the chain: its size, and where a key's bits lie.

use murmur2::murmur64a;

use crate::bits::{self, count_ones};
use crate::bloom::odds;
use crate::format::{MAX_FILE_BYTES, Reader, Writer};

const SEED: u64 = 0xc6a4_a793_5bd1_e995;
#[expect(clippy::approx_constant, reason = "Redis rounds it so, and sizes must come out the same")]
const LN_2: f64 = 0.693_147_180_559_945;
const LN_2_SQUARED: f64 = 0.480_453_013_918_201;
/// More keys than the largest file has bits, and few enough that no sum of them overflows.
const KEY_LIMIT: u64 = 1 << 36;

/// The start and the step of a key's probes, in every stage.
pub fn hashes_of(key: &[u8]) -> (u64, u64) {
    let start = murmur64a(key, SEED);
    (start, murmur64a(key, start))
}

/// `-ln(rate)`, rounded to the nearest double, as Redis's C library all but always does. A dump holds
/// the result, and that of `libm` is one bit off for rates as common as 0.01.
fn minus_ln(rate: f64) -> f64 {
    /// The bits after the point: as many as leave room for a product with a double's.
    const POINT: u32 = u128::BITS - f64::MANTISSA_DIGITS;
    // -ln(1 - d) = d + d²/2 + d³/3 + …, and with d up to a half, each term gives a bit.
    let series = |fraction: f64| {
        let d = ((1.0 - fraction) * (1_u64 << f64::MANTISSA_DIGITS) as f64) as u64;
        let times_d = |power: &u128| Some((power * u128::from(d)) >> f64::MANTISSA_DIGITS);
        let powers = core::iter::successors(Some(1 << POINT), times_d).skip(1);
        powers.zip(1..POINT).map(|(power, n)| power / u128::from(n)).sum::<u128>()
    };
    let (fraction, exponent) = libm::frexp(rate);
    let sum = series(fraction) + u128::from(exponent.unsigned_abs()) * series(0.5);
    sum as f64 / (1_u128 << POINT) as f64
}

/// What the header says of a stage. Its bits are kept apart, as in a dump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stage {
    pub bytes: u64,
    pub count: u64,
    pub rate: f64,
    bits_per_key: f64,
    hashes: u32,
    pub capacity: u64,
}

impl Stage {
    pub fn new(capacity: u64, rate: f64) -> Self {
        let bits_per_key = minus_ln(rate) / LN_2_SQUARED;
        let bytes = 8 * ((capacity as f64 * bits_per_key) as u64).div_ceil(64).max(1);
        let hashes = libm::ceil(LN_2 * bits_per_key) as u32;
        Self { bytes, count: 0, rate, bits_per_key, hashes, capacity }
    }

    #[inline(always)]
    pub fn contains(&self, array: &[u8], hashes: (u64, u64)) -> bool {
        (0..self.hashes).all(|nth| bits::is_set(array, self.probe(hashes, nth)))
    }

    pub fn insert(&mut self, array: &mut [u8], hashes: (u64, u64)) {
        for nth in 0..self.hashes {
            bits::set(array, self.probe(hashes, nth));
        }
        self.count += 1;
    }

    pub fn rate_of(&self, array: &[u8]) -> f64 {
        odds::rate(count_ones(array), 8 * self.bytes, self.hashes)
    }

    #[inline(always)]
    fn probe(&self, (start, step): (u64, u64), nth: u32) -> u64 {
        start.wrapping_add(step.wrapping_mul(nth.into())) % (8 * self.bytes)
    }

    pub fn write(&self, header: &mut Writer) {
        header.u64(self.bytes);
        header.u64(8 * self.bytes);
        header.u64(self.count);
        header.rate(self.rate);
        header.u64(self.bits_per_key.to_bits());
        header.u32(self.hashes);
        header.u64(self.capacity);
        header.u8(0);
    }

    /// Reads a stage, unless its fields disagree. With no checksum in a dump, that is what shows damage.
    pub fn read(header: &mut Reader) -> Option<Self> {
        let (bytes, bits, count, rate) = (header.u64(), header.u64(), header.u64(), header.rate());
        let (bits_per_key, hashes) = (f64::from_bits(header.u64()), header.u32());
        let (capacity, power_of_two) = (header.u64(), header.u8());
        // The logarithm of Redis's C library may differ from ours in its last bit.
        let is_sound = (bits_per_key * LN_2_SQUARED / -libm::log(rate) - 1.0).abs() < 1e-12
            && f64::from(hashes) == libm::ceil(LN_2 * bits_per_key)
            && (1..=MAX_FILE_BYTES).contains(&bytes)
            && bits == 8 * bytes
            && (1..KEY_LIMIT).contains(&capacity)
            && count < KEY_LIMIT
            && power_of_two == 0;
        is_sound.then_some(Self { bytes, count, rate, bits_per_key, hashes, capacity })
    }
}

#[cfg(all(test, feature = "std", target_os = "linux", target_env = "gnu"))]
mod tests {
    use super::*;

    #[test]
    fn the_logarithm_is_that_of_glibc_for_round_rates_and_their_halves() {
        for digits in 1..=9 {
            for rate in [1.0, 2.0, 2.5, 5.0].map(|lead| lead / 10_f64.powi(digits)) {
                for rate in (0..20).map(|stage| rate / f64::from(1 << stage)) {
                    assert_eq!(minus_ln(rate), -rate.ln(), "{rate}");
                }
            }
        }
    }
}
