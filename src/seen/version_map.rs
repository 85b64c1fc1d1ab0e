//! A map from fingerprints to versions: packed entries, and the changes since they were packed.

use core::iter;

use super::elias_fano::EliasFano;
use super::join::join;
use super::layout::MAX_ENTRIES;
use super::recent::Recent;
use super::tally::Tally;
use super::version::{Version, Versioned};
use crate::Result;
use crate::error::check_limit;
use crate::format::{Reader, Writer};

/// Changes are packed once there is one for this many packed entries. Packing rewrites all entries, so
/// on average a change costs the rewriting of this many.
const PACKED_PER_RECENT: u64 = 8;
/// Fewer changes than this are not worth packing.
const MIN_RECENT: u64 = 64;

/// Every method that fails leaves the entries as they were.
#[derive(Clone)]
pub struct VersionMap {
    /// Fingerprints are below this.
    range: u64,
    packed: EliasFano,
    /// Each is newer than the packed entry of its fingerprint, if there is one.
    recent: Recent,
    /// Counts the entries of `packed` and `recent` together.
    tally: Tally,
    /// Whether `packed` alone is what a file would hold.
    is_packed: bool,
}

impl VersionMap {
    pub fn empty(range: u64) -> Result<Self> {
        Self::pack(range, Tally::default(), iter::empty())
    }

    fn pack(range: u64, tally: Tally, entries: impl Iterator<Item = Versioned>) -> Result<Self> {
        check_len(tally.len())?;
        let packed = EliasFano::new(range, &tally, entries)?;
        Ok(Self { range, packed, recent: Recent::default(), tally, is_packed: true })
    }

    pub fn range(&self) -> u64 {
        self.range
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    pub fn is_packed(&self) -> bool {
        self.is_packed
    }

    pub fn memory_bytes(&self) -> usize {
        self.packed.memory_bytes() + self.recent.memory_bytes() + self.tally.memory_bytes()
    }

    #[inline(always)]
    pub fn get(&self, fingerprint: u64) -> Version {
        match self.recent.get(fingerprint) {
            Some(version) => version,
            None => self.packed.get(fingerprint),
        }
    }

    /// Raises the version of `fingerprint` from `old`, which `get` gave, to `new`.
    pub fn raise(&mut self, fingerprint: u64, old: Version, new: Version) -> Result<()> {
        if new == old {
            return Ok(());
        }
        check_len(self.tally.len() + u64::from(old == Version::UNKNOWN))?;
        if self.recent.len() as u64 >= MIN_RECENT + self.packed.layout().len / PACKED_PER_RECENT {
            *self = self.since(0)?;
        }
        self.tally.reserve()?;
        self.recent.set((fingerprint, new), self.range)?;
        self.tally.change(old, new);
        self.is_packed = false;
        Ok(())
    }

    pub fn delete_all(&mut self) {
        self.packed.delete_all();
        self.recent.delete_all();
        self.tally.delete_all();
        self.is_packed = false;
    }

    /// Drops the entries from before the period `horizon`, and gives their space back.
    pub fn expire(&mut self, horizon: u64) -> Result<()> {
        if self.tally.versions().next().is_some_and(|oldest| oldest.period < horizon) {
            *self = self.since(horizon)?;
        }
        Ok(())
    }

    /// A packed copy of the entries from the period `horizon` on.
    pub fn since(&self, horizon: u64) -> Result<Self> {
        Self::pack(self.range, self.tally.since(horizon)?, self.entries(horizon))
    }

    /// The newer entry for each fingerprint of the two, from the period `horizon` on.
    pub fn union(&self, other: &Self, horizon: u64) -> Result<Self> {
        let entries = || join(self.entries(horizon), other.entries(horizon));
        let tally = self.tally.recount(&other.tally, entries().map(|(_, version)| version))?;
        Self::pack(self.range, tally, entries())
    }

    #[inline(always)]
    fn entries(&self, horizon: u64) -> impl Iterator<Item = Versioned> {
        let all = join(self.packed.entries(), self.recent.entries());
        all.filter(move |(_, version)| version.period >= horizon)
    }

    /// The length of what `write` would write once the changes were packed, given its length now.
    pub fn len_once_packed(&self, written: u64) -> u64 {
        written - self.packed.layout().stored_bytes() + self.tally.layout(self.range).stored_bytes()
    }

    /// Writes the packed entries, which are all of them only if [`is_packed`](Self::is_packed).
    pub fn write(&self, body: &mut Writer) {
        body.u64(self.range);
        self.packed.write(body);
    }

    pub fn read(body: &mut Reader) -> Result<Self> {
        let range = body.u64();
        body.require((1..1 << 63).contains(&range), "range");
        body.status()?;
        let (packed, tally) = EliasFano::read(range, body)?;
        Ok(Self { range, packed, recent: Recent::default(), tally, is_packed: true })
    }
}

fn check_len(len: u64) -> Result<()> {
    check_limit("the number of keys and tombstones", len, MAX_ENTRIES)
}
