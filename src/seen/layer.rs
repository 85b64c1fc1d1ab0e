//! The fingerprints of one width: packed entries, and the changes since they were packed.

use alloc::vec::Vec;

use super::encoding::{read_varint, write_varint};
use super::entry::{DELETED, Entry};
use super::packed::{Packed, check_len};
use super::recent::Recent;
use crate::format::{Reader, Writer};
use crate::{Result, memory};

/// Changes are packed once there is one for this many packed entries. Packing rewrites all entries, so
/// on average a change costs the rewriting of this many.
const PACKED_PER_CHANGE: u64 = 4;
/// Fewer changes than this are not worth packing.
const MIN_CHANGES: u64 = 512;

/// What a layer holds. A change keeps the counts exact, but may leave the times too far apart.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    /// How many entries there are, tombstones and hidden ones included.
    pub len: u64,
    pub tombstones: u64,
    /// How many fingerprints are present.
    pub present: u64,
    /// The most entries that one fingerprint has.
    pub most_devices: u64,
    /// No entry is before this time.
    pub oldest: u64,
    /// The entries before this time are hidden, and there is none from then until `oldest_shown`.
    pub hidden_until: u64,
    oldest_shown: u64,
    /// The entries before this time are hidden.
    shown_from: u64,
    /// The fingerprint that was counted last, its number of entries, and whether it is present.
    last: (u64, u64, bool),
}

impl Summary {
    fn new(shown_from: u64) -> Self {
        Self { oldest: u64::MAX, oldest_shown: u64::MAX, shown_from, ..Self::default() }
    }

    /// Counts `entry`. Those of one fingerprint must come together.
    #[inline(always)]
    fn count(&mut self, entry: Entry) {
        let (is_shown, is_deleted) = (entry.time >= self.shown_from, entry.is(DELETED));
        let (_, devices, was_present) =
            if entry.fingerprint == self.last.0 { self.last } else { (0, 0, false) };
        let is_present = was_present | is_shown & !is_deleted;
        self.last = (entry.fingerprint, devices + 1, is_present);
        self.len += 1;
        self.tombstones += u64::from(is_deleted);
        self.present += u64::from(is_present & !was_present);
        self.most_devices = self.most_devices.max(devices + 1);
        self.oldest = self.oldest.min(entry.time);
        self.oldest_shown = self.oldest_shown.min(if is_shown { entry.time } else { u64::MAX });
        self.hidden_until = self.hidden_until.max(if is_shown { 0 } else { entry.time + 1 });
    }
}

/// Every method that fails leaves the entries as they were.
#[derive(Clone)]
pub struct Layer {
    /// Fingerprints are below this.
    pub range: u64,
    packed: Packed,
    /// A fingerprint that is here has all its entries here, in place of the packed ones.
    recent: Recent,
    changes: u64,
    pub summary: Summary,
}

impl Layer {
    pub fn pack(range: u64, entries: &[Entry], shown_from: u64) -> Result<Self> {
        let mut summary = Summary::new(shown_from);
        for &entry in entries {
            summary.count(entry);
        }
        Ok(Self::new(range, Packed::new(range, entries)?, summary))
    }

    fn new(range: u64, packed: Packed, summary: Summary) -> Self {
        Self { range, packed, recent: Recent::default(), changes: 0, summary }
    }

    #[inline(never)]
    pub fn unpack(&self) -> Result<Vec<Entry>> {
        let mut entries = Vec::new();
        memory::reserve(&mut entries, self.summary.len as usize)?;
        self.for_each(
            #[inline(always)]
            |entry| entries.push(entry),
        );
        Ok(entries)
    }

    #[inline(always)]
    pub fn for_each(&self, mut take: impl FnMut(Entry)) {
        let mut recent = self.recent.entries();
        let (mut next, mut replaced) = (recent.next(), u64::MAX);
        self.packed.for_each(
            #[inline(always)]
            |entry| {
                while let Some(&newer) = next.filter(|newer| newer.fingerprint <= entry.fingerprint)
                {
                    take(newer);
                    (next, replaced) = (recent.next(), newer.fingerprint);
                }
                if entry.fingerprint != replaced {
                    take(entry);
                }
            },
        );
        next.into_iter().chain(recent).copied().for_each(take);
    }

    /// Whether [`write`](Self::write) would write all that a file should hold.
    pub fn is_packed(&self) -> bool {
        self.changes == 0 && self.summary.len > 0
    }

    pub fn memory_bytes(&self) -> usize {
        self.packed.memory_bytes() + self.recent.memory_bytes()
    }

