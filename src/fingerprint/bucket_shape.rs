//! Where the cuckoo and d-left filters put things: in `WAYS` equal parts, each a row of buckets.
//!
//! A fingerprint is a *home* and a *tag*, which is never zero. It has one bucket in each part, at a
//! distance from its home that depends on the tag alone. So a tag and its bucket give the whole
//! fingerprint back, for any number of buckets, and two fingerprints are never confused.

use crate::bits::low_bits;
use crate::cells::packed_bytes;
use crate::format::{Reader, Writer};
use crate::hash::{MAX_RANGE_BITS, reduce, remix};
use crate::streams;

pub const MAX_BUCKET_SIZE: u64 = 8;
/// Fewer tags would give a fingerprint too few buckets to choose from.
const MIN_TAG_BITS: u64 = 4;
const MAX_TAG_BITS: u64 = MAX_RANGE_BITS;
/// The length of the fields before the tags.
const LAYOUT_BYTES: u64 = 6;

/// The dimensions of a table of buckets.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct BucketShape<const WAYS: u64> {
    /// Buckets in each part.
    pub homes: u64,
    pub bucket_size: u64,
    pub tag_bits: u64,
}

impl<const WAYS: u64> BucketShape<WAYS> {
    /// The smallest shape with at least so many `cells` and `fingerprints`.
    pub fn smallest(cells: u64, fingerprints: u64, bucket_size: u64) -> Self {
        let with_tags_of = |tag_bits| {
            let homes = fingerprints.div_ceil(low_bits(tag_bits));
            Self { homes: homes.max(cells.div_ceil(WAYS * bucket_size)), bucket_size, tag_bits }
        };
        let shapes = (MIN_TAG_BITS..=MAX_TAG_BITS).rev().map(with_tags_of);
        shapes.min_by_key(|shape| shape.byte_len()).expect("the range is not empty")
    }

    pub fn cells(self) -> u64 {
        self.homes.saturating_mul(WAYS * self.bucket_size)
    }

    pub fn fingerprints(self) -> u64 {
        self.homes.saturating_mul(low_bits(self.tag_bits))
    }

    pub fn byte_len(self) -> u64 {
        LAYOUT_BYTES + packed_bytes(self.cells(), self.tag_bits)
    }

    #[inline(always)]
    pub fn fingerprint(self, hash: u64) -> u64 {
        let tag = 1 + reduce(remix(hash, streams::BUCKET_TAG), low_bits(self.tag_bits));
        reduce(hash, self.homes) << self.tag_bits | tag
    }

    /// The home and the tag.
    #[inline(always)]
    pub fn split(self, fingerprint: u64) -> (u64, u64) {
        (fingerprint >> self.tag_bits, fingerprint & low_bits(self.tag_bits))
    }

    /// How far from its home `tag` is in the part `way`.
    #[inline(always)]
    pub fn distance(self, way: u64, tag: u64) -> u64 {
        if way == 0 { 0 } else { reduce(remix(tag, streams::BUCKET_DISTANCES + way), self.homes) }
    }

    /// The bucket at `position`, which wraps around once, in the part `way`.
    #[inline(always)]
    pub fn bucket_at(self, way: u64, position: u64) -> u64 {
        way * self.homes + position.min(position.wrapping_sub(self.homes))
    }

    #[inline(always)]
    pub fn bucket(self, way: u64, home: u64, tag: u64) -> u64 {
        self.bucket_at(way, home + self.distance(way, tag))
    }

    pub fn write(self, body: &mut Writer) {
        body.u32(self.homes as u32);
        body.u8(self.bucket_size as u8);
        body.u8(self.tag_bits as u8);
    }

    pub fn read(body: &mut Reader) -> Self {
        let (homes, bucket_size, tag_bits) =
            (body.u32().into(), body.u8().into(), body.u8().into());
        body.require(homes > 0 && (1..=MAX_BUCKET_SIZE).contains(&bucket_size), "shape");
        body.require((MIN_TAG_BITS..=MAX_TAG_BITS).contains(&tag_bits), "shape");
        Self { homes, bucket_size, tag_bits }
    }
}
