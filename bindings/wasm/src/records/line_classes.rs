//! Cutting text into lines: all that the library's stream needs.

use js_sys::{Float64Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::{keys, records};

#[wasm_bindgen]
pub struct RecordSplitter(pub(super) records::RecordSplitter);
export_numbers!(RecordSplitter: memory_bytes as memoryBytes);

#[wasm_bindgen]
impl RecordSplitter {
    #[wasm_bindgen(js_name = ofLines)]
    pub fn of_lines(limit: Option<usize>) -> Self {
        let splitter = records::RecordSplitter::new(records::Lines, 1.0);
        Self(splitter.with_limit(limit.unwrap_or(records::MAX_RECORD_BYTES)))
    }

    /// Takes the `len` bytes in the key buffer.
    pub fn push(&mut self, len: usize, is_last: bool) -> Result<()> {
        Ok(keys::with_key(len, |chunk| self.0.push(chunk, is_last))?)
    }

    pub fn text(&self) -> Uint8Array {
        self.0.text().into()
    }

    pub fn spans(&self) -> Uint32Array {
        self.0.batch().spans.as_flattened().into()
    }

    pub fn lines(&self) -> Float64Array {
        self.0.batch().lines.as_slice().into()
    }

    pub fn keys(&self) -> Uint8Array {
        self.0.batch().keys.as_slice().into()
    }

    #[wasm_bindgen(js_name = keyEnds)]
    pub fn key_ends(&self) -> Uint32Array {
        self.0.batch().key_ends.as_slice().into()
    }
}
