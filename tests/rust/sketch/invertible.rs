use std::ops::Range;

use maybeset::{Difference, ErrorKind, InvertibleBloomFilter};

use super::*;

fn texts(keys: Range<u64>) -> Vec<Vec<u8>> {
    let mut texts: Vec<_> = keys.map(|key| key.to_string().into_bytes()).collect();
    texts.sort();
    texts
}

fn complete(added: Range<u64>, removed: Range<u64>) -> Difference {
    Difference { added: texts(added), removed: texts(removed), complete: true }
}

/// Decodes `differences` keys, the first half added and the rest removed. Checks what is listed.
fn decodes(capacity: u64, differences: u64, run: u64) -> bool {
    let header = Header::with_seed(random(capacity, run));
    let half = differences / 2;
    let mut table = holding(InvertibleBloomFilter::with_header(capacity, 6, header), 0..half);
    (half..differences).for_each(|key| table.remove(key).unwrap());

    let Difference { added, removed, complete } = table.decode().unwrap();
    let number = |key: &Vec<u8>| str::from_utf8(key).unwrap().parse::<u64>().unwrap();
    for (listed, allowed) in [(&added, 0..half), (&removed, half..differences)] {
        assert!(listed.iter().all(|key| allowed.contains(&number(key))));
        assert!(listed.is_sorted_by(|earlier, later| earlier < later));
    }
    assert_eq!(complete, (added.len() + removed.len()) as u64 == differences);
    complete
}

#[test]
fn decodes_its_capacity_99_times_in_100() {
    let small = (1..=10).chain([15, 20, 30, 50, 70, 85, 100, 150]).map(|capacity| (capacity, 2000));
    for (capacity, runs) in small.chain([(300, 1000), (1000, 500), (10_000, 30), (200_000, 2)]) {
        let failures = (0..runs).filter(|&run| !decodes(capacity, capacity, run)).count() as u64;
        assert!(100 * failures <= runs, "{failures} of {runs} at {capacity}");
    }
}

#[test]
fn beyond_its_capacity_says_so_and_lists_no_wrong_key() {
    for capacity in [1, 5, 100] {
        let successes =
            |differences| (0..100).filter(|&run| decodes(capacity, differences, run)).count();
        assert!(successes(capacity * 3 / 2 + 12) < 100);
        assert_eq!(successes(capacity * 3 + 50), 0);
    }
}

#[test]
fn recovers_the_difference_of_sets_of_up_to_ten_million() {
    let empty = || InvertibleBloomFilter::new(100, 8);
    for size in SIZES {
        let differences = size.min(50);
        let mut ours = holding(empty(), 0..size);
        let theirs = reloaded(&holding(empty(), differences..size + differences));
        assert_eq!((theirs.count(), theirs.byte_len()), (size, empty().unwrap().byte_len()));
        ours.subtract(&theirs).unwrap();
        assert_eq!(ours.decode().unwrap(), complete(0..differences, size..size + differences));
    }
}

#[test]
fn keeps_keys_apart_that_differ_only_in_length() {
    let keys: [&[u8]; 4] = [b"", b"\0", b"\0\0", &[0; 300]];
    let mut table = InvertibleBloomFilter::new(4, 300).unwrap();
    table.insert_all(keys).unwrap();
    assert_eq!(table.insert([0; 301]).unwrap_err().kind(), ErrorKind::TooLarge);
    assert_eq!(table.decode().unwrap().added, keys);
}

#[test]
fn a_repeated_add_never_leads_to_a_wrong_answer() {
    for seed in 0..500 {
        let empty = InvertibleBloomFilter::with_header(5, 4, Header::with_seed(seed));
        let mut table = holding(empty, [0, 0, 1, 1, 1].into_iter());
        table.remove(2).unwrap();
        let Difference { added, removed, complete } = table.decode().unwrap();
        assert!(!complete && added.is_empty() && removed.iter().all(|key| key == b"2"));
    }
}

#[test]
fn survives_damaged_and_forged_files() {
    let table = holding(InvertibleBloomFilter::new(3, 2), 0..3);
    support::check_damage(&table);
    support::check_forgeries(&table, |forged| {
        forged.decode().unwrap();
        _ = (forged.subtract(&table), forged.insert(7), forged.remove(8));
        forged.decode().unwrap();
    });
}

#[test]
fn a_key_that_is_in_only_some_of_its_cells_does_not_loop() {
    let file = holding(InvertibleBloomFilter::new(1, 1), 7..8).to_bytes().unwrap();
    let mut content = file[..file.len() - 8].to_vec();
    // The cells end the body: 16 of 11 bytes. Empty the last row.
    content.iter_mut().rev().take(4 * 11).for_each(|byte| *byte = 0);
    let forged = InvertibleBloomFilter::from_vec(support::sealed(content)).unwrap();
    assert_eq!(forged.cells(), 16);
    assert!(!forged.decode().unwrap().complete);
}
