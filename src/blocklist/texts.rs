use alloc::vec::Vec;
use core::ops::Range;

use crate::{Result, memory};

/// Byte strings in one buffer. A vector for each would take several times the memory.
#[derive(Clone, Default, PartialEq)]
pub struct Texts {
    bytes: Vec<u8>,
    spans: Vec<Range<usize>>,
}

impl Texts {
    /// Adds one text, made of `pieces`.
    pub fn push(&mut self, pieces: &[&[u8]]) -> Result<()> {
        let start = self.bytes.len();
        memory::append(&mut self.bytes, pieces)?;
        memory::push(&mut self.spans, start..self.bytes.len())
    }

    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn get(&self, index: usize) -> &[u8] {
        &self.bytes[self.spans[index].clone()]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn memory_bytes(&self) -> usize {
        self.bytes.capacity() + size_of_val(self.spans.as_slice())
    }
}
