//! A chain of Bloom filters, each for twice the keys of the one before, at a lower rate (Almeida,
//! Baquero, Preguiça and Hutchison, 2007).
//!
//! The stages' rates are a geometric series whose sum is the rate asked for. A stage is closed by the
//! bits that are set, not by a count of keys, so no run of bad luck takes it past its share.

use alloc::vec::Vec;

use libm::pow;

use super::{BloomFilter, BloomShape, odds};
use crate::error::check_limit;
use crate::format::{Body, Reader, Writer, check_file_len};
use crate::sizing::{MAX_CAPACITY, check_capacity_and_rate, check_rate, file_bytes};
use crate::{Filter, Header, Kind, Mutable, Result, Structure, memory};

/// A stage's rate, as a share of the one before. A lower share would make the late stages larger, and a
/// higher one the early stages.
const TIGHTENING: f64 = 0.85;
/// Stages for fewer keys than this would slow every query, and save next to nothing.
const LEAST_GROWTH: u64 = 64;
/// Since each stage doubles, a file reaches its size limit before it has this many.
const MAX_STAGES: u64 = 32;
/// The length of the rate and the number of stages.
const LAYOUT_BYTES: u64 = 9;

/// A Bloom filter that grows, and keeps its rate however far it does.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::ScalableBloomFilter;
///
/// let mut filter = ScalableBloomFilter::new(100, 0.01)?;
/// filter.insert_all(0..10_000)?;
/// assert!(filter.contains(9_999) && filter.false_positive_rate() <= 0.01);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct ScalableBloomFilter {
    header: Header,
    rate: f64,
    /// Never empty. They are given hashes, so their own headers are unused.
    stages: Vec<BloomFilter>,
}

impl ScalableBloomFilter {
    /// An empty filter that starts with room for `capacity` keys, and never passes `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_header(capacity, rate, Header::default())
    }

    /// Like [`new`](Self::new), with this seed and metadata.
    pub fn with_header(capacity: u64, rate: f64, header: Header) -> Result<Self> {
        let first = BloomFilter::with_shape(first_shape(capacity, rate)?, Header::default())?;
        Ok(Self { header, rate, stages: memory::collect([first])? })
    }

    /// The number of keys that its stages so far were sized for.
    pub fn capacity(&self) -> u64 {
        self.stages.iter().map(capacity_of).sum()
    }

    /// How many Bloom filters it has grown to.
    pub fn stages(&self) -> usize {
        self.stages.len()
    }

    pub(super) fn planned_len(capacity: u64, rate: f64) -> Result<u64> {
        file_bytes(LAYOUT_BYTES + first_shape(capacity, rate)?.body_len())
    }

    /// Appends a stage that holds `hash`.
    #[cold]
    fn grow(&mut self, hash: u64) -> Result<()> {
        let index = self.stages.len();
        check_limit("the number of stages", index as u64 + 1, MAX_STAGES)?;
        let capacity = (2 * capacity_of(&self.stages[index - 1])).clamp(LEAST_GROWTH, MAX_CAPACITY);
        let shape = stage_shape(capacity, self.rate, index)?;
        check_file_len(self.byte_len() + shape.body_len())?;
        let mut stage = BloomFilter::with_shape(shape, Header::default())?;
        stage.insert_hash(hash)?;
        memory::push(&mut self.stages, stage)
    }
}

fn capacity_of(stage: &BloomFilter) -> u64 {
    stage.shape().capacity().unwrap_or_default()
}

fn first_shape(capacity: u64, rate: f64) -> Result<BloomShape> {
    check_capacity_and_rate(capacity, rate)?;
    stage_shape(capacity, rate, 0)
}

fn stage_shape(capacity: u64, overall_rate: f64, index: usize) -> Result<BloomShape> {
    let rate = overall_rate * (1.0 - TIGHTENING) * pow(TIGHTENING, index as f64);
    BloomShape::limited(odds::smallest_shape(capacity, rate, false), capacity, rate)
}

impl Structure for ScalableBloomFilter {
    fn count(&self) -> u64 {
        self.stages.iter().map(Structure::count).sum()
    }
}

impl Filter for ScalableBloomFilter {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        // The late stages hold most of the keys.
        self.stages.iter().rev().any(|stage| stage.contains_hash(hash))
    }

    fn false_positive_rate(&self) -> f64 {
        let rates = self.stages.iter().map(Filter::false_positive_rate);
        rates.fold(0.0, |overall, rate| overall + rate * (1.0 - overall))
    }
}

impl Mutable for ScalableBloomFilter {
    #[inline]
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        let last = self.stages.len() - 1;
        if self.stages[..last].iter().any(|closed| closed.contains_hash(hash)) {
            return Ok(false);
        }
        match self.stages[last].raise(hash) {
            Some(raised) => Ok(raised != 0),
            None => self.grow(hash).map(|()| true),
        }
    }

    fn clear(&mut self) {
        self.stages.truncate(1);
        self.stages[0].clear();
    }
}

impl Body for ScalableBloomFilter {
    const KIND: Kind = Kind::ScalableBloom;

    fn write(&self, body: &mut Writer) {
        body.rate(self.rate);
        body.u8(self.stages.len() as u8);
        self.stages.iter().for_each(|stage| stage.write(body));
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (rate, count) = (body.rate(), body.u8().into());
        body.require(check_rate(rate).is_ok(), "rate");
        body.require((1..=MAX_STAGES).contains(&count), "number of stages");
        let mut stages = Vec::new();
        for _ in 0..count {
            let stage = BloomFilter::read(Header::default(), body)?;
            // The next stage is sized from this number, so a small file must not claim a large one.
            body.require((1..=stage.shape().bits()).contains(&capacity_of(&stage)), "capacity");
            memory::push(&mut stages, stage)?;
        }
        Ok(Self { header, rate, stages })
    }
}

impl_header_and_debug!(ScalableBloomFilter);
impl_extend!(ScalableBloomFilter);
