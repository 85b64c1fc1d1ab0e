//! Other systems' filters. Unlike ours, they can refuse a key in a query.

use js_sys::Uint8Array;
use maybeset::{BitcoinUpdate, KeyType, SparkVersion};
use wasm_bindgen::prelude::*;

use crate::error::{Citing, Result};
use crate::{convert, keys, room};

#[wasm_bindgen]
pub enum KeyTypeName {
    String = "string",
    Long = "long",
    Int = "int",
    Bytes = "bytes",
}

impl From<KeyTypeName> for KeyType {
    fn from(name: KeyTypeName) -> Self {
        match name {
            KeyTypeName::String => Self::String,
            KeyTypeName::Long => Self::Long,
            KeyTypeName::Int => Self::Int,
            _ => Self::Bytes,
        }
    }
}

/// What `export_mutable` exports, for a [`ForeignFilter`](maybeset::ForeignFilter).
macro_rules! export_foreign {
    ($class:ident) => {
        export_numbers!($class: bits, hashes, false_positive_rate as rate);
        export_clearable!($class, bool);

        #[wasm_bindgen]
        impl $class {
            pub fn has(&self, len: usize) -> Result<bool> {
                Ok(keys::with_key(len, |key| self.0.contains(key))?)
            }

            #[wasm_bindgen(js_name = hasBatch)]
            pub fn has_batch(&self, count: usize) -> Result<()> {
                keys::for_each(count, |key| self.0.contains(key))
            }

            #[wasm_bindgen(js_name = toBytes, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
            pub fn to_bytes(&self) -> Uint8Array {
                self.0.as_bytes().into()
            }

            pub fn info(&self) -> JsValue {
                let (count, seed) = (self.0.count() as f64, self.0.seed().into());
                convert::info_record(self.0.name().as_bytes(), count, self.memory_bytes(), seed, &[])
            }

            #[wasm_bindgen(js_name = memoryBytes)]
            pub fn memory_bytes(&self) -> f64 {
                self.0.as_bytes().len() as f64
            }
        }
    };
}

#[wasm_bindgen]
pub struct GuavaBloomFilter(maybeset::GuavaBloomFilter);

export_foreign!(GuavaBloomFilter);

#[wasm_bindgen]
impl GuavaBloomFilter {
    pub fn create(capacity: f64, rate: f64, key_type: KeyTypeName) -> Result<Self> {
        maybeset::GuavaBloomFilter::new(capacity as u64, rate, key_type.into())
            .citing(&[capacity])
            .map(Self)
    }

    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(address: usize, len: usize, key_type: KeyTypeName) -> Result<Self> {
        Ok(Self(maybeset::GuavaBloomFilter::from_vec(room::take(address, len), key_type.into())?))
    }
}

#[wasm_bindgen]
pub struct SparkBloomFilter(maybeset::SparkBloomFilter);

export_foreign!(SparkBloomFilter);

#[wasm_bindgen]
impl SparkBloomFilter {
    pub fn create(capacity: f64, rate: f64, key_type: KeyTypeName, version: u8) -> Result<Self> {
        let version = if version == 1 { SparkVersion::V1 } else { SparkVersion::V2 };
        maybeset::SparkBloomFilter::new(capacity as u64, rate, key_type.into(), version)
            .citing(&[capacity])
            .map(Self)
    }

    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(address: usize, len: usize, key_type: KeyTypeName) -> Result<Self> {
        Ok(Self(maybeset::SparkBloomFilter::from_vec(room::take(address, len), key_type.into())?))
    }

    #[wasm_bindgen(unchecked_return_type = "1 | 2")]
    pub fn version(&self) -> u8 {
        self.0.version() as u8
    }
}

#[wasm_bindgen]
pub struct BitcoinBloomFilter(maybeset::BitcoinBloomFilter);

export_foreign!(BitcoinBloomFilter);
export_numbers!(BitcoinBloomFilter: flags);

#[wasm_bindgen]
impl BitcoinBloomFilter {
    pub fn create(capacity: f64, rate: f64, tweak: u32, flags: usize) -> Result<Self> {
        let update = [BitcoinUpdate::None, BitcoinUpdate::All, BitcoinUpdate::PayToPubkeyOnly];
        maybeset::BitcoinBloomFilter::new(capacity as u64, rate, tweak, update[flags])
            .citing(&[capacity])
            .map(Self)
    }

    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(address: usize, len: usize) -> Result<Self> {
        Ok(Self(maybeset::BitcoinBloomFilter::from_vec(room::take(address, len))?))
    }
}
