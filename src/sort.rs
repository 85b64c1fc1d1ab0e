//! Sorting hashes, and anything else, in far less code than `slice::sort` adds to a download.

use alloc::{collections::BinaryHeap, vec::Vec};

use crate::{Result, memory};

/// A key's hash and the value to store for it.
pub trait Hashed: Copy + bytemuck::Zeroable {
    fn hash(self) -> u64;
    fn value(self) -> u32;
}

/// A filter's member: a bare hash, whose value is zero.
impl Hashed for u64 {
    fn hash(self) -> u64 {
        self
    }

    fn value(self) -> u32 {
        0
    }
}

impl Hashed for (u64, u32) {
    fn hash(self) -> u64 {
        self.0
    }

    fn value(self) -> u32 {
        self.1
    }
}

/// Runs up to this length are left to the insertion sort.
const SHORT_RUN: usize = 24;
/// A wider digit would scatter to more places than the cache keeps open.
const MAX_DIGIT_BITS: u32 = 11;

/// Sorts by hash. Hashes are evenly spread, so a radix sort on their top bits nearly finishes the
/// job, in less time than a comparison sort. Equal hashes keep their order.
pub fn sort<E: Hashed>(entries: &mut [E]) -> Result<()> {
    partition(entries, &mut memory::zeroed(entries.len())?, 0);
    for next in 1..entries.len() {
        let (entry, mut place) = (entries[next], next);
        while place > 0 && entries[place - 1].hash() > entry.hash() {
            entries[place] = entries[place - 1];
            place -= 1;
        }
        entries[place] = entry;
    }
    Ok(())
}

/// Gathers `items`, and sorts them by hash.
pub fn sorted_by_hash<E: Hashed>(items: impl IntoIterator<Item = E>) -> Result<Vec<E>> {
    let mut entries = memory::collect(items)?;
    sort(&mut entries).map(|()| entries)
}

/// A heapsort in place, for items that are not hashes.
pub fn sorted<T: Ord>(items: Vec<T>) -> Vec<T> {
    BinaryHeap::from(items).into_sorted_vec()
}

/// Sorts by hash, and drops an entry that repeats the one before.
pub fn sort_distinct<E: Hashed>(entries: &mut Vec<E>) -> Result<()> {
    sort(entries)?;
    entries.dedup_by_key(|entry| (entry.hash(), entry.value()));
    Ok(())
}

/// Orders `entries`, which agree in their top `done` bits, until only short runs are unsorted.
fn partition<E: Hashed>(entries: &mut [E], scratch: &mut [E], done: u32) {
    if entries.len() <= SHORT_RUN || done >= u64::BITS {
        return;
    }
    let bits = (entries.len().ilog2() + 1).min(MAX_DIGIT_BITS);
    let digit = |entry: &E| (entry.hash() << done >> (u64::BITS - bits)) as usize;

    let mut cursors = [0_u32; 1 << MAX_DIGIT_BITS];
    let cursors = &mut cursors[..1 << bits];
    entries.iter().for_each(|entry| cursors[digit(entry)] += 1);
    let mut total = 0;
    for cursor in cursors.iter_mut() {
        (*cursor, total) = (total, total + *cursor);
    }
    for entry in entries.iter() {
        let cursor = &mut cursors[digit(entry)];
        scratch[*cursor as usize] = *entry;
        *cursor += 1;
    }
    entries.copy_from_slice(&scratch[..entries.len()]);

    let mut start = 0;
    for end in cursors.iter().map(|&end| end as usize) {
        if end - start > SHORT_RUN {
            partition(&mut entries[start..end], scratch, done + bits);
        }
        start = end;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hash::remix;

    #[test]
    fn sorts_spread_clustered_and_repeated_hashes() {
        for len in [0, 1, SHORT_RUN as u64 + 1, 100_000] {
            for kept_bits in [u64::MAX, 0xffff, 0xf000_0000_0000_000f, 0] {
                let mut hashes: Vec<u64> = (0..len).map(|i| remix(i, 0) & kept_bits).collect();
                let mut expected = hashes.clone();
                expected.sort_unstable();
                sort(&mut hashes).unwrap();
                assert_eq!(hashes, expected);
            }
        }
    }
}
