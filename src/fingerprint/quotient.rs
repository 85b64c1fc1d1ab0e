//! The quotient filter. Its table gives every fingerprint back whole, so they can be moved to a table
//! of another size, or joined by those of another filter, without the keys.

use super::filter::{FingerprintFilter, Growth};
use super::fingerprint_table::FingerprintTable;
use super::odds;
use super::run_shape::RunShape;
use super::runs::Runs;
use crate::error::{Fault, check_option, check_option_limit, check_same, check_same_option};
use crate::sizing::{MAX_CAPACITY, check_capacity};
use crate::{ErrorKind, Header, Mergeable, Result};

const TOO_SMALL: Fault = Fault::new(
    ErrorKind::InvalidOption,
    "{option} must be at least {expected} for the keys that the filter holds, not {actual}",
);
const TOO_LARGE: Fault = Fault::new(
    ErrorKind::InvalidOption,
    "capacity must be at most the filter's {option}, {expected}, not {actual}; to go beyond that, build a new filter from the keys",
);
const FULL: Fault = Fault::new(
    ErrorKind::FilterFull,
    "the filter is full at its {option}, {expected}; rebuild it with a larger {option}, or use one that grows further: a ScalableBloomFilter",
);

/// A filter that deletes, merges, and changes its size without the keys.
///
/// When it is full it doubles, up to a maximum capacity, for which its rate holds.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::QuotientFilter;
///
/// let mut ours = QuotientFilter::new(1000, 0.01)?;
/// let mut theirs = ours.clone();
/// ours.insert_all(0..1000)?;
/// theirs.insert_all(1000..2000)?;
///
/// ours.merge(&theirs)?;
/// assert!(ours.contains(1999));
/// assert_eq!(ours.capacity(), 2000);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub type QuotientFilter = FingerprintFilter<Runs>;

impl QuotientFilter {
    /// An empty filter for `capacity` keys, which can grow to twice as many at `rate`.
    pub fn new(capacity: u64, rate: f64) -> Result<Self> {
        Self::with_max_capacity(capacity, rate, None, Header::default())
    }

    /// The same, with a seed, metadata and the most keys that it can grow to hold: twice `capacity`
    /// if `None`. Each doubling that this allows costs a bit a key.
    pub fn with_max_capacity(
        capacity: u64,
        rate: f64,
        max_capacity: Option<u64>,
        header: Header,
    ) -> Result<Self> {
        check_capacity(capacity)?;
        let most = max_capacity.unwrap_or(default_max_capacity(capacity));
        check_option(most >= capacity, "max_capacity", "at least capacity", most)?;
        check_option_limit("max_capacity", most, MAX_CAPACITY)?;
        Self::empty(capacity, most as u32, odds::fingerprints_needed(most, rate)?, header)
    }

    /// The most distinct keys that it can grow to hold.
    pub fn max_capacity(&self) -> u64 {
        self.limit.into()
    }

    /// Grows or shrinks it to `capacity`, which is enough for its keys and at most
    /// [`max_capacity`](Self::max_capacity). No answer changes, and an error changes nothing.
    pub fn resize(&mut self, capacity: u64) -> Result<()> {
        let (least, most) = (self.held().max(1), self.max_capacity());
        if capacity < least {
            return Err(TOO_SMALL.option("capacity").expected(least).actual(capacity).error());
        }
        if capacity > most {
            return Err(TOO_LARGE.option("max_capacity").expected(most).actual(capacity).error());
        }
        *self = self.resized(capacity)?;
        Ok(())
    }

    /// The capacity for `held` fingerprints: as it is if they fit, and otherwise at least doubled.
    fn capacity_for(&self, held: u64) -> Result<u64> {
        if held > self.max_capacity() {
            return Err(FULL.option("max_capacity").expected(self.max_capacity()).error());
        }
        let grown = held.max(2 * self.capacity()).min(self.max_capacity());
        Ok(if held <= self.capacity() { self.capacity() } else { grown })
    }

    fn empty(capacity: u64, limit: u32, fingerprints: u64, header: Header) -> Result<Self> {
        let (shape, _) = layout(capacity, fingerprints)?;
        Ok(Self::around(Runs::empty(shape)?, capacity as u32, limit, header))
    }

    fn resized(&self, capacity: u64) -> Result<Self> {
        if capacity == self.capacity() {
            // Copying the cells is far quicker than placing each fingerprint again.
            let (table, overflow) = (self.table.try_clone()?, self.overflow.try_clone()?);
            return Ok(Self { header: self.header.clone(), table, overflow, ..*self });
        }
        let fingerprints = self.table.extent().fingerprints;
        let mut copy = Self::empty(capacity, self.limit, fingerprints, self.header.clone())?;
        copy.add_all_of(self).map(|()| copy)
    }

    fn add_all_of(&mut self, other: &Self) -> Result<()> {
        let once_each = other.table.fingerprints().map(|fingerprint| (fingerprint, 1));
        for (fingerprint, adds) in once_each.chain(other.overflow.entries()) {
            self.add(fingerprint, adds)?;
        }
        Ok(())
    }
}

impl Growth for Runs {
    fn make_room(filter: &mut QuotientFilter) -> Result<()> {
        filter.resize(filter.capacity_for(filter.held() + 1)?)
    }
}

impl Mergeable for QuotientFilter {
    /// Adds up the counts, and grows if need be. The two may differ in capacity, but not in seed, rate
    /// or maximum capacity.
    fn merge(&mut self, other: &Self) -> Result<()> {
        self.header.check_same_seed(&other.header)?;
        check_same_option("max_capacity", self.max_capacity(), other.max_capacity())?;
        let (ours, theirs) = (self.table.extent().fingerprints, other.table.extent().fingerprints);
        check_same("rate, and so in the number of fingerprints", ours, theirs)?;

        let stashed = other.overflow.entries().map(|(fingerprint, _)| fingerprint);
        let stashed = stashed.filter(|&fingerprint| !other.table.contains(fingerprint));
        let new = other.table.fingerprints().chain(stashed).filter(|&each| !self.holds(each));
        let held = self.held() + new.count() as u64;
        // In a copy, so that running out of memory midway changes nothing.
        let mut merged = self.resized(self.capacity_for(held)?)?;
        merged.add_all_of(other)?;
        *self = merged;
        Ok(())
    }
}

fn default_max_capacity(capacity: u64) -> u64 {
    (2 * capacity).min(MAX_CAPACITY)
}

/// The shape, and about how long its file is at capacity.
fn layout(capacity: u64, fingerprints: u64) -> Result<(RunShape, u64)> {
    let shape = RunShape::smallest(capacity, fingerprints);
    let overflow = odds::likely_overflow_bytes(capacity, fingerprints);
    Ok((shape, odds::file_len(shape.byte_len() + overflow)?))
}

pub fn likely_byte_len(capacity: u64, rate: f64) -> Result<u64> {
    Ok(layout(capacity, odds::fingerprints_needed(default_max_capacity(capacity), rate)?)?.1)
}
