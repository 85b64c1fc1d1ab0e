//! The table of the cuckoo and d-left filters: tags in buckets, each with a small counter or none.

use core::ops::Range;

use super::bucket_shape::BucketShape;
use super::filter::{FingerprintFilter, Growth};
use super::fingerprint_table::{Extent, FingerprintTable};
use super::odds;
use crate::bits::{MAX_WIDTH, low_bits};
use crate::cells::Cells;
use crate::error::full;
use crate::format::{Reader, Writer};
use crate::{Header, Kind, Result};

/// What tells the two filters apart, beside their number of ways.
pub trait BucketRules {
    /// The kind that marks the filter's files.
    const KIND: Kind;
    /// The width of the counter beside each tag, which may be 0.
    const COUNTER_BITS: u64;

    /// Stores a fingerprint whose buckets are all full, or changes nothing and returns `false`.
    fn displace(&mut self, fingerprint: u64) -> bool;
}

/// Tags in their buckets. An empty cell is zero.
#[derive(Clone, PartialEq, Eq)]
pub struct Buckets<const WAYS: u64> {
    pub(super) shape: BucketShape<WAYS>,
    pub(super) tags: Cells,
    /// For each cell, its adds after the first; zero in an empty one.
    repeats: Cells,
    used: u64,
    /// How many cells are compared at once, as parts of one word. It divides the bucket size.
    lanes: u64,
    /// The lowest bit of each lane.
    lane_ones: u64,
}

impl<const WAYS: u64> FingerprintFilter<Buckets<WAYS>>
where
    Buckets<WAYS>: BucketRules,
{
    /// An empty filter of `shape`. `needed` is the result of [`odds::fingerprints_needed`].
    pub(super) fn of_shape(
        shape: BucketShape<WAYS>,
        capacity: u64,
        needed: u64,
        header: Header,
    ) -> Result<Self> {
        let repeats = Cells::zeroed(shape.cells(), Buckets::<WAYS>::COUNTER_BITS)?;
        let table = Buckets::around(shape, Cells::zeroed(shape.cells(), shape.tag_bits)?, repeats);
        let limit = odds::most_held(capacity, needed, shape.fingerprints());
        Ok(Self::around(table, capacity as u32, limit, header))
    }
}

impl<const WAYS: u64> Buckets<WAYS> {
    fn around(shape: BucketShape<WAYS>, tags: Cells, repeats: Cells) -> Self {
        let mut lanes = MAX_WIDTH / shape.tag_bits;
        while !shape.bucket_size.is_multiple_of(lanes) {
            lanes -= 1;
        }
        let lane_ones = low_bits(lanes * shape.tag_bits) / low_bits(shape.tag_bits);
        Self { shape, tags, repeats, used: 0, lanes, lane_ones }
    }

    /// The cells that have counters: all or none.
    fn counted_cells(&self) -> Range<u64> {
        0..if self.repeats.width() > 0 { self.shape.cells() } else { 0 }
    }

    /// The cell that holds `fingerprint`.
    fn find(&self, fingerprint: u64) -> Option<u64> {
        let (home, tag) = self.shape.split(fingerprint);
        (0..WAYS).find_map(|way| self.cell_with(self.shape.bucket(way, home, tag), tag))
    }

    /// Puts `fingerprint` in the first of its emptiest buckets, unless all are full. Returns the cell.
    #[inline(always)]
    fn place(&mut self, fingerprint: u64) -> Option<u64> {
        let (home, tag) = self.shape.split(fingerprint);
        let (mut emptiest, mut most_free) = (home, 0);
        for way in 0..WAYS {
            let bucket = self.shape.bucket(way, home, tag);
            let free = self.tally(bucket, 0);
            if free > most_free {
                (emptiest, most_free) = (bucket, free);
            }
        }
        self.put(emptiest, tag)
    }

    /// Puts `tag` in `bucket`, unless that is full. Returns the cell.
    #[inline(always)]
    pub(super) fn put(&mut self, bucket: u64, tag: u64) -> Option<u64> {
        let cell = self.cell_with(bucket, 0)?;
        self.tags.set(cell, tag);
        self.used += 1;
        Some(cell)
    }

    /// How many cells of `bucket` hold `tag`.
    #[inline(always)]
    fn tally(&self, bucket: u64, tag: u64) -> u64 {
        let (mut cell, mut tally) = (bucket * self.shape.bucket_size, 0);
        while cell < (bucket + 1) * self.shape.bucket_size {
            tally += u64::from(self.matches(cell, tag).count_ones());
            cell += self.lanes;
        }
        tally
    }

