//! Cutting text into records.

#[cfg(feature = "module-records")]
pub mod formats;
#[cfg(feature = "module-records-lines")]
pub mod lines;
