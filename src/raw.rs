//! What the bindings of this workspace need beyond the public API. Any release may change it.

pub use crate::blocklist::Address;
pub use crate::bloom::shared::{Label, Words};
pub use crate::error::{Fault, check_option_limit};
pub use crate::format::{Checksum, check_file_len, encode_part};
pub use crate::hash::hash_bytes;
pub use crate::shards::splitter::{ShardSplitter, Split};
pub use crate::sizing::check_rate;
use crate::{Header, LshIndex, Result, Signature, StaticBuilder, StaticFilter};

/// Allocation that fails with an error.
pub mod memory {
    pub use crate::memory::{append, collect, copied, joined, push, reserve, zeroed};
}

/// A header whose metadata the caller knows to be UTF-8. Checking would add to every download.
pub fn header(seed: u64, metadata: &[u8]) -> Result<Header> {
    Header::with_seed(seed).with_metadata_bytes(metadata)
}

/// Whether `filter`, which was built from the keys of `base`, also had known-absent keys.
pub fn excludes_absent_keys(filter: &StaticFilter, base: &mut StaticBuilder) -> Result<bool> {
    filter.excludes_absent_keys(base)
}

/// [`LshIndex::insert`], for an id whose type is the number of an [`IdType`](crate::IdType).
pub fn insert_as(index: &mut LshIndex, id: &[u8], id_type: u8, sketch: Signature) -> Result<()> {
    index.insert_as(id, id_type, sketch)
}
