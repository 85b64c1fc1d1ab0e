//! Updating a blocklist. A patch is a compressed list whose three filters are filter patches.

use alloc::{borrow::Cow, vec::Vec};

use super::entry::UrlEntry;
use super::keys::{Role, key_of};
use super::patch_file::PatchFile;
use super::texts::Texts;
use super::{UrlBaseKeys, UrlBlocklist, UrlBlocklistBuilder, UrlEntryKind};
use crate::{Header, Kind, Result, Structure, format};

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
        let records = base.records.iter().map(|record| UrlEntry { list: 0, ..record });
        let is_listed_url = |&UrlEntry { kind, .. }: &UrlEntry| {
            kind.blocks() && !kind.is_pattern() && kind != UrlEntryKind::Range
        };
        for entry in base.filtered.iter().chain(records).filter(is_listed_url) {
            let (role, key) = key_of(&entry, self.header.seed());
            if live[role as usize].binary_search(&key).is_err() {
                removed.push(&[entry.host, entry.path])?;
            }
        }
        self.patch_between(&base_keys, current, &removed)
    }

    /// Like [`create_patch`](Self::create_patch), from the base's hashes alone. The URL of a
    /// removed entry can then be a false positive, through the probes for its parent domains for
    /// example.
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
        let old_parents = &base.0[Role::Parents as usize];
        let (bounds, mut now) = current.filter_builders(self.base_rate, removed, old_parents)?;
        let mut filter = |i: usize| self.filters[i].patch_between(&base.0[i], &mut now[i]);
        let patch = Self {
            // The metadata is stored once, in the header of the file around this list.
            header: Header::with_seed(self.header.seed()),
            base_rate: self.base_rate,
            is_patched: true,
            bounds,
            records: current.finished_records()?,
            filters: [filter(0)?, filter(1)?, filter(2)?],
        };
        let packed = PatchFile::new(current.header.clone(), &patch.to_bytes()?)?;
        format::encode(Kind::UrlPatch, &packed.header, &packed)
    }

    /// Turns this into the list that `patch` was made for, in place of any earlier patch.
    /// An error changes nothing.
    pub fn apply_patch<'a>(&mut self, patch: impl Into<Cow<'a, [u8]>>) -> Result<()> {
        let packed: PatchFile = format::decode(patch.into(), Kind::UrlPatch)?;
        let mut patched = Self::from_vec(packed.unpack()?)?;
        patched.header = packed.header;
        // Check all three filters before changing any, so that an error leaves the list as it was.
        for (filter, patch) in self.filters.iter().zip(&patched.filters) {
            filter.check_patch(patch)?;
        }
        for (filter, patch) in self.filters.iter_mut().zip(&mut patched.filters) {
            filter.give_members_to(patch);
        }
        *self = patched;
        Ok(())
    }
}
