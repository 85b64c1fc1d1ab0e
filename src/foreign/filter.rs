//! What the three formats share: the bit array within the file, and its textbook size.

use alloc::vec::Vec;
use core::f64::consts::LN_2;
use core::{fmt, ops::Range};

use crate::bits::{self, count_ones};
use crate::bloom::odds;
use crate::error::{Fault, check};
use crate::format::check_file_len;
use crate::sizing::check_capacity_and_rate;
use crate::{Error, ErrorKind, Key, Result, Value, memory};

/// How one system turns a key into bits.
pub trait ForeignFormat {
    /// What `info().kind` is in JavaScript.
    const NAME: &'static str;

    /// The seed of its hash.
    fn seed(&self) -> u32;

    /// The first `hashes` positions for `key` in an array of `bits`, where position `i` is bit
    /// `i % 8` of byte `i / 8`.
    fn probes(&self, key: &[u8], bits: u64, hashes: u32) -> Result<impl Iterator<Item = u64>>;
}

/// A Bloom filter in another system's format: a [`GuavaBloomFilter`](crate::GuavaBloomFilter), a
/// [`SparkBloomFilter`](crate::SparkBloomFilter) or a
/// [`BitcoinBloomFilter`](crate::BitcoinBloomFilter). Like the original, it is never full.
#[derive(Clone, PartialEq, Eq)]
pub struct ForeignFilter<F> {
    pub(super) format: F,
    pub(super) file: Vec<u8>,
    /// Where in `file` the bits are. Empty only if `hashes` is 0.
    pub(super) array: Range<usize>,
    pub(super) hashes: u32,
}

impl<F: ForeignFormat> ForeignFilter<F> {
    /// `false` means that `key` is certainly absent, and `true` that it may be present. Fails only
    /// for a key that is not of the filter's [`KeyType`](crate::KeyType).
    pub fn contains(&self, key: impl Key) -> Result<bool> {
        let array = self.array();
        key.with_bytes(|key| {
            let mut probes = self.format.probes(key, self.bits(), self.hashes)?;
            Ok(probes.all(|bit| bits::is_set(array, bit)))
        })
    }

    /// Adds `key`, and says whether it was new. A refusal changes nothing.
    pub fn insert(&mut self, key: impl Key) -> Result<bool> {
        let bits = self.bits();
        let array = &mut self.file[self.array.clone()];
        key.with_bytes(|key| {
            let probes = self.format.probes(key, bits, self.hashes)?;
            Ok(probes.fold(false, |is_new, bit| is_new | bits::set(array, bit)))
        })
    }

    /// Removes every key.
    pub fn clear(&mut self) {
        self.file[self.array.clone()].fill(0);
    }

    /// The file, as the other system writes and reads it.
    pub fn as_bytes(&self) -> &[u8] {
        &self.file
    }

    /// The name of its format, such as `"guava-bloom"`.
    pub fn name(&self) -> &'static str {
        F::NAME
    }

    /// The seed of its hash, which Bitcoin calls the tweak.
    pub fn seed(&self) -> u32 {
        self.format.seed()
    }

    /// The length of the bit array.
    pub fn bits(&self) -> u64 {
        8 * self.array.len() as u64
    }

    /// How many bits a key sets.
    pub fn hashes(&self) -> u32 {
        self.hashes
    }

    /// An estimate of how many keys it holds.
    pub fn count(&self) -> u64 {
        match self.hashes {
            0 => 0,
            hashes => odds::likely_keys(count_ones(self.array()), self.bits(), hashes, 1),
        }
    }

    /// The rate that its set bits would give with ideal hashing. The true one may be higher.
    pub fn false_positive_rate(&self) -> f64 {
        odds::rate(count_ones(self.array()), self.bits().max(1), self.hashes)
    }

    fn array(&self) -> &[u8] {
        &self.file[self.array.clone()]
    }
}

impl<F: ForeignFormat> fmt::Debug for ForeignFilter<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct(F::NAME);
        fields.field("bits", &self.bits()).field("hashes", &self.hashes).finish_non_exhaustive()
    }
}

/// The number of bits that all three systems choose, before they round it to bytes or words.
pub fn textbook_bits(capacity: u64, rate: f64) -> Result<u64> {
    check_capacity_and_rate(capacity, rate)?;
    Ok((-(capacity as f64) * libm::log(rate) / (LN_2 * LN_2)) as u64)
}

/// A file of `before`, then `array_bytes` zeros, then `after`.
pub fn empty_file(before: &[&[u8]], array_bytes: u64, after: &[&[u8]]) -> Result<Vec<u8>> {
    let (before, after) = (before.concat(), after.concat());
    let len = (before.len() + after.len()) as u64 + array_bytes;
    check_file_len(len)?;
    let mut file = memory::zeroed(len as usize)?;
    file[..before.len()].copy_from_slice(&before);
    file[len as usize - after.len()..].copy_from_slice(&after);
    Ok(file)
}

/// The refusal of a `file` whose fields are not those of `what`.
pub fn unrecognised(what: &'static str, file: &[u8]) -> Error {
    const OTHER: Fault = Fault::new(
        ErrorKind::CorruptData,
        "these {actual} are not {subject}; check where they came from",
    );
    OTHER.subject(what).actual(Value::Bytes(file.len() as u64)).error()
}

/// Fails unless `file` has the length that its fields call for.
pub fn check_len(what: &'static str, file: &[u8], expected: u64) -> Result<()> {
    const CUT: Fault = Fault::new(
        ErrorKind::CorruptData,
        "read {actual} of a file that should have {expected}: it is cut, damaged or not {subject}",
    );
    let actual = file.len() as u64;
    check(actual == expected, &CUT.subject(what), Value::Bytes(expected), Value::Bytes(actual))
}
