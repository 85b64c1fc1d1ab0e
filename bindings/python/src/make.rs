//! Making each kind of filter, and patches.

use maybeset::raw::{self, check_option_limit};
use maybeset::{
    AnyStructure, BlockedBloomFilter, BloomFilter, BloomShape, CuckooFilter, ErrorKind, Header,
    MAX_FILE_BYTES, StaticBuilder, StaticMapBuilder,
};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyList, PyTuple};

use crate::batch::for_each_key;
use crate::error::{Raised, Result};
use crate::key::with_key;
use crate::structure::{Structure, bytes, if_kind};

type Keys<'py> = Bound<'py, PyAny>;

/// A seed and metadata.
#[derive(FromPyObject)]
pub struct Labels(u64, String);

impl Labels {
    pub fn header(&self) -> Result<Header> {
        Ok(Header::with_seed(self.0).with_metadata(&self.1)?)
    }
}

#[pyfunction]
pub fn bloom(capacity: u64, rate: f64, labels: Labels) -> Result<Structure> {
    Ok(AnyStructure::Bloom(BloomFilter::with_header(capacity, rate, labels.header()?)?).into())
}

#[pyfunction]
pub fn bloom_of_shape(bits: u64, hashes: u32, labels: Labels) -> Result<Structure> {
    check_option_limit("bits", bits, 8 * MAX_FILE_BYTES)?;
    let shape = BloomShape::explicit(bits, hashes)?;
    Ok(AnyStructure::Bloom(BloomFilter::with_shape(shape, labels.header()?)?).into())
}

#[pyfunction]
pub fn blocked_bloom(capacity: u64, rate: f64, labels: Labels) -> Result<Structure> {
    let filter = BlockedBloomFilter::with_header(capacity, rate, labels.header()?)?;
    Ok(AnyStructure::BlockedBloom(filter).into())
}

#[pyfunction]
pub fn cuckoo(capacity: u64, rate: f64, bucket_size: u32, labels: Labels) -> Result<Structure> {
    let filter = CuckooFilter::with_bucket_size(capacity, rate, bucket_size, labels.header()?)?;
    Ok(AnyStructure::Cuckoo(filter).into())
}

/// A builder that holds `keys` and `absent`, and whether there was any absent key.
fn gather(
    keys: &Keys<'_>,
    absent: Option<&Keys<'_>>,
    rate: f64,
    header: Header,
) -> Result<(StaticBuilder, bool)> {
    let (mut builder, mut has_absent) = (StaticBuilder::with_header(rate, header)?, false);
    for_each_key(keys, |key| builder.insert(key))?;
    if let Some(absent) = absent {
        for_each_key(absent, |key| {
            has_absent = true;
            builder.insert_absent(key)
        })?;
    }
    Ok((builder, has_absent))
}

/// Also says whether there was any absent key, which the filter itself may not show.
#[pyfunction]
pub fn static_filter(
    keys: &Keys<'_>,
    absent: &Keys<'_>,
    rate: f64,
    labels: Labels,
) -> Result<(Structure, bool)> {
    let (mut builder, has_absent) = gather(keys, Some(absent), rate, labels.header()?)?;
    Ok((AnyStructure::Static(keys.py().detach(|| builder.build())?).into(), has_absent))
}

#[pyfunction]
pub fn exact_set(
    keys: &Keys<'_>,
    absent: &Keys<'_>,
    rate: f64,
    labels: Labels,
) -> Result<Structure> {
    let (mut builder, _) = gather(keys, Some(absent), rate, labels.header()?)?;
    Ok(AnyStructure::ExactSet(keys.py().detach(|| builder.build_exact())?).into())
}

/// The patch, or `None` if `absent` is not given and the patch would drop known-absent keys.
#[pyfunction]
pub fn create_patch<'py>(
    structure: &Structure,
    base_keys: &Keys<'py>,
    current_keys: &Keys<'py>,
    absent: Option<&Keys<'py>>,
    labels: Labels,
) -> Result<Option<Bound<'py, PyBytes>>> {
    /// A patch takes its rate from the base.
    const ANY_RATE: f64 = 0.5;
    let (py, keeps_absent) = (base_keys.py(), absent.is_some());
    let (mut base, _) = gather(base_keys, None, ANY_RATE, labels.header()?)?;
    let (mut current, _) = gather(current_keys, absent, ANY_RATE, labels.header()?)?;
    let patch = py.detach(|| {
        if_kind!(&*structure.read(), Static(filter) => {
            let patch = filter.create_patch_between(&mut base, &mut current)?;
            Ok((keeps_absent || !raw::excludes_absent_keys(filter, &mut base)?).then_some(patch))
        })
    })?;
    patch.map(|patch| bytes(py, &patch)).transpose()
}

#[pyfunction]
pub fn static_map(
    entries: &Bound<'_, PyAny>,
    rate: f64,
    value_bits: Option<u32>,
    labels: Labels,
) -> Result<Structure> {
    let mut builder = StaticMapBuilder::with_value_bits(rate, value_bits, labels.header()?)?;
    for entry in entries.try_iter()? {
        let entry = entry?;
        let is_row = entry.is_instance_of::<PyTuple>() || entry.is_instance_of::<PyList>();
        if !is_row || entry.len()? != 2 {
            return Err(Raised::wrong_type("an entry must be a pair (key, value)", &entry));
        }
        let value = entry.get_item(1)?.extract::<u32>();
        with_key(&entry.get_item(0)?, |key| match (key, value) {
            (None, _) => Ok(()),
            (Some(key), Ok(value)) => Ok(builder.insert(key, value)?),
            (_, Err(error)) => {
                let message = format!("a value must be an int from 0 to 2**32 - 1: {error}");
                Err(Raised::new(ErrorKind::InvalidKey, message))
            }
        })?;
    }
    Ok(AnyStructure::StaticMap(entries.py().detach(|| builder.build())?).into())
}
