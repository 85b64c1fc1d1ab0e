//! A Bloom filter that several threads add to at once, without a lock.
//!
//! A bit is set by an atomic OR and never taken back, so no thread can lose another's key. That rules
//! out undoing a refused add: it is judged beforehand, from a shared count of the set bits. A thread
//! raises that count after it sets bits, and reads it before it looks at any. So no bit is counted
//! twice, and no key that fits is refused. Adds that race for the last room may all be let in.

use alloc::vec::Vec;
use core::iter;
use core::sync::atomic::{AtomicU32, Ordering};

use super::BloomShape;
use crate::cells::{Cells, SubByte};
use crate::error::check_limit;
use crate::format::{self, Body, ENVELOPE_BYTES, Reader, Writer};
use crate::{Filter, Header, Key, Kind, Mutable, Result, Structure, memory};

/// The count of set bits is one word. The values above this stand for a count that is briefly negative.
const MAX_BITS: u64 = 4_000_000_000;
/// The word that holds that count. The bits follow it.
const ONES: u32 = 0;

/// A Bloom filter that threads share by reference: [`insert`](AtomicFilter::insert) takes `&self`.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::SharedBloomFilter;
///
/// let filter = SharedBloomFilter::new(1000, 0.01)?;
/// std::thread::scope(|scope| {
///     scope.spawn(|| filter.insert("ada"));
///     scope.spawn(|| filter.insert("grace"));
/// });
/// assert!(filter.contains("ada") && filter.contains("grace"));
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type SharedBloomFilter = AtomicFilter<Vec<AtomicU32>>;

/// A [`SharedBloomFilter`] in any shared memory. The npm package puts it on a `SharedArrayBuffer`.
pub struct AtomicFilter<W> {
    header: Header,
    shape: BloomShape,
    words: W,
}

/// Words of 32 bits that threads share. Each change is atomic, and returns what the word was.
#[doc(hidden)]
pub trait Words: Sized {
    /// `len` zeros, for a filter with this header and shape.
    fn zeroed(len: u32, header: &Header, shape: BloomShape) -> Result<Self>;
    fn load(&self, index: u32) -> u32;
    /// A cheaper `load`, which sees every change that happened before it, but orders nothing.
    fn peek(&self, index: u32) -> u32;
    fn or(&self, index: u32, bits: u32) -> u32;
    /// Wraps around.
    fn add(&self, index: u32, amount: u32) -> u32;
    fn swap(&self, index: u32, value: u32) -> u32;
}

impl Words for Vec<AtomicU32> {
    fn zeroed(len: u32, _: &Header, _: BloomShape) -> Result<Self> {
        memory::collect(iter::repeat_with(AtomicU32::default).take(len as usize))
    }

    #[inline]
    fn load(&self, index: u32) -> u32 {
        self[index as usize].load(Ordering::SeqCst)
    }

    #[inline]
    fn peek(&self, index: u32) -> u32 {
        self[index as usize].load(Ordering::Relaxed)
    }

    #[inline]
    fn or(&self, index: u32, bits: u32) -> u32 {
        self[index as usize].fetch_or(bits, Ordering::SeqCst)
    }

    #[inline]
    fn add(&self, index: u32, amount: u32) -> u32 {
        self[index as usize].fetch_add(amount, Ordering::SeqCst)
    }

    fn swap(&self, index: u32, value: u32) -> u32 {
        self[index as usize].swap(value, Ordering::SeqCst)
    }
}

/// How many words a filter of this shape needs, if it is within the limit.
fn word_count(shape: BloomShape) -> Result<u32> {
    check_limit("the number of bits in a shared filter", shape.bits(), MAX_BITS)?;
    Ok(1 + shape.bits().div_ceil(32) as u32)
}

/// A shared filter's file without its bits: all that another thread needs besides the words.
#[derive(Debug)]
pub struct Label(Header, BloomShape);

impl Label {
    /// The label of a filter with this header and shape.
    pub fn encode(header: &Header, shape: BloomShape) -> Result<Vec<u8>> {
        format::encode(Self::KIND, header, &Self(Header::default(), shape))
    }

    /// The filter that `label` describes, if that is intact. `words` is given how many it needs.
    pub fn attach<W>(
        label: Vec<u8>,
        words: impl FnOnce(u32) -> Option<W>,
    ) -> Option<AtomicFilter<W>> {
        let Self(header, shape) = format::decode(label.into(), Self::KIND).ok()?;
        Some(AtomicFilter { words: words(word_count(shape).ok()?)?, header, shape })
    }

    /// The words that `filter` shares.
    pub fn words<W>(filter: &AtomicFilter<W>) -> &W {
        &filter.words
    }
}

impl Body for Label {
    const KIND: Kind = Kind::SharedBloom;

    fn write(&self, body: &mut Writer) {
        self.1.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        Ok(Self(header, BloomShape::read(body)))
    }
}

/// The word in which a bit is, and its mask.
#[inline(always)]
fn place(index: u64) -> (u32, u32) {
    (1 + (index / 32) as u32, 1 << (index % 32))
}

