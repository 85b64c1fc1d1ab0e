use crate::cells::packed_bytes;
use crate::format::{Reader, Writer};
use crate::{Kind, Result};

/// The dimensions that every table has.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// How many fingerprints there can be.
    pub fingerprints: u64,
    pub cells: u64,
    pub cell_bits: u64,
}

impl Extent {
    pub fn byte_len(self) -> u64 {
        packed_bytes(self.cells, self.cell_bits)
    }
}

/// Where a [`FingerprintFilter`](crate::FingerprintFilter) keeps its fingerprints, each in one cell.
pub trait FingerprintTable: Sized {
    /// The kind that marks the filter's files.
    const KIND: Kind;

    /// Cuts `hash` down to a fingerprint. All are equally likely.
    fn fingerprint(&self, hash: u64) -> u64;

    /// Whether some hash has `number` as its fingerprint.
    fn is_fingerprint(&self, number: u64) -> bool;

    /// Its dimensions.
    fn extent(&self) -> Extent;

    /// How many cells are in use.
    fn used(&self) -> u64;

    /// Whether a cell holds `fingerprint`.
    fn contains(&self, fingerprint: u64) -> bool;

    /// Stores a fingerprint that it lacks. With no room, it changes nothing and returns `false`.
    fn insert(&mut self, fingerprint: u64) -> bool;

    /// Takes back one add of `fingerprint`, and says whether it had any.
    fn remove(&mut self, fingerprint: u64) -> bool;

    /// Counts one more add in the cell of `fingerprint`, if it has one that can count so far.
    fn repeat(&mut self, _fingerprint: u64) -> bool {
        false
    }

    /// How many adds of `fingerprint` it has counted.
    fn adds_of(&self, fingerprint: u64) -> u64 {
        self.contains(fingerprint).into()
    }

    /// How many adds it has counted in all.
    fn adds(&self) -> u64 {
        self.used()
    }

    /// Empties every cell.
    fn clear(&mut self);

    /// Writes its layout and its cells.
    fn write(&self, body: &mut Writer);

    /// Reads and checks what `write` wrote. Fails if anything read so far has.
    fn read(body: &mut Reader) -> Result<Self>;
}
