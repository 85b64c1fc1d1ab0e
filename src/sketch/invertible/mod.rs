//! Finding the keys by which two sets differ.
//!
//! A key is XORed into four cells, and a check of it is added to their sums. Subtracting one table
//! from another cancels the keys that both hold, however many. A cell left with one key shows it, and
//! the sign of its sum says whose it is; taking that key out leaves further cells with one.

mod key_sums;

pub use self::key_sums::Difference;
use self::key_sums::{KeySums, ROWS, Sign};
use super::Sketch;
use crate::error::{Fault, check_option, check_same, check_same_option};
use crate::format::{Body, Reader, Writer};
use crate::sizing::{check_capacity, file_bytes};
use crate::{ErrorKind, Header, Key, Kind, Result, Structure, Value};

/// The length of the fields before the cells.
const LAYOUT_BYTES: u64 = 18;

const LONG_KEY: Fault = Fault::new(
    ErrorKind::TooLarge,
    "the key has {actual}, and {option} is {expected}; raise that on both sides, or add a digest of the key",
);

/// Lists the keys by which two sets differ, from a file that is sized by the difference.
///
/// Add each key once: adds are counted, so a second one is a difference too.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::InvertibleBloomFilter;
///
/// let mut ours = InvertibleBloomFilter::new(10, 16)?;
/// let mut theirs = ours.clone();
/// ours.insert_all(1..=1000)?;
/// theirs.insert_all(0..1000)?;
///
/// ours.subtract(&theirs)?;
/// let difference = ours.decode()?;
/// assert!(difference.complete);
/// assert_eq!(difference.added, [b"1000"]);
/// assert_eq!(difference.removed, [b"0"]);
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct InvertibleBloomFilter {
    header: Header,
    capacity: u32,
    /// Keys added, less keys removed.
    balance: i64,
    cells: KeySums,
}

impl InvertibleBloomFilter {
    /// An empty table that decodes `capacity` differences at least 99 times in 100, for keys of up to
    /// `max_key_bytes`, which is from 1 to 65,535.
    pub fn new(capacity: u64, max_key_bytes: u32) -> Result<Self> {
        Self::with_header(capacity, max_key_bytes, Header::default())
    }

    /// An empty table with this seed and metadata.
    pub fn with_header(capacity: u64, max_key_bytes: u32, header: Header) -> Result<Self> {
        check_capacity(capacity)?;
        check_option(
            (1..=u16::MAX.into()).contains(&max_key_bytes),
            "max_key_bytes",
            "from 1 to 65535",
            max_key_bytes,
        )?;
        let (width, max_key_bytes) = (width_for(capacity), max_key_bytes as u16);
        file_bytes(LAYOUT_BYTES + KeySums::byte_len(width, max_key_bytes))?;
        let cells = KeySums::zeroed(width, max_key_bytes)?;
        Ok(Self { header, capacity: capacity as u32, balance: 0, cells })
    }

    /// Undoes an add. A key that was not added is then listed as removed.
    pub fn remove(&mut self, key: impl Key) -> Result<()> {
        key.with_bytes(|key| self.apply(key, Sign::Minus))
    }

    /// Removes every key of `other`, which has the same options. A refusal changes nothing.
    pub fn subtract(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        check_same_option("capacity", self.capacity(), other.capacity())?;
        check_same_option(
            "max_key_bytes",
            self.max_key_bytes().into(),
            other.max_key_bytes().into(),
        )?;
        check_same("cells", self.cells() as u64, other.cells() as u64)?;
        self.balance = self.balance.wrapping_sub(other.balance);
        self.cells.subtract(&other.cells);
        Ok(())
    }

    /// Lists the keys that it holds, as far as it can, and leaves it as it is.
    pub fn decode(&self) -> Result<Difference> {
        self.cells.peel(&self.header)
    }

    /// How many differences it was sized for.
    pub fn capacity(&self) -> u64 {
        self.capacity.into()
    }

    /// The length of the longest key that it takes.
    pub fn max_key_bytes(&self) -> u32 {
        self.cells.max_key_bytes.into()
    }

    /// The number of cells.
    pub fn cells(&self) -> usize {
        self.cells.count()
    }

    #[inline]
    fn apply(&mut self, key: &[u8], sign: Sign) -> Result<()> {
        if key.len() > self.cells.max_key_bytes.into() {
            let fault = LONG_KEY.option("max_key_bytes").expected(self.max_key_bytes());
            return Err(fault.actual(Value::Bytes(key.len() as u64)).error());
        }
        self.cells.apply(key, self.header.hash(key), sign);
        self.balance = self.balance.wrapping_add(sign as i64);
        Ok(())
    }
}

/// The cells in a row for decoding to fail about three times in 1,000, which it does in two ways.
fn width_for(capacity: u64) -> u32 {
    let (keys, root) = (capacity as f64, libm::sqrt(capacity as f64));
    // Two keys share all four cells: keys² / 2 pairs, each once in width⁴, make that 1 in 512.
    let against_twins = 4.0 * root;
    // Peeling stalls under 1.295 cells a key, give or take a spread that grows as the root.
    let against_stalls = (1.3 * keys + 3.0 * root + 8.0) / ROWS as f64;
    libm::ceil(against_twins.max(against_stalls)) as u32
}

impl Structure for InvertibleBloomFilter {
    /// Keys added less keys removed, or 0 if more were removed.
    fn count(&self) -> u64 {
        self.balance.max(0) as u64
    }
}

impl Sketch for InvertibleBloomFilter {
    #[inline]
    fn insert(&mut self, key: impl Key) -> Result<()> {
        key.with_bytes(|key| self.apply(key, Sign::Plus))
    }

    fn clear(&mut self) {
        self.cells.clear();
        self.balance = 0;
    }
}

impl Body for InvertibleBloomFilter {
    const KIND: Kind = Kind::InvertibleBloom;

    fn write(&self, body: &mut Writer) {
        body.u32(self.capacity);
        body.u64(self.balance as u64);
        self.cells.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (capacity, balance) = (body.u32(), body.u64() as i64);
        body.require(capacity > 0, "capacity");
        Ok(Self { header, capacity, balance, cells: KeySums::read(body) })
    }
}

impl_header_and_debug!(InvertibleBloomFilter);
