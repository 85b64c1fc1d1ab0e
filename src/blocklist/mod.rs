//! URL blocklists: static filters that know how one entry covers many URLs.
//!
//! An entry is a host and a path prefix. A URL is listed if a suffix of its host, with a prefix of
//! its path, is an entry. A lookup therefore probes each such pair, in three filters:
//!
//! - **hosts** holds the entries that cover a whole host;
//! - **parents** holds the hosts that have path entries, so that most lookups can skip the
//!   path. It also says which of those hosts have directory entries;
//! - **paths** holds the other entries.
//!
//! Each filter gets a fixed share of the false-positive rate, divided by the most probes that an
//! ordinary URL makes in it. The shares do not depend on the entries, so they hold after any patch.
//!
//! Some entries are stored as text instead, and are called **records**: those that unlist URLs, the
//! few entries that these can cancel, and those that a filter cannot hold, such as Adblock
//! patterns.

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
pub use range::Address;
pub use url::canonical_url;
