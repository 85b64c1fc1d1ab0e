use alloc::{boxed::Box, vec::Vec};

use maybeset::raw::{Fault, memory};
use maybeset::{ErrorKind, Result, Value};
use memchr::memchr;

use super::format::Format;
use super::lines::next_break;

/// The longest record, with its line end.
pub const MAX_RECORD_BYTES: usize = 1 << 24;
/// An unfinished record is read again from its start. Beyond this length, that waits until it has
/// grown by half, so that a quote that is never closed costs linear time.
const EAGER_BYTES: usize = 1 << 20;

const TOO_LONG: Fault = Fault::new(
    ErrorKind::TooLarge,
    "the record at line {actual} is over the limit of {expected}; a line end or a closing quote may be missing",
).subject("length");
pub(super) const NOT_UTF8: Fault =
    Fault::new(ErrorKind::InvalidKey, "line {actual} is not UTF-8 text, or has a zero byte")
        .subject("encoding");

/// The records that one chunk finished.
#[derive(Default)]
pub struct Batch {
    /// The start and the end of each in [`RecordSplitter::text`].
    pub spans: Vec<[u32; 2]>,
    /// The line on which each starts.
    pub lines: Vec<f64>,
    pub keys: Vec<u8>,
    /// Where each one's key ends in `keys`. A record without a key has an empty one.
    pub key_ends: Vec<u32>,
}

/// Cuts text into records, holding no more than a chunk and one unfinished record.
pub struct RecordSplitter {
    format: Box<dyn Format>,
    buffer: Vec<u8>,
    /// How much of `buffer` the batch covers.
    finished: usize,
    /// How long the unfinished record was when it was last read.
    tried: usize,
    /// Where the unfinished record starts.
    line: f64,
    batch: Batch,
    /// The longest record.
    limit: usize,
}

impl RecordSplitter {
    /// For text that starts on `line`.
    pub fn new(format: impl Format + 'static, line: f64) -> Self {
        let (format, batch) = (Box::new(format), Batch::default());
        Self {
            format,
            buffer: Vec::new(),
            finished: 0,
            tried: 0,
            line,
            batch,
            limit: MAX_RECORD_BYTES,
        }
    }

    /// For text whose records may be longer than any key.
    pub fn with_limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    /// Makes a new batch with the next `chunk`. After an error, it holds the records before the bad one.
    pub fn push(&mut self, chunk: &[u8], is_last: bool) -> Result<()> {
        self.buffer.drain(..core::mem::take(&mut self.finished));
        self.batch.spans.clear();
        self.batch.lines.clear();
        self.batch.keys.clear();
        self.batch.key_ends.clear();

        let may_finish = self.buffer.ends_with(b"\r") || next_break(chunk).is_some();
        memory::append(&mut self.buffer, &[chunk])?;
        let len = self.buffer.len();

        let is_due = may_finish && (self.tried < EAGER_BYTES || len > self.tried / 2 * 3);
        if is_due || is_last || len > self.limit { self.split(is_last) } else { Ok(()) }
    }

    /// The text that the batch covers, blank lines included.
    pub fn text(&self) -> &[u8] {
        &self.buffer[..self.finished]
    }

    pub fn batch(&self) -> &Batch {
        &self.batch
    }

    pub fn memory_bytes(&self) -> usize {
        self.buffer.capacity() + self.batch.keys.capacity()
    }

    fn split(&mut self, is_last: bool) -> Result<()> {
        let limit = self.limit;
        let Self { format, buffer, finished, line, batch, .. } = self;
        let error = |fault: &Fault, line| {
            fault.expected(Value::Bytes(limit as u64)).actual(line as u64).error()
        };
        let (mut text, is_sound) = leading_text(buffer, is_last);
        if is_sound && !is_last {
            // It may be the first half of a CRLF.
            text = text.strip_suffix('\r').unwrap_or(text);
        }
        memory::reserve(&mut batch.keys, text.len())?;

        while *finished < text.len() {
            let read = format.read(&text[*finished..], is_last && is_sound, &mut batch.keys);
            let Some(record) = read.map_err(|fault| error(fault, *line))? else { break };
            if record.len > limit {
                return Err(error(&TOO_LONG, *line));
            }
            if !record.is_blank {
                memory::push(
                    &mut batch.spans,
                    [*finished, *finished + record.len].map(|at| at as u32),
                )?;
                memory::push(&mut batch.lines, *line)?;
                memory::push(&mut batch.key_ends, batch.keys.len() as u32)?;
            }
            *finished += record.len;
            *line += record.lines as f64;
        }

        self.tried = self.buffer.len() - self.finished;
        if !is_sound {
            return Err(error(&NOT_UTF8, self.line));
        }
        if self.tried <= limit { Ok(()) } else { Err(error(&TOO_LONG, self.line)) }
    }
}

/// As much of `bytes` as is text, and whether the rest is at most a character that is yet to be
/// finished. A zero byte is not text: it is how UTF-16 looks when read as UTF-8.
pub(super) fn leading_text(bytes: &[u8], is_last: bool) -> (&str, bool) {
    let zero = memchr(0, bytes);
    match str::from_utf8(&bytes[..zero.unwrap_or(bytes.len())]) {
        Ok(text) => (text, zero.is_none()),
        Err(error) => (
            str::from_utf8(&bytes[..error.valid_up_to()]).unwrap_or_default(),
            zero.is_none() && error.error_len().is_none() && !is_last,
        ),
    }
}
