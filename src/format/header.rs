use alloc::vec::Vec;

use super::{Reader, Writer};
use crate::error::{check_same_option, check_size};
use crate::hash::hash_bytes;
use crate::{Key, Result, memory};

/// What every structure carries beside its content: the seed of its hash, and a note.
///
/// The default seed is 0, so that filters made apart can merge.
///
/// ```
/// let header = maybeset::Header::with_seed(7).with_metadata("phishing, 2026-12-31")?;
/// assert_eq!(header.metadata(), "phishing, 2026-12-31");
/// # Ok::<(), maybeset::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Header {
    seed: u64,
    /// Bytes, because checking UTF-8 would add to every download what no query needs.
    metadata: Vec<u8>,
}

impl Header {
    /// A header with this seed and no metadata.
    pub fn with_seed(seed: u64) -> Self {
        Self { seed, metadata: Vec::new() }
    }

    /// A header with a seed from the operating system, small enough for a JavaScript number.
    #[cfg(feature = "random")]
    pub fn random() -> Result<Self, getrandom::Error> {
        Ok(Self::with_seed(getrandom::u64()? >> (u64::BITS - f64::MANTISSA_DIGITS)))
    }

    /// Sets the note, such as a list's name or date: at most 65,535 bytes.
    pub fn with_metadata(self, metadata: &str) -> Result<Self> {
        self.with_metadata_bytes(metadata.as_bytes())
    }

    pub(crate) fn with_metadata_bytes(self, metadata: &[u8]) -> Result<Self> {
        check_size("metadata", metadata.len() as u64, u16::MAX.into())?;
        Ok(Self { metadata: memory::copied(metadata)?, ..self })
    }

    /// The seed of the hash.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The note, up to its first byte that is not UTF-8; empty if there is none.
    pub fn metadata(&self) -> &str {
        self.metadata.utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }

    /// The note as it is stored.
    pub fn metadata_bytes(&self) -> &[u8] {
        &self.metadata
    }

    /// The hash by which structures with this seed know `key`.
    #[inline]
    pub fn hash(&self, key: impl Key) -> u64 {
        key.with_bytes(|bytes| hash_bytes(bytes, self.seed))
    }

    pub(crate) fn check_same_seed(&self, other: &Self) -> Result<()> {
        check_same_option("seed", self.seed, other.seed)
    }

    pub(super) fn write(&self, file: &mut Writer) {
        file.u64(self.seed);
        file.u16(self.metadata.len() as u16);
        file.bytes(&self.metadata);
    }

    pub(super) fn read(file: &mut Reader) -> Self {
        let (seed, len) = (file.u64(), file.u16());
        Self { seed, metadata: file.table(len.into()) }
    }
}
