//! The classes that the npm package wraps. They translate, and leave filters and their formats to the
//! crate `maybeset`.
//!
//! Each `module-*` feature chooses the classes of one WebAssembly module.
//!
//! Errors leave as `Err` values, which the generated glue throws once WebAssembly has returned. An
//! exception thrown through its frames would leak their stack.

#![no_std]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[macro_use]
mod macros;

#[cfg(target_arch = "wasm32")]
pub mod convert;
#[cfg(target_arch = "wasm32")]
pub mod error;
#[cfg(target_arch = "wasm32")]
pub mod keys;
#[cfg(target_arch = "wasm32")]
pub mod room;
#[cfg(target_arch = "wasm32")]
mod runtime;

/// URLs arrive through the key buffer, as the platform's parser wrote them. There are two modules, so
/// that a client downloads nothing that builds.
pub mod blocklist {
    #[cfg(feature = "module-blocklist")]
    pub mod builder;
    #[cfg(any(feature = "module-blocklist", feature = "module-blocklist-reader"))]
    pub mod list;
    #[cfg(feature = "module-blocklist-reader")]
    pub mod reader;
}
/// The Bloom family is too large to download as one module.
pub mod bloom {
    #[cfg(feature = "module-bloom-blocked")]
    pub mod blocked;
    #[cfg(feature = "module-bloom")]
    pub mod classic;
    #[cfg(feature = "module-bloom-counting")]
    pub mod counting;
    #[cfg(feature = "module-bloom-shared")]
    pub mod shared;
    #[cfg(feature = "module-bloom-stream")]
    pub mod stream;
    #[cfg(feature = "module-bloom-variants")]
    pub mod variants;
}
pub mod fingerprint {
    #[cfg(feature = "module-fingerprint-buckets")]
    pub mod buckets;
    #[cfg(feature = "module-fingerprint-quotient")]
    pub mod quotient;
}
#[cfg(feature = "module-foreign")]
pub mod foreign;
#[cfg(feature = "module-foreign-imports")]
pub mod foreign_imports;
#[cfg(feature = "module-peeling")]
pub mod peeling;
#[cfg(feature = "module-plan")]
pub mod plan;
#[cfg(feature = "module-published")]
pub mod published;
#[cfg(feature = "lines")]
pub mod records;
pub mod ribbon {
    #[cfg(feature = "module-ribbon")]
    pub mod static_builder;
    #[cfg(any(feature = "module-ribbon", feature = "module-ribbon-reader"))]
    pub mod static_filter;
    #[cfg(feature = "module-ribbon-values")]
    pub mod values;
}
#[cfg(feature = "module-seen")]
pub mod seen;
#[cfg(feature = "module-shards")]
pub mod shards;
pub mod sketch {
    #[cfg(feature = "module-sketch-counts")]
    pub mod counts;
    #[cfg(feature = "module-sketch-invertible")]
    pub mod invertible;
    #[cfg(feature = "module-sketch-similarity")]
    pub mod similarity;
}
