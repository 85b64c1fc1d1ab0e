//! A Bloom filter with a counter in place of each bit (Fan, Cao, Almeida and Broder, 2000).
//!
//! A counter that is full no longer knows how many keys rely on it, so it stays full: counting it
//! down could lose one of them.

use super::BloomShape;
use super::shape::SHAPE_BYTES;
use crate::cells::{Cells, SubByte, packed_bytes};
use crate::format::{Body, Reader, Writer};
use crate::sizing::file_bytes;
use crate::{Deletable, Filter, Header, Key, Kind, Mergeable, Mutable, Result, Structure};

const COUNTER_BITS: u64 = 4;
type Counters = Cells<SubByte<COUNTER_BITS>>;
const FULL: u64 = Counters::FULL;

/// A Bloom filter that deletes, counts repeats and merges, in four times the space.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::CountingBloomFilter;
///
/// let mut filter = CountingBloomFilter::new(1000, 0.01)?;
/// filter.insert_all(["ada", "ada", "grace"])?;
/// filter.remove("grace")?;
/// assert_eq!((filter.count_of("ada"), filter.count_of("grace")), (2, 0));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct CountingBloomFilter {
    header: Header,
    shape: BloomShape,
    counters: Counters,
    /// How many counters are above zero.
    used: u64,
}

impl CountingBloomFilter {
    /// An empty filter that holds `capacity` distinct keys at `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_header(capacity, rate, Header::default())
    }

    /// Like [`new`](Self::new), with this seed and metadata.
    pub fn with_header(capacity: u64, rate: f64, header: Header) -> Result<Self> {
        let shape = BloomShape::for_capacity(capacity, rate)?;
        file_len(shape)?;
        Ok(Self { header, shape, counters: Cells::zeroed(shape.bits(), SubByte)?, used: 0 })
    }

    /// Its dimensions, with a counter for each bit.
    pub fn shape(&self) -> BloomShape {
        self.shape
    }

    /// How many times `key` was added and not deleted, up to 15. Other keys can only raise it.
    pub fn count_of(&self, key: impl Key) -> u8 {
        let probes = self.shape.probes(self.header.hash(key));
        probes.fold(FULL, |least, index| least.min(self.counters.get(index))) as u8
    }

    pub(super) fn planned_len(capacity: u64, rate: f64) -> Result<u64> {
        file_len(BloomShape::for_capacity(capacity, rate)?)
    }
}

fn file_len(shape: BloomShape) -> Result<u64> {
    file_bytes(SHAPE_BYTES + packed_bytes(shape.bits(), COUNTER_BITS))
}

impl Structure for CountingBloomFilter {
    fn header(&self) -> &Header {
        &self.header
    }

    fn count(&self) -> u64 {
        self.shape.likely_keys(self.used)
    }
}

impl Filter for CountingBloomFilter {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        self.shape.probes(hash).all(|index| self.counters.get(index) > 0)
    }

    fn false_positive_rate(&self) -> f64 {
        self.shape.rate(self.used)
    }
}

impl Mutable for CountingBloomFilter {
    #[inline]
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        // Which probes raised a counter, so that a refusal can undo exactly those.
        let (mut raised, mut newly_used) = (0_u64, 0);
        for (probe, index) in self.shape.probes(hash).enumerate() {
            let old = self.counters.update(index, |count| count + u64::from(count < FULL));
            raised |= u64::from(old < FULL) << probe;
            newly_used += u64::from(old == 0);
        }
        if self.used + newly_used <= self.shape.most_ones() {
            self.used += newly_used;
            return Ok(newly_used > 0);
        }
        for (probe, index) in self.shape.probes(hash).enumerate() {
            self.counters.update(index, |count| count - (raised >> probe & 1));
        }
        Err(self.shape.full())
    }

    fn clear(&mut self) {
        self.counters.clear();
        self.used = 0;
    }
}

impl Deletable for CountingBloomFilter {
    fn remove_hash(&mut self, hash: u64) -> Result<bool> {
        if !self.contains_hash(hash) {
            return Ok(false);
        }
        for index in self.shape.probes(hash) {
            // Full counters stay, and so do zeros: a false positive may probe a counter of 1 twice.
            let old = self.counters.update(index, |count| count - u64::from(count % FULL > 0));
            self.used -= u64::from(old == 1);
        }
        Ok(true)
    }
}

impl Mergeable for CountingBloomFilter {
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        self.shape.check_same(&other.shape)?;
        let used = self.counters.used_if_combined(&other.counters, |ours, theirs| ours | theirs);
        if used > self.shape.most_ones() {
            return Err(self.shape.full());
        }
        for index in 0..self.shape.bits() {
            self.counters.update(index, |count| FULL.min(count + other.counters.get(index)));
        }
        self.used = used;
        Ok(())
    }
}

impl Body for CountingBloomFilter {
    const KIND: Kind = Kind::CountingBloom;

    fn write(&self, body: &mut Writer) {
        self.shape.write(body);
        self.counters.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let shape = BloomShape::read(body);
        let counters = Counters::read_padded(shape.bits(), body);
        let used = counters.used();
        body.require(used <= shape.most_ones(), "limit");
        Ok(Self { header, shape, counters, used })
    }
}

debug_as_summary!(CountingBloomFilter);
