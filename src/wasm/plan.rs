//! What concerns every family: `plan`, and telling `load` which class a file needs.

use alloc::vec::Vec;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::Citing;
use crate::Kind;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Estimate {
    kind: &'static str,
    byte_length: u64,
    bits_per_key: f64,
}

#[wasm_bindgen]
pub fn plan(capacity: f64, rate: f64) -> Result<JsValue, JsValue> {
    let describe = |estimate: &crate::Estimate| Estimate {
        kind: estimate.kind.name(),
        byte_length: estimate.byte_len,
        bits_per_key: estimate.byte_len as f64 * 8.0 / capacity,
    };
    let estimates = crate::plan(capacity as u64, rate).citing(&[capacity])?;
    Ok(serde_wasm_bindgen::to_value(&estimates.iter().map(describe).collect::<Vec<_>>())?)
}

#[wasm_bindgen(js_name = kindOf)]
pub fn kind_of(file_start: &[u8]) -> Option<alloc::string::String> {
    Kind::of(file_start).map(|kind| kind.name().into())
}
