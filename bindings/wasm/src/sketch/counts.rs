//! The sketches that count.

use js_sys::{Array, Uint8Array};
use maybeset::Sketch;
use maybeset::raw;
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};
use crate::keys;

#[wasm_bindgen]
pub struct HyperLogLog(maybeset::HyperLogLog);

export_sketch!(HyperLogLog);
export_mergeable!(HyperLogLog);
export_numbers!(HyperLogLog: precision, standard_error as standardError);

#[wasm_bindgen]
impl HyperLogLog {
    pub fn create(precision: f64, seed: u64, metadata: &[u8]) -> Result<Self> {
        let header = raw::header(seed, metadata)?;
        maybeset::HyperLogLog::with_header(precision as u32, header).citing(&[precision]).map(Self)
    }

    pub fn count(&self) -> f64 {
        maybeset::Structure::count(&self.0) as f64
    }
}

#[wasm_bindgen]
pub struct CountMinSketch(maybeset::CountMinSketch);

export_sketch!(CountMinSketch);
export_mergeable!(CountMinSketch);
export_numbers!(CountMinSketch: epsilon, delta, width, depth);

#[wasm_bindgen]
impl CountMinSketch {
    pub fn create(epsilon: f64, delta: f64, seed: u64, metadata: &[u8]) -> Result<Self> {
        let header = raw::header(seed, metadata)?;
        Ok(Self(maybeset::CountMinSketch::with_header(epsilon, delta, header)?))
    }

    #[wasm_bindgen(js_name = addTimes)]
    pub fn add_times(&mut self, len: usize, times: f64) {
        keys::with_key(len, |key| self.0.insert_times(key, times as u64));
    }

    pub fn frequency(&self, len: usize) -> f64 {
        keys::with_key(len, |key| self.0.frequency(key)) as f64
    }
}

#[wasm_bindgen]
pub struct TopK(maybeset::TopK);

export_sketch!(TopK);
export_mergeable!(TopK);
export_numbers!(TopK: k, epsilon, max_error as maxError);

#[wasm_bindgen]
impl TopK {
    pub fn create(k: f64, epsilon: Option<f64>, seed: u64, metadata: &[u8]) -> Result<Self> {
        maybeset::TopK::with_header(k as u32, epsilon, raw::header(seed, metadata)?)
            .citing(&[k])
            .map(Self)
    }

    #[wasm_bindgen(js_name = addTimes)]
    pub fn add_times(&mut self, len: usize, times: f64) -> Result<()> {
        Ok(keys::with_key(len, |key| self.0.insert_times(key, times as u64))?)
    }

    #[wasm_bindgen(unchecked_return_type = "[key: Uint8Array<ArrayBuffer>, count: number][]")]
    pub fn list(&self) -> Result<Array> {
        let pair = |(key, count)| Array::of2(&Uint8Array::from(key), &(count as f64).into());
        Ok(self.0.list()?.into_iter().map(pair).collect())
    }
}
