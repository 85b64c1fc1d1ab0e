//! What only a `SeenSet` does. Times are in milliseconds.

use maybeset::{AnyStructure, SeenOptions, SeenSet};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::batch;
use crate::error::Result;
use crate::make::Labels;
use crate::structure::{Structure, bytes, if_kind};

fn change<R>(
    structure: &Structure,
    edit: impl FnOnce(&mut SeenSet) -> maybeset::Result<R>,
) -> Result<R> {
    if_kind!(&mut *structure.write()?, Seen(set) => Ok(edit(set)?))
}

#[pyfunction]
pub fn seen_set(labels: Labels) -> Result<Structure> {
    Ok(AnyStructure::Seen(SeenSet::with_header(SeenOptions::default(), labels.header()?)?).into())
}

/// Changes the options that are given. A `ttl` of 0 stops expiry.
#[pyfunction]
pub fn configure(
    structure: &Structure,
    capacity: Option<u64>,
    rate: Option<f64>,
    ttl: Option<u64>,
    owner: Option<&str>,
    device: Option<&str>,
) -> Result<()> {
    change(structure, |set| {
        let old = set.options();
        set.set_options(SeenOptions {
            capacity: capacity.unwrap_or(old.capacity),
            rate: rate.unwrap_or(old.rate),
            ttl: ttl.or(old.ttl).filter(|&ttl| ttl > 0),
        })?;
        device.into_iter().for_each(|name| set.set_device(name));
        owner.map_or(Ok(()), |name| set.set_owner(name))
    })
}

#[pyfunction]
pub fn set_time(structure: &Structure, now: u64) -> Result<()> {
    change(structure, |set| set.set_time(now))
}

/// Says whether any key was new.
#[pyfunction]
pub fn add_at(structure: &Structure, keys: &Bound<'_, PyAny>, at: u64) -> Result<bool> {
    let mut is_new = false;
    batch::for_each(keys, |key| {
        is_new |= key.map_or(Ok(false), |key| change(structure, |set| set.insert_at(key, at)))?;
        Ok(())
    })?;
    Ok(is_new)
}

#[pyfunction]
pub fn erase(structure: &Structure) -> Result<()> {
    change(structure, |set| {
        set.erase();
        Ok(())
    })
}

#[pyfunction]
pub fn prune(structure: &Structure) -> Result<()> {
    change(structure, SeenSet::prune)
}

#[pyfunction]
pub fn respond<'py>(
    py: Python<'py>,
    structure: &Structure,
    message: &[u8],
) -> Result<Bound<'py, PyBytes>> {
    bytes(py, &py.detach(|| change(structure, |set| set.respond(message)))?)
}
