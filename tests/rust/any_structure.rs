//! Loading every golden file without knowing its kind.

use std::{collections::HashSet, fs};

use maybeset::prelude::*;
use maybeset::{AnyStructure, BloomFilter, ErrorKind, Kind, UrlBlocklistBuilder, UrlEntryKind};

#[test]
fn loads_and_queries_every_kind_but_a_patch() {
    let mut kinds = HashSet::new();
    for entry in fs::read_dir("tests/golden/files").unwrap() {
        let file = fs::read(entry.unwrap().path()).unwrap_or_default();
        let Some(kind) = Kind::of(&file) else { continue };
        let loaded = match AnyStructure::from_bytes(&file) {
            Ok(loaded) => loaded,
            // A `SeenSet`'s sync messages have its kind too.
            Err(error) => {
                let is_patch = matches!(kind, Kind::Patch | Kind::UrlPatch);
                assert!(is_patch || error.to_string().contains("a sync re"), "{error}");
                assert_eq!(error.kind(), ErrorKind::WrongKind, "{kind:?}: {error}");
                continue;
            }
        };
        assert_eq!(loaded.kind(), kind);
        let again = AnyStructure::from_vec(loaded.to_bytes().unwrap()).unwrap();
        assert_eq!((again.count(), again.header()), (loaded.count(), loaded.header()));

        use Kind::{CountMin, HyperLogLog, InvertibleBloom, Lsh, MinHash, Sharded, TopK};
        let holds_no_keys = [HyperLogLog, CountMin, TopK, MinHash, Lsh, InvertibleBloom, Sharded];
        let refusal = loaded.contains("https://a.example/").err().map(|error| error.kind());
        assert_eq!(refusal, holds_no_keys.contains(&kind).then_some(ErrorKind::WrongKind));
        kinds.insert(kind);
    }
    assert_eq!(kinds.len(), 26, "{kinds:?}");
}

#[test]
fn answers_as_the_structure_does() -> maybeset::Result<()> {
    let mut filter = BloomFilter::new(100, 0.3)?;
    filter.insert_all(0..100)?;
    let loaded = AnyStructure::from_vec(filter.to_bytes()?)?;
    assert!((0..1000).all(|key| loaded.contains(key) == Ok(filter.contains(key))));

    let mut builder = UrlBlocklistBuilder::new(1e-6)?;
    builder.insert(UrlEntryKind::Plain, "bad.example")?;
    let list = AnyStructure::from_vec(builder.build()?.to_bytes()?)?;
    assert!(list.contains("https://www.bad.example/a")? && !list.contains("https://a.example/")?);
    Ok(())
}

#[test]
fn refuses_a_file_that_is_damaged_or_of_a_later_kind() {
    let file = BloomFilter::new(10, 0.01).unwrap().to_bytes().unwrap();
    let refusal = |file: &[u8]| AnyStructure::from_bytes(file).unwrap_err().kind();
    for kind in 0..=u8::MAX {
        let mut damaged = file.clone();
        damaged[9] = kind;
        assert!(damaged == file || refusal(&damaged) == ErrorKind::CorruptData, "kind {kind}");
    }
    assert_eq!(refusal(b"<html>"), ErrorKind::CorruptData);

    let mut later = file[..file.len() - 8].to_vec();
    later[9] = 200;
    assert_eq!(refusal(&crate::support::sealed(later)), ErrorKind::UnsupportedVersion);
}
