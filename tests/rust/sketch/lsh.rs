use std::collections::BTreeMap;
use std::ops::Range;

use maybeset::{BloomFilter, BloomShape, ErrorKind, LshIndex, MinHash, Signature};

use super::*;

fn minhash(keys: Range<u64>) -> MinHash {
    holding(MinHash::new(128), keys)
}

fn bloom(bits: u64, keys: Range<u64>) -> BloomFilter {
    let shape = BloomShape::explicit(bits, 4).unwrap();
    let mut filter = BloomFilter::with_shape(shape, Header::default()).unwrap();
    filter.insert_all(keys).unwrap();
    filter
}

fn ids<'a>(index: &LshIndex, sketch: impl Into<Signature<'a>>) -> Vec<u64> {
    let number = |id| str::from_utf8(id).unwrap().parse().unwrap();
    index.query(sketch).unwrap().iter().map(|found| number(found.id)).collect()
}

/// The share of the bits in which two filters agree, counted in their files.
fn equal_bits(ours: &BloomFilter, theirs: &BloomFilter) -> f64 {
    let (bits, files) = (ours.shape().bits(), [ours, theirs].map(|each| each.to_bytes().unwrap()));
    let pairs = files[0].iter().zip(&files[1]).rev().skip(8);
    let differences: u32 = pairs.map(|(ours, theirs)| (ours ^ theirs).count_ones()).sum();
    (bits - u64::from(differences)) as f64 / bits as f64
}

/// Item `id` is 20 keys of its own. Its twin has some of them, and so their share as its similarity.
fn item(id: u64, keys: u64) -> MinHash {
    minhash(20 * id..20 * id + keys)
}

#[test]
fn finds_pairs_a_tenth_above_the_threshold_among_100_000_without_a_scan() {
    let mut index = LshIndex::new(0.5).unwrap();
    (0..100_000).for_each(|id| index.insert(id, &item(id, 20)).unwrap());
    let twins: Vec<_> = (0..100_000).step_by(100).map(|id| (id, item(id, 12))).collect();
    let found = twins.iter().filter(|(id, twin)| ids(&index, twin) == [*id]).count();
    assert!(found >= 950, "{found}");
    assert!(twins.iter().all(|(_, twin)| index.comparisons(twin).unwrap() <= 3));
}

#[test]
fn finds_them_at_every_threshold() {
    for twentieths in 1..=18 {
        let mut index = LshIndex::new(twentieths as f64 / 20.0).unwrap();
        (0..500).for_each(|id| index.insert(id, &item(id, 20)).unwrap());
        let found = (0..500).filter(|&id| ids(&index, &item(id, twentieths + 2)) == [id]).count();
        assert!(found >= 475, "{found} at {twentieths}/20");
    }
}

#[test]
fn compares_with_few_of_the_items_that_are_only_somewhat_alike() {
    // Any two have 4 of their 36 keys in common.
    let alike = |id: u64| holding(Ok(minhash(0..4)), 16 * id + 4..16 * id + 20);
    let mut index = LshIndex::new(0.7).unwrap();
    (0..5000).for_each(|id| index.insert(id, &alike(id)).unwrap());
    let comparisons: usize = (0..100).map(|id| index.comparisons(&alike(id)).unwrap()).sum();
    assert!(comparisons / 100 < 50, "{comparisons}");
}

#[test]
fn lists_bloom_filters_by_their_share_of_equal_bits() {
    for (bits, threshold) in [(500, 0.9), (1021, 0.95), (256, 0.75), (64, 0.9), (500, 1.0)] {
        // Neighbours overlap, by less and less.
        let filters: Vec<_> = (0..300).map(|id| bloom(bits, id..id + bits / 8)).collect();
        let mut index = LshIndex::new(threshold).unwrap();
        (0..).zip(&filters).for_each(|(id, filter)| index.insert(id, filter).unwrap());
        let index = reloaded(&index);

        let (mut found, mut wanted, mut compared) = (0, 0, 0);
        for filter in filters.iter().step_by(5) {
            let share = |id: u64| equal_bits(filter, &filters[id as usize]);
            let shares: Vec<_> = ids(&index, filter).into_iter().map(share).collect();
            assert!(shares.iter().rev().is_sorted() && shares.last() >= Some(&threshold));
            found += shares.len();
            wanted += (0..300).filter(|&id| share(id) >= threshold).count();
            compared += index.comparisons(filter).unwrap();
        }
        assert!(found * 100 >= wanted * 98, "{found} of {wanted} at {threshold}");
        let is_selective = bits >= 500;
        assert!(!is_selective || compared / 60 < 60, "{compared} at {threshold}");
    }
}

#[test]
fn scans_where_bands_would_miss_too_much() {
    let sketch = |keys| holding(MinHash::new(2), keys);
    let mut index = LshIndex::new(0.5).unwrap();
    (0..50).for_each(|id| index.insert(id, &sketch(id..id + 5)).unwrap());
    let query = sketch(20..25);
    let is_near = |&id: &u64| sketch(id..id + 5).similarity(&query).unwrap() >= 0.5;
    assert_eq!(index.bands_and_rows(), Some((1, 0)));
    assert_eq!(ids(&reloaded(&index), &query).len(), (0..50).filter(is_near).count());
}

#[test]
fn follows_an_exact_model_through_replacing_removing_and_loading() {
    let sketches: Vec<_> = (0..5).map(|id| item(id, 20)).collect();
    let (mut index, mut model) = (LshIndex::new(0.8).unwrap(), BTreeMap::new());
    for roll in (0..3000).map(|step| random(3, step)) {
        // Ids of two digits sort as their bytes do.
        let (id, sketch) = (10 + roll % 30, (roll >> 8) as usize % 5);
        match (roll >> 32) % 100 {
            0..60 => {
                index.insert(id, &sketches[sketch]).unwrap();
                model.insert(id, sketch);
            }
            60..95 => assert_eq!(index.remove(id), model.remove(&id).is_some()),
            95..99 => index = reloaded(&index),
            _ => {
                index.clear();
                model.clear();
            }
        }
        let expected = model.iter().filter(|(_, held)| **held == sketch).map(|(id, _)| *id);
        assert_eq!(ids(&index, &sketches[sketch]), expected.collect::<Vec<_>>());
        assert_eq!(index.count(), model.len() as u64);
    }
}

#[test]
fn survives_damaged_and_forged_files() {
    let (minhash, bloom) = (holding(MinHash::new(8), 0..5), bloom(61, 0..5));
    for sketch in [Signature::from(&minhash), Signature::from(&bloom)] {
        let mut index = LshIndex::new(0.9).unwrap();
        (0..3).for_each(|id| index.insert(id, sketch).unwrap());
        support::check_damage(&index);
        support::check_forgeries(&index, |forged| {
            let outcome = forged.query(sketch).map(drop).and(forged.insert(1, sketch));
            assert!(outcome.err().is_none_or(|error| error.kind() == ErrorKind::Incompatible));
            forged.remove(0);
        });
    }
}
