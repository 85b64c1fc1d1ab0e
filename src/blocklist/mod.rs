//! URL blocklists: static filters that know how one entry covers many URLs.
//!
//! An entry is a host and the start of a path. A URL is listed if some suffix of its host, with some
//! prefix of its path, is an entry, so a lookup is a walk over those. Three filters serve it:
//!
//! - **hosts** holds the entries that cover a whole host;
//! - **parents** holds the hosts that have path entries, so that most URLs skip their path, and
//!   says which of them have directories;
//! - **paths** holds the other entries.
//!
//! Each has a fixed share of the rate, divided by the most probes that an ordinary URL makes of it.
//! The shares do not depend on the entries, so nothing that a patch brings can upset them.
//!
//! Beside the filters are **records**, kept as text: whatever unlists a URL, the few entries that those
//! touch, and Adblock's patterns.

mod base_keys;
mod builder;
mod byte_class;
mod entries;
mod entry;
mod index;
mod keys;
mod kind;
mod list;
mod patch;
mod patch_file;
mod pattern;
mod placement;
mod range;
mod records;
mod texts;
mod url;

pub use base_keys::UrlBaseKeys;
pub use builder::UrlBlocklistBuilder;
pub use kind::UrlEntryKind;
pub use list::UrlBlocklist;
pub use url::canonical_url;
