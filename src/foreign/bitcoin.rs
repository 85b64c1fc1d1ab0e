//! The payload of BIP 37's `filterload` message; docs/formats/other-systems.md has the details.
//!
//! ```text
//! length, as a CompactSize | length × u8 | hashes u32 | tweak u32 | flags u8
//! ```

use alloc::vec::Vec;
use core::f64::consts::LN_2;

use super::filter::{
    ForeignFilter, ForeignFormat, check_len, empty_file, textbook_bits, unrecognised,
};
use crate::error::Fault;
use crate::{ErrorKind, Result, Value, memory};

const WHAT: &str = "the payload of a BIP 37 filterload message";
const MAX_ARRAY_BYTES: u64 = 36_000;
const MAX_HASHES: u32 = 50;
/// A CompactSize below this is one byte. From here on, this byte comes first and two follow.
const TWO_BYTES_FOLLOW: u8 = 0xfd;
const TRAILER_BYTES: usize = 9;
const SEED_STEP: u32 = 0xfba4_c795;

/// The filter that a light Bitcoin client sends to a peer (BIP 37). Keys are the bytes that appear
/// in a transaction, not their hexadecimal text.
///
/// ```
/// use maybeset::{BitcoinBloomFilter, BitcoinUpdate};
///
/// let mut filter = BitcoinBloomFilter::new(10, 0.001, 0, BitcoinUpdate::All)?;
/// filter.insert([0x5a; 20])?;
///
/// assert!(BitcoinBloomFilter::from_bytes(filter.as_bytes())?.contains([0x5a; 20])?);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type BitcoinBloomFilter = ForeignFilter<Bitcoin>;

/// Which outpoints the peer is asked to add to a [`BitcoinBloomFilter`] when an output matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BitcoinUpdate {
    /// `BLOOM_UPDATE_NONE`.
    None = 0,
    /// `BLOOM_UPDATE_ALL`.
    All = 1,
    /// `BLOOM_UPDATE_P2PUBKEY_ONLY`: those of pay-to-pubkey and multisig outputs.
    PayToPubkeyOnly = 2,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitcoin {
    tweak: u32,
    flags: u8,
}

impl BitcoinBloomFilter {
    /// An empty filter, sized by BIP 37's formulas. Fails if that is more than a peer accepts.
    pub fn new(capacity: u64, rate: f64, tweak: u32, update: BitcoinUpdate) -> Result<Self> {
        const OVER: Fault = Fault::new(
            ErrorKind::TooLarge,
            "the filter would take {actual}, and BIP 37 allows {expected}; lower capacity or raise {option}",
        );
        let len = (textbook_bits(capacity, rate)? / 8).max(1);
        if len > MAX_ARRAY_BYTES {
            let fault = OVER.option("rate").expected(Value::Bytes(MAX_ARRAY_BYTES));
            return Err(fault.actual(Value::Bytes(len)).error());
        }
        let hashes = (((8 * len) as f64 / capacity as f64 * LN_2) as u32).clamp(1, MAX_HASHES);
        let [low, high] = (len as u16).to_le_bytes();
        let size: &[u8] =
            if len < u64::from(TWO_BYTES_FOLLOW) { &[low] } else { &[TWO_BYTES_FOLLOW, low, high] };
        let trailer: [&[u8]; 3] = [&hashes.to_le_bytes(), &tweak.to_le_bytes(), &[update as u8]];
        Self::from_vec(empty_file(&[size], len, &trailer)?)
    }

    /// Reads a `filterload` payload. There is no checksum, so only the structure is checked.
    pub fn from_bytes(file: &[u8]) -> Result<Self> {
        Self::from_vec(memory::copied(file)?)
    }

    /// Like [`from_bytes`](Self::from_bytes), without a copy.
    pub fn from_vec(file: Vec<u8>) -> Result<Self> {
        let array = match file[..] {
            [len @ ..TWO_BYTES_FOLLOW, ..] => 1..1 + usize::from(len),
            [TWO_BYTES_FOLLOW, low, high, ..] if high > 0 || low >= TWO_BYTES_FOLLOW => {
                3..3 + usize::from(u16::from_le_bytes([low, high]))
            }
            _ => return Err(unrecognised(WHAT, &file)),
        };
        check_len(WHAT, &file, (array.end + TRAILER_BYTES) as u64)?;
        let (fields, flags) = file[array.end..].as_chunks();
        let [hashes, tweak] = [fields[0], fields[1]].map(u32::from_le_bytes);
        if array.len() as u64 > MAX_ARRAY_BYTES || hashes > MAX_HASHES {
            return Err(unrecognised(WHAT, &file));
        }
        // With no bits to test, every key is a "maybe".
        let hashes = if array.is_empty() { 0 } else { hashes };
        Ok(Self { format: Bitcoin { tweak, flags: flags[0] }, file, array, hashes })
    }

    /// Its `nFlags` byte: a [`BitcoinUpdate`], unless the sender set other bits.
    pub fn flags(&self) -> u8 {
        self.format.flags
    }
}

impl ForeignFormat for Bitcoin {
    const NAME: &'static str = "bitcoin-bloom";

    fn seed(&self) -> u32 {
        self.tweak
    }

    fn probes(&self, key: &[u8], bits: u64, hashes: u32) -> Result<impl Iterator<Item = u64>> {
        let seeds = (0..hashes).map(|i| i.wrapping_mul(SEED_STEP).wrapping_add(self.tweak));
        Ok(seeds.map(move |seed| u64::from(mur3::murmurhash3_x86_32(key, seed)) % bits))
    }
}

impl_extend!(BitcoinBloomFilter);
