//! What every format of records shares.

use alloc::vec::Vec;

use maybeset::raw::Fault;

/// The record that some text starts with, or `None` if it is unfinished. A fault's template has the
/// line as `{actual}`, and its subject is a name by which the command line finds a remedy to add.
pub type Scanned = Result<Option<Record>, &'static Fault>;

/// A way to write records.
pub trait Format {
    /// Reads the record that `text` starts with, and appends its key, if it has one, to `keys`.
    /// `None` asks for more text, of which there is none if `is_last`.
    fn read(&mut self, text: &str, is_last: bool, keys: &mut Vec<u8>) -> Scanned;
}

/// How much text a record takes.
#[derive(Clone, Copy)]
pub struct Record {
    /// In bytes, with its line end.
    pub len: usize,
    pub lines: usize,
    /// A blank line or an empty row, which is passed over.
    pub is_blank: bool,
}

/// As JavaScript's `trim`, which takes a byte-order mark too.
#[inline(always)]
pub fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(|c: char| c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}')),
    }
}
