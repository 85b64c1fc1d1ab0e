//! The calls on a structure of any kind.

use std::ops::Deref;

use maybeset::prelude::*;
use maybeset::{AnyStructure, ErrorKind, Header, Kind};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict};

use crate::answers;
use crate::batch::{self, Groups};
use crate::error::{Raised, Result};
use crate::key::with_key;
use crate::shared::Shared;

/// Evaluates `$call` for a structure of one of these kinds. Any other is an error.
macro_rules! if_kind {
    ($structure:expr, $($kind:ident)|+ ($name:pat) => $call:expr) => {
        match $structure {
            $(maybeset::AnyStructure::$kind($name) => $call,)+
            other => return Err($crate::structure::cannot(other.kind())),
        }
    };
}
pub(crate) use if_kind;

#[cold]
pub fn cannot(kind: Kind) -> Raised {
    Raised::new(ErrorKind::WrongKind, format!("a \"{}\" filter cannot do that", kind.name()))
}

#[pyclass(frozen, module = "maybeset._native")]
pub struct Structure(Shared);

impl From<AnyStructure> for Structure {
    fn from(structure: AnyStructure) -> Self {
        Self(Shared::new(structure))
    }
}

impl Deref for Structure {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Structure {
    #[inline(always)]
    pub fn contains(&self, key: Option<&[u8]>) -> Result<bool> {
        Ok(key.map_or(Ok(false), |key| self.read().contains(key))?)
    }

    pub fn seed(&self) -> u64 {
        self.read().header().seed()
    }
}

#[pymethods]
impl Structure {
    #[staticmethod]
    fn load(py: Python<'_>, file: &[u8]) -> Result<Self> {
        let structure = py.detach(|| AnyStructure::from_bytes(file))?;
        // A blocklist takes only URLs that a WHATWG parser has read, which Python lacks.
        let kind = structure.kind();
        if structure.false_positive_rate().is_some() && kind != Kind::UrlBlocklist {
            return Ok(structure.into());
        }
        let remedy = match kind {
            Kind::Sharded => "open its folder with ShardedFilter.open",
            _ => "Python reads only filters of keys, so use the npm package",
        };
        let message = format!("the file is of the kind \"{}\"; {remedy}", kind.name());
        Err(Raised::new(ErrorKind::WrongKind, message))
    }

    #[getter]
    fn kind(&self) -> &'static str {
        self.read().kind().name()
    }

    fn to_bytes<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyBytes>> {
        bytes(py, &py.detach(|| self.read().to_bytes())?)
    }

    fn info<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyDict>> {
        let (common, numbers, owner) = {
            let structure = &*self.read();
            let owner = match structure {
                AnyStructure::Seen(set) => Some(set.owner().map(String::from)),
                _ => None,
            };
            (Info::of(structure), numbers_of(structure), owner)
        };
        let info = common.into_pyobject(py)?;
        numbers.into_iter().try_for_each(|(name, number)| info.set_item(name, number))?;
        owner.map(|owner| info.set_item("owner", owner)).transpose()?;
        Ok(info)
    }

    #[inline(always)]
    fn __contains__(&self, key: &Bound<'_, PyAny>) -> Result<bool> {
        with_key(key, |key| self.contains(key))
    }

