//! Building blocklists and their patches.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

use super::list::{UrlBlocklist, copy_out, lines};
use crate::wasm::{convert, keys};
use crate::{Result, UrlBaseKeys, UrlEntryKind};

const UNSTORED: crate::error::Fault =
    crate::error::Fault::new(crate::ErrorKind::InvalidKey, "this kind of entry cannot be stored");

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

#[wasm_bindgen]
pub struct UrlBlocklistBuilder(crate::UrlBlocklistBuilder);
export_numbers!(UrlBlocklistBuilder: memory_bytes as memoryBytes);

#[wasm_bindgen]
impl UrlBlocklistBuilder {
    pub fn create(rate: f64, seed: Option<u64>, metadata: &str) -> Result<Self> {
        let header = convert::header(seed, metadata)?;
        crate::UrlBlocklistBuilder::with_header(rate, header).map(Self)
    }

    pub fn add(&mut self, kind: EntryKind, len: usize) -> Result<()> {
        let kind = match kind {
            EntryKind::Rule => UrlEntryKind::Rule,
            EntryKind::ImportantRule => UrlEntryKind::ImportantRule,
            EntryKind::Exception => UrlEntryKind::Exception,
            EntryKind::PrefixException => UrlEntryKind::PrefixException,
            EntryKind::Plain => UrlEntryKind::Plain,
            _ => return Err(UNSTORED.error("", 0.0, 0.0)),
        };
        keys::with_key(len, |url| self.0.insert(kind, url))
    }

    /// The key is an address as a URL has it: `192.0.2.0`, `[2001:db8::]`, or a URL of that host.
    #[wasm_bindgen(js_name = addRange)]
    pub fn add_range(&mut self, _len: usize, _prefix_bits: u32) -> Result<()> {
        Err(UNSTORED.error("", 0.0, 0.0))
    }

    /// The key is a URL, a space and a pattern.
    #[wasm_bindgen(js_name = patternMatches)]
    pub fn pattern_matches(&self, _len: usize) -> Result<bool> {
        Ok(false)
    }

    #[wasm_bindgen(js_name = addKnownGood)]
    pub fn add_known_good(&mut self, len: usize) -> Result<()> {
        keys::with_key(len, |url| self.0.insert_known_good(url))
    }

    #[wasm_bindgen(js_name = endList)]
    pub fn end_list(&mut self) -> Result<()> {
        self.0.end_list()
    }

    pub fn build(&mut self) -> Result<UrlBlocklist> {
        self.0.build().map(UrlBlocklist)
    }

    pub fn names(&mut self) -> Result<Uint8Array> {
        lines(self.0.names()?)
    }

    #[wasm_bindgen(js_name = baseKeys, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn base_keys(&mut self) -> Result<Uint8Array> {
        self.0.base_keys()?.to_bytes().map(copy_out)
    }
}

#[wasm_bindgen]
impl UrlBlocklist {
    #[wasm_bindgen(js_name = createPatch, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn create_patch(
        &self,
        base: &mut UrlBlocklistBuilder,
        current: &mut UrlBlocklistBuilder,
    ) -> Result<Uint8Array> {
        self.0.create_patch(&mut base.0, &mut current.0).map(copy_out)
    }

    #[wasm_bindgen(js_name = createPatchFromKeys, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
    pub fn create_patch_from_keys(
        &self,
        base_keys: &Uint8Array,
        current: &mut UrlBlocklistBuilder,
    ) -> Result<Uint8Array> {
        let base = UrlBaseKeys::from_bytes(&convert::file(base_keys)?)?;
        self.0.create_patch_from_keys(&base, &mut current.0).map(copy_out)
    }
}
