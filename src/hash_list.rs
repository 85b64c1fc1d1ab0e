use alloc::vec::Vec;

use crate::error::check_limit;
use crate::sort::{Hashed, sort_distinct};
use crate::{Result, memory};

/// From this length on, repeats are dropped before the list grows.
const COMPACT_FROM: usize = 1 << 24;
/// Keeps a ribbon's slot numbers and the sort's counters within 32 bits.
const MAX_LEN: u64 = 1 << 30;

/// The hashes that a builder has been given, alone or with values. Memory follows the distinct ones,
/// however many repeat.
#[derive(Clone, Default)]
pub struct HashList<E = u64> {
    hashes: Vec<E>,
}

impl<E: Hashed> HashList<E> {
    #[inline]
    pub fn push(&mut self, hash: E) -> Result<()> {
        if self.hashes.len() == self.hashes.capacity() {
            self.make_room()?;
        }
        self.hashes.push(hash);
        Ok(())
    }

    /// The hashes in order, each once unless its values differ.
    pub fn distinct(&mut self) -> Result<&[E]> {
        sort_distinct(&mut self.hashes)?;
        check_limit("the number of keys", self.hashes.len() as u64, MAX_LEN)?;
        Ok(&self.hashes)
    }

    pub fn memory_bytes(&self) -> u64 {
        size_of::<E>() as u64 * self.hashes.capacity() as u64
    }

    #[cold]
    fn make_room(&mut self) -> Result<()> {
        if self.hashes.len() >= COMPACT_FROM {
            self.distinct()?;
        }
        let additional = self.hashes.len().max(64);
        memory::reserve(&mut self.hashes, additional)
    }
}
