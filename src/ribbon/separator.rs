//! Telling two known sets apart without error, in little more than the space that this must take.
//!
//! A coarse filter on the inside set turns away most of the outside one. One stored bit then settles
//! each key that passes it.

use super::stored::Ribbon;
use super::width::Width;
use crate::Result;
use crate::format::{Reader, Writer};
use crate::hash::remix;
use crate::sort::sorted_by_hash;
use crate::streams::{SEPARATOR_SIEVE, SEPARATOR_VERDICTS};

/// Exact for the two sets that it was built from, and random for any other hash.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Separator {
    sieve: Ribbon,
    /// Zero for inside, one for outside.
    verdicts: Ribbon,
}

impl Separator {
    /// No hash may appear twice, in one set or across both.
    pub fn build(inside: &[u64], outside: &[u64]) -> Result<Self> {
        Self::with_sieve(inside, outside, 0).map(|(separator, _)| separator)
    }

    /// The same, with a sieve of at least `least_columns`. Also returns the rate at which other hashes
    /// are taken to be inside, which is at most half of the sieve's.
    pub fn with_sieve(inside: &[u64], outside: &[u64], least_columns: u8) -> Result<(Self, f64)> {
        if inside.is_empty() {
            return Ok((Self::default(), 0.0));
        }
        let (sieve, sieve_rate) = sieve(inside, outside.len(), least_columns)?;

        let passing = outside.iter().filter(|&&hash| sieve.contains(remix(hash, SEPARATOR_SIEVE)));
        let judged = inside.iter().map(|hash| (hash, 0)).chain(passing.map(|hash| (hash, 1)));
        let judged =
            sorted_by_hash(judged.map(|(&hash, side)| (remix(hash, SEPARATOR_VERDICTS), side)))?;
        let (verdicts, verdict_rate) = Ribbon::build(&judged, Width::whole(1))?;
        Ok((Self { sieve, verdicts }, sieve_rate * verdict_rate))
    }

    /// Whether [`build`](Self::build) had just `inside` inside, and that many hashes outside.
    pub fn has_only(&self, inside: &[u64], outside: usize) -> Result<bool> {
        if inside.is_empty() {
            return Ok(self.is_empty());
        }
        Ok(sieve(inside, outside, 0)?.0 == self.sieve)
    }

    /// Whether nothing is inside.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.sieve.layers.is_empty()
    }

    #[inline(always)]
    pub fn is_inside(&self, hash: u64) -> bool {
        !self.is_empty()
            && self.sieve.contains(remix(hash, SEPARATOR_SIEVE))
            && self.verdicts.contains(remix(hash, SEPARATOR_VERDICTS))
    }

    pub fn write(&self, body: &mut Writer) {
        self.verdicts.write(body);
        self.sieve.write(body);
    }

    pub fn read(body: &mut Reader) -> Self {
        Self { verdicts: Ribbon::read(body), sieve: Ribbon::read(body) }
    }
}

/// A filter of `inside`, which is not empty, and its rate.
fn sieve(inside: &[u64], outside: usize, least_columns: u8) -> Result<(Ribbon, f64)> {
    // A column costs a bit for each key inside, and spares half of the verdicts on those outside.
    let columns = (outside / inside.len()).max(1).ilog2() as u8;
    let sieved = sorted_by_hash(inside.iter().map(|&hash| remix(hash, SEPARATOR_SIEVE)))?;
    Ribbon::build(&sieved, Width::whole(columns.max(least_columns)))
}
