//! Building a static filter.

use js_sys::Uint8Array;
use maybeset::raw;
use wasm_bindgen::prelude::*;

use super::static_filter::StaticFilter;
use crate::error::Result;
use crate::{convert, keys};

#[wasm_bindgen]
pub struct StaticBuilder(maybeset::StaticBuilder);

export_builder!(StaticBuilder, maybeset::StaticBuilder, build -> StaticFilter);

#[wasm_bindgen]
impl StaticBuilder {
    #[wasm_bindgen(js_name = addAbsentBatch)]
    pub fn add_absent_batch(&mut self, count: usize) -> Result<()> {
        keys::for_each(count, |key| self.0.insert_absent(key))
    }

    #[wasm_bindgen(js_name = buildBase)]
    pub fn build_base(&mut self) -> Result<StaticFilter> {
        Ok(StaticFilter(self.0.build_base()?))
    }

    pub fn seed(&self) -> u64 {
        self.0.header().seed()
    }

    pub fn hashes(&mut self) -> Result<Uint8Array> {
        Ok(self.0.hashes().map(|hashes| bytemuck::cast_slice::<_, u8>(hashes).into())?)
    }

    /// Adds keys that are hashed already, at eight bytes each.
    #[wasm_bindgen(js_name = addHashes)]
    pub fn add_hashes(&mut self, hashes: &Uint8Array, are_absent: bool) -> Result<()> {
        Ok(convert::file(hashes)?.as_chunks().0.iter().try_for_each(|&bytes| {
            let hash = u64::from_le_bytes(bytes);
            if are_absent { self.0.insert_absent_hash(hash) } else { self.0.insert_hash(hash) }
        })?)
    }
}

#[wasm_bindgen]
impl StaticFilter {
    #[wasm_bindgen(js_name = excludesAbsentKeys)]
    pub fn excludes_absent_keys(&self, base: &mut StaticBuilder) -> Result<bool> {
        Ok(raw::excludes_absent_keys(&self.0, &mut base.0)?)
    }

    #[wasm_bindgen(js_name = createPatch, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn create_patch(
        &self,
        base: &mut StaticBuilder,
        current: &mut StaticBuilder,
    ) -> Result<Uint8Array> {
        Ok(self.0.create_patch_between(&mut base.0, &mut current.0)?.as_slice().into())
    }
}
