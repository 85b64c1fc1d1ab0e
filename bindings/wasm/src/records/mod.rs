//! Cutting a stream of text into records, and finding the key of each.
//!
//! A [`RecordSplitter`] takes the text in chunks of any size, and a `Format` reads one record at a
//! time. Records are reported by their place, so that they can be passed on unchanged. Their keys are
//! packed end to end, or hashed where they lie.
//!
//! Every format gives the same key for the same value: its text, less the space around it.

mod format;
mod keys;
mod lines;
mod splitter;

pub use lines::Lines;
pub use splitter::{MAX_RECORD_BYTES, RecordSplitter};

#[cfg(feature = "records")]
mod column;
#[cfg(feature = "records")]
mod header;
#[cfg(feature = "records")]
mod json;
#[cfg(feature = "records")]
mod json_list;
#[cfg(feature = "records")]
mod marks;
#[cfg(feature = "records")]
mod numbers;
#[cfg(feature = "records")]
mod rows;

#[cfg(feature = "module-records")]
pub mod format_classes;
#[cfg(feature = "module-records-lines")]
pub mod line_classes;

#[cfg(feature = "records")]
pub use {
    column::Column,
    header::{DELIMITERS, HeaderWatch, folded},
    json::JsonLines,
    json_list::{JsonShape, json_shape},
    numbers::number_key,
    rows::Rows,
};
