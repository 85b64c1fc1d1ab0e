use super::bucket_shape::Shape;
use crate::Result;
use crate::bits::{MAX_WIDTH, low_bits};
use crate::cells::Cells;
use crate::format::Reader;

/// Tags in their buckets. An empty cell is zero.
#[derive(Clone, PartialEq, Eq)]
pub struct Buckets<const WAYS: u64> {
    pub shape: Shape<WAYS>,
    pub tags: Cells,
    pub used: u64,
    /// How many cells are compared at once, as parts of one word. It divides the bucket size.
    lanes: u64,
    /// The lowest bit of each lane.
    lane_ones: u64,
}

impl<const WAYS: u64> Buckets<WAYS> {
    pub fn empty(shape: Shape<WAYS>) -> Result<Self> {
        Ok(Self::around(shape, Cells::zeroed(shape.cells(), shape.tag_bits)?))
    }

    /// Reads the tags, and fails if anything read so far has.
    pub fn read(shape: Shape<WAYS>, body: &mut Reader) -> Result<Self> {
        let mut buckets = Self::around(shape, Cells::read(shape.cells(), shape.tag_bits, body)?);
        let free: u64 = (0..WAYS * shape.homes).map(|bucket| buckets.tally(bucket, 0)).sum();
        buckets.used = shape.cells() - free;
        Ok(buckets)
    }

    fn around(shape: Shape<WAYS>, tags: Cells) -> Self {
        let mut lanes = MAX_WIDTH / shape.tag_bits;
        while !shape.bucket_size.is_multiple_of(lanes) {
            lanes -= 1;
        }
        let lane_ones = low_bits(lanes * shape.tag_bits) / low_bits(shape.tag_bits);
        Self { shape, tags, used: 0, lanes, lane_ones }
    }

    #[inline(always)]
    pub fn contains(&self, fingerprint: u64) -> bool {
        let (home, tag) = self.shape.split(fingerprint);
        // No early exit: without a branch on each answer, the buckets' cache misses overlap.
        let mut found = 0;
        for way in 0..WAYS {
            found += self.tally(self.shape.bucket(way, home, tag), tag);
        }
        found > 0
    }

    /// The cell that holds `fingerprint`.
    pub fn find(&self, fingerprint: u64) -> Option<u64> {
        let (home, tag) = self.shape.split(fingerprint);
        (0..WAYS).find_map(|way| self.cell_with(self.shape.bucket(way, home, tag), tag))
    }

    /// Puts `fingerprint` in the first of its emptiest buckets, unless all are full. Returns the cell.
    #[inline(always)]
    pub fn place(&mut self, fingerprint: u64) -> Option<u64> {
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
    pub fn put(&mut self, bucket: u64, tag: u64) -> Option<u64> {
        let cell = self.cell_with(bucket, 0)?;
        self.tags.set(cell, tag);
        self.used += 1;
        Some(cell)
    }

    pub fn vacate(&mut self, cell: u64) {
        self.tags.set(cell, 0);
        self.used -= 1;
    }

    pub fn clear(&mut self) {
        self.tags.clear();
        self.used = 0;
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

    /// Of the lanes from `cell` on, the top bit of each that holds `tag`.
    #[inline(always)]
    fn matches(&self, cell: u64, tag: u64) -> u64 {
        let tops = self.lane_ones << (self.shape.tag_bits - 1);
        let (rest, differences) =
            (tops - self.lane_ones, self.tags.word(cell) ^ (tag * self.lane_ones));
        // The sum carries into a lane's top bit if any bit below it differs.
        !(((differences & rest) + rest) | differences) & tops
    }
}
