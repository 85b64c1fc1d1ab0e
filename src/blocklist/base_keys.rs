use alloc::vec::Vec;
use core::iter::once;

use super::keys::Role;
use crate::sort::sort_distinct;
use crate::{Header, Result, StaticBuilder, memory};

/// The hashes of the entries of a base, the list that patches apply to. A publisher needs nothing
/// else of those entries to make a patch, so it need not keep their text in a public folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UrlBaseKeys(pub(super) [Vec<u64>; 3]);

impl UrlBaseKeys {
    pub(super) fn new(mut keys: [Vec<u64>; 3]) -> Result<Self> {
        keys.iter_mut().try_for_each(sort_distinct).map(|()| Self(keys))
    }

    /// Saves the keys: for each filter, a count and that many keys, each as a little-endian `u64`.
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

    pub(super) fn filter_builders(&self, rate: f64, seed: u64) -> Result<[StaticBuilder; 3]> {
        let builder =
            |role: Role| StaticBuilder::unchecked(role.probe_rate(rate), Header::with_seed(seed));
        let mut builders = [Role::Hosts, Role::Parents, Role::Paths].map(builder);
        for (builder, keys) in builders.iter_mut().zip(&self.0) {
            keys.iter().try_for_each(|&key| builder.insert_hash(key))?;
        }
        Ok(builders)
    }
}
