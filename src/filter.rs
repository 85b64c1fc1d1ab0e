//! What filters can do. Each implements the methods on hashes, and gains those on keys.

use crate::{Key, Result, Structure};

/// A set that answers "no" or "maybe".
///
/// ```
/// use maybeset::prelude::*;
///
/// fn worth_fetching<'a>(stored: &impl Filter, keys: &[&'a str]) -> Vec<&'a str> {
///     keys.iter().copied().filter(|key| stored.contains(key)).collect()
/// }
///
/// let stored = maybeset::StaticFilter::build(["ada"], 1e-6)?;
/// assert_eq!(worth_fetching(&stored, &["ada", "grace"]), ["ada"]);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub trait Filter: Structure {
    /// Like [`contains`](Self::contains), for a key hashed by [`Header::hash`](crate::Header::hash).
    fn contains_hash(&self, hash: u64) -> bool;

    /// How often, as it now stands, it answers "maybe" for a key that it does not hold.
    fn false_positive_rate(&self) -> f64;

    /// `false` means that `key` is certainly absent, and `true` that it may be present.
    #[inline]
    fn contains(&self, key: impl Key) -> bool {
        self.contains_hash(self.header().hash(key))
    }

    /// Puts the answer for each of `hashes` into `answers`, which is as long. For a static filter, or a
    /// Bloom filter that is one array, this is faster than a loop.
    #[inline]
    fn contains_hashes(&self, hashes: &[u64], answers: &mut [bool]) {
        for (answer, &hash) in answers.iter_mut().zip(hashes) {
            *answer = self.contains_hash(hash);
        }
    }
}

/// A filter that takes keys after it is made.
///
/// ```
/// use maybeset::prelude::*;
///
/// let mut seen = maybeset::BloomFilter::new(1000, 0.01)?;
/// assert!(seen.insert("ada")?);
/// assert!(!seen.insert("ada")?);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub trait Mutable: Filter {
    /// Like [`insert`](Self::insert), for a key hashed by [`Header::hash`](crate::Header::hash).
    fn insert_hash(&mut self, hash: u64) -> Result<bool>;

    /// Removes every key.
    fn clear(&mut self);

    /// Adds `key`, and says whether it was new. A refusal changes nothing.
    #[inline]
    fn insert(&mut self, key: impl Key) -> Result<bool> {
        self.insert_hash(self.header().hash(key))
    }

    /// Adds `keys`, up to the first that is refused.
    fn insert_all(&mut self, keys: impl IntoIterator<Item: Key>) -> Result<()> {
        keys.into_iter().try_for_each(|key| self.insert(key).map(drop))
    }
}

/// A filter that can also give keys up.
///
/// ```
/// use maybeset::prelude::*;
///
/// let mut online = maybeset::CuckooFilter::new(1000, 0.01)?;
/// online.insert("ada")?;
/// assert!(online.remove("ada")? && !online.contains("ada"));
/// # Ok::<(), maybeset::Error>(())
/// ```
pub trait Deletable: Mutable {
    /// Like [`remove`](Self::remove), for a key hashed by [`Header::hash`](crate::Header::hash).
    fn remove_hash(&mut self, hash: u64) -> Result<bool>;

    /// Deletes `key`, and says whether it did; if it is absent, nothing changes. Delete only keys that
    /// were added: deleting a false positive takes another key's place away.
    #[inline]
    fn remove(&mut self, key: impl Key) -> Result<bool> {
        self.remove_hash(self.header().hash(key))
    }
}

/// A structure that can take in another of the same shape and seed.
///
/// ```
/// use maybeset::prelude::*;
///
/// let mut week = maybeset::BloomFilter::new(1000, 0.01)?;
/// let mut monday = week.clone();
/// monday.insert("ada")?;
/// week.merge(&monday)?;
/// assert!(week.contains("ada"));
/// # Ok::<(), maybeset::Error>(())
/// ```
pub trait Mergeable: Structure {
    /// Adds all that `other` holds. A refusal changes nothing.
    fn merge(&mut self, other: &Self) -> Result<()>;
}
