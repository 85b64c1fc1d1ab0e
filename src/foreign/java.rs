//! What Guava and Spark share: typed keys, and bits kept in big-endian `long`s.

use core::ops::Range;

use super::filter::{check_len, unrecognised};
use crate::error::Fault;
use crate::{Error, ErrorKind, Result};

/// What the Java program put into a filter. Its file does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyType {
    /// A `String`, as UTF-8.
    String,
    /// A `long`. A key is an integer or its decimal text.
    Long,
    /// An `int`. A key is an integer or its decimal text.
    Int,
    /// A `byte[]`.
    Bytes,
}

impl KeyType {
    /// The number that `key` spells, if keys of this type are numbers.
    pub(super) fn integer(self, key: &[u8]) -> Result<Option<i64>> {
        const NO_INTEGER: Fault = Fault::new(
            ErrorKind::InvalidKey,
            "a key must be an integer from {subject}, or its decimal text; check the key and {option}",
        );
        let parsed = || str::from_utf8(key).ok()?.parse::<i64>().ok();
        let (value, range) = match self {
            Self::String | Self::Bytes => return Ok(None),
            Self::Long => (parsed(), "-2^63 to 2^63 - 1"),
            Self::Int => (parsed().filter(|&n| i32::try_from(n).is_ok()), "-2^31 to 2^31 - 1"),
        };
        value.map(Some).ok_or_else(|| NO_INTEGER.option("key_type").subject(range).error())
    }
}

/// The `int` at `offset` of `file`, which should be `what`.
pub fn read_int(what: &'static str, file: &[u8], offset: usize) -> Result<i32> {
    let bytes = file.get(offset..).and_then(<[u8]>::first_chunk);
    bytes.map(|bytes| i32::from_be_bytes(*bytes)).ok_or_else(|| unrecognised(what, file))
}

/// Where the words of the `long[]` are whose length is at `offset`. They must end the file.
pub fn read_array(what: &'static str, file: &[u8], offset: usize) -> Result<Range<usize>> {
    let (words, start) = (read_int(what, file, offset)?, offset + 4);
    if words < 1 {
        return Err(unrecognised(what, file));
    }
    check_len(what, file, start as u64 + 8 * words as u64)?;
    Ok(start..file.len())
}

/// The refusal of a file that may come from a later release of its library.
pub fn unknown(field: &'static str, value: i32) -> Error {
    const LATER: Fault = Fault::new(
        ErrorKind::UnsupportedVersion,
        "the file has the unknown {subject} {actual}; write it with an earlier one, or upgrade maybeset",
    );
    LATER.subject(field).actual(value.cast_unsigned()).error()
}

/// The place in the file's bytes of Java's bit `index % bits`: each word's bytes are reversed.
#[inline(always)]
pub fn position(index: u64, bits: u64) -> u64 {
    (index % bits) ^ 0b111_000
}

/// Probe `i`, counted from 0, of the 32-bit double hashing that both libraries began with.
#[inline(always)]
pub fn narrow_probe(first: i32, step: i32, i: u32) -> u64 {
    not_negative(first.wrapping_add(step.wrapping_mul(i as i32 + 1)).into())
}

/// `hash`, with all its bits flipped if it is negative.
#[inline(always)]
pub fn not_negative(hash: i64) -> u64 {
    (hash ^ hash >> 63) as u64
}
