//! Where things are in one layer of a ribbon.
//!
//! ```text
//! blocks u32 | narrow_blocks u32 | columns u8 | threshold codes, four to a byte | blocks
//! ```

use crate::hash::reduce;

/// Slots in a block, which stores each column as one word.
pub const BLOCK_SLOTS: usize = 64;
/// Start slots that share one threshold.
pub const BUCKET_STARTS: usize = 128;
/// The threshold that each two-bit code stands for. Keys that start at a lower offset in their bucket
/// are bumped.
pub const THRESHOLDS: [u8; 4] = [0, 16, 40, BUCKET_STARTS as u8];
/// The most columns in a narrow block, so that a mask of a wide one's still fits a word.
pub const MAX_COLUMNS: u8 = 62;
/// The length of the fields before the codes.
pub const HEAD_BYTES: usize = 9;

/// The dimensions of a layer.
#[derive(Clone, Copy)]
pub struct Layer {
    pub blocks: u32,
    /// How many of the first blocks lack the extra column. Narrow ones come first so that the block
    /// into which an equation spills has every column of the block where it starts.
    pub narrow_blocks: u32,
    /// The number of columns in a narrow block.
    pub columns: u8,
}

impl Layer {
    /// The layer at the start of `bytes`.
    #[inline(always)]
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let &[counts @ .., columns] = bytes.first_chunk::<HEAD_BYTES>()?;
        let counts = u64::from_le_bytes(counts);
        Some(Self { blocks: counts as u32, narrow_blocks: (counts >> 32) as u32, columns })
    }

    pub fn head(self) -> [u8; HEAD_BYTES] {
        let ([a, b, c, d], [e, f, g, h]) =
            (self.blocks.to_le_bytes(), self.narrow_blocks.to_le_bytes());
        [a, b, c, d, e, f, g, h, self.columns]
    }

    /// Whether its last block is wide, its slot numbers fit 32 bits, and a slot's columns fit a word.
    pub fn is_valid(self) -> bool {
        self.narrow_blocks < self.blocks && self.blocks < 1 << 26 && self.columns <= MAX_COLUMNS
    }

    /// How many slots an equation can start at, and still end inside the layer.
    #[inline(always)]
    pub fn starts(self) -> u64 {
        u64::from(self.blocks - 1) * BLOCK_SLOTS as u64 + 1
    }

    /// The start slot of a key. It grows with the hash, so sorted hashes are in slot order.
    #[inline(always)]
    pub fn start(self, hash: u64) -> usize {
        reduce(hash, self.starts()) as usize
    }

    #[inline(always)]
    pub fn code_bytes(self) -> usize {
        self.blocks.div_ceil((4 * BUCKET_STARTS / BLOCK_SLOTS) as u32) as usize
    }

    /// Where `block` begins, from the start of the layer.
    #[inline(always)]
    pub fn block_offset(self, block: usize) -> u64 {
        // At most 63 words for each of under 2²⁶ blocks, so they can be counted in 32 bits.
        let wide_before = block.saturating_sub(self.narrow_blocks as usize);
        let words_before = block * usize::from(self.columns) + wide_before;
        (HEAD_BYTES + self.code_bytes()) as u64 + 8 * words_before as u64
    }

    #[inline(always)]
    pub fn block_columns(self, block: usize) -> usize {
        usize::from(self.columns) + usize::from(block >= self.narrow_blocks as usize)
    }

    #[inline(always)]
    pub fn byte_len(self) -> u64 {
        self.block_offset(self.blocks as usize)
    }
}

/// Whether the keys that start at `start` belong to a later layer, by this layer's `codes`.
#[inline(always)]
pub fn is_bumped(codes: &[u8], start: usize) -> bool {
    let bucket = start / BUCKET_STARTS;
    let code = codes[bucket / 4] >> (bucket % 4 * 2) & 3;
    start % BUCKET_STARTS < THRESHOLDS[usize::from(code)].into()
}
