//! Splitting keys among shards, building a shard, and listing the shards.

use std::mem;

use maybeset::raw::{ShardSplitter, Split, memory};
use maybeset::{AnyStructure, Header, Kind, ShardManifest, StaticBuilder, Structure as _};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes};

use crate::error::Result;
use crate::key::with_key;
use crate::make::Labels;
use crate::structure::{Info, Structure, bytes};
use crate::{answers, batch};

/// Gathers keys, and groups their hashes by shard. Each thread needs its own, except for `shard_of`.
#[pyclass(module = "maybeset._native")]
pub struct Splitter {
    splitter: ShardSplitter,
    /// For each row so far, whether it was a key and not a null.
    are_keys: Vec<bool>,
}

#[pymethods]
impl Splitter {
    #[new]
    fn new(shards: u32, seed: u64) -> Result<Self> {
        Ok(Self { splitter: ShardSplitter::new(shards, seed)?, are_keys: Vec::new() })
    }

    fn shard_of(&self, key: &Bound<'_, PyAny>) -> Result<Option<u32>> {
        with_key(key, |key| Ok(key.map(|key| self.splitter.route(key).1)))
    }

    /// Returns how many rows it now holds.
    fn add(&mut self, keys: &Bound<'_, PyAny>) -> Result<usize> {
        batch::for_each(keys, |key| {
            key.map(|key| self.splitter.insert(key)).transpose()?;
            Ok(memory::push(&mut self.are_keys, key.is_some())?)
        })?;
        Ok(self.are_keys.len())
    }

    /// Empties it, and returns the index and the hashes of each shard that has keys.
    fn take_hashes<'py>(&mut self, py: Python<'py>) -> Result<Vec<(usize, Bound<'py, PyBytes>)>> {
        self.are_keys.clear();
        let Split { bounds, mut hashes, .. } = py.detach(|| self.splitter.split())?;
        hashes.iter_mut().for_each(|hash| *hash = hash.to_le());
        ranges(&bounds)
            .map(|(index, range)| Ok((index, bytes(py, bytemuck::cast_slice(&hashes[range]))?)))
            .collect()
    }

    /// Empties it, and asks about its rows. `load` is called once for each shard that has keys.
    fn take_answers<'py>(&mut self, load: &Bound<'py, PyAny>) -> Result<Bound<'py, PyByteArray>> {
        let py = load.py();
        let mut rows = mem::take(&mut self.are_keys);
        let Split { bounds, hashes, places } = py.detach(|| self.splitter.split())?;
        let mut by_shard = memory::zeroed(hashes.len())?;
        for (index, range) in ranges(&bounds) {
            let shard: Py<Structure> = load.call1((index,))?.extract().map_err(PyErr::from)?;
            let (hashes, found) = (&hashes[range.clone()], &mut by_shard[range]);
            py.detach(|| shard.get().read().contains_hashes(hashes, found))?;
        }
        let mut by_key = memory::zeroed(hashes.len())?;
        places.iter().zip(by_shard).for_each(|(&place, found)| by_key[place as usize] = found);
        rows.iter_mut().filter(|is_key| **is_key).zip(by_key).for_each(|(row, found)| *row = found);
        answers::into_python(py, rows)
    }
}

/// The index of each shard that has keys, and where those are.
fn ranges(bounds: &[u32]) -> impl Iterator<Item = (usize, std::ops::Range<usize>)> {
    let all = bounds.windows(2).map(|pair| pair[0] as usize..pair[1] as usize);
    all.enumerate().filter(|(_, range)| !range.is_empty())
}

/// The file of a shard, from all the `parts` that `take_hashes` gave for it.
#[pyfunction]
pub fn solve_shard<'py>(
    parts: &Bound<'py, PyAny>,
    rate: f64,
    seed: u64,
) -> Result<Bound<'py, PyBytes>> {
    let mut builder = StaticBuilder::with_header(rate, Header::with_seed(seed))?;
    batch::for_each_key(parts, |part| {
        part.as_chunks()
            .0
            .iter()
            .try_for_each(|&hash| builder.insert_hash(u64::from_le_bytes(hash)))
    })?;
    bytes(parts.py(), &parts.py().detach(|| builder.build()?.to_bytes())?)
}

/// The list of a set's shards.
#[pyclass(module = "maybeset._native")]
pub struct Manifest(ShardManifest);

#[pymethods]
impl Manifest {
    #[new]
    fn new(shards: u32, labels: Labels) -> Result<Self> {
        Ok(Self(ShardManifest::new(shards, labels.header()?)?))
    }

    #[staticmethod]
    fn load(file: &[u8]) -> Result<Self> {
        Ok(Self(ShardManifest::from_bytes(file)?))
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyBytes>> {
        bytes(py, &self.0.to_bytes()?)
    }

    #[getter]
    fn shards(&self) -> usize {
        self.0.router().shards()
    }

    /// Its `byte_length` is that of all the set's files.
    fn info(&self) -> Info {
        let Self(manifest) = self;
        let (byte_len, rate) =
            (manifest.byte_len() + manifest.shard_bytes(), manifest.false_positive_rate());
        Info::new(Kind::Sharded, manifest.header(), manifest.count(), byte_len, rate)
    }

    fn checksum(&self, index: usize) -> Option<u64> {
        self.0.checksum(index)
    }

    fn record(&mut self, index: usize, file: &[u8]) -> Result<()> {
        Ok(self.0.record(index, memory::copied(file)?)?)
    }

    fn load_shard(&self, py: Python<'_>, index: usize, file: &[u8]) -> Result<Structure> {
        let shard = py.detach(|| self.0.load_shard(index, memory::copied(file)?))?;
        Ok(AnyStructure::Static(shard).into())
    }
}
