//! The ribbon family.

#[cfg(feature = "module-ribbon")]
pub mod static_builder;
#[cfg(any(feature = "module-ribbon", feature = "module-ribbon-reader"))]
pub mod static_filter;
#[cfg(feature = "module-ribbon-values")]
pub mod values;
