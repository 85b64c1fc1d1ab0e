//! A quick, seeded run of the targets in fuzz/, and the inputs that once broke them.

#[path = "../../fuzz/seeds.rs"]
mod seeds;
#[path = "../../fuzz/targets.rs"]
mod targets;
#[path = "../../fuzz/watch.rs"]
mod watch;

use std::panic::catch_unwind;

use maybeset::{Header, Kind};
use targets::{CONTAINERS, FOREIGN, IMPORTS, RECORDS, Target, URLS};

/// `seed` with up to three edits, which depend only on `round`.
fn mutated(seed: &[u8], round: u64) -> Vec<u8> {
    let (header, mut draws) = (Header::with_seed(round), 0_u64..);
    let mut below = |n: usize| (header.hash(draws.next().unwrap()) % n as u64) as usize;
    let mut input = seed.to_vec();
    for _ in 0..=below(3) {
        // The fields of a file are near its start.
        let reach = input.len().min([80, usize::MAX][below(2)]);
        let at = below(reach + 1);
        let end = input.len().min(at + (1 << below(4)));
        match below(6) {
            0 => drop(input.drain(at..end)),
            1 => drop(input.splice(at..at, seed[below(seed.len())..].iter().take(4).copied())),
            2 => input[at..end].fill([0, 0xff][below(2)]),
            _ if at == end => {}
            3 => input[at] = seed[below(seed.len())],
            _ => input[at] ^= 1 << below(8),
        }
    }
    input
}

fn fuzz(target: &Target, rounds_per_seed: u64) {
    let (mut round, mut accepted) = (0, 0);
    for (index, seed) in (target.seeds)().iter().enumerate() {
        target.run(seed);
        // A large seed is slow, and mostly payload.
        for _ in 0..rounds_per_seed / (1 + seed.len() as u64 / 200) {
            round += 1;
            let input = mutated(seed, round);
            let outcome = catch_unwind(|| target.run(&input));
            accepted += u64::from(outcome.unwrap_or_else(|_| panic!("seed {index}: {input:?}")));
        }
    }
    assert!(round / 20 < accepted && accepted < round, "{accepted} of {round} were accepted");
}

#[test]
fn containers() {
    assert!((CONTAINERS.seeds)().iter().all(|file| CONTAINERS.run(file)));
    fuzz(&CONTAINERS, 300);
}

#[test]
fn no_patch_takes_a_rate_above_one() {
    let files = (CONTAINERS.seeds)();
    let rate = 1_f64.to_le_bytes();
    let rate_and_flags = [&rate[..], &[3]].concat();
    for (kind, at, fields) in
        [(Kind::Patch, 32, &rate[..]), (Kind::UrlBlocklist, 20, &rate_and_flags)]
    {
        let mut file = files.iter().find(|file| Kind::of(file) == Some(kind)).unwrap().clone();
        file[at..][..fields.len()].copy_from_slice(fields);
        assert!(CONTAINERS.run(&file), "{kind:?}");
    }
}

#[test]
fn foreign_formats() {
    fuzz(&FOREIGN, 1000);
}

#[test]
fn imports() {
    assert!((IMPORTS.seeds)().iter().all(|file| IMPORTS.run(file)));
    fuzz(&IMPORTS, 2000);
}

#[test]
fn urls() {
    fuzz(&URLS, 300);
}

#[test]
fn records() {
    fuzz(&RECORDS, 2000);
}
