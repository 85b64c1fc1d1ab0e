//! `SeenSet`: the four promises, sizes, and files with impossible fields.

use crate::support::model::Random;
use crate::support::{check_forgeries, filled, sealed};
use maybeset::prelude::*;
use maybeset::{ErrorKind, Header, Result, SeenExchange, SeenOptions, SeenSet};

fn sized(capacity: u64, rate: f64) -> Result<SeenSet> {
    SeenSet::new(SeenOptions { capacity, rate, ttl: None })
}

fn with_ttl(ttl: u64) -> SeenSet {
    SeenSet::new(SeenOptions { ttl: Some(ttl), ..SeenOptions::default() }).unwrap()
}

conformance!(conformance, |count: u64, rate| filled(sized(count.max(1), rate), count));

#[test]
fn the_widest_and_narrowest_fingerprints_work() {
    for (capacity, rate, count) in [(u32::MAX.into(), 1e-9, 3000), (1, 0.99, 1), (500, 0.99, 9000)]
    {
        for count in [0, 1, count] {
            let set = filled(sized(capacity, rate), count).unwrap();
            let loaded = SeenSet::from_vec(set.to_bytes().unwrap()).unwrap();
            assert!((0..count).all(|key| set.contains(key) && loaded.contains(key)));
            assert!(count > 0 || set.byte_len() < 100);
        }
    }
}

#[test]
fn fingerprints_that_crowd_together_are_all_kept() {
    let range = 1_000_000_001;
    for start in [0, range / 2, range - 3000] {
        let mut set = SeenSet::new(SeenOptions::default()).unwrap();
        let hashes = || (0..1000).map(|i| start + i * 7 % 1000 * 3);
        assert!(hashes().all(|hash| set.insert_hash(hash).unwrap()));
        let loaded = SeenSet::from_vec(set.to_bytes().unwrap()).unwrap();
        for set in [set, loaded] {
            assert!(hashes().all(|hash| set.contains_hash(hash) && !set.contains_hash(hash + 1)));
        }
    }
}

#[test]
fn a_key_lasts_from_one_ttl_to_a_tenth_more() {
    for ttl in [1, 7, 10, 15, 999, 1000] {
        for added in (0..ttl).chain([1_800_000_000_123]) {
            let mut set = with_ttl(ttl);
            set.set_time(added).unwrap();
            set.insert("a").unwrap();
            set.set_time(added + ttl).unwrap();
            assert!(set.contains("a"), "ttl {ttl}, added at {added}");
            set.set_time(added + (11 * ttl).div_ceil(10)).unwrap();
            assert!(!set.contains("a"), "ttl {ttl}, added at {added}");
        }
    }
}

#[test]
fn expiry_gives_memory_back() {
    let mut set = with_ttl(1000);
    set.set_time(0).unwrap();
    set.insert_all(0..50_000).unwrap();
    (0..1000).for_each(|key| _ = set.remove(key).unwrap());
    assert!(set.memory_bytes() < 20 * 50_000);
    (1..=12).for_each(|period| set.set_time(100 * period).unwrap());
    assert_eq!((set.count(), set.tombstones()), (0, 0));
    assert!(set.memory_bytes() < 1000 && set.byte_len() < 100);
}

#[test]
fn forged_files_survive_every_method() {
    let mut set = with_ttl(1000);
    for key in 0..12 {
        set.set_time(100 * (key / 4)).unwrap();
        set.insert(key).unwrap();
    }
    set.remove(5).unwrap();
    check_forgeries(&set, |forged| {
        _ = forged.merge(&set);
        for key in 0..150 {
            _ = forged.remove(key);
            if forged.insert(key).is_ok() {
                assert!(forged.contains(key));
            }
        }
        forged.set_time(1150).unwrap();
        forged.clear();
        let request = SeenExchange::default().request(forged).unwrap().unwrap();
        _ = set.clone().respond(&request);
        assert_eq!(forged.to_bytes().unwrap().len() as u64, forged.byte_len());
    });
}

const DAY: u64 = 86_400_000;
const YEAR: u64 = 365 * DAY;

