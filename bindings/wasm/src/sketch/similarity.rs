//! The sketches that compare. A Bloom filter lives in another module, so it arrives as its file.

use js_sys::{Array, Uint8Array};
use maybeset::raw;
use maybeset::{BloomFilter, Neighbour, Signature, Sketch, Structure};
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};
use crate::{convert, keys};

#[wasm_bindgen]
pub struct MinHash(maybeset::MinHash);

export_sketch!(MinHash);
export_mergeable!(MinHash);
export_numbers!(MinHash: size, standard_error as standardError);

#[wasm_bindgen]
impl MinHash {
    pub fn create(size: f64, seed: u64, metadata: &[u8]) -> Result<Self> {
        maybeset::MinHash::with_header(size as u32, raw::header(seed, metadata)?)
            .citing(&[size])
            .map(Self)
    }

    pub fn similarity(&self, other: &Self) -> Result<f64> {
        Ok(self.0.similarity(&other.0)?)
    }
}

/// What `typeof` says of an id, in the order of [`IdType`](maybeset::IdType), which files fix.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum IdTypeOf {
    Text = "string",
    Bytes = "object",
    Number = "number",
    BigInt = "bigint",
}

#[wasm_bindgen]
pub struct LshIndex(maybeset::LshIndex);

export_structure!(LshIndex);
export_numbers!(LshIndex: threshold);

#[wasm_bindgen]
impl LshIndex {
    pub fn create(threshold: f64, seed: u64, metadata: &[u8]) -> Result<Self> {
        Ok(Self(maybeset::LshIndex::with_header(threshold, raw::header(seed, metadata)?)?))
    }

    #[wasm_bindgen(js_name = addMinHash)]
    pub fn add_minhash(
        &mut self,
        id_len: usize,
        id_type: IdTypeOf,
        sketch: &MinHash,
    ) -> Result<()> {
        self.add(id_len, id_type, (&sketch.0).into())
    }

    #[wasm_bindgen(js_name = addBloom)]
    pub fn add_bloom(&mut self, id_len: usize, id_type: IdTypeOf, file: &Uint8Array) -> Result<()> {
        self.add(id_len, id_type, (&bloom_filter(file)?).into())
    }

    #[wasm_bindgen(js_name = queryMinHash)]
    pub fn query_minhash(&self, sketch: &MinHash) -> Result<Array> {
        self.query((&sketch.0).into())
    }

    #[wasm_bindgen(js_name = queryBloom)]
    pub fn query_bloom(&self, file: &Uint8Array) -> Result<Array> {
        self.query((&bloom_filter(file)?).into())
    }

    pub fn delete(&mut self, id_len: usize) -> bool {
        keys::with_key(id_len, |id| self.0.remove(id))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn bands(&self) -> Option<u32> {
        self.0.bands_and_rows().map(|(bands, _)| bands)
    }

    pub fn rows(&self) -> Option<u32> {
        self.0.bands_and_rows().map(|(_, rows)| rows)
    }
}

impl LshIndex {
    fn add(&mut self, id_len: usize, id_type: IdTypeOf, sketch: Signature) -> Result<()> {
        Ok(keys::with_key(id_len, |id| raw::insert_as(&mut self.0, id, id_type as u8, sketch))?)
    }

    /// Pairs of an id's bytes and its [`IdTypeOf`].
    fn query(&self, sketch: Signature) -> Result<Array> {
        use IdTypeOf::*;
        let pair = |Neighbour { id, id_type, .. }| {
            let name = [Text, Bytes, Number, BigInt][id_type as usize];
            Array::of2(&Uint8Array::from(id), &name.into())
        };
        Ok(self.0.query(sketch)?.into_iter().map(pair).collect())
    }
}

fn bloom_filter(file: &Uint8Array) -> Result<BloomFilter> {
    Ok(BloomFilter::from_vec(convert::file(file)?)?)
}
