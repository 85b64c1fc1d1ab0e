use core::marker::PhantomData;

use super::layout::{PeelingLayout, Variant};
use super::{PeelingFilter, peel};
use crate::cells::packed_bytes;
use crate::error::check_limit;
use crate::hash_list::HashList;
use crate::sizing::{check_rate, file_bytes, whole_bits};
use crate::{Header, Key, Result};

/// Gathers keys for an [`XorFilter`](crate::XorFilter) or a
/// [`BinaryFuseFilter`](crate::BinaryFuseFilter), keeping eight bytes of each.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::{Header, PeelingBuilder, XorFilter};
///
/// let mut builder = PeelingBuilder::with_header(0.01, Header::with_seed(7))?;
/// builder.insert("bad.example")?;
/// let filter: XorFilter = builder.build()?;
/// assert!(filter.contains("bad.example"));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone)]
pub struct PeelingBuilder {
    header: Header,
    width: u64,
    hashes: HashList,
}

impl PeelingBuilder {
    /// A builder of a filter that strangers pass at `rate`, rounded down to a power of two.
    pub fn new(rate: f64) -> Result<Self> {
        Self::with_header(rate, Header::default())
    }

    /// The same, with a seed and metadata.
    pub fn with_header(rate: f64, header: Header) -> Result<Self> {
        check_rate(rate)?;
        Ok(Self { header, width: whole_bits(rate).into(), hashes: HashList::default() })
    }

    /// Adds a member.
    #[inline]
    pub fn insert(&mut self, key: impl Key) -> Result<()> {
        self.hashes.push(self.header.hash(key))
    }

    /// Adds members.
    pub fn insert_all(&mut self, keys: impl IntoIterator<Item: Key>) -> Result<()> {
        keys.into_iter().try_for_each(|key| self.insert(key))
    }

    /// About how much memory it holds.
    pub fn memory_bytes(&self) -> u64 {
        self.hashes.memory_bytes()
    }

    /// A filter of the keys so far. The builder keeps them, and can take more.
    pub fn build<V: Variant>(&mut self) -> Result<PeelingFilter<V>> {
        // Two equal hashes could never be peeled.
        let hashes = self.hashes.distinct()?;
        let (header, count) = (self.header.clone(), hashes.len() as u32);
        let mut attempt = 0;
        loop {
            let layout = PeelingLayout::for_attempt::<V>(count.into(), attempt);
            byte_len(layout, self.width)?;
            if let Some(table) = peel::solve(hashes, layout, self.width)? {
                return Ok(PeelingFilter { header, count, layout, table, variant: PhantomData });
            }
            attempt += 1;
        }
    }
}

impl<V: Variant> PeelingFilter<V> {
    /// A filter of `keys`, which may repeat. [`PeelingBuilder`] has more options.
    pub fn build(keys: impl IntoIterator<Item: Key>, rate: f64) -> Result<Self> {
        let mut builder = PeelingBuilder::new(rate)?;
        builder.insert_all(keys).and_then(|()| builder.build())
    }
}

/// The length of the file, if that and the number of cells are within their limits.
fn byte_len(layout: PeelingLayout, width: u64) -> Result<u64> {
    /// The count, the layout and the width.
    const FIXED_BYTES: u64 = 17;
    let len = file_bytes(FIXED_BYTES + packed_bytes(layout.cells(), width))?;
    check_limit("the number of cells", layout.cells(), u32::MAX.into()).map(|()| len)
}

/// The length of the file, unless the first few attempts all fail.
pub fn likely_byte_len<V: Variant>(keys: u64, rate: f64) -> Result<u64> {
    byte_len(PeelingLayout::for_attempt::<V>(keys, 0), whole_bits(rate).into())
}

impl_debug!(PeelingBuilder: header, width);
