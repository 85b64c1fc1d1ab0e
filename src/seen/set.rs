use super::clock::{Clock, check_time};
use super::device::Device;
use super::earlier_versions::{read_version_1, read_version_2};
use super::encoding::{FORMAT_VERSION, Form};
use super::entry::{ADD, DELETED, Entry, UNTIMED, Version};
use super::history::History;
use super::layer::Layer;
use super::options::{SeenOptions, Sizing};
use super::owner::Owner;
use super::unsent::Unsent;
use crate::error::Fault;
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
/// It takes about 4.5 bytes a key. A delete removes the adds that its copy has seen, and no others.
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
    pub(super) sizing: Sizing,
    pub(super) clock: Clock,
    pub(super) history: History,
    device: Device,
    pub(super) unsent: Unsent,
    revision: u64,
}

impl SeenSet {
    /// An empty set. Call [`set_time`](Self::set_time) before using it.
    pub fn new(options: SeenOptions) -> Result<Self> {
        Self::with_header(options, Header::default())
    }

    /// An empty set with this seed and metadata.
    pub fn with_header(options: SeenOptions, header: Header) -> Result<Self> {
        let (sizing, mut clock) = (Sizing::new(options)?, Clock::default());
        clock.set_ttl(options.ttl)?;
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
    }

    /// Whose history it is. Sets with different owners refuse to merge or sync.
    ///
    /// A set with none is a guest's. If it merges with an owned set or starts a sync with one, it
    /// brings its reads but no delete or erasure, and has that owner once it receives anything.
    pub fn owner(&self) -> Option<&str> {
        self.history.owner.name()
    }

    /// Gives it an owner, unless it has another, and keeps all that it holds. This is for a new set,
    /// and for a server's file of that person.
    pub fn set_owner(&mut self, name: &str) -> Result<()> {
        let owner = self.history.owner.shared_with(&Owner::new(name)?)?;
        self.revision += u64::from(owner != self.history.owner);
        self.history.owner = owner;
        Ok(())
    }

    /// Like [`set_owner`](Self::set_owner), but a set that had none is a guest's, and loses its
    /// deletes and erasures.
    pub fn sign_in(&mut self, name: &str) -> Result<()> {
        self.merge_history(&History { owner: Owner::new(name)?, ..History::default() })
    }

    /// The options that it has now.
    pub fn options(&self) -> SeenOptions {
        SeenOptions { capacity: self.capacity(), rate: self.sizing.rate, ttl: self.ttl() }
    }

    /// Changes its options, and keeps its keys and their ages.
    ///
    /// A new capacity or rate applies to new keys. The others keep the fingerprints that they have.
    pub fn set_options(&mut self, options: SeenOptions) -> Result<()> {
        let old = self.options();
        let is_same_size = (options.capacity, options.rate) == (old.capacity, old.rate);
        let sizing = if is_same_size { self.sizing } else { Sizing::new(options)? };
        self.clock.set_ttl(options.ttl)?;
        self.sizing = sizing;
        self.revision += u64::from(options != old);
        self.refresh()
    }

