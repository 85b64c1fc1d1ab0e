//! Records that are rows of a table.

use alloc::{string::String, vec::Vec};

use maybeset::ErrorKind;
use maybeset::raw::Fault;

use super::format::{Format, Record, Scanned, trim};
use super::header::{HeaderWatch, Role, is_alike, is_value};
use super::keys::Keys;
use super::lines::first_line;
use super::rows::Rows;

const TOO_WIDE: Fault = Fault::new(
    ErrorKind::InvalidKey,
    "the row at line {actual} has more fields than the table has columns; quote any field that holds the delimiter",
).subject("width");
const OTHER_HEADER: Fault = Fault::new(
    ErrorKind::InvalidKey,
    "line {actual} may be another header, of a table with other columns",
)
.subject("header");
const SWALLOWED_ROWS: Fault = Fault::new(
    ErrorKind::InvalidKey,
    "a quote on line {actual} may be plain text, or may open a field that takes in the fields after it",
).subject("quoting");

/// The key is one cell of each row. A row that stops short of it has none.
pub struct Column {
    pub rows: Rows,
    /// From 0.
    pub index: usize,
    /// A row with more cells has had them shifted, so that its key cannot be trusted.
    pub width: usize,
    /// In a feed, `#` starts a comment line, and a row that is too wide merely has no key.
    pub is_feed: bool,
    /// Whether the table may come from a program that never quotes, as databases write TSV.
    pub doubts_quotes: bool,
    /// For a column that was found by its name.
    pub watch: Option<HeaderWatch>,
}

impl Column {
    /// Whether `row`, which quotes make into `cells` cells, is rows of this table if they are plain
    /// text. Any of those may stop short, so two whole ones are enough.
    fn is_whole_unquoted(&self, row: &str, cells: usize) -> bool {
        let lines = row.split(['\r', '\n']).filter(|line| !line.is_empty());
        let mut widths = lines.map(|line| line.split(char::from(self.rows.delimiter)).count());
        let first = widths.next().unwrap_or_default();
        let is_first_whole = first >= self.width.min(cells);
        let later = widths.filter(|&width| width == cells).count();
        (cells < self.width && first >= self.width) || usize::from(is_first_whole) + later >= 2
    }

    /// Reads `row` again, for its cells.
    #[cold]
    fn cells_of(&mut self, row: &str) -> Result<Vec<String>, &'static Fault> {
        let mut cells = Vec::new();
        self.rows.read(row, true, |cell| cells.push(trim(cell).into()))?;
        Ok(cells)
    }
}

impl Format for Column {
    fn read(&mut self, text: &str, is_last: bool, keys: &mut Keys) -> Scanned {
        if self.is_feed && text.trim_start_matches([' ', '\u{feff}']).starts_with('#') {
            return Ok(first_line(text, is_last).map(|(_, line)| Record { is_blank: true, ..line }));
        }
        let (mut cells, mut filled, mut has_name, mut is_key_value) = (0, 0, false, None);
        let name = self.watch.as_ref().map_or("", HeaderWatch::name);
        let row = self.rows.read(
            text,
            is_last,
            #[inline(always)]
            |cell| {
                let cell = trim(cell);
                cells += 1;
                if cell.is_empty() {
                    return;
                }
                filled = cells;
                has_name |= !name.is_empty() && is_alike(cell, name);
                if cells - 1 == self.index {
                    keys.write(cell.as_bytes());
                    is_key_value = Some(is_value(cell.as_bytes()));
                }
            },
        )?;
        let Some(row) = row else { return Ok(None) };

        let text = &text[..row.len];
        if self.doubts_quotes && (row.lines > 1 || cells < self.width) {
            if self.is_whole_unquoted(text, cells) {
                return Err(&SWALLOWED_ROWS);
            }
            // A field of several lines that are not rows shows that the writer quotes.
            self.doubts_quotes = row.lines == 1;
        }
        let mut role = Role::Record;
        if has_name || (cells == 1 && self.watch.as_ref().is_some_and(|watch| watch.is_in(text))) {
            let cells = self.cells_of(text)?;
            role = self.watch.as_ref().map_or(role, |watch| watch.role_of(&cells));
        }
        if role == Role::OtherHeader {
            return Err(&OTHER_HEADER);
        }
        if filled > self.width && !self.is_feed {
            return Err(&TOO_WIDE);
        }
        if filled > self.width || role == Role::SameHeader {
            keys.discard();
            is_key_value = None;
        }
        if let Some(watch) = &mut self.watch {
            watch.pass(is_key_value, filled == 0);
        }
        Ok(Some(Record { is_blank: filled == 0 || role == Role::SameHeader, ..row }))
    }

    fn state(&self) -> u8 {
        u8::from(self.doubts_quotes) | self.watch.as_ref().map_or(0, HeaderWatch::state) << 1
    }

    fn set_state(&mut self, state: u8) {
        self.doubts_quotes = state & 1 == 1;
        if let Some(watch) = &mut self.watch {
            watch.set_state(state >> 1);
        }
    }
}
