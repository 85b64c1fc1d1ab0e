use alloc::vec::Vec;

use crate::format::{Reader, Writer};
use crate::hash::{probe, remix};
use crate::sort::sorted;
use crate::{Header, Result, memory, streams};

/// A key goes into one cell of each row. With three, small tables would need far more room: two keys
/// that share all their cells can never be told apart.
pub const ROWS: usize = 4;
/// A cell starts with the sum of its keys' checks, and then the XOR of their lengths.
const SUM_BYTES: usize = 8;
const LEN_BYTES: usize = 2;

/// What [`InvertibleBloomFilter::decode`](crate::InvertibleBloomFilter::decode) found.
/// Keys are in the order of their bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Keys that were added and not removed; after a subtraction, those that only this set has.
    pub added: Vec<Vec<u8>>,
    /// Keys that were removed and not added; after a subtraction, those that only the other has.
    pub removed: Vec<Vec<u8>>,
    /// Whether those are all. If not, they are still right, and a larger capacity finds the rest.
    pub complete: bool,
}

/// Which way a key is counted: a factor for its check, which wraps.
#[derive(Clone, Copy)]
#[repr(i64)]
pub enum Sign {
    Plus = 1,
    Minus = -1,
}

/// The table, row after row.
#[derive(Clone, PartialEq, Eq)]
pub struct KeySums {
    pub width: u32,
    pub max_key_bytes: u16,
    bytes: Vec<u8>,
}

impl KeySums {
    pub fn byte_len(width: u32, max_key_bytes: u16) -> u64 {
        ROWS as u64 * u64::from(width) * cell_bytes(max_key_bytes) as u64
    }

    pub fn zeroed(width: u32, max_key_bytes: u16) -> Result<Self> {
        let bytes = memory::zeroed(Self::byte_len(width, max_key_bytes) as usize)?;
        Ok(Self { width, max_key_bytes, bytes })
    }

    pub fn count(&self) -> usize {
        ROWS * self.width as usize
    }

    pub fn clear(&mut self) {
        self.bytes.fill(0);
    }

    /// Counts `key`, of at most `max_key_bytes`, in each of its cells.
    #[inline]
    pub fn apply(&mut self, key: &[u8], hash: u64, sign: Sign) {
        let size = cell_bytes(self.max_key_bytes);
        for place in self.places(hash) {
            let cell = &mut self.bytes[place * size..][..size];
            add_to_sum(cell, check(hash).wrapping_mul(sign as u64));
            xor(&mut cell[SUM_BYTES..], &(key.len() as u16).to_le_bytes());
            xor(&mut cell[SUM_BYTES + LEN_BYTES..], key);
        }
    }

    /// Takes away a table of the same shape.
    pub fn subtract(&mut self, other: &Self) {
        let size = cell_bytes(self.max_key_bytes);
        for (ours, theirs) in self.bytes.chunks_mut(size).zip(other.bytes.chunks(size)) {
            add_to_sum(ours, sum(theirs).wrapping_neg());
            xor(&mut ours[SUM_BYTES..], &theirs[SUM_BYTES..]);
        }
    }

    /// Takes keys out of a copy, for as long as some cell holds just one.
    pub fn peel(&self, header: &Header) -> Result<Difference> {
        let mut rest = Self { bytes: memory::copied(&self.bytes)?, ..*self };
        let mut is_emptied = memory::zeroed::<bool>(self.count())?;
        let mut pending = memory::collect(0..self.count())?;
        let (mut added, mut removed) = (Vec::new(), Vec::new());

        while let Some(place) = pending.pop() {
            let Some((key, hash, sign)) = rest.lone_key(place, header) else { continue };
            let places = self.places(hash);
            // In a true table no key is left in a cell that was emptied. A forged one could
            // otherwise pass a key back and forth for ever.
            if !places.contains(&place) || places.iter().any(|&place| is_emptied[place]) {
                continue;
            }
            is_emptied[place] = true;
            let key = memory::copied(key)?;
            let (list, undo) = match sign {
                Sign::Plus => (&mut added, Sign::Minus),
                Sign::Minus => (&mut removed, Sign::Plus),
            };
            rest.apply(&key, hash, undo);
            memory::push(list, key)?;
            places.into_iter().try_for_each(|place| memory::push(&mut pending, place))?;
        }
        let complete = rest.bytes.iter().all(|&byte| byte == 0);
        Ok(Difference { added: sorted(added), removed: sorted(removed), complete })
    }

    /// The key that a cell holds, if its sum is that key's check: a mixture passes once in 2⁶².
    fn lone_key(&self, place: usize, header: &Header) -> Option<(&[u8], u64, Sign)> {
        let size = cell_bytes(self.max_key_bytes);
        let cell = &self.bytes[place * size..][..size];
        let (len, padded_key) = cell[SUM_BYTES..].split_first_chunk()?;
        let key = padded_key.get(..u16::from_le_bytes(*len).into())?;
        let hash = header.hash(key);
        let is_lone = |&sign: &Sign| sum(cell) == check(hash).wrapping_mul(sign as u64);
        [Sign::Plus, Sign::Minus].into_iter().find(is_lone).map(|sign| (key, hash, sign))
    }

    #[inline(always)]
    fn places(&self, hash: u64) -> [usize; ROWS] {
        let width = u64::from(self.width);
        let place = |row| (row * width + probe(hash, row, width)) as usize;
        [place(0), place(1), place(2), place(3)]
    }

    pub fn write(&self, body: &mut Writer) {
        body.u32(self.width);
        body.u16(self.max_key_bytes);
        body.bytes(&self.bytes);
    }

    pub fn read(body: &mut Reader) -> Self {
        let (width, max_key_bytes) = (body.u32(), body.u16());
        body.require(width > 0 && max_key_bytes > 0, "shape");
        Self { width, max_key_bytes, bytes: body.table(Self::byte_len(width, max_key_bytes)) }
    }
}

#[inline(always)]
fn cell_bytes(max_key_bytes: u16) -> usize {
    SUM_BYTES + LEN_BYTES + usize::from(max_key_bytes)
}

/// What a key adds to the sum of each of its cells. It is odd, and so neither 0 nor its own negative.
#[inline(always)]
fn check(hash: u64) -> u64 {
    const { assert!(streams::INVERTIBLE_CHECK >= streams::PROBES + ROWS as u64) };
    remix(hash, streams::INVERTIBLE_CHECK) | 1
}

#[inline(always)]
fn sum(cell: &[u8]) -> u64 {
    u64::from_le_bytes(cell.as_chunks().0[0])
}

#[inline(always)]
fn add_to_sum(cell: &mut [u8], amount: u64) {
    cell.as_chunks_mut().0[0] = sum(cell).wrapping_add(amount).to_le_bytes();
}

/// XORs `source` into the start of `target`, by words, since WebAssembly would go byte by byte.
#[inline(always)]
fn xor(target: &mut [u8], source: &[u8]) {
    let (words, tail) = target[..source.len()].as_chunks_mut();
    let (source_words, source_tail) = source.as_chunks();
    for (word, source) in words.iter_mut().zip(source_words) {
        *word = (u64::from_ne_bytes(*word) ^ u64::from_ne_bytes(*source)).to_ne_bytes();
    }
    tail.iter_mut().zip(source_tail).for_each(|(byte, source)| *byte ^= source);
}
