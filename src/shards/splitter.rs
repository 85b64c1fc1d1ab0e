use alloc::vec::Vec;

use super::Router;
use crate::error::check_limit;
use crate::hash::hash_bytes;
use crate::{Key, Result, memory};

/// Hashes keys and groups them by shard, so that each shard is visited once.
#[derive(Clone, Debug)]
pub struct ShardSplitter {
    router: Router,
    seed: u64,
    /// The hash and the shard of each key, in the order that they came.
    routed: Vec<(u64, u32)>,
}

/// Keys, shard after shard.
#[derive(Clone, Debug)]
pub struct Split {
    /// Shard `i` has the keys from `bounds[i]` up to `bounds[i + 1]`.
    pub bounds: Vec<u32>,
    /// The hashes by which the shards' filters know the keys.
    pub hashes: Vec<u64>,
    /// For each hash, how many keys were inserted before it.
    pub places: Vec<u32>,
}

impl ShardSplitter {
    /// A splitter among `shards` filters that have `seed`.
    pub fn new(shards: u32, seed: u64) -> Result<Self> {
        Ok(Self { router: Router::new(shards, seed)?, seed, routed: Vec::new() })
    }

    /// The hash and the shard of a key.
    #[inline(always)]
    pub fn route(&self, key: impl Key) -> (u64, u32) {
        key.with_bytes(|key| (hash_bytes(key, self.seed), self.router.shard_of(key) as u32))
    }

    /// Adds a key.
    #[inline]
    pub fn insert(&mut self, key: impl Key) -> Result<()> {
        let routed = self.route(key);
        memory::push(&mut self.routed, routed)
    }

    /// The two seeds with which a key is hashed: that of the filters, and that which picks a shard.
    pub fn seeds(&self) -> [u64; 2] {
        [self.seed, self.router.routing_seed]
    }

    /// Adds a key by its hashes with those [`seeds`](Self::seeds).
    #[inline]
    pub fn insert_hashes(&mut self, [hash, routing_hash]: [u64; 2]) -> Result<()> {
        memory::push(&mut self.routed, (hash, self.router.shard_of_hash(routing_hash) as u32))
    }

    /// About how much memory it holds.
    pub fn memory_bytes(&self) -> u64 {
        size_of::<(u64, u32)>() as u64 * self.routed.capacity() as u64
    }

    /// Hands over the keys so far, and starts again with none.
    pub fn split(&mut self) -> Result<Split> {
        let len = self.routed.len();
        check_limit("the number of keys", len as u64, u32::MAX.into())?;
        let mut bounds: Vec<u32> = memory::zeroed(self.router.shards() + 1)?;
        let (mut hashes, mut places) = (memory::zeroed(len)?, memory::zeroed(len)?);

        // A counting sort. Each bound starts at its shard's end, and moves down to its start.
        self.routed.iter().for_each(|&(_, shard)| bounds[shard as usize] += 1);
        (1..bounds.len()).for_each(|shard| bounds[shard] += bounds[shard - 1]);
        for (place, (hash, shard)) in self.routed.drain(..).enumerate().rev() {
            let bound = &mut bounds[shard as usize];
            *bound -= 1;
            (hashes[*bound as usize], places[*bound as usize]) = (hash, place as u32);
        }
        Ok(Split { bounds, hashes, places })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Header;

    #[test]
    fn groups_keys_as_the_router_does() {
        let (router, header) = (Router::new(5, 9).unwrap(), Header::with_seed(9));
        let mut splitter = ShardSplitter::new(5, 9).unwrap();
        for count in [1000_u32, 0, 2] {
            (0..count / 2).for_each(|key| splitter.insert(key).unwrap());
            for key in count / 2..count {
                let hashes = splitter.seeds().map(|seed| Header::with_seed(seed).hash(key));
                splitter.insert_hashes(hashes).unwrap();
            }
            let split = splitter.split().unwrap();
            for (index, bounds) in split.bounds.windows(2).enumerate() {
                let keys: Vec<_> = (0..count).filter(|key| router.shard_of(key) == index).collect();
                let hashes: Vec<_> = keys.iter().map(|key| header.hash(key)).collect();
                let range = bounds[0] as usize..bounds[1] as usize;
                assert_eq!(split.places[range.clone()], keys);
                assert_eq!(split.hashes[range], hashes);
            }
        }
    }
}
