//! A hash table that overwrites where another would grow.
//!
//! It keeps whole keys, since no hash of them could rule a false positive out. A key's hash picks a
//! bucket of eight slots, in which the key that was added longest ago makes way. With twice as many
//! slots as `capacity`, 0.84% of the latest `capacity` keys are lost; in a plain table with one slot
//! for each, 37% would be.

use alloc::vec::Vec;
use core::{iter, ops::Range};

use crate::format::{Body, ENVELOPE_BYTES, Reader, Writer, check_file_len};
use crate::hash::reduce;
use crate::sizing::{check_capacity, file_bytes};
use crate::{Header, Key, Kind, Result, Structure, memory};

const BUCKET_SLOTS: usize = 8;
const KEYS_PER_BUCKET: u64 = 4;
/// The length of the capacity in a file, and of each slot beside its key.
const FIELD_BYTES: u64 = 4;

/// The opposite of a Bloom filter: "yes" is certain, and "no" may be a key that it forgot.
///
/// It is never full. On average it has forgotten under 1% of the latest `capacity` keys. It stores
/// the keys themselves, in its file too, and so is no [`Filter`](crate::Filter), which works on hashes.
///
/// ```
/// use maybeset::InverseBloomFilter;
///
/// let mut handled = InverseBloomFilter::new(1000)?;
/// assert!(handled.insert("event-1")?);
/// assert!(!handled.insert("event-1")?);
/// assert!(!handled.contains("event-2"));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct InverseBloomFilter {
    header: Header,
    capacity: u32,
    /// Bucket after bucket, each with its latest key first.
    slots: Vec<Slot>,
    key_bytes: u64,
}

#[derive(Clone, Default, PartialEq, Eq)]
struct Slot {
    /// Part of the key's hash, which spares most comparisons; 0 if there is no key.
    tag: u32,
    key: Vec<u8>,
}

impl InverseBloomFilter {
    /// An empty filter for the latest `capacity` keys.
    pub fn new(capacity: u64) -> Result<Self> {
        Self::with_header(capacity, Header::default())
    }

    /// Like [`new`](Self::new), with this seed and metadata.
    pub fn with_header(capacity: u64, header: Header) -> Result<Self> {
        Self::empty_len(capacity)?;
        let slots =
            memory::collect(iter::repeat_n(Slot::default(), slot_count(capacity) as usize))?;
        Ok(Self { header, capacity: capacity as u32, slots, key_bytes: 0 })
    }

    /// The number of keys that it was sized for. It holds at most about twice as many.
    pub fn capacity(&self) -> u64 {
        self.capacity.into()
    }

    /// `true` means that `key` was certainly added, and `false` that it was not, or is forgotten.
    #[inline]
    pub fn contains(&self, key: impl Key) -> bool {
        key.with_bytes(|key| {
            let (bucket, tag) = self.locate(key);
            self.slots[bucket].iter().any(|slot| slot.holds(tag, key))
        })
    }

    /// Adds `key`, or makes it the latest again, and says whether it was new. Fails only for lack of
    /// memory, or if its file would pass [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
    #[inline]
    pub fn insert(&mut self, key: impl Key) -> Result<bool> {
        key.with_bytes(|key| self.insert_bytes(key))
    }

    /// Adds `keys`, up to the first that fails.
    pub fn insert_all(&mut self, keys: impl IntoIterator<Item: Key>) -> Result<()> {
        keys.into_iter().try_for_each(|key| self.insert(key).map(drop))
    }

    /// Removes every key.
    pub fn clear(&mut self) {
        self.slots.fill_with(Slot::default);
        self.key_bytes = 0;
    }

    /// The length of its file without keys or metadata.
    pub(super) fn empty_len(capacity: u64) -> Result<u64> {
        check_capacity(capacity)?;
        file_bytes(FIELD_BYTES * (1 + slot_count(capacity)))
    }

    /// The slots in which `key` may be, and its tag.
    #[inline]
    fn locate(&self, key: &[u8]) -> (Range<usize>, u32) {
        let hash = self.header.hash(key);
        let start = reduce(hash, (self.slots.len() / BUCKET_SLOTS) as u64) as usize * BUCKET_SLOTS;
        (start..start + BUCKET_SLOTS, hash as u32 | 1)
    }

    fn insert_bytes(&mut self, key: &[u8]) -> Result<bool> {
        let (bucket, tag) = self.locate(key);
        let found = bucket.clone().find(|&index| self.slots[index].holds(tag, key));
        let place = found.unwrap_or(bucket.end - 1);
        if found.is_none() {
            let (added, dropped) = (key.len() as u64, self.slots[place].key.len() as u64);
            check_file_len(self.byte_len() + added - dropped)?;
            self.slots[place] = Slot { tag, key: memory::copied(key)? };
            self.key_bytes = self.key_bytes + added - dropped;
        }
        for index in (bucket.start..place).rev() {
            self.slots.swap(index, index + 1);
        }
        Ok(found.is_none())
    }
}

impl Slot {
    #[inline(always)]
    fn holds(&self, tag: u32, key: &[u8]) -> bool {
        self.tag == tag && self.key == key
    }
}

fn slot_count(capacity: u64) -> u64 {
    capacity.div_ceil(KEYS_PER_BUCKET) * BUCKET_SLOTS as u64
}

impl Structure for InverseBloomFilter {
    fn count(&self) -> u64 {
        self.slots.iter().filter(|slot| slot.tag != 0).count() as u64
    }

    /// Worked out and not measured, since every add asks.
    fn byte_len(&self) -> u64 {
        let envelope = ENVELOPE_BYTES + self.header.metadata_bytes().len();
        envelope as u64 + FIELD_BYTES * (1 + self.slots.len() as u64) + self.key_bytes
    }

    fn memory_bytes(&self) -> u64 {
        size_of_val(&self.slots[..]) as u64 + self.key_bytes
    }
}

impl Body for InverseBloomFilter {
    const KIND: Kind = Kind::InverseBloom;

    fn write(&self, body: &mut Writer) {
        body.u32(self.capacity);
        for slot in &self.slots {
            body.u32(slot.key.len() as u32 + u32::from(slot.tag != 0));
            body.bytes(&slot.key);
        }
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let capacity = body.u32().into();
        let slots_fit = FIELD_BYTES * slot_count(capacity) <= body.remaining();
        body.require(capacity > 0 && slots_fit, "capacity");
        body.status()?;
        let mut filter = Self::with_header(capacity, header)?;
        for index in 0..filter.slots.len() {
            let Some(len) = body.u32().checked_sub(1) else { continue };
            let key = memory::copied(body.bytes(len.into()))?;
            let (bucket, tag) = filter.locate(&key);
            body.require(bucket.contains(&index), "bucket");
            filter.key_bytes += key.len() as u64;
            filter.slots[index] = Slot { tag, key };
        }
        Ok(filter)
    }
}

impl_header_and_debug!(InverseBloomFilter);
impl_extend!(InverseBloomFilter);
