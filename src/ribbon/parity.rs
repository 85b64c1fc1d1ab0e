//! The inner loop of a query. A column's value is the parity of the bits that an equation selects from
//! that column's word in two blocks.
//!
//! SIMD takes eight columns at once. XORing the two halves of a word keeps its parity, and frees room
//! for another word's. So four vectors are folded into one, with a column in each field of 16 bits.
//! That needs no population count, which SSE2 lacks.

use wide::u64x2;

/// Without it, the vectors would be emulated, which is slower than counting bits.
pub const HAS_SIMD: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// How many columns a quick test takes. With SIMD, a whole group costs no more than one column.
pub const CHEAP_COLUMNS: usize = if HAS_SIMD { GROUP_COLUMNS } else { 5 };
const GROUP_COLUMNS: usize = 8;

type Group = [u8; 8 * GROUP_COLUMNS];

/// Bit `i`, for each of `columns`, is the parity of the bits that `masks` select from word `i` of two
/// blocks: the one at the start of `table`, and the one at `next`. Higher bits mean nothing. `None` if
/// `table` is too short.
#[inline(always)]
pub fn parities(table: &[u8], next: usize, masks: [u64; 2], columns: usize) -> Option<u64> {
    let (mut sum, mut column) = (0, 0);
    // Near the end of the table, a whole group cannot be read.
    while HAS_SIMD
        && let Some(both) = table.get(8 * column..8 * column + next + size_of::<Group>())
        && let (Some(first), Some(second)) = (both.first_chunk(), both.last_chunk())
    {
        sum |= of_group([first, second], masks) << column;
        column += GROUP_COLUMNS;
        if column >= columns {
            return Some(sum);
        }
    }
    if HAS_SIMD {
        near_end(table, next, masks, columns)
    } else {
        one_by_one(table, next, masks, columns)
    }
}

/// Out of line, so that it takes no registers from the loop that calls it.
#[cold]
#[inline(never)]
fn near_end(table: &[u8], next: usize, masks: [u64; 2], columns: usize) -> Option<u64> {
    one_by_one(table, next, masks, columns)
}

#[inline(always)]
fn one_by_one(table: &[u8], next: usize, masks: [u64; 2], columns: usize) -> Option<u64> {
    let (first, second) = (table.get(..8 * columns)?, table.get(next..next + 8 * columns)?);
    let mut sum = 0;
    for (first, second) in first.as_chunks().0.iter().zip(second.as_chunks().0).rev() {
        let selected =
            (u64::from_le_bytes(*first) & masks[0]) ^ (u64::from_le_bytes(*second) & masks[1]);
        sum = sum << 1 | u64::from(selected.count_ones() & 1);
    }
    Some(sum)
}

#[inline(always)]
fn of_group(groups: [&Group; 2], masks: [u64; 2]) -> u64 {
    // The order of a word's bytes does not change its parity, so the masks take that of the file.
    let (first, second) = (masks[0].to_le(), masks[1].to_le());
    // Optimised for size, `splat` goes through memory, and the load then stalls.
    let masks = [u64x2::new([first, first]), u64x2::new([second, second])];
    let even = halve::<32>(selected(groups, masks, 0), selected(groups, masks, 2));
    let odd = halve::<32>(selected(groups, masks, 1), selected(groups, masks, 3));
    let mut fields = halve::<16>(even, odd);
    fields ^= fields >> 8;
    fields ^= fields >> 4;
    fields ^= fields >> 2;
    fields ^= fields >> 1;
    let [even, odd] = (fields & const { u64x2::new([0x0001_0001_0001_0001; 2]) }).to_array();
    // The product moves the two bits of field `i` to bit `56 + 2 * i`, with no carries.
    (even | odd << 1).wrapping_mul(1 << 56 | 1 << 42 | 1 << 28 | 1 << 14) >> 56
}

/// The selected bits of two neighbouring columns.
#[inline(always)]
fn selected([first, second]: [&Group; 2], masks: [u64x2; 2], pair: usize) -> u64x2 {
    let words = |group: &Group| bytemuck::cast::<[u8; 16], u64x2>(group.as_chunks().0[pair]);
    (words(first) & masks[0]) ^ (words(second) & masks[1])
}

/// Folds each field of `low` into its lower `BITS` bits, and each of `high` into its upper ones.
#[inline(always)]
fn halve<const BITS: u32>(low: u64x2, high: u64x2) -> u64x2 {
    let lower = const { u64x2::new([u64::MAX / ((1 << BITS) + 1); 2]) };
    lower.blend(low ^ (low >> BITS), high ^ (high << BITS))
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::hash::remix;

    #[test]
    fn groups_agree_with_counting_bits_at_every_width_and_near_the_end() {
        for seed in 0..2000 {
            let (columns, spare) = (1 + seed as usize % 63, seed as usize % 10);
            let words = (0..2 * columns + spare).map(|i| remix(seed, i as u64));
            let table: Vec<u8> = words.flat_map(u64::to_le_bytes).collect();
            let next = 8 * columns;
            let masks = [remix(!seed, 0), remix(!seed, 1)];
            let found = parities(&table, next, masks, columns).unwrap() & ((1 << columns) - 1);
            assert_eq!(Some(found), one_by_one(&table, next, masks, columns));
        }
    }
}
