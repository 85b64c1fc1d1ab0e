//! A structure that several threads can share.
//!
//! No code uses Python while it holds the lock. So a thread can wait for the lock with or without the
//! GIL, and an iterator of keys can use the filter that it feeds.

use std::ops::Deref;
use std::sync::{OnceLock, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use maybeset::{AnyStructure, Kind, Result};

/// Taking the lock is about a tenth of a query's time. So a structure that is not made to change is
/// read with no lock. If it is patched after all, a copy behind a lock takes its place.
pub enum Shared {
    Mutable(RwLock<AnyStructure>),
    Fixed { original: AnyStructure, patched: OnceLock<Box<RwLock<AnyStructure>>> },
}

pub enum Reading<'a> {
    Locked(RwLockReadGuard<'a, AnyStructure>),
    Unlocked(&'a AnyStructure),
}

impl Shared {
    pub fn new(structure: AnyStructure) -> Self {
        match structure.kind() {
            Kind::Bloom | Kind::BlockedBloom | Kind::Cuckoo | Kind::Seen => {
                Self::Mutable(RwLock::new(structure))
            }
            _ => Self::Fixed { original: structure, patched: OnceLock::new() },
        }
    }

    #[inline(always)]
    pub fn read(&self) -> Reading<'_> {
        let lock = match self {
            Self::Mutable(lock) => lock,
            Self::Fixed { original, patched } => match patched.get() {
                Some(lock) => lock,
                None => return Reading::Unlocked(original),
            },
        };
        Reading::Locked(lock.read().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn write(&self) -> Result<RwLockWriteGuard<'_, AnyStructure>> {
        let lock = match self {
            Self::Mutable(lock) => lock,
            Self::Fixed { original, patched } => match patched.get() {
                Some(lock) => lock,
                None => {
                    let copy = AnyStructure::from_vec(original.to_bytes()?)?;
                    patched.get_or_init(|| Box::new(RwLock::new(copy)))
                }
            },
        };
        Ok(lock.write().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Deref for Reading<'_> {
    type Target = AnyStructure;

    #[inline(always)]
    fn deref(&self) -> &AnyStructure {
        match self {
            Self::Locked(guard) => guard,
            Self::Unlocked(structure) => structure,
        }
    }
}
