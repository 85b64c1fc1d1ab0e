//! Routing keys to shards, and the manifest that checks the shards.

use crate::support;
use maybeset::prelude::*;
use maybeset::{ErrorKind, Header, Router, ShardManifest, StaticBuilder, StaticFilter};

fn build(shards: u32, count: u64, rate: f64) -> (ShardManifest, Vec<Vec<u8>>) {
    let mut manifest = ShardManifest::new(shards, Header::default()).unwrap();
    let mut builders = vec![StaticBuilder::new(rate).unwrap(); shards as usize];
    (0..count).for_each(|key| builders[manifest.router().shard_of(key)].insert(key).unwrap());
    let files: Vec<_> =
        builders.iter_mut().map(|builder| builder.build().unwrap().to_bytes().unwrap()).collect();
    for (index, file) in files.iter().enumerate() {
        manifest.record(index, file.clone()).unwrap();
    }
    (manifest, files)
}

#[test]
fn the_shard_says_nothing_of_the_filters_hash() {
    const SIDE: usize = 16;
    const KEYS: usize = 100_000;
    for seed in [0, 1, 42, u64::MAX] {
        let (router, header) = (Router::new(SIDE as u32, seed).unwrap(), Header::with_seed(seed));
        for shift in [0, 1, 30, 60] {
            let mut cells = [0.0; SIDE * SIDE];
            for key in 0..KEYS {
                let digit = (header.hash(key) >> shift) as usize % SIDE;
                cells[SIDE * router.shard_of(key) + digit] += 1.0;
            }
            let mean = KEYS as f64 / cells.len() as f64;
            let chi_squared: f64 = cells.iter().map(|n| (n - mean) * (n - mean) / mean).sum();
            // 255 degrees of freedom, and five standard deviations.
            assert!(chi_squared < 368.0, "{chi_squared} at seed {seed}, shift {shift}");
        }
    }
}

#[test]
fn holds_every_key_and_keeps_its_rate() {
    const QUERIES: u64 = 100_000;
    for (shards, count) in [(1, 0), (1, 500), (7, 3), (64, 20_000), (1000, 5000)] {
        for rate in [0.3, 0.01, 1e-6] {
            let (manifest, files) = build(shards, count, rate);
            let manifest = ShardManifest::from_vec(manifest.to_bytes().unwrap()).unwrap();
            let load = |(index, file)| manifest.load_shard(index, file).unwrap();
            let loaded: Vec<_> = files.into_iter().enumerate().map(load).collect();
            let contains = |key: &u64| loaded[manifest.router().shard_of(key)].contains(key);

            assert_eq!(manifest.count(), count);
            assert!((0..count).all(|key| contains(&key)));
            let hits = (count..count + QUERIES).filter(contains).count();
            support::assert_at_most(hits, QUERIES, manifest.false_positive_rate());
            assert!(manifest.false_positive_rate() <= rate);
        }
    }
}

#[test]
fn only_the_listed_shard_loads() {
    let (manifest, files) = build(3, 300, 0.01);
    let stale = build(3, 200, 0.01).1;
    for (index, file) in [(0, &files[1]), (0, &stale[0]), (3, &files[0]), (0, &Vec::new())] {
        let error = manifest.load_shard(index, file.clone()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::CorruptData);
    }
}

#[test]
fn refuses_what_would_lose_keys() {
    for shards in [0, 100_001] {
        assert_eq!(Router::new(shards, 0).unwrap_err().kind(), ErrorKind::InvalidOption);
    }
    let file = StaticFilter::build([1], 0.01).unwrap().to_bytes().unwrap();
    let mut seeded = ShardManifest::new(2, Header::with_seed(1)).unwrap();
    assert_eq!(seeded.record(0, file.clone()).unwrap_err().kind(), ErrorKind::Incompatible);

    let mut unfinished = ShardManifest::new(2, Header::default()).unwrap();
    assert_eq!(unfinished.record(2, file.clone()).unwrap_err().kind(), ErrorKind::InvalidOption);
    unfinished.record(0, file).unwrap();
    assert!(ShardManifest::from_vec(unfinished.to_bytes().unwrap()).is_err());
}

#[test]
fn a_manifest_is_checked() {
    let (manifest, files) = build(3, 300, 0.01);
    support::check_damage(&manifest);
    support::check_forgeries(&manifest, |forged| {
        let index = forged.router().shard_of(1);
        if let Ok(shard) = forged.load_shard(index, files[index].clone()) {
            assert!(shard.contains(1));
        }
    });
}
