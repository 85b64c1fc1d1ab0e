//! The partitioned and the scalable Bloom filter.

use maybeset::Mutable;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct PartitionedBloomFilter(maybeset::PartitionedBloomFilter);

export_shaped!(PartitionedBloomFilter, maybeset::PartitionedBloomFilter);
export_mutable!(PartitionedBloomFilter);
export_mergeable!(PartitionedBloomFilter);

#[wasm_bindgen]
pub struct ScalableBloomFilter(maybeset::ScalableBloomFilter);

export_sized!(ScalableBloomFilter, maybeset::ScalableBloomFilter);
export_mutable!(ScalableBloomFilter);
export_numbers!(ScalableBloomFilter: capacity, stages);
