//! `BlockedBloomFilter`.

use crate::support::bloom::*;
use crate::support::filled;
use maybeset::prelude::*;
use maybeset::{BlockedBloomFilter, ErrorKind, Header};

conformance!(conformance, |count: u64, rate| {
    filled(BlockedBloomFilter::new(count.max(1), rate), count)
});

#[test]
fn passes_the_checks_of_its_family() {
    check_small_filters(BlockedBloomFilter::new, 1e-6);
    check_refusals(BlockedBloomFilter::new);
    check_merge(BlockedBloomFilter::new);
    check_forged_adds(BlockedBloomFilter::new);
    check_size(BlockedBloomFilter::new, 10.7);
    check_count(BlockedBloomFilter::new);
}

#[test]
fn its_stated_rate_is_its_real_one() {
    const QUERIES: u64 = 2_000_000;
    for rate in [0.1, 0.01, 1e-4] {
        let filter = filled(BlockedBloomFilter::new(100_000, rate), 100_000).unwrap();
        let hits = (100_000..100_000 + QUERIES).filter(|key| filter.contains(key)).count() as f64;
        let expected = filter.false_positive_rate() * QUERIES as f64;
        assert!((hits - expected).abs() < 4.0 * expected.sqrt(), "{hits} for {expected}");
        assert!((0.8 * rate..=rate).contains(&filter.false_positive_rate()));
    }
}

#[test]
fn refuses_a_rate_that_a_classic_filter_serves_better() {
    let error = BlockedBloomFilter::new(1000, 9e-7).unwrap_err();
    assert_eq!((error.kind(), error.expected()), (ErrorKind::InvalidOption, Some(1e-6.into())));
    assert!(error.to_string().contains("use a BloomFilter"));
}

/// The rule of Parquet's specification, a bit at a time.
#[test]
fn sets_the_bits_that_parquet_does() {
    const BLOCKS: u64 = 37;
    let salts: [u64; 8] = [
        0x47b6137b, 0x44974d91, 0x8824ad5b, 0xa2b7289d, 0x705495c7, 0x2df1424b, 0x9efc4947,
        0x5c6bfb31,
    ];
    let mut expected = vec![0; 32 * BLOCKS as usize];
    let filter = filled(BlockedBloomFilter::from_bitset(expected.clone()), 500).unwrap();
    for hash in (0..500).map(|key| Header::default().hash(key)) {
        let (block, low) = (((hash >> 32) * BLOCKS) >> 32, hash % (1 << 32));
        for (word, salt) in (0..).zip(salts) {
            let bit = 256 * block + 32 * word + (((low * salt) % (1 << 32)) >> 27);
            expected[bit as usize / 8] |= 1 << (bit % 8);
        }
    }
    assert!(filter.bitset() == expected);
}

#[test]
fn a_filter_from_a_bitset_is_never_full() {
    let filter = filled(BlockedBloomFilter::from_bitset(vec![0; 64]), 5000).unwrap();
    assert_eq!((filter.false_positive_rate(), filter.capacity()), (1.0, None));
    assert_eq!(BlockedBloomFilter::from_vec(filter.to_bytes().unwrap()).unwrap(), filter);
    assert_eq!(BlockedBloomFilter::from_bitset(filter.bitset().to_vec()).unwrap(), filter);
}
