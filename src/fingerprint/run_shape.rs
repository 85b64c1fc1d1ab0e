use super::fingerprint_table::Extent;
use super::overflow::MAX_FINGERPRINTS;
use crate::bits::MAX_WIDTH;
use crate::format::{Reader, Writer};

/// Cells whose flags fill one word.
pub const BLOCK_CELLS: u64 = 64;
/// How full a table is at capacity. An insert moves about 1 / (2 (1 - load)²) cells.
const LOAD_PERCENT: u64 = 93;
/// Cells after the last quotient's, into which the last runs are pushed.
const TAIL_CELLS: u64 = 32;
const MAX_DIVISOR: u64 = 1 << MAX_WIDTH;
/// The length of the fields before the flags.
const LAYOUT_BYTES: u64 = 20;

/// The dimensions of a quotient filter's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunShape {
    /// Fixed for the life of a filter.
    pub fingerprints: u64,
    /// Splits a fingerprint into a quotient and a remainder. Since it need not be a power of two,
    /// the table can have any size.
    pub divisor: u64,
    pub blocks: u64,
}

impl RunShape {
    /// The smallest shape for `capacity` of `fingerprints`.
    pub fn smallest(capacity: u64, fingerprints: u64) -> Self {
        let dividing_by = |divisor| {
            let blocks = (fingerprints.div_ceil(divisor) + TAIL_CELLS).div_ceil(BLOCK_CELLS);
            Self { fingerprints, divisor, blocks }
        };
        let quotients = (capacity * 100).div_ceil(LOAD_PERCENT);
        let fullest = dividing_by((fingerprints / quotients).clamp(1, MAX_DIVISOR));
        // Just above a power of two, a few more cells save a bit in each.
        let narrower = dividing_by(1 << fullest.divisor.ilog2());
        if narrower.byte_len() <= fullest.byte_len() { narrower } else { fullest }
    }

    #[inline(always)]
    pub fn cells(self) -> u64 {
        self.blocks * BLOCK_CELLS
    }

    pub fn remainder_bits(self) -> u64 {
        (u64::BITS - (self.divisor - 1).leading_zeros()).into()
    }

    pub fn extent(self) -> Extent {
        let (fingerprints, cell_bits) = (self.fingerprints, 2 + self.remainder_bits());
        Extent { fingerprints, cells: self.cells(), cell_bits }
    }

    pub fn byte_len(self) -> u64 {
        LAYOUT_BYTES + self.extent().byte_len()
    }

    /// The quotient and the remainder.
    #[inline(always)]
    pub fn split(self, fingerprint: u64) -> (u64, u64) {
        let quotient = fingerprint / self.divisor;
        (quotient, fingerprint - quotient * self.divisor)
    }

    pub fn write(self, body: &mut Writer) {
        body.u64(self.fingerprints);
        body.u64(self.divisor);
        body.u32(self.blocks as u32);
    }

    pub fn read(body: &mut Reader) -> Self {
        let shape =
            Self { fingerprints: body.u64(), divisor: body.u64(), blocks: body.u32().into() };
        let is_valid = (1..=MAX_FINGERPRINTS).contains(&shape.fingerprints)
            && (1..=MAX_DIVISOR).contains(&shape.divisor)
            && shape.fingerprints.div_ceil(shape.divisor) <= shape.cells();
        body.require(is_valid, "shape");
        shape
    }
}
