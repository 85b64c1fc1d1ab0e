//! Finding similar sketches without comparing them all: locality-sensitive hashing.
//!
//! An item is filed under a hash of each of its bands. A query compares itself in full with only the
//! items that share a band with it, so it may miss a neighbour, but lists none under the threshold.
//! Files hold only the items, and the buckets are made again on loading.

mod bands;
mod item;
mod shape;

use alloc::vec::Vec;
use core::cmp::Reverse;

use self::bands::Bands;
pub use self::item::IdType;
use self::item::Item;
use super::chains::Chains;
use crate::error::check_option;
use crate::format::{Body, Reader, Writer};
use crate::sizing::file_bytes;
use crate::sort::sorted;
use crate::{Header, Key, Kind, Result, Signature, Structure, bits, memory};

/// The length of the fields before the items.
const LAYOUT_BYTES: u64 = 28;

/// Finds, among many [`MinHash`](crate::MinHash) sketches or [`BloomFilter`](crate::BloomFilter)s,
/// those that are similar to one. The first sketch decides the kind, shape and seed of all.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::{LshIndex, MinHash};
///
/// let sketch = |keys| {
///     let mut sketch = MinHash::new(128)?;
///     sketch.insert_all(keys).map(|()| sketch)
/// };
/// let mut index = LshIndex::new(0.7)?;
/// index.insert("first", &sketch(0..100)?)?;
/// index.insert("second", &sketch(100..200)?)?;
///
/// let found = index.query(&sketch(5..100)?)?;
/// assert_eq!((found.len(), found[0].id), (1, "first".as_bytes()));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone)]
pub struct LshIndex {
    header: Header,
    threshold: f64,
    /// Chosen for the first sketch.
    bands: Option<Bands>,
    items: Vec<Item>,
    item_bytes: u64,
    /// For each item in turn, an entry for its id and then one for each band.
    buckets: Chains,
}

/// An item that [`LshIndex::query`] found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Neighbour<'a> {
    /// The bytes of its id.
    pub id: &'a [u8],
    /// How JavaScript returns the id.
    pub id_type: IdType,
    /// The share of slots or bits in which it agrees with the query.
    pub similarity: f64,
}

impl LshIndex {
    /// An empty index. `threshold` is the least share of equal slots or bits: above 0, at most 1.
    pub fn new(threshold: f64) -> Result<Self> {
        Self::with_header(threshold, Header::default())
    }

    /// An empty index with this seed and metadata. Its sketches may have another seed.
    pub fn with_header(threshold: f64, header: Header) -> Result<Self> {
        check_option(
            threshold > 0.0 && threshold <= 1.0,
            "threshold",
            "above 0 and at most 1",
            threshold,
        )?;
        let (items, buckets) = Default::default();
        Ok(Self { header, threshold, bands: None, items, item_bytes: 0, buckets })
    }

