//! The container that every structure is saved in; docs/format.md is its specification.
//!
//! ```text
//! "MSET" | length u32 | version u8 | kind u8 | seed u64 | metadata | body | checksum u64
//! ```
//!
//! The magic, the length and the checksum keep their places in every version. They are checked
//! first, so damage is never mistaken for a later release or for another kind.

mod header;
mod kind;
mod reader;
mod writer;

use alloc::{borrow::Cow, vec::Vec};

pub use header::Header;
pub use kind::Kind;
use kind::MAGIC;
pub use reader::Reader;
pub use writer::Writer;

use crate::error::{Fault, check_size};
use crate::hash::hash_bytes;
use crate::{ErrorKind, Result, Value, memory};

/// The largest file, 1 GiB: a structure and its saved copy must fit WebAssembly's memory together.
pub const MAX_FILE_BYTES: u64 = 1 << 30;

/// The size of a file with no metadata and no body.
pub const ENVELOPE_BYTES: usize = 28;

/// Computes a file's checksum from all the bytes before it, piece by piece. Start with `default()`.
pub type Checksum = twox_hash::XxHash64;

const CHECKSUM_BYTES: usize = 8;

const FOREIGN: Fault = Fault::new(
    ErrorKind::CorruptData,
    "these {actual} are not a maybeset file; check the path or URL",
);
const CUT: Fault = Fault::new(
    ErrorKind::CorruptData,
    "read {actual} of a file that should have {expected}; get a fresh copy",
);
/// The refusal of a field whose value only a later release writes.
pub const LATER: Fault = Fault::new(
    ErrorKind::UnsupportedVersion,
    "the file has the unknown {subject} {actual}; upgrade maybeset",
);
const OTHER_KIND: Fault = Fault::new(
    ErrorKind::WrongKind,
    "the file is of another kind, \"{actual}\"; load it as that kind",
);

/// How one kind of structure is written into the container and read back.
pub trait Body: Sized {
    /// The kind that marks its files.
    const KIND: Kind;
    /// The version in which this body is written. Files of earlier versions are read too.
    const LATEST_VERSION: u8 = 1;

    /// Calls `save` with the form of this that `write` takes. Making that may allocate, as `write`
    /// may not.
    #[inline(always)]
    fn settled<R>(&self, save: impl FnOnce(&Self) -> Result<R>) -> Result<R> {
        save(self)
    }

    /// Writes the layout, then the payload. The largest table goes last: see [`Reader::table`].
    fn write(&self, body: &mut Writer);

    /// Reads what `write` wrote. A checksum is no signature, so this checks every invariant that
    /// any method relies on.
    fn read(header: Header, body: &mut Reader) -> Result<Self>;
}

/// Writes all but the checksum of a file of `len` bytes, and returns that file's true length.
#[inline(never)]
fn write_content<T: Body>(
    kind: Kind,
    header: &Header,
    body: &T,
    len: u32,
    writer: &mut Writer,
) -> usize {
    writer.bytes(MAGIC);
    writer.u32(len);
    writer.u8(T::LATEST_VERSION);
    writer.u8(kind as u8);
    header.write(writer);
    body.write(writer);
    writer.position() + CHECKSUM_BYTES
}

/// The length of what [`encode`] returns.
pub fn encoded_len<T: Body>(header: &Header, body: &T) -> u64 {
    write_content(T::KIND, header, body, 0, &mut Writer::new(&mut [], 0)) as u64
}

/// Makes a whole file.
pub fn encode<T: Body>(kind: Kind, header: &Header, body: &T) -> Result<Vec<u8>> {
    body.settled(|body| {
        let len = encoded_len(header, body);
        sealed(len, |writer| {
            write_content(kind, header, body, len as u32, writer);
        })
    })
}

/// A file of `len` bytes: what `write` writes, and then its checksum.
pub fn sealed(len: u64, write: impl FnOnce(&mut Writer)) -> Result<Vec<u8>> {
    check_file_len(len)?;
    let mut file = memory::zeroed(len as usize)?;
    if let Some((content, checksum)) = file.split_last_chunk_mut() {
        write(&mut Writer::new(content, 0));
        *checksum = hash_bytes(content, 0).to_le_bytes();
    }
    Ok(file)
}

/// Fills `part` with the bytes of a file of `len` bytes from `start` on, but for its checksum.
pub fn encode_part<T: Body>(
    header: &Header,
    body: &T,
    len: u32,
    start: usize,
    part: &mut [u8],
) -> Result<()> {
    body.settled(|body| {
        write_content(T::KIND, header, body, len, &mut Writer::new(part, start));
        Ok(())
    })
}

/// Checks and reads a whole file.
#[inline(never)]
pub fn decode<T: Body>(file: Cow<[u8]>, kind: Kind) -> Result<T> {
    let mut reader = Reader::new(file);
    let header = open(&mut reader, kind, T::LATEST_VERSION);
    let structure = T::read(header, &mut reader);
    reader.require(structure.is_err() || reader.remaining() == 0, "length");
    reader.status()?;
    structure
}

/// Checks all that is not the body, and leaves `reader` on the body.
fn open(reader: &mut Reader, expected: Kind, latest: u8) -> Header {
    let len = reader.remaining();
    let is_ours = len >= 8 && reader.u32() == u32::from_le_bytes(*MAGIC);
    reader.expect(is_ours, &FOREIGN.actual(Value::Bytes(len)));
    let declared = reader.u32().into();
    reader.expect(declared == len, &CUT.expected(Value::Bytes(declared)).actual(Value::Bytes(len)));
    reader.verify_checksum();

    let (version, code) = (reader.u8(), reader.u8());
    let later = |field, value: u8| LATER.subject(field).actual(u32::from(value));
    let fault = match Kind::from_repr(code) {
        Some(kind) => OTHER_KIND.expected(Value::Kind(expected)).actual(Value::Kind(kind)),
        None => later("kind", code),
    };
    reader.expect(code == expected as u8, &fault);
    // Each kind has its own versions, so the kind is checked first.
    reader.expect((1..=latest).contains(&version), &later("version", version));
    reader.version = version;
    Header::read(reader)
}

/// Refuses a file over [`MAX_FILE_BYTES`].
#[inline(never)]
pub fn check_file_len(len: u64) -> Result<()> {
    check_size("the file", len, MAX_FILE_BYTES)
}
