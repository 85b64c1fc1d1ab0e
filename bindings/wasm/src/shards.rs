//! Splitting keys among shards, listing the shards, and querying them by hash.

use js_sys::{Uint8Array, Uint32Array};
use maybeset::raw::{self, Split, memory};
use maybeset::{Filter, Header, Structure};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::{convert, keys};

#[wasm_bindgen]
pub struct ShardManifest(maybeset::ShardManifest);

export_structure!(ShardManifest);
export_numbers!(ShardManifest: shard_bytes as shardBytes, false_positive_rate as rate);

#[wasm_bindgen]
impl ShardManifest {
    pub fn create(shards: u32, seed: u64, metadata: &str) -> Result<Self> {
        let header = Header::with_seed(seed).with_metadata(metadata)?;
        Ok(Self(maybeset::ShardManifest::new(shards, header)?))
    }

    pub fn record(&mut self, index: usize, file: &Uint8Array) -> Result<()> {
        Ok(self.0.record(index, convert::file(file)?)?)
    }

    #[wasm_bindgen(js_name = loadShard)]
    pub fn load_shard(&self, index: usize, file: &Uint8Array) -> Result<Shard> {
        Ok(Shard(self.0.load_shard(index, convert::file(file)?)?))
    }

    pub fn shards(&self) -> usize {
        self.0.router().shards()
    }

    pub fn checksum(&self, index: usize) -> u64 {
        self.0.checksum(index).unwrap_or_default()
    }
}

#[wasm_bindgen]
pub struct Shard(maybeset::StaticFilter);
export_numbers!(Shard: memory_bytes as memoryBytes);

#[wasm_bindgen]
impl Shard {
    #[wasm_bindgen(js_name = fromBytes)]
    pub fn from_bytes(file: &Uint8Array) -> Result<Self> {
        Ok(Self(Structure::from_vec(convert::file(file)?)?))
    }

    #[wasm_bindgen(js_name = hasHash)]
    pub fn has_hash(&self, hash: u64) -> bool {
        self.0.contains_hash(hash)
    }

    /// `hashes` has eight bytes for each answer.
    #[wasm_bindgen(js_name = hasHashes)]
    pub fn has_hashes(&self, hashes: &Uint8Array) -> Result<Uint8Array> {
        let mut words = memory::zeroed::<u64>(hashes.length() as usize / size_of::<u64>())?;
        hashes.copy_to(bytemuck::cast_slice_mut(&mut words));
        let mut answers = memory::zeroed::<bool>(words.len())?;
        self.0.contains_hashes(&words, &mut answers);
        Ok(bytemuck::cast_slice::<_, u8>(&answers).into())
    }
}

#[wasm_bindgen(js_namespace = Array)]
extern "C" {
    #[wasm_bindgen(js_name = of)]
    fn split_record(bounds: Uint32Array, hashes: Uint8Array, places: Uint32Array) -> JsValue;
}

#[wasm_bindgen]
pub struct ShardSplitter(raw::ShardSplitter);
export_numbers!(ShardSplitter: memory_bytes as memoryBytes);

#[wasm_bindgen]
impl ShardSplitter {
    pub fn create(shards: u32, seed: u64) -> Result<Self> {
        Ok(Self(raw::ShardSplitter::new(shards, seed)?))
    }

    #[wasm_bindgen(js_name = shardOf)]
    pub fn shard_of(&self, len: usize) -> u32 {
        keys::with_key(len, |key| self.0.route(key).1)
    }

    #[wasm_bindgen(js_name = hashOf)]
    pub fn hash_of(&self, len: usize) -> u64 {
        keys::with_key(len, |key| self.0.route(key).0)
    }

    #[wasm_bindgen(js_name = addBatch)]
    pub fn add_batch(&mut self, count: usize) -> Result<()> {
        keys::for_each(count, |key| self.0.insert(key))
    }

    #[wasm_bindgen(js_name = routingSeed)]
    pub fn routing_seed(&self) -> u64 {
        self.0.seeds()[1]
    }

    /// Each key has two hashes: with the filters' seed, and with the routing seed.
    #[wasm_bindgen(js_name = addHashes)]
    pub fn add_hashes(&mut self, hashes: &Uint8Array) -> Result<()> {
        let hashes = convert::file(hashes)?;
        let mut pairs = hashes.as_chunks().0.as_chunks().0.iter();
        Ok(pairs.try_for_each(|pair| self.0.insert_hashes(pair.map(u64::from_le_bytes)))?)
    }

    #[wasm_bindgen(unchecked_return_type = "[Uint32Array, Uint8Array, Uint32Array]")]
    pub fn split(&mut self) -> Result<JsValue> {
        let Split { bounds, hashes, places } = self.0.split()?;
        let hashes: &[u8] = bytemuck::cast_slice(&hashes);
        Ok(split_record(bounds.as_slice().into(), hashes.into(), places.as_slice().into()))
    }
}