    /// The first cell of `bucket` that holds `tag`.
    #[inline(always)]
    fn cell_with(&self, bucket: u64, tag: u64) -> Option<u64> {
        let mut cell = bucket * self.shape.bucket_size;
        while cell < (bucket + 1) * self.shape.bucket_size {
            let matches = self.matches(cell, tag);
            if matches != 0 {
                return Some(
                    cell + u64::from(matches.trailing_zeros() / self.shape.tag_bits as u32),
                );
            }
            cell += self.lanes;
        }
        None
    }

    /// Compares `tag` with `lanes` cells from `cell` on. The top bit of a lane is set if they are equal.
    #[inline(always)]
    fn matches(&self, cell: u64, tag: u64) -> u64 {
        let tops = self.lane_ones << (self.shape.tag_bits - 1);
        let (rest, differences) =
            (tops - self.lane_ones, self.tags.word(cell) ^ (tag * self.lane_ones));
        // The sum carries into a lane's top bit if any bit below it differs.
        !(((differences & rest) + rest) | differences) & tops
    }
}

impl<const WAYS: u64> FingerprintTable for Buckets<WAYS>
where
    Self: BucketRules,
{
    const KIND: Kind = <Self as BucketRules>::KIND;

    #[inline(always)]
    fn fingerprint(&self, hash: u64) -> u64 {
        self.shape.fingerprint(hash)
    }

    fn is_fingerprint(&self, number: u64) -> bool {
        let (home, tag) = self.shape.split(number);
        home < self.shape.homes && tag > 0
    }

    fn extent(&self) -> Extent {
        let (fingerprints, cells) = (self.shape.fingerprints(), self.shape.cells());
        Extent { fingerprints, cells, cell_bits: self.shape.tag_bits + Self::COUNTER_BITS }
    }

    fn used(&self) -> u64 {
        self.used
    }

    #[inline]
    fn contains(&self, fingerprint: u64) -> bool {
        let (home, tag) = self.shape.split(fingerprint);
        // No early exit: without a branch on each answer, the buckets' cache misses overlap.
        let mut found = 0;
        for way in 0..WAYS {
            found += self.tally(self.shape.bucket(way, home, tag), tag);
        }
        found > 0
    }

    fn insert(&mut self, fingerprint: u64) -> bool {
        self.place(fingerprint).is_some() || self.displace(fingerprint)
    }

    fn remove(&mut self, fingerprint: u64) -> bool {
        let Some(cell) = self.find(fingerprint) else { return false };
        if Self::COUNTER_BITS > 0 && self.repeats.get(cell) > 0 {
            self.repeats.set(cell, self.repeats.get(cell) - 1);
        } else {
            self.tags.set(cell, 0);
            self.used -= 1;
        }
        true
    }

    fn repeat(&mut self, fingerprint: u64) -> bool {
        let cell = if Self::COUNTER_BITS > 0 { self.find(fingerprint) } else { None };
        let cell = cell.filter(|&cell| self.repeats.get(cell) < low_bits(Self::COUNTER_BITS));
        cell.map(|cell| self.repeats.set(cell, self.repeats.get(cell) + 1)).is_some()
    }

    fn adds_of(&self, fingerprint: u64) -> u64 {
        self.find(fingerprint).map_or(0, |cell| 1 + self.repeats.get(cell))
    }

    fn adds(&self) -> u64 {
        self.used + self.counted_cells().map(|cell| self.repeats.get(cell)).sum::<u64>()
    }

    fn clear(&mut self) {
        self.tags.clear();
        self.repeats.clear();
        self.used = 0;
    }

    fn write(&self, body: &mut Writer) {
        self.shape.write(body);
        self.repeats.write(body);
        self.tags.write(body);
    }

    fn read(body: &mut Reader) -> Result<Self> {
        let shape = BucketShape::read(body);
        let repeats = Cells::read(shape.cells(), Self::COUNTER_BITS, body)?;
        let table = Self::around(shape, Cells::read(shape.cells(), shape.tag_bits, body)?, repeats);
        let is_sound = |cell| table.repeats.get(cell) == 0 || table.tags.get(cell) != 0;
        body.require(table.counted_cells().all(is_sound), "counter");
        let free: u64 = (0..WAYS * shape.homes).map(|bucket| table.tally(bucket, 0)).sum();
        body.status().map(|()| Self { used: shape.cells() - free, ..table })
    }
}

/// The table keeps its size, and takes keys beyond its capacity for as long as the rate allows.
impl<const WAYS: u64> Growth for Buckets<WAYS>
where
    Self: BucketRules,
{
    fn make_room(filter: &mut FingerprintFilter<Self>) -> Result<()> {
        if filter.held() < u64::from(filter.limit) { Ok(()) } else { Err(full(filter.capacity())) }
    }
}

impl_debug!(Buckets<const WAYS>: used);
