//! Standard traits that many types implement alike.

/// Implements `HasHeader` for a type with a `header` field, and `Debug` with `summarize`. Any
/// generic parameters follow the type.
macro_rules! impl_header_and_debug {
    ($type:ty $(, $($generics:tt)+)?) => {
        impl<$($($generics)+)?> $crate::structure::HasHeader for $type {
            #[inline(always)]
            fn header_field(&self) -> &$crate::Header {
                &self.header
            }
        }

        impl<$($($generics)+)?> core::fmt::Debug for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                $crate::structure::summarize(self, f)
            }
        }
    };
}

/// Implements `Debug` with only these fields, for a type whose others may hold a gigabyte of keys.
macro_rules! impl_debug {
    ($type:ident $(<const $number:ident>)?: $($field:ident),+) => {
        impl $(<const $number: u64>)? core::fmt::Debug for $type $(<$number>)? {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_struct(stringify!($type))
                    $(.field(stringify!($field), &self.$field))+
                    .finish_non_exhaustive()
            }
        }
    };
}

/// Implements `Extend` for a type that is never full. Others have only `insert_all`, since `extend`
/// cannot report a key that was refused.
macro_rules! impl_extend {
    ($type:ty) => {
        /// It is never full. Like a `Vec`, it panics only if it must grow and cannot: for lack of
        /// memory, or past [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES). `insert` returns that error.
        impl<K: $crate::Key> Extend<K> for $type {
            fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
                for key in keys {
                    self.insert(key).expect("no room to grow");
                }
            }
        }
    };
}
