//! Records that are lines. A line ends in LF, CRLF or CR.

use memchr::memchr2;

use super::format::{Format, Record, Scanned, trim};
use super::keys::Keys;

/// Each line is its own key.
pub struct Lines;

impl Format for Lines {
    fn read(&mut self, text: &str, is_last: bool, keys: &mut Keys) -> Scanned {
        let Some((line, record)) = first_line(text, is_last) else { return Ok(None) };
        keys.write(line.as_bytes());
        Ok(Some(record))
    }
}

/// The first line of `text`, trimmed, unless it is unfinished.
#[inline(always)]
pub fn first_line(text: &str, is_last: bool) -> Option<(&str, Record)> {
    let end = next_break(text.as_bytes()).or(is_last.then_some(text.len()))?;
    let line = trim(&text[..end]);
    Some((line, Record { len: past_break(text, end), lines: 1, is_blank: line.is_empty() }))
}

#[inline(always)]
pub fn next_break(text: &[u8]) -> Option<usize> {
    memchr2(b'\n', b'\r', text)
}

/// Where the next line starts, after one whose content stops at `end`.
#[inline(always)]
pub fn past_break(text: &str, end: usize) -> usize {
    match text.as_bytes()[end..] {
        [] => end,
        [b'\r', b'\n', ..] => end + 2,
        _ => end + 1,
    }
}
