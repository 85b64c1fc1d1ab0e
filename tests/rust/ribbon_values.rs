//! `ExactSet` and `StaticMap`.

use crate::support;
use maybeset::prelude::*;
use maybeset::{ErrorKind, ExactSet, Header, StaticMap, StaticMapBuilder};

conformance!(exact_set, |count, rate| ExactSet::build(0..count, -500..0, rate));
conformance!(static_map, |count, rate| StaticMap::build(entries(count, 5), rate));

/// The keys `0..count`, with values of `bits` bits.
fn entries(count: u64, bits: u32) -> impl DoubleEndedIterator<Item = (u64, u32)> + Clone {
    (0..count).map(move |key| (key, (Header::with_seed(1).hash(key) >> (64 - bits)) as u32))
}

#[test]
fn an_exact_set_has_no_wrong_answer_in_its_universe() {
    for (members, universe) in [(0, 0), (0, 50), (1, 1), (1, 50_000), (3000, 3001), (3000, 6000)] {
        for rate in [0.9, 0.5, 0.01] {
            // The members are listed as non-members too, and stay members.
            let built = ExactSet::build(0..members, 0..universe, rate).unwrap();
            let set = ExactSet::from_vec(built.to_bytes().unwrap()).unwrap();
            assert!((0..universe).all(|key| set.contains(key) == (key < members)));
            assert_eq!(set.count(), members);
        }
    }
}

#[test]
fn an_exact_set_is_near_the_bound() {
    for (others, rate, most_bits) in [(1_400_000, 0.01, 8.4), (20_000, 0.5, 2.2)] {
        let set = ExactSet::build(0..20_000, -others..0, rate).unwrap();
        assert!(8.0 * set.byte_len() as f64 / 20_000.0 <= most_bits);
    }
}

#[test]
fn a_map_gives_back_values_of_every_width() {
    for bits in 1..=32 {
        for (count, rate) in [(1, 0.9), (70, 1e-9), (3000, 0.01)] {
            let built = StaticMap::build(entries(count, bits), rate).unwrap();
            let map = StaticMap::from_vec(built.to_bytes().unwrap()).unwrap();
            assert!(entries(count, bits).all(|(key, value)| map.get(key) == Some(value)));
            assert!(count == 1 || map.value_bits() == bits);
        }
    }
}

#[test]
fn a_map_takes_under_seven_bits_more_than_its_values() {
    for bits in [1, 8, 32] {
        let map = StaticMap::build(entries(100_000, bits), 0.01).unwrap();
        assert!(8 * map.byte_len() <= u64::from(bits + 7) * 100_000);
        let hits = (100_000..200_000).filter(|key| map.get(key).is_some()).count();
        support::assert_at_most(hits, 100_000, 0.01);
    }
}

#[test]
fn a_map_takes_repeats_in_any_order_but_not_two_values() {
    let plain = StaticMap::build(entries(500, 8), 0.01).unwrap();
    let repeated = entries(500, 8).rev().chain(entries(100, 8));
    assert_eq!(StaticMap::build(repeated, 0.01).unwrap(), plain);

    let error = StaticMap::build([("a", 1), ("b", 5), ("a", 1), ("a", 2)], 0.01).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::InvalidKey);
    assert_eq!((error.expected(), error.actual()), (Some(1_u64.into()), Some(4_u64.into())));
}

#[test]
fn a_map_points_to_the_entries_that_disagree() {
    let contrary = entries(5000, 1).skip(1233).take(1).map(|(key, value)| (key, 1 - value));
    let all = entries(5000, 1).chain(entries(5000, 1)).chain(contrary).chain(entries(9, 1));
    let error = StaticMap::build(all, 0.01).unwrap_err();
    assert_eq!(
        (error.expected(), error.actual()),
        (Some(1234_u64.into()), Some(10_001_u64.into()))
    );
}

#[test]
fn a_map_refuses_a_value_that_is_too_wide_and_goes_on() {
    let mut builder = StaticMapBuilder::with_value_bits(1e-6, Some(3), Header::default()).unwrap();
    assert_eq!(builder.insert("a", 8).unwrap_err().kind(), ErrorKind::InvalidKey);
    builder.insert("b", 0).unwrap();
    let map = builder.build().unwrap();
    assert_eq!((map.get("a"), map.get("b"), map.value_bits()), (None, Some(0), 3));
}
