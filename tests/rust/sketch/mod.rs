//! The sketches, against exact answers.

mod count_min;
mod hyperloglog;
mod invertible;
mod lsh;
mod minhash;
mod top_k;

use crate::support;
use maybeset::Header;
use maybeset::prelude::*;

/// From empty to ten million keys.
const SIZES: [u64; 10] = [0, 1, 2, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

/// The `step`-th of a reproducible series of numbers.
fn random(seed: u64, step: u64) -> u64 {
    Header::with_seed(seed).hash(step.to_le_bytes())
}

/// An endless stream of ranks below `universe`, where rank r comes in proportion to (r + 1)^-1.1.
fn zipf(universe: u32, seed: u64) -> impl Iterator<Item = usize> {
    let mut total = 0.0;
    let mut add_rank = |rank| {
        total += f64::from(rank).powf(-1.1);
        total
    };
    let cumulative: Vec<f64> = (1..=universe).map(&mut add_rank).collect();
    (0..).map(move |step| {
        let point = random(seed, step) as f64 / u64::MAX as f64 * total;
        cumulative.partition_point(|&sum| sum < point)
    })
}

fn holding<S: Sketch>(empty: maybeset::Result<S>, keys: impl Iterator<Item = u64>) -> S {
    let mut sketch = empty.unwrap();
    sketch.insert_all(keys).unwrap();
    sketch
}

fn reloaded<S: Structure>(structure: &S) -> S {
    let file = structure.to_bytes().unwrap();
    assert_eq!(file.len() as u64, structure.byte_len());
    let loaded = S::from_vec(file.clone()).unwrap();
    assert!(loaded.to_bytes().unwrap() == file);
    loaded
}

/// Damage is refused, and whatever forgery loads can be used, added to and merged.
fn check_files<S: Sketch + Mergeable + Clone>(sketch: &S, query: impl Fn(&S)) {
    support::check_damage(sketch);
    support::check_forgeries(sketch, |forged| {
        query(forged);
        forged.merge(&forged.clone()).unwrap();
        _ = forged.merge(sketch);
        forged.insert_all(0..50).unwrap();
        query(forged);
    });
}

/// The mean of `errors`, and their root mean square.
fn bias_and_spread(errors: &[f64]) -> (f64, f64) {
    let mean = |sum: f64| sum / errors.len() as f64;
    (mean(errors.iter().sum()), mean(errors.iter().map(|error| error * error).sum()).sqrt())
}
