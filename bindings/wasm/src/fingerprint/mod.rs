//! The fingerprint family.

#![allow(unused_macros, reason = "the other families' modules have no use for it")]

/// For a filter that counts the adds of each key; includes `export_deletable`.
macro_rules! export_fingerprint {
    ($class:ident) => {
        export_deletable!($class);
        export_numbers!($class: capacity);

        #[wasm_bindgen]
        impl $class {
            pub fn count(&self, len: usize) -> f64 {
                $crate::keys::with_key(len, |key| self.0.count_of(key)) as f64
            }
        }
    };
}

#[cfg(feature = "module-fingerprint-buckets")]
pub mod buckets;
#[cfg(feature = "module-fingerprint-quotient")]
pub mod quotient;
