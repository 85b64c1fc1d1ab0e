//! `StaticFilter`, its known-absent keys and its patches.

use crate::support;
use maybeset::prelude::*;
use maybeset::{ErrorKind, Kind, StaticBuilder, StaticFilter};

conformance!(conformance, |count, rate| StaticFilter::build(0..count, rate));

#[test]
fn order_and_repeats_do_not_change_the_bytes() {
    let plain = StaticFilter::build(0..5000, 0.01).unwrap();
    let shuffled = StaticFilter::build((0..5000).rev().chain(100..900), 0.01).unwrap();
    assert_eq!(plain.to_bytes().unwrap(), shuffled.to_bytes().unwrap());
    assert_eq!(StaticFilter::build(["same"; 10_000], 0.01).unwrap().count(), 1);
}

#[test]
fn an_empty_filter_always_says_no() {
    let filter = StaticFilter::build(0..0, 0.5).unwrap();
    assert!(!(0..1000).any(|key| filter.contains(key)));
    assert_eq!(filter.false_positive_rate(), 0.0);
}

#[test]
fn is_near_the_bound_and_near_its_plan() {
    for (count, rate, most_bits) in
        [(10_000, 0.01, 7.1), (200_000, 0.01, 6.8), (200_000, 0.001, 10.06)]
    {
        let len = StaticFilter::build(0..count, rate).unwrap().byte_len() as f64;
        assert!(8.0 * len / count as f64 <= most_bits);
        let plans = maybeset::plan(count, rate).unwrap();
        let planned = plans.iter().find(|plan| plan.kind == Kind::Static).unwrap().byte_len;
        assert!((planned as f64 / len - 1.0).abs() < 0.015);
    }
}

#[test]
fn known_absent_keys_say_no_unless_they_are_members() {
    for (members, absent, rate) in
        [(0, 50, 0.5), (1, 5000, 0.9), (3000, 50_000, 0.5), (3000, 3100, 0.1)]
    {
        let mut builder = StaticBuilder::new(rate).unwrap();
        builder.insert_all(0..members).unwrap();
        (0..absent).try_for_each(|key| builder.insert_absent(key)).unwrap();
        let filter = StaticFilter::from_vec(builder.build().unwrap().to_bytes().unwrap()).unwrap();
        assert!((0..absent).all(|key| filter.contains(key) == (key < members)));
    }
}

#[test]
fn a_patch_is_exact_and_replaces_the_one_before() {
    for (base, rate) in [(0..0, 0.01), (0..3, 0.5), (0..5000, 0.3), (0..5000, 1e-6)] {
        let mut filter = StaticFilter::build(base.clone(), rate).unwrap();
        for current in [100..5100, 0..0, 4000..9000, base.clone()] {
            let patch = filter.create_patch(base.clone(), current.clone()).unwrap();
            filter.apply_patch(patch).unwrap();
            filter = StaticFilter::from_vec(filter.to_bytes().unwrap()).unwrap();

            let mut known = base.clone().chain(current.clone());
            assert!(known.all(|key| filter.contains(key) == current.contains(&key)));
            assert_eq!(filter.count(), current.len() as u64);
            let hits = (10_000..110_000).filter(|key| filter.contains(key)).count();
            support::assert_at_most(hits, 100_000, 1.1 * rate);
        }
    }
}

#[test]
fn a_patch_needs_its_own_base_and_its_keys() {
    let base = StaticFilter::build(0..100, 0.01).unwrap();
    let patch = base.create_patch(0..100, 5..105).unwrap();
    for mut other in
        [StaticFilter::build(0..101, 0.01), StaticFilter::build(0..100, 0.001)].map(Result::unwrap)
    {
        let before = other.clone();
        assert_eq!(other.apply_patch(&patch).unwrap_err().kind(), ErrorKind::Incompatible);
        assert_eq!(other, before);
    }
    assert_eq!(base.create_patch(1..101, 5..105).unwrap_err().kind(), ErrorKind::Incompatible);
    assert_eq!(StaticFilter::from_bytes(&patch).unwrap_err().kind(), ErrorKind::WrongKind);
}

#[test]
fn a_batch_has_the_answers_of_single_queries() {
    for count in [0, 1, 300, 20_000] {
        for rate in [0.5, 0.01, 0.005, 1.0 / 256.0, 0.003, 1e-6] {
            let mut builder = StaticBuilder::new(rate).unwrap();
            builder.insert_all(0..count).unwrap();
            (count..count + 500).for_each(|key| builder.insert_absent(key).unwrap());
            let filter = builder.build().unwrap();
            let hashes: Vec<_> =
                (0..2 * count + 600).map(|key| filter.header().hash(key)).collect();
            let mut answers = vec![true; hashes.len()];
            filter.contains_hashes(&hashes, &mut answers);
            let singly = hashes.iter().map(|&hash| filter.contains_hash(hash));
            assert!(singly.eq(answers), "{count} keys at {rate}");
        }
    }
}
