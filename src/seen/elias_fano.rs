//! Sorted fingerprints, searched in the form in which they are saved.

use alloc::vec::Vec;
use core::iter;

use super::layout::{EliasFanoLayout, MAX_ENTRIES};
use super::tally::Tally;
use super::version::{Version, Versioned};
use crate::bits::{self, low_bits, select, word_at};
use crate::format::{Reader, Writer, check_file_len};
use crate::{Result, memory};

/// The index has one signpost for this many buckets. No word then holds the zeros of two signposts.
const BUCKETS_PER_SIGNPOST: u64 = 64;

/// Where to find the zero that ends one bucket, so that a search need not count from the start.
#[derive(Clone, Copy)]
struct Signpost {
    word: u32,
    /// How many zeros of that word come before it.
    skip: u32,
}

/// Entries in ascending order, as a [`EliasFanoLayout`] places them. None can be added.
#[derive(Clone)]
pub struct EliasFano {
    layout: EliasFanoLayout,
    /// By rank.
    versions: Vec<Version>,
    bytes: Vec<u8>,
    index: Vec<Signpost>,
}

impl EliasFano {
    /// Packs `entries`, which ascend, are below `range`, and are those that `tally` counts.
    pub fn new(
        range: u64,
        tally: &Tally,
        entries: impl Iterator<Item = Versioned>,
    ) -> Result<Self> {
        let layout = tally.layout(range);
        check_file_len(layout.stored_bytes())?;
        let mut bytes = memory::zeroed(layout.array_bytes() as usize)?;
        for (i, (fingerprint, version)) in (0..).zip(entries) {
            layout.lows.set(&mut bytes, i, fingerprint);
            if layout.ranks.width > 0 {
                layout.ranks.set(&mut bytes, i, tally.rank(version) as u64);
            }
            let position = (fingerprint >> layout.lows.width) + i;
            bits::set(&mut bytes, 8 * layout.buckets_offset + position);
        }
        Self::indexed(layout, memory::collect(tally.versions())?, bytes)
    }

    fn indexed(layout: EliasFanoLayout, versions: Vec<Version>, bytes: Vec<u8>) -> Result<Self> {
        let mut packed = Self { layout, versions, bytes, index: Vec::new() };
        let zeros = 64 * layout.bucket_words - layout.len;
        memory::reserve(&mut packed.index, zeros.div_ceil(BUCKETS_PER_SIGNPOST) as usize)?;
        let mut skip = 0;
        for word in 0..layout.bucket_words as u32 {
            let zeros = packed.word(word).count_zeros();
            if skip < zeros {
                memory::push(&mut packed.index, Signpost { word, skip })?;
                skip += BUCKETS_PER_SIGNPOST as u32;
            }
            skip -= zeros;
        }
        Ok(packed)
    }

    pub fn layout(&self) -> &EliasFanoLayout {
        &self.layout
    }

    pub fn memory_bytes(&self) -> usize {
        self.bytes.capacity()
            + self.index.capacity() * size_of::<Signpost>()
            + self.versions.capacity() * size_of::<Version>()
    }

    #[inline(always)]
    pub fn get(&self, fingerprint: u64) -> Version {
        let bucket = fingerprint >> self.layout.lows.width;
        let low = fingerprint & low_bits(self.layout.lows.width);
        // The set bits just before the bucket's zero stand for its entries.
        let mut position = self.end_of(bucket);
        while position > bucket && self.is_entry(position - 1) {
            position -= 1;
            if self.low(position - bucket) == low {
                return self.version(position - bucket);
            }
        }
        Version::UNKNOWN
    }

    #[inline(always)]
    pub fn entries(&self) -> impl Iterator<Item = Versioned> {
        let (mut i, mut word, mut ones) = (0, 0, self.word(0));
        iter::from_fn(
            #[inline(always)]
            move || {
                if i == self.layout.len {
                    return None;
                }
                while ones == 0 {
                    word += 1;
                    ones = self.word(word);
                }
                let position = 64 * u64::from(word) + u64::from(ones.trailing_zeros());
                let entry = (self.fingerprint(i, position), self.version(i));
                ones &= ones - 1;
                i += 1;
                Some(entry)
            },
        )
    }

    /// Turns every entry into a tombstone. Two ranks may then have one version.
    pub fn delete_all(&mut self) {
        self.versions.iter_mut().for_each(|version| *version = version.deleted());
    }

