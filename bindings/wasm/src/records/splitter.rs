use alloc::{boxed::Box, vec::Vec};

use maybeset::raw::{Fault, memory};
use maybeset::{ErrorKind, Result, Value};
use memchr::memchr;

use super::format::Format;
use super::keys::Keys;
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
    /// The indexes of those that have no key.
    pub keyless: Vec<u32>,
    /// The keys of the others.
    pub keys: Keys,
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

    /// From now on, a batch has each key's hash with each of `seeds`, in place of the key.
    pub fn hash_with(&mut self, seeds: Vec<u64>) {
        self.batch.keys.seeds = seeds;
    }

    /// From now on, a key that is written as a number is read as JSON's numbers are.
    #[cfg(feature = "records")]
    pub fn read_numbers(&mut self) {
        let format = core::mem::replace(&mut self.format, Box::new(super::Lines));
        self.format = Box::new(super::numbers::Numbers::new(format));
    }

    /// Makes a new batch with the next `chunk`. After an error, it holds the records before the bad one.
    pub fn push(&mut self, chunk: &[u8], is_last: bool) -> Result<()> {
        self.push_with(chunk.len(), |room| room.copy_from_slice(chunk), is_last)
    }

    /// The same for a chunk of `len` bytes, which `fill` writes straight to where they are read.
    pub fn push_with(
        &mut self,
        len: usize,
        fill: impl FnOnce(&mut [u8]),
        is_last: bool,
    ) -> Result<()> {
        self.buffer.drain(..core::mem::take(&mut self.finished));
        self.batch.spans.clear();
        self.batch.lines.clear();
        self.batch.keyless.clear();
        self.batch.keys.clear();

        let start = self.buffer.len();
        if len > self.buffer.capacity() - start {
            memory::reserve(&mut self.buffer, len.max(start))?;
        }
        self.buffer.resize(start + len, 0);
        fill(&mut self.buffer[start..]);

        // A CR at the end of the chunk before has not yet ended its line.
        let may_finish = next_break(&self.buffer[start.saturating_sub(1)..]).is_some();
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

    /// The line on which the next record starts.
    pub fn line(&self) -> f64 {
        self.line
    }

    /// What its format has learned from the records so far.
    pub fn state(&self) -> u8 {
        self.format.state()
    }

    /// How much it holds of a record that has not ended yet.
    pub fn unfinished_bytes(&self) -> usize {
        self.buffer.len() - self.finished
    }

    /// Forgets its text, and goes on at a record that starts on `line`, with the format in `state`. So
    /// several splitters can share one text.
    pub fn resume(&mut self, line: f64, state: u8) {
        self.buffer.clear();
        (self.finished, self.tried, self.line) = (0, 0, line);
        self.format.set_state(state);
    }

    pub fn memory_bytes(&self) -> usize {
        self.buffer.capacity() + self.batch.keys.bytes.capacity()
    }

    fn split(&mut self, is_last: bool) -> Result<()> {
        let outcome = self.read_records(is_last);
        // That of a record which is unfinished or malformed.
        self.batch.keys.discard();
        outcome
    }

    fn read_records(&mut self, is_last: bool) -> Result<()> {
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
        batch.keys.reserve(text.len())?;

        while *finished < text.len() {
            let read = format.read(&text[*finished..], is_last && is_sound, &mut batch.keys);
            let Some(record) = read.map_err(|fault| error(fault, *line))? else { break };
            if record.len > limit {
                return Err(error(&TOO_LONG, *line));
            }
            if record.is_blank {
                batch.keys.discard();
            } else {
                if !batch.keys.finish_record() {
                    memory::push(&mut batch.keyless, batch.spans.len() as u32)?;
                }
                memory::push(
                    &mut batch.spans,
                    [*finished, *finished + record.len].map(|at| at as u32),
                )?;
                memory::push(&mut batch.lines, *line)?;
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
    match simdutf8::compat::from_utf8(&bytes[..zero.unwrap_or(bytes.len())]) {
        Ok(text) => (text, zero.is_none()),
        Err(error) => (
            simdutf8::compat::from_utf8(&bytes[..error.valid_up_to()]).unwrap_or_default(),
            zero.is_none() && error.error_len().is_none() && !is_last,
        ),
    }
}
