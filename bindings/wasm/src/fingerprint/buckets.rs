//! The cuckoo and d-left filters, which keep fingerprints in buckets.

use maybeset::Mutable;
use maybeset::raw;
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};

#[wasm_bindgen]
pub struct CuckooFilter(maybeset::CuckooFilter);

export_counting!(CuckooFilter);
export_numbers!(CuckooFilter: capacity, bucket_size as bucketSize);

#[wasm_bindgen]
impl CuckooFilter {
    pub fn create(
        capacity: f64,
        rate: f64,
        seed: u64,
        metadata: &[u8],
        bucket_size: Option<f64>,
    ) -> Result<Self> {
        let size = bucket_size.unwrap_or(maybeset::CuckooFilter::DEFAULT_BUCKET_SIZE.into());
        let header = raw::header(seed, metadata)?;
        maybeset::CuckooFilter::with_bucket_size(capacity as u64, rate, size as u32, header)
            .citing(&[size, capacity])
            .map(Self)
    }
}

#[wasm_bindgen]
pub struct DLeftCountingFilter(maybeset::DLeftCountingFilter);

export_sized!(DLeftCountingFilter, maybeset::DLeftCountingFilter);
export_counting!(DLeftCountingFilter);
export_numbers!(DLeftCountingFilter: capacity);
