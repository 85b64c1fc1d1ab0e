//! `CountingBloomFilter` and `DeletableBloomFilter`.

use crate::support;
use crate::support::bloom::*;
use crate::support::model::check_against_model;
use crate::support::{check_forgeries, filled};
use maybeset::prelude::*;
use maybeset::{CountingBloomFilter, DeletableBloomFilter};

conformance!(counting, |count: u64, rate| {
    filled(CountingBloomFilter::new(count.max(1), rate), count)
});
conformance!(deletable, |count: u64, rate| {
    filled(DeletableBloomFilter::new(count.max(1), rate), count)
});

fn check_family<F: Deletable>(new: New<F>, bits_per_key: f64) {
    check_small_filters(new, 1e-9);
    check_refusals(new);
    check_forged_adds(new);
    check_size(new, bits_per_key);
    check_count(new);
    check_forgeries(&filled(new(5, 0.3), 5).unwrap(), |filter| {
        (0..300).for_each(|key| _ = filter.remove(key));
    });
}

#[test]
fn both_pass_the_checks_of_their_family() {
    check_family(CountingBloomFilter::new, 39.0);
    check_merge(CountingBloomFilter::new);
    check_family(DeletableBloomFilter::new, 12.1);
}

#[test]
fn both_follow_an_exact_model() {
    for rate in [0.2, 0.01] {
        let merge = CountingBloomFilter::merge;
        check_against_model(
            |capacity| CountingBloomFilter::new(capacity, rate).unwrap(),
            Some(merge),
        );
        check_against_model(|capacity| DeletableBloomFilter::new(capacity, rate).unwrap(), None);
    }
}

#[test]
fn counts_are_never_too_low_and_seldom_too_high() {
    let mut filter = CountingBloomFilter::new(10_000, 0.01).unwrap();
    let times = |key: u32| (key % 3 + 1) as u8;
    filter.insert_all((0..10_000).flat_map(|key| vec![key; times(key).into()])).unwrap();
    assert!((0..10_000).all(|key| filter.count_of(key) >= times(key)));
    let too_high = (0..10_000).filter(|&key| filter.count_of(key) > times(key)).count();
    support::assert_at_most(too_high, 10_000, 0.01);
}

#[test]
fn deleting_every_key_leaves_an_empty_filter() {
    let mut filter = filled(CountingBloomFilter::new(10_000, 0.01), 10_000).unwrap();
    assert!((0..10_000).all(|key| filter.remove(key).unwrap()));
    assert_eq!(filter, CountingBloomFilter::new(10_000, 0.01).unwrap());
}

#[test]
fn full_counters_stick_through_adds_merges_and_deletes() {
    let mut filter = filled(CountingBloomFilter::new(20, 0.1), 19).unwrap();
    filter.insert_all(["hot"; 9]).unwrap();
    filter.merge(&filter.clone()).unwrap();
    assert_eq!(filter.count_of("hot"), 15);
    filter.insert_all(["hot"; 238]).unwrap();
    assert!((0..256).all(|_| filter.remove("hot").unwrap()));
    assert_eq!(filter.count_of("hot"), 15);
    assert!((0..19).all(|key| filter.count_of(key) >= 2));
}

#[test]
fn deleting_false_positives_wraps_no_counter() {
    for first in (0..10_000).step_by(50) {
        let mut filter = CountingBloomFilter::new(2, 0.1).unwrap();
        filter.insert_all(["a", "b"]).unwrap();
        (first..first + 50).for_each(|key| _ = filter.remove(key));
        let counters = filter.to_bytes().unwrap();
        assert!(counters[41..counters.len() - 8].iter().all(|pair| pair & 0x88 == 0));
        assert_eq!(CountingBloomFilter::from_vec(counters).unwrap(), filter);
    }
}

#[test]
fn a_full_deletable_filter_deletes_the_stated_share_and_says_which() {
    for (rate, share) in [(0.1, 0.72), (0.01, 0.89), (0.001, 0.96)] {
        let mut filter = filled(DeletableBloomFilter::new(20_000, rate), 20_000).unwrap();
        let mut deleted = 0.0;
        for key in 0..20_000 {
            assert!(filter.contains(key));
            let could = filter.remove(key).unwrap();
            assert_eq!(filter.contains(key), !could);
            deleted += f64::from(could);
        }
        assert!(deleted / 20_000.0 >= share, "{deleted} at {rate}");
    }
}
