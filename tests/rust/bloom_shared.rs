//! `SharedBloomFilter`, with real threads.

use std::sync::Barrier;
use std::thread;

use crate::support::bloom::*;
use crate::support::filled;
use maybeset::prelude::*;
use maybeset::{BloomFilter, SharedBloomFilter};

const THREADS: u64 = 4;

conformance!(conformance, |count: u64, rate| {
    filled(SharedBloomFilter::new(count.max(1), rate), count)
});

/// Runs `work` on every thread at once, with the thread's number.
fn race<T: Send>(work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let start = Barrier::new(THREADS as usize);
    let run = |number| {
        start.wait();
        work(number)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|number| scope.spawn(move || run(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn passes_the_checks_of_its_family() {
    check_small_filters(SharedBloomFilter::new, 1e-9);
    check_refusals(SharedBloomFilter::new);
    check_forged_adds(SharedBloomFilter::new);
    check_size(SharedBloomFilter::new, 9.7);
    check_count(SharedBloomFilter::new);
}

#[test]
fn alone_it_takes_and_refuses_what_a_classic_filter_does() {
    for capacity in 1..30 {
        let shared = SharedBloomFilter::new(capacity, 0.01).unwrap();
        let mut classic = BloomFilter::new(capacity, 0.01).unwrap();
        assert!((0..500).all(|key| shared.insert(key).ok() == classic.insert(key).ok()));
    }
}

#[test]
fn threads_set_and_count_exactly_the_bits_that_one_would() {
    const KEYS: u64 = 200_000;
    let filter = SharedBloomFilter::new(KEYS, 0.01).unwrap();
    race(|number| (number..KEYS).step_by(2).for_each(|key| _ = filter.insert(key).unwrap()));
    let alone = filled(SharedBloomFilter::new(KEYS, 0.01), KEYS).unwrap();
    assert!(filter.to_bytes().unwrap() == alone.to_bytes().unwrap());
    assert_eq!(filter.false_positive_rate(), alone.false_positive_rate());
}

#[test]
fn threads_that_add_the_same_keys_are_never_refused() {
    let filters: Vec<_> = (0..2000).map(|_| SharedBloomFilter::new(2, 0.01).unwrap()).collect();
    let fill =
        |(key, filter): (u64, &SharedBloomFilter)| filter.insert(key).and(filter.insert("b"));
    assert!(
        race(|_| (0..).zip(&filters).map(fill).all(|added| added.is_ok())).iter().all(|&ok| ok)
    );
}

#[test]
fn threads_that_overfill_it_lose_no_accepted_key() {
    let filter = SharedBloomFilter::new(20_000, 0.01).unwrap();
    let accepted = race(|number| {
        let keys = number * 20_000..(number + 1) * 20_000;
        keys.filter(|key| filter.insert(key).is_ok()).collect::<Vec<_>>()
    })
    .concat();
    let loaded = SharedBloomFilter::from_vec(filter.to_bytes().unwrap()).unwrap();
    assert!((20_000..30_000).contains(&accepted.len()));
    assert!(accepted.iter().all(|key| loaded.contains(key)));
    assert!(loaded.false_positive_rate() < 0.0201);
}
