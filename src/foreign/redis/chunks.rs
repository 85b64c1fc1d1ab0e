//! The replies to `BF.SCANDUMP`: the header at cursor 1, and then the stages' bits, end to end.
//!
//! A chunk's cursor is 1 more than the offset of its end, so each has its place in whatever order
//! they come. Bits that are lost are keys that are lost: the chunks must cover the stages exactly.

use alloc::{borrow::Cow, vec::Vec};

use super::header::{Header, damaged};
use crate::bits::count_ones;
use crate::error::Fault;
use crate::format::{Reader, Writer, check_file_len};
use crate::sort::sorted;
use crate::{ErrorKind, Result, memory};

/// A cursor, and the bytes that came with it.
type Chunk = (u64, Vec<u8>);

const HEADER_CURSOR: u64 = 1;
const MAX_CHUNK_BYTES: usize = 1 << 24;
/// What a UTF-8 decoder leaves in place of bytes that are not text.
const REPLACEMENT: &[u8] = "\u{fffd}".as_bytes();

const NO_HEADER: Fault = Fault::new(
    ErrorKind::CorruptData,
    "the dump must start with its header, at cursor 1; pair each chunk with the cursor that came with it, not the one that was sent",
);
const DECODED: Fault = Fault::new(
    ErrorKind::CorruptData,
    "the chunk with cursor {actual} was decoded as text, or is from another dump; dump the filter again, and keep each reply as bytes",
);
const MISSING: Fault = Fault::new(
    ErrorKind::CorruptData,
    "the dump lacks the chunk after cursor {actual}; call BF.SCANDUMP until it returns the cursor 0",
);
const CHANGED: Fault = Fault::new(
    ErrorKind::CorruptData,
    "the chunks up to cursor {actual} do not fit the header: the filter grew or was replaced during the dump; dump it again",
);

pub fn split(header: &Header, arrays: &[Vec<u8>]) -> Result<Vec<Chunk>> {
    let mut fields = memory::zeroed(header.byte_len() as usize)?;
    header.write(&mut Writer::new(&mut fields, 0));
    let mut cursor = HEADER_CURSOR;
    let mut chunks = memory::collect([(cursor, fields)])?;
    for piece in arrays.iter().flat_map(|array| array.chunks(MAX_CHUNK_BYTES)) {
        cursor += piece.len() as u64;
        memory::push(&mut chunks, (cursor, memory::copied(piece)?))?;
    }
    Ok(chunks)
}

/// The header, and the bits of each stage.
pub fn join(chunks: Vec<Chunk>) -> Result<(Header, Vec<Vec<u8>>)> {
    let chunks = in_order(chunks)?;
    let [(HEADER_CURSOR, fields), pieces @ ..] = &chunks[..] else {
        return Err(NO_HEADER.error());
    };
    let header = read_header(fields)?;
    let len: u64 = header.stages.iter().map(|stage| stage.bytes).sum();
    check_file_len(header.byte_len() + len)?;
    check_cover(pieces, HEADER_CURSOR + len)?;

    let (mut pieces, mut arrays, mut cursor) = (pieces.iter(), Vec::new(), HEADER_CURSOR);
    for stage in &header.stages {
        let mut array = Vec::new();
        memory::reserve(&mut array, stage.bytes as usize)?;
        cursor += stage.bytes;
        for (end, piece) in pieces.by_ref() {
            memory::append(&mut array, &[piece])?;
            if *end >= cursor {
                break;
            }
        }
        // No chunk spans two stages, and each key that was counted set a bit that was clear.
        if array.len() as u64 != stage.bytes || count_ones(&array) < stage.count {
            return Err(CHANGED.actual(cursor).error());
        }
        memory::push(&mut arrays, array)?;
    }
    Ok((header, arrays))
}

/// Sorts `chunks`, without exact repeats and the empty reply that ends a dump.
fn in_order(chunks: Vec<Chunk>) -> Result<Vec<Chunk>> {
    const REPEATED: Fault = Fault::new(
        ErrorKind::CorruptData,
        "two different chunks have the cursor {actual}; pass those of one dump",
    );
    let mut chunks = sorted(chunks);
    chunks.retain(|(cursor, bytes)| *cursor > 0 || !bytes.is_empty());
    chunks.dedup();
    match chunks.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some(pair) => Err(REPEATED.actual(pair[0].0).error()),
        None => Ok(chunks),
    }
}

fn read_header(fields: &[u8]) -> Result<Header> {
    let mut reader = Reader::new(Cow::Borrowed(fields));
    match Header::read(&mut reader) {
        Ok(header) if reader.remaining() == 0 => Ok(header),
        _ if fields.windows(REPLACEMENT.len()).any(|bytes| bytes == REPLACEMENT) => {
            Err(DECODED.actual(HEADER_CURSOR).error())
        }
        outcome => outcome.and_then(|_| Err(damaged())),
    }
}

/// Fails unless `pieces` follow one another from the header up to the cursor `end`.
fn check_cover(pieces: &[Chunk], end: u64) -> Result<()> {
    let mut reached = HEADER_CURSOR;
    for (cursor, piece) in pieces {
        let (len, room) = (piece.len() as u64, cursor - reached);
        if *cursor > end {
            return Err(CHANGED.actual(*cursor).error());
        } else if len > room {
            return Err(DECODED.actual(*cursor).error());
        } else if len < room {
            break;
        }
        reached = *cursor;
    }
    if reached == end { Ok(()) } else { Err(MISSING.actual(reached).error()) }
}
