//! Loading and querying a filter of any static kind: all that `FilterClient` holds.

use js_sys::Uint8Array;
use maybeset::{
    BinaryFuseFilter, ExactSet, Filter, Kind, StaticFilter, StaticMap, Structure, XorFilter,
};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::{convert, keys};

enum AnyKind {
    Static(StaticFilter),
    Exact(ExactSet),
    Map(StaticMap),
    Xor(XorFilter),
    BinaryFuse(BinaryFuseFilter),
}

/// Evaluates `$body` with `$filter` as whichever kind `$any` holds.
macro_rules! with_filter {
    ($any:expr, $filter:ident => $body:expr) => {
        match &$any {
            AnyKind::Static($filter) => $body,
            AnyKind::Exact($filter) => $body,
            AnyKind::Map($filter) => $body,
            AnyKind::Xor($filter) => $body,
            AnyKind::BinaryFuse($filter) => $body,
        }
    };
}

impl AnyKind {
    #[inline(never)]
    fn contains(&self, key: &[u8]) -> bool {
        with_filter!(*self, filter => filter.contains(key))
    }
}

#[wasm_bindgen]
pub struct PublishedFilter(AnyKind);

export_queries!(PublishedFilter);

#[wasm_bindgen]
impl PublishedFilter {
    /// Only a static filter can have a `patch`.
    pub fn load(base: &Uint8Array, patch: Option<Uint8Array>) -> Result<Self> {
        let file = convert::file(base)?;
        Ok(Self(match Kind::of(&file).filter(|_| patch.is_none()) {
            Some(Kind::ExactSet) => AnyKind::Exact(Structure::from_vec(file)?),
            Some(Kind::StaticMap) => AnyKind::Map(Structure::from_vec(file)?),
            Some(Kind::Xor) => AnyKind::Xor(Structure::from_vec(file)?),
            Some(Kind::BinaryFuse) => AnyKind::BinaryFuse(Structure::from_vec(file)?),
            _ => {
                let mut filter = StaticFilter::from_vec(file)?;
                if let Some(patch) = patch {
                    filter.apply_patch(convert::file(&patch)?)?;
                }
                AnyKind::Static(filter)
            }
        }))
    }

    pub fn info(&self) -> JsValue {
        with_filter!(self.0, filter => convert::info(filter))
    }

    #[wasm_bindgen(js_name = memoryBytes)]
    pub fn memory_bytes(&self) -> f64 {
        with_filter!(self.0, filter => filter.memory_bytes()) as f64
    }

    pub fn rate(&self) -> f64 {
        with_filter!(self.0, filter => filter.false_positive_rate())
    }

    pub fn get(&self, len: usize) -> Option<u32> {
        let AnyKind::Map(map) = &self.0 else { return None };
        keys::with_key(len, |key| map.get(key))
    }
}