impl<W: Words> AtomicFilter<W> {
    /// An empty filter that holds `capacity` keys at `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_header(capacity, rate, Header::default())
    }

    /// Like [`new`](Self::new), with this seed and metadata.
    pub fn with_header(capacity: u64, rate: f64, header: Header) -> Result<Self> {
        Self::empty(BloomShape::for_capacity(capacity, rate)?, header)
    }

    /// Its dimensions.
    pub fn shape(&self) -> BloomShape {
        self.shape
    }

    /// Adds `key`, and says whether it was new. Threads that add one key at the same moment may each
    /// be told so. A refusal changes nothing.
    #[inline]
    pub fn insert(&self, key: impl Key) -> Result<bool> {
        self.set_bits(self.header.hash(key))
    }

    pub(super) fn planned_len(capacity: u64, rate: f64) -> Result<u64> {
        let shape = BloomShape::for_capacity(capacity, rate)?;
        word_count(shape).and_then(|_| shape.byte_len())
    }

    fn empty(shape: BloomShape, header: Header) -> Result<Self> {
        Ok(Self { words: W::zeroed(word_count(shape)?, &header, shape)?, header, shape })
    }

    #[inline(always)]
    fn ones(&self) -> u64 {
        // Below zero if `clear` took away bits that their thread has yet to count.
        let ones = self.words.load(ONES).into();
        if ones <= self.shape.bits() { ones } else { 0 }
    }

    #[inline(always)]
    fn is_set(&self, index: u64) -> bool {
        let (word, mask) = place(index);
        self.words.peek(word) & mask != 0
    }

    #[inline]
    fn set_bits(&self, hash: u64) -> Result<bool> {
        let room = self.shape.most_ones().saturating_sub(self.ones());
        if room < u64::from(self.shape.hashes()) && room < self.clear_bits(hash) {
            return Err(self.shape.full());
        }
        let mut changed = 0;
        for (word, mask) in self.shape.probes(hash).map(place) {
            changed += u32::from(self.words.or(word, mask) & mask == 0);
        }
        if changed > 0 {
            self.words.add(ONES, changed);
        }
        Ok(changed > 0)
    }

    /// How many distinct bits of `hash` are clear.
    #[cold]
    fn clear_bits(&self, hash: u64) -> u64 {
        let probes = || self.shape.probes(hash);
        let is_repeat = |probe, index| probes().take(probe).any(|earlier| earlier == index);
        let distinct = probes().enumerate().filter(|&(probe, index)| !is_repeat(probe, index));
        distinct.filter(|&(_, index)| !self.is_set(index)).count() as u64
    }

    /// The indexes of the words that hold bits.
    fn bit_words(&self) -> impl Iterator<Item = u32> {
        1..=self.shape.bits().div_ceil(32) as u32
    }
}

impl<W: Words> Structure for AtomicFilter<W> {
    fn count(&self) -> u64 {
        self.shape.likely_keys(self.ones())
    }

    /// Worked out, since measuring would read every word.
    fn byte_len(&self) -> u64 {
        (ENVELOPE_BYTES + self.header.metadata_bytes().len()) as u64 + self.shape.body_len()
    }
}

impl<W: Words> Filter for AtomicFilter<W> {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        self.shape.probes(hash).all(|index| self.is_set(index))
    }

    fn false_positive_rate(&self) -> f64 {
        self.shape.rate(self.ones())
    }
}

impl<W: Words> Mutable for AtomicFilter<W> {
    #[inline]
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        self.set_bits(hash)
    }

    fn clear(&mut self) {
        // Other workers may be adding to a `SharedArrayBuffer`, so the count cannot just be zeroed.
        for word in self.bit_words().filter(|&word| self.words.peek(word) != 0) {
            self.words.add(ONES, self.words.swap(word, 0).count_ones().wrapping_neg());
        }
    }
}

impl<W: Words> Body for AtomicFilter<W> {
    const KIND: Kind = Kind::SharedBloom;

    fn write(&self, body: &mut Writer) {
        self.shape.write(body);
        let mut bytes_left = self.shape.bits().div_ceil(8) as usize;
        for word in self.bit_words() {
            let len = bytes_left.min(4);
            body.bytes(&self.words.peek(word).to_le_bytes()[..len]);
            bytes_left -= len;
        }
    }

    /// Unlike a plain Bloom filter's, its bits may be over the limit: adds may have raced.
    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let shape = BloomShape::read(body);
        let bits = Cells::<SubByte<1>>::read_padded(shape.bits(), body);
        body.status()?;
        let filter = Self::empty(shape, header)?;
        for (word, bytes) in filter.bit_words().zip(bits.bytes().chunks(4)) {
            filter.words.or(word, bytes.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte)));
        }
        filter.words.add(ONES, bits.used() as u32);
        Ok(filter)
    }
}

impl_header_and_debug!(AtomicFilter<W>, W: Words);
