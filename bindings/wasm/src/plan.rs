//! What concerns every family: `plan`, and a file's kind and checksum.

use alloc::vec::Vec;
use core::hash::Hasher;

use maybeset::Kind;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::error::Citing;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Estimate {
    kind: &'static str,
    byte_length: u64,
    bits_per_key: f64,
}

#[wasm_bindgen]
pub fn plan(capacity: f64, rate: f64) -> Result<JsValue, JsValue> {
    let describe = |estimate: &maybeset::Estimate| Estimate {
        kind: estimate.kind.name(),
        byte_length: estimate.byte_len,
        bits_per_key: estimate.byte_len as f64 * 8.0 / capacity,
    };
    let estimates = maybeset::plan(capacity as u64, rate).citing(&[capacity])?;
    Ok(serde_wasm_bindgen::to_value(&estimates.iter().map(describe).collect::<Vec<_>>())?)
}

#[wasm_bindgen(js_name = kindOf)]
pub fn kind_of(file_start: &[u8]) -> Option<alloc::string::String> {
    Kind::of(file_start).map(|kind| kind.name().into())
}

/// The checksum of a file that is written in pieces. It is here so that only Node pays for it.
#[wasm_bindgen]
pub struct Checksum(maybeset::raw::Checksum);

#[wasm_bindgen]
impl Checksum {
    pub fn create() -> Self {
        Self(Default::default())
    }

    pub fn update(&mut self, piece: &[u8]) {
        self.0.write(piece);
    }

    /// The last bytes of the file.
    pub fn finish(&self) -> Vec<u8> {
        self.0.finish().to_le_bytes().into()
    }
}