    /// Tells it the time in milliseconds, and hides what has expired by then.
    ///
    /// It has no clock of its own, so call this before each add and erasure, and before each use of
    /// a set that has a ttl. A key that is added before the first call counts as earlier than any
    /// erasure that its copy has not learnt of, and its ttl runs from that call.
    ///
    /// An expired key is dropped a day after it was hidden, unless the time has gone back since.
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
        if self.clock.set_time(now)? { self.refresh() } else { Ok(()) }
    }

    /// Drops the keys that have expired now, and not a day later.
    pub fn prune(&mut self) -> Result<()> {
        self.clock.prune();
        self.refresh()
    }

    fn refresh(&mut self) -> Result<()> {
        self.revision += u64::from(self.history.refresh(&self.clock)?);
        self.note_expired()
    }

    fn note_expired(&mut self) -> Result<()> {
        self.clock.note_expired(self.history.highest(|layer| layer.summary.hidden_until))
    }

    /// Adds `key` as read at the time `at`, and says whether it was new. A time before the last
    /// erasure adds nothing, and one that is still to come counts as now. This never brings the
    /// deadline of a present key forward.
    pub fn insert_at(&mut self, key: impl Key, at: u64) -> Result<bool> {
        check_time("at", at)?;
        if Some(at) < self.erased_at() {
            return Ok(false);
        }
        self.insert_read(self.header.hash(key), Some(at.min(self.clock.now().unwrap_or(at))))
    }

    fn insert_read(&mut self, hash: u64, time: Option<u64>) -> Result<bool> {
        let Self { clock, history, sizing, .. } = self;
        // A key stays in the layer that has it, so that it is not counted twice.
        let holder = history.layers.iter().find(|layer| layer.contains(hash));
        let (is_new, range) = (holder.is_none(), holder.map_or(sizing.range, |layer| layer.range));
        if is_new && history.present() >= 2 * u64::from(sizing.capacity) {
            return Err(FULL.option("capacity").expected(sizing.capacity).error());
        }
        let (time, changes) = time.map_or((0, ADD | UNTIMED), |time| (clock.round_up(time), ADD));
        let version = Version { device: self.device.id()?, changes };
        let entry = Entry { fingerprint: hash % range, time, version };
        if time < clock.kept_from() {
            return Ok(is_new);
        }
        let layer = history.layer_for(range, clock)?;
        if is_new && (layer.shows_all() || layer.find(hash).next().is_none()) {
            layer.put_first(entry)?;
        } else {
            layer.put(Self::superseding(layer, hash, entry))?;
        }
        self.note_change(hash);
        self.note_expired().map(|()| is_new)
    }

    /// `entry`, changed so that it counts as later than what `layer` has for `hash`.
    fn superseding(layer: &Layer, hash: u64, mut entry: Entry) -> Entry {
        let time = entry.time;
        for old in layer.find(hash).filter(|old| old.time >= time) {
            if old.slot() != entry.slot() {
                continue;
            }
            // A later tombstone must outlast the add that it undid, so this add goes beside it.
            let must_stay = old.is(DELETED) && old.time > time && !old.is(UNTIMED);
            match (old.version.changes & !DELETED).checked_add(ADD).filter(|_| !must_stay) {
                Some(changes) if old.is(UNTIMED) => entry.version.changes = changes,
                Some(changes) => (entry.time, entry.version.changes) = (old.time, changes),
                None => entry.version.device = entry.version.device.wrapping_add(1),
            }
        }
        entry
    }

    /// Leaves no fingerprint or tombstone here. Every copy that later merges or syncs with this one
    /// loses those too, and its other reads up to the last [`set_time`](Self::set_time). A read
    /// that is made on a copy which knows of the erasure always stays.
    pub fn erase(&mut self) {
        self.history.erase(self.clock.now().unwrap_or(0));
        self.revision += 1;
    }

    /// The time of the last erasure that it knows of.
    pub fn erased_at(&self) -> Option<u64> {
        self.history.erasures.last_time()
    }

    /// Takes in the owner and the erasures of `other`, which may have another seed, but no keys.
    pub fn merge_erasures(&mut self, other: &Self) -> Result<()> {
        self.merge_history(&other.history.emptied())
    }

    pub(super) fn merge_history(&mut self, other: &History) -> Result<()> {
        self.replace_history(self.history.union(other, &self.clock)?)
    }

    /// Drops from this copy all that `other` has too. Unlike a delete, that does not spread: the
    /// next merge brings it back.
    pub fn discard(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        self.replace_history(Some(self.history.without(&other.history, &self.clock)?))
    }

    pub(super) fn replace_history(&mut self, history: Option<History>) -> Result<()> {
        let Some(history) = history else { return Ok(()) };
        self.history = history;
        self.revision += 1;
        self.note_expired()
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
        self.history.total(|layer| layer.summary.tombstones)
    }

    /// A number that rises with each change to this copy, and is not saved.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    fn note_change(&mut self, hash: u64) {
        self.unsent.push(hash);
        self.revision += 1;
    }
}

impl Structure for SeenSet {
    fn count(&self) -> u64 {
        self.history.present()
    }

    fn byte_len(&self) -> u64 {
        let len_of = |set: &Self| format::encoded_len(&self.header, set);
        // With no memory to pack the recent changes in, they go uncounted. Saving then fails too.
        self.settled(|set| Ok(len_of(set))).unwrap_or_else(|_| len_of(self))
    }

    fn memory_bytes(&self) -> u64 {
        let fixed = size_of::<Self>() + self.header.metadata_bytes().len();
        fixed as u64 + self.history.total(|layer| layer.memory_bytes() as u64)
    }
}

impl Filter for SeenSet {
    #[inline(always)]
    fn contains_hash(&self, hash: u64) -> bool {
        let mut is_found = false;
        for layer in &self.history.layers {
            is_found |= layer.contains(hash);
        }
        is_found
    }

    fn false_positive_rate(&self) -> f64 {
        self.history.false_positive_rate()
    }
}

impl Mutable for SeenSet {
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        self.insert_read(hash, self.clock.now())
    }

    /// Deletes every key, in a way that survives a merge with an older copy.
    fn clear(&mut self) {
        self.revision += u64::from(self.tombstones() < self.history.len());
        self.history.layers.iter_mut().for_each(Layer::delete_all);
    }
}

impl Deletable for SeenSet {
    fn remove_hash(&mut self, hash: u64) -> Result<bool> {
        let was_present = self.contains_hash(hash);
        // Hidden adds go too, since the clock that hides them may be wrong.
        for index in 0..self.history.layers.len() {
            let layer = &mut self.history.layers[index];
            if layer.find(hash).any(|entry| !entry.is(DELETED)) {
                layer.delete(hash)?;
                self.note_change(hash);
            }
        }
        Ok(was_present)
    }
}

impl Mergeable for SeenSet {
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        self.merge_history(&other.history)
    }
}

impl Body for SeenSet {
    const KIND: Kind = Kind::Seen;
    const LATEST_VERSION: u8 = FORMAT_VERSION;

    fn settled<R>(&self, save: impl FnOnce(&Self) -> Result<R>) -> Result<R> {
        if self.history.layers.iter().all(Layer::is_packed) {
            return save(self);
        }
        let packed = self.history.filtered(&self.clock, &|_| true)?;
        save(&Self::from_parts(Header::default(), self.sizing, self.clock.clone(), packed))
    }

    fn write(&self, body: &mut Writer) {
        Form::Set.write(body);
        self.sizing.write(body);
        self.clock.write(body);
        self.history.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (sizing, clock, history) = match body.version {
            1 => read_version_1(body)?,
            2 => read_version_2(body)?,
            _ => {
                Form::Set.expect(body)?;
                let (sizing, clock) = (Sizing::read(body), Clock::read(body)?);
                let history = History::read(body, clock.shown_from())?;
                (sizing, clock, history)
            }
        };
        Ok(Self::from_parts(header, sizing, clock, history))
    }
}

impl_header_and_debug!(SeenSet);
