/// What every file starts with.
pub const MAGIC: &[u8; 4] = b"MSET";
/// After the magic, the length and the version.
const KIND_OFFSET: usize = 9;

/// Which structure a file holds. The numbers are those stored in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// Every kind, in the order of their numbers.
const KINDS: [Kind; 28] = {
    use Kind::*;
    [
        Static,
        Bloom,
        Patch,
        UrlBlocklist,
        UrlPatch,
        Seen,
        PartitionedBloom,
        BlockedBloom,
        ScalableBloom,
        CountingBloom,
        DeletableBloom,
        StableBloom,
        InverseBloom,
        SharedBloom,
        DLeft,
        Cuckoo,
        Quotient,
        Xor,
        BinaryFuse,
        ExactSet,
        StaticMap,
        HyperLogLog,
        CountMin,
        TopK,
        MinHash,
        Lsh,
        InvertibleBloom,
        Sharded,
    ]
};

/// Their names, each ended by a space. Every module carries these, and one string is half the size of a table.
const NAMES: &str = "static bloom patch url-blocklist url-patch seen partitioned-bloom blocked-bloom \
    scalable-bloom counting-bloom deletable-bloom stable-bloom inverse-bloom \
    shared-bloom d-left cuckoo quotient xor binary-fuse exact-set static-map \
    hyperloglog count-min top-k minhash lsh invertible-bloom sharded ";

impl Kind {
    /// The kind that a file claims in its first ten bytes. Only loading it checks the claim.
    pub fn of(file: &[u8]) -> Option<Self> {
        Self::from_code(*file.get(KIND_OFFSET).filter(|_| file.starts_with(MAGIC))?)
    }

    pub(super) fn from_code(code: u8) -> Option<Self> {
        KINDS.into_iter().find(|&kind| kind as u8 == code)
    }

    /// The name used by `info()`, `plan` and `--kind`.
    #[inline(never)]
    pub fn name(self) -> &'static str {
        let (mut code, mut start) = (1, 0);
        for (end, _) in NAMES.bytes().enumerate().filter(|&(_, byte)| byte == b' ') {
            if code == self as u8 {
                return NAMES.get(start..end).unwrap_or_default();
            }
            (code, start) = (code + 1, end + 1);
        }
        ""
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_name_matches_its_kind() {
        assert_eq!(NAMES.matches(' ').count(), KINDS.len());
        for kind in KINDS {
            assert_eq!(kind.name().replace('-', ""), alloc::format!("{kind:?}").to_lowercase());
        }
    }
}
