//! Loading and querying a filter of any static kind: all that `FilterClient` holds.

use maybeset::{
    BinaryFuseFilter, ExactSet, Filter, Kind, StaticFilter, StaticMap, Structure, XorFilter,
};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::{convert, keys, room};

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

/// The filter, and the length of its file. Computing that would bring in the writer of every kind.
#[wasm_bindgen]
pub struct PublishedFilter(AnyKind, usize);

export_queries!(PublishedFilter);

#[wasm_bindgen]
impl PublishedFilter {
    /// Takes the room of a base. If it `is_patched`, it must be a static filter.
    #[wasm_bindgen(js_name = fromFile)]
    pub fn from_file(address: usize, len: usize, is_patched: bool) -> Result<Self> {
        let file = room::take(address, len);
        let filter = match Kind::of(&file).filter(|_| !is_patched) {
            Some(Kind::ExactSet) => AnyKind::Exact(Structure::from_vec(file)?),
            Some(Kind::StaticMap) => AnyKind::Map(Structure::from_vec(file)?),
            Some(Kind::Xor) => AnyKind::Xor(Structure::from_vec(file)?),
            Some(Kind::BinaryFuse) => AnyKind::BinaryFuse(Structure::from_vec(file)?),
            _ => AnyKind::Static(Structure::from_vec(file)?),
        };
        Ok(Self(filter, len))
    }

    /// Takes the room of a patch, for a base that was loaded with `is_patched`.
    #[wasm_bindgen(js_name = applyPatch)]
    pub fn apply_patch(&mut self, address: usize, len: usize) -> Result<()> {
        let patch = room::take(address, len);
        if let AnyKind::Static(filter) = &mut self.0 {
            filter.apply_patch(patch)?;
            self.1 = filter.byte_len() as usize;
        }
        Ok(())
    }

    pub fn info(&self) -> JsValue {
        let (kind, count, header) =
            with_filter!(self.0, filter => (filter.kind(), filter.count(), filter.header()));
        let (name, metadata) = (kind.name().as_bytes(), header.metadata_bytes());
        convert::info_record(name, count as f64, self.1 as f64, header.seed(), metadata)
    }

    /// Its tables stay in the memory of its file.
    #[wasm_bindgen(js_name = memoryBytes)]
    pub fn memory_bytes(&self) -> usize {
        self.1
    }

    pub fn rate(&self) -> f64 {
        with_filter!(self.0, filter => filter.false_positive_rate())
    }

    pub fn get(&self, len: usize) -> Option<u32> {
        let AnyKind::Map(map) = &self.0 else { return None };
        keys::with_key(len, |key| map.get(key))
    }
}
