//! Cutting a stream of text into records, and finding the key of each.
//!
//! A [`Splitter`] takes the text in chunks of any size, and a [`Format`] reads one record at a time.
//! Records are reported by their place, so that they can be passed on unchanged. Their keys are
//! packed end to end, as a filter's batch wants them.
//!
//! Every format gives the same key for the same value: its text, less the space around it.

#[cfg(feature = "records")]
mod json;
mod lines;
mod splitter;
#[cfg(feature = "records")]
mod table;

#[cfg(feature = "records")]
pub use json::JsonLines;
pub use lines::Lines;
pub use splitter::Splitter;
#[cfg(feature = "records")]
pub use table::{Column, Rows};

use alloc::vec::Vec;

use crate::ErrorKind;
use crate::error::Fault;

/// What is wrong with a record.
pub struct Flaw {
    /// The subject of its errors, by which a program can tell them apart and add its own remedy.
    name: &'static str,
    /// Its template has the line as `{actual}`.
    fault: Fault,
}

impl Flaw {
    const fn new(name: &'static str, kind: ErrorKind, template: &'static str) -> Self {
        Self { name, fault: Fault::new(kind, template) }
    }
}

/// A way to write records.
pub trait Format {
    /// Reads the record that `text` starts with, and appends its key, if it has one, to `keys`.
    /// `None` asks for more text, of which there is none if `is_last`.
    fn read(
        &mut self,
        text: &str,
        is_last: bool,
        keys: &mut Vec<u8>,
    ) -> Result<Option<Record>, &'static Flaw>;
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
fn trim(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(|c: char| c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}')),
    }
}
