use core::marker::PhantomData;

use super::layout::{BinaryFuse, PeelingLayout, Variant, Xor};
use super::peel;
use crate::cells::Cells;
use crate::format::{Body, Reader, Writer};
use crate::{Filter, Header, Kind, Result, Structure};

/// The widest cell that a file may have. The lowest rate needs 30 bits.
const MAX_WIDTH: u64 = 32;

/// A static filter whose query reads three cells. It has 1.23 cells for each key.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::XorFilter;
///
/// let filter = XorFilter::build(0..10_000, 0.01)?;
/// assert!(filter.contains(42));
/// assert_eq!(filter.false_positive_rate(), 1.0 / 128.0);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type XorFilter = PeelingFilter<Xor>;

/// Like an [`XorFilter`], and smaller from about 20,000 keys: down to 1.125 cells for each.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::BinaryFuseFilter;
///
/// let filter = BinaryFuseFilter::build(0..100_000, 0.01)?;
/// assert!(filter.contains(42));
/// assert!(filter.byte_len() < 105_000);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type BinaryFuseFilter = PeelingFilter<BinaryFuse>;

/// What [`XorFilter`] and [`BinaryFuseFilter`] share. Make one through those names.
///
/// Its bytes depend on the set of keys, and not on their order or repeats.
#[derive(Clone, PartialEq, Eq)]
pub struct PeelingFilter<V> {
    pub(super) header: Header,
    pub(super) count: u32,
    pub(super) layout: PeelingLayout,
    pub(super) table: Cells,
    pub(super) variant: PhantomData<V>,
}

impl<V: Variant> Structure for PeelingFilter<V> {
    fn count(&self) -> u64 {
        self.count.into()
    }
}

impl<V: Variant> Filter for PeelingFilter<V> {
    #[inline(always)]
    fn contains_hash(&self, hash: u64) -> bool {
        self.count > 0 && peel::mismatch(&self.table, self.layout, hash) == 0
    }

    fn false_positive_rate(&self) -> f64 {
        if self.count == 0 { 0.0 } else { 1.0 / (1_u64 << self.table.width()) as f64 }
    }
}

impl<V: Variant> Body for PeelingFilter<V> {
    const KIND: Kind = V::KIND;

    fn write(&self, body: &mut Writer) {
        body.u32(self.count);
        body.u32(self.layout.attempt);
        body.u32(self.layout.starts);
        body.u32(self.layout.segment_cells);
        body.u8(self.table.width() as u8);
        self.table.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let count = body.u32();
        let layout =
            PeelingLayout { attempt: body.u32(), starts: body.u32(), segment_cells: body.u32() };
        let width = body.u8().into();
        body.require(layout.starts > 0 && layout.segment_cells > 0, "shape");
        body.require((1..=MAX_WIDTH).contains(&width), "width");
        let table = Cells::read(layout.cells(), width, body)?;
        Ok(Self { header, count, layout, table, variant: PhantomData })
    }
}

impl_header_and_debug!(PeelingFilter<V>, V: Variant);
