use alloc::vec::Vec;

use super::StaticFilter;
use super::separator::Separator;
use super::static_filter::BASE_RATE_SHARE;
use super::stored::Ribbon;
use super::width::Width;
use crate::format::check_file_len;
use crate::hash::hash_bytes;
use crate::hash_list::HashList;
use crate::sizing::{check_rate, collision_rate, file_bytes, table_rate};
use crate::sort::sorted_by_hash;
use crate::{Header, Key, Result, Structure};

/// Gathers keys for a [`StaticFilter`] or an [`ExactSet`](crate::ExactSet), keeping eight bytes of each.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::{Header, StaticBuilder};
///
/// let mut builder = StaticBuilder::with_header(0.5, Header::with_seed(7))?;
/// builder.insert("bad.example")?;
/// builder.insert_absent("good.example")?;
/// let filter = builder.build()?;
/// assert!(filter.contains("bad.example") && !filter.contains("good.example"));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone)]
pub struct StaticBuilder {
    pub(super) header: Header,
    pub(super) rate: f64,
    pub(super) members: HashList,
    pub(super) absent: HashList,
}

impl StaticBuilder {
    /// A builder of a filter that strangers pass at `rate`.
    pub fn new(rate: f64) -> Result<Self> {
        Self::with_header(rate, Header::default())
    }

    /// The same, with a seed and metadata.
    pub fn with_header(rate: f64, header: Header) -> Result<Self> {
        check_rate(rate).map(|()| Self::unchecked(rate, header))
    }

    /// For rates that the crate derives, which may be lower than a caller can ask for.
    pub(crate) fn unchecked(rate: f64, header: Header) -> Self {
        Self { header, rate, members: HashList::default(), absent: HashList::default() }
    }

    /// The seed and metadata of what it builds.
    pub fn header(&self) -> &Header {
        &self.header
    }

    /// Adds a member.
    #[inline]
    pub fn insert(&mut self, key: impl Key) -> Result<()> {
        self.insert_hash(self.header.hash(key))
    }

    /// Like [`insert`](Self::insert), for a key hashed by [`Header::hash`].
    #[inline]
    pub fn insert_hash(&mut self, hash: u64) -> Result<()> {
        self.members.push(hash)
    }

    /// Adds members.
    pub fn insert_all(&mut self, keys: impl IntoIterator<Item: Key>) -> Result<()> {
        keys.into_iter().try_for_each(|key| self.insert(key))
    }

    /// Adds a key that must answer "no", unless it is also a member.
    pub fn insert_absent(&mut self, key: impl Key) -> Result<()> {
        self.insert_absent_hash(self.header.hash(key))
    }

    /// Like [`insert_absent`](Self::insert_absent), for a key hashed by [`Header::hash`].
    pub fn insert_absent_hash(&mut self, hash: u64) -> Result<()> {
        self.absent.push(hash)
    }

    /// The hashes of its members, ascending: all that a publisher must keep to make patches later.
    /// [`insert_hash`](Self::insert_hash) takes them back.
    pub fn hashes(&mut self) -> Result<&[u64]> {
        self.members.distinct()
    }

    /// About how much memory it holds.
    pub fn memory_bytes(&self) -> u64 {
        self.members.memory_bytes() + self.absent.memory_bytes()
    }

    /// A filter of the keys so far. The builder keeps them, and can take more.
    pub fn build(&mut self) -> Result<StaticFilter> {
        self.build_at(self.rate)
    }

    /// Like [`build`](Self::build), at nine tenths of the rate, so that it keeps the rate once it is patched.
    pub fn build_base(&mut self) -> Result<StaticFilter> {
        self.build_at(self.rate * BASE_RATE_SHARE)
    }

    fn build_at(&mut self, asked_rate: f64) -> Result<StaticFilter> {
        let hashes = self.members.distinct()?;
        let count = hashes.len() as u64;
        let (members, rate) = Ribbon::build(hashes, width(count, asked_rate))?;

        let mistaken = mistaken(self.absent.distinct()?, hashes, |hash| members.contains(hash))?;
        let filter = StaticFilter {
            header: self.header.clone(),
            base_id: base_id(&self.header, &members, hashes),
            count: count as u32,
            base_rate: if count == 0 { asked_rate } else { rate + collision_rate(count) },
            exclusions: Separator::build(&mistaken, hashes)?,
            added: Ribbon::default(),
            members,
        };
        check_file_len(filter.byte_len()).map(|()| filter)
    }
}

impl StaticFilter {
    /// A filter of `keys`, which may repeat. [`StaticBuilder`] has more options.
    pub fn build(keys: impl IntoIterator<Item: Key>, rate: f64) -> Result<Self> {
        let mut builder = StaticBuilder::new(rate)?;
        builder.insert_all(keys)?;
        builder.build()
    }
}

pub fn width(keys: u64, rate: f64) -> Width {
    Width::for_rate(table_rate(rate, keys))
}

/// The number by which a patch names its base. It covers the keys' `hashes` as well as their ribbon, so
/// that making a patch can tell whether it was given the keys that the base was built from.
pub fn base_id(header: &Header, members: &Ribbon, hashes: &[u64]) -> u64 {
    hash_bytes(
        &members.layers,
        hashes.iter().fold(header.seed(), |sum, &hash| sum.wrapping_add(hash)),
    )
}

/// The distinct hashes among `absent` that are not in the sorted `members`, and yet pass.
pub fn mistaken<'a>(
    absent: impl IntoIterator<Item = &'a u64>,
    members: &[u64],
    passes: impl Fn(u64) -> bool,
) -> Result<Vec<u64>> {
    let is_mistaken = |hash: &u64| passes(*hash) && members.binary_search(hash).is_err();
    let mut mistaken = sorted_by_hash(absent.into_iter().copied().filter(is_mistaken))?;
    mistaken.dedup();
    Ok(mistaken)
}

/// About how long the file of a filter of `keys` keys will be.
pub fn likely_byte_len(keys: u64, rate: f64) -> Result<u64> {
    /// The id, the count, the rate and three empty ribbons.
    const FIXED_BYTES: u64 = 32;
    file_bytes(FIXED_BYTES + Ribbon::likely_byte_len(keys, width(keys, rate)))
}

impl_debug!(StaticBuilder: header, rate);
