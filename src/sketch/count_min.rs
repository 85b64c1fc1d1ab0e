//! Counting how often each key came.
//!
//! A key adds to one counter in each row. Other keys can only add to those too, so the least of them
//! is never too low. With e/ε counters in a row, others add more than ε of the total at most one time
//! in e, and each further row divides that chance by e again.

use alloc::vec::Vec;
use core::f64::consts::E;

use super::summary::{Sketch, add_counts};
use crate::error::{check_option, check_same};
use crate::format::{Body, Reader, Writer};
use crate::hash::spaced_probes;
use crate::sizing::{MAX_COUNT, file_bytes};
use crate::{Header, Key, Kind, Mergeable, Result, Structure, memory};

/// The length of the fields before the counters.
const LAYOUT_BYTES: u64 = 29;

/// Estimates how often each key was added, and never too low.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::CountMinSketch;
///
/// let mut requests = CountMinSketch::new(0.001, 0.01)?;
/// requests.insert("/home")?;
/// requests.insert_times("/home", 41);
/// assert_eq!(requests.frequency("/home"), 42);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct CountMinSketch {
    header: Header,
    epsilon: f64,
    delta: f64,
    width: u32,
    depth: u8,
    total: u64,
    /// Row after row, eight bytes each.
    counters: Vec<u8>,
}

impl CountMinSketch {
    /// An empty sketch. A key's estimate is too high by more than `epsilon` times the total with a
    /// probability of at most `delta`.
    pub fn new(epsilon: f64, delta: f64) -> Result<Self> {
        Self::with_header(epsilon, delta, Header::default())
    }

    /// An empty sketch with this seed and metadata.
    pub fn with_header(epsilon: f64, delta: f64, header: Header) -> Result<Self> {
        let is_share = |value| (1e-9..1.0).contains(&value);
        check_option(is_share(epsilon), "epsilon", "at least 1e-9 and below 1", epsilon)?;
        check_option(is_share(delta), "delta", "at least 1e-9 and below 1", delta)?;
        let (width, depth) = (libm::ceil(E / epsilon) as u32, libm::ceil(-libm::log(delta)) as u8);
        file_bytes(LAYOUT_BYTES + table_bytes(width, depth))?;
        let counters = memory::zeroed(table_bytes(width, depth) as usize)?;
        Ok(Self { header, epsilon, delta, width, depth, total: 0, counters })
    }

    /// Adds `key` as if `times` times. Counters stop at [`MAX_COUNT`].
    #[inline]
    pub fn insert_times(&mut self, key: impl Key, times: u64) {
        self.total = add_counts(self.total, times);
        for place in places(self.header.hash(key), self.width, self.depth) {
            increase(&mut self.counters.as_chunks_mut().0[place], times);
        }
    }

    /// How often `key` was added, or more.
    #[inline]
    pub fn frequency(&self, key: impl Key) -> u64 {
        let counters = self.counters.as_chunks().0;
        places(self.header.hash(key), self.width, self.depth)
            .fold(MAX_COUNT, |least, place| least.min(u64::from_le_bytes(counters[place])))
    }

    /// The error that it was made for, as a share of the total.
    pub fn epsilon(&self) -> f64 {
        self.epsilon
    }

    /// How often an estimate may be beyond that error.
    pub fn delta(&self) -> f64 {
        self.delta
    }

    /// The number of counters in a row.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn depth(&self) -> u32 {
        self.depth.into()
    }

    fn values(&self) -> impl Iterator<Item = u64> {
        self.counters.as_chunks().0.iter().map(|counter| u64::from_le_bytes(*counter))
    }
}

fn table_bytes(width: u32, depth: u8) -> u64 {
    8 * u64::from(width) * u64::from(depth)
}

#[inline(always)]
fn places(hash: u64, width: u32, depth: u8) -> impl Iterator<Item = usize> {
    spaced_probes(hash, depth.into(), width.into(), width.into()).map(|place| place as usize)
}

#[inline(always)]
fn increase(counter: &mut [u8; 8], amount: u64) {
    *counter = add_counts(u64::from_le_bytes(*counter), amount).to_le_bytes();
}

impl Structure for CountMinSketch {
    /// The total of all that was added, repeats included.
    fn count(&self) -> u64 {
        self.total
    }
}

impl Sketch for CountMinSketch {
    #[inline]
    fn insert(&mut self, key: impl Key) -> Result<()> {
        self.insert_times(key, 1);
        Ok(())
    }

    fn clear(&mut self) {
        self.counters.fill(0);
        self.total = 0;
    }
}

impl Mergeable for CountMinSketch {
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        check_same("width, which epsilon sets", self.width.into(), other.width.into())?;
        check_same("depth, which delta sets", self.depth.into(), other.depth.into())?;
        self.total = add_counts(self.total, other.total);
        for (ours, theirs) in self.counters.as_chunks_mut().0.iter_mut().zip(other.values()) {
            increase(ours, theirs);
        }
        Ok(())
    }
}

impl Body for CountMinSketch {
    const KIND: Kind = Kind::CountMin;

    fn write(&self, body: &mut Writer) {
        body.rate(self.epsilon);
        body.rate(self.delta);
        body.u32(self.width);
        body.u8(self.depth);
        body.u64(self.total);
        body.bytes(&self.counters);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (epsilon, delta) = (body.rate(), body.rate());
        let (width, depth, total) = (body.u32(), body.u8(), body.u64());
        body.require(width > 0 && depth > 0, "shape");
        let counters = body.table(table_bytes(width, depth));
        let sketch = Self { header, epsilon, delta, width, depth, total, counters };
        body.require(total <= MAX_COUNT && sketch.values().all(|value| value <= total), "count");
        Ok(sketch)
    }
}

impl_header_and_debug!(CountMinSketch);
impl_extend!(CountMinSketch);
