use alloc::{borrow::Cow, vec::Vec};

use super::clock::{Clock, check_time};
use super::device::Device;
use super::encoding::{FORMAT_VERSION, Form, read_varint, write_varint};
use super::history::History;
use super::layer::Layer;
use super::options::{SeenOptions, Sizing};
use super::unsent::Unsent;
use super::version::{MAX_ADDS, Span, Version};
use super::version_1::Version1;
use crate::error::{Fault, check_limit};
use crate::format::{self, Body, Reader, Writer};
use crate::{
    Deletable, ErrorKind, Filter, Header, Key, Kind, Mergeable, Mutable, Result, Structure,
};

const FULL: Fault = Fault::new(
    ErrorKind::FilterFull,
    "the set holds twice its capacity of {expected} keys; change its options to a larger {option}, which keeps them all",
);

/// What a reader has already seen, on any device: a set that grows, merges, deletes and expires.
///
/// It takes about 2.5 bytes a key. A delete removes the adds that its copy has seen, and no others.
/// A merge is never refused for being too full.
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
    sizing: Sizing,
    pub(super) clock: Clock,
    pub(super) history: History,
    device: Device,
    pub(super) unsent: Unsent,
    revision: u64,
}

impl SeenSet {
    /// An empty set. If it has a ttl, call [`set_time`](Self::set_time) before using it.
    pub fn new(options: SeenOptions) -> Result<Self> {
        Self::with_header(options, Header::default())
    }

    /// An empty set with this seed and metadata.
    pub fn with_header(options: SeenOptions, header: Header) -> Result<Self> {
        let (sizing, mut clock) = (Sizing::new(options)?, Clock::default().with_ttl(options.ttl)?);
        clock.is_new = true;
        Ok(Self::from_parts(header, sizing, clock, History::default()))
    }

    fn from_parts(header: Header, sizing: Sizing, clock: Clock, history: History) -> Self {
        let (device, unsent) = (Device::default(), Unsent::default());
        Self { header, sizing, clock, history, device, unsent, revision: 0 }
    }

    /// Names the device that this copy adds as, until it is cloned or loaded again.
    ///
    /// Without a name it draws a random identity, for which it needs the feature `std` or `random`.
    /// A name gives repeatable bytes, and saves a copy that is loaded for each add from storing an
    /// identity for each. Copies that share a name must take turns.
    pub fn set_device(&mut self, name: impl Key) {
        self.device = Device::named(Header::default().hash(name));
        // Repeatable bytes cannot hold the time of the set's making.
        self.clock.is_new = false;
    }

    /// The options that it has now.
    pub fn options(&self) -> SeenOptions {
        SeenOptions { capacity: self.capacity(), rate: self.sizing.rate, ttl: self.ttl() }
    }

    /// Changes its options, and keeps its keys and their ages. Call [`set_time`](Self::set_time)
    /// after a change of ttl: keys that were added without one are dated by that call.
    ///
    /// A new capacity or rate applies to new keys. The others keep the fingerprints that they have.
    pub fn set_options(&mut self, options: SeenOptions) -> Result<()> {
        let old = self.options();
        let is_same_size = (options.capacity, options.rate) == (old.capacity, old.rate);
        let sizing = if is_same_size { self.sizing } else { Sizing::new(options)? };
        self.set_clock(self.clock.with_ttl(options.ttl)?)?;
        self.sizing = sizing;
        self.revision += u64::from(options != old);
        Ok(())
    }

    /// Tells it the time in milliseconds, and hides what has expired by then.
    ///
    /// It has no clock of its own, so call this before each use of a set that has a ttl. A key is
    /// remembered for at least the ttl after its last add, and is gone by 1.1 times the ttl. After a
    /// jump, nothing is dropped until the new time has run on for a ttl, so a wrong one can be
    /// taken back.
    ///
    /// ```
    /// use maybeset::prelude::*;
    /// use maybeset::{SeenOptions, SeenSet};
    ///
    /// let mut seen = SeenSet::new(SeenOptions { ttl: Some(1000), ..SeenOptions::default() })?;
    /// seen.set_time(5000)?;
    /// seen.insert("tides")?;
    /// seen.set_time(6100)?;
    /// assert!(!seen.contains("tides"));
    /// seen.set_time(6000)?;
    /// assert!(seen.contains("tides"));
    /// # Ok::<(), maybeset::Error>(())
    /// ```
    #[inline]
    pub fn set_time(&mut self, now: u64) -> Result<()> {
        self.clock.read_time(now)?.map_or(Ok(()), |clock| self.set_clock(clock))
    }

