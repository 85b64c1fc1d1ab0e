//! What only a client needs.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::list::{UrlBlocklist, lines};
use crate::error::Result;
use crate::keys;

#[wasm_bindgen(js_name = canonicalUrl)]
pub fn canonical_url(len: usize) -> Result<Uint8Array> {
    Ok(keys::with_key(len, |url| maybeset::canonical_url(url))?.as_slice().into())
}

#[wasm_bindgen]
impl UrlBlocklist {
    pub fn candidates(&self, len: usize) -> Result<Uint8Array> {
        lines(keys::with_key(len, |url| self.0.candidates(url))?)
    }

    #[wasm_bindgen(js_name = hasExceptions)]
    pub fn has_exceptions(&self, len: usize) -> bool {
        keys::with_key(len, |host| self.0.has_exceptions(host))
    }
}
