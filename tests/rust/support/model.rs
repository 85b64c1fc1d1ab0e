//! Random sequences of operations, checked against an exact multiset.

use maybeset::prelude::*;
use maybeset::{ErrorKind, Header, Result};

/// A seeded source of numbers.
pub struct Random {
    seed: Header,
    drawn: u64,
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { seed: Header::with_seed(seed), drawn: 0 }
    }

    pub fn below(&mut self, bound: u64) -> u64 {
        self.drawn += 1;
        self.seed.hash(self.drawn) % bound
    }
}

/// Adds, deletes, merges, saves and loads, on past the point of refusal. Every add counts, no key
/// may be lost, and a refusal must change nothing.
pub fn check_against_model<F: Deletable + Clone>(
    empty: impl Fn(u64) -> F,
    merge: Option<fn(&mut F, &F) -> Result<()>>,
) {
    let mut refusals = 0;
    for (seed, capacity) in (0..).zip([1, 2, 7, 30, 100, 100]) {
        let mut random = Random::new(seed);
        let (mut filter, mut model) = (empty(capacity), Vec::<u64>::new());
        // One run draws from few keys, so that they repeat often.
        let keys = if seed == 5 { 8 } else { 20 * capacity };
        for step in 0..1500 {
            let before = filter.to_bytes().unwrap();
            let is_draining = step / 500 == 1;
            let outcome = match (random.below(20), merge) {
                (0, _) => F::from_bytes(&before).map(|loaded| filter = loaded),
                (1, Some(merge)) => {
                    let mut other = empty(capacity);
                    let drawn = (0..5).map(|_| random.below(keys));
                    let added: Vec<_> = drawn.filter(|key| other.insert(key).is_ok()).collect();
                    merge(&mut filter, &other).map(|()| model.extend(added))
                }
                (2, _) => {
                    let stranger = keys + random.below(1000);
                    if !filter.contains(stranger) {
                        assert!(!filter.remove(stranger).unwrap());
                        assert!(filter.to_bytes().unwrap() == before);
                    }
                    Ok(())
                }
                (roll, _) if !model.is_empty() && roll < if is_draining { 17 } else { 6 } => {
                    let key = model.swap_remove(random.below(model.len() as u64) as usize);
                    filter.remove(key).map(drop)
                }
                _ => {
                    let key = random.below(keys);
                    filter.insert(key).map(|_| model.push(key))
                }
            };
            if let Err(error) = outcome {
                assert_eq!(error.kind(), ErrorKind::FilterFull);
                assert!(filter.to_bytes().unwrap() == before, "a refusal changed the filter");
                refusals += 1;
            }
            assert!(model.iter().all(|key| filter.contains(key)), "seed {seed}, step {step}");
        }
    }
    assert!(refusals > 0, "no sequence reached the point of refusal");
}
