//! The Bloom family, which is too large to download as one module.

#![allow(unused_macros, reason = "the other families' modules have no use for it")]

/// For a filter that has a [`BloomShape`](maybeset::BloomShape); includes `export_sized`.
macro_rules! export_shaped {
    ($class:ident, $filter:ty) => {
        export_sized!($class, $filter);

        #[wasm_bindgen]
        impl $class {
            pub fn capacity(&self) -> Option<f64> {
                self.0.shape().capacity().map(|capacity| capacity as f64)
            }

            pub fn bits(&self) -> f64 {
                self.0.shape().bits() as f64
            }

            pub fn hashes(&self) -> u32 {
                self.0.shape().hashes()
            }
        }
    };
}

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
