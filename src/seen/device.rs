//! Whose adds a copy makes.

use crate::Result;

/// The identity of one copy. Two copies that share one take each other's adds of a key for the same
/// add, so a clone has none until it first adds.
#[derive(Default)]
pub struct Device(Option<u64>);

impl Device {
    pub fn named(id: u64) -> Self {
        Self(Some(id))
    }

    #[inline]
    pub fn id(&mut self) -> Result<u64> {
        let id = self.0.map_or_else(random_id, Ok)?;
        Ok(*self.0.insert(id))
    }
}

impl Clone for Device {
    fn clone(&self) -> Self {
        Self(None)
    }
}

#[cfg(all(feature = "std", not(feature = "random")))]
fn random_id() -> Result<u64> {
    use std::hash::{BuildHasher, RandomState};
    Ok(RandomState::new().hash_one(()))
}

#[cfg(feature = "random")]
fn random_id() -> Result<u64> {
    getrandom::u64().map_err(|_| no_randomness())
}

#[cfg(not(any(feature = "std", feature = "random")))]
fn random_id() -> Result<u64> {
    Err(no_randomness())
}

#[cfg(any(feature = "random", not(feature = "std")))]
fn no_randomness() -> crate::Error {
    use crate::{ErrorKind, error::Fault};
    const NO_RANDOMNESS: Fault = Fault::new(
        ErrorKind::InvalidOption,
        "there are no random numbers here to tell this copy from others; name its device",
    );
    NO_RANDOMNESS.error()
}
