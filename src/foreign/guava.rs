//! Guava's `BloomFilter.writeTo`; docs/formats/other-systems.md has the details.
//!
//! ```text
//! strategy u8 | hashes u8 | words i32 | words × i64
//! ```

use alloc::vec::Vec;
use core::f64::consts::LN_2;

use mur3::murmurhash3_x64_128;

use super::filter::{ForeignFilter, ForeignFormat, empty_file, textbook_bits, unrecognised};
use super::java::{self, KeyType};
use crate::{Result, memory};

const WHAT: &str = "what Guava's BloomFilter.writeTo writes";
const MURMUR128_MITZ_32: u8 = 0;
const MURMUR128_MITZ_64: u8 = 1;

/// A filter of Guava's, made with the standard funnel for its [`KeyType`].
///
/// ```
/// use maybeset::{GuavaBloomFilter, KeyType};
///
/// let mut filter = GuavaBloomFilter::new(1000, 0.01, KeyType::Long)?;
/// filter.insert(42)?;
///
/// let copy = GuavaBloomFilter::from_bytes(filter.as_bytes(), KeyType::Long)?;
/// assert!(copy.contains("42")?);
/// assert!(copy.contains("forty-two").is_err());
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type GuavaBloomFilter = ForeignFilter<Guava>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guava {
    strategy: u8,
    key_type: KeyType,
}

impl GuavaBloomFilter {
    /// An empty filter, of the shape that Guava's `BloomFilter.create` chooses.
    pub fn new(capacity: u64, rate: f64, key_type: KeyType) -> Result<Self> {
        let words = textbook_bits(capacity, rate)?.div_ceil(64).max(1);
        let hashes = (libm::round(-libm::log(rate) / LN_2) as u8).max(1);
        let fields: [&[u8]; 2] = [&[MURMUR128_MITZ_64, hashes], &(words as u32).to_be_bytes()];
        Self::from_vec(empty_file(&fields, 8 * words, &[])?, key_type)
    }

    /// Reads what `writeTo` wrote. There is no checksum, so only the structure is checked.
    pub fn from_bytes(file: &[u8], key_type: KeyType) -> Result<Self> {
        Self::from_vec(memory::copied(file)?, key_type)
    }

    /// Like [`from_bytes`](Self::from_bytes), without a copy.
    pub fn from_vec(file: Vec<u8>, key_type: KeyType) -> Result<Self> {
        let [strategy, hashes @ 1..=u8::MAX, ..] = file[..] else {
            return Err(unrecognised(WHAT, &file));
        };
        match (strategy, java::read_array(WHAT, &file, 2)) {
            (MURMUR128_MITZ_32 | MURMUR128_MITZ_64, array) => {
                let format = Guava { strategy, key_type };
                Ok(Self { format, array: array?, file, hashes: hashes.into() })
            }
            (_, Ok(_)) => Err(java::unknown("Guava strategy", strategy.into())),
            (_, Err(_)) => Err(unrecognised(WHAT, &file)),
        }
    }
}

impl ForeignFormat for Guava {
    const NAME: &'static str = "guava-bloom";

    fn seed(&self) -> u32 {
        0
    }

    fn probes(&self, key: &[u8], bits: u64, hashes: u32) -> Result<impl Iterator<Item = u64>> {
        let (low, high) = match self.key_type.integer(key)? {
            Some(int) if self.key_type == KeyType::Int => {
                murmurhash3_x64_128(&(int as i32).to_le_bytes(), 0)
            }
            Some(long) => murmurhash3_x64_128(&long.to_le_bytes(), 0),
            None => murmurhash3_x64_128(key, 0),
        };
        let index = move |i: u32| match self.strategy {
            MURMUR128_MITZ_32 => java::narrow_probe(low as i32, (low >> 32) as i32, i),
            _ => low.wrapping_add(high.wrapping_mul(i.into())) & i64::MAX as u64,
        };
        Ok((0..hashes).map(move |i| java::position(index(i), bits)))
    }
}