    /// Whether no entry is a tombstone or hidden, so that a key which is absent has none.
    #[inline(always)]
    pub fn shows_all(&self) -> bool {
        self.summary.tombstones | self.summary.hidden_until == 0
    }

    #[inline(always)]
    pub fn contains(&self, hash: u64) -> bool {
        let (fingerprint, shown_from) = (hash % self.range, self.summary.shown_from);
        match self.recent.find(fingerprint) {
            [] if self.shows_all() => self.packed.rows.contains(fingerprint, |_| true),
            [] => self.packed.shows(fingerprint, shown_from),
            recent => recent.iter().any(|each| !each.is(DELETED) && each.time >= shown_from),
        }
    }

    /// The entries of the fingerprint of `hash`.
    pub fn find(&self, hash: u64) -> impl Iterator<Item = Entry> {
        let recent = self.recent.find(hash % self.range);
        let packed = recent.is_empty().then(|| self.packed.find(hash % self.range));
        recent.iter().copied().chain(packed.into_iter().flatten())
    }

    /// Puts `entry` in its slot.
    pub fn put(&mut self, entry: Entry) -> Result<()> {
        check_len(self.summary.len + 1)?;
        self.change(entry.fingerprint, &|recent| recent.put(entry))
    }

    /// Like [`put`](Self::put), for a fingerprint that has no entries. Most adds are of this kind.
    pub fn put_first(&mut self, entry: Entry) -> Result<()> {
        check_len(self.summary.len + 1)?;
        self.pack_if_due()?;
        self.recent.reserve(1, self.range)?;
        self.recent.insert(0, entry);
        self.changes += 1;
        self.summary.last = Default::default();
        self.summary.count(entry);
        Ok(())
    }

    /// Turns every entry of the fingerprint of `hash` into a tombstone.
    pub fn delete(&mut self, hash: u64) -> Result<()> {
        let fingerprint = hash % self.range;
        self.change(fingerprint, &|recent| recent.delete(Some(fingerprint)))
    }

    /// Moves the entries of `fingerprint` to the recent ones, where `edit` may add one more.
    fn change(&mut self, fingerprint: u64, edit: &dyn Fn(&mut Recent)) -> Result<()> {
        self.pack_if_due()?;
        let mut old = Summary::new(self.summary.shown_from);
        self.find(fingerprint).for_each(|entry| old.count(entry));
        self.recent.reserve(old.len as usize + 1, self.range)?;
        if old.len > 0 && self.recent.find(fingerprint).is_empty() {
            for (nth, entry) in self.packed.find(fingerprint).enumerate() {
                self.recent.insert(nth, entry);
            }
        }
        edit(&mut self.recent);
        self.changes += 1;
        let summary = &mut self.summary;
        summary.len -= old.len;
        summary.tombstones -= old.tombstones;
        summary.present -= old.present;
        summary.last = Default::default();
        self.recent.find(fingerprint).iter().for_each(|&entry| summary.count(entry));
        Ok(())
    }

    fn pack_if_due(&mut self) -> Result<()> {
        if self.changes >= MIN_CHANGES + self.packed.len() / PACKED_PER_CHANGE {
            *self = Self::new(self.range, Packed::new(self.range, &self.unpack()?)?, self.summary);
        }
        Ok(())
    }

    /// Turns every entry into a tombstone.
    pub fn delete_all(&mut self) {
        self.packed.delete_all();
        self.recent.delete(None);
        self.summary = Summary { present: 0, tombstones: self.summary.len, ..self.summary };
        self.changes += 1;
    }

    /// Hides the entries before `shown_from`, and shows the others.
    pub fn show_from(&mut self, shown_from: u64) {
        if !(self.summary.hidden_until..=self.summary.oldest_shown).contains(&shown_from) {
            let mut summary = Summary::new(shown_from);
            self.for_each(
                #[inline(always)]
                |entry| summary.count(entry),
            );
            self.summary = summary;
        }
        self.summary.shown_from = shown_from;
    }

    pub fn write(&self, body: &mut Writer) {
        write_varint(body, self.range);
        self.packed.write(body);
    }

    pub fn read(body: &mut Reader, shown_from: u64) -> Result<Self> {
        let (range, mut summary) = (read_varint(body), Summary::new(shown_from));
        let packed = Packed::read(
            body,
            range,
            #[inline(always)]
            |entry| summary.count(entry),
        )?;
        Ok(Self::new(range, packed, summary))
    }
}