/// Each visit loads the set, reads an article and saves it. One in five has a wrong clock.
#[test]
fn wrong_clocks_lose_no_read_and_keep_none_for_long() {
    const TTL: u64 = 30 * DAY;
    for seed in 0..120 {
        let mut random = Random::new(seed);
        let (mut file, mut now) = (with_ttl(TTL).to_bytes().unwrap(), 20_000 * DAY);
        // For each article: when it was read, and when the clock was next right.
        let mut reads: Vec<(u64, Option<u64>)> = Vec::new();
        let mut wrong_in_a_row = 0;
        for article in 0..150 {
            now += random.below([DAY, 10 * DAY, 50 * DAY][seed as usize % 3]);
            // A set believes its first reading, and takes a ttl of right ones to get over that.
            let starts_ahead = seed % 4 == 0;
            let years = match random.below(10) {
                _ if article == 0 => 15 * i64::from(starts_ahead),
                _ if starts_ahead || wrong_in_a_row == 2 => 0,
                0 => 15 + random.below(20) as i64,
                1 => -2 - random.below(20) as i64,
                _ => 0,
            };
            let mut set = SeenSet::from_bytes(&file).unwrap();
            set.set_time(now.strict_add_signed(years * YEAR as i64)).unwrap();
            assert!(set.insert(article).unwrap() && set.contains(article));
            file = set.to_bytes().unwrap();
            reads.push((now, None));
            wrong_in_a_row = if years == 0 { 0 } else { wrong_in_a_row + 1 };
            for (key, (read, corrected)) in reads.iter_mut().enumerate().filter(|_| years == 0) {
                let corrected = *corrected.get_or_insert(now);
                assert!(set.contains(key) || now > *read + TTL, "seed {seed}: {key} is lost");
                assert!(
                    !set.contains(key) || now < corrected + TTL + TTL / 10,
                    "seed {seed}: {key} stays"
                );
            }
        }
    }
}

#[test]
fn a_set_that_was_made_years_ahead_expires_on_time_once_the_clock_is_right() {
    for step in [10, 100, 350] {
        let mut set = with_ttl(1000);
        set.set_time(YEAR).unwrap();
        set.insert("ahead").unwrap();
        for now in (0..5000).step_by(step) {
            set.set_time(now).unwrap();
            set.insert(now).unwrap();
            assert!(set.contains("ahead") == (now < 1100), "{now}");
            for added in
                (0..=now).step_by(step).filter(|added| !(1001..1100).contains(&(now - added)))
            {
                assert_eq!(set.contains(added), now - added <= 1000, "{added} at {now}");
            }
        }
    }
}

#[test]
fn an_erasure_holds_against_clocks_that_are_years_out() {
    let at = |time| {
        let mut set = with_ttl(100 * YEAR);
        set.set_time(time).unwrap();
        set.insert(time).unwrap();
        set
    };
    let (mut eraser, mut ahead) = (at(50 * YEAR), at(70 * YEAR));
    let mut unheard_of = at(50 * YEAR + 1);
    eraser.merge(&ahead).unwrap();
    unheard_of.set_time(90 * YEAR).unwrap();
    unheard_of.insert("in a visit that is ahead").unwrap();
    eraser.set_time(YEAR).unwrap();
    eraser.erase();
    for copy in [&mut ahead, &mut unheard_of] {
        copy.merge(&eraser).unwrap();
        assert!(copy.byte_len() < 100 && copy.count() == 0);
    }
}

/// Checks that `file` is refused for a wrong `part` once it has `bytes` at `offset` of its body.
#[track_caller]
fn assert_refused(file: &[u8], (offset, bytes, part): (usize, &[u8], &str)) {
    let mut content = file[..file.len() - 8].to_vec();
    content[20 + offset..][..bytes.len()].copy_from_slice(bytes);
    let error = SeenSet::from_vec(sealed(content)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::CorruptData);
    assert!(error.to_string().contains(&format!("wrong {part};")), "{offset}: {error}");
}

fn file_of(version: u8, body: &[&[u8]]) -> Vec<u8> {
    sealed([b"MSET\0\0\0\0", &[version, 6][..], &[0; 10], &body.concat()].concat())
}

/// The fingerprints 1, 2, 300 and 1024 below 1025, of which the third has the second version.
const ARRAYS: [u8; 13] = [1, 2, 44, 0, 0b100, 0b1000_1011, 0, 0, 0, 0, 0, 0, 0];

