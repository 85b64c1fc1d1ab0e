//! Loading a file whose kind is not known beforehand.

use alloc::vec::Vec;

use crate::error::Fault;
use crate::{
    BinaryFuseFilter, BlockedBloomFilter, BloomFilter, CountMinSketch, CountingBloomFilter,
    CuckooFilter, DLeftCountingFilter, DeletableBloomFilter, ErrorKind, ExactSet, Filter, Header,
    HyperLogLog, InverseBloomFilter, InvertibleBloomFilter, Key, Kind, LshIndex, MinHash,
    PartitionedBloomFilter, QuotientFilter, Result, ScalableBloomFilter, SeenSet, ShardManifest,
    SharedBloomFilter, StableBloomFilter, StaticFilter, StaticMap, Structure, TopK, UrlBlocklist,
    Value, XorFilter, memory,
};

/// Whichever structure a `.mset` file holds. Query it as it is, or match on it for the methods of its
/// type. The filters of other systems, such as Guava or Redis, load only through their own types.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::{AnyStructure, Kind, XorFilter};
///
/// let file = XorFilter::build(["ada"], 1e-6)?.to_bytes()?;
///
/// let loaded = AnyStructure::from_bytes(&file)?;
/// assert!(loaded.contains("ada")? && !loaded.contains("grace")?);
/// assert!(loaded.kind() == Kind::Xor && matches!(loaded, AnyStructure::Xor(_)));
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Debug)]
#[allow(missing_docs, reason = "each variant has the name of its `Kind`")]
#[non_exhaustive]
pub enum AnyStructure {
    Static(StaticFilter),
    ExactSet(ExactSet),
    StaticMap(StaticMap),
    Xor(XorFilter),
    BinaryFuse(BinaryFuseFilter),
    Bloom(BloomFilter),
    PartitionedBloom(PartitionedBloomFilter),
    BlockedBloom(BlockedBloomFilter),
    ScalableBloom(ScalableBloomFilter),
    CountingBloom(CountingBloomFilter),
    DeletableBloom(DeletableBloomFilter),
    StableBloom(StableBloomFilter),
    InverseBloom(InverseBloomFilter),
    SharedBloom(SharedBloomFilter),
    DLeft(DLeftCountingFilter),
    Cuckoo(CuckooFilter),
    Quotient(QuotientFilter),
    Seen(SeenSet),
    UrlBlocklist(UrlBlocklist),
    HyperLogLog(HyperLogLog),
    CountMin(CountMinSketch),
    TopK(TopK),
    MinHash(MinHash),
    Lsh(LshIndex),
    InvertibleBloom(InvertibleBloomFilter),
    Sharded(ShardManifest),
}

/// Writes the methods that have an arm for each variant, from one list of the variants.
macro_rules! impl_for_variants {
    (filters: $($filter:ident)+; others: $($other:ident)+) => {
        impl_for_variants!(InverseBloom UrlBlocklist $($filter)+ $($other)+);

        impl AnyStructure {
            /// What its own `contains` answers. For a blocklist, `key` is a URL. Sketches and the
            /// manifest of a sharded filter cannot answer, which is [`ErrorKind::WrongKind`].
            pub fn contains(&self, key: impl Key) -> Result<bool> {
                match self {
                    $(Self::$filter(filter) => Ok(filter.contains(key)),)+
                    Self::InverseBloom(filter) => Ok(filter.contains(key)),
                    Self::UrlBlocklist(list) => list.contains(key),
                    $(Self::$other(_))|+ => Err(NO_FILTER.actual(Value::Kind(self.kind())).error()),
                }
            }

            /// See [`Filter::contains_hashes`]. A kind that is no [`Filter`] gives
            /// [`ErrorKind::WrongKind`], as do blocklists and inverse Bloom filters, which need the keys.
            pub fn contains_hashes(&self, hashes: &[u64], answers: &mut [bool]) -> Result<()> {
                match self {
                    $(Self::$filter(filter) => filter.contains_hashes(hashes, answers),)+
                    _ => return Err(NO_HASHES.actual(Value::Kind(self.kind())).error()),
                }
                Ok(())
            }

            /// See [`Filter::false_positive_rate`]. It is `None` if [`contains`](Self::contains) fails.
            pub fn false_positive_rate(&self) -> Option<f64> {
                match self {
                    $(Self::$filter(filter) => Some(filter.false_positive_rate()),)+
                    Self::InverseBloom(_) => Some(0.0),
                    Self::UrlBlocklist(list) => Some(list.false_positive_rate()),
                    $(Self::$other(_))|+ => None,
                }
            }
        }
    };
    ($($variant:ident)+) => {
        impl AnyStructure {
            /// Like [`from_bytes`](Self::from_bytes), but reuses the file's memory.
            pub fn from_vec(file: Vec<u8>) -> Result<Self> {
                match Kind::of(&file) {
                    $(Some(Kind::$variant) => Structure::from_vec(file).map(Self::$variant),)+
                    // Any type says whether the file is damaged, or from a later release.
                    Some(Kind::Patch | Kind::UrlPatch) | None => {
                        Structure::from_vec(file).map(Self::Static).map_err(|error| match error.actual() {
                            Some(patch @ Value::Kind(_)) => PATCH.actual(patch).error(),
                            _ => error,
                        })
                    }
                }
            }

            /// The kind of its file.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$variant(_) => Kind::$variant,)+ }
            }

            /// Its seed and metadata.
            pub fn header(&self) -> &Header {
                match self { $(Self::$variant(structure) => structure.header(),)+ }
            }

            /// See [`Structure::count`].
            pub fn count(&self) -> u64 {
                match self { $(Self::$variant(structure) => structure.count(),)+ }
            }

            /// See [`Structure::byte_len`].
            pub fn byte_len(&self) -> u64 {
                match self { $(Self::$variant(structure) => structure.byte_len(),)+ }
            }

            /// See [`Structure::to_bytes`].
            pub fn to_bytes(&self) -> Result<Vec<u8>> {
                match self { $(Self::$variant(structure) => structure.to_bytes(),)+ }
            }
        }
    };
}

impl_for_variants!(
    filters: Static ExactSet StaticMap Xor BinaryFuse Bloom PartitionedBloom BlockedBloom
        ScalableBloom CountingBloom DeletableBloom StableBloom SharedBloom DLeft Cuckoo Quotient Seen;
    others: HyperLogLog CountMin TopK MinHash Lsh InvertibleBloom Sharded
);

const NO_FILTER: Fault = Fault::new(
    ErrorKind::WrongKind,
    "a structure of the kind \"{actual}\" cannot be asked for a key",
);
const NO_HASHES: Fault = Fault::new(
    ErrorKind::WrongKind,
    "a structure of the kind \"{actual}\" cannot be asked for a hash",
);
const PATCH: Fault =
    Fault::new(ErrorKind::WrongKind, "the file is a patch; load its base, and apply it to that");

impl AnyStructure {
    /// Loads a file, unless it is cut or damaged, or is a patch.
    pub fn from_bytes(file: &[u8]) -> Result<Self> {
        Self::from_vec(memory::copied(file)?)
    }
}
