//! The sketches.

#[cfg(feature = "module-sketch-counts")]
pub mod counts;
#[cfg(feature = "module-sketch-invertible")]
pub mod invertible;
#[cfg(feature = "module-sketch-similarity")]
pub mod similarity;
