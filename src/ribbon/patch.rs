//! Bringing a static filter up to date without sending it again.
//!
//! A patch is a whole filter less the one large ribbon, which it takes from the base. New keys go
//! into a small ribbon of their own, and removed keys join the exclusions.

use alloc::{borrow::Cow, vec::Vec};
use core::mem;

use super::separator::Separator;
use super::static_builder::{base_id, mistaken, width};
use super::static_filter::ADDED_RATE_SHARE;
use super::stored::Ribbon;
use super::{StaticBuilder, StaticFilter};
use crate::error::Fault;
use crate::hash::remix;
use crate::sort::sorted_by_hash;
use crate::streams::PATCH_ADDED;
use crate::{ErrorKind, Key, Kind, Result, format};

const OTHER_BASE: Fault =
    Fault::new(ErrorKind::Incompatible, "the patch is for another base; get that one first");
const OTHER_KEYS: Fault = Fault::new(
    ErrorKind::Incompatible,
    "the {actual} base keys are not those that the base was built from; pass those, even if it has been patched since",
);
const ABSENT_KEYS: Fault = Fault::new(
    ErrorKind::InvalidOption,
    "the filter has known-absent keys, which this patch would drop; use create_patch_between",
);

impl StaticFilter {
    /// The bytes that turn this filter, built from `base_keys`, into one of `current_keys`.
    ///
    /// Removed keys answer "no", and the rate grows by at most a tenth. A filter that has
    /// known-absent keys needs [`create_patch_between`](Self::create_patch_between).
    ///
    /// ```
    /// use maybeset::prelude::*;
    /// use maybeset::StaticFilter;
    ///
    /// let mut filter = StaticFilter::build(["a", "b"], 0.01)?;
    /// let patch = filter.create_patch(["a", "b"], ["b", "c"])?;
    /// filter.apply_patch(patch)?;
    /// assert!(!filter.contains("a") && filter.contains("c"));
    /// # Ok::<(), maybeset::Error>(())
    /// ```
    pub fn create_patch(
        &self,
        base_keys: impl IntoIterator<Item: Key>,
        current_keys: impl IntoIterator<Item: Key>,
    ) -> Result<Vec<u8>> {
        let mut base = StaticBuilder::unchecked(self.base_rate, self.header.clone());
        let mut current = base.clone();
        base.insert_all(base_keys)?;
        current.insert_all(current_keys)?;
        let patch = self.create_patch_between(&mut base, &mut current)?;
        if self.excludes_absent_keys(&mut base)? { Err(ABSENT_KEYS.error()) } else { Ok(patch) }
    }

    /// Whether it turns away more than the keys of `base` that a patch removed. A file shows no other
    /// sign of known-absent keys.
    pub(crate) fn excludes_absent_keys(&self, base: &mut StaticBuilder) -> Result<bool> {
        let before = base.members.distinct()?.iter().copied();
        let removed = sorted_by_hash(before.filter(|&hash| self.exclusions.is_inside(hash)))?;
        Ok(!self.exclusions.has_only(&removed, self.count as usize)?)
    }

    /// Like [`create_patch`](Self::create_patch), from builders that have this filter's seed. The
    /// patched filter gets the metadata and the absent keys of `current`.
    pub fn create_patch_between(
        &self,
        base: &mut StaticBuilder,
        current: &mut StaticBuilder,
    ) -> Result<Vec<u8>> {
        let patch = self.patch_between(base.members.distinct()?, current)?;
        format::encode(Kind::Patch, &patch.header, &patch)
    }

    /// The patch from the hashes `before`, which are sorted and distinct.
    pub(crate) fn patch_between(
        &self,
        before: &[u64],
        current: &mut StaticBuilder,
    ) -> Result<Self> {
        self.header.check_same_seed(&current.header)?;
        let now = current.members.distinct()?;
        if base_id(&self.header, &self.members, before) != self.base_id {
            return Err(OTHER_KEYS.actual(before.len() as u64).error());
        }

        let missing = now.iter().filter(|&&hash| !self.members.contains(hash));
        let missing = sorted_by_hash(missing.map(|&hash| remix(hash, PATCH_ADDED)))?;
        let added_width = width(missing.len() as u64, self.base_rate * ADDED_RATE_SHARE);
        let mut patch = Self {
            header: current.header.clone(),
            count: now.len() as u32,
            exclusions: Separator::default(),
            added: Ribbon::build(&missing, added_width)?.0,
            members: Ribbon::default(),
            ..*self
        };

        let absent = before.iter().chain(current.absent.distinct()?);
        let passes = |hash| self.members.contains(hash) || patch.is_added(hash);
        patch.exclusions = Separator::build(&mistaken(absent, now, passes)?, now)?;
        Ok(patch)
    }

    /// Turns this into the filter that `patch` was made for, in place of any earlier patch.
    /// An error changes nothing.
    pub fn apply_patch<'a>(&mut self, patch: impl Into<Cow<'a, [u8]>>) -> Result<()> {
        let mut patched: Self = format::decode(patch.into(), Kind::Patch)?;
        self.check_patch(&patched)?;
        self.give_members_to(&mut patched);
        *self = patched;
        Ok(())
    }

    /// Fails unless `patch` was made for this base.
    #[inline(always)]
    pub(crate) fn check_patch(&self, patch: &Self) -> Result<()> {
        if patch.base_id == self.base_id { Ok(()) } else { Err(OTHER_BASE.error()) }
    }

    /// Moves the large ribbon into `patch`, which makes that a whole filter and leaves this one unusable.
    #[inline(always)]
    pub(crate) fn give_members_to(&mut self, patch: &mut Self) {
        patch.members = mem::take(&mut self.members);
    }
}
