//! Noticing a second header in a table, as where two exports were joined or a summary follows.
//!
//! Read as a record, one that has the key column elsewhere would lose every key below it. But a
//! record may hold the column's name too, so the name alone is not enough.

use alloc::{string::String, vec::Vec};

use unicode_normalization::UnicodeNormalization;

use super::format::trim;

/// The delimiters that are found without being named.
pub const DELIMITERS: [char; 4] = [',', '\t', ';', '|'];

/// What a row with the column's name in it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Record,
    SameHeader,
    OtherHeader,
}

/// Knows a table's header, and what its rows have been like so far.
pub struct HeaderWatch {
    /// Folded, and less any empty ones at the end.
    names: Vec<String>,
    /// That of the key column.
    index: usize,
    /// Whether the user has said that there is no other header.
    is_sole: bool,
    follows_empty_row: bool,
    /// `None` before the first key.
    are_keys_values: Option<bool>,
}

impl HeaderWatch {
    /// Unless the key column, at `index`, has no name.
    pub fn new(names: Vec<String>, index: usize, is_sole: bool) -> Option<Self> {
        let mut names: Vec<String> = names.iter().map(|name| folded(name).collect()).collect();
        names.truncate(names.iter().rposition(|name| !name.is_empty())? + 1);
        let watch = Self { names, index, is_sole, follows_empty_row: false, are_keys_values: None };
        watch.names.get(index).is_some_and(|name| !name.is_empty()).then_some(watch)
    }

    /// That of the key column.
    #[inline(always)]
    pub(super) fn name(&self) -> &str {
        &self.names[self.index]
    }

    fn is_name(&self, cell: &str) -> bool {
        is_alike(cell, self.name())
    }

    /// Whether `line` would have the name as a cell, with another delimiter.
    pub(super) fn is_in(&self, line: &str) -> bool {
        line.split(DELIMITERS).any(|cell| self.is_name(trim(cell)))
    }

    /// Takes note of a row, and of whether its key, if it has one, [`is_value`].
    #[inline(always)]
    pub(super) fn pass(&mut self, is_key_value: Option<bool>, is_empty: bool) {
        self.follows_empty_row = is_empty;
        if self.are_keys_values != Some(false) {
            self.are_keys_values = is_key_value.or(self.are_keys_values);
        }
    }

    /// What the rows have been like, in three bits.
    pub(super) fn state(&self) -> u8 {
        let keys = self.are_keys_values.map_or(0, |are_values| 1 + u8::from(are_values));
        u8::from(self.follows_empty_row) | keys << 1
    }

    pub(super) fn set_state(&mut self, state: u8) {
        self.follows_empty_row = state & 1 == 1;
        self.are_keys_values = (state >> 1 > 0).then_some(state >> 1 == 2);
    }

    /// For a row that has the name, as a cell or within its only cell.
    pub(super) fn role_of(&self, cells: &[String]) -> Role {
        let names = &self.names;
        let key = cells.get(self.index).map_or("", String::as_str);
        if self.is_name(key) {
            // In a table of one column, the name may as well be a key.
            let is_repeat = names.len() > 1
                && cells.len() >= names.len()
                && names.iter().zip(cells).all(|(name, cell)| is_alike(cell, name));
            return match (is_repeat, names.len() > 1 && self.follows_empty_row && !self.is_sole) {
                (true, _) => Role::SameHeader,
                (_, true) => Role::OtherHeader,
                _ => Role::Record,
            };
        }

        let is_other_name = |cell: &String| {
            !cell.is_empty() && !self.is_name(cell) && names.iter().any(|name| is_alike(cell, name))
        };
        let has_no_value = !key.is_empty() && !cells.iter().any(|cell| is_value(cell.as_bytes()));
        let is_header = self.follows_empty_row
            || (cells.len() < names.len() && (cells.len() == 1 || !is_value(key.as_bytes())))
            || cells.iter().any(is_other_name)
            || (has_no_value && self.are_keys_values.unwrap_or(names.len() == 1));
        if is_header && !self.is_sole { Role::OtherHeader } else { Role::Record }
    }
}

/// Whether `text` has what most values have, and few names.
#[inline(always)]
pub(super) fn is_value(text: &[u8]) -> bool {
    text.iter().any(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'@' | b'/'))
}

/// A column's name without its letter case and Unicode form, which programs change as they export.
pub fn folded(name: &str) -> impl Iterator<Item = char> {
    // Lower-case Greek has a second sigma, for the end of a word.
    trim(name).nfkc().flat_map(char::to_lowercase).map(|c| if c == 'ς' { 'σ' } else { c })
}

/// Whether a trimmed `cell` is the name that is already folded.
#[inline(always)]
pub(super) fn is_alike(cell: &str, name: &str) -> bool {
    // Every cell comes here. Folding leaves at least a quarter of a text's bytes, and changes only the
    // case of an ASCII character that no accent follows.
    let may_be = match cell.as_bytes() {
        [first @ ..0x80, ..0x80, ..] => {
            name.as_bytes().first() == Some(&first.to_ascii_lowercase())
        }
        _ => true,
    };
    may_be && cell.len() <= 4 * name.len() && folds_to(cell, name)
}

#[inline(never)]
fn folds_to(cell: &str, name: &str) -> bool {
    if cell.is_ascii() { cell.eq_ignore_ascii_case(name) } else { folded(cell).eq(name.chars()) }
}
