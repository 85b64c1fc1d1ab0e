//! The quick part of the rate grid, and checks of its judgement. `long.rs` runs the whole grid.

mod bound;
mod grid;
mod subjects;

use grid::{ENOUGH_HITS, Row, STYLES};
use maybeset::{Kind, StaticFilter};
use subjects::{Make, Subject, filters};

const COUNTS: &[u64] = &[1, 2, 10, 200, 20_000];

fn faults(row: &Row, filters: &[(Kind, Make)]) -> Vec<String> {
    row.measure(filters).into_iter().flat_map(|outcome| outcome.faults).collect()
}

#[track_caller]
fn check(row: Row) {
    let faults = faults(&row, &filters(row.rate));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_filter_keeps_high_rates() {
    for rate in [0.5, 0.3, 0.1, 0.01, 1e-3] {
        check(Row::by_cell(rate, COUNTS, STYLES));
    }
}

#[test]
fn every_filter_keeps_low_rates() {
    check(Row::pooled(1e-4, COUNTS, STYLES));
    // Too few queries for a small excess. These find a floor under the rate, as a weak hash makes.
    for rate in [1e-6, 1e-9] {
        check(Row { rate, counts: COUNTS, styles: STYLES, queries: 3_000_000 });
    }
}

#[test]
fn every_filter_keeps_its_rate_with_a_million_keys() {
    check(Row::by_cell(0.01, &[1_000_000], STYLES));
}

#[test]
fn every_planned_kind_is_in_the_grid() {
    for rate in [0.01, 1e-9] {
        for planned in maybeset::plan(1000, rate).unwrap() {
            let is_listed = filters(rate).iter().any(|(kind, _)| *kind == planned.kind);
            // An inverse filter compares whole keys, and has no rate.
            assert!(is_listed || planned.kind == Kind::InverseBloom, "{planned:?}");
        }
    }
}

#[test]
fn the_bound_is_the_poisson_quantile() {
    assert_eq!([0.0, 0.001, 1.0, 250.0, 1e5].map(bound::most_hits), [0, 1, 8, 320, 101_352]);
    assert!(bound::least_excess_caught(ENOUGH_HITS) <= 1.5);
}

/// States one rate, and lets strangers pass at a multiple of it.
struct Leaky {
    members: StaticFilter,
    stated: f64,
    actual: f64,
}

impl Subject for Leaky {
    fn stated_rate(&self) -> f64 {
        self.stated
    }

    fn hits(&self, hashes: &[u64]) -> u64 {
        let leaks = |hash| (hash as f64) < self.actual * u64::MAX as f64;
        hashes.iter().filter(|&&hash| leaks(hash) || self.members.hits(&[hash]) > 0).count() as u64
    }
}

fn leaky<const PERCENT: u8>(keys: &[String], rate: f64) -> maybeset::Result<Box<dyn Subject>> {
    let (members, actual) = (StaticFilter::build(keys, 1e-9)?, rate * f64::from(PERCENT) / 100.0);
    Ok(Box::new(Leaky { members, stated: rate, actual }))
}

#[test]
fn a_filter_at_one_and_a_half_times_its_rate_is_caught_and_one_at_its_rate_is_not() {
    let filters: [(Kind, Make); 2] = [(Kind::Static, leaky::<100>), (Kind::Static, leaky::<150>)];
    for row in [0.5, 0.1, 0.01].map(|rate| Row::by_cell(rate, COUNTS, STYLES)) {
        assert_eq!(faults(&row, &filters[..1]), [""; 0]);
        assert_eq!(faults(&row, &filters[1..]).len() as u64, row.cells() + 1);
    }
    let outcomes = Row::pooled(1e-4, COUNTS, STYLES).measure(&filters);
    assert!(outcomes[0].faults.is_empty());
    assert!(outcomes[1].faults.iter().any(|fault| fault.contains("over all cells")));
}