    /// Stores a copy of `sketch`, in place of any that `id` had. A refusal changes nothing.
    pub fn insert<'a>(&mut self, id: impl Key, sketch: impl Into<Signature<'a>>) -> Result<()> {
        id.with_bytes(|id| self.insert_as(id, IdType::Text as u8, sketch.into()))
    }

    /// `id_type` is the number of an [`IdType`]. An id that cannot be of it is kept as bytes.
    pub(crate) fn insert_as(&mut self, id: &[u8], id_type: u8, sketch: Signature) -> Result<()> {
        let bands = self.bands.unwrap_or_else(|| Bands::new(sketch.shape, self.threshold));
        bands.shape.check_same(&sketch.shape)?;
        let id_type = IdType::checked(id_type, id).unwrap_or(IdType::Bytes);
        let (item, replaced) = (Item::new(id, id_type, sketch.bytes)?, self.position(id));
        if replaced.is_none() {
            file_bytes(LAYOUT_BYTES + self.item_bytes + item.byte_len())?;
        }
        self.push(item, bands)?;
        if let Some(position) = replaced {
            self.swap_remove(position);
        }
        Ok(())
    }

    /// Removes the sketch of `id`, and says whether there was one.
    pub fn remove(&mut self, id: impl Key) -> bool {
        id.with_bytes(|id| self.position(id)).map(|position| self.swap_remove(position)).is_some()
    }

    /// Removes every sketch. The next may be of any kind and shape.
    pub fn clear(&mut self) {
        (self.bands, self.items, self.item_bytes, self.buckets) = Default::default();
    }

    /// The items at or above the threshold, the most similar first, and equal ones in the order of
    /// their ids' bytes. Some that are close to the threshold may be missed.
    pub fn query<'a>(&self, sketch: impl Into<Signature<'a>>) -> Result<Vec<Neighbour<'_>>> {
        let sketch = sketch.into();
        let share = |agreement: u64| agreement as f64 / sketch.shape.len as f64;
        let mut found = Vec::new();
        for position in self.candidates(sketch)? {
            let item = &self.items[position];
            let agreement = sketch.shape.agreement(sketch.bytes, item.sketch());
            if share(agreement) >= self.threshold {
                memory::push(&mut found, (Reverse(agreement), item.id(), position))?;
            }
        }
        memory::collect(sorted(found).into_iter().map(|(Reverse(agreement), id, position)| {
            Neighbour { id, id_type: self.items[position].id_type, similarity: share(agreement) }
        }))
    }

    /// How many items a [`query`](Self::query) for `sketch` compares it with.
    pub fn comparisons<'a>(&self, sketch: impl Into<Signature<'a>>) -> Result<usize> {
        self.candidates(sketch.into()).map(|positions| positions.len())
    }

    /// The least similarity that it lists.
    pub fn threshold(&self) -> f64 {
        self.threshold
    }

    /// The number of bands, and of slots or bits in each, once a sketch has decided them.
    pub fn bands_and_rows(&self) -> Option<(u32, u32)> {
        self.bands.map(|bands| (bands.count.into(), bands.rows.into()))
    }

    fn candidates(&self, sketch: Signature) -> Result<Vec<usize>> {
        let mut positions = Vec::new();
        let Some(bands) = self.bands else { return Ok(positions) };
        bands.shape.check_same(&sketch.shape)?;
        let mut is_listed = memory::zeroed::<u8>(self.items.len().div_ceil(8))?;
        for hash in bands.hashes(sketch.bytes, self.header.seed()) {
            for position in self.filed_under(hash) {
                if bits::set(&mut is_listed, position as u64) {
                    memory::push(&mut positions, position)?;
                }
            }
        }
        Ok(positions)
    }

    fn entries_per_item(&self) -> usize {
        1 + self.bands.map_or(0, |bands| usize::from(bands.count))
    }

    fn filed_under(&self, hash: u64) -> impl Iterator<Item = usize> {
        self.buckets.find(hash).map(|entry| entry / self.entries_per_item())
    }

    fn position(&self, id: &[u8]) -> Option<usize> {
        self.filed_under(self.header.hash(id)).find(|&position| self.items[position].id() == id)
    }

    fn push(&mut self, item: Item, bands: Bands) -> Result<()> {
        self.buckets.reserve(1 + usize::from(bands.count))?;
        memory::push(&mut self.items, item)?;
        let item = &self.items[self.items.len() - 1];
        self.buckets.push(self.header.hash(item.id()));
        bands.hashes(item.sketch(), self.header.seed()).for_each(|hash| self.buckets.push(hash));
        self.item_bytes += item.byte_len();
        self.bands = Some(bands);
        Ok(())
    }

    fn swap_remove(&mut self, position: usize) {
        let entries = self.entries_per_item();
        // Backwards, so that the last item's entries arrive in their own order.
        for offset in (0..entries).rev() {
            self.buckets.swap_remove(position * entries + offset);
        }
        self.item_bytes -= self.items.swap_remove(position).byte_len();
    }
}

impl Structure for LshIndex {
    fn count(&self) -> u64 {
        self.items.len() as u64
    }

    fn memory_bytes(&self) -> u64 {
        let items = self.items.capacity() * size_of::<Item>();
        self.item_bytes + items as u64 + self.buckets.memory_bytes()
    }
}

impl Body for LshIndex {
    const KIND: Kind = Kind::Lsh;

    fn write(&self, body: &mut Writer) {
        body.rate(self.threshold);
        self.bands.iter().for_each(|bands| bands.write(body));
        self.items.iter().for_each(|item| item.write(body));
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let threshold = body.rate();
        body.require(threshold > 0.0, "threshold");
        body.status()?;
        let mut index = Self::with_header(threshold, header)?;
        if body.remaining() > 0 {
            let bands = *index.bands.insert(Bands::read(body)?);
            while body.remaining() > 0 {
                index.push(Item::read(&bands.shape, body)?, bands)?;
            }
        }
        Ok(index)
    }
}

impl_header_and_debug!(LshIndex);
