//! The crate's tests through its public API. They are one program, so that they compile once.

#[macro_use]
mod support;

mod any_structure;
mod bloom_blocked;
mod bloom_counting;
mod bloom_filter;
mod bloom_shared;
mod bloom_stream;
mod canonical_url;
mod container;
mod fingerprint_filters;
mod layers;
mod peeling_filters;
mod ribbon_values;
mod seen_laws;
mod seen_set;
mod shards;
mod sketch;
mod standard_traits;
mod static_filter;
mod url_blocklist;
