use alloc::{borrow::Cow, vec::Vec};
use core::fmt;

use crate::format::{self, Body};
use crate::{Header, Kind, Result};

/// Anything that saves to a `.mset` file.
///
/// ```
/// use maybeset::prelude::*;
/// use maybeset::{ErrorKind, StaticFilter};
///
/// let file = StaticFilter::build(["ada", "grace"], 0.01)?.to_bytes()?;
/// assert_eq!(StaticFilter::from_bytes(&file)?.count(), 2);
/// assert_eq!(StaticFilter::from_bytes(&file[..20]).unwrap_err().kind(), ErrorKind::CorruptData);
/// # Ok::<(), maybeset::Error>(())
/// ```
pub trait Structure: Body + HasHeader {
    /// Its seed and metadata.
    #[inline(always)]
    fn header(&self) -> &Header {
        self.header_field()
    }

    /// How many keys it holds: exact where the structure can know, otherwise an estimate.
    fn count(&self) -> u64;

    /// The kind that marks its files.
    fn kind(&self) -> Kind {
        Self::KIND
    }

    /// The length of its file.
    fn byte_len(&self) -> u64 {
        format::encoded_len(self.header(), self)
    }

    /// About how much memory it holds.
    fn memory_bytes(&self) -> u64 {
        self.byte_len()
    }

    /// Saves it. Fails only for lack of memory, or beyond [`MAX_FILE_BYTES`](crate::MAX_FILE_BYTES).
    fn to_bytes(&self) -> Result<Vec<u8>> {
        format::encode(Self::KIND, self.header(), self)
    }

    /// Loads a file, unless it is cut, damaged or of another kind.
    fn from_bytes(file: &[u8]) -> Result<Self> {
        format::decode(Cow::Borrowed(file), Self::KIND)
    }

    /// Like [`from_bytes`](Self::from_bytes), but reuses the file's memory.
    fn from_vec(file: Vec<u8>) -> Result<Self> {
        format::decode(Cow::Owned(file), Self::KIND)
    }

    /// Saves it to `output`.
    #[cfg(feature = "std")]
    fn write_to(&self, mut output: impl std::io::Write) -> std::io::Result<()> {
        output.write_all(&self.to_bytes().map_err(std::io::Error::other)?)
    }

    /// Loads all of `input`. A bad file is `InvalidData`, with an [`Error`](crate::Error) inside.
    #[cfg(feature = "std")]
    fn read_from(input: impl std::io::Read) -> std::io::Result<Self> {
        use std::io::{Error, ErrorKind, Read};
        let mut file = Vec::new();
        input.take(crate::MAX_FILE_BYTES + 1).read_to_end(&mut file)?;
        Self::from_vec(file).map_err(|error| Error::new(ErrorKind::InvalidData, error))
    }
}

/// How [`Structure::header`] reaches the field that every structure has.
pub trait HasHeader {
    fn header_field(&self) -> &Header;
}

/// A `Debug` form that leaves out the payload, which may be a gigabyte.
pub(crate) fn summarize(structure: &impl Structure, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.debug_struct(structure.kind().name())
        .field("count", &structure.count())
        .field("byte_len", &structure.byte_len())
        .field("seed", &structure.header().seed())
        .field("metadata", &structure.header().metadata())
        .finish_non_exhaustive()
}