    /// The position of the zero that ends `bucket`.
    #[inline(always)]
    fn end_of(&self, bucket: u64) -> u64 {
        let Signpost { mut word, mut skip } = self.index[(bucket / BUCKETS_PER_SIGNPOST) as usize];
        skip += (bucket % BUCKETS_PER_SIGNPOST) as u32;
        loop {
            let zeros = !self.word(word);
            if skip < zeros.count_ones() {
                return 64 * u64::from(word) + u64::from(select(zeros, skip));
            }
            skip -= zeros.count_ones();
            word += 1;
        }
    }

    #[inline(always)]
    fn word(&self, word: u32) -> u64 {
        word_at(&self.bytes, self.layout.buckets_offset as usize + 8 * word as usize)
    }

    #[inline(always)]
    fn is_entry(&self, position: u64) -> bool {
        self.word((position / 64) as u32) >> (position % 64) & 1 == 1
    }

    #[inline(always)]
    fn low(&self, i: u64) -> u64 {
        self.layout.lows.get(&self.bytes, i)
    }

    /// The fingerprint of entry `i`, whose set bit among the buckets is at `position`.
    #[inline(always)]
    fn fingerprint(&self, i: u64, position: u64) -> u64 {
        (position - i) << self.layout.lows.width | self.low(i)
    }

    #[inline(always)]
    fn version(&self, i: u64) -> Version {
        self.versions[self.layout.ranks.get(&self.bytes, i) as usize]
    }
}

/// Saving, and loading with its checks.
impl EliasFano {
    pub fn write(&self, body: &mut Writer) {
        body.u32(self.layout.len as u32);
        body.u32(self.versions.len() as u32);
        self.versions.iter().for_each(|version| version.write(body));
        body.bytes(&self.bytes);
    }

    pub fn read(range: u64, body: &mut Reader) -> Result<(Self, Tally)> {
        let (len, version_count) = (u64::from(body.u32()), u64::from(body.u32()));
        body.require(len <= MAX_ENTRIES, "count");
        body.require(version_count * Version::BYTES <= body.remaining(), "length");
        body.status()?;
        let versions = memory::collect((0..version_count).map(|_| Version::read(body)))?;
        body.require(versions.is_sorted_by(|a, b| a < b), "order of versions");
        let layout = EliasFanoLayout::new(range, len, version_count);
        let bytes = body.table(layout.array_bytes());
        body.status()?;

        let packed = Self::indexed(layout, versions, bytes)?;
        body.require(packed.ascends_below(range), "fingerprints");
        let tally = packed.tally()?;
        let is_every_version_used = tally.versions().count() == packed.versions.len();
        body.require(tally.len() == len && is_every_version_used, "ranks");
        body.status().map(|()| (packed, tally))
    }

    /// Whether the buckets hold as many entries as they should, in order and all below `range`.
    fn ascends_below(&self, range: u64) -> bool {
        let (mut seen, mut last_position, mut carry, mut ascends) = (0, 0, 0, true);
        for word in 0..self.layout.bucket_words as u32 {
            let ones = self.word(word);
            if seen + u64::from(ones.count_ones()) > self.layout.len {
                return false;
            }
            // Only an entry that follows another in its bucket can be out of order.
            let mut followers = ones & (ones << 1 | carry);
            while followers != 0 {
                let i = seen + u64::from((ones & !followers & (followers - 1)).count_ones());
                ascends &= self.low(i - 1) < self.low(i);
                followers &= followers - 1;
            }
            if let Some(highest) = ones.checked_ilog2() {
                last_position = 64 * u64::from(word) + u64::from(highest);
            }
            seen += u64::from(ones.count_ones());
            carry = ones >> 63;
        }
        let is_in_range = seen == 0 || self.fingerprint(seen - 1, last_position) < range;
        ascends && seen == self.layout.len && is_in_range
    }

    /// Counts the entries by version, leaving out any whose rank has none.
    fn tally(&self) -> Result<Tally> {
        let mut counts = memory::collect(self.versions.iter().map(|&version| (version, 0)))?;
        match &mut counts[..] {
            [] => {}
            [(_, count)] => *count = self.layout.len as u32,
            counts => (0..self.layout.len).for_each(|i| {
                let rank = self.layout.ranks.get(&self.bytes, i) as usize;
                if let Some((_, count)) = counts.get_mut(rank) {
                    *count += 1;
                }
            }),
        }
        Ok(Tally::new(counts))
    }
}
