use super::ArrayFilter;

/// A Bloom filter with a slice of its bits for each hash, so that every key has exactly as many bits
/// as there are hashes. It merges.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::PartitionedBloomFilter;
///
/// let mut filter = PartitionedBloomFilter::new(1000, 0.01)?;
/// filter.insert("ada")?;
/// assert!(filter.contains("ada"));
/// assert_eq!(filter.shape().bits() % u64::from(filter.shape().hashes()), 0);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type PartitionedBloomFilter = ArrayFilter<1, true>;
