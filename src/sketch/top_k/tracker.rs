use alloc::vec::Vec;

use crate::format::{Reader, Writer};
use crate::sketch::chains::Chains;
use crate::sort::sorted;
use crate::{Header, Result, memory};

/// What an entry takes in a file, beside its key.
const ENTRY_BYTES: u64 = 20;

/// A tracked key. Its true count is from `seen` to `seen + missed`.
#[derive(Clone)]
pub struct TrackedKey {
    pub key: Vec<u8>,
    pub hash: u64,
    /// How often it has come while tracked.
    pub seen: u64,
    /// At most how often it came before that.
    pub missed: u64,
}

impl TrackedKey {
    pub fn ceiling(&self) -> u64 {
        self.seen + self.missed
    }
}

/// Entries in the order of their arrival, found by key.
#[derive(Clone, Default)]
pub struct Tracker {
    entries: Vec<TrackedKey>,
    index: Chains,
    byte_len: u64,
}

impl Tracker {
    pub fn entries(&self) -> &[TrackedKey] {
        &self.entries
    }

    /// What an entry for `key` takes in a file.
    pub fn entry_bytes(key: &[u8]) -> u64 {
        ENTRY_BYTES + key.len() as u64
    }

    /// What all its entries take in a file.
    pub fn byte_len(&self) -> u64 {
        self.byte_len
    }

    pub fn memory_bytes(&self) -> u64 {
        let entries = self.entries.capacity() * size_of::<TrackedKey>();
        self.byte_len + entries as u64 + self.index.memory_bytes()
    }

    #[inline]
    pub fn position(&self, key: &[u8], hash: u64) -> Option<usize> {
        self.index.find(hash).find(|&position| self.entries[position].key == key)
    }

    #[inline]
    pub fn seen_mut(&mut self, position: usize) -> &mut u64 {
        &mut self.entries[position].seen
    }

    /// Appends an entry for a new key. This cannot fail right after an entry was dropped.
    pub fn push(&mut self, entry: TrackedKey) -> Result<()> {
        let (hash, bytes) = (entry.hash, Self::entry_bytes(&entry.key));
        self.index.reserve(1)?;
        memory::push(&mut self.entries, entry)?;
        self.index.push(hash);
        self.byte_len += bytes;
        Ok(())
    }

    /// Drops all but the `keep` highest ceilings, and returns the highest that it dropped. Among
    /// equals, earlier entries stay. There must be more than `keep`.
    pub fn prune(&mut self, keep: usize) -> Result<u64> {
        let ceilings = sorted(memory::collect(self.entries.iter().map(TrackedKey::ceiling))?);
        let (dropped, kept) = ceilings.split_at(ceilings.len() - keep);
        let cut = dropped[dropped.len() - 1];
        let mut ties = kept.iter().take_while(|&&ceiling| ceiling == cut).count();
        self.entries.retain(|entry| {
            let is_kept_tie = entry.ceiling() == cut && ties > 0;
            ties -= usize::from(is_kept_tie);
            is_kept_tie || entry.ceiling() > cut
        });
        self.index.clear();
        self.byte_len = 0;
        for entry in &self.entries {
            self.index.push(entry.hash);
            self.byte_len += Self::entry_bytes(&entry.key);
        }
        Ok(cut)
    }

    pub fn write(&self, body: &mut Writer) {
        for TrackedKey { key, seen, missed, .. } in &self.entries {
            body.u64(*seen);
            body.u64(*missed);
            body.u32(key.len() as u32);
            body.bytes(key);
        }
    }

    /// Reads entries up to the end of the body.
    pub fn read(header: &Header, body: &mut Reader) -> Result<Self> {
        let mut tracker = Self::default();
        while body.remaining() > 0 {
            let (seen, missed, len) = (body.u64(), body.u64(), body.u32());
            let key = memory::copied(body.bytes(len.into()))?;
            tracker.push(TrackedKey { hash: header.hash(&key), key, seen, missed })?;
        }
        Ok(tracker)
    }
}
