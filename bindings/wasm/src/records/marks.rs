//! Finding the bytes that give a table its structure: delimiters, quotes and line ends.
//!
//! Cells are short, so a search for each would spend its time starting up. This compares a block of
//! text at once, keeps a bit for each byte, and hands out the bits in turn.

use wide::{CmpEq, i8x16};

const BLOCK_BYTES: usize = u64::BITS as usize;

/// The place and the value of each such byte of some text.
pub struct Marks<'a> {
    text: &'a [u8],
    delimiter: u8,
    /// Where the current block starts.
    block: usize,
    /// Those of its marks that are yet to be handed out.
    bits: u64,
}

impl<'a> Marks<'a> {
    #[inline(always)]
    pub fn new(text: &'a [u8], delimiter: u8) -> Self {
        Self { text, delimiter, block: 0, bits: marks_at_start(text, delimiter) }
    }
}

impl Iterator for Marks<'_> {
    type Item = (usize, u8);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        while self.bits == 0 {
            self.block += BLOCK_BYTES;
            self.bits = marks_at_start(self.text.get(self.block..)?, self.delimiter);
        }
        let at = self.block + self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some((at, self.text[at]))
    }
}

#[inline(always)]
fn marks_at_start(text: &[u8], delimiter: u8) -> u64 {
    text.first_chunk().map_or_else(|| marks_in_tail(text, delimiter), |b| marks_in(b, delimiter))
}

#[cold]
fn marks_in_tail(tail: &[u8], delimiter: u8) -> u64 {
    // A delimiter is ASCII, so this byte is no mark.
    let mut block = [0xff; BLOCK_BYTES];
    block[..tail.len()].copy_from_slice(tail);
    marks_in(&block, delimiter)
}

#[inline(always)]
fn marks_in(block: &[u8; BLOCK_BYTES], delimiter: u8) -> u64 {
    let mut bits = 0;
    for (index, bytes) in block.as_chunks::<16>().0.iter().enumerate() {
        let bytes: i8x16 = bytemuck::cast(*bytes);
        let equal = |byte: u8| bytes.cmp_eq(i8x16::splat(byte as i8));
        let marks = equal(delimiter) | equal(b'"') | equal(b'\n') | equal(b'\r');
        bits |= u64::from(marks.move_mask() as u16) << (16 * index);
    }
    bits
}
