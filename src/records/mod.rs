//! Cutting a stream of text into records, and finding the key of each.
//!
//! A [`RecordSplitter`] takes the text in chunks of any size, and a `Format` reads one record at a
//! time. Records are reported by their place, so that they can be passed on unchanged. Their keys are
//! packed end to end, as a filter's batch wants them.
//!
//! Every format gives the same key for the same value: its text, less the space around it.

mod format;
#[cfg(feature = "records")]
mod json;
mod lines;
#[cfg(feature = "records")]
mod rows;
mod splitter;

#[cfg(feature = "records")]
pub use json::JsonLines;
pub use lines::Lines;
#[cfg(feature = "records")]
pub use rows::{Column, Rows};
pub use splitter::{MAX_RECORD_BYTES, RecordSplitter};
