//! Cutting text into lines: all that the library's stream needs.

use js_sys::{Float64Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::records;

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

    pub fn push(&mut self, chunk: &Uint8Array, is_last: bool) -> Result<()> {
        Ok(self.0.push_with(chunk.length() as usize, |room| chunk.copy_to(room), is_last)?)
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

    pub fn keyless(&self) -> Uint32Array {
        self.0.batch().keyless.as_slice().into()
    }

    pub fn hashes(&self) -> Uint8Array {
        bytemuck::cast_slice::<_, u8>(&self.0.batch().keys.hashes).into()
    }

    pub fn keys(&self) -> Uint8Array {
        self.0.batch().keys.bytes.as_slice().into()
    }

    #[wasm_bindgen(js_name = keyEnds)]
    pub fn key_ends(&self) -> Uint32Array {
        self.0.batch().keys.ends.as_slice().into()
    }
}
