//! The split-block Bloom filter: a module of its own, since it alone needs SIMD.

use js_sys::Uint8Array;
use maybeset::Mutable;
use wasm_bindgen::prelude::*;

use crate::convert;
use crate::error::Result;

#[wasm_bindgen]
pub struct BlockedBloomFilter(maybeset::BlockedBloomFilter);

export_sized!(BlockedBloomFilter, maybeset::BlockedBloomFilter);
export_mutable!(BlockedBloomFilter);
export_mergeable!(BlockedBloomFilter);
export_numbers!(BlockedBloomFilter: blocks);

#[wasm_bindgen]
impl BlockedBloomFilter {
    #[wasm_bindgen(js_name = fromBitset)]
    pub fn from_bitset(bitset: &Uint8Array) -> Result<Self> {
        Ok(Self(maybeset::BlockedBloomFilter::from_bitset(convert::file(bitset)?)?))
    }

    #[wasm_bindgen(js_name = toBitset, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn to_bitset(&self) -> Uint8Array {
        self.0.bitset().into()
    }

    pub fn capacity(&self) -> Option<f64> {
        self.0.capacity().map(|capacity| capacity as f64)
    }
}
