//! A Bloom filter whose bits wear off (after Deng and Rafiei, 2006).
//!
//! An add sets its key's counters to 3, and counts a few others down. The paper picks those at random,
//! which now and then forgets even a recent key. Here a hand sweeps the array in order, once in
//! `capacity / 2` adds. It takes three visits, so more than two full sweeps, to empty a counter: the
//! latest `capacity` adds are never forgotten, and none outlasts three sweeps.

use super::shape::SHAPE_BYTES;
use super::{BloomShape, odds};
use crate::cells::{Cells, SubByte, packed_bytes};
use crate::format::{Body, Reader, Writer};
use crate::sizing::{check_capacity_and_rate, file_bytes};
use crate::{Filter, Header, Kind, Mutable, Result, Structure};

const COUNTER_BITS: u64 = 2;
type Counters = Cells<SubByte<COUNTER_BITS>>;

/// A filter for an endless stream, in fixed memory. It forgets old keys, and is never full.
///
/// It holds the keys of the latest `capacity` adds, repeats included, and has let a key go after one
/// and a half times as many. Its rate rises to the one asked for, and stays there.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::StableBloomFilter;
///
/// let mut recent = StableBloomFilter::new(1000, 0.001)?;
/// recent.insert_all(0..50_000)?;
/// assert!((49_000..50_000).all(|key| recent.contains(key)));
/// assert!(!recent.contains(0));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct StableBloomFilter {
    header: Header,
    shape: BloomShape,
    /// How many adds the present sweep has had.
    step: u32,
    counters: Counters,
}

impl StableBloomFilter {
    /// An empty filter that holds the latest `capacity` keys at `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_header(capacity, rate, Header::default())
    }

    /// Like [`new`](Self::new), with this seed and metadata.
    pub fn with_header(capacity: u64, rate: f64, header: Header) -> Result<Self> {
        let shape = shape_for(capacity, rate)?;
        file_len(shape)?;
        Ok(Self { header, shape, step: 0, counters: Cells::zeroed(shape.bits(), SubByte)? })
    }

    /// Its dimensions, with a counter for each bit.
    pub fn shape(&self) -> BloomShape {
        self.shape
    }

    pub(super) fn planned_len(capacity: u64, rate: f64) -> Result<u64> {
        file_len(shape_for(capacity, rate)?)
    }

    /// Moves the hand over one add's share of the bytes.
    #[inline(always)]
    fn age(&mut self) {
        let steps = sweep_steps(self.shape.capacity().unwrap_or(1));
        let bytes = self.counters.bytes_mut();
        let (step, len) = (u64::from(self.step), bytes.len() as u64);
        let share = (step * len / steps) as usize..((step + 1) * len / steps) as usize;
        for byte in &mut bytes[share] {
            // Takes 1 from each of the four counters that is above zero.
            *byte -= (*byte | *byte >> 1) & 0b0101_0101;
        }
        self.step = if step + 1 == steps { 0 } else { self.step + 1 };
    }
}

/// How many adds one sweep takes.
fn sweep_steps(capacity: u64) -> u64 {
    capacity.div_ceil(2)
}

fn shape_for(capacity: u64, rate: f64) -> Result<BloomShape> {
    check_capacity_and_rate(capacity, rate)?;
    // A counter remembers the adds of two sweeps just after the hand has passed it, and of three just
    // before. So the filter is sized for two and a half.
    let mean_adds = 5 * sweep_steps(capacity) / 2;
    let (counters, hashes) = odds::smallest_shape(mean_adds, rate, false);
    BloomShape::limited((counters.next_multiple_of(8 / COUNTER_BITS), hashes), capacity, 1.0)
}

fn file_len(shape: BloomShape) -> Result<u64> {
    file_bytes(SHAPE_BYTES + size_of::<u32>() as u64 + packed_bytes(shape.bits(), COUNTER_BITS))
}

impl Structure for StableBloomFilter {
    fn count(&self) -> u64 {
        self.shape.likely_keys(self.counters.used())
    }
}

impl Filter for StableBloomFilter {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        self.shape.probes(hash).all(|index| self.counters.get(index) > 0)
    }

    fn false_positive_rate(&self) -> f64 {
        self.shape.rate(self.counters.used())
    }
}

impl Mutable for StableBloomFilter {
    #[inline]
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        let mut is_new = false;
        for index in self.shape.probes(hash) {
            is_new |= self.counters.update(index, |_| Counters::FULL) == 0;
        }
        self.age();
        Ok(is_new)
    }

    fn clear(&mut self) {
        self.counters.clear();
        self.step = 0;
    }
}

impl Body for StableBloomFilter {
    const KIND: Kind = Kind::StableBloom;

    fn write(&self, body: &mut Writer) {
        self.shape.write(body);
        body.u32(self.step);
        self.counters.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (shape, step) = (BloomShape::read(body), body.u32());
        body.require(shape.most_ones() == shape.bits(), "limit");
        body.require(u64::from(step) < shape.capacity().map_or(0, sweep_steps), "step");
        Ok(Self { header, shape, step, counters: Counters::read_padded(shape.bits(), body) })
    }
}

impl_header_and_debug!(StableBloomFilter);
impl_extend!(StableBloomFilter);
