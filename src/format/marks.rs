//! What identifies a file before any of it is checked.

pub const MAGIC: &[u8; 4] = b"MSET";
/// After the magic, the length and the version.
pub const KIND_OFFSET: usize = 9;
