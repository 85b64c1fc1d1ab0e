use alloc::vec::Vec;

use super::SeenOptions;
use super::clock::Clock;
use super::version_map::VersionMap;
use crate::error::{Fault, check_same};
use crate::format::{self, Body, Reader, Writer};
use crate::sizing::fingerprints_needed;
use crate::{
    Deletable, ErrorKind, Filter, Header, Key, Kind, Mergeable, Mutable, Result, Structure,
};

const FULL: Fault = Fault::new(
    ErrorKind::FilterFull,
    "the set holds twice its capacity of {expected} keys; give it a ttl or a larger capacity, or use a ScalableBloomFilter, which grows without limit",
);

/// What a reader has already seen, on any device: a set that grows, merges, deletes and expires.
///
/// It takes about 2.5 bytes a key. A delete survives a merge with an older copy, and an add made
/// after that delete survives too. A merge is never refused for being too full.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::{SeenOptions, SeenSet};
///
/// let mut phone = SeenSet::new(SeenOptions::default())?;
/// phone.insert_all(["tides", "owls"])?;
/// let mut laptop = phone.clone();
/// laptop.remove("owls")?;
///
/// laptop.merge(&phone)?;
/// assert!(laptop.unseen(["tides", "owls", "maps"]).eq(["owls", "maps"]));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone)]
pub struct SeenSet {
    header: Header,
    capacity: u32,
    clock: Clock,
    versions: VersionMap,
}

impl SeenSet {
    /// An empty set. If it has a ttl, call [`set_time`](Self::set_time) before using it.
    pub fn new(options: SeenOptions) -> Result<Self> {
        Self::with_header(options, Header::default())
    }

    /// An empty set with this seed and metadata.
    pub fn with_header(options: SeenOptions, header: Header) -> Result<Self> {
        let range = fingerprints_needed(options.capacity, options.rate)?;
        let (versions, clock) = (VersionMap::empty(range)?, Clock::new(options.ttl)?);
        Ok(Self { header, capacity: options.capacity as u32, clock, versions })
    }

    /// Tells it the time in milliseconds, and drops what has expired by then.
    ///
    /// It has no clock of its own, so call this before each use of a set that has a ttl. A key is
    /// remembered for at least the ttl after its last add, and is gone by 1.1 times the ttl. Adds
    /// are dated with the highest time that it was ever told, so a step back loses nothing.
    ///
    /// ```
    /// use maybeset::prelude::*;
    /// use maybeset::{SeenOptions, SeenSet};
    ///
    /// let mut seen = SeenSet::new(SeenOptions { ttl: Some(1000), ..SeenOptions::default() })?;
    /// seen.set_time(5000)?;
    /// seen.insert("tides")?;
    /// seen.set_time(6000)?;
    /// assert!(seen.contains("tides"));
    /// seen.set_time(6100)?;
    /// assert!(!seen.contains("tides"));
    /// # Ok::<(), maybeset::Error>(())
    /// ```
    pub fn set_time(&mut self, now: u64) -> Result<()> {
        let clock = self.clock.at(now)?;
        self.versions.expire(clock.horizon())?;
        self.clock = clock;
        Ok(())
    }

    /// Those of `keys` that it has certainly not seen, in order.
    pub fn unseen<K: Key>(&self, keys: impl IntoIterator<Item = K>) -> impl Iterator<Item = K> {
        keys.into_iter().filter(|key| !self.contains(key))
    }

    /// How many keys it was made for. It refuses to add beyond twice as many.
    pub fn capacity(&self) -> u64 {
        self.capacity.into()
    }

    /// For how many milliseconds it remembers a key, if not for ever.
    pub fn ttl(&self) -> Option<u64> {
        self.clock.ttl()
    }

    /// How many deletes it remembers. Each takes the space of a key, until that would have expired.
    pub fn tombstones(&self) -> u64 {
        self.versions.tally().len() - self.count()
    }

    #[inline(always)]
    fn fingerprint(&self, hash: u64) -> u64 {
        hash % self.versions.range()
    }
}

impl Structure for SeenSet {
    fn count(&self) -> u64 {
        self.versions.tally().present()
    }

    fn byte_len(&self) -> u64 {
        self.versions.len_once_packed(format::encoded_len(&self.header, self))
    }

    fn memory_bytes(&self) -> u64 {
        (size_of::<Self>() + self.header.metadata_bytes().len() + self.versions.memory_bytes())
            as u64
    }

    fn to_bytes(&self) -> Result<Vec<u8>> {
        if self.versions.is_packed() {
            return format::encode(Self::KIND, &self.header, self);
        }
        // Packing allocates, which `Body::write` may not.
        Self { header: self.header.clone(), versions: self.versions.since(0)?, ..*self }.to_bytes()
    }
}

impl Filter for SeenSet {
    #[inline(always)]
    fn contains_hash(&self, hash: u64) -> bool {
        self.versions.get(self.fingerprint(hash)).is_present()
    }

    fn false_positive_rate(&self) -> f64 {
        self.count() as f64 / self.versions.range() as f64
    }
}

impl Mutable for SeenSet {
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        let fingerprint = self.fingerprint(hash);
        let old = self.versions.get(fingerprint);
        if !old.is_present() && self.count() >= 2 * self.capacity() {
            return Err(FULL.error("", self.capacity() as f64, 0.0));
        }
        self.versions.raise(fingerprint, old, old.added(self.clock.stamp())?)?;
        Ok(!old.is_present())
    }

    /// Deletes every key, in a way that survives a merge with an older copy.
    fn clear(&mut self) {
        self.versions.delete_all();
    }
}

impl Deletable for SeenSet {
    fn remove_hash(&mut self, hash: u64) -> Result<bool> {
        let fingerprint = self.fingerprint(hash);
        let old = self.versions.get(fingerprint);
        self.versions.raise(fingerprint, old, old.deleted())?;
        Ok(old.is_present())
    }
}

impl Mergeable for SeenSet {
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        self.clock.check_same_ttl(other.clock)?;
        check_same("capacity", self.capacity(), other.capacity())?;
        check_same("capacity / falsePositiveRate", self.versions.range(), other.versions.range())?;
        self.versions = self.versions.union(&other.versions, self.clock.horizon())?;
        Ok(())
    }
}

impl Body for SeenSet {
    const KIND: Kind = Kind::Seen;

    fn write(&self, body: &mut Writer) {
        body.u32(self.capacity);
        self.clock.write(body);
        self.versions.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (capacity, clock) = (body.u32(), Clock::read(body));
        body.require(capacity > 0, "capacity");
        let versions = VersionMap::read(body)?;
        let newest = versions.tally().versions().next_back();
        body.require(newest.is_none_or(|newest| newest.period <= clock.last_period()), "period");
        Ok(Self { header, capacity, clock, versions })
    }
}

impl_header_and_debug!(SeenSet);
