//! The table of a quotient filter, by rank and select (Pandey, Bender, Johnson and Patro, 2017).
//!
//! The remainders that share a quotient form a sorted *run*. Runs lie in the order of their quotients,
//! each at the cell of that number or as soon after it as there is room. One flag marks the quotients
//! that have a run and another the cells where one ends, so the run of the nth marked quotient ends
//! at the nth marked cell. Runs do not wrap around: an insert that would pass the last cell fails.

use alloc::vec::Vec;
use core::iter;

use super::fingerprint_table::{Extent, FingerprintTable};
use super::run_shape::{BLOCK_CELLS, RunShape};
use crate::bits::{MAX_WIDTH, low_bits, select};
use crate::cells::Cells;
use crate::format::{Reader, Writer};
use crate::{Kind, Result, memory};

/// How far from its quotient a remainder may lie. Random keys almost never come near this. It
/// bounds the work that chosen keys or a forged file can cause.
const MAX_REACH: u64 = 8192;

/// The table of a [`QuotientFilter`](crate::QuotientFilter).
#[derive(Clone, PartialEq, Eq)]
pub struct Runs {
    shape: RunShape,
    has_run: Cells,
    ends_run: Cells,
    remainders: Cells,
    /// For each block, how many cells from its start are taken by the runs of earlier blocks.
    spills: Vec<u32>,
    used: u64,
}

impl Runs {
    pub fn empty(shape: RunShape) -> Result<Self> {
        Self::from_parts(shape, |width| Cells::zeroed(shape.cells(), width))
    }

    fn from_parts(shape: RunShape, mut part: impl FnMut(u64) -> Result<Cells>) -> Result<Self> {
        let (has_run, ends_run, remainders) = (part(1)?, part(1)?, part(shape.remainder_bits())?);
        let spills = memory::zeroed(shape.blocks as usize)?;
        Ok(Self { shape, has_run, ends_run, remainders, spills, used: 0 })
    }

    pub fn try_clone(&self) -> Result<Self> {
        Ok(Self {
            has_run: self.has_run.try_clone()?,
            ends_run: self.ends_run.try_clone()?,
            remainders: self.remainders.try_clone()?,
            spills: memory::copied(&self.spills)?,
            ..*self
        })
    }

    /// All that it holds, in order.
    pub fn fingerprints(&self) -> impl Iterator<Item = u64> {
        self.used_cells()
            .map(|(cell, quotient)| quotient * self.shape.divisor + self.remainders.get(cell))
    }

    /// Each cell that is in use, with the quotient of its run.
    fn used_cells(&self) -> impl Iterator<Item = (u64, u64)> {
        let (mut quotient, mut cell) = (0, 0);
        iter::from_fn(move || {
            quotient = (quotient..self.shape.cells()).find(|&at| self.has_run.get(at) == 1)?;
            cell = cell.max(quotient);
            let used = (cell, quotient);
            quotient += self.ends_run.get(cell);
            cell += 1;
            Some(used)
        })
    }

    /// The cell after the runs of all quotients up to `quotient`, or the start of its block if that
    /// is later. `own` is 1 to count the run of `quotient` itself, and 0 to stop before it.
    #[inline(always)]
    fn after_runs(&self, quotient: u64, own: u64) -> u64 {
        let (block, offset) = (quotient / BLOCK_CELLS, quotient % BLOCK_CELLS);
        let counted = self.has_run.word(block * BLOCK_CELLS) & (low_bits(offset) | own << offset);
        let mut runs = counted.count_ones();
        let mut cell = block * BLOCK_CELLS + u64::from(self.spills[block as usize]);
        while runs > 0 {
            let offset = cell % BLOCK_CELLS;
            let ends = self.ends_run.word(cell - offset) >> offset;
            if runs <= ends.count_ones() {
                return cell + u64::from(select(ends, runs - 1)) + 1;
            }
            runs -= ends.count_ones();
            cell += BLOCK_CELLS - offset;
        }
        cell
    }

    /// Where the run of `quotient` starts, or would.
    fn run_start(&self, quotient: u64) -> u64 {
        self.after_runs(quotient, 0).max(quotient)
    }

    /// In the run from `cell` on, the first cell with at least `remainder`, or else the last.
    #[inline(always)]
    fn seek(&self, mut cell: u64, remainder: u64) -> u64 {
        const STRIDE: u64 = MAX_WIDTH;
        while self.ends_run.word(cell) & low_bits(STRIDE) == 0
            && self.remainders.get(cell + STRIDE) < remainder
        {
            cell += STRIDE;
        }
        while self.remainders.get(cell) < remainder && self.ends_run.get(cell) == 0 {
            cell += 1;
        }
        cell
    }

    /// The first empty cell from `cell` on, if one is within the reach of `quotient`.
    fn next_empty(&self, mut cell: u64, quotient: u64) -> Option<u64> {
        while cell < self.shape.cells().min(quotient + MAX_REACH) {
            match self.after_runs(cell, 1) {
                after if after > cell => cell = after,
                _ => return Some(cell),
            }
        }
        None
    }

