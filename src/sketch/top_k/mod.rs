//! Ranking keys by how often they came: Space-Saving, with its evictions made in bulk.
//!
//! Up to twice `keep` keys are tracked. `floor` bounds the count of every other key, so a newcomer may
//! have been missed that often. When the tracker is full, the lower half goes, and `floor` rises to the
//! highest of those. Each unit that it rises by is backed by an add of each of the `keep` that stay,
//! so `floor` is at most the total over `keep`.
//!
//! That is one sort for each `keep` newcomers, and no work that depends on the weight of an add.

mod tracker;

use alloc::vec::Vec;
use core::cmp::Reverse;

use self::tracker::{TrackedKey, Tracker};
use super::summary::{Sketch, add_counts};
use crate::error::{check_option, check_same, check_same_option};
use crate::format::{Body, Reader, Writer};
use crate::sizing::{MAX_COUNT, file_bytes};
use crate::sort::sorted;
use crate::{Header, Key, Kind, Mergeable, Result, Structure, memory};

const MAX_K: u32 = 1_000_000;
const MAX_KEEP: u32 = 10 * MAX_K;
/// The length of the fields before the entries.
const LAYOUT_BYTES: u64 = 24;

/// Finds the most frequent keys of a stream.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::TopK;
///
/// let mut pages = TopK::new(2)?;
/// pages.insert_all(["/home", "/about", "/home"])?;
/// pages.insert_times("/news", 40)?;
/// assert_eq!(pages.list()?, [("/news".as_bytes(), 40), ("/home".as_bytes(), 2)]);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone)]
pub struct TopK {
    header: Header,
    k: u32,
    keep: u32,
    total: u64,
    floor: u64,
    tracker: Tracker,
}

impl TopK {
    /// An empty sketch that lists `k` keys, from 1 to a million.
    pub fn new(k: u32) -> Result<Self> {
        Self::with_header(k, None, Header::default())
    }

    /// An empty sketch with this seed and metadata, whose counts are short by at most `epsilon` times
    /// the total. The default is 0.001, or 0.1 / `k` if that is less.
    pub fn with_header(k: u32, epsilon: Option<f64>, header: Header) -> Result<Self> {
        check_option((1..=MAX_K).contains(&k), "k", "from 1 to 1000000", k)?;
        let keep = match epsilon {
            None => (10 * k).max(1000),
            Some(epsilon) => {
                check_option(
                    (1e-7..1.0).contains(&epsilon),
                    "epsilon",
                    "at least 1e-7 and below 1",
                    epsilon,
                )?;
                (libm::ceil(1.0 / epsilon) as u32).clamp(k, MAX_KEEP)
            }
        };
        Ok(Self { header, k, keep, total: 0, floor: 0, tracker: Tracker::default() })
    }

    /// Adds `key` as if `times` times. Counts stop at [`MAX_COUNT`]. A refusal changes nothing.
    #[inline]
    pub fn insert_times(&mut self, key: impl Key, times: u64) -> Result<()> {
        key.with_bytes(|key| {
            let hash = self.header.hash(key);
            if let Some(position) = self.tracker.position(key, hash) {
                let seen = self.tracker.seen_mut(position);
                *seen = add_counts(*seen, times);
            } else if times > 0 {
                self.admit(key, hash, times.min(MAX_COUNT))?;
            }
            self.total = add_counts(self.total, times);
            Ok(())
        })
    }

    /// Up to `k` keys with their counts, the highest first, and equal ones in the order of their bytes.
    /// A count is never too high, and is short by at most [`max_error`](Self::max_error).
    pub fn list(&self) -> Result<Vec<(&[u8], u64)>> {
        let entries = self.tracker.entries().iter();
        let ranked = memory::collect(entries.map(|entry| (Reverse(entry.seen), &entry.key[..])))?;
        let top = sorted(ranked).into_iter().take(self.k as usize);
        memory::collect(top.map(|(Reverse(seen), key)| (key, seen)))
    }

    /// How many keys it lists.
    pub fn k(&self) -> u32 {
        self.k
    }

