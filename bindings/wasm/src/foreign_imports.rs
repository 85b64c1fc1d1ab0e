//! The filters of Redis and of the npm libraries. They have a module of their own, so that those of
//! Guava, Spark and Bitcoin do not pay for them.

use alloc::vec::Vec;

use js_sys::{Array, Uint8Array};
use maybeset::raw::memory;
use maybeset::{NpmGrowth, NpmOrigin, NpmShape};
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};
use crate::{convert, room};

#[wasm_bindgen]
extern "C" {
    /// A reply to `BF.SCANDUMP`, or a stage of an npm filter.
    type Part;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Part) -> Uint8Array;
    #[wasm_bindgen(method, getter)]
    fn cursor(this: &Part) -> f64;
    #[wasm_bindgen(method, getter)]
    fn bits(this: &Part) -> f64;
    #[wasm_bindgen(method, getter)]
    fn hashes(this: &Part) -> f64;

    #[wasm_bindgen(js_namespace = Array, js_name = of)]
    fn chunk_record(cursor: f64, bytes: Uint8Array) -> JsValue;
}

/// A copy of the bytes of each of `parts`, after what `label` makes of its other fields.
fn copies<T>(parts: &Array, label: impl Fn(&Part) -> T) -> Result<Vec<(T, Vec<u8>)>> {
    let mut copies = Vec::new();
    for part in parts.iter().map(Part::unchecked_from_js) {
        memory::push(&mut copies, (label(&part), convert::file(&part.bytes())?))?;
    }
    Ok(copies)
}

/// What `export_mutable` exports, for a filter that hashes in its own way.
macro_rules! export_imported {
    ($class:ident, $kind:literal) => {
        export_numbers!($class: stages, false_positive_rate as rate, byte_len as memoryBytes);
        export_queries!($class);
        export_clearable!($class, bool);

        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(js_name = fromFile)]
            pub fn from_file(address: usize, len: usize) -> Result<Self> {
                Ok(Self(maybeset::$class::from_vec(room::take(address, len))?))
            }

            #[wasm_bindgen(js_name = toBytes, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
            pub fn to_bytes(&self) -> Result<Uint8Array> {
                Ok(self.0.to_bytes()?.as_slice().into())
            }

            pub fn info(&self) -> JsValue {
                convert::info_record($kind, self.0.count() as f64, self.byte_len(), 0, &[])
            }
        }
    };
}

#[wasm_bindgen]
pub struct RedisBloomFilter(maybeset::RedisBloomFilter);

export_imported!(RedisBloomFilter, b"redis-bloom");
export_numbers!(RedisBloomFilter: capacity);

#[wasm_bindgen]
impl RedisBloomFilter {
    pub fn create(capacity: f64, rate: f64, expansion: Option<u32>) -> Result<Self> {
        maybeset::RedisBloomFilter::new(capacity as u64, rate, expansion)
            .citing(&[capacity])
            .map(Self)
    }

    #[wasm_bindgen(js_name = fromChunks)]
    pub fn from_chunks(
        #[wasm_bindgen(unchecked_param_type = "{ cursor: number, bytes: Uint8Array }[]")]
        chunks: &Array,
    ) -> Result<Self> {
        Ok(Self(maybeset::RedisBloomFilter::from_chunks(copies(chunks, |chunk| {
            chunk.cursor() as u64
        })?)?))
    }

    #[wasm_bindgen(
        js_name = toChunks,
        unchecked_return_type = "[number, Uint8Array<ArrayBuffer>][]"
    )]
    pub fn to_chunks(&self) -> Result<Array> {
        let records = Array::new();
        for (cursor, bytes) in self.0.to_chunks()? {
            records.push(&chunk_record(cursor as f64, bytes.as_slice().into()));
        }
        Ok(records)
    }

    pub fn expansion(&self) -> Option<u32> {
        self.0.expansion()
    }
}

#[wasm_bindgen]
pub struct NpmFilter(maybeset::NpmFilter);

export_imported!(NpmFilter, b"npm-bloom");
export_numbers!(NpmFilter: seed);

#[wasm_bindgen]
impl NpmFilter {
    /// The last three matter only to a scalable filter.
    pub fn create(
        origin: u8,
        seed: f64,
        #[wasm_bindgen(
            unchecked_param_type = "{ bits: number, hashes: number, bytes: Uint8Array }[]"
        )]
        stages: &Array,
        capacity: f64,
        rate: f64,
        ratio: f64,
    ) -> Result<Self> {
        let origin = NpmOrigin::from_code(origin, || NpmGrowth { capacity, rate, ratio });
        let shape =
            |stage: &Part| NpmShape { bits: stage.bits() as u64, hashes: stage.hashes() as u32 };
        Ok(Self(maybeset::NpmFilter::new(
            origin.expect("a known origin"),
            seed,
            copies(stages, shape)?,
        )?))
    }

    #[wasm_bindgen(js_name = hasHashes)]
    pub fn has_hashes(&self, first: u32, second: u32) -> bool {
        self.0.contains_hashes([first, second])
    }

    #[wasm_bindgen(js_name = addHashes)]
    pub fn add_hashes(&mut self, first: u32, second: u32) -> Result<bool> {
        Ok(self.0.insert_hashes([first, second])?)
    }

    pub fn origin(&self) -> u8 {
        self.0.origin().code()
    }
}
