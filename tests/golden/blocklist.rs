use maybeset::{UrlBlocklist, UrlBlocklistBuilder, UrlEntryKind::*};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use super::*;

/// Every kind of entry, as in tests/node/url-blocklist.test.js.
fn builder(range: core::ops::Range<u64>) -> UrlBlocklistBuilder {
    let mut builder = UrlBlocklistBuilder::with_header(1e-6, header()).unwrap();
    let entries = range.map(|i| match i % 4 {
        0 => (Plain, format!("h{i}.example")),
        1 => (Plain, format!("files.example/D{i}/")),
        2 => (Plain, format!("files.example/p?id={i}")),
        _ => (Rule, format!("r{i}.example/A")),
    });
    entries.for_each(|(kind, url)| builder.insert(kind, url).unwrap());
    builder.insert(Rule, "pages.example").unwrap();
    builder.insert(Exception, "help.pages.example").unwrap();
    builder
}

const LIST: &[u8] = include_bytes!("files/url-blocklist-v2.mset");
const PATCH: &[u8] = include_bytes!("files/url-patch-v2.mset");
const VERSION_1_LIST: &[u8] = include_bytes!("files/url-blocklist.mset");
const VERSION_1_PATCH: &[u8] = include_bytes!("files/url-patch.mset");

#[test]
fn url_blocklist() {
    assert!(builder(0..COUNT).build().unwrap().to_bytes().unwrap() == LIST);
    let list = UrlBlocklist::from_bytes(LIST).unwrap();
    assert!(UrlBlocklist::from_bytes(VERSION_1_LIST).unwrap() == list);
    for url in ["a.h0.example", "files.example/D1/x", "r3.example/a?b", "pages.example"] {
        assert!(list.contains(url).unwrap(), "{url}");
    }
    assert!(!list.contains("help.pages.example").unwrap());
}

/// As in tests/node/blocklist-adblock.test.js.
#[test]
fn url_blocklist_with_patterns_and_ranges() {
    let mut builder = UrlBlocklistBuilder::with_header(1e-6, header()).unwrap();
    for (kind, text) in [
        (Rule, "pages.example"),
        (PatternException, "/help^"),
        (ImportantPrefixRule, "files.example/captcha-"),
        (PatternRule, "||gift-*.example^ =~gift-shop.example host"),
        (Range, "203.0.113.0/24"),
        (Allow, "ok.pages.example"),
    ] {
        builder.insert(kind, text).unwrap();
    }
    let file = include_bytes!("files/url-blocklist-2.mset");
    assert!(builder.build().unwrap().to_bytes().unwrap() == file);
    let list = UrlBlocklist::from_bytes(file).unwrap();
    for url in ["pages.example", "files.example/captcha-1", "gift-1.example", "203.0.113.9"] {
        assert!(list.contains(url).unwrap(), "{url}");
    }
    for url in ["pages.example/help", "ok.pages.example", "gift-shop.example"] {
        assert!(!list.contains(url).unwrap(), "{url}");
    }
}

#[test]
fn url_patch_of_either_version_applies_to_a_base_of_either() {
    for base in [LIST, VERSION_1_LIST] {
        let base = UrlBlocklist::from_bytes(base).unwrap();
        let made = base.create_patch(&mut builder(0..COUNT), &mut builder(100..COUNT + 100));
        assert!(made.unwrap() == PATCH);
        let [list, from_version_1] = [PATCH, VERSION_1_PATCH].map(|patch| {
            let mut list = base.clone();
            list.apply_patch(patch).unwrap();
            list
        });
        assert!(list == from_version_1);
        assert!(list.contains("h2000.example").unwrap() && !list.contains("h0.example").unwrap());
    }
}
