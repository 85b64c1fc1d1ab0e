//! `XorFilter` and `BinaryFuseFilter`.

use maybeset::prelude::*;
use maybeset::{BinaryFuseFilter, XorFilter};

conformance!(xor, |count, rate| XorFilter::build(0..count, rate));
conformance!(binary_fuse, |count, rate| BinaryFuseFilter::build(0..count, rate));

#[test]
fn order_and_repeats_do_not_change_the_bytes() {
    let shuffled = || (0..5000).rev().chain(100..900);
    assert_eq!(
        XorFilter::build(shuffled(), 0.01).unwrap(),
        XorFilter::build(0..5000, 0.01).unwrap()
    );
    let plain = BinaryFuseFilter::build(0..5000, 0.01).unwrap();
    assert_eq!(BinaryFuseFilter::build(shuffled(), 0.01).unwrap(), plain);
    assert_eq!(XorFilter::build(["same"; 10_000], 0.01).unwrap().count(), 1);
}

#[test]
fn an_empty_filter_always_says_no() {
    let filter = BinaryFuseFilter::build(0..0, 0.5).unwrap();
    assert!(!(0..1000).any(|key| filter.contains(key)));
    assert_eq!(filter.false_positive_rate(), 0.0);
}

#[test]
fn binary_fuse_builds_where_segments_of_a_power_of_two_fail() {
    for count in 11_480..=11_521 {
        let keys = count * 100_000..count * 100_001;
        let filter = BinaryFuseFilter::build(keys.clone(), 0.01).unwrap();
        assert!(keys.into_iter().all(|key| filter.contains(key)));
        assert!(8 * filter.byte_len() < 9 * count);
    }
}

#[test]
fn the_rate_is_rounded_down_to_a_power_of_two() {
    for (asked, bits) in [(0.99, 1), (0.5, 1), (0.49, 2), (1.0 / 256.0, 8), (0.0039, 9), (1e-9, 30)]
    {
        let filter = XorFilter::build(0..100, asked).unwrap();
        assert_eq!(filter.false_positive_rate(), 0.5_f64.powi(bits));
    }
}

#[test]
fn sizes_are_within_their_targets() {
    assert!(8 * XorFilter::build(0..100_000, 0.01).unwrap().byte_len() <= 880_000);
    assert!(8 * BinaryFuseFilter::build(0..100_000, 0.01).unwrap().byte_len() <= 850_000);
}
