//! Bloom filters: a key sets a few bits, and is absent if any of them is clear.
//!
//! The variants change where those bits lie (partitioned, blocked), what stands in place of a bit
//! (counting, stable, shared), or what is kept beside the array (deletable, scalable). The inverse
//! filter shares only the name: it keeps keys, and errs the other way.

mod array_filter;
mod blocked;
mod classic;
mod counting;
mod deletable;
mod inverse;
pub(crate) mod odds;
mod partitioned;
mod scalable;
mod shape;
pub(crate) mod shared;
mod stable;

pub use array_filter::ArrayFilter;
pub use blocked::BlockedBloomFilter;
pub use classic::{BitSimilarity, BloomFilter};
pub use counting::CountingBloomFilter;
pub use deletable::DeletableBloomFilter;
pub use inverse::InverseBloomFilter;
pub use partitioned::PartitionedBloomFilter;
pub use scalable::ScalableBloomFilter;
pub use shape::BloomShape;
pub use shared::{AtomicFilter, SharedBloomFilter};
pub use stable::StableBloomFilter;

use crate::{Kind, sizing::Planner};

pub(crate) const PLANNERS: &[Planner] = &[
    (Kind::Bloom, BloomFilter::planned_len),
    (Kind::PartitionedBloom, PartitionedBloomFilter::planned_len),
    (Kind::BlockedBloom, BlockedBloomFilter::planned_len),
    (Kind::ScalableBloom, ScalableBloomFilter::planned_len),
    (Kind::CountingBloom, CountingBloomFilter::planned_len),
    (Kind::DeletableBloom, DeletableBloomFilter::planned_len),
    (Kind::StableBloom, StableBloomFilter::planned_len),
    (Kind::InverseBloom, |capacity, _| InverseBloomFilter::empty_len(capacity)),
    (Kind::SharedBloom, SharedBloomFilter::planned_len),
];
