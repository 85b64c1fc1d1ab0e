//! The cuckoo filter (Fan, Andersen, Kaminsky and Mitzenmacher, 2014): a tag has two buckets, and
//! when both are full it pushes another tag on to that one's other bucket.

use super::bucket_shape::{BucketShape, MAX_BUCKET_SIZE};
use super::buckets::{BucketRules, Buckets};
use super::{FingerprintFilter, odds};
use crate::error::check_option;
use crate::hash::{reduce, remix};
use crate::{Header, Kind, Result, streams};

/// How full a table is at capacity, by bucket size: a little under where inserts start to fail.
const LOAD_PERCENT: [u64; MAX_BUCKET_SIZE as usize] = [45, 84, 91, 94, 95, 96, 96, 97];
/// How many tags an insert may move before it gives up.
const MAX_KICKS: u64 = 1000;

/// A filter that deletes, in about the space of a Bloom filter, and less at low rates.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::CuckooFilter;
///
/// let mut online = CuckooFilter::new(1000, 0.01)?;
/// online.insert("ada")?;
/// assert!(online.remove("ada")?);
/// assert!(!online.contains("ada"));
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type CuckooFilter = FingerprintFilter<Buckets<2>>;

impl CuckooFilter {
    /// The bucket size of [`new`](Self::new).
    pub const DEFAULT_BUCKET_SIZE: u32 = 4;

    /// An empty filter that holds `capacity` keys at `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_bucket_size(capacity, rate, Self::DEFAULT_BUCKET_SIZE, Header::default())
    }

    /// The same, with a seed, metadata and 1 to 8 cells in a bucket. Larger buckets fill further,
    /// but need longer tags for the same rate.
    pub fn with_bucket_size(
        capacity: u64,
        rate: f64,
        bucket_size: u32,
        header: Header,
    ) -> Result<Self> {
        let needed = odds::fingerprints_needed(capacity, rate)?;
        Self::of_shape(layout(capacity, needed, bucket_size)?.0, capacity, needed, header)
    }

    /// How many cells a bucket has.
    pub fn bucket_size(&self) -> u32 {
        self.table.shape.bucket_size as u32
    }
}

/// The shape, and about how long its file is at capacity.
fn layout(capacity: u64, fingerprints: u64, bucket_size: u32) -> Result<(BucketShape<2>, u64)> {
    let is_valid = (1..=MAX_BUCKET_SIZE).contains(&u64::from(bucket_size));
    check_option(is_valid, "bucket_size", "from 1 to 8", bucket_size)?;
    let cells = (capacity * 100).div_ceil(LOAD_PERCENT[bucket_size as usize - 1]);
    let shape = BucketShape::smallest(cells, fingerprints, bucket_size.into());
    let overflow = odds::likely_overflow_bytes(capacity, shape.fingerprints());
    Ok((shape, odds::file_len(shape.byte_len() + overflow)?))
}

pub fn likely_byte_len(capacity: u64, rate: f64) -> Result<u64> {
    let needed = odds::fingerprints_needed(capacity, rate)?;
    Ok(layout(capacity, needed, CuckooFilter::DEFAULT_BUCKET_SIZE)?.1)
}

impl BucketRules for Buckets<2> {
    const KIND: Kind = Kind::Cuckoo;
    const COUNTER_BITS: u64 = 0;

    /// Makes room by a random walk. Its steps follow from `fingerprint`, so a walk that fails can be
    /// retraced, and no tag is ever left without a cell.
    fn displace(&mut self, fingerprint: u64) -> bool {
        let choice = |kick| remix(fingerprint, streams::CUCKOO_KICKS + kick);
        let (mut bucket, mut tag) = self.shape.split(fingerprint);
        for kick in 0..MAX_KICKS {
            tag = self.swap(bucket, choice(kick), tag);
            bucket = self.other_bucket(bucket, tag);
            if self.put(bucket, tag).is_some() {
                return true;
            }
        }
        for kick in (0..MAX_KICKS).rev() {
            bucket = self.other_bucket(bucket, tag);
            tag = self.swap(bucket, choice(kick), tag);
        }
        false
    }
}

impl Buckets<2> {
    /// Puts `tag` in the cell of `bucket` that `choice` picks, and returns the tag that was there.
    #[inline(always)]
    fn swap(&mut self, bucket: u64, choice: u64, tag: u64) -> u64 {
        let Buckets { shape, tags, .. } = self;
        let cell = bucket * shape.bucket_size + reduce(choice, shape.bucket_size);
        let evicted = tags.get(cell);
        tags.set(cell, tag);
        evicted
    }

    #[inline(always)]
    fn other_bucket(&self, bucket: u64, tag: u64) -> u64 {
        let shape = self.shape;
        let distance = shape.distance(1, tag);
        if bucket < shape.homes {
            shape.bucket_at(1, bucket + distance)
        } else {
            shape.bucket_at(0, bucket - distance)
        }
    }
}
