use alloc::vec::Vec;

use crate::format::{Reader, Writer};
use crate::{Result, memory};

/// So that a gap between two fingerprints fits an integer of nine bytes in the file.
pub const MAX_FINGERPRINTS: u64 = 1 << 63;
/// A page is split at this length, so that an insert moves little however the entries crowd.
const PAGE_ENTRIES: usize = 512;

/// A fingerprint, and how many of its adds the table has not counted: at least one.
pub type Surplus = (u64, u64);

/// The adds that a table could not count. It is a sorted map of two levels: a `BTreeMap` would abort
/// when memory runs out.
#[derive(Clone, Default, Eq)]
pub struct Overflow {
    /// In order, and none is empty.
    pages: Vec<Vec<Surplus>>,
    len: u32,
}

impl Overflow {
    pub fn try_clone(&self) -> Result<Self> {
        let mut pages = Vec::new();
        for page in &self.pages {
            memory::push(&mut pages, memory::collect(page.iter().copied())?)?;
        }
        Ok(Self { pages, ..*self })
    }

    pub fn adds_of(&self, fingerprint: u64) -> u64 {
        let (page, place) = self.find(fingerprint);
        place.map_or(0, |at| self.pages[page][at].1)
    }

    /// An error changes no entry.
    pub fn add(&mut self, fingerprint: u64, adds: u64) -> Result<()> {
        let (page, place) = self.find(fingerprint);
        match (place, self.pages.get_mut(page)) {
            (Ok(at), _) => {
                self.pages[page][at].1 += adds;
                return Ok(());
            }
            (Err(_), None) => {
                memory::push(&mut self.pages, memory::collect([(fingerprint, adds)])?)?
            }
            (Err(at), Some(entries)) if entries.len() < PAGE_ENTRIES => {
                memory::insert(entries, at, (fingerprint, adds))?;
            }
            (Err(_), Some(_)) => {
                return self.split(page).and_then(|()| self.add(fingerprint, adds));
            }
        }
        self.len += 1;
        Ok(())
    }

    /// Takes back one add of `fingerprint`, if it has any, and returns how many are left.
    pub fn remove(&mut self, fingerprint: u64) -> Option<u64> {
        let (page, place) = self.find(fingerprint);
        let (at, entries) = (place.ok()?, &mut self.pages[page]);
        entries[at].1 -= 1;
        let left = entries[at].1;
        if left == 0 {
            entries.remove(at);
            self.len -= 1;
        }
        if entries.is_empty() {
            self.pages.remove(page);
        }
        Some(left)
    }

    /// In the order of their fingerprints.
    pub fn entries(&self) -> impl Iterator<Item = Surplus> {
        self.pages.iter().flatten().copied()
    }

    /// Allows for pages that are half empty.
    pub fn memory_bytes(&self) -> u64 {
        2 * u64::from(self.len) * size_of::<Surplus>() as u64
    }

    pub fn write(&self, body: &mut Writer) {
        body.u32(self.len);
        let mut next = 0;
        for (fingerprint, adds) in self.entries() {
            write_varint(fingerprint - next, body);
            write_varint(adds - 1, body);
            next = fingerprint + 1;
        }
    }

    pub fn read(body: &mut Reader) -> Result<Self> {
        let (mut overflow, mut next) = (Self::default(), 0);
        for _ in 0..body.u32() {
            let (fingerprint, adds) = (next + read_varint(body), read_varint(body) + 1);
            body.require(fingerprint < MAX_FINGERPRINTS, "overflow");
            body.status()?;
            overflow.add(fingerprint, adds)?;
            next = fingerprint + 1;
        }
        Ok(overflow)
    }

    /// The page of `fingerprint`, and where in it the entry is or would be.
    fn find(&self, fingerprint: u64) -> (usize, Result<usize, usize>) {
        let page = self.pages.partition_point(|page| page[0].0 <= fingerprint).saturating_sub(1);
        let entries = self.pages.get(page).map_or(&[][..], Vec::as_slice);
        (page, entries.binary_search_by_key(&fingerprint, |entry| entry.0))
    }

    fn split(&mut self, page: usize) -> Result<()> {
        let upper = memory::collect(self.pages[page][PAGE_ENTRIES / 2..].iter().copied())?;
        memory::insert(&mut self.pages, page + 1, upper)?;
        self.pages[page].truncate(PAGE_ENTRIES / 2);
        Ok(())
    }
}

/// Equal entries make equal overflows, wherever their pages were split.
impl PartialEq for Overflow {
    fn eq(&self, other: &Self) -> bool {
        self.entries().eq(other.entries())
    }
}

fn write_varint(mut value: u64, body: &mut Writer) {
    while value >= 0x80 {
        body.u8(value as u8 | 0x80);
        value >>= 7;
    }
    body.u8(value as u8);
}

/// Seven bits from each of at most nine bytes, so the value is below 2⁶³.
fn read_varint(body: &mut Reader) -> u64 {
    let mut value = 0;
    for index in 0..9 {
        let byte = body.u8();
        value |= u64::from(byte & 0x7f) << (7 * index);
        if byte < 0x80 {
            return value;
        }
    }
    body.require(false, "overflow");
    0
}
