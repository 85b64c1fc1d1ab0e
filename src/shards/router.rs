use crate::error::check_option;
use crate::hash::hash_bytes;
use crate::{Key, Result};

/// Enough for 10¹² keys, ten million to a shard.
pub(super) const MAX_SHARDS: u32 = 100_000;
/// Where Spark SQL's `xxhash64` starts, so that `xxhash64(seed, key)` is the routing hash.
const SPARK_SEED: u64 = 42;

/// Says which shard a key belongs to. This is part of the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Router {
    shards: u32,
    pub(super) routing_seed: u64,
}

impl Router {
    /// A router to 1 to 100,000 shards, whose filters have `seed`.
    pub fn new(shards: u32, seed: u64) -> Result<Self> {
        let is_valid = (1..=MAX_SHARDS).contains(&shards);
        check_option(is_valid, "shards", "from 1 to 100000", shards)?;
        Ok(Self { shards, routing_seed: hash_bytes(&seed.to_le_bytes(), SPARK_SEED) })
    }

    /// The number of shards.
    pub fn shards(&self) -> usize {
        self.shards as usize
    }

    /// The index of the shard that holds `key`, if any does.
    #[inline]
    pub fn shard_of(&self, key: impl Key) -> usize {
        self.shard_of_hash(key.with_bytes(|bytes| hash_bytes(bytes, self.routing_seed)))
    }

    /// The same for a key that is hashed with the routing seed.
    #[inline]
    pub(super) fn shard_of_hash(&self, hash: u64) -> usize {
        // The shift clears the top bit, so a language with only signed integers gets the same remainder.
        ((hash >> 1) % u64::from(self.shards)) as usize
    }
}
