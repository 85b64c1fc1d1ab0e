//! Spark's `BloomFilter.writeTo`; docs/formats/other-systems.md has the details.
//!
//! ```text
//! version i32 | hashes i32 | seed i32, from version 2 | words i32 | words × i64
//! ```

use alloc::vec::Vec;
use core::f64::consts::LN_2;

use super::filter::{ForeignFilter, ForeignFormat, empty_file, textbook_bits, unrecognised};
use super::java::{self, KeyType};
use crate::error::check_limit;
use crate::{Result, memory};

const WHAT: &str = "what Spark's BloomFilter.writeTo writes";
/// Spark has no limit, and takes hundreds when given many bits for few keys. Without one, a damaged
/// field could make each key take seconds.
const MAX_HASHES: u64 = 1 << 16;

/// A filter of Spark's `org.apache.spark.util.sketch`, such as `df.stat.bloomFilter` returns.
///
/// ```
/// use maybeset::{KeyType, SparkBloomFilter, SparkVersion};
///
/// let mut filter = SparkBloomFilter::new(1000, 0.01, KeyType::String, SparkVersion::V2)?;
/// filter.insert("ada")?;
///
/// let copy = SparkBloomFilter::from_bytes(filter.as_bytes(), KeyType::String)?;
/// assert!(copy.contains("ada")?);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type SparkBloomFilter = ForeignFilter<Spark>;

/// The format of a [`SparkBloomFilter`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SparkVersion {
    /// Has 32-bit probes, which reach only the first 2³¹ bits.
    V1 = 1,
    /// Has 64-bit probes and a seed. Older releases of Spark cannot read it.
    V2 = 2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spark {
    version: SparkVersion,
    seed: u32,
    key_type: KeyType,
}

impl SparkBloomFilter {
    /// An empty filter, of the shape that Spark's `BloomFilter.create` chooses.
    pub fn new(capacity: u64, rate: f64, key_type: KeyType, version: SparkVersion) -> Result<Self> {
        let bits = textbook_bits(capacity, rate)?.max(1);
        let hashes = (libm::round(bits as f64 / capacity as f64 * LN_2) as u32).max(1);
        let words = bits.div_ceil(64);
        let seed: &[u8] = if version == SparkVersion::V1 { &[] } else { &[0; 4] };
        let [version, hashes, len] = [version as u32, hashes, words as u32].map(u32::to_be_bytes);
        Self::from_vec(empty_file(&[&version, &hashes, seed, &len], 8 * words, &[])?, key_type)
    }

    /// Reads what `writeTo` wrote. There is no checksum, so only the structure is checked.
    pub fn from_bytes(file: &[u8], key_type: KeyType) -> Result<Self> {
        Self::from_vec(memory::copied(file)?, key_type)
    }

    /// Like [`from_bytes`](Self::from_bytes), without a copy.
    pub fn from_vec(file: Vec<u8>, key_type: KeyType) -> Result<Self> {
        let int = |offset| java::read_int(WHAT, &file, offset);
        let (version, seed, array_offset) = match int(0)? {
            1 => (SparkVersion::V1, 0, 8),
            2 => (SparkVersion::V2, int(8)? as u32, 12),
            later @ 3..=255 => return Err(java::unknown("Spark format version", later)),
            _ => return Err(unrecognised(WHAT, &file)),
        };
        let hashes @ 1.. = int(4)? else { return Err(unrecognised(WHAT, &file)) };
        let array = java::read_array(WHAT, &file, array_offset)?;
        check_limit("the number of hash functions", hashes as u64, MAX_HASHES)?;
        Ok(Self { format: Spark { version, seed, key_type }, file, array, hashes: hashes as u32 })
    }

    /// The format of its file.
    pub fn version(&self) -> SparkVersion {
        self.format.version
    }
}

impl ForeignFormat for Spark {
    const NAME: &'static str = "spark-bloom";

    fn seed(&self) -> u32 {
        self.seed
    }

    fn probes(&self, key: &[u8], bits: u64, hashes: u32) -> Result<impl Iterator<Item = u64>> {
        // Spark widens every integer to a `long`.
        let long = self.key_type.integer(key)?.map(i64::to_le_bytes);
        let bytes = long.as_ref().map_or(key, |long| long);
        let first = murmur3(bytes, self.seed) as i32;
        let step = murmur3(bytes, first as u32) as i32;
        let index = move |i: u32| match self.version {
            SparkVersion::V1 => java::narrow_probe(first, step, i),
            SparkVersion::V2 => java::not_negative(
                i64::from(first) * i64::from(i32::MAX) + i64::from(step) * i64::from(i + 1),
            ),
        };
        Ok((0..hashes).map(move |i| java::position(index(i), bits)))
    }
}

/// Murmur3's 32-bit hash, except that each byte after the last whole block is sign-extended and
/// mixed in as a block of its own. That is why no library can compute it.
fn murmur3(bytes: &[u8], seed: u32) -> u32 {
    let mix = |hash: u32, block: u32| {
        let block = block.wrapping_mul(0xcc9e_2d51).rotate_left(15).wrapping_mul(0x1b87_3593);
        (hash ^ block).rotate_left(13).wrapping_mul(5).wrapping_add(0xe654_6b64)
    };
    let (blocks, tail) = bytes.as_chunks();
    let hash = blocks.iter().fold(seed, |hash, block| mix(hash, u32::from_le_bytes(*block)));
    let hash = tail.iter().fold(hash, |hash, &byte| mix(hash, byte as i8 as u32));
    // The standard hash of nothing is the finalizer alone.
    mur3::murmurhash3_x86_32(&[], hash ^ bytes.len() as u32)
}
