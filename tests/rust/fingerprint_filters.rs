//! `CuckooFilter`, `DLeftCountingFilter` and `QuotientFilter`.

use crate::support;
use crate::support::filled;
use crate::support::model::{Random, check_against_model};
use maybeset::prelude::*;
use maybeset::{CuckooFilter, DLeftCountingFilter, ErrorKind, Header, QuotientFilter, Result};

type Empty<F> = fn(capacity: u64, rate: f64) -> Result<F>;

/// Declares the tests that every fingerprint filter must pass.
macro_rules! fingerprint_tests {
    ($name:ident, $empty:expr, $merge:expr) => {
        mod $name {
            use super::*;

            conformance!(conformance, |count: u64, rate| filled(
                ($empty)(count.max(1), rate),
                count
            ));

            #[test]
            fn follows_the_model() {
                check_against_model(|capacity| ($empty)(capacity, 0.01).unwrap(), $merge);
            }

            #[test]
            fn counts_exactly_at_a_low_rate() {
                check_counts($empty, |filter, key| filter.count_of(key));
            }

            #[test]
            fn takes_its_capacity_whatever_the_keys() {
                check_capacity($empty);
            }

            #[test]
            fn survives_changes_to_forged_files() {
                check_forged_changes($empty, $merge);
            }
        }
    };
}

fn cuckoo_with<const SIZE: u32>(capacity: u64, rate: f64) -> Result<CuckooFilter> {
    CuckooFilter::with_bucket_size(capacity, rate, SIZE, Header::default())
}

fn fixed_quotient(capacity: u64, rate: f64) -> Result<QuotientFilter> {
    QuotientFilter::with_max_capacity(capacity, rate, Some(capacity), Header::default())
}

fingerprint_tests!(cuckoo, CuckooFilter::new, None);
fingerprint_tests!(cuckoo_of_one, cuckoo_with::<1>, None);
fingerprint_tests!(cuckoo_of_seven, cuckoo_with::<7>, None);
fingerprint_tests!(d_left, DLeftCountingFilter::new, None);
fingerprint_tests!(quotient, QuotientFilter::new, Some(QuotientFilter::merge));
fingerprint_tests!(quotient_that_cannot_grow, fixed_quotient, Some(QuotientFilter::merge));

fn reloaded<F: Structure>(filter: &F) -> F {
    F::from_vec(filter.to_bytes().unwrap()).unwrap()
}

/// Churns a table of many blocks around the point of refusal, and then drains it.
fn check_counts<F: Deletable + PartialEq>(empty: Empty<F>, count_of: fn(&F, u64) -> u64) {
    let (mut filter, mut random) = (empty(1000, 1e-9).unwrap(), Random::new(1));
    let mut counts = [0; 3000];
    for step in 0..20_000 {
        let key = random.below(3000);
        let count = &mut counts[key as usize];
        if random.below(5) < 2 {
            assert_eq!(filter.remove(key).unwrap(), *count > 0);
            *count -= u64::from(*count > 0);
        } else if let Ok(was_new) = filter.insert(key) {
            assert_eq!(was_new, *count == 0);
            *count += 1;
        }
        if step % 500 == 0 {
            assert!((0..).zip(counts).all(|(key, count)| count_of(&filter, key) == count));
            assert_eq!(filter.count(), counts.iter().sum::<u64>());
            assert!(reloaded(&filter) == filter && filter.false_positive_rate() <= 2e-9);
        }
    }
    for (key, count) in (0..).zip(counts) {
        assert!((0..count).all(|_| filter.remove(key).unwrap()) && !filter.contains(key));
    }
    assert_eq!((filter.count(), filter.false_positive_rate()), (0, 0.0));
}

fn check_capacity<F: Deletable>(empty: Empty<F>) {
    let cases: [fn(u64) -> (u64, u64); 4] = [
        // Each is a hash and how often it is added. These are spread, with one or all repeated.
        |i| (Header::default().hash(i), if i == 0 { 1000 } else { 1 }),
        |i| (Header::default().hash(i), 6),
        // These crowd the first and the last place of a table.
        |i| (i, 2),
        |i| (u64::MAX - i, 1),
    ];
    for (capacity, rate) in [(1, 0.5), (9, 0.5), (9, 1e-9), (300, 0.01), (300, 1e-6)] {
        for case in cases {
            let adds = (0..capacity).map(case).flat_map(|(hash, times)| vec![hash; times as usize]);
            let mut filter = empty(capacity, rate).unwrap();
            adds.clone().for_each(|hash| _ = filter.insert_hash(hash).unwrap());
            assert!(filter.false_positive_rate() <= rate);

            let mut filter = reloaded(&filter);
            assert!(adds.clone().all(|hash| filter.contains_hash(hash)));
            assert!(adds.clone().all(|hash| filter.remove_hash(hash).unwrap()));
            assert_eq!(
                filter.to_bytes().unwrap(),
                empty(capacity, rate).unwrap().to_bytes().unwrap()
            );
        }
    }
}

fn check_forged_changes<F: Deletable + Clone>(
    empty: Empty<F>,
    merge: Option<fn(&mut F, &F) -> Result<()>>,
) {
    let mut original = filled(empty(40, 0.05), 40).unwrap();
    original.insert_all([7; 200]).unwrap();
    support::check_forgeries(&original, |filter| {
        (20..120).for_each(|key| _ = filter.insert(key));
        if let Some(merge) = merge {
            _ = merge(filter, &filter.clone());
        }
        (0..100).for_each(|key| _ = filter.remove(key));
    });
}

