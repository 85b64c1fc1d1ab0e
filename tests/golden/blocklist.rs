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

#[test]
fn url_blocklist() {
    let file = include_bytes!("files/url-blocklist.mset");
    assert!(builder(0..COUNT).build().unwrap().to_bytes().unwrap() == file);
    let list = UrlBlocklist::from_bytes(file).unwrap();
    for url in ["a.h0.example", "files.example/D1/x", "r3.example/a?b", "pages.example"] {
        assert!(list.contains(url).unwrap(), "{url}");
    }
    assert!(!list.contains("help.pages.example").unwrap());
}

/// As in tests/node/blocklist-adblock.test.js.
#[test]
fn url_blocklist_of_version_2() {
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
fn url_patch() {
    let mut list = UrlBlocklist::from_bytes(include_bytes!("files/url-blocklist.mset")).unwrap();
    let patch = list.create_patch(&mut builder(0..COUNT), &mut builder(100..COUNT + 100)).unwrap();
    assert!(patch == include_bytes!("files/url-patch.mset"));
    list.apply_patch(patch).unwrap();
    assert!(list.contains("h2000.example").unwrap() && !list.contains("h0.example").unwrap());
}
