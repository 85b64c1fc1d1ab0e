//! Reading many keys: an Arrow column, or any other iterable.
//!
//! A callback may run with or without the GIL, so it must not use Python.

use maybeset::raw::{hash_bytes, memory};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyList};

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
    if keys.hasattr(intern!(py, "__arrow_c_array__"))?
        || keys.hasattr(intern!(py, "__arrow_c_stream__"))?
    {
        return column::for_each(keys, &mut take);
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

/// Calls `take` with the hashes of up to [`GROUP`] keys at a time.
pub fn for_each_group(
    keys: &Bound<'_, PyAny>,
    seed: u64,
    mut take: impl FnMut(&[Option<u64>]) -> Result<()> + Send,
) -> Result<()> {
    let mut group = Vec::with_capacity(GROUP);
    for_each(keys, |key| {
        group.push(key.map(|key| hash_bytes(key, seed)));
        if group.len() == GROUP {
            take(&group)?;
            group.clear();
        }
        Ok(())
    })?;
    take(&group)
}

/// What a filter says of a batch.
#[derive(Default)]
pub struct Answers(pub Vec<bool>);

impl Answers {
    pub fn append(&mut self, answers: &[bool]) -> Result<()> {
        let len = self.0.len();
        if self.0.capacity() - len < answers.len() {
            memory::reserve(&mut self.0, answers.len().max(len))?;
        }
        self.0.extend_from_slice(answers);
        Ok(())
    }

    /// A byte for each key: 0 for "no", and 1 for "maybe".
    pub fn into_python(self, py: Python<'_>) -> Result<Bound<'_, PyByteArray>> {
        Ok(PyByteArray::new_with(py, self.0.len(), |bytes| {
            bytes.copy_from_slice(bytemuck::cast_slice(&self.0));
            Ok(())
        })?)
    }
}
