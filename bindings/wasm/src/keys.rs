//! The buffer through which keys arrive.
//!
//! JavaScript writes keys straight into this memory and passes only a length or a count. A `&str`
//! argument would cost an allocation and a slow copy for each key, more than the query itself.

use alloc::vec::Vec;
use core::cell::RefCell;

use maybeset::Filter;
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::room;

/// The most keys in a batch.
pub const BATCH_KEYS: usize = 256;

#[repr(C)]
struct KeyBuffer {
    /// Where each key of a batch ends in `bytes`.
    ends: [u32; BATCH_KEYS],
    /// One for each key of the batch. JavaScript expects them right after `ends`.
    answers: [bool; BATCH_KEYS],
    bytes: Vec<u8>,
}

struct SingleThreaded(RefCell<KeyBuffer>);

#[cfg(not(target_feature = "atomics"))]
#[expect(unsafe_code, reason = "a static must be Sync, and no_std has no thread_local")]
// SAFETY: without the atomics feature, a WebAssembly instance has one thread.
unsafe impl Sync for SingleThreaded {}

static BUFFER: SingleThreaded = SingleThreaded(RefCell::new(KeyBuffer {
    ends: [0; BATCH_KEYS],
    answers: [false; BATCH_KEYS],
    bytes: Vec::new(),
}));

/// The address of a batch's ends, which its answers follow.
#[wasm_bindgen]
pub fn batch_address() -> usize {
    BUFFER.0.as_ptr().expose_provenance()
}

/// Takes over some room as the place for keys.
#[wasm_bindgen]
pub fn use_for_keys(address: usize, len: usize) {
    BUFFER.0.borrow_mut().bytes = room::take(address, len);
}

/// Makes a batch of the decimal text of `count` integers, which stand in place of its ends.
#[cfg(not(feature = "small"))]
#[wasm_bindgen]
pub fn spell_integers(count: usize) {
    let KeyBuffer { ends, bytes, .. } = &mut *BUFFER.0.borrow_mut();
    let mut start = 0;
    for place in &mut ends[..count] {
        // Not `itoa`: copying its text out would take longer than this whole loop.
        let mut number = *place;
        let end = start + (number | 1).ilog10() as usize + 1;
        for digit in bytes[start..end].iter_mut().rev() {
            (*digit, number) = (b'0' + (number % 10) as u8, number / 10);
        }
        (*place, start) = (end as u32, end);
    }
}

/// Turns the ends of `count` strings, which were encoded as one, from UTF-16 units into bytes. Returns
/// `false` if the end of one string and the start of the next have formed a surrogate pair.
#[cfg(not(feature = "small"))]
#[wasm_bindgen]
pub fn find_ends(count: usize) -> bool {
    const TOP_BITS: u64 = u64::from_le_bytes([0x80; 8]);
    // A character's first byte stands for one unit, or for two if the character has four bytes.
    let units_in = |word: u64| {
        let (is_first, has_four) = (!word | word << 1, word & word << 1 & word << 2 & word << 3);
        (is_first & TOP_BITS).count_ones() + (has_four & TOP_BITS).count_ones()
    };
    let KeyBuffer { ends, bytes, .. } = &mut *BUFFER.0.borrow_mut();
    let (mut at, mut units) = (0, 0);
    for end in &mut ends[..count] {
        while let Some(&word) = bytes[at..].first_chunk()
            && let through = units + units_in(u64::from_le_bytes(word))
            && through < *end
        {
            (at, units) = (at + 8, through);
        }
        while units < *end {
            let byte = bytes[at];
            units += u32::from(byte & 0xc0 != 0x80) + u32::from(byte >= 0xf0);
            // The key's last character is taken whole. What follows the batch is not text.
            at += if units == *end { byte.leading_ones().max(1) as usize } else { 1 };
        }
        if units > *end {
            return false;
        }
        *end = at as u32;
    }
    true
}

/// Calls `read` with the one key, of `len` bytes.
#[inline]
pub fn with_key<R>(len: usize, read: impl FnOnce(&[u8]) -> R) -> R {
    read(&BUFFER.0.borrow().bytes[..len])
}

/// Calls `take` with each of a batch's `count` keys, up to the first error. Where it gives a `bool`,
/// that is stored as the key's answer.
#[inline]
pub fn for_each<O: Outcome>(
    count: usize,
    mut take: impl FnMut(&[u8]) -> maybeset::Result<O>,
) -> Result<()> {
    let KeyBuffer { ends, answers, bytes } = &mut *BUFFER.0.borrow_mut();
    for (place, key) in answers.iter_mut().zip(split(bytes, &ends[..count])) {
        take(key)?.store(place);
    }
    Ok(())
}

/// What a call for one key gives: an answer, such as whether the key was new, or nothing.
pub trait Outcome: Sized {
    fn store(self, _answer: &mut bool) {}
}

impl Outcome for () {}

impl Outcome for bool {
    fn store(self, answer: &mut bool) {
        *answer = self;
    }
}

/// Stores the answer of `filter` for each of a batch's `count` keys.
#[inline]
pub fn answer_each(count: usize, filter: &impl Filter) {
    let KeyBuffer { ends, answers, bytes } = &mut *BUFFER.0.borrow_mut();
    // With the hashes ready, the processor overlaps the cache misses of several keys.
    let mut hashes = [0; BATCH_KEYS];
    for (index, key) in split(bytes, &ends[..count]).enumerate() {
        hashes[index] = filter.header().hash(key);
    }
    filter.contains_hashes(&hashes[..count], &mut answers[..count]);
}

/// Like [`answer_each`], for `count` hashes of eight bytes, which stand in place of the keys.
#[inline]
pub fn answer_each_hash(count: usize, filter: &impl Filter) {
    let KeyBuffer { answers, bytes, .. } = &mut *BUFFER.0.borrow_mut();
    let mut hashes = [0; BATCH_KEYS];
    bytemuck::cast_slice_mut(&mut hashes[..count]).copy_from_slice(&bytes[..8 * count]);
    filter.contains_hashes(&hashes[..count], &mut answers[..count]);
}

/// Like [`answer_each`], for an answer that needs a key's bytes and not only its hash.
#[inline]
pub fn answer_each_with(count: usize, answer: impl Fn(&[u8]) -> bool) {
    let KeyBuffer { ends, answers, bytes } = &mut *BUFFER.0.borrow_mut();
    for (place, key) in answers.iter_mut().zip(split(bytes, &ends[..count])) {
        *place = answer(key);
    }
}

#[inline(always)]
fn split<'a>(bytes: &'a [u8], ends: &'a [u32]) -> impl Iterator<Item = &'a [u8]> {
    let mut start = 0;
    ends.iter().map(move |&end| &bytes[core::mem::replace(&mut start, end) as usize..end as usize])
}
