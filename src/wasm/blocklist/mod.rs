//! URL blocklists. URLs arrive through the key buffer, as the platform's parser wrote them.
//!
//! There are two modules, so that a client downloads nothing that builds.

#[cfg(feature = "module-blocklist")]
pub mod builder;
#[cfg(any(feature = "module-blocklist", feature = "module-blocklist-reader"))]
pub mod list;
#[cfg(feature = "module-blocklist-reader")]
pub mod reader;
