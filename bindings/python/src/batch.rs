//! Reading many keys: an Arrow column, or any other iterable.
//!
//! A callback may run with or without the GIL, so it must not use Python.

use maybeset::raw::hash_bytes;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::column;
use crate::error::Result;
use crate::key::with_key;

/// Probing this many hashes together hides the wait for memory, and they still fit the first cache.
pub const GROUP: usize = 1024;

/// Calls `take` with the bytes of each key, or with `None` for a null.
pub fn for_each(
    keys: &Bound<'_, PyAny>,
    mut take: impl FnMut(Option<&[u8]>) -> Result<()> + Send,
) -> Result<()> {
    let py = keys.py();
    if let Ok(list) = keys.cast_exact::<PyList>() {
        return list.iter().try_for_each(|key| with_key(&key, &mut take));
    }
    if column::is_column(keys)? {
        return column::for_each_chunk(keys, |chunk| column::read_chunk(chunk, &mut take));
    }
    for (index, key) in keys.try_iter()?.enumerate() {
        // An iterator that is written in C may never end, and would not notice Ctrl-C.
        if index % GROUP == 0 {
            py.check_signals()?;
        }
        with_key(&key?, &mut take)?;
    }
    Ok(())
}

/// The same, and leaves out the nulls.
pub fn for_each_key(
    keys: &Bound<'_, PyAny>,
    mut take: impl FnMut(&[u8]) -> maybeset::Result<()> + Send,
) -> Result<()> {
    for_each(keys, |key| Ok(key.map_or(Ok(()), &mut take)?))
}

/// Hashes keys, and calls `take` with up to [`GROUP`] hashes at a time. A null stays `None`.
pub struct Groups<F> {
    seed: u64,
    group: Vec<Option<u64>>,
    take: F,
}

impl<F: FnMut(&[Option<u64>]) -> Result<()>> Groups<F> {
    pub fn new(seed: u64, take: F) -> Self {
        Self { seed, group: Vec::with_capacity(GROUP), take }
    }

    #[inline(always)]
    pub fn push(&mut self, key: Option<&[u8]>) -> Result<()> {
        self.group.push(key.map(|key| hash_bytes(key, self.seed)));
        if self.group.len() == GROUP { self.flush() } else { Ok(()) }
    }

    /// Call this after the last key.
    #[inline(never)]
    pub fn flush(&mut self) -> Result<()> {
        (self.take)(&self.group)?;
        self.group.clear();
        Ok(())
    }
}