    fn contains_many<'py>(&self, keys: &Bound<'py, PyAny>) -> Result<Bound<'py, PyByteArray>> {
        answers::into_python(keys.py(), answers::ask(self, keys)?)
    }

    fn add(&self, key: &Bound<'_, PyAny>) -> Result<bool> {
        with_key(key, |key| {
            let Some(key) = key else { return Ok(false) };
            if_kind!(&mut *self.write()?, Bloom | BlockedBloom | Cuckoo | Seen (filter) => {
                Ok(filter.insert(key)?)
            })
        })
    }

    fn update(&self, keys: &Bound<'_, PyAny>) -> Result<()> {
        let mut groups = Groups::new(self.seed(), |group: &[Option<u64>]| {
            if_kind!(&mut *self.write()?, Bloom | BlockedBloom | Cuckoo | Seen (filter) => {
                Ok(group.iter().flatten().try_for_each(|&hash| filter.insert_hash(hash).map(drop))?)
            })
        });
        batch::for_each(keys, |key| groups.push(key))?;
        groups.flush()
    }

    fn delete(&self, key: &Bound<'_, PyAny>) -> Result<bool> {
        with_key(key, |key| {
            let Some(key) = key else { return Ok(false) };
            if_kind!(&mut *self.write()?, Cuckoo | Seen (filter) => Ok(filter.remove(key)?))
        })
    }

    fn count_of(&self, key: &Bound<'_, PyAny>) -> Result<u64> {
        with_key(
            key,
            |key| if_kind!(&*self.read(), Cuckoo(filter) => Ok(key.map_or(0, |key| filter.count_of(key)))),
        )
    }

    fn get(&self, key: &Bound<'_, PyAny>) -> Result<Option<u32>> {
        with_key(
            key,
            |key| if_kind!(&*self.read(), StaticMap(map) => Ok(key.and_then(|key| map.get(key)))),
        )
    }

    fn clear(&self) -> Result<()> {
        if_kind!(&mut *self.write()?, Bloom | BlockedBloom | Cuckoo | Seen (filter) => filter.clear());
        Ok(())
    }

    fn merge(&self, py: Python<'_>, other: &Self) -> Result<()> {
        use AnyStructure::{BlockedBloom, Bloom, Seen};
        if std::ptr::eq(self, other) {
            return Ok(());
        }
        py.detach(|| {
            // In the order of their addresses, or two threads that merge both ways could deadlock.
            let (mut ours, theirs) = if std::ptr::from_ref(self) < other {
                (self.write()?, other.read())
            } else {
                let theirs = other.read();
                (self.write()?, theirs)
            };
            match (&mut *ours, &*theirs) {
                (Bloom(ours), Bloom(theirs)) => Ok(ours.merge(theirs)?),
                (BlockedBloom(ours), BlockedBloom(theirs)) => Ok(ours.merge(theirs)?),
                (Seen(ours), Seen(theirs)) => Ok(ours.merge(theirs)?),
                (ours, theirs) => {
                    let (ours, theirs) = (ours.kind().name(), theirs.kind().name());
                    let message = format!("a \"{ours}\" filter cannot merge a \"{theirs}\" one");
                    Err(Raised::new(ErrorKind::Incompatible, message))
                }
            }
        })
    }

    fn apply_patch(&self, py: Python<'_>, patch: &[u8]) -> Result<()> {
        py.detach(
            || if_kind!(&mut *self.write()?, Static(filter) => Ok(filter.apply_patch(patch)?)),
        )
    }
}

/// The base of the public classes. They inherit `in` from it, which then runs no Python code.
#[pyclass(frozen, subclass, module = "maybeset._native")]
pub struct Queryable {
    #[pyo3(get, name = "_structure")]
    structure: Py<Structure>,
}

#[pymethods]
impl Queryable {
    #[new]
    fn new(structure: Py<Structure>) -> Self {
        Self { structure }
    }

    fn __contains__(&self, key: &Bound<'_, PyAny>) -> Result<bool> {
        self.structure.get().__contains__(key)
    }
}

/// What `info()` tells of every kind.
#[derive(IntoPyObject)]
pub struct Info {
    kind: &'static str,
    count: u64,
    byte_length: u64,
    false_positive_rate: f64,
    seed: u64,
    metadata: Option<String>,
}

impl Info {
    pub fn new(kind: Kind, header: &Header, count: u64, byte_length: u64, rate: f64) -> Self {
        let metadata = Some(header.metadata()).filter(|text| !text.is_empty()).map(String::from);
        let (kind, seed) = (kind.name(), header.seed());
        Self { kind, count, byte_length, false_positive_rate: rate, seed, metadata }
    }

    fn of(any: &AnyStructure) -> Self {
        let rate = any.false_positive_rate().unwrap_or_default();
        Self::new(any.kind(), any.header(), any.count(), any.byte_len(), rate)
    }
}

/// What `info()` adds for a kind.
fn numbers_of(structure: &AnyStructure) -> Vec<(&'static str, Option<u64>)> {
    match structure {
        AnyStructure::Bloom(filter) => vec![
            ("capacity", filter.shape().capacity()),
            ("bits", Some(filter.shape().bits())),
            ("hashes", Some(filter.shape().hashes().into())),
        ],
        AnyStructure::BlockedBloom(filter) => {
            vec![("capacity", filter.capacity()), ("blocks", Some(filter.blocks()))]
        }
        AnyStructure::Cuckoo(filter) => vec![
            ("capacity", Some(filter.capacity())),
            ("bucket_size", Some(filter.bucket_size().into())),
        ],
        AnyStructure::StaticMap(map) => vec![("value_bits", Some(map.value_bits().into()))],
        AnyStructure::Seen(set) => vec![
            ("capacity", Some(set.capacity())),
            ("ttl", set.ttl()),
            ("tombstones", Some(set.tombstones())),
        ],
        _ => Vec::new(),
    }
}

/// Unlike `PyBytes::new`, this raises `MemoryError` and does not panic.
pub fn bytes<'py>(py: Python<'py>, content: &[u8]) -> Result<Bound<'py, PyBytes>> {
    Ok(PyBytes::new_with(py, content.len(), |bytes| {
        bytes.copy_from_slice(content);
        Ok(())
    })?)
}
