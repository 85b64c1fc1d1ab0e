//! `BloomFilter`, `PartitionedBloomFilter` and `ScalableBloomFilter`.

use crate::support;
use crate::support::bloom::*;
use crate::support::filled;
use maybeset::prelude::*;
use maybeset::{BloomFilter, BloomShape, Header, PartitionedBloomFilter, ScalableBloomFilter};

conformance!(conformance, |count: u64, rate| filled(BloomFilter::new(count.max(1), rate), count));
conformance!(partitioned, |count: u64, rate| {
    filled(PartitionedBloomFilter::new(count.max(1), rate), count)
});
conformance!(scalable, |count: u64, rate| filled(ScalableBloomFilter::new(1, rate), count));

#[test]
fn small_filters_take_their_capacity_and_keep_their_rate() {
    check_small_filters(BloomFilter::new, 1e-9);
    check_small_filters(PartitionedBloomFilter::new, 1e-9);
    check_small_filters(ScalableBloomFilter::new, 1e-9);
}

#[test]
fn a_refusal_changes_nothing() {
    check_refusals(BloomFilter::new);
    check_refusals(PartitionedBloomFilter::new);
}

#[test]
fn a_merge_equals_adding_the_keys() {
    check_merge(BloomFilter::new);
    check_merge(PartitionedBloomFilter::new);
}

#[test]
fn forged_files_take_keys() {
    check_forged_adds(BloomFilter::new);
    check_forged_adds(PartitionedBloomFilter::new);
    check_forged_adds(|_, rate| ScalableBloomFilter::new(2, rate));
}

#[test]
fn sizes_are_as_stated() {
    check_size(BloomFilter::new, 9.7);
    check_size(PartitionedBloomFilter::new, 9.7);
    check_size(ScalableBloomFilter::new, 13.6);
}

#[test]
fn an_explicit_shape_never_refuses() {
    for bits in [1, 7, 64, 1001] {
        let shape = BloomShape::explicit(bits, 3).unwrap();
        let filter = filled(BloomFilter::with_shape(shape, Header::default()), 20_000).unwrap();
        assert_eq!(filter.false_positive_rate(), 1.0);
        assert!((1..20_000).contains(&filter.count()));
        assert_eq!(BloomFilter::from_vec(filter.to_bytes().unwrap()).unwrap(), filter);
    }
}

#[test]
fn intersection_keeps_the_common_keys() {
    let mut ours = filled(BloomFilter::new(2000, 0.001), 1000).unwrap();
    let mut theirs = BloomFilter::new(2000, 0.001).unwrap();
    theirs.insert_all(900..1900).unwrap();
    ours.intersect(&theirs).unwrap();
    assert!((900..1000).all(|key| ours.contains(key)));
    support::assert_at_most((0..900).filter(|key| ours.contains(key)).count(), 900, 0.001);
}

#[test]
fn the_count_is_close() {
    check_count(BloomFilter::new);
    check_count(PartitionedBloomFilter::new);
    check_count(ScalableBloomFilter::new);
}

#[test]
fn a_partitioned_key_sets_one_bit_in_each_slice() {
    for key in 0..100 {
        let mut filter = PartitionedBloomFilter::new(3, 0.001).unwrap();
        filter.insert(key).unwrap();
        let (bits, hashes) = (filter.shape().bits(), u64::from(filter.shape().hashes()));
        let set = (0..bits).filter(|bit| filter.bitset()[*bit as usize / 8] >> (bit % 8) & 1 == 1);
        assert!(set.map(|bit| bit / (bits / hashes)).eq(0..hashes));
    }
}

#[test]
fn a_scalable_filter_keeps_its_rate_at_every_size() {
    for (capacity, rate) in [(1, 0.5), (7, 0.01), (100, 0.001), (100, 1e-9)] {
        let mut filter = ScalableBloomFilter::new(capacity, rate).unwrap();
        for key in 0..100_000 {
            filter.insert(key).unwrap();
            assert!(key % 50 != 0 || filter.false_positive_rate() <= rate);
        }
        assert!((0..100_000).all(|key| filter.contains(key)));
        let hits = (100_000..300_000).filter(|key| filter.contains(key)).count();
        support::assert_at_most(hits, 200_000, rate);
    }
}

#[test]
fn a_scalable_filter_grows_alike_after_loading_and_not_for_repeats() {
    let mut filter = filled(ScalableBloomFilter::new(10, 0.01), 1000).unwrap();
    let mut loaded = ScalableBloomFilter::from_vec(filter.to_bytes().unwrap()).unwrap();
    assert!((0..1000).all(|key| !filter.insert(key).unwrap()));
    assert_eq!(filter, loaded);

    filter.insert_all(1000..5000).unwrap();
    loaded.insert_all(1000..5000).unwrap();
    assert_eq!(filter, loaded);
    filter.clear();
    assert_eq!(filter, ScalableBloomFilter::new(10, 0.01).unwrap());
}
