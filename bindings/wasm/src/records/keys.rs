//! The keys of a batch of records, or only their hashes.

use alloc::vec::Vec;

use maybeset::Result;
use maybeset::raw::{hash_bytes, memory};

/// A record without a key leaves nothing here.
#[derive(Default)]
pub struct Keys {
    /// If there are any, each key is hashed with all of them where it lies, and is not copied.
    pub(super) seeds: Vec<u64>,
    /// The keys end to end, as a filter's batch wants them.
    pub bytes: Vec<u8>,
    /// Where each ends in `bytes`.
    pub ends: Vec<u32>,
    /// For each key, one for each seed.
    pub hashes: Vec<u64>,
    /// Whether the record that is being read has had its key written.
    is_written: bool,
}

impl Keys {
    /// Gives the current record its key, unless that is empty.
    #[inline(always)]
    pub(super) fn write(&mut self, key: &[u8]) {
        if key.is_empty() {
            return;
        }
        self.is_written = true;
        if self.seeds.is_empty() {
            self.bytes.extend_from_slice(key);
            self.ends.push(self.bytes.len() as u32);
        }
        for &seed in &self.seeds {
            self.hashes.push(hash_bytes(key, seed));
        }
    }

    /// Takes back the current record's key, if it has one.
    pub(super) fn discard(&mut self) {
        if self.finish_record() {
            self.ends.pop();
            self.bytes.truncate(self.ends.last().map_or(0, |&end| end as usize));
            self.hashes.truncate(self.hashes.len() - self.seeds.len());
        }
    }

    /// Goes on to the next record, and says whether this one had a key.
    #[inline(always)]
    pub(super) fn finish_record(&mut self) -> bool {
        core::mem::take(&mut self.is_written)
    }

    pub(super) fn clear(&mut self) {
        self.bytes.clear();
        self.ends.clear();
        self.hashes.clear();
    }

    /// Makes room for a long key now, when a lack of memory can still be an error.
    pub(super) fn reserve(&mut self, text_len: usize) -> Result<()> {
        memory::reserve(&mut self.bytes, if self.seeds.is_empty() { text_len } else { 0 })
    }
}
