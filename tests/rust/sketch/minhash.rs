use maybeset::MinHash;

use super::*;

/// Sketches of two sets whose union is `0..union`, and which have `shared` keys in common.
fn pair(union: u64, shared: u64, seed: u64) -> (MinHash, MinHash) {
    let common = holding(MinHash::with_header(128, Header::with_seed(seed)), 0..shared);
    let middle = shared.midpoint(union);
    (holding(Ok(common.clone()), shared..middle), holding(Ok(common), middle..union))
}

#[test]
fn has_no_bias_and_a_binomial_error() {
    const RUNS: u64 = 300;
    for (union, shared) in [(2, 1), (3, 1), (10, 9), (50, 25), (1000, 100), (1000, 800)] {
        let exact = shared as f64 / union as f64;
        let pairs = (0..RUNS).map(|run| pair(union, shared, random(1, run)));
        let errors: Vec<_> = pairs.map(|(a, b)| a.similarity(&b).unwrap() - exact).collect();
        let (bias, spread) = bias_and_spread(&errors);
        let (stated, sampling) =
            ((exact * (1.0 - exact) / 128.0).sqrt(), 3.0 / (RUNS as f64).sqrt());
        assert!(bias.abs() <= stated * sampling, "{shared} of {union}: {bias}");
        assert!(spread <= stated * (1.0 + sampling), "{shared} of {union}: {spread}");
    }
}

#[test]
fn is_within_its_error_up_to_ten_million_keys() {
    for size in SIZES {
        let (mut ours, theirs) = pair(size, size / 2, 0);
        let exact = if size == 0 { 1.0 } else { (size / 2) as f64 / size as f64 };
        let estimate = reloaded(&ours).similarity(&theirs).unwrap();
        assert!((estimate - exact).abs() <= 3.0 * ours.standard_error(), "{size}: {estimate}");
        ours.merge(&theirs).unwrap();
        assert!(ours.count().abs_diff(size) <= size * 2 / 5, "{size}: {ours:?}");
    }
}

#[test]
fn is_exact_for_equal_and_for_disjoint_sets() {
    let (ours, theirs) = pair(20_000, 0, 0);
    assert_eq!(ours.similarity(&theirs).unwrap(), 0.0);
    assert_eq!(ours.similarity(&holding(MinHash::new(128), (0..10_000).rev())).unwrap(), 1.0);
}

#[test]
fn a_merge_equals_the_sketch_of_the_union() {
    let (mut ours, theirs) = pair(500, 100, 0);
    ours.merge(&theirs).unwrap();
    assert_eq!(ours, holding(MinHash::new(128), 0..500));
}

#[test]
fn survives_damaged_and_forged_files() {
    for size in [0, 100] {
        check_files(&holding(MinHash::new(8), 0..size), |sketch| {
            assert_eq!(sketch.similarity(sketch).unwrap(), 1.0);
        });
    }
}
