//! What every format of records shares.

use alloc::vec::Vec;

use crate::ErrorKind;
use crate::error::Fault;

/// What is wrong with a record.
pub struct Flaw {
    /// The subject of its errors, by which a program can tell them apart and add its own remedy.
    pub(super) name: &'static str,
    /// Its template has the line as `{actual}`.
    pub(super) fault: Fault,
}

impl Flaw {
    pub(super) const fn new(name: &'static str, kind: ErrorKind, template: &'static str) -> Self {
        Self { name, fault: Fault::new(kind, template) }
    }
}

/// The record that some text starts with, or `None` if it is unfinished.
pub type Scanned = Result<Option<Record>, &'static Flaw>;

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
