//! Values on their way to and from JavaScript.

use alloc::vec::Vec;

use js_sys::Uint8Array;
use maybeset::raw::{check_file_len, memory};
use maybeset::{Result, Structure};
use wasm_bindgen::prelude::*;

// Records cross as arrays, which one import can make. Serde would need `std`, which alone is over
// the size budget of `maybeset/reader`. Their text crosses as views of UTF-8, valid until the next
// call, since JavaScript has a decoder already and wasm-bindgen would bring its own.
#[wasm_bindgen(js_namespace = Array)]
extern "C" {
    #[wasm_bindgen(js_name = of)]
    pub(super) fn info_record(
        kind: &[u8],
        count: f64,
        byte_len: f64,
        seed: u64,
        metadata: &[u8],
    ) -> JsValue;
}

/// What JavaScript makes `info()` from.
pub fn info(structure: &impl Structure) -> JsValue {
    let (count, byte_len) = (structure.count() as f64, structure.byte_len() as f64);
    let header = structure.header();
    info_record(
        structure.kind().name().as_bytes(),
        count,
        byte_len,
        header.seed(),
        header.metadata_bytes(),
    )
}

/// Copies a file into WebAssembly memory. A `Vec<u8>` argument would trap if there were no room.
pub fn file(bytes: &Uint8Array) -> Result<Vec<u8>> {
    let len = bytes.length();
    check_file_len(len.into())?;
    let mut file = memory::zeroed(len as usize)?;
    bytes.copy_to(&mut file);
    Ok(file)
}
