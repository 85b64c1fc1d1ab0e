//! A Bloom filter that notes in which regions of its array a bit was set twice (Rothenberg, Macapuna,
//! Verdi and Magalhães, 2010).
//!
//! In every other region, a set bit belongs to exactly one add, and can be cleared. One cleared bit is
//! enough to delete a key.

use super::{BloomFilter, BloomShape};
use crate::cells::{Cells, SubByte};
use crate::format::{Body, Reader, Writer};
use crate::sizing::file_bytes;
use crate::{Deletable, Filter, Header, Kind, Mutable, Result, Structure};

/// A full filter at 1% can then delete nine keys in ten. With regions of 8 bits, two in three.
const REGION_BITS: u64 = 4;

/// A Bloom filter that can delete most of its keys, in a quarter more space.
///
/// [`remove`](Deletable::remove) says whether it could. A key that was added twice has collided with
/// itself, and stays. Bits that cannot be cleared still take room, so this suits occasional deletes.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::DeletableBloomFilter;
///
/// let mut filter = DeletableBloomFilter::new(1000, 0.01)?;
/// filter.insert_all(["ada", "grace", "grace"])?;
/// assert!(filter.remove("ada")? && !filter.contains("ada"));
/// assert!(!filter.remove("grace")? && filter.contains("grace"));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct DeletableBloomFilter {
    header: Header,
    /// It is given hashes, so its own header is unused.
    filter: BloomFilter,
    /// For each region, whether one of its bits was set twice.
    collided: Cells<SubByte<1>>,
}

impl DeletableBloomFilter {
    /// An empty filter that holds `capacity` keys at `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_header(capacity, rate, Header::default())
    }

    /// Like [`new`](Self::new), with this seed and metadata.
    pub fn with_header(capacity: u64, rate: f64, header: Header) -> Result<Self> {
        let shape = BloomShape::for_capacity(capacity, rate)?;
        file_len(shape)?;
        let filter = BloomFilter::with_shape(shape, Header::default())?;
        Ok(Self { header, filter, collided: Cells::zeroed(regions(shape), SubByte)? })
    }

    /// Its dimensions, without the regions.
    pub fn shape(&self) -> BloomShape {
        self.filter.shape()
    }

    pub(super) fn planned_len(capacity: u64, rate: f64) -> Result<u64> {
        file_len(BloomShape::for_capacity(capacity, rate)?)
    }
}

fn regions(shape: BloomShape) -> u64 {
    shape.bits().div_ceil(REGION_BITS)
}

fn file_len(shape: BloomShape) -> Result<u64> {
    file_bytes(shape.body_len() + regions(shape).div_ceil(8))
}

impl Structure for DeletableBloomFilter {
    fn count(&self) -> u64 {
        self.filter.count()
    }
}

impl Filter for DeletableBloomFilter {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        self.filter.contains_hash(hash)
    }

    fn false_positive_rate(&self) -> f64 {
        self.filter.false_positive_rate()
    }
}

impl Mutable for DeletableBloomFilter {
    #[inline]
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        let raised = self.filter.raise(hash).ok_or_else(|| self.shape().full())?;
        for (probe, index) in self.shape().probes(hash).enumerate() {
            let was_set = !raised >> probe & 1;
            self.collided.update(index / REGION_BITS, |collided| collided | was_set);
        }
        Ok(raised != 0)
    }

    fn clear(&mut self) {
        self.filter.clear();
        self.collided.clear();
    }
}

impl Deletable for DeletableBloomFilter {
    fn remove_hash(&mut self, hash: u64) -> Result<bool> {
        if !self.contains_hash(hash) {
            return Ok(false);
        }
        let mut removed = false;
        for index in self.shape().probes(hash) {
            if self.collided.get(index / REGION_BITS) == 0 {
                self.filter.used -= self.filter.cells.update(index, |_| 0);
                removed = true;
            }
        }
        Ok(removed)
    }
}

impl Body for DeletableBloomFilter {
    const KIND: Kind = Kind::DeletableBloom;

    fn write(&self, body: &mut Writer) {
        self.shape().write(body);
        self.collided.write(body);
        self.filter.cells.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let shape = BloomShape::read(body);
        let collided = Cells::read_padded(regions(shape), body);
        let filter = BloomFilter::read_cells(Header::default(), shape, body)?;
        Ok(Self { header, filter, collided })
    }
}

impl_header_and_debug!(DeletableBloomFilter);
