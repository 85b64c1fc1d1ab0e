//! A solved ribbon, and how it is queried and stored.

use alloc::vec::Vec;

use super::equation::{bumped, coefficients, fingerprint};
use super::layer::{BLOCK_SLOTS, HEAD_BYTES, Layer, is_bumped};
use super::parity::{CHEAP_COLUMNS, HAS_SIMD, parities};
use crate::format::{Reader, Writer};

/// Gives back the value that each hash was built with, and random bits for any other hash.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Ribbon {
    /// Valid layers, end to end, as in the file. That is all that a query relies on.
    pub(super) layers: Vec<u8>,
}

impl Ribbon {
    /// Whether `hash` has the value zero: a filter's test, since all its members have that value.
    #[inline(always)]
    pub fn contains(&self, hash: u64) -> bool {
        self.starts_with_zeros(hash, usize::MAX)
    }

    /// The same test of only the lowest `bits` columns, which is quicker.
    #[inline(never)]
    pub fn starts_with_zeros(&self, hash: u64, bits: usize) -> bool {
        matches!(self.low_bits(hash, bits), Some(0))
    }

    /// [`contains`](Self::contains) for each of `hashes`. One tight loop tests the first few columns of
    /// the first layer, which settles most keys. The others are listed, with no branch, and asked again.
    pub fn contains_each(&self, hashes: &[u64], answers: &mut [bool]) {
        let bytes = self.layers.as_slice();
        let (Some(layer), Some(codes)) = (Layer::parse(bytes), bytes.get(HEAD_BYTES..)) else {
            return answers.fill(false);
        };
        const GROUP: usize = 1 << u8::BITS;
        for (hashes, answers) in hashes.chunks(GROUP).zip(answers.chunks_mut(GROUP)) {
            let (mut unsettled, mut len) = ([0_u8; GROUP], 0);
            for (index, (answer, &hash)) in answers.iter_mut().zip(hashes).enumerate() {
                let start = layer.start(hash);
                *answer = evaluate(layer, bytes, start, hash, CHEAP_COLUMNS) == Some(0);
                let has_more_columns = layer.block_columns(start / BLOCK_SLOTS) > CHEAP_COLUMNS;
                unsettled[len % GROUP] = index as u8;
                len += usize::from(is_bumped(codes, start) | (*answer & has_more_columns));
            }
            for index in unsettled[..len].iter().map(|&index| usize::from(index)) {
                answers[index] = self.contains(hashes[index]);
            }
        }
    }

    /// The value of `hash`, cut to the columns of its block; `None` if no layer takes it.
    pub fn get(&self, hash: u64) -> Option<u64> {
        self.low_bits(hash, usize::MAX)
    }

    #[inline(always)]
    fn low_bits(&self, mut hash: u64, bits: usize) -> Option<u64> {
        let mut bytes = self.layers.as_slice();
        loop {
            let layer = Layer::parse(bytes)?;
            let start = layer.start(hash);
            if !is_bumped(bytes.get(HEAD_BYTES..)?, start) {
                return evaluate(layer, bytes, start, hash, bits);
            }
            bytes = bytes.get(layer.byte_len() as usize..)?;
            hash = bumped(hash);
        }
    }

    #[inline(never)]
    pub fn write(&self, body: &mut Writer) {
        body.u32(self.layers.len() as u32);
        body.bytes(&self.layers);
    }

    #[inline(never)]
    pub fn read(body: &mut Reader) -> Self {
        let len = body.u32();
        let layers = body.table(len.into());
        let mut rest = layers.as_slice();
        while let Some(layer) = Layer::parse(rest)
            && layer.is_valid()
            && layer.byte_len() <= rest.len() as u64
        {
            rest = &rest[layer.byte_len() as usize..];
        }
        body.require(rest.is_empty(), "layer");
        Self { layers }
    }
}

#[inline(always)]
fn evaluate(layer: Layer, bytes: &[u8], start: usize, hash: u64, bits: usize) -> Option<u64> {
    let block = start / BLOCK_SLOTS;
    let (coefficients, shift) = (coefficients(hash), start % BLOCK_SLOTS);
    let in_first = coefficients << shift;
    let in_second = coefficients.rotate_left(shift as u32) ^ in_first;

    // One at a time, a narrow block is read as wide, and the extra column masked off: a loop of one
    // length has no branch to mispredict. The last block is wide, so the extra word is always there.
    let wanted = bits.min(layer.block_columns(block));
    let columns = if HAS_SIMD { wanted } else { bits.min(usize::from(layer.columns) + 1) };
    let table = bytes.get(layer.block_offset(block) as usize..)?;
    // The equation's 64 slots straddle two blocks, unless it starts exactly on one.
    let next = if shift == 0 { 0 } else { 8 * layer.block_columns(block) };
    let sum = parities(table, next, [in_first, in_second], columns)?;
    Some((sum ^ fingerprint(hash)) & ((1 << wanted) - 1))
}
