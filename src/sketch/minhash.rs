//! Comparing sets.
//!
//! Each slot orders all keys by a hash of its own, and keeps the least value. Two sets agree in a slot
//! when the first key of their union is in both, which is as likely as their Jaccard similarity. The
//! slots are independent, so the estimate is binomial for sets of any size.

use alloc::vec::Vec;

use super::Sketch;
use crate::error::{check_option, check_same_option};
use crate::format::{Body, Reader, Writer};
use crate::hash::remix;
use crate::signature::{Signature, SignatureShape};
use crate::{Header, Key, Kind, Mergeable, Result, Structure, memory, streams};

pub(super) const SIZES: core::ops::RangeInclusive<u32> = 1..=65_536;
pub(super) const SLOT_BYTES: usize = 4;
/// The value of every slot before the first key.
const EMPTY: u32 = u32::MAX;
/// The highest that a key's value can round to.
const MAX_VALUE: f32 = i64::MAX as f32;

/// Estimates the Jaccard similarity of two sets: the share of their keys that both hold.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::MinHash;
///
/// let (mut ours, mut theirs) = (MinHash::new(128)?, MinHash::new(128)?);
/// ours.insert_all(0..900)?;
/// theirs.insert_all(100..1000)?;
/// assert!((ours.similarity(&theirs)? - 0.8).abs() < 0.1);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct MinHash {
    header: Header,
    slots: Vec<u8>,
}

impl MinHash {
    /// An empty sketch of `size` slots, from 1 to 65,536.
    pub fn new(size: u32) -> Result<Self> {
        Self::with_header(size, Header::default())
    }

    /// An empty sketch with this seed and metadata.
    pub fn with_header(size: u32, header: Header) -> Result<Self> {
        check_option(SIZES.contains(&size), "size", "from 1 to 65536", size)?;
        let mut sketch = Self { header, slots: memory::zeroed(size as usize * SLOT_BYTES)? };
        sketch.clear();
        Ok(sketch)
    }

    /// The number of slots.
    pub fn size(&self) -> u32 {
        (self.slots.len() / SLOT_BYTES) as u32
    }

    /// The standard error of a similarity of one half, where it is largest.
    pub fn standard_error(&self) -> f64 {
        0.5 / libm::sqrt(self.size().into())
    }

    /// From 0, for sets with no key in common, to 1, for equal sets, empty ones included.
    pub fn similarity(&self, other: &Self) -> Result<f64> {
        self.check_compatible(other)?;
        Ok(equal_slots(&self.slots, &other.slots) as f64 / f64::from(self.size()))
    }

    fn check_compatible(&self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        check_same_option("size", self.size().into(), other.size().into())
    }

    #[inline(always)]
    fn lower(&mut self, values: impl Iterator<Item = u32>) {
        for (slot, value) in self.slots.as_chunks_mut().0.iter_mut().zip(values) {
            *slot = value.min(u32::from_le_bytes(*slot)).to_le_bytes();
        }
    }
}

/// A key's value in `slot`: a 63-bit hash rounded to a float, whose bits sort as the float does.
///
/// The least hash of a large set starts with many zeros. Its top 32 bits would often equal another
/// set's by chance, whereas a float keeps 24 significant bits at any size.
#[inline(always)]
fn value_in(slot: u64, hash: u64) -> u32 {
    ((remix(hash, streams::MINHASH_SLOTS + slot) >> 1) as i64 as f32).to_bits()
}

fn values(slots: &[u8]) -> impl Iterator<Item = u32> {
    slots.as_chunks().0.iter().map(|slot| u32::from_le_bytes(*slot))
}

pub(super) fn equal_slots(ours: &[u8], theirs: &[u8]) -> u64 {
    values(ours).zip(values(theirs)).filter(|(ours, theirs)| ours == theirs).count() as u64
}

impl<'a> From<&'a MinHash> for Signature<'a> {
    fn from(sketch: &'a MinHash) -> Self {
        let (seed, len) = (sketch.header.seed(), sketch.size().into());
        Self { shape: SignatureShape { seed, len, hashes: 0 }, bytes: &sketch.slots }
    }
}

impl Structure for MinHash {
    /// A rough estimate: the least of n values is on average 1 / (n + 1) of their range.
    fn count(&self) -> u64 {
        if values(&self.slots).all(|value| value == EMPTY) {
            return 0;
        }
        let sum: f64 = values(&self.slots).map(|value| f64::from(f32::from_bits(value))).sum();
        let mean = sum / f64::from(self.size()) / f64::from(MAX_VALUE);
        ((1.0 / mean - 0.5) as u64).max(1)
    }
}

impl Sketch for MinHash {
    #[inline]
    fn insert(&mut self, key: impl Key) -> Result<()> {
        let hash = self.header.hash(key);
        self.lower((0..).map(|slot| value_in(slot, hash)));
        Ok(())
    }

    fn clear(&mut self) {
        self.slots.as_chunks_mut().0.fill(EMPTY.to_le_bytes());
    }
}

impl Mergeable for MinHash {
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.check_compatible(other)?;
        self.lower(values(&other.slots));
        Ok(())
    }
}

impl Body for MinHash {
    const KIND: Kind = Kind::MinHash;

    fn write(&self, body: &mut Writer) {
        body.u32(self.size());
        body.bytes(&self.slots);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let size = body.u32();
        body.require(SIZES.contains(&size), "shape");
        let slots = body.table(u64::from(size) * SLOT_BYTES as u64);
        let is_empty = values(&slots).all(|value| value == EMPTY);
        body.require(is_empty || values(&slots).all(|value| value <= MAX_VALUE.to_bits()), "value");
        Ok(Self { header, slots })
    }
}

impl_header_and_debug!(MinHash);
impl_extend!(MinHash);