#[test]
fn sizes_are_within_their_targets() {
    let bits = |bytes: u64| 8.0 * bytes as f64 / 1e5;
    assert!(bits(filled(CuckooFilter::new(100_000, 0.01), 100_000).unwrap().byte_len()) <= 11.0);
    assert!(bits(filled(QuotientFilter::new(100_000, 0.01), 100_000).unwrap().byte_len()) <= 11.0);
    assert!(
        bits(filled(DLeftCountingFilter::new(100_000, 0.01), 100_000).unwrap().byte_len()) <= 20.0
    );
}

#[test]
fn a_quotient_filter_keeps_a_run_that_would_pass_its_last_cell() {
    // A hash below the number of fingerprints is its own fingerprint, and that number is 100,001.
    let last = 99_000..100_000;
    let mut filter = fixed_quotient(1000, 0.01).unwrap();
    last.clone().for_each(|hash| assert!(filter.insert_hash(hash).unwrap()));
    let mut merged = fixed_quotient(1000, 0.01).unwrap();
    merged.merge(&reloaded(&filter)).unwrap();
    merged.merge(&filter).unwrap();
    assert_eq!(merged.count(), 2000);
    assert!((0..100_000).all(|hash| merged.contains_hash(hash) == last.contains(&hash)));
}

#[test]
fn a_quotient_filter_keeps_a_run_that_is_too_long_for_its_table() {
    let mut filter = fixed_quotient(12_000, 1e-9).unwrap();
    let hashes = || (0..12_000).map(|i| 2 * (i * 7919 % 12_000));
    hashes().for_each(|hash| assert!(filter.insert_hash(hash).unwrap()));
    let mut filter = reloaded(&filter);
    assert!(hashes().all(|hash| filter.contains_hash(hash) && !filter.contains_hash(hash + 1)));
    assert!(hashes().all(|hash| filter.remove_hash(hash).unwrap()));
    assert_eq!(filter, fixed_quotient(12_000, 1e-9).unwrap());
}

#[test]
fn a_quotient_filter_resizes_without_changing_an_answer() {
    let empty = QuotientFilter::with_max_capacity(10, 0.01, Some(5000), Header::default());
    let mut filter = filled(empty, 700).unwrap();
    filter.insert_all(0..50).unwrap();
    assert_eq!(filter.capacity(), 1280);
    let answers =
        |filter: &QuotientFilter| Vec::from_iter((0..20_000).map(|key| filter.count_of(key)));
    let before = answers(&filter);
    for capacity in [5000, 700, 1001, 3333] {
        filter.resize(capacity).unwrap();
        assert!(filter.capacity() == capacity && answers(&reloaded(&filter)) == before);
    }
    for capacity in [0, 600, 5001, u64::MAX] {
        assert_eq!(filter.resize(capacity).unwrap_err().kind(), ErrorKind::InvalidOption);
    }
    filter.insert_all(700..5000).unwrap();
    assert!(filter.false_positive_rate() <= 0.01);
    assert_eq!(filter.insert_all(5000..5100).unwrap_err().kind(), ErrorKind::FilterFull);
}

#[test]
fn a_tiny_quotient_filter_can_have_the_widest_fingerprints() {
    let empty =
        QuotientFilter::with_max_capacity(1, 1e-9, Some(u32::MAX.into()), Header::default());
    let mut filter = filled(empty, 500).unwrap();
    filter.insert(7).unwrap();
    let filter = reloaded(&filter);
    assert!((0..1000).all(|key| filter.contains(key) == (key < 500)) && filter.count_of(7) == 2);
}

#[test]
fn merging_again_and_again_is_refused_before_a_count_wraps() {
    let mut filter = filled(QuotientFilter::new(10, 0.01), 1).unwrap();
    let refusal = (0..64).find_map(|_| filter.merge(&filter.clone()).err()).unwrap();
    assert_eq!((refusal.kind(), reloaded(&filter).count_of(0)), (ErrorKind::TooLarge, 1 << 52));
}

#[test]
fn a_merge_that_needs_no_growth_equals_adding_the_keys() {
    let of = |keys: std::ops::Range<u64>| {
        let mut filter = QuotientFilter::new(5000, 0.01).unwrap();
        filter.insert_all(keys.clone().chain(keys)).map(|()| filter).unwrap()
    };
    let mut merged = of(0..0);
    (0..50).for_each(|part| merged.merge(&of(100 * part..100 * (part + 1))).unwrap());
    assert_eq!(merged, of(0..5000));
}

#[test]
fn an_overflow_entry_that_no_key_can_have_is_refused() {
    /// After the container's header, the capacity and the limit.
    const OVERFLOW: usize = 28;
    fn load_with_entry<F: Structure>(empty: &F, fingerprint: u8) -> Result<u64, ErrorKind> {
        let file = empty.to_bytes().unwrap();
        let mut content = file[..file.len() - 8].to_vec();
        content.splice(OVERFLOW..OVERFLOW + 4, [1, 0, 0, 0, fingerprint, 0]);
        let loaded = F::from_vec(support::sealed(content));
        loaded.map(|filter| filter.count()).map_err(|error| error.kind())
    }
    // A tag is never 0, which marks an empty cell.
    let expected = [Err(ErrorKind::CorruptData), Ok(1)];
    let cuckoo = CuckooFilter::new(10, 0.01).unwrap();
    assert_eq!([0, 1].map(|tag| load_with_entry(&cuckoo, tag)), expected);
    let d_left = DLeftCountingFilter::new(10, 0.01).unwrap();
    assert_eq!([0, 1].map(|tag| load_with_entry(&d_left, tag)), expected);
    // This one has 101 fingerprints.
    let quotient = fixed_quotient(1, 0.01).unwrap();
    assert_eq!([127, 100].map(|number| load_with_entry(&quotient, number)), expected);
}
