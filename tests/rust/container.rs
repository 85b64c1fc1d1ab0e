//! The container around every structure.

use crate::support;
use maybeset::prelude::*;
use maybeset::{BloomFilter, Error, ErrorKind, Kind, StaticFilter};

fn refusal_after(edit: impl Fn(&mut Vec<u8>)) -> Error {
    let mut file = BloomFilter::new(10, 0.01).unwrap().to_bytes().unwrap();
    file.truncate(file.len() - 8);
    edit(&mut file);
    BloomFilter::from_vec(support::sealed(file)).unwrap_err()
}

#[test]
fn a_later_version_or_kind_asks_for_an_upgrade() {
    for offset in [8, 9] {
        let error = refusal_after(|file| file[offset] = 200);
        assert_eq!(
            (error.kind(), error.actual()),
            (ErrorKind::UnsupportedVersion, Some(200_u64.into()))
        );
    }
}

#[test]
fn a_huge_declared_length_is_damage_and_not_an_allocation() {
    for bits in [1_u64 << 32, 1 << 40, u64::MAX] {
        let error = refusal_after(|file| file[20..28].copy_from_slice(&bits.to_le_bytes()));
        assert_eq!(error.kind(), ErrorKind::CorruptData);
    }
}

#[test]
fn bytes_after_the_body_are_refused() {
    assert_eq!(refusal_after(|file| file.push(0)).kind(), ErrorKind::CorruptData);
}

#[test]
fn another_kind_is_named() {
    let file = BloomFilter::new(10, 0.01).unwrap().to_bytes().unwrap();
    assert_eq!(Kind::of(&file), Some(Kind::Bloom));
    let error = StaticFilter::from_bytes(&file).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::WrongKind);
    assert!(error.to_string().contains("\"bloom\""));
}

#[test]
fn files_pass_through_std_io() {
    let filter = StaticFilter::build(["a"], 0.01).unwrap();
    let mut file = Vec::new();
    filter.write_to(&mut file).unwrap();
    assert_eq!(StaticFilter::read_from(&file[..]).unwrap(), filter);
    let error = StaticFilter::read_from(&file[1..]).unwrap_err();
    assert_eq!(error.kind(), std::io::ErrorKind::InvalidData);
}
