//! The filter behind Redis's `BF.*` commands; docs/formats/other-systems.md has the details.
//!
//! It is a chain of Bloom filters, its stages. Keys go into the last until that has taken its
//! capacity, and then into a new one with a larger capacity and half the rate.

mod chunks;
mod header;
mod stage;

use alloc::{borrow::Cow, vec::Vec};

use self::header::{Header, STAGE_BYTES};
use self::stage::{Stage, hashes_of};
use super::envelope::{self, Enclosed};
use crate::error::{Fault, check_option};
use crate::format::{Reader, Writer, check_file_len};
use crate::sizing::check_capacity_and_rate;
use crate::{ErrorKind, Key, Result, memory};

const DEFAULT_EXPANSION: u32 = 2;

/// A filter that answers as `BF.EXISTS` does, and grows as with `BF.ADD`.
///
/// ```
/// use maybeset::RedisBloomFilter;
///
/// let mut filter = RedisBloomFilter::new(100, 0.01, Some(2))?;
/// filter.insert("ada")?;
///
/// assert!(RedisBloomFilter::from_chunks(filter.to_chunks()?)?.contains("ada"));
/// assert!(RedisBloomFilter::from_bytes(&filter.to_bytes()?)?.contains("ada"));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq)]
pub struct RedisBloomFilter {
    /// Has at least one stage.
    header: Header,
    /// The bits of each stage.
    arrays: Vec<Vec<u8>>,
}

impl RedisBloomFilter {
    /// What `BF.RESERVE` makes. No `expansion` is `NONSCALING`.
    pub fn new(capacity: u64, rate: f64, expansion: Option<u32>) -> Result<Self> {
        check_capacity_and_rate(capacity, rate)?;
        check_option(expansion != Some(0), "expansion", "at least 1", 0_u32)?;
        let header = Header {
            is_scaling: expansion.is_some(),
            expansion: expansion.unwrap_or(DEFAULT_EXPANSION),
            stages: Vec::new(),
        };
        let mut filter = Self { header, arrays: Vec::new() };
        filter.push(Stage::new(capacity, if expansion.is_some() { rate / 2.0 } else { rate }))?;
        Ok(filter)
    }

    /// Reads the replies to `BF.SCANDUMP`, each a cursor and its bytes, in any order.
    pub fn from_chunks(chunks: Vec<(u64, Vec<u8>)>) -> Result<Self> {
        chunks::join(chunks).map(|(header, arrays)| Self { header, arrays })
    }

    /// The arguments of each `BF.LOADCHUNK`, in order.
    pub fn to_chunks(&self) -> Result<Vec<(u64, Vec<u8>)>> {
        chunks::split(&self.header, &self.arrays)
    }

    /// Loads what [`to_bytes`](Self::to_bytes) saved, unless it is cut or damaged.
    pub fn from_bytes(file: &[u8]) -> Result<Self> {
        envelope::open(Cow::Borrowed(file))
    }

    /// Like [`from_bytes`](Self::from_bytes), but reuses the file's memory.
    pub fn from_vec(file: Vec<u8>) -> Result<Self> {
        envelope::open(Cow::Owned(file))
    }

    /// Saves the whole dump as one file, with a checksum.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        envelope::seal(self)
    }

    /// The length of its file.
    pub fn byte_len(&self) -> u64 {
        envelope::sealed_len(self)
    }

    /// `false` means that `key` is certainly absent, and `true` that it may be present.
    pub fn contains(&self, key: impl Key) -> bool {
        self.holds(key.with_bytes(hashes_of))
    }

    /// Adds `key`, and says whether it was new. A refusal changes nothing.
    pub fn insert(&mut self, key: impl Key) -> Result<bool> {
        let hashes = key.with_bytes(hashes_of);
        if self.holds(hashes) {
            return Ok(false);
        }
        self.make_room()?;
        let last = self.arrays.len() - 1;
        self.header.stages[last].insert(&mut self.arrays[last], hashes);
        Ok(true)
    }

    /// Removes every key, and every stage but the first.
    pub fn clear(&mut self) {
        self.header.stages.truncate(1);
        self.header.stages[0].count = 0;
        self.arrays.truncate(1);
        self.arrays[0].fill(0);
    }

    /// How many keys were new when they were added.
    pub fn count(&self) -> u64 {
        self.header.count()
    }

    /// How many keys its stages so far were sized for.
    pub fn capacity(&self) -> u64 {
        self.header.stages.iter().map(|stage| stage.capacity).sum()
    }

    /// How many Bloom filters it has grown to.
    pub fn stages(&self) -> usize {
        self.arrays.len()
    }

    /// By what factor each stage's capacity exceeds that of the one before, if it grows at all.
    pub fn expansion(&self) -> Option<u32> {
        Some(self.header.expansion).filter(|&factor| self.header.is_scaling && factor > 0)
    }

    /// The rate that its set bits would give with ideal hashing. The true one may be higher.
    pub fn false_positive_rate(&self) -> f64 {
        self.filled_stages()
            .fold(0.0, |any, (stage, array)| any + (1.0 - any) * stage.rate_of(array))
    }

    fn filled_stages(&self) -> impl DoubleEndedIterator<Item = (&Stage, &Vec<u8>)> {
        self.header.stages.iter().zip(&self.arrays)
    }

    fn holds(&self, hashes: (u64, u64)) -> bool {
        // The later stages have most of the keys.
        self.filled_stages().rev().any(|(stage, array)| stage.contains(array, hashes))
    }

    fn make_room(&mut self) -> Result<()> {
        const FULL: Fault = Fault::new(
            ErrorKind::FilterFull,
            "the filter has taken its {expected} keys and cannot grow; make one with a larger {option} or expansion",
        );
        let last = self.header.stages[self.arrays.len() - 1];
        if last.count < last.capacity {
            return Ok(());
        }
        // After a thousand halvings, a double is 0.
        match self.expansion().filter(|_| last.rate / 2.0 > 0.0) {
            Some(factor) => {
                self.push(Stage::new(last.capacity.saturating_mul(factor.into()), last.rate / 2.0))
            }
            None => Err(FULL.option("capacity").expected(self.capacity()).error()),
        }
    }

    fn push(&mut self, stage: Stage) -> Result<()> {
        check_file_len(self.byte_len() + STAGE_BYTES + stage.bytes)?;
        memory::reserve(&mut self.header.stages, 1)?;
        memory::push(&mut self.arrays, memory::zeroed(stage.bytes as usize)?)?;
        self.header.stages.push(stage);
        Ok(())
    }
}

impl Enclosed for RedisBloomFilter {
    const MAGIC: [u8; 4] = *b"MSRB";
    const WHAT: &'static str = "a saved RedisBloomFilter";

    fn write(&self, body: &mut Writer) {
        self.header.write(body);
        self.arrays.iter().for_each(|array| body.bytes(array));
    }

    fn read(body: &mut Reader) -> Result<Self> {
        let header = Header::read(body)?;
        let arrays = memory::collect(header.stages.iter().map(|stage| body.table(stage.bytes)))?;
        Ok(Self { header, arrays })
    }
}

impl_debug!(RedisBloomFilter: header);
