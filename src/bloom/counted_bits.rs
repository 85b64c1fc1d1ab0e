use crate::Result;
use crate::cells::{Cells, SubByte};
use crate::format::Reader;

/// A fixed array of bits that knows how many are set.
#[derive(Clone, PartialEq, Eq)]
pub struct CountedBits {
    cells: Cells<SubByte<1>>,
    ones: u64,
}

impl CountedBits {
    pub fn zeroed(len: u64) -> Result<Self> {
        Ok(Self { cells: Cells::zeroed(len, SubByte)?, ones: 0 })
    }

    pub fn read(len: u64, body: &mut Reader) -> Self {
        let cells = Cells::read_padded(len, body);
        Self { ones: cells.used(), cells }
    }

    pub fn ones(&self) -> u64 {
        self.ones
    }

    #[inline(always)]
    pub fn cells(&self) -> &Cells<SubByte<1>> {
        &self.cells
    }

    /// Sets a bit, and says whether it was clear.
    #[inline(always)]
    pub fn set(&mut self, index: u64) -> bool {
        let was_clear = crate::bits::set(self.cells.bytes_mut(), index);
        self.ones += u64::from(was_clear);
        was_clear
    }

    pub fn unset(&mut self, index: u64) {
        self.ones -= self.cells.update(index, |_| 0);
    }

    pub fn clear(&mut self) {
        self.cells.clear();
        self.ones = 0;
    }

    /// Applies a bitwise `operation` with an array of the same length.
    pub fn combine(&mut self, other: &Self, operation: impl Fn(u8, u8) -> u8) {
        for (ours, &theirs) in self.cells.bytes_mut().iter_mut().zip(other.cells.bytes()) {
            *ours = operation(*ours, theirs);
        }
        self.ones = self.cells.used();
    }
}
