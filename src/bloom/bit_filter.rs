use core::ops::BitOr;

use super::counted_bits::CountedBits;
use super::{BloomShape, odds};
use crate::format::{Body, Reader, Writer};
use crate::{Filter, Header, Kind, Mergeable, Mutable, Result, Structure};

/// What [`BloomFilter`](crate::BloomFilter) and
/// [`PartitionedBloomFilter`](crate::PartitionedBloomFilter) both are. They differ only in whether
/// each hash has a slice of the bits to itself.
#[derive(Clone, PartialEq, Eq)]
pub struct BitFilter<const PARTITIONED: bool> {
    header: Header,
    shape: BloomShape,
    pub(super) bits: CountedBits,
    /// Kept, since a division would cost as much as a probe.
    slice_bits: u64,
}

impl<const PARTITIONED: bool> BitFilter<PARTITIONED> {
    /// An empty filter that holds `capacity` keys at `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_header(capacity, rate, Header::default())
    }

    /// Like [`new`](Self::new), with this seed and metadata.
    pub fn with_header(capacity: u64, rate: f64, header: Header) -> Result<Self> {
        Self::empty(BloomShape::smallest(capacity, rate, PARTITIONED)?, header)
    }

    /// Its dimensions.
    pub fn shape(&self) -> BloomShape {
        self.shape
    }

    /// Its bits: bit `i` is bit `i % 8` of byte `i / 8`.
    pub fn bitset(&self) -> &[u8] {
        self.bits.cells().bytes()
    }

    pub(super) fn planned_len(capacity: u64, rate: f64) -> Result<u64> {
        BloomShape::smallest(capacity, rate, PARTITIONED)?.byte_len()
    }

    pub(super) fn empty(shape: BloomShape, header: Header) -> Result<Self> {
        Ok(Self::assemble(header, shape, CountedBits::zeroed(shape.bits())?))
    }

    pub(super) fn read_bits(header: Header, shape: BloomShape, body: &mut Reader) -> Result<Self> {
        body.require(shape.bits().is_multiple_of(Self::slices(shape).into()), "slices");
        let bits = CountedBits::read(shape.bits(), body);
        body.require(bits.ones() <= shape.most_ones(), "limit");
        body.status()?;
        Ok(Self::assemble(header, shape, bits))
    }

    fn assemble(header: Header, shape: BloomShape, bits: CountedBits) -> Self {
        let slice_bits = shape.bits() / u64::from(Self::slices(shape));
        Self { header, shape, bits, slice_bits }
    }

    fn slices(shape: BloomShape) -> u32 {
        if PARTITIONED { shape.hashes() } else { 1 }
    }

    #[inline(always)]
    fn probes(&self, hash: u64) -> impl Iterator<Item = u64> + use<PARTITIONED> {
        let stride = if PARTITIONED { self.slice_bits } else { 0 };
        self.shape.spaced_probes(hash, self.slice_bits, stride)
    }

    /// Sets the bits of `hash`, unless that is too many. Bit `i` of the result says whether probe `i`
    /// found a clear bit.
    #[inline(always)]
    pub(super) fn set_bits(&mut self, hash: u64) -> Option<u64> {
        let mut changed = 0_u64;
        for (probe, index) in self.probes(hash).enumerate() {
            changed |= u64::from(self.bits.set(index)) << probe;
        }
        if self.bits.ones() <= self.shape.most_ones() {
            return Some(changed);
        }
        for (probe, index) in self.probes(hash).enumerate() {
            if changed >> probe & 1 == 1 {
                self.bits.unset(index);
            }
        }
        None
    }

    pub(super) fn check_compatible(&self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        self.shape.check_same(&other.shape)
    }
}

impl<const PARTITIONED: bool> Structure for BitFilter<PARTITIONED> {
    fn header(&self) -> &Header {
        &self.header
    }

    fn count(&self) -> u64 {
        let shape = self.shape;
        odds::likely_keys(self.bits.ones(), shape.bits(), shape.hashes(), Self::slices(shape))
    }
}

impl<const PARTITIONED: bool> Filter for BitFilter<PARTITIONED> {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        self.probes(hash).all(|index| self.bits.cells().get(index) == 1)
    }

    fn false_positive_rate(&self) -> f64 {
        self.shape.rate(self.bits.ones())
    }
}

impl<const PARTITIONED: bool> Mutable for BitFilter<PARTITIONED> {
    #[inline]
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        self.set_bits(hash).map(|changed| changed != 0).ok_or_else(|| self.shape.full())
    }

    fn clear(&mut self) {
        self.bits.clear();
    }
}

impl<const PARTITIONED: bool> Mergeable for BitFilter<PARTITIONED> {
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.check_compatible(other)?;
        let ones = self.bits.cells().used_if_combined(other.bits.cells(), u64::bitor);
        if ones > self.shape.most_ones() {
            return Err(self.shape.full());
        }
        self.bits.combine(&other.bits, u8::bitor);
        Ok(())
    }
}

impl<const PARTITIONED: bool> Body for BitFilter<PARTITIONED> {
    const KIND: Kind = if PARTITIONED { Kind::PartitionedBloom } else { Kind::Bloom };

    fn write(&self, body: &mut Writer) {
        self.shape.write(body);
        self.bits.cells().write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        Self::read_bits(header, BloomShape::read(body), body)
    }
}

debug_as_summary!(BitFilter<PARTITIONED>, const PARTITIONED: bool);