    fn set_clock(&mut self, clock: Clock) -> Result<()> {
        let before = self.clock;
        let has_changed = self.history.refresh(&clock, &|each| clock.settle(each, &before))?;
        self.revision += u64::from(has_changed);
        self.clock = clock;
        Ok(())
    }

    /// Adds `key` as read at the time `at`, and says whether it was new. This never brings the
    /// deadline of a present key forward, and a time that is still to come counts as now.
    pub fn insert_at(&mut self, key: impl Key, at: u64) -> Result<bool> {
        check_time("at", at)?;
        self.insert_dated(self.header.hash(key), self.clock.period_of(at))
    }

    fn insert_dated(&mut self, hash: u64, date: Span) -> Result<bool> {
        let Self { clock, history, sizing, .. } = self;
        // A key stays in the layer that has it, so that it is not counted twice.
        let holder = history.layers().iter().position(|layer| layer.holds(hash));
        if holder.is_none() && history.total(Layer::present) >= 2 * u64::from(sizing.capacity) {
            return Err(FULL.option("capacity").expected(sizing.capacity).error());
        }
        let device = self.device.id()?;
        let index = holder.map_or_else(|| history.layer_for(sizing.range, clock), Ok)?;
        let layer = &mut history.layers_mut()[index];

        let first = Version { device, stamp: clock.proved(), adds: 1, date, ..Version::default() };
        let Some(mut version) = clock.settle(first, clock) else { return Ok(holder.is_none()) };
        let end_of = |each: &Version| each.date_before(clock.future()).end();
        while let Some(old) = layer.find(hash, &|each| each.device == version.device) {
            let is_outlived = end_of(&old) > end_of(&version);
            if is_outlived && old.is_deleted {
                // The tombstone must last as long as the add that it undid, so this goes beside it.
                version.device = version.device.wrapping_add(1);
                continue;
            }
            if old.stamp >= version.stamp {
                check_limit("the number of adds of one key", old.adds + 1, MAX_ADDS)?;
                (version.stamp, version.adds) = (old.stamp, old.adds + 1);
            }
            if is_outlived {
                (version.date, version.noticed) = (old.date, old.noticed);
            }
            break;
        }
        layer.put(hash, version, clock)?;
        self.note_change(hash);
        Ok(holder.is_none())
    }

    /// Leaves no fingerprint or tombstone, here or in any copy that later merges or syncs with it.
    ///
    /// That includes adds which this copy has not seen, unless they are known to have come more
    /// than a day after the last [`set_time`](Self::set_time). Even without a ttl, call that before
    /// this, a merge or a sync: it is how an erasure by a wrong clock is put right.
    pub fn erase(&mut self) {
        self.history.erase(&self.clock);
        self.unsent = Unsent::default();
        self.revision += 1;
    }

    /// Drops from this copy all that `other` has too. Unlike a delete, that does not spread: the
    /// next merge brings it back.
    pub fn discard(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        self.replace_history(Some(self.history.without(&other.history, &self.clock)?));
        Ok(())
    }

    pub(super) fn replace_history(&mut self, history: Option<History>) {
        if let Some(history) = history {
            self.history = history;
            self.revision += 1;
        }
    }

    /// Those of `keys` that it has certainly not seen, in order.
    pub fn unseen<K: Key>(&self, keys: impl IntoIterator<Item = K>) -> impl Iterator<Item = K> {
        keys.into_iter().filter(|key| !self.contains(key))
    }

    /// How many keys it was made for. It refuses to add beyond twice as many.
    pub fn capacity(&self) -> u64 {
        self.sizing.capacity.into()
    }

    /// For how many milliseconds it remembers a key, if not for ever.
    pub fn ttl(&self) -> Option<u64> {
        self.clock.ttl()
    }

    /// How many deleted adds it remembers. Each takes the space of a key, for as long as that would.
    pub fn tombstones(&self) -> u64 {
        self.history.total(|layer| {
            layer
                .tally()
                .map(|(version, count)| u64::from(version.is_deleted) * u64::from(count))
                .sum()
        })
    }

