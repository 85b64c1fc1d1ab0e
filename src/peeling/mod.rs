//! Xor and binary fuse filters (Graf and Lemire, 2020 and 2022): a key has three cells, which XOR to
//! its fingerprint. A stranger's do so by chance, once in 2^r for cells of r bits.
//!
//! The table is a row of equal segments, and a key's cells lie in three consecutive ones. An xor
//! filter has just three segments. A binary fuse filter has many short ones, and needs fewer cells:
//! its two ends are lightly loaded, so peeling starts there and burns inwards. Only that choice of
//! [`PeelingLayout`](layout::PeelingLayout) tells the two apart.

mod builder;
mod filter;
mod layout;
mod peel;

pub use builder::PeelingBuilder;
pub use filter::{BinaryFuseFilter, PeelingFilter, XorFilter};

use crate::{Kind, sizing::Planner};

pub(crate) const PLANNERS: &[Planner] = &[
    (Kind::Xor, builder::likely_byte_len::<layout::Xor>),
    (Kind::BinaryFuse, builder::likely_byte_len::<layout::BinaryFuse>),
];
