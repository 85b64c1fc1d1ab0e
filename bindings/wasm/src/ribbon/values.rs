//! The ribbons that store values: the exact set and the static map.

use maybeset::raw;
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};
use crate::keys;

#[wasm_bindgen]
pub struct ExactSet(maybeset::ExactSet);

export_filter!(ExactSet);

#[wasm_bindgen]
pub struct ExactSetBuilder(maybeset::StaticBuilder);

export_builder!(ExactSetBuilder, maybeset::StaticBuilder, build_exact -> ExactSet);

#[wasm_bindgen]
impl ExactSetBuilder {
    #[wasm_bindgen(js_name = addAbsentBatch)]
    pub fn add_absent_batch(&mut self, count: usize) -> Result<()> {
        keys::for_each(count, |key| self.0.insert_absent(key))
    }
}

#[wasm_bindgen]
pub struct StaticMap(maybeset::StaticMap);

export_filter!(StaticMap);
export_numbers!(StaticMap: value_bits as valueBits);

#[wasm_bindgen]
impl StaticMap {
    pub fn get(&self, len: usize) -> Option<u32> {
        keys::with_key(len, |key| self.0.get(key))
    }
}

#[wasm_bindgen]
pub struct StaticMapBuilder(maybeset::StaticMapBuilder);
export_numbers!(StaticMapBuilder: memory_bytes as memoryBytes);

#[wasm_bindgen]
impl StaticMapBuilder {
    pub fn create(rate: f64, seed: u64, metadata: &[u8], bits: Option<f64>) -> Result<Self> {
        let header = raw::header(seed, metadata)?;
        maybeset::StaticMapBuilder::with_value_bits(rate, bits.map(|bits| bits as u32), header)
            .citing(bits.as_slice())
            .map(Self)
    }

    pub fn add(&mut self, len: usize, value: u32) -> Result<()> {
        Ok(keys::with_key(len, |key| self.0.insert(key, value))?)
    }

    /// There is one of `values` for each key of the batch.
    #[wasm_bindgen(js_name = addBatch)]
    pub fn add_batch(&mut self, values: &[u32]) -> Result<()> {
        let mut index = 0;
        keys::for_each(values.len(), |key| {
            index += 1;
            self.0.insert(key, values[index - 1])
        })
    }

    pub fn build(&mut self) -> Result<StaticMap> {
        Ok(StaticMap(self.0.build()?))
    }
}
