use super::odds;
use crate::error::{self, check_option, check_same_option};
use crate::format::{Reader, Writer};
use crate::hash::spaced_probes;
use crate::sizing::{MAX_HASHES, check_capacity_and_rate, file_bytes};
use crate::{Error, Result};

/// The length of the fields that [`BloomShape::write`] writes.
pub(super) const SHAPE_BYTES: u64 = 21;

/// The dimensions of a [`BloomFilter`](crate::BloomFilter), and the point at which it is full.
///
/// Filters that keep a counter in place of each bit have one too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BloomShape {
    bits: u64,
    hashes: u32,
    /// 0 for an explicit shape.
    capacity: u32,
    /// With more bits set than this, the rate would be over twice the one asked for.
    most_ones: u64,
}

impl BloomShape {
    /// The smallest shape that holds `capacity` keys at `rate`.
    pub fn for_capacity(capacity: u64, rate: f64) -> Result<Self> {
        Self::smallest(capacity, rate, false)
    }

    pub(super) fn smallest(capacity: u64, rate: f64, partitioned: bool) -> Result<Self> {
        check_capacity_and_rate(capacity, rate)?;
        Self::limited(odds::smallest_shape(capacity, rate, partitioned), capacity, 2.0 * rate)
    }

    /// These dimensions, made for `capacity` keys, and full where the rate would pass `limit`.
    pub(super) fn limited((bits, hashes): (u64, u32), capacity: u64, limit: f64) -> Result<Self> {
        let most_ones = odds::most_ones(bits, hashes, limit);
        Ok(Self { capacity: capacity as u32, most_ones, ..Self::explicit(bits, hashes)? })
    }

    /// Exactly this shape, which promises no rate and is never full.
    pub fn explicit(bits: u64, hashes: u32) -> Result<Self> {
        check_option(bits > 0, "bits", "at least 1", bits)?;
        check_option((1..=MAX_HASHES).contains(&hashes), "hashes", "from 1 to 64", hashes)?;
        let shape = Self { bits, hashes, capacity: 0, most_ones: bits };
        shape.byte_len().map(|_| shape)
    }

    /// The length of the bit array.
    pub fn bits(&self) -> u64 {
        self.bits
    }

    /// How many bits a key sets.
    pub fn hashes(&self) -> u32 {
        self.hashes
    }

    /// The number of keys that it was sized for, unless it is explicit.
    pub fn capacity(&self) -> Option<u64> {
        (self.capacity > 0).then_some(self.capacity.into())
    }

    pub(super) fn most_ones(&self) -> u64 {
        self.most_ones
    }

    pub(super) fn byte_len(&self) -> Result<u64> {
        file_bytes(self.body_len())
    }

    /// The length of the shape and its bits, when written.
    pub(super) fn body_len(&self) -> u64 {
        SHAPE_BYTES + self.bits.div_ceil(8)
    }

    /// The rate with `ones` bits set.
    pub(super) fn rate(&self, ones: u64) -> f64 {
        odds::rate(ones, self.bits, self.hashes)
    }

    /// The number of keys that most likely set `ones` bits by [`probes`](Self::probes).
    pub(super) fn likely_keys(&self, ones: u64) -> u64 {
        odds::likely_keys(ones, self.bits, self.hashes, 1)
    }

    /// The refusal of what would leave more than [`most_ones`](Self::most_ones) bits set.
    pub(super) fn full(&self) -> Error {
        error::full(self.capacity.into())
    }

    /// The positions of the bits that stand for `hash`.
    #[inline(always)]
    pub(super) fn probes(self, hash: u64) -> impl Iterator<Item = u64> {
        spaced_probes(hash, self.hashes.into(), self.bits, 0)
    }

    pub(super) fn check_same(&self, other: &Self) -> Result<()> {
        check_same_option("bits", self.bits, other.bits)?;
        check_same_option("hashes", self.hashes.into(), other.hashes.into())
    }

    pub(super) fn write(&self, body: &mut Writer) {
        body.u64(self.bits);
        body.u8(self.hashes as u8);
        body.u32(self.capacity);
        body.u64(self.most_ones);
    }

    pub(super) fn read(body: &mut Reader) -> Self {
        let (bits, hashes, capacity, most_ones) =
            (body.u64(), body.u8().into(), body.u32(), body.u64());
        body.require(Self::explicit(bits, hashes).is_ok(), "shape");
        body.require(most_ones == bits || (most_ones < bits && capacity > 0), "limit");
        Self { bits, hashes, capacity, most_ones }
    }
}
