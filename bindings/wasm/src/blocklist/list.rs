//! Loading and querying a list.

use alloc::vec::Vec;

use js_sys::Uint8Array;
use maybeset::raw::memory;
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::{keys, room};

#[wasm_bindgen]
pub struct UrlBlocklist(pub(super) maybeset::UrlBlocklist);

export_loading!(UrlBlocklist);
export_numbers!(UrlBlocklist: false_positive_rate as rate);

#[wasm_bindgen]
impl UrlBlocklist {
    /// A parsed URL fails only for lack of memory, and is then flagged. A `Result` would slow each call.
    pub fn has(&self, len: usize) -> bool {
        keys::with_key(len, |url| self.0.contains(url)).unwrap_or(true)
    }

    #[wasm_bindgen(js_name = applyPatch)]
    pub fn apply_patch(&mut self, address: usize, len: usize) -> Result<()> {
        Ok(self.0.apply_patch(room::take(address, len))?)
    }
}

/// Names hold no line break, so they cross as lines.
pub(super) fn lines(names: Vec<Vec<u8>>) -> Result<Uint8Array> {
    let mut bytes = Vec::new();
    names.iter().try_for_each(|name| memory::append(&mut bytes, &[name, b"\n"]))?;
    Ok(bytes.as_slice().into())
}
