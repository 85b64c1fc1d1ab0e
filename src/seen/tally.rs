//! How many fingerprints have each version.

use alloc::vec::Vec;

use super::join::join;
use super::layout::EliasFanoLayout;
use super::version::Version;
use crate::{Result, memory};

/// The versions in use, ascending, each with its count. They are few: some for each period.
///
/// It gives a set's size and its file's length, and tells when something has expired, all without a
/// pass over the fingerprints.
#[derive(Clone, Default)]
pub struct Tally {
    counts: Vec<(Version, u32)>,
    len: u64,
    present: u64,
}

impl Tally {
    /// `counts` ascend by version. Those that are zero are dropped.
    pub fn new(mut counts: Vec<(Version, u32)>) -> Self {
        counts.retain(|&(_, count)| count > 0);
        let (mut len, mut present) = (0, 0);
        for &(version, count) in &counts {
            len += u64::from(count);
            present += u64::from(version.is_present()) * u64::from(count);
        }
        Self { counts, len, present }
    }

    /// The tally of `versions`, each of which is in `self` or in `other`.
    pub fn recount(&self, other: &Self, versions: impl Iterator<Item = Version>) -> Result<Self> {
        let known = join(self.counts.iter().copied(), other.counts.iter().copied());
        let mut counts = memory::collect(known.map(|(version, _)| (version, 0)))?;
        for version in versions {
            let rank = rank(&counts, version);
            counts[rank].1 += 1;
        }
        Ok(Self::new(counts))
    }

    /// The part from the period `horizon` on.
    pub fn since(&self, horizon: u64) -> Result<Self> {
        let kept = self.counts.iter().filter(|(version, _)| version.period >= horizon);
        memory::collect(kept.copied()).map(Self::new)
    }

    /// How many fingerprints there are, tombstones included.
    pub fn len(&self) -> u64 {
        self.len
    }

    /// How many fingerprints are present.
    pub fn present(&self) -> u64 {
        self.present
    }

    pub fn versions(&self) -> impl DoubleEndedIterator<Item = Version> {
        self.counts.iter().map(|&(version, _)| version)
    }

    /// How many of the versions in use are below `version`.
    #[inline(always)]
    pub fn rank(&self, version: Version) -> usize {
        rank(&self.counts, version)
    }

    /// How these fingerprints would be packed.
    pub fn layout(&self, range: u64) -> EliasFanoLayout {
        EliasFanoLayout::new(range, self.len, self.counts.len() as u64)
    }

    pub fn memory_bytes(&self) -> usize {
        self.counts.capacity() * size_of::<(Version, u32)>()
    }

    /// Makes sure that the next [`change`](Self::change) need not allocate.
    pub fn reserve(&mut self) -> Result<()> {
        memory::reserve(&mut self.counts, 1)
    }

    /// Records that one fingerprint went from `old` to `new`.
    pub fn change(&mut self, old: Version, new: Version) {
        let rank = self.rank(new);
        match self.counts.get_mut(rank) {
            Some((version, count)) if *version == new => *count += 1,
            _ => self.counts.insert(rank, (new, 1)),
        }
        self.present = self.present + u64::from(new.is_present()) - u64::from(old.is_present());
        if old == Version::UNKNOWN {
            self.len += 1;
            return;
        }
        let rank = self.rank(old);
        self.counts[rank].1 -= 1;
        if self.counts[rank].1 == 0 {
            self.counts.remove(rank);
        }
    }

    /// Records that every fingerprint was deleted.
    pub fn delete_all(&mut self) {
        self.counts.iter_mut().for_each(|(version, _)| *version = version.deleted());
        self.counts.dedup_by(|(version, count), (kept_version, kept_count)| {
            let is_same = version == kept_version;
            *kept_count += u32::from(is_same) * *count;
            is_same
        });
        self.present = 0;
    }
}

#[inline(always)]
fn rank(counts: &[(Version, u32)], version: Version) -> usize {
    counts.partition_point(|&(other, _)| other < version)
}
