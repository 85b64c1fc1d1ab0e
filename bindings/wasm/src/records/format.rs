//! What every format of records shares.

use maybeset::raw::Fault;

use super::keys::Keys;

/// The record that some text starts with, or `None` if it is unfinished. A fault's template has the
/// line as `{actual}`, and its subject is a name by which the command line finds a remedy to add.
pub type Scanned = Result<Option<Record>, &'static Fault>;

/// A way to write records.
pub trait Format {
    /// Reads the record that `text` starts with, and writes its key, if it has one, to `keys`.
    /// `None` asks for more text, of which there is none if `is_last`.
    fn read(&mut self, text: &str, is_last: bool, keys: &mut Keys) -> Scanned;

    /// All that it has learned from earlier records, and that may change how it reads later ones.
    fn state(&self) -> u8 {
        0
    }

    /// Goes on from a [`state`](Self::state) of a reader with the same settings.
    fn set_state(&mut self, _state: u8) {}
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
        [] | [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => trim_slowly(text),
    }
}

#[inline(never)]
fn trim_slowly(text: &str) -> &str {
    text.trim_matches(|c: char| c == '\u{feff}' || (c.is_whitespace() && c != '\u{85}'))
}
