//! The classic Bloom filter: a module of its own, since it is what most pages download.

use maybeset::raw::{self, check_option_limit};
use maybeset::{BitSimilarity, BloomShape, MAX_FILE_BYTES, Mutable};
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Array, js_name = of)]
    fn similarity_record(jaccard: f64, dice: f64, hamming: f64) -> JsValue;
}

#[wasm_bindgen]
pub struct BloomFilter(maybeset::BloomFilter);

export_shaped!(BloomFilter, maybeset::BloomFilter);
export_mutable!(BloomFilter);
export_mergeable!(BloomFilter);

#[wasm_bindgen]
impl BloomFilter {
    pub fn explicit(bits: f64, hashes: f64, seed: u64, metadata: &[u8]) -> Result<Self> {
        check_option_limit("bits", bits as u64, 8 * MAX_FILE_BYTES).citing(&[bits])?;
        let shape = BloomShape::explicit(bits as u64, hashes as u32).citing(&[hashes])?;
        Ok(Self(maybeset::BloomFilter::with_shape(shape, raw::header(seed, metadata)?)?))
    }

    pub fn intersect(&mut self, other: &Self) -> Result<()> {
        Ok(self.0.intersect(&other.0)?)
    }

    #[wasm_bindgen(unchecked_return_type = "[jaccard: number, dice: number, hamming: number]")]
    pub fn similarity(&self, other: &Self) -> Result<JsValue> {
        let BitSimilarity { jaccard, dice, hamming } = self.0.similarity(&other.0)?;
        Ok(similarity_record(jaccard, dice, hamming as f64))
    }
}
