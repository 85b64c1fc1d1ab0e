//! The filters that forget, for endless streams.

use maybeset::Mutable;
use maybeset::raw::{self, check_rate};
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};

#[wasm_bindgen]
pub struct StableBloomFilter(maybeset::StableBloomFilter);

export_shaped!(StableBloomFilter, maybeset::StableBloomFilter);
export_mutable!(StableBloomFilter);

#[wasm_bindgen]
pub struct InverseBloomFilter(maybeset::InverseBloomFilter);

export_structure!(InverseBloomFilter);
export_queries!(InverseBloomFilter);
export_clearable!(InverseBloomFilter, bool);
export_numbers!(InverseBloomFilter: capacity);

#[wasm_bindgen]
impl InverseBloomFilter {
    /// It meets every rate, and takes one so that it can be made like any other filter.
    pub fn create(capacity: f64, rate: f64, seed: u64, metadata: &[u8]) -> Result<Self> {
        check_rate(rate)?;
        let header = raw::header(seed, metadata)?;
        maybeset::InverseBloomFilter::with_header(capacity as u64, header)
            .citing(&[capacity])
            .map(Self)
    }

    pub fn rate(&self) -> f64 {
        0.0
    }
}
