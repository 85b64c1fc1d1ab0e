use strum_macros::FromRepr;

/// What every file starts with.
pub const MAGIC: &[u8; 4] = b"MSET";
/// After the magic, the length and the version.
const KIND_OFFSET: usize = 9;

/// Which structure a file holds. The numbers are those stored in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, FromRepr)]
#[allow(missing_docs, reason = "each is named after its structure")]
#[non_exhaustive]
#[repr(u8)]
pub enum Kind {
    Static = 1,
    Bloom = 2,
    Patch = 3,
    UrlBlocklist = 4,
    UrlPatch = 5,
    Seen = 6,
    PartitionedBloom = 7,
    BlockedBloom = 8,
    ScalableBloom = 9,
    CountingBloom = 10,
    DeletableBloom = 11,
    StableBloom = 12,
    InverseBloom = 13,
    SharedBloom = 14,
    DLeft = 15,
    Cuckoo = 16,
    Quotient = 17,
    Xor = 18,
    BinaryFuse = 19,
    ExactSet = 20,
    StaticMap = 21,
    HyperLogLog = 22,
    CountMin = 23,
    TopK = 24,
    MinHash = 25,
    Lsh = 26,
    InvertibleBloom = 27,
    Sharded = 28,
}

/// The names, in the order of their numbers. Every module has them, and a table is twice the size.
const NAMES: &str = "static bloom patch url-blocklist url-patch seen partitioned-bloom blocked-bloom \
    scalable-bloom counting-bloom deletable-bloom stable-bloom inverse-bloom \
    shared-bloom d-left cuckoo quotient xor binary-fuse exact-set static-map \
    hyperloglog count-min top-k minhash lsh invertible-bloom sharded";

impl Kind {
    /// The kind that a file claims in its first ten bytes. Only loading it checks the claim.
    pub fn of(file: &[u8]) -> Option<Self> {
        Self::from_repr(*file.get(KIND_OFFSET).filter(|_| file.starts_with(MAGIC))?)
    }

    /// The name used by `info()`, `plan` and `--kind`.
    #[inline(never)]
    pub fn name(self) -> &'static str {
        NAMES.split_ascii_whitespace().nth(self as usize - 1).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_matches_its_kind() {
        let kinds = (0..=u8::MAX).filter_map(Kind::from_repr);
        assert_eq!(NAMES.split(' ').count(), kinds.clone().count());
        for kind in kinds {
            assert_eq!(kind.name().replace('-', ""), alloc::format!("{kind:?}").to_lowercase());
        }
    }
}
