//! Reading the cells of CSV or TSV.
//!
//! Most cells are plain text, perhaps between two quotes, and are used where they lie. From the first
//! that is not, csv-core reads the rest of the row. It forgives any misuse of quotes, so each quoted
//! field is checked here: one that was never closed would swallow the rows after it.

use alloc::{string::String, vec::Vec};

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use maybeset::ErrorKind;
use maybeset::raw::Fault;

use super::format::{Record, Scanned, trim};
use super::lines::{first_line, past_break};
use super::marks::Marks;

const BAD_QUOTE: Fault =
    Fault::new(ErrorKind::InvalidKey, "the row at line {actual} has a misplaced or unclosed quote")
        .subject("quote");

/// Reads rows as cells.
pub struct Rows {
    /// An ASCII character.
    pub(super) delimiter: u8,
    has_quotes: bool,
    reader: Reader,
    /// Where `reader` puts a field.
    field: Vec<u8>,
}

impl Rows {
    pub fn new(delimiter: u8, has_quotes: bool) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self { delimiter, has_quotes, reader, field: Vec::new() }
    }

    /// The cells and extent of each row of `text`, which is the start of a file. A title need not
    /// be well-formed, so a line that starts no sound row is given as one cell.
    pub fn sample(&mut self, mut text: &str) -> impl Iterator<Item = (Vec<String>, Record)> {
        core::iter::from_fn(move || {
            let (line, whole_line) = first_line(text, !text.is_empty())?;
            let mut cells = Vec::new();
            let row = match self.read(text, true, |cell| cells.push(trim(cell).into())) {
                Ok(Some(record)) => (cells, record),
                _ => ([line.into()].into(), whole_line),
            };
            text = &text[row.1.len..];
            Some(row)
        })
    }

    /// Gives `take` each cell of the row that `text` starts with.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        text: &str,
        is_last: bool,
        mut take: impl FnMut(&str),
    ) -> Scanned {
        let (mut marks, mut start) = (Marks::new(text.as_bytes(), self.delimiter), 0);
        loop {
            let mark = marks.find(|&(_, byte)| self.has_quotes || byte != b'"');
            let Some((at, byte)) = mark.or(is_last.then_some((text.len(), b'\n'))) else {
                return Ok(None);
            };
            let (cell, end, byte) = if byte != b'"' {
                (start..at, at, byte)
            } else if at == start
                && let Some((close, b'"')) = marks.find(|&(_, byte)| byte != self.delimiter)
                && let Some((end, byte)) = marks.next()
                && end == close + 1
                && byte != b'"'
            {
                (start + 1..close, end, byte)
            } else {
                return self.read_quoted(text, start, is_last, take);
            };
            take(&text[cell]);
            if byte != self.delimiter {
                return Ok(Some(Record { len: past_break(text, end), lines: 1, is_blank: false }));
            }
            start = end + 1;
        }
    }

    /// Goes on from the cell at `start`, which has a quote in it.
    #[inline(always)]
    fn read_quoted(
        &mut self,
        text: &str,
        start: usize,
        is_last: bool,
        mut take: impl FnMut(&str),
    ) -> Scanned {
        if self.field.len() <= text.len() {
            self.field.resize(text.len() + 1, 0);
        }
        self.reader.reset();
        let (mut rest, mut lines) = (&text[start..], 1);
        loop {
            // To csv-core, a quote after a space opens nothing.
            rest = rest.trim_start_matches([' ', '\u{feff}']);
            let (result, read, written) = self.reader.read_field(rest.as_bytes(), &mut self.field);
            let (end, is_row_end) = match result {
                ReadFieldResult::Field { record_end } if read > 0 => (read - 1, record_end),
                _ if is_last => (read, true),
                _ => return Ok(None),
            };
            let raw = &rest[..end];
            if raw.starts_with('"') {
                let cell = str::from_utf8(&self.field[..written]).map_err(|_| &BAD_QUOTE)?;
                lines += breaks_if_well_quoted(raw, cell).ok_or(&BAD_QUOTE)?;
                take(cell);
            } else {
                take(raw);
            }
            if is_row_end {
                let len = text.len() - rest.len() + past_break(rest, end);
                return Ok(Some(Record { len, lines, is_blank: false }));
            }
            rest = &rest[read..];
        }
    }
}

/// How many line ends `cell` holds, provided that `raw` is it in quotes, with its own doubled.
fn breaks_if_well_quoted(raw: &str, cell: &str) -> Option<usize> {
    let (bytes, mut quotes, mut breaks) = (cell.as_bytes(), 0, 0);
    for at in memchr::memchr3_iter(b'"', b'\n', b'\r', bytes) {
        match bytes[at..] {
            [b'"', ..] => quotes += 1,
            [b'\r', b'\n', ..] => {}
            _ => breaks += 1,
        }
    }
    (raw.len() == cell.len() + quotes + 2 && trim(raw).ends_with('"')).then_some(breaks)
}
