use core::f64::consts::LN_2;

use crate::Result;
use crate::cells::{Cells, packed_bytes};
use crate::format::{Reader, Writer};

const RANK_BITS: u64 = 6;
/// The part of a token that is its rank.
pub const RANK_MASK: u32 = (1 << RANK_BITS) - 1;
/// Ranks come from the 38 bits of a hash that its token does not keep.
pub const MAX_RANK: u32 = 39;

/// The highest rank so far for each of 2^`precision` indexes, or 0.
#[derive(Clone, PartialEq, Eq)]
pub struct Registers {
    precision: u32,
    ranks: Cells,
}

impl Registers {
    pub fn byte_len(precision: u32) -> usize {
        packed_bytes(1 << precision, RANK_BITS) as usize
    }

    pub fn from_tokens(tokens: &[u32], precision: u32) -> Result<Self> {
        let mut registers = Self { precision, ranks: Cells::zeroed(1 << precision, RANK_BITS)? };
        tokens.iter().for_each(|&token| registers.insert(token));
        Ok(registers)
    }

    #[inline(always)]
    pub fn insert(&mut self, token: u32) {
        self.raise((token >> (u32::BITS - self.precision)).into(), (token & RANK_MASK).into());
    }

    pub fn merge(&mut self, other: &Self) {
        (0..).zip(other.ranks()).for_each(|(index, rank)| self.raise(index, rank));
    }

    #[inline(always)]
    fn raise(&mut self, index: u64, rank: u64) {
        if rank > self.ranks.get(index) {
            self.ranks.set(index, rank);
        }
    }

    fn ranks(&self) -> impl Iterator<Item = u64> {
        (0..1 << self.precision).map(|index| self.ranks.get(index))
    }

    /// Ertl's estimator: a harmonic mean, with a term for the empty registers that makes it hold at
    /// every size. The classic one changes formula on the way, and is biased where it does.
    pub fn estimate(&self) -> u64 {
        let mut histogram = [0_u32; 1 << RANK_BITS];
        self.ranks().for_each(|rank| histogram[rank as usize] += 1);
        let len = f64::from(1 << self.precision);
        let empty = f64::from(histogram[0]) / len;
        let filled = histogram[1..].iter().rfold(0.0, |sum, &count| (sum + f64::from(count)) / 2.0);
        let estimate = len * len / (2.0 * LN_2) / (len * sigma(empty) + filled);
        // The estimate is too high by a share of 0.5 / `len` when nearly all registers are empty, and
        // of 1.08 / `len` when none is.
        let bias = (1.08 - 0.58 * libm::sqrt(empty)) / len;
        (estimate / (1.0 + bias) + 0.5) as u64
    }

    pub fn write(&self, body: &mut Writer) {
        self.ranks.write(body);
    }

    pub fn read(precision: u32, body: &mut Reader) -> Result<Self> {
        let registers = Self { precision, ranks: Cells::read(1 << precision, RANK_BITS, body)? };
        let highest = registers.ranks().max().unwrap_or_default();
        body.require((1..=MAX_RANK.into()).contains(&highest), "rank");
        Ok(registers)
    }
}

/// x + x² + 2x⁴ + 4x⁸ + …, far enough for one filled register in 2¹⁸.
fn sigma(share: f64) -> f64 {
    let (mut sum, mut power) = (share, share);
    for doublings in 0..30 {
        power *= power;
        sum += power * f64::from(1 << doublings);
    }
    sum
}
