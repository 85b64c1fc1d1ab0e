//! A set that grows, merges, deletes and expires: fingerprints, each with a version.
//!
//! Versions are ordered by the period of the add, then by a counter that is odd while the key is
//! present. Three rules give every law of [`SeenSet`]:
//!
//! - An add or a delete only raises a version, whatever the clock says. So a change outranks all
//!   that its copy had seen.
//! - A merge keeps the higher version. So it is commutative, associative and idempotent.
//! - Expiry drops the versions below a period, which is a cut across the same order. So it commutes
//!   with merging, and a tombstone goes exactly when the adds that it outranks do.
//!
//! Fingerprints stay in memory as they are in the file, packed, with a small table of recent changes
//! beside them. Loading checks the bytes, but does not unpack them.

mod clock;
mod elias_fano;
mod join;
mod layout;
mod options;
mod recent;
mod set;
mod tally;
mod version;
mod version_map;

pub use options::SeenOptions;
pub use set::SeenSet;