#[test]
fn each_rule_of_the_format_is_checked() {
    let (sizing, clock) =
        ([&[0, 2, 0, 0][..], &0.5_f64.to_le_bytes(), &[0x81, 8]].concat(), [0; 6]);
    let versions = [2, 7, 0, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0];
    let file = file_of(2, &[&[0], &sizing, &clock, &[0, 1, 0x81, 8, 4], &versions, &ARRAYS]);
    let set = SeenSet::from_bytes(&file).unwrap();
    assert_eq!([1, 2, 300, 1024].map(|hash| set.contains_hash(hash)), [true, true, false, true]);
    assert_eq!(set.to_bytes().unwrap(), file);
    for edit in [
        (0, &[3][..], "form"),
        (1, &[0; 4], "capacity"),
        (5, &[0xff; 8], "rate"),
        (13, &[0], "range"),
        (14, &[0], "number"),
        (16, &[1], "clock"),
        (22, &[65], "number of layers"),
        (25, &[0], "count"),
        (26, &[9], "length"),
        (32, &[1], "time"),
        (36, &[0], "order of versions"),
        (41, &[2, 1], "fingerprints"),
        (41, &[2, 2], "fingerprints"),
        (44, &[1], "fingerprints"),
        (45, &[0], "ranks"),
        (46, &[0xff], "fingerprints"),
        (46, &[0], "fingerprints"),
    ] {
        assert_refused(&file, edit);
    }
}

#[test]
fn each_rule_of_version_1_is_checked() {
    let counts = [1, 4, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 2, 0, 0, 0];
    let [added, deleted] = [1, 2].map(|counter| [0, 0, 0, 0, 0, 0, 0, 0, counter, 0, 0, 0]);
    let file = file_of(1, &[&[0, 2, 0, 0], &[0; 16], &counts, &added, &deleted, &ARRAYS]);
    let set = SeenSet::from_bytes(&file).unwrap();
    assert_eq!((set.count(), set.tombstones(), set.options().rate), (3, 1, 0.5));
    for edit in [
        (0, &[0; 4][..], "capacity"),
        (4, &[0xff; 8], "ttl"),
        (12, &[1], "clock"),
        (20, &[0; 8], "range"),
        (28, &[0xff; 4], "count"),
        (32, &[0xff; 4], "length"),
        (44, &[0], "counter"),
        (44, &[2], "order of versions"),
        (48, &[1], "period"),
        (60, &[2, 2], "fingerprints"),
    ] {
        assert_refused(&file, edit);
    }
}

#[test]
fn a_key_that_many_devices_add_counts_once_and_goes_with_one_delete() {
    let mut set = filled(sized(100, 1e-6), 50).unwrap();
    for device in 0..300 {
        set.set_device(device);
        assert!(!set.insert(7).unwrap());
    }
    for mut set in [SeenSet::from_vec(set.to_bytes().unwrap()).unwrap(), set] {
        assert!(set.count() == 50 && set.unseen(0..100).eq(50..100));
        assert!(set.remove(7).unwrap() && !set.contains(7));
        assert_eq!((set.count(), set.tombstones()), (49, 301));
    }
}

#[test]
fn a_small_message_of_too_many_keys_is_refused() {
    // Every one of 2^24 fingerprints, at two bits each.
    let (count, version) = ([0x80, 0x80, 0x80, 8], [1, 7, 0, 2, 0, 0, 0, 0]);
    let request = file_of(2, &[&[1, 0, 0, 1], &count, &count, &version, &vec![0x55; 1 << 22]]);
    let refusal = with_ttl(1).respond(&request).unwrap_err();
    assert_eq!(
        (refusal.kind(), refusal.actual()),
        (ErrorKind::TooLarge, Some(16_777_216_u64.into()))
    );
}

#[test]
fn a_message_cannot_use_up_the_times_that_an_erasure_may_have() {
    let last = [0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 0x80, 1];
    let request = file_of(2, &[&[1, 0], &last, &[0, 0, 0]]);
    let mut set = filled(sized(10, 1e-6), 5).unwrap();
    assert_eq!((set.respond(&request).unwrap_err().kind(), set.count()), (ErrorKind::TooLarge, 5));
}

#[test]
fn only_another_seed_or_too_many_sizes_stop_a_merge() {
    let base = SeenOptions::default();
    let stranger = SeenSet::with_header(base, Header::with_seed(1)).unwrap();
    let mut set = with_ttl(1);
    assert_eq!(set.merge(&stranger).unwrap_err().kind(), ErrorKind::Incompatible);
    for capacity in 1..=64 {
        set.merge(&filled(sized(capacity, 1e-6), 1).unwrap()).unwrap();
    }
    let refusal = set.merge(&filled(sized(65, 1e-6), 1).unwrap()).unwrap_err();
    assert_eq!((refusal.kind(), set.count()), (ErrorKind::TooLarge, 64));
}
