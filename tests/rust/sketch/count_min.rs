use maybeset::{CountMinSketch, MAX_COUNT};

use super::*;

#[test]
fn is_never_under_and_within_its_bound_on_a_zipf_stream() {
    const UNIVERSE: u32 = 50_000;
    for (epsilon, delta, sizes) in [(0.001, 0.01, &SIZES[..]), (0.05, 0.3, &SIZES[..8])] {
        let mut sketch = CountMinSketch::new(epsilon, delta).unwrap();
        let (mut exact, mut stream) = (vec![0; UNIVERSE as usize], zipf(UNIVERSE, 1));
        for &size in sizes {
            for rank in stream.by_ref().take((size - sketch.count()) as usize) {
                sketch.insert(rank).unwrap();
                exact[rank] += 1;
            }
            let loaded = reloaded(&sketch);
            let excess = |(rank, &count)| loaded.frequency(rank).checked_sub(count).expect("under");
            let excesses = exact.iter().enumerate().map(excess);
            let beyond = excesses.filter(|&excess| excess as f64 > epsilon * size as f64).count();
            assert!(beyond as f64 <= delta * f64::from(UNIVERSE), "{beyond} after {size} adds");
        }
    }
}

#[test]
fn counters_saturate() {
    let mut sketch = CountMinSketch::new(0.01, 0.01).unwrap();
    sketch.insert_times("a", u32::MAX.into());
    sketch.insert_times("a", 2);
    assert_eq!(sketch.frequency("a"), (1 << 32) + 1);

    sketch.insert_times("a", u64::MAX);
    sketch.insert("a").unwrap();
    sketch.merge(&sketch.clone()).unwrap();
    let loaded = reloaded(&sketch);
    assert_eq!(
        [loaded.frequency("a"), loaded.count(), loaded.frequency("b")],
        [MAX_COUNT, MAX_COUNT, 0]
    );
}

#[test]
fn a_merge_equals_the_sketch_of_both_streams() {
    let empty = || CountMinSketch::new(0.01, 0.01);
    let mut merged = holding(empty(), 0..3000);
    merged.merge(&holding(empty(), 2000..5000)).unwrap();
    assert_eq!(merged, holding(empty(), (0..3000).chain(2000..5000)));
}

#[test]
fn survives_damaged_and_forged_files() {
    check_files(&holding(CountMinSketch::new(0.3, 0.1), 0..100), |sketch| _ = sketch.frequency(1));
}
