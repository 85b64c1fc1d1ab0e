//! The Bloom filters that delete.

use wasm_bindgen::prelude::*;

use crate::Mutable;
use crate::wasm::keys;

#[wasm_bindgen]
pub struct CountingBloomFilter(crate::CountingBloomFilter);

export_shaped!(CountingBloomFilter, crate::CountingBloomFilter);
export_deletable!(CountingBloomFilter);
export_mergeable!(CountingBloomFilter);

#[wasm_bindgen]
impl CountingBloomFilter {
    pub fn count(&self, len: usize) -> u8 {
        keys::with_key(len, |key| self.0.count_of(key))
    }
}

#[wasm_bindgen]
pub struct DeletableBloomFilter(crate::DeletableBloomFilter);

export_shaped!(DeletableBloomFilter, crate::DeletableBloomFilter);
export_deletable!(DeletableBloomFilter);
