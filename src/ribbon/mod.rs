//! Ribbon filters: static sets within about one percent of the smallest possible size.
//!
//! A key's hash gives a start slot, 64 coefficient bits and a fingerprint. Together they are one
//! equation over GF(2): the slots that the coefficients select, from the start on, must XOR to the
//! fingerprint. Building solves all the equations, and the table is the solution. A stranger's
//! equation holds by chance, once in 2^r for slots of r bits.
//!
//! Two refinements remove nearly all the waste:
//!
//! - **Bumping** (BuRR: Dillinger, Hübschle-Schneider, Sanders and Walzer, 2022). A layer gets fewer
//!   slots than keys, so that hardly any stay empty. Where equations collide, the keys that start
//!   under a bucket's threshold move on to the next, much smaller layer.
//! - **Fractional bits.** The first blocks of a layer have r columns and the others r + 1, which
//!   gives the rates between powers of two.
//!
//! With a value XORed into each fingerprint, the same table gives that value back. [`StaticMap`] is
//! that, and [`ExactSet`] stores one such bit for each key that a filter lets through.

mod build;
mod equation;
mod exact_set;
mod layer;
mod map_builder;
mod parity;
mod patch;
mod separator;
mod solver;
mod static_builder;
mod static_filter;
mod static_map;
mod stored;
mod width;

pub use exact_set::ExactSet;
pub use map_builder::StaticMapBuilder;
pub use static_builder::StaticBuilder;
pub use static_filter::StaticFilter;
pub use static_filter::{ADDED_RATE_SHARE, BASE_RATE_SHARE};
pub use static_map::StaticMap;

use crate::{Kind, sizing::Planner};

pub(crate) const PLANNERS: &[Planner] = &[
    (Kind::Static, static_builder::likely_byte_len),
    (Kind::ExactSet, exact_set::least_byte_len),
    (Kind::StaticMap, map_builder::least_byte_len),
];
