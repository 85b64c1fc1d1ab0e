//! Methods that many classes have. wasm-bindgen exports no generics, so macros write them out.
//!
//! Each takes a tuple struct around the structure that it exports, and needs in scope the traits
//! whose methods it calls.

#![allow(unused_macros, reason = "each module uses those that its classes need")]

/// For a [`Structure`](maybeset::Structure).
macro_rules! export_structure {
    ($class:ident) => {
        export_loading!($class);
        export_saving!($class);
    };
}

macro_rules! export_saving {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(js_name = toBytes, unchecked_return_type = "Uint8Array<ArrayBuffer>")]
            pub fn to_bytes(&self) -> $crate::error::Result<js_sys::Uint8Array> {
                Ok(maybeset::Structure::to_bytes(&self.0)?.as_slice().into())
            }
        }

        #[cfg(not(feature = "small"))]
        #[wasm_bindgen]
        impl $class {
            /// Fills the room at `address` with its file, of `file_len` bytes, from `start` on.
            #[wasm_bindgen(js_name = writePart)]
            pub fn write_part(
                &self,
                address: usize,
                len: usize,
                start: usize,
                file_len: u32,
            ) -> $crate::error::Result<()> {
                let header = maybeset::Structure::header(&self.0);
                // The room stays with JavaScript, so it must not be freed.
                let part = $crate::room::take(address, len).leak();
                Ok(maybeset::raw::encode_part(header, &self.0, file_len, start, part)?)
            }
        }
    };
}

/// For a structure that its module never saves.
macro_rules! export_loading {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(js_name = fromFile)]
            pub fn from_file(address: usize, len: usize) -> $crate::error::Result<Self> {
                Ok(Self(maybeset::Structure::from_vec($crate::room::take(address, len))?))
            }

            pub fn info(&self) -> JsValue {
                $crate::convert::info(&self.0)
            }

            #[wasm_bindgen(js_name = memoryBytes)]
            pub fn memory_bytes(&self) -> f64 {
                maybeset::Structure::memory_bytes(&self.0) as f64
            }
        }
    };
}

/// Exports methods that take nothing and return a number, under the names that follow `as`.
macro_rules! export_numbers {
    ($class:ident: $($method:ident $(as $name:ident)?),+) => {
        #[wasm_bindgen]
        impl $class {
            $(
                $(#[wasm_bindgen(js_name = $name)])?
                pub fn $method(&self) -> f64 {
                    self.0.$method() as f64
                }
            )+
        }
    };
}

/// The constructor of a filter that has a `with_header(capacity, rate, header)`.
macro_rules! export_sized {
    ($class:ident, $filter:ty) => {
        #[wasm_bindgen]
        impl $class {
            pub fn create(
                capacity: f64,
                rate: f64,
                seed: u64,
                metadata: &[u8],
            ) -> $crate::error::Result<Self> {
                use maybeset::raw::header;
                use $crate::error::Citing;
                <$filter>::with_header(capacity as u64, rate, header(seed, metadata)?)
                    .citing(&[capacity])
                    .map(Self)
            }
        }
    };
}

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

/// For a [`Filter`](maybeset::Filter); includes `export_structure`.
macro_rules! export_filter {
    ($class:ident) => {
        export_structure!($class);

        #[wasm_bindgen]
        impl $class {
            pub fn has(&self, len: usize) -> bool {
                $crate::keys::with_key(len, |key| maybeset::Filter::contains(&self.0, key))
            }

            pub fn rate(&self) -> f64 {
                maybeset::Filter::false_positive_rate(&self.0)
            }

            #[wasm_bindgen(js_name = hasBatch)]
            pub fn has_batch(&self, count: usize) {
                $crate::keys::answer_each(count, &self.0);
            }
        }

        #[cfg(not(feature = "small"))]
        #[wasm_bindgen]
        impl $class {
            #[wasm_bindgen(js_name = hasHashBatch)]
            pub fn has_hash_batch(&self, count: usize) {
                $crate::keys::answer_each_hash(count, &self.0);
            }
        }
    };
}

/// The queries of `export_filter`, for whatever has a `contains(key)` but none for a hash.
macro_rules! export_queries {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            pub fn has(&self, len: usize) -> bool {
                $crate::keys::with_key(len, |key| self.0.contains(key))
            }

            #[wasm_bindgen(js_name = hasBatch)]
            pub fn has_batch(&self, count: usize) {
                $crate::keys::answer_each_with(count, |key| self.0.contains(key));
            }
        }
    };
}

