//! The quotient filter.

use maybeset::Mutable;
use maybeset::raw;
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};

#[wasm_bindgen]
pub struct QuotientFilter(maybeset::QuotientFilter);

export_counting!(QuotientFilter);
export_mergeable!(QuotientFilter);
export_numbers!(QuotientFilter: capacity, max_capacity as maxCapacity);

#[wasm_bindgen]
impl QuotientFilter {
    pub fn create(
        capacity: f64,
        rate: f64,
        seed: u64,
        metadata: &[u8],
        max_capacity: Option<f64>,
    ) -> Result<Self> {
        let most = max_capacity.map(|most| most as u64);
        let header = raw::header(seed, metadata)?;
        maybeset::QuotientFilter::with_max_capacity(capacity as u64, rate, most, header)
            .citing(&[capacity, max_capacity.unwrap_or_default()])
            .map(Self)
    }

    pub fn resize(&mut self, capacity: f64) -> Result<()> {
        self.0.resize(capacity as u64).citing(&[capacity])
    }
}
