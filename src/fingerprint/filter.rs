use super::fingerprint_table::FingerprintTable;
use super::odds;
use super::overflow::Overflow;
use crate::error::{check_limit, full};
use crate::format::{Body, Reader, Writer};
use crate::sizing::MAX_COUNT;
use crate::{Deletable, Filter, Header, Key, Kind, Mutable, Result, Structure};

/// What [`CuckooFilter`](crate::CuckooFilter), [`QuotientFilter`](crate::QuotientFilter) and
/// [`DLeftCountingFilter`](crate::DLeftCountingFilter) share. Make one through those names.
///
/// Every add counts, so a key that was inserted twice must be removed twice, and
/// [`count`](Structure::count) is the number of inserts less the number of removals.
#[derive(Clone, PartialEq, Eq)]
pub struct FingerprintFilter<T> {
    pub(super) header: Header,
    /// It never refuses a key while it holds fewer fingerprints than this.
    pub(super) capacity: u32,
    /// The most fingerprints that it ever holds.
    pub(super) limit: u32,
    pub(super) table: T,
    pub(super) overflow: Overflow,
    /// How many fingerprints are in the overflow alone. While none is, a query need not look there.
    pub(super) stashed: u64,
    pub(super) adds: u64,
}

/// What a filter with this table does when it has reached its capacity.
pub trait Growth: FingerprintTable {
    /// Lets `filter` take another fingerprint, unless it is at its limit.
    fn make_room(filter: &mut FingerprintFilter<Self>) -> Result<()>;
}

impl<T: Growth> FingerprintFilter<T> {
    pub(super) fn around(table: T, capacity: u32, limit: u32, header: Header) -> Self {
        let overflow = Overflow::default();
        Self { header, capacity, limit, stashed: 0, adds: table.adds(), table, overflow }
    }

    /// The number of distinct keys that it is sized for.
    pub fn capacity(&self) -> u64 {
        self.capacity.into()
    }

    /// How many times `key` was inserted and not removed. It is never too low, and is too high as
    /// often as an absent key answers "maybe".
    pub fn count_of(&self, key: impl Key) -> u64 {
        let fingerprint = self.table.fingerprint(self.header.hash(key));
        self.table.adds_of(fingerprint) + self.overflow.adds_of(fingerprint)
    }

    /// How many distinct fingerprints it holds.
    pub(super) fn held(&self) -> u64 {
        self.table.used() + self.stashed
    }

    #[inline(always)]
    pub(super) fn holds(&self, fingerprint: u64) -> bool {
        self.table.contains(fingerprint)
            | (self.stashed > 0 && self.overflow.adds_of(fingerprint) > 0)
    }

    /// Counts `adds` of `fingerprint`, and says whether it was new.
    pub(super) fn add(&mut self, fingerprint: u64, adds: u64) -> Result<bool> {
        check_limit("the number of adds", self.adds + adds, MAX_COUNT)?;
        let is_new = !self.holds(fingerprint);
        if is_new && self.held() >= self.capacity() {
            T::make_room(self)?;
        }

        let in_table =
            if is_new { self.table.insert(fingerprint) } else { self.table.repeat(fingerprint) };
        let is_stashed = is_new && !in_table;
        if is_stashed && self.held() >= self.capacity() {
            return Err(full(self.capacity()));
        }
        if adds > u64::from(in_table) {
            self.overflow.add(fingerprint, adds - u64::from(in_table))?;
        }
        self.stashed += u64::from(is_stashed);
        self.adds += adds;
        Ok(is_new)
    }
}

impl<T: Growth> Structure for FingerprintFilter<T> {
    fn count(&self) -> u64 {
        self.adds
    }

    fn memory_bytes(&self) -> u64 {
        self.table.extent().byte_len() + self.overflow.memory_bytes()
    }
}

impl<T: Growth> Filter for FingerprintFilter<T> {
    #[inline]
    fn contains_hash(&self, hash: u64) -> bool {
        self.holds(self.table.fingerprint(hash))
    }

    fn false_positive_rate(&self) -> f64 {
        odds::rate(self.held(), self.table.extent().fingerprints)
    }
}

impl<T: Growth> Mutable for FingerprintFilter<T> {
    #[inline]
    fn insert_hash(&mut self, hash: u64) -> Result<bool> {
        self.add(self.table.fingerprint(hash), 1)
    }

    fn clear(&mut self) {
        self.table.clear();
        self.overflow = Overflow::default();
        (self.stashed, self.adds) = (0, 0);
    }
}

impl<T: Growth> Deletable for FingerprintFilter<T> {
    fn remove_hash(&mut self, hash: u64) -> Result<bool> {
        let fingerprint = self.table.fingerprint(hash);
        // The overflow goes first, so that a fingerprint keeps its cell until its last add is gone.
        let left = self.overflow.remove(fingerprint);
        self.stashed -= u64::from(left == Some(0) && !self.table.contains(fingerprint));
        let was_held = left.is_some() || self.table.remove(fingerprint);
        self.adds -= u64::from(was_held);
        Ok(was_held)
    }
}

impl<T: Growth> Body for FingerprintFilter<T> {
    const KIND: Kind = T::KIND;

    fn write(&self, body: &mut Writer) {
        body.u32(self.capacity);
        body.u32(self.limit);
        self.overflow.write(body);
        self.table.write(body);
    }

    fn read(header: Header, body: &mut Reader) -> Result<Self> {
        let (capacity, limit) = (body.u32(), body.u32());
        let overflow = Overflow::read(body)?;
        let mut filter = Self { overflow, ..Self::around(T::read(body)?, capacity, limit, header) };
        let extent = filter.table.extent();
        for (fingerprint, adds) in filter.overflow.entries() {
            filter.adds = filter.adds.saturating_add(adds);
            body.require(
                filter.table.is_fingerprint(fingerprint) && filter.adds <= MAX_COUNT,
                "overflow",
            );
            body.status()?;
            filter.stashed += u64::from(!filter.table.contains(fingerprint));
        }
        let (capacity, limit) = (u64::from(capacity), u64::from(limit));
        body.require((1..=limit.min(extent.cells)).contains(&capacity), "capacity");
        body.require((filter.held()..=extent.fingerprints).contains(&limit), "limit");
        Ok(filter)
    }
}

impl_header_and_debug!(FingerprintFilter<T>, T: Growth);
