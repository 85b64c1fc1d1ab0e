//! What the sketches share.

use crate::sizing::MAX_COUNT;
use crate::{Key, Result, Structure};

/// A summary that takes keys.
pub trait Sketch: Structure {
    /// Adds `key`. A refusal changes nothing.
    fn insert(&mut self, key: impl Key) -> Result<()>;

    /// Removes every key.
    fn clear(&mut self);

    /// Adds `keys`, up to the first that is refused.
    fn insert_all(&mut self, keys: impl IntoIterator<Item: Key>) -> Result<()> {
        keys.into_iter().try_for_each(|key| self.insert(key))
    }
}

/// The sum of two counts, up to [`MAX_COUNT`].
#[inline(always)]
pub fn add_counts(first: u64, second: u64) -> u64 {
    first.saturating_add(second).min(MAX_COUNT)
}
