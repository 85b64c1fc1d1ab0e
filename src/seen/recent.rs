//! The changes that are not yet packed.

use alloc::vec::Vec;
use core::mem;

use super::version::{Version, Versioned};
use crate::{Result, memory};

/// Above every fingerprint, so that it ends a search.
const VACANT: Versioned = (u64::MAX, Version::UNKNOWN);

/// A hash table that stays sorted: a fingerprint's high bits are its home, and it lies there or
/// in the first slot after all that are lower. So packing needs no sort.
#[derive(Clone, Default)]
pub struct Recent {
    /// Longer than `homes` if the last run of entries has spilled over.
    slots: Vec<Versioned>,
    homes: usize,
    /// A fingerprint without this many low bits is its home.
    shift: u32,
    len: usize,
}

impl Recent {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn memory_bytes(&self) -> usize {
        self.slots.capacity() * size_of::<Versioned>()
    }

    #[inline(always)]
    pub fn get(&self, fingerprint: u64) -> Option<Version> {
        if self.len == 0 {
            return None;
        }
        let &(found, version) = self.slots.get(self.place(fingerprint))?;
        (found == fingerprint).then_some(version)
    }

    #[inline(always)]
    pub fn entries(&self) -> impl Iterator<Item = Versioned> {
        self.slots.iter().copied().filter(|entry| entry.0 != VACANT.0)
    }

    /// Stores `entry`, whose fingerprint is below `range`. A failure changes no entry.
    pub fn set(&mut self, entry: Versioned, range: u64) -> Result<()> {
        if 3 * self.len >= 2 * self.homes && (self.homes as u64) < range {
            *self = self.grown(range)?;
        }
        self.insert(entry)
    }

    pub fn delete_all(&mut self) {
        self.slots.iter_mut().for_each(|(_, version)| *version = version.deleted());
    }

    /// The slot that holds `fingerprint`, or should.
    #[inline(always)]
    fn place(&self, fingerprint: u64) -> usize {
        let mut place = (fingerprint >> self.shift) as usize;
        while self.slots.get(place).is_some_and(|slot| slot.0 < fingerprint) {
            place += 1;
        }
        place
    }

    fn insert(&mut self, mut entry: Versioned) -> Result<()> {
        // A vacant last slot ends every run, so nothing below can fail half way.
        if self.slots.last().is_some_and(|slot| slot.0 != VACANT.0) {
            memory::push(&mut self.slots, VACANT)?;
        }
        let (fingerprint, place) = (entry.0, self.place(entry.0));
        for slot in &mut self.slots[place..] {
            entry = mem::replace(slot, entry);
            if entry.0 == fingerprint || entry.0 == VACANT.0 {
                break;
            }
        }
        self.len += usize::from(entry.0 != fingerprint);
        Ok(())
    }

    fn grown(&self, range: u64) -> Result<Self> {
        /// Room for the last run to spill into, which saves doubling the vector for it.
        const SPILL: usize = 16;
        let shift = (range / (2 * self.len as u64 + 4)).max(1).ilog2();
        let homes = ((range - 1) >> shift) as usize + 1;
        let mut grown = Self { slots: Vec::new(), homes, shift, len: 0 };
        memory::reserve(&mut grown.slots, homes + SPILL)?;
        grown.slots.resize(homes, VACANT);
        self.entries().try_for_each(|entry| grown.insert(entry))?;
        Ok(grown)
    }
}
