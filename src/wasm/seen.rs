//! `SeenSet`.

use wasm_bindgen::prelude::*;

use super::convert::{self, Citing};
use crate::{Mutable, Result, SeenOptions, Structure};

#[wasm_bindgen]
pub struct SeenSet(crate::SeenSet);

export_deletable!(SeenSet);
export_mergeable!(SeenSet);
export_numbers!(SeenSet: tombstones, capacity);

#[wasm_bindgen]
impl SeenSet {
    pub fn create(
        ttl: Option<f64>,
        capacity: f64,
        rate: f64,
        seed: Option<u64>,
        metadata: &str,
    ) -> Result<Self> {
        let options =
            SeenOptions { capacity: capacity as u64, rate, ttl: ttl.map(|ttl| ttl as u64) };
        crate::SeenSet::with_header(options, convert::header(seed, metadata)?)
            .citing(&[capacity, ttl.unwrap_or_default()])
            .map(Self)
    }

    /// A time before 0 becomes 0: one more clock that has stepped back.
    #[wasm_bindgen(js_name = setTime)]
    pub fn set_time(&mut self, now: f64) -> Result<()> {
        self.0.set_time(now as u64).citing(&[now])
    }

    pub fn size(&self) -> f64 {
        self.0.count() as f64
    }

    pub fn ttl(&self) -> Option<f64> {
        self.0.ttl().map(|ttl| ttl as f64)
    }
}
