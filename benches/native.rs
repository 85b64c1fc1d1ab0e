//! The crate beside `fastbloom` and `xorf`. `npm run bench -- native` runs this and reports it.
//!
//! Every contender hashes a key with the same XXH64. Prints a name, a tab and a figure on each line.

use std::hint::black_box;
use std::time::Instant;

use maybeset::prelude::*;
use maybeset::{BinaryFuseFilter, BlockedBloomFilter, Header, StaticFilter};
use xorf::{BinaryFuse8, Filter as _};

const KEYS: usize = 1_000_000;
const ROUNDS: usize = 9;

type Contender<'a> = (&'a str, &'a dyn Fn() -> usize);

/// Times each contender in turn, round after round, and prints its median nanoseconds a key.
fn race(contenders: &[Contender]) {
    let mut times = vec![Vec::new(); contenders.len()];
    for _ in 0..ROUNDS {
        for ((_, run), times) in contenders.iter().zip(&mut times) {
            let start = Instant::now();
            black_box(run());
            times.push(start.elapsed());
        }
    }
    for ((name, _), mut times) in contenders.iter().zip(times) {
        times.sort();
        println!("{name}\t{}", times[ROUNDS / 2].as_nanos() as f64 / KEYS as f64);
    }
}

fn hash(key: &str) -> u64 {
    Header::default().hash(key)
}

/// A URL of 60 characters.
fn url(number: usize) -> String {
    let word = hash(&number.to_string());
    format!("https://{word:016x}.example/{number:010}/{:016x}", !word)
}

fn hits<T>(queries: &[T], contains: impl Fn(&T) -> bool) -> usize {
    queries.iter().filter(|query| contains(query)).count()
}

/// Hashes a batch of keys, and then probes with those hashes, as the bindings do.
fn hits_in_batches(queries: &[String], probe: impl Fn(&[u64], &mut [bool])) -> usize {
    const BATCH: usize = 256;
    let (mut hashes, mut answers) = ([0; BATCH], [false; BATCH]);
    let in_batch = |keys: &[String]| {
        hashes.iter_mut().zip(keys).for_each(|(place, key)| *place = hash(key));
        probe(&hashes[..keys.len()], &mut answers[..keys.len()]);
        hits(&answers[..keys.len()], |&answer| answer)
    };
    queries.chunks(BATCH).map(in_batch).sum()
}

fn blocked_bloom(members: &[String], queries: &[String], hashes: &[u64]) {
    let fill = || {
        let mut filter = BlockedBloomFilter::new(KEYS as u64, 0.01).unwrap();
        filter.insert_all(members).unwrap();
        filter
    };
    let fill_peer = || {
        let builder = fastbloom::BloomFilter::with_false_pos(0.01).seed(&0);
        let mut peer = builder.expected_items(KEYS);
        members.iter().for_each(|key| _ = peer.insert_hash(hash(key)));
        peer
    };
    let (filter, peer) = (fill(), fill_peer());
    race(&[
        ("blockedFill", &|| fill().bitset().len()),
        ("fastbloomFill", &|| black_box(fill_peer()).num_bits()),
        ("blockedQuery", &|| hits(queries, |key| filter.contains(key))),
        ("fastbloomQuery", &|| hits(queries, |key| peer.contains_hash(hash(key)))),
        ("blockedProbe", &|| hits(hashes, |&hash| filter.contains_hash(hash))),
        ("fastbloomProbe", &|| hits(hashes, |&hash| peer.contains_hash(hash))),
    ]);
}

fn static_filter(members: &[String], queries: &[String], hashes: &[u64]) {
    let build = || StaticFilter::build(members, 1.0 / 256.0).unwrap();
    let build_peer = || {
        let hashes: Vec<u64> = members.iter().map(|key| hash(key)).collect();
        BinaryFuse8::try_from(hashes).unwrap()
    };
    let build_fuse = || BinaryFuseFilter::build(members, 1.0 / 256.0).unwrap();
    let (filter, fuse, peer) = (build(), build_fuse(), build_peer());
    let probe_peer = |hashes: &[u64], answers: &mut [bool]| {
        answers.iter_mut().zip(hashes).for_each(|(answer, hash)| *answer = peer.contains(hash));
    };
    println!("staticBytes\t{}\nxorfBytes\t{}", filter.byte_len(), peer.len());
    race(&[
        ("staticBuild", &|| build().count() as usize),
        ("fuseBuild", &|| build_fuse().count() as usize),
        ("xorfBuild", &|| build_peer().len()),
        ("staticQuery", &|| hits(queries, |key| filter.contains(key))),
        ("fuseQuery", &|| hits(queries, |key| fuse.contains(key))),
        ("xorfQuery", &|| hits(queries, |key| peer.contains(&hash(key)))),
        ("staticBatch", &|| hits_in_batches(queries, |h, a| filter.contains_hashes(h, a))),
        ("fuseBatch", &|| hits_in_batches(queries, |h, a| fuse.contains_hashes(h, a))),
        ("xorfBatch", &|| hits_in_batches(queries, probe_peer)),
        ("staticProbe", &|| hits(hashes, |&hash| filter.contains_hash(hash))),
        ("xorfProbe", &|| hits(hashes, |hash| peer.contains(hash))),
    ]);
}

fn main() {
    let members: Vec<String> = (0..KEYS).map(url).collect();
    let at_random = |number: usize| url(number + KEYS * (hash(&members[number]) % 2) as usize);
    let queries: Vec<String> = (0..KEYS).map(at_random).collect();
    let hashes: Vec<u64> = queries.iter().map(|key| hash(key)).collect();
    blocked_bloom(&members, &queries, &hashes);
    static_filter(&members, &queries, &hashes);
}
