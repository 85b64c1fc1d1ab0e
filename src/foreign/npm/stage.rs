//! One array of bits, and where a key's bits lie in it.

use alloc::vec::Vec;

use super::origin::{NpmOrigin, NpmShape};
use crate::bits::{self, count_ones, is_padded};
use crate::bloom::odds;
use crate::error::{Fault, check_limit};
use crate::format::check_file_len;
use crate::{Error, ErrorKind, Result};

/// Up to here, the doubles in which `bloom-filters` works out a probe are exact.
const MAX_HASHES: u32 = 1 << 16;

#[derive(Clone, PartialEq)]
pub struct Stage {
    pub shape: NpmShape,
    pub array: Vec<u8>,
    pub ones: u64,
    slices: u32,
    slice_bits: u64,
    /// How many bits after one probe's slice the next one's starts: 0 if they share it.
    stride: u64,
    /// Whether hashes are read as signed numbers.
    is_signed: bool,
}

impl Stage {
    /// Checks `shape`, and only then asks for an array of so many bytes.
    pub fn new(
        origin: NpmOrigin,
        shape: NpmShape,
        array: impl FnOnce(u64) -> Result<Vec<u8>>,
    ) -> Result<Self> {
        if shape.bits == 0 || shape.hashes == 0 {
            return Err(impossible("size"));
        }
        check_limit("the number of hashes", shape.hashes.into(), MAX_HASHES.into())?;
        let slices = origin.slices(shape);
        let slice_bits = shape.bits.div_ceil(slices.into());
        let slice_bytes = slice_bits.div_ceil(8);
        let len = slice_bytes * u64::from(slices);
        check_file_len(len)?;
        let array = array(len)?;
        let mut each_slice = array.chunks(slice_bytes as usize);
        if array.len() as u64 != len || !each_slice.all(|slice| is_padded(slice, slice_bits)) {
            return Err(impossible("bits"));
        }
        let stride = if slices > 1 { 8 * slice_bytes } else { 0 };
        let is_signed = origin == NpmOrigin::Bloomfilter;
        Ok(Self { shape, ones: count_ones(&array), array, slices, slice_bits, stride, is_signed })
    }

    #[inline(always)]
    pub fn contains(&self, hashes: [u32; 2]) -> bool {
        for bit in self.probes(hashes) {
            if !bits::is_set(&self.array, bit) {
                return false;
            }
        }
        true
    }

    pub fn insert(&mut self, hashes: [u32; 2]) {
        for bit in self.probes(hashes) {
            self.ones += u64::from(bits::set(&mut self.array, bit));
        }
    }

    pub fn likely_keys(&self) -> u64 {
        odds::likely_keys(self.ones, self.usable_bits(), self.shape.hashes, self.slices)
    }

    pub fn rate(&self) -> f64 {
        odds::rate(self.ones, self.usable_bits(), self.shape.hashes)
    }

    fn usable_bits(&self) -> u64 {
        self.slice_bits * u64::from(self.slices)
    }

    #[inline(always)]
    fn probes(&self, [start, step]: [u32; 2]) -> Probes {
        let &Self { slice_bits, stride, .. } = self;
        let [place, step] = [self.reduce(start), self.reduce(step)];
        Probes { place, step, nth: 0, count: self.shape.hashes.into(), slice_bits, stride }
    }

    #[inline(always)]
    fn reduce(&self, hash: u32) -> u64 {
        let hash = if self.is_signed { i64::from(hash as i32) } else { hash.into() };
        hash.rem_euclid(self.slice_bits as i64) as u64
    }
}

/// Enhanced double hashing, which both packages use: probe `i` is `start + i·step + (i³ − i) / 6`,
/// within its slice. Sums of differences give that without a division for each.
struct Probes {
    place: u64,
    step: u64,
    nth: u64,
    count: u64,
    slice_bits: u64,
    stride: u64,
}

impl Iterator for Probes {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        if self.nth == self.count {
            return None;
        }
        let bit = self.nth * self.stride + self.place;
        self.nth += 1;
        let sum = self.place + self.step;
        self.place = if sum < self.slice_bits { sum } else { sum - self.slice_bits };
        self.step += self.nth;
        if self.step >= self.slice_bits {
            self.step %= self.slice_bits;
        }
        Some(bit)
    }
}

/// The refusal of a filter whose `part` neither package would have saved.
pub fn impossible(part: &'static str) -> Error {
    const IMPOSSIBLE: Fault = Fault::new(
        ErrorKind::CorruptData,
        "the saved filter is damaged: wrong {subject}; save it again",
    );
    IMPOSSIBLE.subject(part).error()
}