/// For whatever has an `insert(key)` that returns a `Result<$outcome>`.
macro_rules! export_insert {
    ($class:ident, $outcome:ty) => {
        #[wasm_bindgen]
        impl $class {
            pub fn add(&mut self, len: usize) -> $crate::error::Result<$outcome> {
                Ok($crate::keys::with_key(len, |key| self.0.insert(key))?)
            }

            #[wasm_bindgen(js_name = addBatch)]
            pub fn add_batch(&mut self, count: usize) -> $crate::error::Result<()> {
                $crate::keys::for_each(count, |key| self.0.insert(key))
            }
        }
    };
}

/// For whatever also has a `clear()`; includes `export_insert`.
macro_rules! export_clearable {
    ($class:ident, $outcome:ty) => {
        export_insert!($class, $outcome);

        #[wasm_bindgen]
        impl $class {
            pub fn clear(&mut self) {
                self.0.clear();
            }
        }
    };
}

/// For a [`Mutable`](maybeset::Mutable) filter.
macro_rules! export_mutable {
    ($class:ident) => {
        export_filter!($class);
        export_clearable!($class, bool);
    };
}

/// For a [`Deletable`](maybeset::Deletable) filter; includes `export_mutable`.
macro_rules! export_deletable {
    ($class:ident) => {
        export_mutable!($class);

        #[wasm_bindgen]
        impl $class {
            pub fn delete(&mut self, len: usize) -> $crate::error::Result<bool> {
                Ok($crate::keys::with_key(len, |key| {
                    maybeset::Deletable::remove(&mut self.0, key)
                })?)
            }
        }
    };
}

/// For a filter that counts the adds of each key; includes `export_deletable`.
macro_rules! export_counting {
    ($class:ident) => {
        export_deletable!($class);

        #[wasm_bindgen]
        impl $class {
            pub fn count(&self, len: usize) -> f64 {
                $crate::keys::with_key(len, |key| self.0.count_of(key)) as f64
            }
        }
    };
}

/// For a [`Mergeable`](maybeset::Mergeable) structure. JavaScript must not pass an object to itself.
macro_rules! export_mergeable {
    ($class:ident) => {
        #[wasm_bindgen]
        impl $class {
            pub fn merge(&mut self, other: &Self) -> $crate::error::Result<()> {
                Ok(maybeset::Mergeable::merge(&mut self.0, &other.0)?)
            }
        }
    };
}

/// For a [`Sketch`](maybeset::Sketch).
macro_rules! export_sketch {
    ($class:ident) => {
        export_structure!($class);
        export_clearable!($class, ());
    };
}

/// For a builder around the Rust builder `$inner`, whose method `$build` makes a `$product`.
macro_rules! export_builder {
    ($class:ident, $inner:ty, $build:ident -> $product:ident) => {
        export_numbers!($class: memory_bytes as memoryBytes);
        export_insert!($class, ());

        #[wasm_bindgen]
        impl $class {
            pub fn create(rate: f64, seed: u64, metadata: &[u8]) -> $crate::error::Result<Self> {
                let header = maybeset::raw::header(seed, metadata)?;
                Ok(Self(<$inner>::with_header(rate, header)?))
            }

            pub fn build(&mut self) -> $crate::error::Result<$product> {
                Ok($product(self.0.$build()?))
            }
        }
    };
}
