//! What is known of one fingerprint.

use crate::Result;
use crate::error::check_limit;
use crate::format::{Reader, Writer};

/// Even, so that a key that is present can always be deleted.
const MAX_COUNTER: u32 = u32::MAX - 1;

/// A fingerprint and its version.
pub type Versioned = (u64, Version);

/// How far a fingerprint's history has come. The order of the fields is the order of versions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    /// When it was last added; always 0 without a ttl.
    pub period: u64,
    /// How many times it has gone from absent to present, or back, in that period.
    counter: u32,
}

impl Version {
    /// The version of a fingerprint that is not stored. It is below every other, and never saved.
    pub const UNKNOWN: Self = Self { period: 0, counter: 0 };

    /// Its size in a file.
    pub const BYTES: u64 = 12;

    #[inline(always)]
    pub fn is_present(self) -> bool {
        self.counter & 1 == 1
    }

    /// The version after an add in `period`.
    #[inline]
    pub fn added(self, period: u64) -> Result<Self> {
        if period > self.period {
            return Ok(Self { period, counter: 1 });
        }
        let counter = self.counter | 1;
        check_limit("the number of changes to one key", counter.into(), MAX_COUNTER.into())?;
        Ok(Self { counter, ..self })
    }

    /// The version after a delete. It keeps the period of the add that it undoes.
    pub fn deleted(self) -> Self {
        Self { counter: self.counter + (self.counter & 1), ..self }
    }

    pub fn write(self, body: &mut Writer) {
        body.u64(self.period);
        body.u32(self.counter);
    }

    pub fn read(body: &mut Reader) -> Self {
        let (period, counter) = (body.u64(), body.u32());
        body.require((1..=MAX_COUNTER).contains(&counter), "counter");
        Self { period, counter }
    }
}
