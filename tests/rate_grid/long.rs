//! The whole rate grid, in some minutes: `cargo run --release --example rate_grid [-- BILLIONS]`.
//!
//! Each row says what excess it can catch. That is 1.5 times the rate down to 1e-6, or for large
//! filters to 1e-4. At 1e-9 each small filter is asked about BILLIONS of strangers, 0.1 by default,
//! which finds a floor under the rate. To catch 1.5 times the rate there takes 250, and days.

mod bound;
mod grid;
mod subjects;

use std::process::ExitCode;
use std::sync::Mutex;
use std::thread;

use bound::least_excess_caught;
use grid::{Outcome, Row, STYLES};

/// Filters that stay in the cache, and so can be asked the most.
const SMALL: &[u64] = &[1, 10, 100, 1000, 10_000];
const LARGE: &[u64] = &[100_000, 1_000_000];
const LARGE_QUERIES: u64 = 5_000_000;
const RATES: [f64; 8] = [0.5, 0.1, 0.01, 1e-3, 1e-4, 1e-5, 1e-6, 1e-9];

fn main() -> ExitCode {
    let billions = std::env::args().nth(1).map_or(Ok(0.1), |text| text.parse::<f64>());
    let Some(billions) = billions.ok().filter(|billions| (1e-3..=1e6).contains(billions)) else {
        eprintln!("usage: rate_grid [BILLIONS], the queries at 1e-9: from 0.001 to 1e6");
        return ExitCode::from(2);
    };
    let (waiting, faults) = (Mutex::new(rows((billions * 1e9) as u64)), Mutex::new(0));
    let next = || waiting.lock().unwrap().pop();
    let work = || {
        while let Some(row) = next() {
            let outcomes = row.measure(&subjects::filters(row.rate));
            // Held while printing, so that reports do not interleave.
            let mut faults = faults.lock().unwrap();
            *faults += outcomes.iter().map(|outcome| outcome.faults.len()).sum::<usize>();
            report(&row, &outcomes);
        }
    };
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(work)));

    let faults = faults.into_inner().unwrap();
    println!("{faults} faults");
    if faults == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The slowest come last, and are started first.
fn rows(lowest_rate_queries: u64) -> Vec<Row> {
    let small = RATES.map(|rate| match rate {
        1e-4.. => Row::by_cell(rate, SMALL, STYLES),
        1e-6.. => Row::pooled(rate, SMALL, STYLES),
        _ => Row { rate, counts: SMALL, styles: STYLES, queries: lowest_rate_queries },
    });
    // Building large filters is slow, so the styles take turns.
    let large = RATES.into_iter().zip(STYLES.chunks(1).cycle()).map(|(rate, style)| {
        let row = Row::by_cell(rate, LARGE, style);
        Row { queries: row.queries.min(LARGE_QUERIES), ..row }
    });
    large.chain(small).collect()
}

fn report(row: &Row, outcomes: &[Outcome]) {
    let styles = Vec::from_iter(row.styles.iter().map(|style| style.0)).join(", ");
    println!("Rate {:e}; {:?} keys; {styles}; {} queries", row.rate, row.counts, row.queries);
    let expected = row.queries as f64 * row.rate;
    let [in_one, over_all] = [expected / row.cells() as f64, expected].map(least_excess_caught);
    println!("Catches {in_one:.2} times the rate in one cell, and {over_all:.2} over all");
    println!("  {:18}{:>8}{:>16}{:>14}", "kind", "hits", "measured/asked", "stated/asked");
    for Outcome { kind, total, faults } in outcomes {
        let (measured, stated) = (total.hits as f64 / total.asked, total.stated / total.asked);
        println!("  {:18}{:8}{measured:16.3}{stated:14.3}", kind.name(), total.hits);
        faults.iter().for_each(|fault| println!("  FAULT: {fault}"));
    }
    println!();
}
