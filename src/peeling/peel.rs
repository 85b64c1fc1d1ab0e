//! Filling a table by peeling.
//!
//! A cell that only one key has can be set last, to whatever that key needs. So the key is taken
//! away, which may leave others alone in a cell. If all keys go, cells are set in the reverse order.

use super::layout::PeelingLayout;
use crate::bits::low_bits;
use crate::cells::Cells;
use crate::{Result, memory};

/// The table for distinct `hashes`, unless some cannot be peeled. It has under 2³² cells.
pub fn solve(hashes: &[u64], layout: PeelingLayout, width: u64) -> Result<Option<Cells>> {
    let len = layout.cells() as usize;
    // How many keys each cell has, and the XOR of their hashes: with one key, its hash.
    let (mut counts, mut sums) = (memory::zeroed::<u32>(len)?, memory::zeroed::<u64>(len)?);
    for &hash in hashes {
        for cell in layout.cells_of(hash) {
            counts[cell as usize] += 1;
            sums[cell as usize] ^= hash;
        }
    }

    // A cell joins when it has one key left, which happens once at most. No processor can predict
    // that, so each candidate is written after the end, and the end moves only if it joins.
    let (mut queue, mut end) = (memory::zeroed::<u32>(len + 1)?, 0);
    for (cell, &count) in (0..).zip(&counts) {
        queue[end] = cell;
        end += usize::from(count == 1);
    }
    let (mut next, mut peeled) = (0, 0);
    while next < end {
        let lone = queue[next];
        next += 1;
        if counts[lone as usize] == 0 {
            continue;
        }
        // The front of the queue becomes the order of peeling.
        queue[peeled] = lone;
        peeled += 1;
        let hash = sums[lone as usize];
        for cell in layout.cells_of(hash) {
            counts[cell as usize] -= 1;
            sums[cell as usize] ^= hash;
            queue[end] = cell as u32;
            end += usize::from(counts[cell as usize] == 1);
        }
        // The key stays in its own cell.
        sums[lone as usize] = hash;
    }
    if peeled < hashes.len() {
        return Ok(None);
    }

    let mut table = Cells::zeroed(layout.cells(), width)?;
    for &cell in queue[..peeled].iter().rev() {
        table.set(cell.into(), mismatch(&table, layout, sums[cell as usize]));
    }
    Ok(Some(table))
}

/// The bits in which a key's cells differ from its fingerprint, the low bits of its hash.
#[inline(always)]
pub fn mismatch(table: &Cells, layout: PeelingLayout, hash: u64) -> u64 {
    let [a, b, c] = layout.cells_of(hash);
    (hash ^ table.word(a) ^ table.word(b) ^ table.word(c)) & low_bits(table.width())
}
