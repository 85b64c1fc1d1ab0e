//! The Bloom filters that delete.

use maybeset::Mutable;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CountingBloomFilter(maybeset::CountingBloomFilter);

export_shaped!(CountingBloomFilter, maybeset::CountingBloomFilter);
export_counting!(CountingBloomFilter);
export_mergeable!(CountingBloomFilter);

#[wasm_bindgen]
pub struct DeletableBloomFilter(maybeset::DeletableBloomFilter);

export_shaped!(DeletableBloomFilter, maybeset::DeletableBloomFilter);
export_deletable!(DeletableBloomFilter);