    /// The first cell after `cell` that is empty or starts a run that was not pushed.
    fn next_settled(&self, mut cell: u64) -> u64 {
        loop {
            match self.after_runs(cell, 1) {
                after if after > cell + 1 => cell = after - 1,
                _ => return cell + 1,
            }
        }
    }

    /// Updates the spills and the count after the run of `quotient` gained or lost a cell, which moved
    /// the cells up to `last`.
    fn account(&mut self, quotient: u64, last: u64, change: i32) {
        for block in quotient / BLOCK_CELLS..last / BLOCK_CELLS {
            let spill = &mut self.spills[block as usize + 1];
            *spill = spill.wrapping_add_signed(change);
        }
        self.used = self.used.wrapping_add_signed(change.into());
    }

    /// Whether every run ends, and none before its quotient: all that keeps a search in bounds.
    fn are_flags_paired(&self) -> bool {
        let open_after =
            |open: u64, cell| (open + self.has_run.get(cell)).checked_sub(self.ends_run.get(cell));
        (0..self.shape.cells()).try_fold(0, open_after) == Some(0)
    }

    /// How many fingerprints it holds, if all are in range, in reach and in order.
    fn count_if_sorted(&self) -> Option<u64> {
        let (last, mut previous) = (self.shape.split(self.shape.fingerprints - 1), None);
        self.used_cells().try_fold(0, |count, (cell, quotient)| {
            let content = (quotient, self.remainders.get(cell));
            let is_in_range =
                content.1 < self.shape.divisor && content <= last && cell - quotient < MAX_REACH;
            (is_in_range && previous.replace(content) < Some(content)).then_some(count + 1)
        })
    }
}

impl FingerprintTable for Runs {
    const KIND: Kind = Kind::Quotient;

    #[inline(always)]
    fn fingerprint(&self, hash: u64) -> u64 {
        hash % self.shape.fingerprints
    }

    fn is_fingerprint(&self, number: u64) -> bool {
        number < self.shape.fingerprints
    }

    fn extent(&self) -> Extent {
        self.shape.extent()
    }

    fn used(&self) -> u64 {
        self.used
    }

    #[inline]
    fn contains(&self, fingerprint: u64) -> bool {
        let (quotient, remainder) = self.shape.split(fingerprint);
        self.has_run.get(quotient) == 1
            && self.remainders.get(self.seek(self.run_start(quotient), remainder)) == remainder
    }

    fn insert(&mut self, fingerprint: u64) -> bool {
        let (quotient, remainder) = self.shape.split(fingerprint);
        let (start, has_run) = (self.run_start(quotient), self.has_run.get(quotient) == 1);
        let near = if has_run { self.seek(start, remainder) } else { start };
        let extends_run = has_run && self.remainders.get(near) < remainder;
        let cell = near + u64::from(extends_run);
        let Some(empty) = self.next_empty(cell, quotient) else { return false };

        self.remainders.copy_within(cell..empty, cell + 1);
        self.ends_run.copy_within(cell..empty, cell + 1);
        self.remainders.set(cell, remainder);
        self.ends_run.set(near, 0);
        self.ends_run.set(cell, (extends_run || !has_run).into());
        self.has_run.set(quotient, 1);
        self.account(quotient, empty, 1);
        true
    }

    fn remove(&mut self, fingerprint: u64) -> bool {
        if !self.contains(fingerprint) {
            return false;
        }
        let (quotient, remainder) = self.shape.split(fingerprint);
        let start = self.run_start(quotient);
        let cell = self.seek(start, remainder);
        let settled = self.next_settled(cell);

        match (self.ends_run.get(cell) == 1, cell == start) {
            (true, true) => self.has_run.set(quotient, 0),
            (true, false) => self.ends_run.set(cell - 1, 1),
            (false, _) => {}
        }
        for part in [&mut self.remainders, &mut self.ends_run] {
            part.copy_within(cell + 1..settled, cell);
            part.set(settled - 1, 0);
        }
        self.account(quotient, settled - 1, -1);
        true
    }

    fn clear(&mut self) {
        self.has_run.clear();
        self.ends_run.clear();
        self.remainders.clear();
        self.spills.fill(0);
        self.used = 0;
    }

    fn write(&self, body: &mut Writer) {
        self.shape.write(body);
        self.has_run.write(body);
        self.ends_run.write(body);
        self.remainders.write(body);
    }

    fn read(body: &mut Reader) -> Result<Self> {
        let shape = RunShape::read(body);
        body.status()?;
        let mut runs = Self::from_parts(shape, |width| Cells::read(shape.cells(), width, body))?;
        let used = runs.are_flags_paired().then(|| runs.count_if_sorted()).flatten();
        body.require(used.is_some(), "run");
        body.status()?;
        runs.used = used.unwrap_or_default();
        for block in 1..shape.blocks {
            let start = block * BLOCK_CELLS;
            runs.spills[block as usize] =
                runs.after_runs(start - 1, 1).saturating_sub(start) as u32;
        }
        Ok(runs)
    }
}

impl_debug!(Runs: shape, used);
