//! `StableBloomFilter` and `InverseBloomFilter`.

use crate::support;
use crate::support::bloom::*;
use crate::support::model::Random;
use crate::support::{assert_at_most, filled};
use maybeset::prelude::*;
use maybeset::{Header, InverseBloomFilter, StableBloomFilter};

conformance!(stable, |count: u64, rate| filled(StableBloomFilter::new(count.max(1), rate), count));

#[test]
fn a_stable_filter_passes_the_checks_of_its_family() {
    check_small_filters(StableBloomFilter::new, 1e-9);
    check_forged_adds(StableBloomFilter::new);
    check_size(StableBloomFilter::new, 24.1);
    check_count(StableBloomFilter::new);
}

#[test]
fn a_stable_filter_never_forgets_its_latest_adds() {
    for capacity in (1..20).chain([101, 1000]) {
        for rate in [0.9, 0.01, 1e-9] {
            let mut filter = StableBloomFilter::new(capacity, rate).unwrap();
            for key in 0..10 * capacity + 100 {
                filter.insert(key).unwrap();
                assert!(
                    filter.contains((key + 1).saturating_sub(capacity)),
                    "{capacity} at {rate}"
                );
                if key % 97 == 0 {
                    filter = StableBloomFilter::from_vec(filter.to_bytes().unwrap()).unwrap();
                }
            }
        }
    }
}

#[test]
fn a_stable_filter_lets_a_key_go_after_three_sweeps() {
    for capacity in [1, 2, 9, 1000_u64] {
        let mut filter = StableBloomFilter::new(capacity, 1e-9).unwrap();
        for key in 0..10 * capacity {
            filter.insert(key).unwrap();
            let old = key.checked_sub(3 * capacity.div_ceil(2));
            assert!(old.is_none_or(|old| !filter.contains(old)));
        }
    }
}

#[test]
fn a_stable_filter_settles_just_under_its_rate() {
    const CAPACITY: u64 = 10_000;
    for rate in [0.5, 0.01, 0.001] {
        let mut filter = filled(StableBloomFilter::new(CAPACITY, rate), 2 * CAPACITY).unwrap();
        let len = filter.byte_len();
        let stream = 2 * CAPACITY..52 * CAPACITY;
        let hits = stream.filter(|key| !filter.insert(key).unwrap()).count();
        assert_at_most(hits, 50 * CAPACITY, rate);
        assert!(hits as f64 > 0.8 * rate * 50.0 * CAPACITY as f64, "{hits} at {rate}");
        assert!((0.85 * rate..=rate).contains(&filter.false_positive_rate()));
        assert_eq!(filter.byte_len(), len);
    }
}

fn inverse(capacity: u64, keys: std::ops::Range<u64>) -> InverseBloomFilter {
    let mut filter = InverseBloomFilter::new(capacity).unwrap();
    filter.insert_all(keys).map(|()| filter).unwrap()
}

#[test]
fn an_inverse_filter_forgets_under_one_in_a_hundred_of_its_latest_keys() {
    for added in [50_000, 500_000] {
        let filter = inverse(50_000, 0..added);
        assert!((added - 50_000..added).filter(|key| !filter.contains(key)).count() < 500);
        assert!((added - 8..added).all(|key| filter.contains(key)));
        assert!(filter.count() <= 100_000);
    }
}

#[test]
fn an_inverse_filter_claims_only_keys_that_it_was_given() {
    for capacity in [1, 5, 100] {
        let mut random = Random::new(capacity);
        let (mut filter, mut added) = (inverse(capacity, 0..0), [false; 2000]);
        for step in 0..3000 {
            let key = random.below(2000) as usize;
            let was_held = filter.contains(key);
            assert!(added[key] || !was_held);
            assert_eq!(filter.insert(key).unwrap(), !was_held);
            added[key] = true;
            if step % 100 == 0 {
                let file = filter.to_bytes().unwrap();
                assert_eq!(file.len() as u64, filter.byte_len());
                assert_eq!(InverseBloomFilter::from_vec(file).unwrap(), filter);
            }
        }
    }
}

#[test]
fn an_inverse_filter_tells_apart_keys_with_one_hash() {
    // XXH64 takes a short key eight bytes at a time. These second halves undo the first's difference.
    let (ours, theirs) = (b"maybeset\0\0\0\0\0\0\0\0", b"stranger\xb0\xa6\xcb\x42\xb3\x22\xa9\x3d");
    assert_eq!(Header::default().hash(ours), Header::default().hash(theirs));
    let mut filter = inverse(100, 0..0);
    filter.insert(ours).unwrap();
    assert!(filter.contains(ours) && !filter.contains(theirs));
}

#[test]
fn an_inverse_filter_keeps_a_key_that_recurs() {
    let mut filter = inverse(1, 0..1);
    for key in 1..100 {
        assert!(filter.insert(key).unwrap() && !filter.insert(0).unwrap());
    }
}

#[test]
fn an_inverse_filter_rejects_damage_and_survives_forgery() {
    let filter = inverse(10, 0..12);
    support::check_damage(&filter);
    support::check_forgeries(&filter, |forged| {
        forged.insert_all(0..100).unwrap();
        assert!(forged.contains(99));
    });
}
