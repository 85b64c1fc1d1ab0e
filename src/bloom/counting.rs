//! A Bloom filter with a counter in place of each bit (Fan, Cao, Almeida and Broder, 2000).
//!
//! A counter that is full no longer knows how many keys rely on it, so it stays full: counting it
//! down could lose one of them.

use super::ArrayFilter;
use crate::{Deletable, Filter, Key, Result, Structure};

/// A Bloom filter that deletes, counts repeats and merges, in four times the space.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::CountingBloomFilter;
///
/// let mut filter = CountingBloomFilter::new(1000, 0.01)?;
/// filter.insert_all(["ada", "ada", "grace"])?;
/// filter.remove("grace")?;
/// assert_eq!((filter.count_of("ada"), filter.count_of("grace")), (2, 0));
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type CountingBloomFilter = ArrayFilter<4, false>;

impl CountingBloomFilter {
    /// How many times `key` was added and not deleted, up to 15. Other keys can only raise it.
    pub fn count_of(&self, key: impl Key) -> u8 {
        let probes = self.probes(self.header().hash(key));
        probes.fold(Self::FULL, |least, index| least.min(self.cells.get(index))) as u8
    }
}

impl Deletable for CountingBloomFilter {
    fn remove_hash(&mut self, hash: u64) -> Result<bool> {
        if !self.contains_hash(hash) {
            return Ok(false);
        }
        for index in self.probes(hash) {
            // Full counters stay, and so do zeros: a false positive may probe a counter of 1 twice.
            let old = self.cells.update(index, |count| count - u64::from(count % Self::FULL > 0));
            self.used -= u64::from(old == 1);
        }
        Ok(true)
    }
}
