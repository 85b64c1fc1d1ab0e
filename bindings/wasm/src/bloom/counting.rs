//! The Bloom filters that delete.

use maybeset::Mutable;
use wasm_bindgen::prelude::*;

use crate::keys;

#[wasm_bindgen]
pub struct CountingBloomFilter(maybeset::CountingBloomFilter);

export_shaped!(CountingBloomFilter, maybeset::CountingBloomFilter);
export_deletable!(CountingBloomFilter);
export_mergeable!(CountingBloomFilter);

#[wasm_bindgen]
impl CountingBloomFilter {
    pub fn count(&self, len: usize) -> u8 {
        keys::with_key(len, |key| self.0.count_of(key))
    }
}

#[wasm_bindgen]
pub struct DeletableBloomFilter(maybeset::DeletableBloomFilter);

export_shaped!(DeletableBloomFilter, maybeset::DeletableBloomFilter);
export_deletable!(DeletableBloomFilter);
