//! Fingerprint filters: tables of short hashes, from which a key can be deleted again.
//!
//! A key's hash is cut down to a *fingerprint*, one of a fixed number. Part of it is implied by where
//! it is stored, so a cell holds only the rest. A stranger passes when it has the fingerprint of a
//! member, so the rate is exactly the share of all fingerprints that are held: no filter is unlucky.
//!
//! The three filters differ only in their [table](fingerprint_table::FingerprintTable), which holds a
//! fingerprint once. What it cannot hold goes to the [`Overflow`](overflow::Overflow): further adds of
//! a fingerprint, and the rare one that finds no cell. So repeats never take the room of other keys,
//! and a filter takes its capacity whatever the keys are.

mod bucket_shape;
mod buckets;
mod cuckoo;
mod d_left;
mod filter;
mod fingerprint_table;
mod odds;
mod overflow;
mod quotient;
mod run_shape;
mod runs;

pub use cuckoo::CuckooFilter;
pub use d_left::DLeftCountingFilter;
pub use filter::FingerprintFilter;
pub use quotient::QuotientFilter;

use crate::{Kind, sizing::Planner};

pub(crate) const PLANNERS: &[Planner] = &[
    (Kind::Cuckoo, cuckoo::likely_byte_len),
    (Kind::Quotient, quotient::likely_byte_len),
    (Kind::DLeft, d_left::byte_len),
];
