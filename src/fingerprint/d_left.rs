//! The d-left counting filter (Bonomi, Mitzenmacher, Panigrahy, Singh and Varghese, 2006): a tag goes
//! to the emptiest of four buckets, the leftmost in a tie, and stays there beside a small counter.

use super::bucket_shape::Shape;
use super::buckets::Buckets;
use super::table::{Extent, Table};
use super::{FingerprintFilter, odds};
use crate::bits::low_bits;
use crate::cells::{Cells, packed_bytes};
use crate::format::{Reader, Writer};
use crate::{Header, Kind, Result};

const WAYS: u64 = 4;
const BUCKET_SIZE: u64 = 8;
/// The keys in an average bucket at capacity. Four choices keep every bucket within two of that.
const BUCKET_KEYS: u64 = 6;
const COUNTER_BITS: u64 = 2;

/// A filter that deletes, and counts up to four adds of a key in place, in half the space of a
/// counting Bloom filter. No insert moves another key.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::DLeftCountingFilter;
///
/// let mut open = DLeftCountingFilter::new(1000, 0.01)?;
/// open.insert_all(["a.txt", "a.txt"])?;
/// open.remove("a.txt")?;
/// assert_eq!(open.count_of("a.txt"), 1);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type DLeftCountingFilter = FingerprintFilter<DLeft>;

impl DLeftCountingFilter {
    /// An empty filter that holds `capacity` keys at `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_header(capacity, rate, Header::default())
    }

    /// The same, with a seed and metadata.
    pub fn with_header(capacity: u64, rate: f64, header: Header) -> Result<Self> {
        let needed = odds::fingerprints_needed(capacity, rate)?;
        let (shape, _) = layout(capacity, needed)?;
        let repeats = Cells::zeroed(shape.cells(), COUNTER_BITS)?;
        let table = DLeft { buckets: Buckets::empty(shape)?, repeats };
        let limit = odds::most_held(capacity, needed, shape.fingerprints());
        Ok(Self::around(table, capacity as u32, limit, header))
    }
}

/// The shape, and the length of its file.
fn layout(capacity: u64, fingerprints: u64) -> Result<(Shape<WAYS>, u64)> {
    let cells = (capacity * BUCKET_SIZE).div_ceil(BUCKET_KEYS);
    let shape = Shape::smallest(cells, fingerprints, BUCKET_SIZE);
    Ok((shape, odds::file_len(shape.byte_len() + packed_bytes(shape.cells(), COUNTER_BITS))?))
}

pub fn byte_len(capacity: u64, rate: f64) -> Result<u64> {
    Ok(layout(capacity, odds::fingerprints_needed(capacity, rate)?)?.1)
}

/// The table of a [`DLeftCountingFilter`].
#[derive(Clone, PartialEq, Eq)]
pub struct DLeft {
    buckets: Buckets<WAYS>,
    /// For each cell, its adds after the first; zero in an empty one.
    repeats: Cells,
}

impl Table for DLeft {
    const KIND: Kind = Kind::DLeft;

    #[inline(always)]
    fn fingerprint(&self, hash: u64) -> u64 {
        self.buckets.shape.fingerprint(hash)
    }

    fn is_fingerprint(&self, number: u64) -> bool {
        self.buckets.shape.is_fingerprint(number)
    }

    fn extent(&self) -> Extent {
        let tags = self.buckets.shape.extent();
        Extent { cell_bits: tags.cell_bits + COUNTER_BITS, ..tags }
    }

    fn used(&self) -> u64 {
        self.buckets.used
    }

    #[inline]
    fn contains(&self, fingerprint: u64) -> bool {
        self.buckets.contains(fingerprint)
    }

    fn insert(&mut self, fingerprint: u64) -> bool {
        self.buckets.place(fingerprint).is_some()
    }

    fn remove(&mut self, fingerprint: u64) -> bool {
        let Some(cell) = self.buckets.find(fingerprint) else { return false };
        match self.repeats.get(cell) {
            0 => self.buckets.vacate(cell),
            repeats => self.repeats.set(cell, repeats - 1),
        }
        true
    }

    fn repeat(&mut self, fingerprint: u64) -> bool {
        let cell = self.buckets.find(fingerprint);
        let cell = cell.filter(|&cell| self.repeats.get(cell) < low_bits(COUNTER_BITS));
        cell.map(|cell| self.repeats.set(cell, self.repeats.get(cell) + 1)).is_some()
    }

    fn adds_of(&self, fingerprint: u64) -> u64 {
        self.buckets.find(fingerprint).map_or(0, |cell| 1 + self.repeats.get(cell))
    }

    fn adds(&self) -> u64 {
        let cells = 0..self.buckets.shape.cells();
        self.used() + cells.map(|cell| self.repeats.get(cell)).sum::<u64>()
    }

    fn clear(&mut self) {
        self.buckets.clear();
        self.repeats.clear();
    }

    fn write(&self, body: &mut Writer) {
        self.buckets.shape.write(body);
        self.repeats.write(body);
        self.buckets.tags.write(body);
    }

    fn read(body: &mut Reader) -> Result<Self> {
        let shape = Shape::read(body);
        let repeats = Cells::read(shape.cells(), COUNTER_BITS, body)?;
        let buckets = Buckets::read(shape, body)?;
        let is_sound = |cell| repeats.get(cell) == 0 || buckets.tags.get(cell) != 0;
        body.require((0..shape.cells()).all(is_sound), "counter");
        body.status().map(|()| Self { buckets, repeats })
    }
}
