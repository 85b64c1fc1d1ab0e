use std::cmp::Reverse;

use maybeset::{MAX_COUNT, TopK};

use super::*;

fn listed(top: &TopK) -> Vec<(usize, u64)> {
    let rank = |key| str::from_utf8(key).unwrap().parse().unwrap();
    top.list().unwrap().into_iter().map(|(key, count)| (rank(key), count)).collect()
}

/// Checks every promise against the `exact` count of each rank.
fn check_bounds(top: &TopK, exact: &[u64]) {
    let (list, total) = (listed(top), exact.iter().sum::<u64>());
    assert_eq!(top.count(), total);
    assert!(top.max_error() as f64 <= top.epsilon() * total as f64);
    assert_eq!(list.len(), exact.iter().filter(|&&count| count > 0).count().min(top.k() as usize));
    assert!(list.is_sorted_by_key(|&(_, count)| Reverse(count)));

    let mut unlisted = exact.to_vec();
    for &(rank, count) in &list {
        assert!((count..=count + top.max_error()).contains(&exact[rank]));
        unlisted[rank] = 0;
    }
    let lowest = list.last().map_or(0, |&(_, count)| count);
    assert!(unlisted.iter().all(|&count| count <= lowest + top.max_error()));
}

/// How many of the listed keys are among the true top `k`.
fn hits(top: &TopK, exact: &[u64]) -> usize {
    let mut counts = exact.to_vec();
    let (_, &mut least, _) = counts.select_nth_unstable(exact.len() - top.k() as usize);
    listed(top).iter().filter(|&&(rank, _)| exact[rank] >= least).count()
}

#[test]
fn keeps_its_bounds_and_finds_the_top_of_a_zipf_stream() {
    let (mut top, mut exact) = (TopK::new(100).unwrap(), vec![0; 1_000_000]);
    let mut stream = zipf(1_000_000, 1);
    for size in SIZES {
        for rank in stream.by_ref().take((size - top.count()) as usize) {
            top.insert(rank).unwrap();
            exact[rank] += 1;
        }
        top = reloaded(&top);
        check_bounds(&top, &exact);
        assert!(size < 1_000_000 || hits(&top, &exact) >= 98);
    }
}

#[test]
fn finds_the_top_of_a_stream_that_was_counted_in_parts() {
    let (mut merged, mut exact) = (TopK::new(100).unwrap(), vec![0; 1_000_000]);
    let mut stream = zipf(1_000_000, 2).inspect(|&rank| exact[rank] += 1);
    for _ in 0..20 {
        let part = stream.by_ref().take(50_000).map(|rank| rank as u64);
        merged.merge(&holding(TopK::new(100), part)).unwrap();
    }
    drop(stream);
    check_bounds(&merged, &exact);
    assert!(hits(&merged, &exact) >= 98);
}

#[test]
fn keeps_its_bounds_through_weighted_adds_merges_and_loads() {
    for seed in 0..30 {
        let empty = || (TopK::with_header(3, Some(0.2), Header::default()).unwrap(), [0; 60]);
        let ((mut top, mut exact), (mut part, mut in_part)) = (empty(), empty());
        for roll in (0..500).map(|step| random(seed, step)) {
            let (rank, times) = ((roll % 60) as usize, (roll >> 8) % (1 + seed * seed));
            let (sketch, counts) =
                if roll >> 63 == 0 { (&mut top, &mut exact) } else { (&mut part, &mut in_part) };
            sketch.insert_times(rank, times).unwrap();
            counts[rank] += times;
            if (roll >> 32) % 20 == 0 {
                top.merge(&part).unwrap();
                exact.iter_mut().zip(in_part).for_each(|(count, more)| *count += more);
                (top, (part, in_part)) = (reloaded(&top), empty());
            }
            check_bounds(&top, &exact);
        }
    }
}

#[test]
fn a_key_that_starts_late_still_reaches_the_top() {
    let mut top = holding(TopK::new(1), 0..100_000);
    for other in 100_000..110_000 {
        top.insert(if other % 20 == 0 { 7 } else { other }).unwrap();
    }
    assert_eq!(listed(&top), [(7, 500)]);
}

#[test]
fn counts_saturate() {
    let mut top = TopK::with_header(1, Some(0.9), Header::default()).unwrap();
    for key in (0..20).chain([0]) {
        top.insert_times(key, u64::MAX).unwrap();
        top.merge(&reloaded(&top)).unwrap();
    }
    assert_eq!((listed(&top), top.count()), (vec![(0, MAX_COUNT)], MAX_COUNT));
}

#[test]
fn survives_damaged_and_forged_files() {
    let top = holding(TopK::with_header(2, Some(0.3), Header::default()), 0..30);
    check_files(&top, |top| _ = top.list().unwrap());
}
