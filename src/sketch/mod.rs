//! Sketches: small summaries that count, rank, compare and reconcile sets.
//!
//! A filter answers for one key. A sketch answers for all its keys together, within an error that is
//! chosen when it is made. docs/formats/sketches.md specifies their files.

mod chains;
mod count_min;
mod hyperloglog;
mod invertible;
mod lsh;
mod minhash;
mod summary;
mod top_k;

pub use count_min::CountMinSketch;
pub use hyperloglog::HyperLogLog;
pub use invertible::{Difference, InvertibleBloomFilter};
pub use lsh::{IdType, LshIndex, Neighbour};
pub use minhash::MinHash;
pub use summary::Sketch;
pub use top_k::TopK;
