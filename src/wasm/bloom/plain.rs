//! The Bloom filters that are plain arrays of bits.

use alloc::vec::Vec;

use wasm_bindgen::prelude::*;

use crate::error::check_limit;
use crate::wasm::convert::{self, Citing};
use crate::{BitSimilarity, BloomShape, MAX_FILE_BYTES, Mutable, Result};

#[wasm_bindgen]
pub struct BloomFilter(crate::BloomFilter);

export_shaped!(BloomFilter, crate::BloomFilter);
export_mutable!(BloomFilter);
export_mergeable!(BloomFilter);

#[wasm_bindgen]
impl BloomFilter {
    pub fn explicit(bits: f64, hashes: f64, seed: Option<u64>, metadata: &str) -> Result<Self> {
        check_limit("bits", bits as u64, 8 * MAX_FILE_BYTES).citing(&[bits])?;
        let shape = BloomShape::explicit(bits as u64, hashes as u32).citing(&[hashes])?;
        crate::BloomFilter::with_shape(shape, convert::header(seed, metadata)?).map(Self)
    }

    pub fn intersect(&mut self, other: &Self) -> Result<()> {
        self.0.intersect(&other.0)
    }

    #[wasm_bindgen(unchecked_return_type = "[jaccard: number, dice: number, hamming: number]")]
    pub fn similarity(&self, other: &Self) -> Result<Vec<f64>> {
        let BitSimilarity { jaccard, dice, hamming } = self.0.similarity(&other.0)?;
        Ok([jaccard, dice, hamming as f64].into())
    }
}

#[wasm_bindgen]
pub struct PartitionedBloomFilter(crate::PartitionedBloomFilter);

export_shaped!(PartitionedBloomFilter, crate::PartitionedBloomFilter);
export_mutable!(PartitionedBloomFilter);
export_mergeable!(PartitionedBloomFilter);

#[wasm_bindgen]
pub struct ScalableBloomFilter(crate::ScalableBloomFilter);

export_sized!(ScalableBloomFilter, crate::ScalableBloomFilter);
export_mutable!(ScalableBloomFilter);
export_numbers!(ScalableBloomFilter: capacity, stages);
