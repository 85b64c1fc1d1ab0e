//! The file for a filter whose own system has none; docs/formats/other-systems.md specifies it.
//!
//! ```text
//! magic | length u32 | version u8 | body | checksum u64
//! ```
//!
//! It is no `.mset` file, whose readers may count on one hash and on the four promises.

use alloc::{borrow::Cow, vec::Vec};

use super::filter::{check_len, unrecognised};
use crate::Result;
use crate::format::{LATER, Reader, Writer, sealed};

const VERSION: u8 = 1;
/// The size of a file with no body.
const FRAME_BYTES: u64 = 17;

/// How a filter is written into the envelope and read back.
pub trait Enclosed: Sized {
    const MAGIC: [u8; 4];
    /// What a refusal calls the file.
    const WHAT: &'static str;

    fn write(&self, body: &mut Writer);

    /// A checksum is no signature, so this checks every invariant that any method relies on.
    fn read(body: &mut Reader) -> Result<Self>;
}

/// The length of what [`seal`] returns.
pub fn sealed_len(filter: &impl Enclosed) -> u64 {
    let mut counter = Writer::new(&mut [], 0);
    filter.write(&mut counter);
    FRAME_BYTES + counter.position() as u64
}

pub fn seal<T: Enclosed>(filter: &T) -> Result<Vec<u8>> {
    let len = sealed_len(filter);
    sealed(len, |writer| {
        writer.bytes(&T::MAGIC);
        writer.u32(len as u32);
        writer.u8(VERSION);
        filter.write(writer);
    })
}

pub fn open<T: Enclosed>(file: Cow<[u8]>) -> Result<T> {
    match file.as_chunks().0 {
        [magic, len, ..] if *magic == T::MAGIC => {
            check_len(T::WHAT, &file, u32::from_le_bytes(*len).into())?;
        }
        _ => return Err(unrecognised(T::WHAT, &file)),
    }
    let mut reader = Reader::new(file);
    reader.u64();
    reader.verify_checksum();
    let version = reader.u8();
    reader.expect(version == VERSION, &LATER.subject("version").actual(u32::from(version)));
    reader.status()?;
    let filter = T::read(&mut reader)?;
    reader.require(reader.remaining() == 0, "length");
    reader.status().map(|()| filter)
}
