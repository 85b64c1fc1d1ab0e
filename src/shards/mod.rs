//! Sharded filters: one set as many static filters, for keys that outgrow one machine's memory.
//!
//! A key belongs to one shard, so shards are built apart and a query needs only one. Each is a plain
//! [`StaticFilter`](crate::StaticFilter), and a [`ShardManifest`] names them by their checksums.
//!
//! The shard comes from a second hash of the key. Were it derived from the filter's own 64 bits, the
//! keys of a shard would share some of them, and a stranger would collide with any key of the whole
//! set: at 10¹² keys, that alone is fifty times the lowest rate that can be asked for.
//!
//! ```
//! use maybeset::prelude::*;
//! use maybeset::{Header, Router, ShardManifest, StaticBuilder};
//!
//! let router = Router::new(4, 0)?;
//! let mut builders = vec![StaticBuilder::new(0.01)?; 4];
//! for key in 0..1000 {
//!     builders[router.shard_of(key)].insert(key)?;
//! }
//! let (mut manifest, mut files) = (ShardManifest::new(4, Header::default())?, Vec::new());
//! for (index, builder) in builders.iter_mut().enumerate() {
//!     files.push(builder.build()?.to_bytes()?);
//!     manifest.record(index, files[index].clone())?;
//! }
//!
//! let index = manifest.router().shard_of(42);
//! assert!(manifest.load_shard(index, files[index].clone())?.contains(42));
//! # Ok::<(), maybeset::Error>(())
//! ```

mod manifest;
mod router;
pub(crate) mod splitter;

pub use manifest::ShardManifest;
pub use router::Router;
