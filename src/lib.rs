#![doc = include_str!("README.md")]
#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[macro_use]
mod macros;

mod bits;
mod cells;
mod error;
mod filter;
mod format;
mod hash;
mod hash_list;
mod key;
mod memory;
mod signature;
mod sizing;
mod sort;
mod streams;
mod structure;

mod blocklist;
mod bloom;
mod fingerprint;
mod foreign;
mod peeling;
mod ribbon;
mod seen;
mod shards;
mod sketch;

mod any;
mod plan;

#[doc(hidden)]
pub mod raw;

pub use any::AnyStructure;
pub use blocklist::{UrlBaseKeys, UrlBlocklist, UrlBlocklistBuilder, UrlEntryKind, canonical_url};
pub use bloom::{
    ArrayFilter, AtomicFilter, BitSimilarity, BlockedBloomFilter, BloomFilter, BloomShape,
    CountingBloomFilter, DeletableBloomFilter, InverseBloomFilter, PartitionedBloomFilter,
    ScalableBloomFilter, SharedBloomFilter, StableBloomFilter,
};
pub use error::{Error, ErrorKind, Result, Value};
pub use filter::{Deletable, Filter, Mergeable, Mutable};
pub use fingerprint::{CuckooFilter, DLeftCountingFilter, FingerprintFilter, QuotientFilter};
pub use foreign::{
    BitcoinBloomFilter, BitcoinUpdate, ForeignFilter, ForeignFormat, GuavaBloomFilter, KeyType,
    SparkBloomFilter, SparkVersion,
};
#[cfg(feature = "imports")]
pub use foreign::{NpmFilter, NpmGrowth, NpmOrigin, NpmShape, RedisBloomFilter};
pub use format::{Header, Kind, MAX_FILE_BYTES};
pub use key::Key;
pub use peeling::{BinaryFuseFilter, PeelingBuilder, PeelingFilter, XorFilter};
pub use plan::{Estimate, plan};
pub use ribbon::{ExactSet, StaticBuilder, StaticFilter, StaticMap, StaticMapBuilder};
pub use seen::{SeenExchange, SeenOptions, SeenSet};
pub use shards::{Router, ShardManifest};
pub use signature::Signature;
pub use sizing::MAX_COUNT;
pub use sketch::{
    CountMinSketch, Difference, HyperLogLog, IdType, InvertibleBloomFilter, LshIndex, MinHash,
    Neighbour, Sketch, TopK,
};
pub use structure::Structure;

/// The traits that carry the methods all structures share.
pub mod prelude {
    pub use crate::{Deletable, Filter, Mergeable, Mutable, Sketch, Structure};
}
