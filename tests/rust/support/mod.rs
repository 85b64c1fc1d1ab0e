//! The conformance suite, as Rust sees it. A filter joins with one `conformance!` line, and has its
//! rate measured with one in `tests/rate_grid/subjects.rs`.

pub mod bloom;
#[allow(dead_code, reason = "the rate grid uses the rest")]
#[path = "../../rate_grid/bound.rs"]
mod bound;
pub mod model;

use maybeset::prelude::*;
use maybeset::{ErrorKind, Header};

/// Makes a filter of the keys `0..count`, sized for them, at a rate.
pub type Make<F> = fn(count: u64, rate: f64) -> maybeset::Result<F>;

/// Declares a module of tests that hold a filter to the four promises.
macro_rules! conformance {
    ($name:ident, $make:expr) => {
        mod $name {
            use super::*;

            #[test]
            fn has_no_false_negatives() {
                $crate::support::check_no_false_negatives($make);
            }

            #[test]
            fn states_at_most_its_rate() {
                $crate::support::check_stated_rate($make);
            }

            #[test]
            fn rejects_damage() {
                $crate::support::check_damage(&($make)(40, 0.01).unwrap());
            }

            #[test]
            fn survives_forged_files() {
                $crate::support::check_forgeries(&($make)(300, 0.01).unwrap(), |filter| {
                    (0..64).for_each(|key| _ = filter.contains(key));
                    assert!(filter.false_positive_rate() >= 0.0);
                });
            }
        }
    };
}

/// Adds the keys `0..count`.
pub fn filled<F: Mutable>(empty: maybeset::Result<F>, count: u64) -> maybeset::Result<F> {
    let mut filter = empty?;
    filter.insert_all(0..count).map(|()| filter)
}

pub fn check_no_false_negatives<F: Filter>(make: Make<F>) {
    for count in (0..300).chain([1000, 4097, 11_500, 50_000]) {
        let filter = make(count, 0.01).unwrap();
        let bytes = filter.to_bytes().unwrap();
        assert_eq!(bytes.len() as u64, filter.byte_len());
        let loaded = F::from_vec(bytes.clone()).unwrap();
        assert_eq!(loaded.to_bytes().unwrap(), bytes);
        assert!((0..count).all(|key| filter.contains(key) && loaded.contains(key)), "{count} keys");
    }
}

pub fn check_stated_rate<F: Filter>(make: Make<F>) {
    for count in [1, 10, 200, 20_000] {
        for rate in [0.5, 0.3, 0.01, 1e-3, 1e-6] {
            let stated = make(count, rate).unwrap().false_positive_rate();
            assert!(stated <= rate, "{count} keys at {rate}");
        }
    }
}

/// Allows for sampling error.
#[track_caller]
pub fn assert_at_most(hits: usize, queries: u64, rate: f64) {
    let most = bound::most_hits(queries as f64 * rate);
    assert!(hits as u64 <= most, "{hits} of {queries} at {rate}");
}

/// Every cut and every flipped bit is refused.
pub fn check_damage<S: Structure>(structure: &S) {
    let file = structure.to_bytes().unwrap();
    let refusal = |file: &[u8]| S::from_bytes(file).err().map(|error| error.kind());
    for len in 0..file.len() {
        assert_eq!(refusal(&file[..len]), Some(ErrorKind::CorruptData), "cut to {len}");
    }
    for bit in 0..8 * file.len() {
        let mut flipped = file.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(refusal(&flipped), Some(ErrorKind::CorruptData), "bit {bit}");
    }
}

/// Files with a right checksum and wrong fields are refused, or else work without a panic.
pub fn check_forgeries<S: Structure>(structure: &S, exercise: impl Fn(&mut S)) {
    let file = structure.to_bytes().unwrap();
    let content = &file[..file.len() - 8];
    let cuts = (8..content.len().min(200)).map(|len| content[..len].to_vec());
    let edits = (8..content.len().min(200)).flat_map(|at| {
        let patterns = [&[0][..], &[1], &[0x40], &[0xff], &[0; 4], &[0xff; 4], &[0xff; 8]];
        patterns.map(|pattern| {
            let mut edited = content.to_vec();
            edited[at..].iter_mut().zip(pattern).for_each(|(byte, new)| *byte = *new);
            edited
        })
    });
    let mut refused = 0;
    for forged in cuts.chain(edits).map(sealed) {
        match S::from_vec(forged) {
            Ok(mut loaded) => {
                exercise(&mut loaded);
                loaded.count();
                S::from_vec(loaded.to_bytes().unwrap()).unwrap();
            }
            Err(_) => refused += 1,
        }
    }
    assert!(refused > 0);
}

/// Gives `content` its right length and checksum.
pub fn sealed(mut content: Vec<u8>) -> Vec<u8> {
    let len = content.len() as u32 + 8;
    content[4..8].copy_from_slice(&len.to_le_bytes());
    let checksum = Header::default().hash(&content);
    content.extend(checksum.to_le_bytes());
    content
}
