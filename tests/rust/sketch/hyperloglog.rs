use maybeset::HyperLogLog;

use super::*;

/// For each of `sizes`, the relative errors of `runs` sketches with different seeds.
fn errors(precision: u32, sizes: &[u64], runs: u64) -> Vec<Vec<f64>> {
    let mut errors = vec![Vec::new(); sizes.len()];
    for seed in 0..runs {
        let mut sketch = HyperLogLog::with_header(precision, Header::with_seed(seed)).unwrap();
        let mut keys = (0_u64..).map(|key| (seed << 32 | key).to_le_bytes());
        let mut added = 0;
        for (&size, errors) in sizes.iter().zip(&mut errors) {
            sketch.insert_all(keys.by_ref().take((size - added) as usize)).unwrap();
            errors.push(sketch.count() as f64 / size as f64 - 1.0);
            added = size;
        }
    }
    errors
}

#[test]
fn has_no_bias_and_its_stated_error_at_any_size() {
    let around_the_change_of_form = [1000, 3072, 3073, 6000, 16_000, 40_000, 80_000, 150_000];
    for (precision, sizes, runs) in [
        (4, &[10, 20, 50, 100, 1000][..], 4000),
        (8, &[48, 49, 100, 300, 700, 5000], 1000),
        (14, &around_the_change_of_form, 200),
        (18, &[49_000, 50_000, 700_000], 5),
    ] {
        let stated = HyperLogLog::new(precision).unwrap().standard_error();
        let sampling = 3.0 / (runs as f64).sqrt();
        for (size, errors) in sizes.iter().zip(errors(precision, sizes, runs)) {
            let (bias, spread) = bias_and_spread(&errors);
            let case = format!("{size} keys at precision {precision}: {bias} ± {spread}");
            assert!(bias.abs() <= stated * sampling, "{case}");
            assert!(spread <= stated * (1.0 + sampling), "{case}");
        }
    }
}

#[test]
fn is_exact_for_a_few_keys_and_close_for_ten_million() {
    for size in SIZES {
        let sketch = reloaded(&holding(HyperLogLog::new(14), 0..size));
        let allowed = if size <= 1000 { 0.0 } else { 3.0 * sketch.standard_error() };
        assert!(sketch.count().abs_diff(size) as f64 <= allowed * size as f64, "{sketch:?}");
        assert!(sketch.byte_len() <= (30 + 4 * size).min(12_500), "{sketch:?}");
    }
}

#[test]
fn a_merge_equals_the_sketch_of_the_union() {
    let sketch = |keys| holding(HyperLogLog::new(8), keys);
    let sizes = [0, 1, 30, 48, 49, 2000];
    for (ours, theirs) in sizes.into_iter().flat_map(|ours| sizes.map(|theirs| (ours, theirs))) {
        let start = ours / 2;
        let mut merged = sketch(0..ours);
        merged.merge(&sketch(start..start + theirs)).unwrap();
        assert_eq!(merged, sketch(0..ours.max(start + theirs)));
    }
}

#[test]
fn order_and_repeats_make_no_difference() {
    for size in [48, 500] {
        let twice = (0..size).rev().chain(0..size);
        assert_eq!(holding(HyperLogLog::new(8), twice), holding(HyperLogLog::new(8), 0..size));
    }
}

#[test]
fn survives_damaged_and_forged_files() {
    for size in [0, 10, 500] {
        check_files(&holding(HyperLogLog::new(6), 0..size), |sketch| _ = sketch.count());
    }
}
