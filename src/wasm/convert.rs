//! Values on their way to and from JavaScript.

use alloc::vec::Vec;

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use crate::error::{Details, Number};
use crate::format::check_file_len;
use crate::{Error, Result, Structure, memory};

// Records cross as arrays, which one import can make. Serde would need `std`, which alone is over
// the size budget of `maybeset/reader`.
#[wasm_bindgen(js_namespace = Array)]
extern "C" {
    #[wasm_bindgen(js_name = of)]
    fn error_record(
        code: &str,
        template: &str,
        subject: &str,
        expected: JsValue,
        actual: JsValue,
    ) -> JsValue;

    #[wasm_bindgen(js_name = of)]
    pub(super) fn info_record(
        kind: &str,
        count: f64,
        byte_len: f64,
        seed: u64,
        metadata: &[u8],
    ) -> JsValue;
}

/// What JavaScript makes a `MaybesetError` from.
impl From<Error> for JsValue {
    #[inline(never)]
    fn from(error: Error) -> Self {
        let Details { fault, subject, expected, actual } = *error.0;
        error_record(fault.code, fault.template, subject, expected.into(), actual.into())
    }
}

impl From<Number> for JsValue {
    #[inline(never)]
    fn from(number: Number) -> Self {
        match number {
            Number::Real(number) => number.into(),
            Number::Whole(number) => number.into(),
        }
    }
}

/// What JavaScript makes `info()` from. The metadata is a view, valid until the next call.
pub fn info(structure: &impl Structure) -> JsValue {
    let (count, byte_len) = (structure.count() as f64, structure.byte_len() as f64);
    let header = structure.header();
    info_record(structure.kind().name(), count, byte_len, header.seed(), header.metadata_bytes())
}

/// Copies a file into WebAssembly memory. A `Vec<u8>` argument would trap if there were no room.
pub fn file(bytes: &Uint8Array) -> Result<Vec<u8>> {
    let len = bytes.length();
    check_file_len(len.into())?;
    let mut file = memory::zeroed(len as usize)?;
    bytes.copy_to(&mut file);
    Ok(file)
}

/// The header for a constructor's last two arguments. No seed asks for a random one.
#[cfg(feature = "wasm-random")]
pub fn header(seed: Option<u64>, metadata: &str) -> Result<crate::Header> {
    use crate::{ErrorKind, Header, error::Fault};
    const NO_RANDOMNESS: Fault = Fault::new(
        ErrorKind::InvalidOption,
        "seed: 'random' needs crypto.getRandomValues, which is missing here; pass a number",
    );
    let header = seed.map_or_else(Header::random, |seed| Ok(Header::with_seed(seed)));
    header.map_err(|_| NO_RANDOMNESS.error("", 0.0, 0.0))?.with_metadata(metadata)
}
