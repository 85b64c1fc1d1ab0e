//! Checks that several filters of the Bloom family must pass.

use maybeset::prelude::*;
use maybeset::{ErrorKind, Result};

use crate::support::{check_forgeries, filled};

/// Makes an empty filter for a capacity and a rate.
pub type New<F> = fn(u64, f64) -> Result<F>;

/// None of many small filters refuses a key, and hardly any is unlucky enough to be over its rate.
pub fn check_small_filters<F: Mutable>(new: New<F>, least_rate: f64) {
    const TRIALS: u64 = 100;
    let capacities = (1..40).chain([100, 300]);
    for rate in [0.5, 0.1, 0.01, least_rate] {
        let mut over = 0;
        for capacity in capacities.clone() {
            let mut filter = new(capacity, rate).unwrap();
            for trial in 0..TRIALS {
                filter.clear();
                filter.insert_all(trial * capacity..(trial + 1) * capacity).unwrap();
                over += usize::from(filter.false_positive_rate() > rate);
            }
        }
        crate::support::assert_at_most(over, TRIALS * capacities.clone().count() as u64, 0.001);
    }
}

/// A full filter refuses new keys without a change, and still takes those that it has.
pub fn check_refusals<F: Mutable>(new: New<F>) {
    let mut filter = new(100, 0.01).unwrap();
    let mut refusals = 0;
    for key in 0..1000 {
        let before = filter.to_bytes().unwrap();
        if let Err(error) = filter.insert(key) {
            assert_eq!(
                (error.kind(), error.expected()),
                (ErrorKind::FilterFull, Some(maybeset::Value::Integer(100)))
            );
            assert!(filter.to_bytes().unwrap() == before);
            refusals += 1;
        }
    }
    assert!(refusals > 500 && filter.false_positive_rate() <= 0.02);
    let mut loaded = F::from_vec(filter.to_bytes().unwrap()).unwrap();
    assert_eq!(loaded.false_positive_rate(), filter.false_positive_rate());
    assert!((0..100).all(|key| !loaded.insert(key).unwrap()));
}

/// Merging gives the filter that adding both lots of keys does, and a refusal changes nothing.
pub fn check_merge<F: Mutable + Mergeable + Clone + PartialEq>(new: New<F>) {
    let of = |keys: std::ops::Range<u64>| {
        let mut filter = new(1000, 0.01).unwrap();
        filter.insert_all(keys).map(|()| filter).unwrap()
    };
    let mut merged = of(0..400);
    merged.merge(&of(400..1000)).unwrap();
    assert!(merged == of(0..1000));
    assert_eq!(merged.merge(&of(1000..2000)).unwrap_err().kind(), ErrorKind::FilterFull);
    assert!(merged == of(0..1000));
}

/// A forged file that loads can be added to and cleared.
pub fn check_forged_adds<F: Mutable>(new: New<F>) {
    check_forgeries(&filled(new(20, 0.01), 20).unwrap(), |filter| {
        for key in 0..300 {
            _ = filter.insert(key);
        }
        F::from_vec(filter.to_bytes().unwrap()).unwrap();
        filter.clear();
    });
}

/// With 100,000 keys at 1%, the file is within `bits_per_key`, and exactly as planned.
pub fn check_size<F: Mutable>(new: New<F>, bits_per_key: f64) {
    let filter = filled(new(100_000, 0.01), 100_000).unwrap();
    assert!(8.0 * filter.byte_len() as f64 <= bits_per_key * 100_000.0, "{}", filter.byte_len());
    let plan = maybeset::plan(100_000, 0.01).unwrap();
    assert!(
        plan.iter().any(|each| (each.kind, each.byte_len) == (filter.kind(), filter.byte_len()))
    );
    assert_eq!(
        new(u32::MAX.into(), 0.01).err().map(|error| error.kind()),
        Some(ErrorKind::TooLarge)
    );
}

/// The estimated count is within 1%.
pub fn check_count<F: Mutable>(new: New<F>) {
    for count in [0, 1, 2, 100, 100_000] {
        let estimate = filled(new(100_000, 0.01), count).unwrap().count();
        assert!(estimate.abs_diff(count) <= count / 100, "{estimate} for {count}");
    }
}
