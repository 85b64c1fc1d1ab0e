//! How many false positives are too many.
//!
//! Strangers pass independently, so their number is binomial. It is taken to be Poisson, whose tails
//! are wider: both a false alarm and a miss are rarer than is reckoned here.

use libm::lgamma;

/// How often a filter at exactly its rate may be blamed.
const FALSE_ALARM: f64 = 1e-5;
/// How often a filter must be blamed, for its excess to count as caught.
const POWER: f64 = 0.99;

/// The most hits that chance explains, where `expected` are.
pub fn most_hits(expected: f64) -> u64 {
    (expected as u64..).find(|&hits| chance_of_more(hits, expected) <= FALSE_ALARM).unwrap()
}

/// The least multiple of `expected`, to a hundredth, that [`most_hits`] catches.
pub fn least_excess_caught(expected: f64) -> f64 {
    let most = most_hits(expected);
    let mut multiples = std::iter::successors(Some(1.0), |multiple| Some(multiple * 1.01));
    multiples.find(|multiple| chance_of_more(most, multiple * expected) >= POWER).unwrap()
}

fn chance_of_more(hits: u64, mean: f64) -> f64 {
    let chance_of = |n: f64| (n * mean.ln() - mean - lgamma(n + 1.0)).exp();
    let negligible = (mean + 10.0 * mean.sqrt()) as u64 + 20;
    (hits + 1..negligible).map(|n| chance_of(n as f64)).sum()
}
