//! Building blocklists and their patches.

use js_sys::Uint8Array;
use maybeset::raw::{self, Address, memory};
use maybeset::{Key, UrlBaseKeys, UrlEntryKind};
use wasm_bindgen::prelude::*;

use super::list::{UrlBlocklist, lines};
use crate::error::Result;
use crate::{convert, keys};

/// The names of [`UrlEntryKind`], in its order, which files fix. A range has `add_range`.
#[wasm_bindgen]
pub enum EntryKind {
    Plain = "plain",
    Rule = "rule",
    ImportantRule = "importantRule",
    Exception = "exception",
    PrefixException = "prefixException",
    PrefixRule = "prefixRule",
    ImportantPrefixRule = "importantPrefixRule",
    Page = "page",
    Exemption = "exemption",
    Allow = "allow",
    PatternRule = "patternRule",
    ImportantPatternRule = "importantPatternRule",
    PatternException = "patternException",
    ImportantPatternException = "importantPatternException",
}

/// The key is a host. If it is an IP address, this gives its 128 bits.
#[wasm_bindgen(js_name = parseAddress)]
pub fn parse_address(len: usize) -> Option<u128> {
    keys::with_key(len, Address::of).map(|address| u128::from_be_bytes(address.bytes))
}

#[wasm_bindgen]
pub struct UrlBlocklistBuilder(maybeset::UrlBlocklistBuilder);
export_numbers!(UrlBlocklistBuilder: memory_bytes as memoryBytes);

#[wasm_bindgen]
impl UrlBlocklistBuilder {
    pub fn create(rate: f64, seed: u64, metadata: &[u8]) -> Result<Self> {
        let header = raw::header(seed, metadata)?;
        Ok(Self(maybeset::UrlBlocklistBuilder::with_header(rate, header)?))
    }

    pub fn add(&mut self, kind: EntryKind, len: usize) -> Result<()> {
        let kind = UrlEntryKind::from_repr(kind as u8).expect("a known kind");
        Ok(keys::with_key(len, |url| self.0.insert(kind, url))?)
    }

    /// The key is an address as a URL has it: `192.0.2.0`, `[2001:db8::]`, or a URL of that host.
    #[wasm_bindgen(js_name = addRange)]
    pub fn add_range(&mut self, len: usize, prefix_bits: u32) -> Result<()> {
        Ok(keys::with_key(len, |address| {
            let address = address.strip_suffix(b"/").unwrap_or(address);
            let range = prefix_bits.with_bytes(|bits| memory::joined(&[address, b"/", bits]))?;
            self.0.insert(UrlEntryKind::Range, &range[..])
        })?)
    }

    /// The key is a URL, a space and a pattern.
    #[wasm_bindgen(js_name = patternMatches)]
    pub fn pattern_matches(&self, len: usize) -> Result<bool> {
        Ok(keys::with_key(len, |both| {
            let mut parts = both.splitn(2, |&byte| byte == b' ');
            let (url, pattern) = (parts.next().unwrap_or(b""), parts.next().unwrap_or(b""));
            maybeset::UrlBlocklistBuilder::pattern_matches(pattern, url)
        })?)
    }

    #[wasm_bindgen(js_name = addKnownGood)]
    pub fn add_known_good(&mut self, len: usize) -> Result<()> {
        Ok(keys::with_key(len, |url| self.0.insert_known_good(url))?)
    }

    #[wasm_bindgen(js_name = endList)]
    pub fn end_list(&mut self) -> Result<()> {
        Ok(self.0.end_list()?)
    }

    #[wasm_bindgen(js_name = endNamedList)]
    pub fn end_named_list(&mut self) -> Result<Uint8Array> {
        lines(self.0.end_named_list()?)
    }

    pub fn build(&mut self) -> Result<UrlBlocklist> {
        Ok(UrlBlocklist(self.0.build()?))
    }

    #[wasm_bindgen(js_name = baseKeys, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn base_keys(&mut self) -> Result<Uint8Array> {
        Ok(self.0.base_keys()?.to_bytes()?.as_slice().into())
    }
}

export_saving!(UrlBlocklist);

#[wasm_bindgen]
impl UrlBlocklist {
    #[wasm_bindgen(js_name = hasKnownGood)]
    pub fn has_known_good(&self) -> bool {
        self.0.has_known_good()
    }

    #[wasm_bindgen(js_name = hasAllowed)]
    pub fn has_allowed(&self) -> bool {
        self.0.has_allowed()
    }

    #[wasm_bindgen(js_name = createPatch, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn create_patch(
        &self,
        base: &mut UrlBlocklistBuilder,
        current: &mut UrlBlocklistBuilder,
    ) -> Result<Uint8Array> {
        Ok(self.0.create_patch(&mut base.0, &mut current.0)?.as_slice().into())
    }

    #[wasm_bindgen(js_name = createPatchFromKeys, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn create_patch_from_keys(
        &self,
        base_keys: &Uint8Array,
        current: &mut UrlBlocklistBuilder,
    ) -> Result<Uint8Array> {
        let base = UrlBaseKeys::from_bytes(&convert::file(base_keys)?)?;
        Ok(self.0.create_patch_from_keys(&base, &mut current.0)?.as_slice().into())
    }
}