    /// The share of the total that [`max_error`](Self::max_error) never passes.
    pub fn epsilon(&self) -> f64 {
        1.0 / f64::from(self.keep)
    }

    /// The most by which any count is short, as it now stands.
    pub fn max_error(&self) -> u64 {
        self.floor
    }

    fn admit(&mut self, key: &[u8], hash: u64, seen: u64) -> Result<()> {
        file_bytes(LAYOUT_BYTES + self.tracker.byte_len() + Tracker::entry_bytes(key))?;
        let key = memory::copied(key)?;
        if self.tracker.entries().len() == self.most_entries() {
            self.floor = self.tracker.prune(self.keep as usize)?.min(MAX_COUNT);
        }
        self.tracker.push(TrackedKey { key, hash, seen, missed: self.floor })
    }

    fn most_entries(&self) -> usize {
        2 * self.keep as usize
    }

    fn entry_like(&self, entry: &TrackedKey) -> Option<&TrackedKey> {
        self.tracker
            .position(&entry.key, entry.hash)
            .map(|position| &self.tracker.entries()[position])
    }

    /// `entry` of another sketch, with what this one knows of its key added.
    fn added_to(&self, entry: &TrackedKey) -> Result<TrackedKey> {
        let ours = self.entry_like(entry);
        let (seen, missed) = ours.map_or((0, self.floor), |ours| (ours.seen, ours.missed));
        let (seen, missed) = (add_counts(seen, entry.seen), add_counts(missed, entry.missed));
        Ok(TrackedKey { key: memory::copied(&entry.key)?, hash: entry.hash, seen, missed })
    }

    fn is_consistent(&self, entry: &TrackedKey) -> bool {
        (1..=self.total).contains(&entry.seen)
            && entry.missed <= self.floor
            && entry.ceiling() >= self.floor
    }
}

impl Structure for TopK {
    /// The total of all that was added, repeats included.
    fn count(&self) -> u64 {
        self.total
    }

    fn memory_bytes(&self) -> u64 {
        self.tracker.memory_bytes()
    }
}

impl Sketch for TopK {
    #[inline]
    fn insert(&mut self, key: impl Key) -> Result<()> {
        self.insert_times(key, 1)
    }

    fn clear(&mut self) {
        (self.total, self.floor, self.tracker) = (0, 0, Tracker::default());
    }
}

impl Mergeable for TopK {
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        check_same_option("k", self.k.into(), other.k.into())?;
        check_same("1 / epsilon", self.keep.into(), other.keep.into())?;

        let mut tracker = Tracker::default();
        for entry in self.tracker.entries() {
            tracker.push(other.added_to(entry)?)?;
        }
        for entry in other.tracker.entries().iter().filter(|entry| self.entry_like(entry).is_none())
        {
            tracker.push(self.added_to(entry)?)?;
        }
        let is_over = tracker.entries().len() > self.most_entries();
        let floor =
            if is_over { tracker.prune(self.keep as usize)? } else { self.floor + other.floor };
        file_bytes(LAYOUT_BYTES + tracker.byte_len())?;
        self.total = add_counts(self.total, other.total);
        (self.floor, self.tracker) = (floor.min(MAX_COUNT), tracker);
        Ok(())
    }
}

impl Body for TopK {
    const KIND: Kind = Kind::TopK;

    fn write(&self, body: &mut Writer) {
        body.u32(self.k);
        body.u32(self.keep);
        body.u64(self.total);
        body.u64(self.floor);
        self.tracker.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (k, keep, total, floor) = (body.u32(), body.u32(), body.u64(), body.u64());
        body.require((1..=MAX_K).contains(&k) && (k..=MAX_KEEP).contains(&keep), "shape");
        body.require(total <= MAX_COUNT && floor <= MAX_COUNT, "count");
        body.status()?;
        let top = Self { tracker: Tracker::read(&header, body)?, header, k, keep, total, floor };
        let entries = top.tracker.entries();
        body.require(entries.len() <= top.most_entries(), "length");
        body.require(entries.iter().all(|entry| top.is_consistent(entry)), "count");
        Ok(top)
    }
}

impl_header_and_debug!(TopK);
impl_extend!(TopK);
