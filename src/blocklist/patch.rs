//! Bringing a blocklist up to date. A patch is a whole list whose filters are patches, packed.

use alloc::{borrow::Cow, vec::Vec};
use core::{iter::once, mem};

use super::keys::{Table, key_of};
use super::packed::Packed;
use super::texts::Texts;
use super::{UrlBlocklist, UrlBlocklistBuilder};
use crate::sort::sort_distinct;
use crate::{Header, Kind, Result, StaticBuilder, Structure, format, memory};

/// The hashes of a base's entries: all that a publisher must keep to make patches for it. Unlike the
/// entries themselves, they can lie in a public folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UrlBaseKeys([Vec<u64>; 3]);

impl UrlBaseKeys {
    pub(super) fn new(mut keys: [Vec<u64>; 3]) -> Result<Self> {
        for table in &mut keys {
            sort_distinct(table)?;
        }
        Ok(Self(keys))
    }

    /// Saves them: for each filter, a count and that many keys, all of eight bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let counted =
            self.0.iter().flat_map(|keys| once(keys.len() as u64).chain(keys.iter().copied()));
        memory::collect(counted.flat_map(u64::to_le_bytes))
    }

    /// Loads them. They need no checksum, since making a patch checks them against the base.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut words = bytes.as_chunks().0.iter().copied().map(u64::from_le_bytes);
        let mut keys = || {
            let count = words.next().unwrap_or(0);
            memory::collect(words.by_ref().take(count as usize))
        };
        Self::new([keys()?, keys()?, keys()?])
    }

    pub(super) fn tables(&self, rate: f64, seed: u64) -> Result<[StaticBuilder; 3]> {
        let builder = |table: Table| {
            StaticBuilder::unchecked(table.probe_rate(rate), Header::with_seed(seed))
        };
        let mut tables = [builder(Table::Hosts), builder(Table::Parents), builder(Table::Paths)];
        for (index, keys) in self.0.iter().enumerate() {
            for &key in keys {
                tables[index].insert_hash(key)?;
            }
        }
        Ok(tables)
    }
}

impl UrlBlocklist {
    /// The bytes that turn this list, built from `base`, into the one that `current` would build.
    /// Both have this list's seed; their rates do not matter.
    ///
    /// A removed entry answers "no", unless another covers it, and the rate grows by at most a tenth.
    ///
    /// ```
    /// use maybeset::{UrlBlocklistBuilder, UrlEntryKind::Plain};
    ///
    /// let (mut base, mut current) = (UrlBlocklistBuilder::new(1e-6)?, UrlBlocklistBuilder::new(1e-6)?);
    /// base.insert(Plain, "old.example")?;
    /// current.insert(Plain, "new.example/page")?;
    /// let mut list = base.build()?;
    /// list.apply_patch(list.create_patch(&mut base, &mut current)?)?;
    /// assert!(!list.contains("old.example")? && list.contains("new.example/page")?);
    /// # Ok::<(), maybeset::Error>(())
    /// ```
    pub fn create_patch(
        &self,
        base: &mut UrlBlocklistBuilder,
        current: &mut UrlBlocklistBuilder,
    ) -> Result<Vec<u8>> {
        let base_keys = base.base_keys()?;
        let live = current.base_keys()?.0;
        let mut removed = Texts::default();
        for entry in base.filtered.iter().chain(base.exceptions.rules()) {
            let (table, key) = key_of(&entry, self.header.seed());
            if live[table as usize].binary_search(&key).is_err() {
                removed.push(&[entry.host, entry.path])?;
            }
        }
        self.patch_between(&base_keys, current, &removed)
    }

    /// Like [`create_patch`](Self::create_patch), from the base's hashes alone. A removed entry is
    /// then an ordinary unlisted URL, which may be a false positive of its parent domains.
    pub fn create_patch_from_keys(
        &self,
        base: &UrlBaseKeys,
        current: &mut UrlBlocklistBuilder,
    ) -> Result<Vec<u8>> {
        self.patch_between(base, current, &Texts::default())
    }

    fn patch_between(
        &self,
        base: &UrlBaseKeys,
        current: &mut UrlBlocklistBuilder,
        removed: &Texts,
    ) -> Result<Vec<u8>> {
        let old_parents = &base.0[Table::Parents as usize];
        let (reach, mut now) = current.tables(self.base_rate, removed, old_parents)?;
        let mut patch = current.without_filters(self.base_rate, reach);
        patch.is_patched = true;
        for (i, filter) in self.filters.iter().enumerate() {
            memory::push(&mut patch.filters, filter.patch_between(&base.0[i], &mut now[i])?)?;
        }
        // The metadata goes on the outside alone.
        let header = mem::replace(&mut patch.header, Header::with_seed(self.header.seed()));
        let packed = Packed::new(header, &patch.to_bytes()?)?;
        format::encode(Kind::UrlPatch, &packed.header, &packed)
    }

    /// Turns this into the list that `patch` was made for, in place of any earlier patch.
    /// An error changes nothing.
    pub fn apply_patch<'a>(&mut self, patch: impl Into<Cow<'a, [u8]>>) -> Result<()> {
        let packed: Packed = format::decode(patch.into(), Kind::UrlPatch)?;
        let mut patched = Self::from_vec(packed.unpack()?)?;
        patched.header = packed.header;
        // All are checked before any changes.
        for (i, filter) in self.filters.iter().enumerate() {
            filter.check_patch(&patched.filters[i])?;
        }
        for (i, filter) in self.filters.iter_mut().enumerate() {
            filter.give_members_to(&mut patched.filters[i]);
        }
        *self = patched;
        Ok(())
    }
}
