//! A split-block Bloom filter, bit for bit as in Parquet: all of a key's bits are in one block of 32
//! bytes, so a query reads memory once.
//!
//! The number of set bits does not give its rate, as it does a classic filter's. So it keeps the sum of
//! its blocks' weights, which does: a block's weight is its own rate, scaled to a whole number.

mod block;
mod odds;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod sse2;

use alloc::vec::Vec;

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use self::block::add;
use self::block::{BLOCK_BYTES, Block, WORDS, weight};
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use self::sse2::add;
use super::odds::likely_keys;
use crate::bits::count_ones;
use crate::error::{self, Fault, check_option, check_same};
use crate::format::{Body, Reader, Writer};
use crate::sizing::{check_capacity_and_rate, file_bytes};
use crate::{
    ErrorKind, Filter, Header, Kind, Mergeable, Mutable, Result, Structure, Value, memory,
};

/// A key always sets eight bits. Below this rate that is too few, and the filter would be over twice
/// the size of a classic one.
const LEAST_RATE: f64 = 1e-6;
/// The weight of a block with every bit set.
const FULL_WEIGHT: u64 = 1 << 40;
/// The length of the fields before the blocks.
const LAYOUT_BYTES: u64 = 16;

/// The fastest Bloom filter, a tenth larger than the classic one at 1%. It merges.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::BlockedBloomFilter;
///
/// let mut filter = BlockedBloomFilter::new(1000, 0.01)?;
/// filter.insert("ada")?;
///
/// let as_parquet_stores_it = filter.bitset().to_vec();
/// assert!(BlockedBloomFilter::from_bitset(as_parquet_stores_it)?.contains("ada"));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct BlockedBloomFilter {
    header: Header,
    /// 0 if it was made from a bitset.
    capacity: u32,
    /// With a greater mean weight than this, the rate would be over twice the one asked for.
    most_mean_weight: u64,
    /// How much more weight its blocks can take in all.
    room: u128,
    bitset: Vec<u8>,
}

impl BlockedBloomFilter {
    /// An empty filter that holds `capacity` keys at `rate`, which is at least 1e-6.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_header(capacity, rate, Header::default())
    }

    /// Like [`new`](Self::new), with this seed and metadata. Parquet's seed is 0, the default.
    pub fn with_header(capacity: u64, rate: f64, header: Header) -> Result<Self> {
        let blocks = blocks_for(capacity, rate)?;
        let bitset = memory::zeroed(blocks as usize * BLOCK_BYTES)?;
        let most_mean_weight = FULL_WEIGHT.min((2.0 * rate * FULL_WEIGHT as f64) as u64);
        let room = u128::from(most_mean_weight) * u128::from(blocks);
        Ok(Self { header, capacity: capacity as u32, most_mean_weight, room, bitset })
    }

    /// A filter with these blocks and seed 0, such as a Parquet column's. It promises no rate, and is
    /// never full. Only the length can be checked.
    pub fn from_bitset(bitset: Vec<u8>) -> Result<Self> {
        let len = bitset.len();
        let is_whole = len > 0 && len.is_multiple_of(BLOCK_BYTES);
        check_option(
            is_whole,
            "bitset",
            "a positive multiple of 32 bytes long",
            Value::Bytes(len as u64),
        )?;
        file_bytes(LAYOUT_BYTES + len as u64)?;
        let header = Header::default();
        let mut filter =
            Self { header, capacity: 0, most_mean_weight: FULL_WEIGHT, room: 0, bitset };
        filter.room = filter.most_weight() - filter.weight();
        Ok(filter)
    }

    /// Its blocks, as Parquet stores them.
    pub fn bitset(&self) -> &[u8] {
        &self.bitset
    }

    /// The number of keys that it was sized for, unless it was made from a bitset.
    pub fn capacity(&self) -> Option<u64> {
        (self.capacity > 0).then_some(self.capacity.into())
    }

    /// How many blocks of 32 bytes it has.
    pub fn blocks(&self) -> u64 {
        self.as_blocks().len() as u64
    }

    pub(super) fn planned_len(capacity: u64, rate: f64) -> Result<u64> {
        file_len(blocks_for(capacity, rate)?)
    }

    #[inline(always)]
    fn as_blocks(&self) -> &[Block] {
        self.bitset.as_chunks().0
    }

    /// The high half of a hash chooses the block, and the low half the bits in it.
    #[inline(always)]
    fn block_index(&self, hash: u64) -> usize {
        (((hash >> 32) * self.as_blocks().len() as u64) >> 32) as usize
    }

    fn weight(&self) -> u128 {
        self.as_blocks().iter().map(|block| u128::from(weight(block))).sum()
    }

    fn most_weight(&self) -> u128 {
        u128::from(self.most_mean_weight) * u128::from(self.blocks())
    }

    #[inline(always)]
    fn take_room(&mut self, weight: u128) -> Result<()> {
        self.room =
            self.room.checked_sub(weight).ok_or_else(|| error::full(self.capacity.into()))?;
        Ok(())
    }
}

