//! The invertible Bloom filter.

use alloc::vec::Vec;

use js_sys::{Array, Uint8Array};
use maybeset::raw;
use maybeset::{Difference, Sketch};
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};
use crate::keys;

#[wasm_bindgen]
pub struct InvertibleBloomFilter(maybeset::InvertibleBloomFilter);

export_sketch!(InvertibleBloomFilter);
export_numbers!(InvertibleBloomFilter: capacity, max_key_bytes as maxKeyBytes, cells);

#[wasm_bindgen]
impl InvertibleBloomFilter {
    pub fn create(capacity: f64, max_key_bytes: f64, seed: u64, metadata: &[u8]) -> Result<Self> {
        let header = raw::header(seed, metadata)?;
        maybeset::InvertibleBloomFilter::with_header(capacity as u64, max_key_bytes as u32, header)
            .citing(&[max_key_bytes, capacity])
            .map(Self)
    }

    pub fn delete(&mut self, len: usize) -> Result<()> {
        Ok(keys::with_key(len, |key| self.0.remove(key))?)
    }

    pub fn subtract(&mut self, other: &Self) -> Result<()> {
        Ok(self.0.subtract(&other.0)?)
    }

    #[wasm_bindgen(
        unchecked_return_type = "[Uint8Array<ArrayBuffer>[], Uint8Array<ArrayBuffer>[], boolean]"
    )]
    pub fn decode(&self) -> Result<Array> {
        let list = |keys: Vec<Vec<u8>>| -> Array {
            keys.iter().map(|key| Uint8Array::from(key.as_slice())).collect()
        };
        let Difference { added, removed, complete } = self.0.decode()?;
        Ok(Array::of3(&list(added), &list(removed), &complete.into()))
    }
}
