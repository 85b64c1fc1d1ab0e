//! The d-left counting filter (Bonomi, Mitzenmacher, Panigrahy, Singh and Varghese, 2006): a tag goes
//! to the emptiest of four buckets, the leftmost in a tie, and stays there beside a small counter.

use super::bucket_shape::BucketShape;
use super::buckets::{BucketRules, Buckets};
use super::{FingerprintFilter, odds};
use crate::cells::packed_bytes;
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
pub type DLeftCountingFilter = FingerprintFilter<Buckets<WAYS>>;

impl DLeftCountingFilter {
    /// An empty filter that holds `capacity` keys at `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_header(capacity, rate, Header::default())
    }

    /// The same, with a seed and metadata.
    pub fn with_header(capacity: u64, rate: f64, header: Header) -> Result<Self> {
        let needed = odds::fingerprints_needed(capacity, rate)?;
        Self::of_shape(layout(capacity, needed)?.0, capacity, needed, header)
    }
}

/// The shape, and the length of its file.
fn layout(capacity: u64, fingerprints: u64) -> Result<(BucketShape<WAYS>, u64)> {
    let cells = (capacity * BUCKET_SIZE).div_ceil(BUCKET_KEYS);
    let shape = BucketShape::smallest(cells, fingerprints, BUCKET_SIZE);
    Ok((shape, odds::file_len(shape.byte_len() + packed_bytes(shape.cells(), COUNTER_BITS))?))
}

pub fn byte_len(capacity: u64, rate: f64) -> Result<u64> {
    Ok(layout(capacity, odds::fingerprints_needed(capacity, rate)?)?.1)
}

impl BucketRules for Buckets<WAYS> {
    const KIND: Kind = Kind::DLeft;
    const COUNTER_BITS: u64 = COUNTER_BITS;

    fn displace(&mut self, _fingerprint: u64) -> bool {
        false
    }
}
