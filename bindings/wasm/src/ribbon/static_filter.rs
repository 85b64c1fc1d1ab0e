//! Loading and querying a static filter: all that `maybeset/reader` holds.

use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::room;

#[wasm_bindgen]
pub struct StaticFilter(pub(super) maybeset::StaticFilter);

export_filter!(StaticFilter);

#[wasm_bindgen]
impl StaticFilter {
    #[wasm_bindgen(js_name = applyPatch)]
    pub fn apply_patch(&mut self, address: usize, len: usize) -> Result<()> {
        Ok(self.0.apply_patch(room::take(address, len))?)
    }
}