fn blocks_for(capacity: u64, rate: f64) -> Result<u64> {
    const TOO_LOW: Fault = Fault::new(
        ErrorKind::InvalidOption,
        "{option} must be at least {expected} for a BlockedBloomFilter, not {actual}; use a BloomFilter, which is less than half the size there",
    );
    check_capacity_and_rate(capacity, rate)?;
    if rate < LEAST_RATE {
        return Err(TOO_LOW.option("rate").expected(LEAST_RATE).actual(rate).error());
    }
    let blocks = odds::fewest_blocks(capacity, rate);
    file_len(blocks).map(|_| blocks)
}

fn file_len(blocks: u64) -> Result<u64> {
    file_bytes(LAYOUT_BYTES + blocks * BLOCK_BYTES as u64)
}

impl Structure for BlockedBloomFilter {
    fn count(&self) -> u64 {
        // A key sets one bit in each word of its block, so this is a partitioned filter whose nth slice
        // is the nth word of every block.
        likely_keys(count_ones(&self.bitset), 8 * self.bitset.len() as u64, WORDS, WORDS)
    }
}

impl Filter for BlockedBloomFilter {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        block::contains(&self.as_blocks()[self.block_index(hash)], hash as u32)
    }

    fn false_positive_rate(&self) -> f64 {
        (self.most_weight() - self.room) as f64 / FULL_WEIGHT as f64 / self.blocks() as f64
    }
}

impl Mutable for BlockedBloomFilter {
    #[inline]
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        let index = self.block_index(hash);
        let (new, gain) = add(&self.as_blocks()[index], hash as u32);
        self.take_room(gain.into())?;
        self.bitset.as_chunks_mut().0[index] = new;
        // Every word now has a set bit, so the weight has grown exactly if the key set a new one.
        Ok(gain > 0)
    }

    fn clear(&mut self) {
        self.bitset.fill(0);
        self.room = self.most_weight();
    }
}

impl Mergeable for BlockedBloomFilter {
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        check_same("blocks", self.blocks(), other.blocks())?;
        let pairs = self.as_blocks().iter().zip(other.as_blocks());
        let gains = pairs.map(|(ours, theirs)| weight(&block::union(ours, theirs)) - weight(ours));
        self.take_room(gains.map(u128::from).sum())?;
        self.bitset.iter_mut().zip(&other.bitset).for_each(|(ours, theirs)| *ours |= theirs);
        Ok(())
    }
}

impl Body for BlockedBloomFilter {
    const KIND: Kind = Kind::BlockedBloom;

    fn write(&self, body: &mut Writer) {
        body.u32(self.blocks() as u32);
        body.u32(self.capacity);
        body.u64(self.most_mean_weight);
        body.bytes(&self.bitset);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (blocks, capacity, most_mean_weight) = (u64::from(body.u32()), body.u32(), body.u64());
        body.require(blocks > 0, "shape");
        let is_limited = most_mean_weight < FULL_WEIGHT && capacity > 0;
        body.require(is_limited || most_mean_weight == FULL_WEIGHT, "limit");
        let bitset = body.table(blocks * BLOCK_BYTES as u64);
        let mut filter = Self { header, capacity, most_mean_weight, room: 0, bitset };
        let room = filter.most_weight().checked_sub(filter.weight());
        body.require(room.is_some(), "limit");
        filter.room = room.unwrap_or_default();
        Ok(filter)
    }
}

impl_header_and_debug!(BlockedBloomFilter);