    /// A number that rises with each change to this copy, and is not saved.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn note_change(&mut self, hash: u64) {
        self.unsent.push(hash);
        self.revision += 1;
    }

    /// This set with another history, to be saved.
    fn holding(&self, history: History) -> Self {
        Self::from_parts(Header::default(), self.sizing, self.clock, history)
    }

    fn decode(file: Cow<[u8]>) -> Result<Self> {
        /// After the magic and the length.
        const VERSION_OFFSET: usize = 8;
        if file.get(VERSION_OFFSET) == Some(&1) {
            let Version1 { header, sizing, clock, history } = format::decode(file, Self::KIND)?;
            return Ok(Self::from_parts(header, sizing, clock, history));
        }
        format::decode(file, Self::KIND)
    }
}

impl Structure for SeenSet {
    fn count(&self) -> u64 {
        self.history.total(Layer::present)
    }

    fn byte_len(&self) -> u64 {
        let empty = self.holding(self.history.emptied());
        format::encoded_len(&self.header, &empty) + self.history.layer_bytes()
    }

    fn memory_bytes(&self) -> u64 {
        let fixed = size_of::<Self>() + self.header.metadata_bytes().len();
        fixed as u64 + self.history.total(|layer| layer.memory_bytes() as u64)
    }

    fn from_bytes(file: &[u8]) -> Result<Self> {
        Self::decode(Cow::Borrowed(file))
    }

    fn from_vec(file: Vec<u8>) -> Result<Self> {
        Self::decode(Cow::Owned(file))
    }
}

impl Filter for SeenSet {
    #[inline(always)]
    fn contains_hash(&self, hash: u64) -> bool {
        let mut is_found = false;
        for layer in self.history.layers() {
            is_found |= layer.contains(hash);
        }
        is_found
    }

    fn false_positive_rate(&self) -> f64 {
        let rates =
            self.history.layers().iter().map(|each| each.present() as f64 / each.range() as f64);
        rates.fold(0.0, |sum, rate| sum + rate).min(1.0)
    }
}

impl Mutable for SeenSet {
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        self.insert_dated(hash, self.clock.date())
    }

    /// Deletes every key, in a way that survives a merge with an older copy.
    fn clear(&mut self) {
        for layer in self.history.layers_mut() {
            self.revision += u64::from(layer.delete_all());
        }
    }
}

impl Deletable for SeenSet {
    fn remove_hash(&mut self, hash: u64) -> Result<bool> {
        let was_present = self.history.layers().iter().any(|layer| layer.holds(hash));
        // Hidden adds go too, since the clock that hides them may be wrong.
        for index in 0..self.history.layers().len() {
            while let Some(add) = self.history.layers()[index].find(hash, &|each| !each.is_deleted)
            {
                let tombstone = Version { is_deleted: true, ..add };
                self.history.layers_mut()[index].put(hash, tombstone, &self.clock)?;
                self.note_change(hash);
            }
        }
        Ok(was_present)
    }
}

impl Mergeable for SeenSet {
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        let union = self.history.union(&other.history, &self.clock, other.clock.reading())?;
        self.replace_history(union);
        Ok(())
    }
}

impl Body for SeenSet {
    const KIND: Kind = Kind::Seen;
    const LATEST_VERSION: u8 = FORMAT_VERSION;

    fn settled<R>(&self, save: impl FnOnce(&Self) -> Result<R>) -> Result<R> {
        let is_packed = self.history.is_packed();
        let packed = (!is_packed).then(|| self.history.packed(&self.clock)).transpose()?;
        save(packed.map(|history| self.holding(history)).as_ref().unwrap_or(self))
    }

    fn write(&self, body: &mut Writer) {
        Form::Set.write(body);
        body.u32(self.sizing.capacity);
        body.rate(self.sizing.rate);
        write_varint(body, self.sizing.range);
        self.clock.write(body);
        self.history.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        Form::Set.expect(body)?;
        let sizing = Sizing { capacity: body.u32(), rate: body.rate(), range: read_varint(body) };
        body.require(sizing.capacity > 0, "capacity");
        body.require((1..1 << 63).contains(&sizing.range), "range");
        let clock = Clock::read(body)?;
        Ok(Self::from_parts(header, sizing, clock, History::read(body, &clock)?))
    }
}

impl_header_and_debug!(SeenSet);
